//! The command line.

mod check;
mod list;
mod output;
mod plan;
mod play;
mod reward;
mod scenarios;
mod screen;
mod sim;
mod test;
mod text;

use crate::ai::{AgentKind, Effort};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::{Worded, typed_id};
use crate::source::{Locations, Sources};
use clap::{ArgAction, Args, Parser, Subcommand};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

/// Write a card in Lua, save it, and it is in the fight that you are playing.
#[derive(Parser)]
#[command(name = "moonhand", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
struct Common {
    /// The content root [default: this folder if it has cards/ and scripts/, else the built-in content]
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Lay a pack over the content; may be repeated
    #[arg(long, global = true, value_name = "DIR")]
    with: Vec<PathBuf>,
    /// The game [default: hunt]
    #[arg(long, global = true, value_name = "G")]
    game: Option<String>,
    /// Print JSON alone on standard output
    #[arg(long, global = true)]
    json: bool,
    /// Log to standard error; twice for more
    #[arg(short, long, global = true, action = ArgAction::Count)]
    verbose: u8,
}

#[derive(Args, Default, PartialEq)]
struct Player {
    /// Who plays: optimized, simple or random [default: optimized]
    #[arg(long, value_name = "A")]
    agent: Option<String>,
    /// How hard the optimized agent thinks: low, normal, high, max, or the nodes for each decision
    #[arg(long, value_name = "LEVEL or N", default_value_t)]
    effort: Effort,
}

impl Player {
    fn kind(&self) -> Result<AgentKind, Diagnostic> {
        self.agent.as_ref().map_or(Ok(AgentKind::default()), |name| AgentKind::from_word("agent", &typed_id(name)))
    }
}

#[derive(Subcommand)]

enum Command {
    /// Play in a window or in the terminal (the default)
    Play(play::Options),
    /// Play a recording again, and print where it ends
    Replay { file: PathBuf },
    /// Run scenarios
    Test {
        /// Files or folders [default: tests/scenarios]
        #[arg(value_name = "FILE or DIR")]
        paths: Vec<PathBuf>,
    },
    /// List a game's definitions
    List {
        #[arg(value_enum, default_value = "cards")]
        what: list::What,
    },
    /// Let the agent play the rest of a scenario's turn, and explain its score
    Plan {
        #[arg(value_name = "FILE or DIR")]
        path: PathBuf,
        #[command(flatten)]
        player: Player,
    },
    /// Ask the agent which card it would add to a deck, and why
    Reward(reward::Options),
    /// Let an agent play many fights or runs, and report how they went
    Sim(sim::Options),
    /// Report every problem that loading the content finds
    Check,
}

/// Why a command did not succeed.
enum Failure {
    /// Exit status 1. It may have been reported already.
    Content(Vec<Diagnostic>),
    /// Exit status 2.
    Usage(Diagnostic),
}

impl From<Vec<Diagnostic>> for Failure {
    /// A problem with no place is in the arguments.
    fn from(mut problems: Vec<Diagnostic>) -> Failure {
        match problems.as_slice() {
            [only] if only.file.is_empty() => Failure::Usage(problems.remove(0)),
            _ => Failure::Content(problems),
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(problem: Diagnostic) -> Failure {
        vec![problem].into()
    }
}

type Done = Result<(), Failure>;

/// The content that the arguments name.
struct Setting {
    locations: Locations,
    game: String,
    json: bool,
}

impl Setting {
    fn sources(&self) -> Arc<Sources> {
        Arc::new(Sources::read(&self.locations))
    }

    fn load(&self) -> Result<Game, Failure> {
        let game = Game::load(&self.sources(), &self.game)?;
        output::report(&game.warnings);
        Ok(game)
    }
}

/// The one game that the contract names: the one that opens when none is asked for.
const DEFAULT_GAME: &str = "hunt";

fn run(cli: Cli) -> Done {
    let Common { content, with, game, json, verbose } = cli.common;
    output::start_logging(verbose);
    let here = std::env::current_dir().unwrap_or_default();
    let locations = Locations::discover(content.as_deref(), &with, &here)?;
    let game = game.as_deref().map(typed_id).or(locations.project.as_ref().map(|project| project.game.clone()));
    let setting = Setting { locations, game: game.unwrap_or(DEFAULT_GAME.into()), json };
    match cli.command {
        None => play::run(&setting, cli.play),
        Some(_) if cli.play != play::Options::default() => {
            Err(Diagnostic::error("an option of `play` stands before a command")
                .with_help("put the command first")
                .into())
        }
        Some(Command::Play(options)) => play::run(&setting, options),
        Some(Command::Replay { file }) => test::replay(&setting, &file),
        Some(Command::Test { paths }) => test::run(&setting, &paths),
        Some(Command::List { what }) => list::run(&setting, what),
        Some(Command::Plan { path, player }) => plan::run(&setting, &path, &player),
        Some(Command::Reward(options)) => reward::run(&setting, options),
        Some(Command::Sim(options)) => sim::run(&setting, options),
        Some(Command::Check) => check::run(&setting),
    }
}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Content(problems)) => {
            output::report(&problems);
            ExitCode::from(1)
        }
        Err(Failure::Usage(problem)) => {
            output::report(&[problem]);
            ExitCode::from(2)
        }
    }
}
