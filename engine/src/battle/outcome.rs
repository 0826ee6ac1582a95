//! How a fight ends, and how near the heroes are to what its rules ask of them.

use super::*;

/// The outcome that follows from who is alive, before any rule has a say.
pub fn plain_outcome(battle: &Battle) -> Outcome {
    if battle.heroes().next().is_none() {
        Outcome::Defeat
    } else if battle.living(Side::Monsters).next().is_none() {
        Outcome::Victory
    } else {
        Outcome::Ongoing
    }
}

impl Resolver<'_> {
    pub(super) fn judge(&mut self) -> Flow {
        let outcome = plain_outcome(self.battle);
        if outcome == Outcome::Defeat {
            self.battle.outcome = outcome;
        }
        let first_hero = self.battle.heroes().next();
        let Some(hero) = first_hero.filter(|_| outcome == Outcome::Victory && !self.battle.is_over()) else {
            return Ok(());
        };
        // A hook may also end the fight itself, or bring in new monsters.
        if self.propose(&mut Trigger::new(TriggerKind::Victory, hero))? && !self.battle.is_over() {
            self.battle.outcome = plain_outcome(self.battle);
        }
        Ok(())
    }

    /// From 0 to 1, for a rule that has a `progress`.
    pub fn progress_of(&mut self, rule: RuleId) -> Flow<Option<f64>> {
        let Some(function) = self.catalog.rules[rule].progress else { return Ok(None) };
        let actor = self.battle.heroes().next().unwrap_or(UnitId::hero(0));
        let frame = Frame { rule: Rule::Extra(rule), stacks: 1, ..Frame::of(actor) };
        let progress = self.looking(frame, |resolver| resolver.scripts.fraction(resolver, function))?;
        Ok(Some(progress.clamp(0.0, 1.0)))
    }

    /// The rules of this fight that have a `progress`.
    pub fn objectives(&self) -> Vec<RuleId> {
        let mut rules = self.battle.rules(self.catalog);
        rules.retain(|&rule| self.catalog.rules[rule].progress.is_some());
        rules
    }

    /// The sum for some objectives. A victory completes them all, and a defeat leaves none.
    pub fn progress(&mut self, objectives: &[RuleId]) -> Flow<f64> {
        match self.battle.outcome {
            Outcome::Victory if !self.battle.fled => Ok(objectives.len() as f64),
            Outcome::Defeat => Ok(0.0),
            _ => objectives.iter().map(|&rule| Ok(self.progress_of(rule)?.unwrap_or(0.0))).sum(),
        }
    }
}
