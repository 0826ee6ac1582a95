//! The command line.

mod balance;
mod bench;
mod check;
mod export;
mod exported;
mod failure;
mod list;
mod new;
mod numbers;
mod options;
mod output;
mod plan;
mod play;
mod print;
mod replay;
mod report;
mod reward;
mod scenarios;
mod screen;
mod setting;
mod sim;
mod stats;
mod test;
mod text;
mod tune;
mod watch;
mod window;

use crate::source::Export;
use clap::{CommandFactory, Parser, Subcommand};
use failure::{Done, Failure};
use options::{Common, Picks, Player, Threads};
use setting::Setting;
use std::path::PathBuf;
use std::process::ExitCode;

/// Write a card in Lua, save it, and it is in the fight that you are playing.
#[derive(Parser)]
#[command(
    name = "moonhand",
    version,
    after_help = "\
Examples:
  moonhand                                 Play a fight of the default game
  moonhand --game spire                    Climb the spire
  moonhand new ember --original            Start a game of your own
  moonhand check --watch                   Hear of each slip as you save
  moonhand help sim                        Read about a command, with examples"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window or in the terminal (the default)
    #[command(after_help = "\
Examples:
  moonhand play --encounter wolf_run --seed 7
  moonhand play --game spire --encounter cultist --deck starter,cleave+ --text
  moonhand play --auto --record fight.json")]
    Play(play::Options),
    /// Make a project: a game of your own, or your cards on top of a bundled one
    #[command(
        after_help = "Examples:\n  moonhand new ember --original\n  moonhand new mine\n  moonhand new my_spire --game spire --full"
    )]
    New(new::Options),
    /// Load and play all the content, and report every problem
    #[command(after_help = "Examples:\n  moonhand check --with my_pack\n  moonhand check --watch")]
    Check {
        /// Run again after each save
        #[arg(long)]
        watch: bool,
    },
    /// Run scenarios
    #[command(after_help = "Examples:\n  moonhand test --watch\n  moonhand test tests/scenarios/dart.json --update")]
    Test(test::Options),
    /// List a game's definitions
    #[command(after_help = "Examples:\n  moonhand list\n  moonhand list monsters --game spire --json")]
    List {
        #[arg(value_enum, ignore_case = true, default_value = "cards")]
        what: list::What,
    },
    /// Let the agent play the rest of a scenario's turn, and explain its score
    #[command(
        after_help = "Examples:\n  moonhand plan fight.json\n  moonhand plan tests/scenarios --effort high --json"
    )]
    Plan {
        #[arg(value_name = "FILE or DIR")]
        path: PathBuf,
        #[command(flatten)]
        player: Player,
    },
    /// Ask the agent which card it would add to a deck, and why
    #[command(
        after_help = "Example:\n  moonhand reward --game spire --deck starter,inflame --offer cleave,flex --floor 4"
    )]
    Reward(reward::Options),
    /// Let an agent play many fights or runs, and report how they went
    #[command(after_help = "\
Examples:
  moonhand sim --game spire --deck starter,cleave --encounter gremlin_nob --fights 500
  moonhand sim --game spire --runs 50 --log runs.jsonl")]
    Sim(sim::Options),
    /// Report how runs went, from the logs of `sim --runs` and of people's play
    #[command(after_help = "\
Examples:
  moonhand stats                                     Your own runs of the game
  moonhand stats runs.jsonl playtests --out runs.html")]
    Stats {
        #[arg(value_name = "FILE or DIR")]
        paths: Vec<PathBuf>,
        /// Only the runs of the version with this label, or with a fingerprint that starts so
        #[arg(long, value_name = "TEXT")]
        label: Option<String>,
        #[command(flatten)]
        files: report::Files,
    },
    /// Measure what anything is worth, what an edit changed, which combos are broken, and how hard each fight is
    #[command(after_help = "\
Examples:
  moonhand balance --game spire --card cleave
  moonhand balance --game spire --card cleave --vary attack=4..12
  moonhand balance --game spire --relic anchor --floors 5,25
  moonhand balance --game spire --vary jaw_worm.hp=30..60
  moonhand balance --game spire --pairs --card limit_break
  moonhand balance --baseline HEAD --runs 100
  moonhand balance --game spire --out report.html")]
    Balance(Box<balance::Options>),
    /// Write every number of a game to a spreadsheet, or bring the changed ones back
    #[command(after_help = "\
Examples:
  moonhand numbers --out numbers.csv
  moonhand numbers --import numbers.csv --dry-run")]
    Numbers(numbers::Options),
    /// Join what `balance --shard` or `sim --shard` wrote into one report
    #[command(after_help = "Example:\n  moonhand merge spire-part-*.json --out report.html")]
    Merge {
        #[arg(value_name = "PART", required = true)]
        parts: Vec<PathBuf>,
        #[command(flatten)]
        files: report::Files,
    },
    /// Write cards to print, or as pictures
    #[command(after_help = "\
Examples:
  moonhand print --out cards.pdf
  moonhand print --game spire --deck starter --upgrades --backs --paper letter --out starter.pdf
  moonhand print --monsters --format tts --out tabletop")]
    Print(print::Options),
    /// Write a program that plays only this game, for playtesters
    #[command(after_help = "\
Examples:
  moonhand export --out playtest
  moonhand export --label 0.2 --program moonhand.exe --out playtest-windows.zip")]
    Export(export::Options),
    /// Fit the agent's weights to a game, by letting it play runs
    #[command(after_help = "\
Stop it at any time: the same command goes on where it was.

Example:
  moonhand tune --game delve --runs 1000 --out tuned.lua")]
    Tune(tune::Options),
    /// Time the engine on each game, or list the slowest scripts
    #[command(after_help = "Examples:\n  moonhand bench --game spire\n  moonhand bench --scripts --with my_pack")]
    Bench(bench::Options),
    /// Play a recording again, and print where it ends
    #[command(after_help = "Examples:\n  moonhand replay fight.json\n  moonhand replay fight.json --window")]
    Replay(replay::Options),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = "Examples:\n  source <(moonhand completions bash)\n  moonhand completions fish | source")]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

fn run(cli: Cli) -> Done {
    output::start_logging(cli.common.verbose);
    let lists_problems = cli.common.json && matches!(cli.command, Some(Command::Check { .. }));
    let setting = Setting::from_options(cli.common).inspect_err(|problem| {
        if lists_problems {
            output::json(&[problem]);
        }
    })?;
    match cli.command {
        None => play::run(&setting, cli.play),
        Some(_) if cli.play != play::Options::default() => Err(play::misplaced().into()),
        Some(Command::Play(options)) => play::run(&setting, options),
        Some(Command::Replay(options)) => replay::run(&setting, options),
        Some(Command::Test(options)) => test::run(&setting, options),
        Some(Command::New(options)) => new::run(&setting, options),
        Some(Command::List { what }) => list::run(&setting, what),
        Some(Command::Plan { path, player }) => plan::run(&setting, &path, &player),
        Some(Command::Reward(options)) => reward::run(&setting, options),
        Some(Command::Bench(options)) => bench::run(&setting, options),
        Some(Command::Balance(options)) => balance::run(&setting, *options),
        Some(Command::Stats { paths, label, files }) => stats::run(&setting, paths, label.as_deref(), &files),
        Some(Command::Print(options)) => print::run(&setting, options),
        Some(Command::Export(options)) => export::run(&setting, options),
        Some(Command::Numbers(options)) => numbers::run(&setting, options),
        Some(Command::Merge { parts, files }) => {
            parts.iter().try_for_each(|path| scenarios::existing(path).map(drop))?;
            let merge =
                if parts.iter().all(|path| crate::lab::runs::is_log(path)) { stats::merge } else { balance::merge };
            merge(&setting, &parts, &files)
        }
        Some(Command::Tune(options)) => tune::run(&setting, options),
        Some(Command::Sim(options)) => sim::run(&setting, options),
        Some(Command::Check { watch }) => watch::repeat_if(watch, &setting, &[], || check::run(&setting)),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "moonhand", &mut script);
            output::say(String::from_utf8_lossy(&script));
            Ok(())
        }
    }
}

pub fn main() -> ExitCode {
    let written = |()| output::finish().map_err(|problem| Failure::Content(vec![problem]));
    let done = match Export::of_this_program() {
        Ok(None) => run(Cli::parse()),
        Ok(Some(export)) => exported::run(export),
        Err(problem) => Err(Failure::Content(vec![problem])),
    };
    done.and_then(written).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
