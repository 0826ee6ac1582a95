//! Races the parties that the options lead to. All meet the same fights, and one that has clearly lost drops out.

use super::gauntlet::{Entrant, Gauntlet};
use super::outcomes::{Outcome, Outcomes};
use super::thinker::Thinker;
use crate::ai::heuristics::Setting;
use crate::diagnostic::Checked;

/// The race has so many heats, each as long as those before it together.
const HEATS: u32 = 3;
/// How many times further options may join it.
const MOST_WAVES: usize = 3;

/// What an option saves in a fight, against the baseline.
#[derive(Clone, Copy, Default)]
pub struct Saving {
    pub hp: f64,
    /// The standard error of that.
    pub error: f64,
    pub fights: usize,
    /// It comes of potions alone, so it is for one fight.
    pub is_once: bool,
}

struct Runner {
    /// One for each world.
    entrants: Vec<Entrant>,
    is_once: bool,
    losses: Vec<Option<f64>>,
}

/// Each runner, with the place of its option.
type Field = Vec<(usize, Runner)>;
type Score<'s> = &'s dyn Fn(&Thinker, &[Saving]) -> Checked<Vec<f64>>;

struct Race {
    gauntlet: Gauntlet,
    baseline: Runner,
    can_skip: bool,
    field: Field,
    /// These two have an entry for each option.
    savings: Vec<Saving>,
    scores: Vec<f64>,
}

fn are_alike(one: &[Entrant], other: &[Entrant]) -> bool {
    (0..one.len().max(other.len())).all(|nth| one[nth % one.len()].key == other[nth % other.len()].key)
}

impl Runner {
    fn new(entrants: Vec<Entrant>, is_once: bool) -> Runner {
        Runner { entrants, is_once, losses: Vec::new() }
    }

    fn run_to(&mut self, thinker: &mut Thinker, gauntlet: &Gauntlet, fights: usize) -> Checked<()> {
        for nth in self.losses.len()..fights {
            let world = nth % self.entrants.len();
            self.losses.push(thinker.loss(&mut self.entrants[world], gauntlet, nth)?);
        }
        Ok(())
    }

    fn saving_over(&self, other: &Runner) -> Saving {
        let gaps: Vec<f64> =
            self.losses.iter().zip(&other.losses).filter_map(|(&loss, &others)| Some(others? - loss?)).collect();
        let count = gaps.len().max(1) as f64;
        let hp = gaps.iter().sum::<f64>() / count;
        let variance = gaps.iter().map(|gap| (gap - hp).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        Saving { hp, error: (variance / count).sqrt(), fights: gaps.len(), is_once: self.is_once }
    }
}

impl Thinker<'_> {
    /// A party that is the baseline's but for potions is raced with them.
    fn runner(&self, outcome: &Outcome, baseline: &Runner) -> Runner {
        let sober = outcome.entrants(self.run, false);
        let armed = outcome.entrants(self.run, true);
        let is_once = are_alike(&sober, &baseline.entrants) && !are_alike(&sober, &armed);
        Runner::new(if is_once { armed } else { sober }, is_once)
    }

    /// `score` gives each option's score, by the savings so far. `can_skip` enters the baseline, with a score of 0.
    pub fn race(&mut self, outcomes: &Outcomes, can_skip: bool, score: Score) -> Checked<Vec<Saving>> {
        let savings = vec![Saving::default(); outcomes.options.len()];
        let gauntlet = Gauntlet::ahead(self.game, self.run, &self.outlook)?;
        if self.outlook.count(Setting::Fights) == 0 || gauntlet.is_empty() {
            return Ok(savings);
        }
        let baseline = Runner::new(outcomes.baseline.entrants(self.run, false), false);
        let enter =
            |(place, outcome): (usize, &Option<Outcome>)| Some((place, self.runner(outcome.as_ref()?, &baseline)));
        let mut waiting: Field = outcomes.options.iter().enumerate().filter_map(enter).collect();
        let scores = score(self, &savings)?;
        // A potion need not be drunk, so one that is wanted and has no rival needs no test.
        if matches!(&waiting[..], [(place, runner)] if runner.is_once && scores[*place] > 0.0) {
            return Ok(savings);
        }
        waiting.sort_by(|(one, _), (other, _)| scores[*other].total_cmp(&scores[*one]));

        let mut race = Race { gauntlet, baseline, can_skip, field: Field::new(), savings, scores };
        let places = self.outlook.count(Setting::Candidates);
        for wave in 0..MOST_WAVES {
            let to_beat = race.field.iter().map(|(place, _)| race.scores[*place]).fold(f64::MIN, f64::max);
            let to_beat = if can_skip { to_beat.max(0.0) } else { to_beat };
            // A first guess must not win just because those that were tested fell short of theirs.
            let is_entered = |(place, _): &&(usize, Runner)| wave == 0 || race.scores[*place] > to_beat;
            let entered = waiting.iter().take(places).take_while(is_entered).count();
            if entered == 0 {
                break;
            }
            race.field.extend(waiting.drain(..entered));
            self.run_heats(&mut race, score)?;
        }
        Ok(race.savings)
    }

    fn run_heats(&mut self, race: &mut Race, score: Score) -> Checked<()> {
        let limit = self.space.nodes + self.outlook.count(Setting::Nodes) as u64;
        for heat in 1..=HEATS {
            let is_the_baseline = |(_, runner): &(usize, Runner)| are_alike(&runner.entrants, &race.baseline.entrants);
            if race.field.iter().all(is_the_baseline) || self.space.nodes >= limit {
                break;
            }
            let fights = (self.outlook.count(Setting::Fights) >> (HEATS - heat)).max(2);
            race.baseline.run_to(self, &race.gauntlet, fights)?;
            for (place, runner) in &mut race.field {
                runner.run_to(self, &race.gauntlet, fights)?;
                race.savings[*place] = runner.saving_over(&race.baseline);
            }
            race.scores = score(self, &race.savings)?;
            if self.drop_losers(&mut race.field, race.can_skip.then_some(&race.baseline), &race.scores) < 2 {
                break;
            }
        }
        Ok(())
    }

    /// Returns how many can still win, the baseline included.
    fn drop_losers(&self, field: &mut Field, baseline: Option<&Runner>, scores: &[f64]) -> usize {
        let options = field.iter().map(|(place, runner)| (scores[*place], runner));
        let all: Vec<(f64, &Runner)> = options.chain(baseline.map(|runner| (0.0, runner))).collect();
        let Some(&(best, leader)) = all.iter().max_by(|one, other| one.0.total_cmp(&other.0)) else { return 0 };
        let has_a_chance = |&(score, runner): &(f64, &Runner)| {
            best - score <= self.outlook[Setting::Margin] * runner.saving_over(leader).error
        };
        let chances: Vec<bool> = all.iter().map(has_a_chance).collect();
        let mut each = chances.iter();
        field.retain(|_| each.next() == Some(&true));
        chances.iter().filter(|&&has_a_chance| has_a_chance).count()
    }
}
