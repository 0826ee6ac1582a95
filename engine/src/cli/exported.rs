//! The command line of an exported game, which plays that game and does nothing else.

use super::{Done, Failure, Setting, output, play, replay};
use crate::diagnostic::Diagnostic;
use crate::model::typed_id;
use crate::source::Export;
use clap::{ArgAction, Parser, Subcommand};

/// Play in a window, or in the terminal with --text.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
    #[arg(long, global = true, hide = true)]
    game: Option<String>,
    /// Print JSON alone on standard output
    #[arg(long, global = true)]
    json: bool,
    /// Log to standard error; twice for more
    #[arg(short, long, global = true, action = ArgAction::Count)]
    verbose: u8,
    /// Print the version of the game
    #[arg(short = 'V', long)]
    version: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play (the default)
    Play(Box<play::Options>),
    /// Play a recording again
    Replay(replay::Options),
    /// Print the folder in which your runs are recorded, to send to the designer
    Playtest,
}

pub fn run(export: Export) -> Done {
    let Cli { command, play, game, json, verbose, version } = Cli::parse();
    output::start_logging(verbose);
    if game.is_some_and(|game| typed_id(&game) != export.game) {
        return Err(Diagnostic::error(format!("this program plays {} alone", export.game)).into());
    }
    if version {
        output::say(format_args!("{} {}", export.game, export.label));
        return Ok(());
    }
    let folder = export.playtest_folder();
    let setting = Setting::of_export(export, json);
    match command {
        None => play::run(&setting, play),
        Some(_) if play != play::Options::default() => Err(play::misplaced().into()),
        Some(Command::Play(options)) => play::run(&setting, *options),
        Some(Command::Replay(options)) => replay::run(&setting, options),
        Some(Command::Playtest) => {
            let homeless =
                || Failure::Content(vec![Diagnostic::error("there is no folder for data: name one in MOONHAND_DATA")]);
            let folder = folder.ok_or_else(homeless)?.display().to_string();
            if json {
                output::json(&serde_json::json!({ "folder": folder }))
            } else {
                _ = output::say(folder)
            }
            Ok(())
        }
    }
}
