//! A report's conclusions, in the words that the terminal, the page and the window share.

use super::report::*;

impl PeerRange {
    pub fn verdict(&self, card: &CardWorth) -> &'static str {
        match card {
            _ if card.low > self.high => "above them all",
            _ if card.high < self.low => "below them all",
            _ => "in range",
        }
    }
}

impl Varied {
    pub fn verdict(&self) -> String {
        let target = if self.target == 0.0 {
            "no card at all".into()
        } else {
            format!("the median card of its rarity and cost ({:+.1})", self.target)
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
            (Figure::Worth, id) => format!("Worth of {id}"),
            (Figure::HpLost, _) if self.is_overall => "HP lost in all fights".into(),
            (Figure::HpLost, id) => format!("HP lost in {id}"),
        }
    }

    pub fn verdict(&self) -> &'static str {
        match (self.clear, self.figure, self.change > 0.0) {
            (false, ..) => "no clear change",
            (_, Figure::Worth, true) => "stronger",
            (_, Figure::Worth, false) => "weaker",
            (_, Figure::HpLost, true) => "harder",
            (_, Figure::HpLost, false) => "easier",
        }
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
