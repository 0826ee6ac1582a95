//! Turns a question into the fights that answer it.

use super::brief::*;
use super::edits::{Edit, Reach};
use super::ledger::Ledger;
use super::playing::party_of;
use super::rated::{Cast, all_of, describe, named};
use super::request::Request;
use super::running::{Crew, Means};
use super::vary::Variation;
use super::{drawn, pairs};
use crate::ai::heuristics::Heuristics;
use crate::ai::{AgentKind, Effort};
use crate::content::{Game, changed_files, fingerprint};
use crate::diagnostic::{Checked, Diagnostic};
use crate::lab::{Shard, Study, Subject};
use crate::model::*;
use crate::source::Sources;
use std::sync::Arc;

/// How many fights a thing gets, in a game whose suite does not say.
const USUAL_FIGHTS: usize = 200;
/// How many encounters from outside the suite join it for one edit.
const MOST_JOINING: usize = 4;

#[derive(Clone)]
pub struct Experiment {
    pub brief: Brief,
    pub(super) means: Means,
}

fn one(problem: Diagnostic) -> Vec<Diagnostic> {
    vec![problem]
}

/// A figure from the simple agent must not pass for the optimized one's.
pub fn load_whole(sources: &Arc<Sources>, id: &str) -> Result<Game, Vec<Diagnostic>> {
    let game = Game::load(sources, id)?;
    Heuristics::of(&game).map_err(one)?;
    Ok(game)
}

fn load_baseline(sources: &Arc<Sources>, id: &str) -> Result<Game, Vec<Diagnostic>> {
    let marked =
        |problem: Diagnostic| Diagnostic { message: format!("in the baseline: {}", problem.message), ..problem };
    load_whole(sources, id).map_err(|problems| problems.into_iter().map(marked).collect())
}

/// The game's suite, with the request's deck or heroes in place of its own.
fn suite_for(catalog: &Catalog, request: &Request) -> Suite {
    let mut suite = catalog.suite.clone();
    if let Some(first) = request.choices.heroes.first() {
        suite.parties.clear();
        suite.decks.retain(|_| catalog.kinds.find(&typed_id(first)).as_ref() == catalog.game.party.first());
    }
    if let Some(deck) = &request.deck {
        (suite.decks, suite.parties) = (vec![deck.clone()], Vec::new());
    }
    suite
}

/// The floors to draw parties at, if any are to be drawn. An empty list leaves them open.
fn floors_for<'a>(catalog: &'a Catalog, request: &'a Request) -> Option<&'a [usize]> {
    let suite = &catalog.suite;
    let is_default = !suite.is_given() && catalog.game.campaign.is_some() && !request.encounters;
    let by_suite = request.deck.is_none() && (!suite.floors.is_empty() || is_default);
    if request.floors.is_empty() { by_suite.then_some(&suite.floors) } else { Some(&request.floors) }
}

impl Experiment {
    /// One with its matchups, and no series yet. Gives nothing if the crew is stopped.
    pub(super) fn blank(
        game: &Game,
        request: &Request,
        crew: &mut Crew,
    ) -> Result<Option<Experiment>, Vec<Diagnostic>> {
        let (catalog, suite) = (&game.catalog, suite_for(&game.catalog, request));
        let of_suite = Effort::of_suite(&suite).map_err(one)?;
        // A suite's effort is chosen for its own fights, and may be too little for a run.
        let effort =
            request.effort.or(of_suite.filter(|_| request.runs == 0 && request.floors.is_empty())).unwrap_or_default();
        let floors = floors_for(catalog, request);
        let mut choices = request.choices.clone();
        choices.for_fight(catalog).map_err(one)?;
        let mut line_ups = Vec::new();
        if floors.is_some() || request.runs > 0 {
            let (deck, agent) = (request.deck.clone(), AgentKind::Optimized);
            Study { subject: Subject::Run, deck, choices: choices.clone(), agent, effort, seed: 0, trials: 1 }
                .party(game)
                .map_err(one)?;
            line_ups.extend(choices.with_each_party(catalog).into_iter().map(|choices| choices.heroes));
        }
        if floors.is_some() && choices.campaign.is_none() {
            choices.campaign = catalog.game.campaign.map(|id| catalog.campaigns.about(id).id.clone());
        }
        let mut brief = Brief {
            program: env!("CARGO_PKG_VERSION").into(),
            game: game.id().into(),
            contents: vec![fingerprint(&game.sources, game.id())],
            seed: request.seed,
            effort: effort.to_string(),
            fights: request.fights.or(suite.fights).unwrap_or(USUAL_FIGHTS).clamp(1, MOST_FIGHTS),
            runs: request.runs,
            context: Context {
                choices,
                keeps_relics: suite.relics != Some(false),
                deck: request.deck.clone(),
                line_ups,
            },
            ..Brief::default()
        };
        let means = Means { contents: vec![game.sources.clone()], effort };
        if let Some(floors) = floors {
            let known = request.parties.get().cloned();
            brief.matchups = known.map_or_else(|| drawn::draw(&brief, &means, floors, suite.runs, crew), Ok)?;
            if crew.is_stopped() {
                return Ok(None);
            }
            _ = request.parties.set(brief.matchups.clone());
            let context = &brief.context;
            brief.matchups.retain(|matchup| party_of(catalog, context, matchup).is_ok());
        }
        if brief.matchups.is_empty() {
            brief.matchups = suite.against(&catalog.suite_encounters());
        }
        if brief.matchups.is_empty() {
            return Err(one(Diagnostic::error(format!("the game \"{}\" has no encounter to measure in", game.id()))));
        }
        Ok(Some(Experiment { brief, means }))
    }

    /// Gives nothing if the crew is stopped while it draws the parties.
    pub fn new(
        sources: &Arc<Sources>,
        request: &Request,
        crew: &mut Crew,
    ) -> Result<Option<Experiment>, Vec<Diagnostic>> {
        let game = load_whole(sources, &request.game)?;
        let old = request.baseline.as_ref().map(|old| load_baseline(old, &request.game)).transpose()?;
        let things = named(&game, &request.things).map_err(one)?;
        let variation =
            request.vary.as_ref().map(|wanted| Variation::of(&game, &things, wanted, &request.choices)).transpose()?;
        let Some(mut experiment) = Experiment::blank(&game, request, crew)? else { return Ok(None) };
        experiment.fill_in(&game, old.as_ref(), request, things, variation).map_err(one)?;
        Ok(Some(experiment))
    }

    fn fill_in(
        &mut self,
        game: &Game,
        old: Option<&Game>,
        request: &Request,
        mut things: Vec<Thing>,
        variation: Option<Variation>,
    ) -> Checked<()> {
        let catalog = &game.catalog;
        let edits = old.map(|old| Edit::between(old, game)).unwrap_or_default();
        for edit in &edits {
            self.bring_into_play(game, request, &edit.reach)?;
        }
        match &variation {
            Some(Variation { subject: Some(thing), .. }) => things = vec![thing.clone()],
            Some(Variation { reach, .. }) => self.confine_to(game, request, reach)?,
            None if request.is_narrow() => {}
            None if old.is_some() => {
                things = named(game, &edits.iter().flat_map(|edit| edit.reach.things.clone()).collect::<Vec<_>>())?
            }
            None => {
                things =
                    [Sort::Card, Sort::Relic, Sort::Potion].into_iter().flat_map(|sort| all_of(catalog, sort)).collect()
            }
        }
        self.brief.is_full = !request.is_narrow() && (old.is_none() || request.rates_unchanged);
        let cast = self.cast(catalog)?;
        if request.pairs {
            self.brief.pairing = Some(pairs::pairing(catalog, &cast, &things)?);
        }
        let unchanged =
            all_of(catalog, Sort::Card).into_iter().filter(|card| self.brief.is_full && !things.contains(card));
        for (thing, old) in things
            .iter()
            .cloned()
            .map(|thing| (thing, old))
            .chain(unchanged.map(|card| (card, None)).collect::<Vec<_>>())
        {
            self.brief.rated.push(Rated {
                old_text: old.and_then(|old| describe(old, &thing).ok()).map(|old| old.words()),
                is_held: cast.copies(catalog, &thing) > 0.0,
                only: cast.owners_of(catalog, &thing),
                ..describe(game, &thing)?
            });
        }
        self.add_sides(0, |_| true);
        if self.brief.is_full || request.encounters {
            for agent in [AgentKind::Simple, AgentKind::Random] {
                self.add(Series { agent, ..Series::default() });
            }
        }
        if let Some(old) = old {
            let before = self.content(&old.sources);
            self.add_sides(before, |rated| rated.old_text.is_some());
            self.add(Series::runs(0, None));
            self.add(Series::runs(before, None));
            self.brief.baseline = Some((before, changed_files(&old.sources, &game.sources, game.id())));
            let unseen = edits.iter().filter(|edit| !edit.reach.shows_in_fights());
            self.brief.run_edits = unseen.map(Edit::label).collect();
        }
        match variation {
            Some(variation) => self.sweep(variation),
            None if old.is_none() => self
                .brief
                .rated
                .clone()
                .iter()
                .flat_map(Rated::sides)
                .for_each(|added| self.add(Series::runs(0, added))),
            None => {}
        }
        Ok(())
    }

    pub(super) fn cast(&self, catalog: &Catalog) -> Checked<Cast> {
        let parties = self.brief.matchups.iter().map(|matchup| party_of(catalog, &self.brief.context, matchup));
        parties.collect::<Checked<_>>().map(Cast)
    }

    /// Adds matchups for an encounter or a hero that the suite lacks.
    fn bring_into_play(&mut self, game: &Game, request: &Request, reach: &Reach) -> Checked<()> {
        let (catalog, suite) = (&game.catalog, suite_for(&game.catalog, request));
        if !self.brief.matchups.iter().any(|matchup| reach.encounters.contains(&matchup.encounter)) {
            self.brief.matchups.extend(suite.against(&reach.encounters[..reach.encounters.len().min(MOST_JOINING)]));
        }
        let cast = self.cast(catalog)?;
        let is_absent = |id: &&String| catalog.kinds.find(id).is_some_and(|kind| cast.with_hero(kind).is_empty());
        if let Some(hero) = reach.heroes.iter().find(is_absent).filter(|_| request.choices.heroes.is_empty()) {
            let others = cast.0[0].iter().skip(1).map(|other| catalog.kinds.about(other.kind).id.as_str());
            let party = std::iter::once(hero.as_str()).chain(others).collect::<Vec<_>>().join("; ");
            self.brief
                .matchups
                .extend(Suite { parties: vec![party], ..Suite::default() }.against(&catalog.suite_encounters()));
        }
        Ok(())
    }

    /// Keeps only the matchups in which something can show.
    pub(super) fn confine_to(&mut self, game: &Game, request: &Request, reach: &Reach) -> Checked<()> {
        self.bring_into_play(game, request, reach)?;
        self.brief.matchups.retain(|matchup| !reach.is_confined() || reach.encounters.contains(&matchup.encounter));
        Ok(())
    }

    /// Equal contents are one, so their fights are played once.
    pub(super) fn content(&mut self, sources: &Arc<Sources>) -> usize {
        let print = fingerprint(sources, &self.brief.game);
        self.brief.contents.iter().position(|known| *known == print).unwrap_or_else(|| {
            self.brief.contents.push(print);
            self.means.contents.push(sources.clone());
            self.brief.contents.len() - 1
        })
    }

    pub(super) fn add(&mut self, series: Series) {
        let is_wanted = series.play == Play::Fights || self.brief.runs > 0;
        if is_wanted && !self.brief.series.iter().any(|known| known.plays_as(&series)) {
            self.brief.series.push(series);
        }
    }

    /// Adds the fights with no change to the party, and those without and with each thing that `is_wanted`.
    fn add_sides(&mut self, content: usize, is_wanted: fn(&Rated) -> bool) {
        self.add(Series::fights(content, None));
        for rated in self.brief.rated.clone().into_iter().filter(is_wanted) {
            for added in rated.sides() {
                self.add(Series { only: rated.only.clone(), ..Series::fights(content, added) });
            }
        }
    }

    fn sweep(&mut self, Variation { owner, number, written, contents, subject, reach }: Variation) {
        let rated = self.brief.rated.first().cloned().filter(|_| subject.is_some());
        let added = reach.additions().filter(|_| rated.is_none());
        let [without, with] = rated.as_ref().map_or([added.clone(), added.clone()], Rated::sides);
        // The fights without a card do not change with its number, unless a party has it anyway.
        let is_apart = rated.as_ref().is_none_or(|rated| {
            without.is_none() && !rated.is_held && rated.thing.id.split('+').next() == Some(&owner)
        });
        let only = rated.as_ref().map(|rated| rated.only.clone()).unwrap_or_default();
        let mut values = Vec::new();
        for (value, sources) in contents {
            let content = self.content(&sources);
            let against = if is_apart { 0 } else { content };
            self.add(Series { only: only.clone(), ..Series::fights(against, without.clone()) });
            self.add(Series { only: only.clone(), ..Series::fights(content, with.clone()) });
            self.add(Series::runs(0, None));
            self.add(Series::runs(content, None));
            values.push((value, content, against));
        }
        self.brief.sweep = Some(Sweep { owner, number, written, values, is_relative: rated.is_none(), added });
    }

    /// The ledger is not complete if the crew is stopped.
    pub fn run(&self, shard: Shard, crew: &mut Crew) -> Result<Ledger, Vec<Diagnostic>> {
        let mut ledger = Ledger::new(self.brief.clone(), shard);
        crew.complete(&mut ledger, &self.means, None, &|_| false)?;
        ledger.heats = pairs::screen(&ledger, &self.means, crew)?;
        Ok(ledger)
    }
}
