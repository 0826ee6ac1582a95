//! `moonhand sim`.

use super::{Done, Failure, Picks, Player, Setting, Threads, output};
use crate::ai::{Agent, AgentKind};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::lab::runs::Job;
use crate::lab::{Cache, Shard, Study, Subject, Totals, simulate};
use crate::model::{Worded, typed_id};
use serde_json::json;
use std::path::PathBuf;
use std::time::{Duration, Instant};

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
    /// Add a line for each run to this log, for `moonhand stats`. The runs that it has are not played again
    #[arg(long, value_name = "FILE.jsonl", requires = "runs")]
    log: Option<PathBuf>,
    /// Let the runs go round every party and difficulty that the options leave open
    #[arg(long, requires = "runs")]
    mix: bool,
    /// Play only this share of the runs; `merge` joins the logs
    #[arg(long, value_name = "I/N", requires = "log")]
    shard: Option<Shard>,
    #[command(flatten)]
    player: Player,
    /// One seed gives one result, on any number of threads
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

/// With no log to write, slow runs go into one in the cache, which is kept only until the last has ended.
fn play_logged(
    game: &Game,
    job: &Job,
    log: Option<PathBuf>,
    is_slow: bool,
    threads: usize,
) -> Result<(Totals, Duration), Failure> {
    log.as_deref().map(output::check_folder_of).transpose()?;
    let draft = (is_slow && log.is_none()).then(|| Cache::usual("sim").path(&(&job.id, job.size()))).flatten();
    let draft = draft.filter(|path| std::fs::File::options().append(true).create(true).open(path).is_ok());
    let (bar, started) = (output::progress_bar(job.size()), Instant::now());
    let result = job.play(game, threads, log.as_deref().or(draft.as_deref()), &|done| bar.inc(done));
    bar.finish_and_clear();
    _ = draft.map(std::fs::remove_file);
    let (totals, known) = result.map_err(Failure::Content)?;
    if known > 0 {
        output::warn(format_args!("{known} of the runs had been played already."));
    }
    Ok((totals, started.elapsed()))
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
    let is_slow = agent != AgentKind::Random;
    let (totals, time) = if options.runs.is_some() && (is_slow || options.mix || options.log.is_some()) {
        let job = Job::new(&game, &study, options.mix, options.shard.unwrap_or(Shard::WHOLE));
        play_logged(&game, &job, options.log, is_slow, threads)?
    } else {
        let bar = output::progress_bar(study.trials);
        let result = simulate(&game.sources, game.id(), &study, threads, &|done| bar.inc(done));
        bar.finish_and_clear();
        result?
    };
    let campaign = study.choices.for_run(&game.catalog).ok().and_then(|setup| setup.campaign);
    let acts = 1..=campaign.map_or(1, |id| game.catalog.campaigns[id].acts);
    let acts: Vec<f64> = acts.map(|act| totals.finished_act(act)).collect();
    if let Some((_, cause)) = &totals.first_fallback {
        output::fallback(cause);
    }
    if setting.json {
        print_json(&study, &totals, &acts, time.as_secs_f64());
    } else {
        print_table(&study, &totals, &acts, time.as_secs_f64());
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

fn print_json(study: &Study, totals: &Totals, acts: &[f64], seconds: f64) {
    let mut figures = match study.subject {
        Subject::Run => {
            json!({ "runs": totals.finished, "floors": totals.floors(), "acts": acts, "hp_lost": totals.hp_lost(), "hp_lost_se": totals.hp_lost_se() })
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

fn print_table(study: &Study, totals: &Totals, acts: &[f64], seconds: f64) {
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
    if matches!(study.subject, Subject::Run) && acts.len() > 1 && totals.finished > 0 {
        rows.push((
            "Acts finished",
            acts.iter().map(|share| format!("{:.1}%", 100.0 * share)).collect::<Vec<_>>().join(", "),
        ));
    }
    rows.extend((totals.stalled > 0).then(|| ("Stalled", format!("{}, counted as defeats", totals.stalled))));
    rows.push(("Actions", format!("{} played, {} simulated", totals.actions, totals.nodes)));
    rows.push(("Time", format!("{seconds:.2} s")));
    output::table(&rows.into_iter().map(|(name, value)| vec![name.to_string(), value]).collect::<Vec<_>>());
}
