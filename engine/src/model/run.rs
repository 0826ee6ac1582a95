//! A run at one moment, as plain data.

use super::{About, Adventurer, CampaignId, Catalog, Numbers, Room, icon_by_name, snake_case};
use crate::rng::Rng;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The floors of one act, first to last.
pub type Map = Arc<Vec<Vec<RoomPlan>>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunState {
    /// Absent only where a run is made up for one decision.
    pub campaign: Option<CampaignId>,
    pub difficulty: u16,
    /// From 1, and 0 before the first map.
    pub act: usize,
    /// From 1 and on through the acts, and 0 before the first room.
    pub floor: usize,
    pub party: Vec<Adventurer>,
    /// The run's counters, and any other number that its scripts keep.
    pub numbers: Numbers,
    pub fought: Vec<String>,
    /// The events met so far.
    pub seen: Vec<String>,
    pub rng: Rng,
    pub map: Map,
    /// The generator as it was when the map was drawn, so that an edited script can draw it again.
    pub map_rng: Rng,
    /// The room entered on each floor of this act so far.
    pub path: Vec<usize>,
    /// The next room may be any of its floor, whatever the exits.
    pub roams: bool,
    /// The rooms of earlier acts, in the order entered.
    pub behind: Vec<Vec<RoomPlan>>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub won: bool,
    /// What ended it, such as the name of an encounter or an event.
    pub cause: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoomPlan {
    pub name: String,
    #[serde(with = "icon_by_name")]
    pub icon: Option<char>,
    pub color: Option<[u8; 4]>,
    pub column: f32,
    /// Places in the next floor, from 0.
    #[serde(with = "places")]
    pub exits: Vec<usize>,
    /// The id of the `room` definition that it is one of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The fight that the map says is there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encounter: Option<String>,
}

/// A fight as a run sets it up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FightPlan {
    pub encounter: String,
    pub rules: Vec<String>,
    /// In place of the encounter's own.
    pub room: Option<Room>,
    /// What each hero starts with.
    pub hero_statuses: Numbers,
    pub monster_statuses: Numbers,
}

impl RoomPlan {
    /// The word that picks it: its kind, or else its name as an id.
    pub fn id(&self) -> String {
        self.kind.clone().unwrap_or_else(|| snake_case(&self.name))
    }

    /// A room as its definition describes it, with no place on a map.
    pub fn of_kind(about: &About) -> RoomPlan {
        RoomPlan {
            kind: Some(about.id.clone()),
            name: about.name.clone(),
            text: Some(about.text.clone()).filter(|text| !text.is_empty()),
            icon: about.look.icon,
            color: about.look.color,
            ..RoomPlan::default()
        }
    }
}

impl RunState {
    /// The room of the map that was entered last.
    pub fn room(&self) -> Option<&RoomPlan> {
        self.map.get(self.path.len().checked_sub(1)?)?.get(*self.path.last()?)
    }

    pub fn acts(&self, catalog: &Catalog) -> usize {
        self.campaign.map_or(1, |id| catalog.campaigns[id].acts)
    }

    /// Once it is over. A run that is won has finished them all.
    pub fn acts_finished(&self, catalog: &Catalog) -> usize {
        if self.ending.as_ref().is_some_and(|ending| ending.won) {
            self.acts(catalog)
        } else {
            self.act.saturating_sub(1)
        }
    }

    /// How many floors the run has in all, if the acts to come are as long as this one.
    pub fn length(&self, catalog: &Catalog) -> usize {
        let acts_to_come = self.acts(catalog).saturating_sub(self.act);
        self.floor.saturating_sub(self.path.len()) + self.map.len() * (1 + acts_to_come)
    }

    /// The places in the next floor of the rooms that the party can go on to.
    pub fn exits(&self) -> Vec<usize> {
        match self.room() {
            Some(room) if !self.roams => room.exits.clone(),
            _ => (0..self.map.get(self.path.len()).map_or(0, Vec::len)).collect(),
        }
    }

    /// The state at the door of a room of the next floor.
    pub fn entering(&self, place: usize) -> RunState {
        let path = [&self.path[..], &[place]].concat();
        RunState { path, roams: false, floor: self.floor + 1, ..self.clone() }
    }

    /// Whether the room in hand was reached by no exit of the one before it.
    pub fn has_left_the_paths(&self) -> bool {
        let [.., before, here] = self.path[..] else { return false };
        let room = self.map.get(self.path.len() - 2).and_then(|floor| floor.get(before));
        room.is_some_and(|room| !room.exits.contains(&here))
    }

    /// The rooms of this act that have been entered.
    pub fn route(&self) -> impl Iterator<Item = &RoomPlan> {
        self.map.iter().zip(&self.path).filter_map(|(floor, &place)| floor.get(place))
    }

    pub fn number(&self, name: &str) -> i32 {
        self.numbers.get(name).copied().unwrap_or(0)
    }
}

/// A long list is written as one text, so that the largest map stays within a file's limit on values.
mod places {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    const LONGEST_LIST: usize = 8;

    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Written {
        List(Vec<usize>),
        Text(String),
    }

    pub fn serialize<S: Serializer>(places: &[usize], serializer: S) -> Result<S::Ok, S::Error> {
        if places.len() <= LONGEST_LIST {
            return places.serialize(serializer);
        }
        places.iter().map(usize::to_string).collect::<Vec<_>>().join(" ").serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<usize>, D::Error> {
        match Written::deserialize(deserializer)? {
            Written::List(places) => Ok(places),
            Written::Text(text) => text.split(' ').map(|place| place.parse().map_err(D::Error::custom)).collect(),
        }
    }
}
