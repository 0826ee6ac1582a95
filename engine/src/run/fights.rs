//! A fight is one more question, whose answer is what it gave and took.

use super::aftermath::Aftermath;
use super::journal::{Entry, Question};
use super::journey::{Journey, RunRules};
use crate::battle::Flow;
use crate::diagnostic::Checked;
use crate::model::*;

impl Journey<'_> {
    /// Returns once the fight is won, or fled from: true in the first case. A defeat ends the run.
    pub fn battle(&self, plan: FightPlan) -> Flow<bool> {
        self.may_change()?;
        self.book.borrow_mut().note_question(|| Question::Fight(plan.clone()));
        if let Some(credit) = self.take_credit(&plan.encounter) {
            return Ok(!credit.fled);
        }
        loop {
            let entry = self.book.borrow().next_entry();
            match entry {
                None => return self.wait_for(Question::Fight(plan)),
                // An edit may have changed which encounter stands here, but the fight in this place has been fought.
                Some(Entry::Fought(aftermath) | Entry::Kept(aftermath)) => {
                    return self.take_aftermath(&aftermath).map(|()| !aftermath.fled);
                }
                Some(Entry::Chose(_) | Entry::Aside(_)) => self.book.borrow_mut().drop_the_rest(),
            }
        }
    }

    fn take_credit(&self, encounter: &str) -> Option<Aftermath> {
        let credits = &mut self.book.borrow_mut().credits;
        credits.iter().position(|credit| credit.encounter == encounter).map(|place| credits.remove(place))
    }

    /// Uses the journal's next entry, which is this fight.
    pub(super) fn take_aftermath(&self, aftermath: &Aftermath) -> Flow {
        self.use_entry();
        {
            let mut state = self.state_mut()?;
            aftermath.apply(&self.catalog, &mut state);
            state.fought.push(aftermath.encounter.clone());
        }
        if aftermath.won {
            return Ok(());
        }
        let encounter = self.catalog.encounters.get(&aftermath.encounter);
        self.end(
            false,
            Some(encounter.map_or_else(|| title_of(&aftermath.encounter), |encounter| encounter.name.clone())),
        )
    }

    /// Counts the fights that an edited script no longer comes to.
    pub(super) fn keep_unreached_fights(&self) -> Flow {
        self.book.borrow_mut().drop_the_rest();
        loop {
            let Some(Entry::Kept(aftermath)) = self.book.borrow().next_entry() else { return Ok(()) };
            self.take_aftermath(&aftermath)?;
        }
    }
}

impl RunRules<'_> {
    /// A battle of a run's party that has yet to begin.
    pub(super) fn set_up(self, state: &RunState, encounter: &Encounter, seed: u64) -> Battle {
        let catalog = self.catalog;
        let mut battle = self.for_fights().set_up_in((state.campaign, state.difficulty), encounter, &state.party, seed);
        for (name, &value) in &state.numbers {
            if let Some(counter) = catalog.run_counter(name) {
                battle.set_counter(catalog, Holder::Run, counter, value);
            }
        }
        battle
    }

    pub fn set_up_planned(self, state: &RunState, plan: &FightPlan, seed: u64) -> Checked<Battle> {
        let catalog = self.catalog;
        let mut battle = self.set_up(state, catalog.encounter(&plan.encounter)?, seed);
        battle.room = plan.room.unwrap_or(battle.room);
        for rule in &plan.rules {
            battle.add_rule(catalog, catalog.rules.get(rule)?);
        }
        for (side, statuses) in [(Side::Heroes, &plan.hero_statuses), (Side::Monsters, &plan.monster_statuses)] {
            for (status, &stacks) in statuses {
                let status = catalog.statuses.get(status)?;
                for unit in battle.living(side).collect::<Vec<_>>() {
                    battle.set_status(catalog, unit, status, battle[unit].status(status).saturating_add(stacks));
                }
            }
        }
        Ok(battle)
    }
}
