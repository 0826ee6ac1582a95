//! The fights that a game is measured on.

#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Suite {
    /// The decks that the first hero is tried with. With none, it has its own.
    pub decks: Vec<String>,
    /// Whole parties, beside those decks.
    pub parties: Vec<String>,
    /// With none listed, every encounter is played.
    pub encounters: Vec<String>,
    /// In place of all those, the parties that the agent has at these floors meet the fights that it met there.
    pub floors: Vec<usize>,
    /// How many runs they are drawn from.
    pub runs: Option<usize>,
    /// Whether heroes keep the relics that they start with.
    pub relics: Option<bool>,
    /// How many paired fights `balance` plays for a card, and how hard the agent thinks, unless told.
    pub fights: Option<usize>,
    pub effort: Option<String>,
    #[serde(skip)]
    pub origin: crate::diagnostic::Origin,
}

/// One party against one encounter.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Matchup {
    /// The first hero's deck. With none, it has its own.
    pub deck: Option<String>,
    pub encounter: String,
    /// In place of the encounter's or the game's heroes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<String>,
    /// The floor that the party was drawn at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floor: Option<usize>,
}

impl Suite {
    pub const MOST_RUNS: usize = 1_000;
    pub const MOST_FLOORS: usize = 20;

    pub fn is_given(&self) -> bool {
        !self.origin.file.is_empty()
    }

    /// Pairs each deck and party with each of some encounters.
    pub fn against(&self, encounters: &[String]) -> Vec<Matchup> {
        let decks = self.decks.iter().map(|deck| Matchup { deck: Some(deck.clone()), ..Matchup::default() });
        let parties = self.parties.iter().map(|party| Matchup { party: Some(party.clone()), ..Matchup::default() });
        let own = (self.decks.is_empty() && self.parties.is_empty()).then(Matchup::default);
        let meet = |side: Matchup| encounters.iter().map(move |id| Matchup { encounter: id.clone(), ..side.clone() });
        decks.chain(parties).chain(own).flat_map(meet).collect()
    }
}
