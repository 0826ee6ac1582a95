//! A run between its fights: the map, the party and an offer.

use super::{Badge, CardView, UnitView};
use crate::model::{Difficulty, Ending, Look};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct OfferView {
    pub title: String,
    pub text: String,
    pub options: Vec<OfferOptionView>,
    pub skippable: bool,
    /// Its picture, icon and colour.
    pub look: Arc<Look>,
    /// It asks for a card of a deck, and skipping it is the way back.
    pub is_deck_picker: bool,
}

#[derive(Clone, Debug)]
pub struct OfferOptionView {
    pub id: String,
    /// The script's `label` and `text`, or else those of what it gives.
    pub badge: Badge,
    /// Whether the script gave it a `label`.
    pub has_label: bool,
    /// Whether the script gave it a `text`.
    pub has_text: bool,
    /// The relic and the potion that it gives.
    pub gifts: Vec<Badge>,
    /// Its badge is that of a potion.
    pub is_potion: bool,
    pub cost: Vec<Price>,
    /// The card to add or remove, or a card to upgrade as it would become.
    pub card: Option<CardView>,
    /// A card to upgrade, as it is now.
    pub before_upgrade: Option<CardView>,
    /// Who gets it, by place in the party.
    pub hero: Option<usize>,
    pub refusal: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Price {
    /// The counter's id.
    pub id: String,
    pub counter: Badge,
    pub amount: i32,
    /// What it would be if no rule changed it.
    pub usual: i32,
}

#[derive(Clone, Debug, Default)]
pub struct RunView {
    /// What the game calls a run.
    pub name: String,
    /// From 1 and on through the acts, and 0 before the first room.
    pub floor: usize,
    /// From 1.
    pub act: usize,
    pub acts: usize,
    pub difficulty: u16,
    /// Absent if the campaign has no levels.
    pub difficulty_name: Option<String>,
    /// The map of this act. It is empty during the questions before the first.
    pub floors: Vec<Vec<RoomView>>,
    /// How many of those floors have been entered.
    pub floors_entered: usize,
    /// The rooms entered, act by act.
    pub route: Vec<Vec<RoomView>>,
    /// Those that are `shown`.
    pub counters: Vec<Badge>,
    /// Every counter of the run, by id.
    pub counts: Vec<(String, i32)>,
    /// Those that hold throughout the run, and have a text.
    pub rules: Vec<Badge>,
    pub ending: Option<Ending>,
    /// Each hero's deck is in `draw`.
    pub party: Vec<UnitView>,
}

#[derive(Clone, Debug)]
pub struct RoomView {
    pub id: String,
    pub name: String,
    pub text: String,
    /// The name of the fight that the map says is there.
    pub encounter: Option<String>,
    pub look: Arc<Look>,
    /// From 0 to 1, across the map.
    pub column: f32,
    /// Places in the next floor.
    pub exits: Vec<usize>,
    pub visited: bool,
    /// `Move::Pick` with its place in the floor enters it.
    pub open: bool,
}

/// What a run of one campaign can be started with.
#[derive(Clone, Debug)]
pub struct CampaignEntry {
    pub id: String,
    pub badge: Badge,
    /// Those to pick from, each with its id.
    pub heroes: Vec<(String, UnitView)>,
    /// The game's own, which sets out if there are no heroes to pick from.
    pub party: Vec<UnitView>,
    /// How many of the heroes are picked.
    pub party_size: usize,
    pub difficulties: Vec<Difficulty>,
}

impl CampaignEntry {
    /// Whether the player has anything to pick before it starts.
    pub fn has_choices(&self) -> bool {
        self.heroes.len() > self.party_size || self.difficulties.len() > 1
    }
}

impl RunView {
    /// The room of this act that was entered last.
    pub fn room(&self) -> Option<&RoomView> {
        self.floors.iter().flatten().rfind(|room| room.visited)
    }

    /// The number of the last floor of this act, counted on through the acts.
    pub fn last_floor(&self) -> usize {
        self.floor - self.floors_entered + self.floors.len()
    }

    /// Such as "Voyage, Rough, act 2 of 3".
    pub fn heading(&self) -> String {
        let act = (self.acts > 1).then(|| format!("act {} of {}", self.act, self.acts));
        [Some(self.name.clone()), self.difficulty_name.clone(), act]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl RoomView {
    /// Its name, with that of its fight where the map says which.
    pub fn title(&self) -> String {
        match self.encounter.as_ref().filter(|encounter| **encounter != self.name) {
            Some(encounter) => format!("{}: {encounter}", self.name),
            None => self.name.clone(),
        }
    }
}
