//! A verdict on a save: each edit is played before and after, for as long as it takes to be clear.

use super::brief::{Edited, Series, Sort, Thing};
use super::comparison::edit_verdict;
use super::edits::Edit;
use super::experiment::{Experiment, load_whole};
use super::ledger::{Ledger, Record};
use super::rated::card_words;
use super::report::EditVerdict;
use super::request::Request;
use super::running::{Crew, Means};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::lab::Shard;
use crate::model::Amendment;
use crate::source::Sources;
use std::sync::Arc;

const MOST_EDITS: usize = 3;
/// Each hero who may have an edited card gets so many, so that its change stands out sooner from the luck of a fight.
const COPIES: usize = 5;
/// After this many fights with no result, an edit is left to its errors.
const MOST_FAILURES: usize = 40;

pub struct Saved {
    game: Game,
    old: Option<Game>,
    /// Those that can show in a fight.
    edits: Vec<Edit>,
    pub left_out: usize,
    /// Those that show only in whole runs.
    pub unseen: Vec<String>,
    trials: Vec<(Ledger, Means)>,
}

fn is_settled(ledger: &Ledger) -> bool {
    let failures =
        ledger.records.iter().flat_map(|records| records.values()).filter(|record| !Record::has_result(record));
    failures.count() > MOST_FAILURES || edit_verdict(ledger).is_none_or(|edit| edit.verdict.is_some())
}

impl Saved {
    /// With no `old` content, or one that does not load, there are no edits.
    pub fn new(old: Option<&Arc<Sources>>, sources: &Arc<Sources>, id: &str) -> Result<Saved, Vec<Diagnostic>> {
        let (game, old) = (load_whole(sources, id)?, old.and_then(|old| Game::load(old, id).ok()));
        let all = old.as_ref().map(|old| Edit::between(old, &game)).unwrap_or_default();
        let (mut edits, unseen): (Vec<Edit>, Vec<Edit>) =
            all.into_iter().partition(|edit| edit.reach.shows_in_fights());
        // The agent is not what is being judged, and what is new has only a worth.
        edits.retain(|edit| !edit.id.starts_with("scripts/ai/") && (!edit.is_new || edit.thing().is_some()));
        let left_out = edits.drain(MOST_EDITS.min(edits.len())..).count();
        let unseen = unseen.iter().map(Edit::label).collect();
        Ok(Saved { game, old, edits, left_out, unseen, trials: Vec::new() })
    }

    /// The sort, id and name of each edit.
    pub fn subjects(&self) -> Vec<[String; 3]> {
        self.edits.iter().map(|edit| [edit.sort, &edit.id, &edit.name].map(String::from)).collect()
    }

    /// The cards, relics and potions among the edits.
    pub fn things(&self) -> Vec<Thing> {
        self.edits.iter().filter_map(Edit::thing).cloned().collect()
    }

    fn trial(
        &self,
        mut experiment: Experiment,
        old: &Game,
        edit: &Edit,
        request: &Request,
    ) -> Checked<(Ledger, Means)> {
        let catalog = &self.game.catalog;
        experiment.confine_to(&self.game, request, &edit.reach)?;
        let cast = experiment.cast(catalog)?;
        let (added, copies, only) = match edit.thing() {
            Some(card @ Thing { sort: Sort::Card, id }) => {
                let differs = |id: &str| card_words(old, id).is_some_and(|was| Some(was) != card_words(&self.game, id));
                let id =
                    Some(format!("{id}+")).filter(|upgraded| !differs(id) && differs(upgraded)).unwrap_or(id.clone());
                let held = if id == card.id { cast.copies(catalog, card) } else { 0.0 };
                let is_anyones = catalog.cards.find(&card.id).is_some_and(|card| catalog.cards[card].hero.is_none());
                let added = COPIES as f64 * if is_anyones { cast.size() } else { 1.0 };
                (Some(vec![Amendment::Each.of(&id); COPIES].join(",")), added + held, cast.owners_of(catalog, card))
            }
            Some(thing) => (Some(thing.amendment()), 1.0, Vec::new()),
            None => (edit.reach.additions(), 1.0, Vec::new()),
        };
        for content in [0, experiment.content(&old.sources)] {
            experiment.add(Series { only: only.clone(), ..Series::fights(content, added.clone()) });
        }
        let (sort, id, name) = (edit.sort.into(), edit.id.clone(), edit.name.clone());
        experiment.brief.edited = Some(Edited { sort, id, name, added, copies });
        Ok((Ledger::new(experiment.brief, Shard::WHOLE), experiment.means))
    }

    /// Plays each edit that is not yet clear, up to so many `times` the usual fights.
    pub fn judge(&mut self, request: &Request, times: usize, crew: &mut Crew) -> Result<(), Vec<Diagnostic>> {
        let changed = self.edits.iter().filter(|edit| !edit.is_new);
        let Some(old) = self.old.as_ref().filter(|_| changed.clone().next().is_some()) else { return Ok(()) };
        let Some(blank) = Experiment::blank(&self.game, request, crew)? else { return Ok(()) };
        if self.trials.is_empty() {
            let trials = changed.map(|edit| self.trial(blank.clone(), old, edit, request));
            self.trials = trials.collect::<Checked<_>>().map_err(|problem| vec![problem])?;
        }
        for (ledger, means) in &mut self.trials {
            ledger.brief.fights = (blank.brief.fights * times).min(super::brief::MOST_FIGHTS);
            crew.complete(ledger, means, Some("Judging the edit"), &is_settled)?;
        }
        Ok(())
    }

    pub fn is_settled(&self) -> bool {
        self.trials.iter().all(|(ledger, _)| is_settled(ledger))
    }

    pub fn ledgers(&self) -> impl Iterator<Item = &Ledger> {
        self.trials.iter().map(|(ledger, _)| ledger)
    }

    pub fn verdicts(&self) -> Vec<EditVerdict> {
        self.ledgers().filter_map(edit_verdict).collect()
    }
}
