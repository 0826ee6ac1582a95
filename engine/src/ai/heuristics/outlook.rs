//! What the scripts say that things are worth between fights, and how far the agent looks.

use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{Worded, worded};
use crate::script::host::{Host, Written};
use std::ops::{Index, IndexMut};

worded! {
    /// Something that a party can gain or lose between fights.
    pub enum Gain {
        Hp = "hp", Peril = "peril", MaxHp = "max_hp", Cards = "cards", Choices = "choices", Clutter = "clutter",
        Removals = "removals", Upgrades = "upgrades", Relics = "relics", Potions = "potions", Fights = "fights",
        Deaths = "deaths", Wins = "wins",
    }
}

worded! {
    pub enum Setting {
        Ware = "ware", Worlds = "worlds", Steps = "steps",
        Monster = "monster", Elite = "elite", Boss = "boss", NextAct = "next_act",
        Fights = "fights", Nodes = "nodes", Rounds = "rounds", Candidates = "candidates", Margin = "margin",
        Samples = "samples", Skill = "skill", Spread = "spread", Hopeless = "hopeless", Life = "life",
        Bargain = "bargain", Basket = "basket", Savings = "savings",
    }
}

/// A number for each sort of gain: amounts, or their prices.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gains([f64; <Gain as Worded>::ALL.len()]);

impl Gains {
    pub fn priced(&self, prices: &Gains) -> f64 {
        self.0.iter().zip(prices.0).map(|(amount, price)| amount * price).sum()
    }

    pub fn add(&mut self, other: &Gains, times: f64) {
        for (amount, more) in self.0.iter_mut().zip(other.0) {
            *amount += times * more;
        }
    }
}

impl Index<Gain> for Gains {
    type Output = f64;

    fn index(&self, gain: Gain) -> &f64 {
        &self.0[gain as usize]
    }
}

impl IndexMut<Gain> for Gains {
    fn index_mut(&mut self, gain: Gain) -> &mut f64 {
        &mut self.0[gain as usize]
    }
}

pub struct Outlook {
    pub prices: Gains,
    /// The price of one of a counter, where the scripts name it.
    pub counters: Vec<(String, f64)>,
    settings: Vec<f64>,
}

/// Reads a number for each word, and refuses any other field.
fn numbers<T: Worded>(table: &Written, what: &str) -> Checked<Vec<f64>> {
    let mut numbers = vec![None; T::ALL.len()];
    for (name, value) in table.entries(what)? {
        let words = || T::ALL.iter().map(|word| word.word());
        let place =
            words().position(|word| word == name).ok_or_else(|| Diagnostic::unknown("field", &name, words()))?;
        numbers[place] = Some(value.finite(&format!("`{name}`"))?.clamp(-1e9, 1e9));
    }
    let given = |(number, word): (Option<f64>, &T)| {
        number.ok_or_else(|| Diagnostic::error(format!("{what} lacks `{}`", word.word())))
    };
    numbers.into_iter().zip(T::ALL).map(given).collect()
}

impl Outlook {
    pub(super) fn read(result: &Written) -> Checked<Outlook> {
        let [prices, counters, settings] = result.options(Host::RESULT, ["prices", "counters", "settings"])?;
        let counters = counters.optional(|counters| counters.entries("`counters`"))?.unwrap_or_default();
        let price = |(id, price): (String, Written)| Ok((id, price.finite("the price of a counter")?));
        let mut gains = Gains::default();
        gains.0.copy_from_slice(&numbers::<Gain>(&prices, "`prices`")?);
        Ok(Outlook {
            prices: gains,
            counters: counters.into_iter().map(price).collect::<Checked<_>>()?,
            settings: numbers::<Setting>(&settings, "`settings`")?,
        })
    }

    /// A setting as a count that the agent can bear, whatever a script asks for.
    pub fn count(&self, setting: Setting) -> usize {
        let most = match setting {
            Setting::Nodes => 10_000_000,
            Setting::Fights | Setting::Steps => 10_000,
            _ => 200,
        };
        (self[setting] as usize).min(most)
    }
}

impl Index<Setting> for Outlook {
    type Output = f64;

    fn index(&self, setting: Setting) -> &f64 {
        &self.settings[setting as usize]
    }
}
