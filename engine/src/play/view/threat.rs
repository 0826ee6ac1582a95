//! What the monsters may do when the turn ends.

use crate::grid::Cell;
use crate::model::UnitId;

/// What one monster's next turn may do, as the board stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Threat {
    /// The name of each card that it may play, with its odds from 0 to 1.
    pub cards: Vec<(String, f64)>,
    /// What it would do to a lone hero on each cell that it can reach.
    pub cells: Vec<(Cell, Danger)>,
    /// What it would do to each hero, before block.
    pub heroes: Vec<(UnitId, Danger)>,
}

/// Sums up some weighted outcomes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Danger {
    /// That anything is done at all.
    pub odds: f64,
    /// The damage, when it is.
    pub least: i32,
    pub most: i32,
    /// The damage over all outcomes.
    pub mean: f64,
    pub odds_of_death: f64,
}

impl Danger {
    pub fn add(&mut self, weight: f64, damage: i32) {
        self.least = if self.odds == 0.0 { damage } else { self.least.min(damage) };
        self.most = self.most.max(damage);
        self.odds += weight;
        self.mean += weight * f64::from(damage);
    }

    pub fn is_certain(&self) -> bool {
        self.odds == 0.0 || (self.odds > 0.999 && self.least == self.most)
    }

    /// Such as `9` or `4–9`.
    pub fn damage_words(&self) -> String {
        if self.least == self.most { self.most.to_string() } else { format!("{}–{}", self.least, self.most) }
    }

    /// Such as "60% for 4–9 damage".
    pub fn words(&self) -> String {
        match (self.odds * 100.0, self.most) {
            (0.0, _) => "out of reach".into(),
            (percent, 0) => format!("{percent:.0}% for an effect with no damage"),
            (percent, _) => format!("{percent:.0}% for {} damage", self.damage_words()),
        }
    }
}
