//! Plays one fight or one run of a series.

use super::bout::{Bout, Watch};
use super::brief::{Brief, Context, Play, Series};
use super::ledger::{Record, Trouble};
use crate::ai::{Agent, AgentKind, Effort};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::lab::trial::{Study, Subject};
use crate::model::*;
use crate::play::Told;
use crate::run::{Choices, Run};

/// The party of a matchup. A drawn one does without what this content lacks.
pub fn party_of(catalog: &Catalog, context: &Context, matchup: &Matchup) -> Checked<Vec<Adventurer>> {
    let setup = context.choices.for_fight(catalog)?;
    let usual = &catalog.encounter(&matchup.encounter)?.heroes;
    let mut party = match &matchup.party {
        Some(text) => Adventurer::parse_party(catalog, text, true)?,
        None => setup.party(catalog, usual, matchup.deck.as_deref())?,
    };
    for hero in party.iter_mut().filter(|_| !context.keeps_relics) {
        hero.relics.clear();
    }
    setup.equip(catalog, &mut party);
    Ok(party)
}

fn amendments(series: &Series) -> impl Iterator<Item = (Amendment, &str)> {
    series.added.iter().flat_map(|added| added.split(',')).filter_map(|word| Amendment::split(word).ok())
}

fn watch_for(catalog: &Catalog, series: &Series) -> Watch {
    let watch = match amendments(series).next() {
        None if series.agent == AgentKind::Optimized => Some(Watch::Damage),
        Some((Amendment::Card | Amendment::Upgrade, id)) => {
            catalog.parse_card(None, id).ok().map(|(card, _)| Watch::Card(card))
        }
        Some((Amendment::Potion, id)) => catalog.potions.find(id).map(Watch::Potion),
        _ => None,
    };
    watch.unwrap_or(Watch::Nothing)
}

/// One content, on one thread.
pub struct Player<'a> {
    game: Game,
    brief: &'a Brief,
    effort: Effort,
    /// The latest fight with no change to the party, by its number. Those with other cards follow it.
    lead: Option<(usize, Bout)>,
}

impl<'a> Player<'a> {
    pub fn new(game: Game, brief: &'a Brief, effort: Effort) -> Player<'a> {
        Player { game, brief, effort, lead: None }
    }

    fn study(&self, subject: Subject, series: &Series, number: usize) -> Study {
        let Context { choices, deck, .. } = &self.brief.context;
        let choices = Choices { heroes: series.heroes(self.brief, number).to_vec(), ..choices.clone() };
        Study { subject, deck: deck.clone(), choices, agent: series.agent, effort: self.effort, seed: 0, trials: 1 }
    }

    /// Gives nothing where this content lacks the party, the encounter or what is added.
    fn party(&self, series: &Series, number: usize) -> Option<Vec<Adventurer>> {
        let catalog = &self.game.catalog;
        let mut party = match series.play {
            Play::Fights => {
                party_of(catalog, &self.brief.context, &self.brief.matchups[self.brief.matchup_of(number)]).ok()?
            }
            Play::Runs | Play::Survey => self.study(Subject::Run, series, number).starting_party(catalog).ok()?,
        };
        series.added.iter().try_for_each(|added| Adventurer::amend(catalog, &mut party, added)).ok().map(|()| party)
    }

    fn begin(&self, series: &Series, party: Vec<Adventurer>, fight: usize) -> Checked<Bout> {
        let encounter = self.brief.matchups[self.brief.matchup_of(fight)].encounter.clone();
        let seed = self.brief.seed_of(fight);
        let mut agent = Agent::new(series.agent, self.effort, seed);
        agent.space.spends_potions = amendments(series).any(|(amendment, _)| amendment == Amendment::Potion);
        let battle =
            self.study(Subject::Fight(encounter), series, fight).begin(&self.game, &party, &mut agent, seed)?;
        Ok(Bout::new(party, battle, agent, watch_for(&self.game.catalog, series)))
    }

    fn fight(&mut self, series: &Series, party: Vec<Adventurer>, fight: usize) -> Checked<Record> {
        let plain = Series::fights(series.content, None);
        let has_lead = series.agent == plain.agent;
        if has_lead && self.lead.as_ref().is_none_or(|(number, _)| *number != fight) {
            let lead = self.party(&plain, fight).and_then(|party| self.begin(&plain, party, fight).ok());
            self.lead = lead.map(|lead| (fight, lead));
        }
        if let Some((_, lead)) = self.lead.as_mut().filter(|(_, lead)| has_lead && lead.party == party) {
            return lead.finish(&self.game);
        }
        let mut bout = self.begin(series, party, fight)?;
        if let Some((_, lead)) = self.lead.as_mut().filter(|_| has_lead) {
            // A relic or a potion may call for other moves before it has changed anything.
            let same_but_for_cards =
                |(one, other): (&Adventurer, &Adventurer)| one.relics == other.relics && one.potions == other.potions;
            if lead.party.iter().zip(&bout.party).all(same_but_for_cards) {
                bout.follow(&self.game, lead);
            }
        }
        bout.finish(&self.game)
    }

    fn run(&self, series: &Series, party: &[Adventurer], number: usize) -> Checked<Record> {
        let catalog = &self.game.catalog;
        let mut met = Vec::new();
        let mut witness = |run: &Run, told: Told| {
            if let (Play::Survey, Told::Fight(_), Some(plan)) = (series.play, told, run.fight()) {
                let party = Some(Adventurer::party_text(catalog, &run.state.party));
                met.push(Matchup {
                    deck: None,
                    encounter: plan.encounter.clone(),
                    party,
                    floor: Some(run.state.floor),
                });
            }
        };
        let mut agent = Agent::new(series.agent, self.effort, 0);
        let study = self.study(Subject::Run, series, number);
        let (trial, _) = study.run(&self.game, party, &mut agent, self.brief.seed_of(number), &mut witness)?;
        trial.fallback.map_or(Ok(()), Err)?;
        let (trouble, floor) = (trial.stalled.then_some(Trouble::Stall), Some(trial.floors as u32));
        Ok(Record { hp_lost: trial.hp_lost, won: trial.won, trouble, floor, met, ..Record::default() })
    }

    pub fn play(&mut self, series: &Series, number: usize) -> Record {
        let Some(party) = self.party(series, number) else { return Record::of_trouble(Trouble::Absent) };
        let played = match series.play {
            Play::Fights => self.fight(series, party, number),
            Play::Runs | Play::Survey => self.run(series, &party, number),
        };
        // State in a script would leak into the next fight. The quick agents play too many to check each.
        let verified = if series.agent == AgentKind::Random { Ok(()) } else { self.game.vm.verify() };
        played
            .and_then(|record| verified.map(|()| record))
            .unwrap_or_else(|problem| Record::of_trouble(Trouble::Error(problem.summary())))
    }
}
