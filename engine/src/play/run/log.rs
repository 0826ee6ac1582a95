//! A finished run as one line of a log. The agent's runs and people's are written alike.

use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{Numbers, is_default};
use serde::{Deserialize, Serialize};

pub const LOG_VERSION: u64 = 1;
/// The player of a run that a person played alone, and of one in which the agent or the console had a hand.
pub const PERSON: &str = "person";
pub const HELPED: &str = "helped";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunLog {
    pub version: u64,
    /// Two lines with one id are one run.
    pub id: String,
    pub game: String,
    /// The fingerprint of the content, as the run ended.
    pub content: String,
    /// What the designer called the exported version that was played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub release: String,
    pub campaign: String,
    /// An agent's name, or else `PERSON` or `HELPED`.
    pub player: String,
    pub seed: u64,
    pub heroes: Vec<String>,
    pub difficulty: u16,
    pub won: bool,
    pub floor: u32,
    pub acts_finished: u16,
    /// The encounter that it was lost to, or else the script's cause as an id.
    pub lost_to: Option<String>,
    /// What the party had at the end, with no upgrades, and each once.
    pub cards: Vec<String>,
    pub relics: Vec<String>,
    pub rooms: Vec<RoomNote>,
    pub fights: Vec<FightNote>,
    pub offers: Vec<OfferNote>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sim: Option<SimNote>,
}

/// The party at a room's door.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomNote {
    pub floor: u32,
    pub room: String,
    pub hp: i32,
    pub max_hp: i32,
    /// Those of the run that the player is shown.
    pub counters: Numbers,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FightNote {
    pub floor: u32,
    pub encounter: String,
    pub won: bool,
    pub hp_lost: i32,
    pub rounds: u32,
}

/// An offer that is asked again in one room, as a shop is, stands once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OfferNote {
    pub floor: u32,
    pub title: String,
    /// The id of its event, or else its tag, or else its room's id.
    pub scene: String,
    pub options: Vec<OptionNote>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OptionNote {
    pub id: String,
    /// What it gives.
    #[serde(skip_serializing_if = "is_default")]
    pub card: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub relic: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub potion: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub cost: Numbers,
    /// It could never be taken.
    #[serde(skip_serializing_if = "is_default")]
    pub refused: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub picked: bool,
}

/// A run's place in a job of `sim`, and the work that it took.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SimNote {
    pub job: String,
    pub number: u64,
    pub runs: u64,
    pub stalled: bool,
    pub actions: u64,
    pub nodes: u64,
}

impl RunLog {
    pub fn parse(line: &str) -> Checked<RunLog> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let damaged = |error: serde_json::Error| {
            let why = error.to_string();
            Diagnostic::error(format!(
                "this is no whole run: {:.200}",
                why.split(" at line ").next().unwrap_or_default()
            ))
        };
        let Versioned { version } = serde_json::from_str(line).map_err(damaged)?;
        if version > LOG_VERSION {
            let why = format!("this run has format version {version}, but this moonhand reads up to {LOG_VERSION}");
            return Err(Diagnostic::error(why).with_help("open it with a newer moonhand"));
        }
        serde_json::from_str(line).map_err(damaged)
    }

    pub fn to_line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
