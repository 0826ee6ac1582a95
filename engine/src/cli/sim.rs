//! `moonhand sim`.

use super::{Done, Failure, Picks, Player, Setting, Threads, output};
use crate::ai::{Agent, AgentKind};
use crate::diagnostic::Diagnostic;
use crate::lab::{Study, Subject, Totals, simulate};
use crate::model::{Worded, typed_id};
use serde_json::json;

fn count() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1_000_000_000_000)
}

#[derive(clap::Args)]
pub struct Options {
    /// The fight [default: the game's default fight]
    #[arg(long, value_name = "E")]
    encounter: Option<String>,
    /// The first hero's deck: a comma list of deck ids and card ids
    #[arg(long, value_name = "D")]
    deck: Option<String>,
    #[command(flatten)]
    picks: Picks,
    /// How many fights
    #[arg(long, value_name = "N", default_value = "1000", value_parser = count())]
    fights: u64,
    /// Play this many whole runs instead
    #[arg(long, value_name = "N", conflicts_with_all = ["encounter", "fights"], value_parser = count())]
    runs: Option<u64>,
    #[command(flatten)]
    player: Player,
    /// One seed gives one result, on any number of threads
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(setting: &Setting, options: Options) -> Done {
    let agent = options.player.kind()?;
    let game = setting.load()?;
    let encounter = options.encounter.as_deref().map(typed_id).or(game.catalog.game.encounter.clone());
    let subject = match (options.runs, encounter) {
        (Some(_), _) => Subject::Run,
        (None, Some(encounter)) => Subject::Fight(encounter),
        (None, None) => {
            let help = format!("`moonhand list encounters --game {}` lists them", game.id());
            return Err(Diagnostic::error("name a fight with --encounter, or give --runs").with_help(help).into());
        }
    };
    let study = Study {
        choices: options.picks.into(),
        subject,
        deck: options.deck,
        agent,
        effort: options.player.effort,
        seed: options.seed,
        trials: options.runs.unwrap_or(options.fights),
    };
    Agent::new(agent, study.effort, 0).introduce(&game, study.party(&game)?.iter().map(|hero| hero.kind));
    let threads = options.threads.count().min(study.trials as usize);
    let bar = output::progress_bar(study.trials);
    let result = simulate(&game.sources, game.id(), &study, threads, &|done| bar.inc(done));
    bar.finish_and_clear();
    let (totals, time) = result?;
    if let Some((_, cause)) = &totals.first_fallback {
        output::fallback(cause);
    }
    if setting.json {
        print_json(&study, &totals, time.as_secs_f64());
    } else {
        print_table(&study, &totals, time.as_secs_f64());
    }
    let Some((_, problem)) = totals.first_failure else { return Ok(()) };
    output::warn(format_args!(
        "{} of {} failed, and are left out of the figures. The first:",
        totals.failed, study.trials
    ));
    Err(Failure::Content(vec![game.vm.quote(problem)]))
}

fn played_by(study: &Study, totals: &Totals) -> AgentKind {
    if totals.first_fallback.is_some() { AgentKind::Simple } else { study.agent }
}

fn print_json(study: &Study, totals: &Totals, seconds: f64) {
    let mut figures = match study.subject {
        Subject::Run => {
            json!({ "runs": totals.finished, "floors": totals.floors(), "hp_lost": totals.hp_lost(), "hp_lost_se": totals.hp_lost_se() })
        }
        Subject::Fight(_) => {
            json!({ "fights": totals.finished, "hp_lost": totals.hp_lost(), "hp_lost_se": totals.hp_lost_se(), "turns": totals.turns() })
        }
    };
    figures["agent"] = json!(played_by(study, totals));
    figures["win_rate"] = json!(totals.win_rate());
    figures["actions"] = json!(totals.actions);
    figures["nodes"] = json!(totals.nodes);
    figures["stalled"] = json!(totals.stalled);
    figures["failed"] = json!(totals.failed);
    figures["seconds"] = json!(seconds);
    output::json(&figures);
}

fn print_table(study: &Study, totals: &Totals, seconds: f64) {
    let mut rows = vec![("Agent", played_by(study, totals).word().to_string())];
    rows.push(match &study.subject {
        Subject::Run => ("Runs", totals.finished.to_string()),
        Subject::Fight(encounter) => ("Fights", format!("{} against {encounter}", totals.finished)),
    });
    if totals.finished > 0 {
        rows.push(("Wins", format!("{:.1}%", 100.0 * totals.win_rate())));
        rows.push(("HP lost", format!("{:.2} ± {:.2} (standard error)", totals.hp_lost(), totals.hp_lost_se())));
        rows.push(match study.subject {
            Subject::Run => ("Floor reached", format!("{:.1}", totals.floors())),
            Subject::Fight(_) => ("Turns", format!("{:.2}", totals.turns())),
        });
    }
    rows.extend((totals.stalled > 0).then(|| ("Stalled", format!("{}, counted as defeats", totals.stalled))));
    rows.push(("Actions", format!("{} played, {} simulated", totals.actions, totals.nodes)));
    rows.push(("Time", format!("{seconds:.2} s")));
    output::table(&rows.into_iter().map(|(name, value)| vec![name.to_string(), value]).collect::<Vec<_>>());
}
