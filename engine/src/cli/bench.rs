//! `moonhand bench`.

use super::{Done, Failure, Setting, output};
use crate::content::{Game, game_ids};
use crate::lab::benchmark::{Figures, ScriptTime, measure, time_scripts};
use indicatif::HumanCount;

#[derive(clap::Args)]
pub struct Options {
    /// List the slowest scripts instead: those of the packs, if there are any
    #[arg(long)]
    scripts: bool,
    /// How much work to time, in percent of the usual
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    work: u32,
}

const SLOWEST: usize = 15;

pub fn run(setting: &Setting, options: Options) -> Done {
    let sources = setting.sources();
    let scale = f64::from(options.work) / 100.0;
    let games = if setting.names_game { vec![setting.game.clone()] } else { game_ids(&sources).into_iter().collect() };
    if options.scripts {
        let mut times = Vec::new();
        for id in &games {
            let found = time_scripts(&Game::load(&sources, id)?, (300.0 * scale) as usize);
            times.extend(found.map_err(|problem| Failure::Content(vec![problem]))?);
        }
        let in_pack = |name: &str| sources.files().iter().any(|file| file.layer > 0 && *file.name == *name);
        times.retain(|time| setting.locations.packs.is_empty() || in_pack(&time.file) || in_pack(&time.owner_file));
        times.sort_by(|one, other| other.microseconds_per_call.total_cmp(&one.microseconds_per_call));
        times.truncate(SLOWEST);
        if setting.json {
            output::json(&times)
        } else {
            print_scripts(&times)
        }
        return Ok(());
    }
    let figures = games.iter().map(|id| measure(&|| setting.sources(), id, scale)).collect::<Result<Vec<_>, _>>()?;
    if setting.json {
        output::json(&serde_json::json!({ "games": figures }))
    } else {
        print_figures(&figures)
    }
    Ok(())
}

fn print_scripts(times: &[ScriptTime]) {
    if times.is_empty() {
        output::say("No Lua of this content ran in the fights: the host replayed all its actions.");
        return;
    }
    let row = |time: &ScriptTime| {
        let each = format!("{:.2}", time.microseconds_per_call);
        let share = format!("{:.1}%", 100.0 * time.share);
        vec![each, time.calls.to_string(), share, format!("{}:{}", time.file, time.line), time.owner.clone()]
    };
    let header = ["µs A CALL", "CALLS", "OF ALL TIME", "FUNCTION", "RUN FOR"].map(String::from).to_vec();
    output::table(&std::iter::once(header).chain(times.iter().map(row)).collect::<Vec<_>>());
}

fn print_figures(games: &[Figures]) {
    fn count(number: f64) -> String {
        HumanCount(number as u64).to_string()
    }
    type Shown = fn(&Figures) -> String;
    let rows: [(&str, Shown); 13] = [
        ("", |figures| format!("{} ({} matchups)", figures.game, figures.matchups)),
        ("Random actions a second", |figures| count(figures.random_actions_per_second)),
        ("Random fights a second", |figures| count(figures.random_fights_per_second)),
        ("Copy and play a card, a second", |figures| count(figures.nodes_per_second)),
        ("The same, as a play function", |figures| figures.free_card_nodes_per_second.map_or("-".into(), count)),
        ("Optimized agent, a fight", |figures| {
            format!("{:.1} ms, {} nodes", figures.optimized_ms_per_fight, count(figures.optimized_nodes_per_fight))
        }),
        ("Optimized agent, HP lost", |figures| format!("{:.1}", figures.optimized_hp_lost)),
        ("Two threads", |figures| {
            format!(
                "{:.2}×, {}",
                figures.two_thread_speedup,
                if figures.two_threads_agree { "same results" } else { "OTHER RESULTS" }
            )
        }),
        ("Hint: median, 99th percentile", |figures| {
            format!("{:.1} ms, {:.1} ms", figures.hint_ms_median, figures.hint_ms_p99)
        }),
        ("Load", |figures| format!("{:.1} ms", figures.load_ms)),
        ("Reload in a fight", |figures| format!("{:.1} ms", figures.reload_ms)),
        ("Battle state", |figures| format!("{} bytes", count(figures.state_bytes as f64))),
        ("Signature", |figures| figures.signature.clone()),
    ];
    output::table(
        &rows.map(|(name, shown)| std::iter::once(name.to_string()).chain(games.iter().map(shown)).collect()),
    );
}
