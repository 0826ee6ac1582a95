//! `moonhand play`: in a window if there can be one, and else in the terminal.

use super::{Done, Picks, Player, Setting, output, text, window};
use crate::diagnostic::Diagnostic;
use crate::model::typed_id;
use crate::play::rehearsal::examine;
use crate::play::view::FirstScreen;
use crate::play::{Opening, RunFolders, Session};
use crate::run::Choices;
use crate::source::{Manifest, Watcher};
use std::io::IsTerminal;
use std::path::PathBuf;

#[derive(clap::Args, Default, PartialEq)]
pub struct Options {
    /// Open this one fight
    #[arg(long, value_name = "E")]
    encounter: Option<String>,
    /// Start a whole run, such as an expedition
    #[arg(long, conflicts_with = "encounter")]
    run: bool,
    /// Go on with the game's saved run
    #[arg(long = "continue", conflicts_with_all = ["encounter", "run", "deck", "add", "no_relics", "scenario", "seed", "Picks"])]
    resume: bool,
    #[command(flatten)]
    picks: Picks,
    /// The first hero's deck: a comma list of deck ids and card ids
    #[arg(long, value_name = "D")]
    deck: Option<String>,
    /// The whole party, such as "ranger; warden 31/46 strike*4 parry+ relic:wolf_fang"
    #[arg(long, value_name = "PARTY", conflicts_with_all = ["deck", "hero", "resume", "scenario"])]
    party: Option<String>,
    /// Add a card to the deck of the hero whose card it is, or relic:ID, potion:ID, upgrade:ID or remove:ID; may be repeated
    #[arg(long, value_name = "CARD")]
    add: Vec<String>,
    /// Start without relics, as the fights of `sim` do
    #[arg(long)]
    no_relics: bool,
    /// Start from a scenario's position, or resume a save
    #[arg(long, value_name = "FILE", conflicts_with_all = ["encounter", "run", "deck", "add", "no_relics", "Picks"])]
    scenario: Option<PathBuf>,
    /// One seed gives one fight [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let the agent play
    #[arg(long)]
    auto: bool,
    #[command(flatten)]
    player: Player,
    /// Play in the terminal
    #[arg(long)]
    text: bool,
    /// Write the moves to a file, for `moonhand replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Add each run that ends to this log, for `moonhand stats` [default: one in the data folder]
    #[arg(long, value_name = "FILE.jsonl", conflicts_with_all = ["encounter", "scenario"])]
    log: Option<PathBuf>,
}

pub fn misplaced() -> Diagnostic {
    Diagnostic::error("an option of `play` stands before a command").with_help("put the command first")
}

pub fn run(setting: &Setting, options: Options) -> Done {
    let asks_nothing = options == Options::default();
    let Options {
        encounter,
        run,
        resume,
        picks,
        deck,
        party,
        add,
        no_relics,
        scenario,
        seed,
        auto,
        player,
        text,
        record,
        log,
    } = options;
    let agent = player.kind()?;
    let choices = Choices::from(picks);
    // A player who starts an exported game with no options has come for a run.
    let is_for_a_run = asks_nothing && setting.export.is_some() && setting.load()?.catalog.game.campaign.is_some();
    let run = run || is_for_a_run || (choices.campaign.is_some() && encounter.is_none());
    let leaves_choices_open = party.is_none()
        && choices.heroes.is_empty()
        && choices.difficulty.is_none()
        && !auto
        && !resume
        && scenario.is_none();
    scenario.as_deref().map(super::scenarios::existing).transpose()?;
    // Watching starts first, so that no save falls between the reading and the watch.
    let watcher = Watcher::start(&setting.locations, &[]);
    let is_a_plain_fight = !run && !no_relics && scenario.is_none();
    let project = setting.locations.project.as_ref().filter(|project| project.game == setting.game && is_a_plain_fight);
    let of_export = setting.export.as_ref().filter(|_| is_a_plain_fight).map(|own| (&own.encounter, &own.deck));
    let (usual_encounter, usual_deck) =
        project.map(|own| (&own.encounter, &own.deck)).or(of_export).unwrap_or((&None, &None));
    let opening = Opening {
        game: setting.game.clone(),
        encounter: encounter.as_deref().map(typed_id).or(usual_encounter.clone()),
        shows_project: project.is_some() && deck.is_none() && party.is_none(),
        deck: deck.or(usual_deck.clone().filter(|_| choices.heroes.is_empty())),
        choices,
        party,
        added: add,
        without_relics: no_relics,
        run,
        scenario,
        seed,
        ..Opening::default()
    };
    // A run that the agent plays from its start is not the player's, and must not take the place of one that is.
    let saves = |by_agent: bool| if by_agent && !resume { RunFolders::default() } else { setting.run_folders() };
    let opened = if resume {
        Session::open_saved_run(setting.sources(), saves(auto), &setting.game)
    } else {
        Session::open(setting.sources(), opening).map_err(|problems| blame_manifest(setting, project, problems))
    };
    let (mut session, opened) = opened?;
    session.save_runs_in(saves(auto));
    setting.equip(&mut session, watcher);
    session.set_auto(auto);
    session.set_agent(agent, player.effort);
    if let Some(path) = log {
        output::check_folder_of(&path)?;
        session.log_runs_to(path);
    }
    if let Some(path) = record {
        if resume {
            session.go_on_recording(path)?
        } else {
            session.record_to(path)
        }
        // A path that cannot be written is better found now than after the fight.
        session.finish()?;
    }
    if !text && !setting.json {
        // Whoever left a run unfinished has most likely come back for it.
        let first = if asks_nothing && session.saved_floor(&setting.game).is_some() {
            FirstScreen::Menu
        } else if leaves_choices_open && session.has_start_choices() {
            FirstScreen::Start
        } else {
            FirstScreen::Play
        };
        let Some((reason, unplayed)) = window::show(session, first, setting.data_folder())? else { return Ok(()) };
        session = unplayed;
        // The agent takes over a player's own run only when it is asked to.
        let by_agent = auto || (!resume && !std::io::stdin().is_terminal());
        output::warn(format_args!(
            "No window ({reason}), so {} in the terminal.",
            if by_agent { "the agent plays" } else { "playing" }
        ));
        session.set_auto(by_agent);
        session.save_runs_in(saves(by_agent));
    }
    text::play(session, &opened, setting.json)
}

/// Problems with no place may be the fault of the project's manifest, and `check` knows their lines.
fn blame_manifest(setting: &Setting, project: Option<&Manifest>, problems: Vec<Diagnostic>) -> Vec<Diagnostic> {
    if project.is_none() || problems.iter().any(|problem| !problem.file.is_empty()) {
        return problems;
    }
    let placed = examine(&setting.sources(), &setting.game, project);
    if placed.is_empty() { problems } else { placed }
}
