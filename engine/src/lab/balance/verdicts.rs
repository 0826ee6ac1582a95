//! A report's conclusions, in the words that the terminal, the page and the window share.

use super::brief::Sort;
use super::report::*;
use crate::model::Worded;

impl PeerRange {
    pub fn verdict(&self, card: &Worth) -> &'static str {
        match card {
            _ if card.low > self.high => "above them all",
            _ if card.high < self.low => "below them all",
            _ => "in range",
        }
    }
}

impl Sort {
    /// What a worth of this sort is the worth of.
    pub fn subject(self) -> &'static str {
        match self {
            Sort::Card => "one more copy of a card",
            Sort::Relic => "a relic",
            Sort::Potion => "drinking a potion",
            Sort::Upgrade => "upgrading one copy of a card",
            Sort::Removal => "removing one copy of a card",
        }
    }
}

impl Varied {
    pub fn title(&self) -> String {
        match &self.card {
            Some(id) if *id == self.owner => format!("The worth of {id} as its {} varies", self.number),
            Some(id) => format!("The worth of {id} as the {} of {} varies", self.number, self.owner),
            None => format!("The HP saved as the {} of {} varies from {}", self.number, self.owner, self.written),
        }
    }

    pub fn verdict(&self) -> String {
        let is_alike = |points: &[VariedPoint]| (points[0].worth, points[0].high) == (points[1].worth, points[1].high);
        if self.points.len() > 1 && self.points.windows(2).all(is_alike) {
            return format!(
                "No fight goes differently with another {}, so it may not come into play in them.",
                self.number
            );
        }
        if let (None, [first, .., last]) = (&self.card, &self.points[..]) {
            let slope = (last.worth - first.worth) / (last.value.0 - first.value.0);
            let verb = if slope < 0.0 { "costs" } else { "saves" };
            return format!(
                "Over these values, 1 more {} {verb} the heroes {:.2} HP a fight.",
                self.number,
                slope.abs()
            );
        }
        let target = if self.target == 0.0 {
            "nothing at all".into()
        } else {
            format!("the median of its rarity and cost ({:+.1})", self.target)
        };
        match self.fair {
            Some(fair) => format!("With {} near {fair:.1}, it is worth as much as {target}.", self.number),
            None => format!("Its worth does not cross that of {target} among these values."),
        }
    }
}

impl Change {
    pub fn title(&self) -> String {
        match (self.figure, self.id.as_str()) {
            (Figure::Worth, id) => match self.sort {
                Some(sort @ (Sort::Upgrade | Sort::Removal)) => format!("Worth of the {} of {id}", sort.word()),
                _ => format!("Worth of {id}"),
            },
            (Figure::RunsWon, _) => "Runs won, in percent".into(),
            (Figure::FloorReached, _) => "Floor reached".into(),
            (Figure::HpLost, _) if self.is_overall => "HP lost in all fights".into(),
            (Figure::HpLost, id) => format!("HP lost in {id}"),
        }
    }

    pub fn verdict(&self) -> &'static str {
        match (self.clear, self.figure, self.change > 0.0) {
            (false, ..) => "no clear change",
            (_, Figure::Worth, true) => "stronger",
            (_, Figure::Worth, false) => "weaker",
            _ if self.gain() < 0.0 => "harder",
            _ => "easier",
        }
    }

    /// The change, as it is good for the heroes.
    pub fn gain(&self) -> f64 {
        if self.figure == Figure::HpLost { -self.change } else { self.change }
    }

    /// With a share in percent.
    pub fn as_shown(&self) -> Change {
        let factor = if self.figure == Figure::RunsWon { 100.0 } else { 1.0 };
        let [before, after, change, low, high] =
            [self.before, self.after, self.change, self.low, self.high].map(|own| own * factor);
        Change { before, after, change, low, high, ..self.clone() }
    }
}

impl Fault {
    pub fn title(self) -> &'static str {
        match self {
            Fault::ScriptError => "Script error",
            Fault::EndlessCombo => "Endless combo",
            Fault::Stall => "Stalled fight",
            Fault::AlwaysBest => "Always best",
            Fault::NeverPlayed => "Never played",
        }
    }
}

impl Difficulty {
    /// Each agent's name and showing, with the weakest agent first.
    pub fn showings(&self) -> [(&'static str, Showing); 3] {
        [("random", self.random), ("simple", self.simple), ("optimized", self.optimized)]
    }
}
