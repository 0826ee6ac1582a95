//! Changing counters.

use super::*;

impl Resolver<'_> {
    pub(super) fn add_to_counter(&mut self, holder: Holder, counter: CounterId, amount: i32) -> Flow {
        let holds = self.catalog.counters[counter].holds;
        if holds != Holds::Number {
            let id = &self.catalog.counters.about(counter).id;
            let problem = Diagnostic::error(format!("counter \"{id}\" holds a {}, not a number", holds.word()));
            return fault(problem.about(id).with_help("give it one with ctx:set"));
        }
        self.check_counter_count(holder, counter, amount)?;
        let is_of_run = self.catalog.counters[counter].is_of_run;
        let unit = match holder {
            Holder::Unit(unit) => unit,
            // Hooks hear of the run's counters as if they were the actor's.
            Holder::Run => self.frame.actor,
            _ => {
                self.change_counter(holder, counter, amount);
                return Ok(());
            }
        };
        let mut trigger =
            Trigger { detail: Detail::Counter(counter), ..self.caused(TriggerKind::Counter, unit, amount) };
        if amount != 0 && self.propose(&mut trigger)? {
            let holder = if is_of_run { Holder::Run } else { Holder::Unit(trigger.unit) };
            trigger.amount = self.change_counter(holder, counter, trigger.amount);
            if trigger.amount != 0 {
                self.announce(trigger)?;
            }
        }
        Ok(())
    }

    fn change_counter(&mut self, holder: Holder, counter: CounterId, amount: i32) -> i32 {
        let before = self.battle.counter(holder, counter);
        self.battle.set_counter(self.catalog, holder, counter, before + amount);
        let total = self.battle.counter(holder, counter);
        if total != before {
            self.emit(|| Event::CounterChanged { holder, counter, amount: total - before, total });
        }
        total - before
    }

    fn check_counter_count(&self, holder: Holder, counter: CounterId, amount: i32) -> Flow {
        if self.battle.counters.len() >= MAX_COUNTERS && amount != 0 && self.battle.counter(holder, counter) == 0 {
            return fault(Diagnostic::error(format!("a fight holds at most {MAX_COUNTERS} counters at once")));
        }
        Ok(())
    }

    /// Sets a counter that holds no number. Hooks hear of it with an amount of 1, or of -1 if it is emptied.
    pub fn hold(&mut self, holder: Holder, counter: CounterId, contents: Option<Contents>) -> Flow {
        self.spend()?;
        let amount = if contents.is_some() { 1 } else { -1 };
        self.check_counter_count(holder, counter, amount.max(0))?;
        if self.battle.contents(self.catalog, holder, counter) == contents || self.has_lost_its_actor() {
            return Ok(());
        }
        let mut trigger = None;
        if let Holder::Unit(unit) = holder {
            let event = Trigger { detail: Detail::Counter(counter), ..self.caused(TriggerKind::Counter, unit, amount) };
            if !self.propose(trigger.insert(event))? {
                return Ok(());
            }
        }
        let holder = trigger.map_or(holder, |trigger| Holder::Unit(trigger.unit));
        let total = contents.map(|contents| self.battle.pack(contents)).transpose()?.unwrap_or(0);
        self.battle.set_counter(self.catalog, holder, counter, total);
        self.emit(|| Event::CounterChanged { holder, counter, amount, total });
        trigger.map_or(Ok(()), |trigger| self.announce(trigger))
    }
}
