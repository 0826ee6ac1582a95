//! Options that several commands take.

use crate::ai::{AgentKind, Effort};
use crate::diagnostic::Diagnostic;
use crate::model::{Worded, typed_id};
use crate::run::Choices;
use clap::{ArgAction, Args};
use std::path::PathBuf;

#[derive(Args)]
pub struct Common {
    /// The content root [default: this folder if it has cards/ and scripts/, else the built-in content]
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Lay a pack over the content; may be repeated
    #[arg(long, global = true, value_name = "DIR")]
    pub with: Vec<PathBuf>,
    /// The game [default: hunt]
    #[arg(long, global = true, value_name = "G")]
    pub game: Option<String>,
    /// Print JSON alone on standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// Log to standard error; twice for more
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,
}

#[derive(Args, Default, PartialEq)]
pub struct Player {
    /// Who plays: optimized, simple or random [default: optimized]
    #[arg(long, value_name = "A")]
    pub agent: Option<String>,
    /// How hard the optimized agent thinks: low, normal, high, max, or the nodes for each decision
    #[arg(long, value_name = "LEVEL or N", default_value_t)]
    pub effort: Effort,
}

impl Player {
    pub fn kind(&self) -> Result<AgentKind, Diagnostic> {
        self.agent.as_ref().map_or(Ok(AgentKind::default()), |name| AgentKind::from_word("agent", &typed_id(name)))
    }
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct Picks {
    /// The campaign [default: the game's]
    #[arg(long, value_name = "ID")]
    campaign: Option<String>,
    /// The heroes, as a comma list [default: the first that the campaign offers]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    hero: Vec<String>,
    /// The level of difficulty [default: 0]
    #[arg(long, value_name = "N")]
    difficulty: Option<u16>,
    /// Relics for the first hero, as a comma list
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    relics: Vec<String>,
}

impl From<Picks> for Choices {
    fn from(Picks { campaign, hero, difficulty, relics }: Picks) -> Choices {
        Choices { campaign, heroes: hero, difficulty, relics }
    }
}

#[derive(Args)]
pub struct Threads {
    /// How many threads [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }
}
