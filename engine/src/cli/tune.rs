//! `moonhand tune`.

use super::{Done, Failure, Picks, Setting, Threads, output};
use crate::ai::{AgentKind, Effort};
use crate::diagnostic::Diagnostic;
use crate::lab::tuning::{FEWEST_RUNS, Tuned, runs_in, tune};
use crate::lab::{Cache, Study, Subject};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The Lua file to write. The agent reads it if it is in scripts/ai/GAME/
    #[arg(long, value_name = "FILE.lua")]
    out: PathBuf,
    /// The budget: how many runs are played in all
    #[arg(long, value_name = "N", default_value = "400", value_parser = clap::value_parser!(u64).range(FEWEST_RUNS..=1_000_000))]
    runs: u64,
    #[command(flatten)]
    picks: Picks,
    /// How hard the agent thinks: low, normal, high, max, or the nodes for each decision
    #[arg(long, value_name = "LEVEL or N", default_value_t)]
    effort: Effort,
    /// One seed gives one result, on any number of threads
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Start afresh, and keep nothing to resume from
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    threads: Threads,
}

fn verdict(Tuned { wins, is_better, .. }: &Tuned) -> String {
    let [before, after, error] = [wins.before, wins.after, wins.error].map(|share| 100.0 * share);
    let seeds = wins.seeds;
    if *is_better {
        format!(
            "Wins on {seeds} fresh seeds: {before:.1}% before, {after:.1}% after (standard error {error:.1} points)."
        )
    } else {
        format!("No better weights were found. These win {before:.1}% on {seeds} fresh seeds.")
    }
}

/// A name as the key of a Lua table.
fn key(name: &str) -> String {
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if is_plain && !crate::script::is_keyword(name) { name.into() } else { format!("[{name:?}]") }
}

fn script(tuned: &Tuned, runs: u64) -> String {
    let mut lines = vec![
        format!("-- Written by `moonhand tune`, from {runs} runs."),
        format!("-- {}\n", verdict(tuned)),
        "ai.weights {".into(),
    ];
    for (weight, value) in &tuned.weights {
        let was = (*value != weight.value).then(|| format!("(was {})", weight.value));
        let words: Vec<&str> = weight.text.split_whitespace().chain(was.as_deref()).collect();
        let comment = if words.is_empty() { String::new() } else { format!(" -- {}", words.join(" ")) };
        lines.push(format!("  {} = {value},{comment}", key(&weight.name)));
    }
    lines.join("\n") + "\n}\n"
}

fn report(setting: &Setting, tuned: &Tuned, runs: u64) {
    let wins = tuned.wins;
    if setting.json {
        let weights: serde_json::Map<_, _> =
            tuned.weights.iter().map(|(weight, value)| (weight.name.to_string(), json!(value))).collect();
        let figures = json!({
            "before": wins.before, "after": wins.after, "gain_se": wins.error, "seeds": wins.seeds,
            "runs": runs, "weights": weights,
        });
        return output::json(&figures);
    }
    let mut rows = vec![["Weight", "Before", "After", ""].map(String::from).to_vec()];
    for (weight, value) in &tuned.weights {
        rows.push(vec![weight.name.to_string(), weight.value.to_string(), value.to_string(), weight.text.clone()]);
    }
    output::table(&rows);
    output::say(format_args!("\n{}", verdict(tuned)));
}

pub fn run(setting: &Setting, options: Options) -> Done {
    let out = &options.out;
    if out.extension().is_none_or(|end| end != "lua") {
        return Err(Diagnostic::error(format!("--out {}: the name must end in .lua", out.display())).into());
    }
    output::check_folder_of(out)?;
    let game = setting.load()?;
    let study = Study {
        subject: Subject::Run,
        deck: None,
        choices: options.picks.into(),
        agent: AgentKind::Optimized,
        effort: options.effort,
        seed: options.seed,
        trials: runs_in(options.runs),
    };
    study.party(&game)?;
    let cache = if options.no_cache { Cache::default() } else { Cache::usual("tune") };
    let bar = output::progress_bar(study.trials);
    let tuned = tune(&game, &study, options.threads.count(), cache, &|| bar.inc(1));
    bar.finish_and_clear();
    let tuned = tuned.map_err(Failure::Content)?;
    if tuned.cached > 0 {
        output::warn(format_args!("The cache held {} runs of this game.", tuned.cached));
    }
    report(setting, &tuned, study.trials);
    output::write_file(out, &script(&tuned, study.trials)).map_err(|problem| Failure::Content(vec![problem]))
}
