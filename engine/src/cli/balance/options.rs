//! What `balance` is asked.

use crate::ai::Effort;
use crate::cli::report::Files;
use crate::cli::{Picks, Setting, Threads};
use crate::diagnostic::Diagnostic;
use crate::lab::Shard;
use crate::lab::balance::{Request, Sort, Thing};
use crate::model::Suite;
use crate::source::read_baseline;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Options {
    /// A card to rate, or "all"; may be repeated [default: what differs from the baseline, else every card, relic and potion]
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    card: Vec<String>,
    /// Likewise a relic
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    relic: Vec<String>,
    /// Likewise a potion
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    potion: Vec<String>,
    /// Likewise the upgrade of a card
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    upgrade: Vec<String>,
    /// Likewise the removal of a card
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    remove: Vec<String>,
    /// Look for combos among the named things, of one with all others, or else among all cards and relics
    #[arg(long, conflicts_with_all = ["vary", "baseline", "runs"])]
    pairs: bool,
    #[command(flatten)]
    picks: Picks,
    /// The first hero's deck, in place of the suite's: a comma list of deck ids and card ids
    #[arg(long, value_name = "D")]
    deck: Option<String>,
    /// In place of the suite, use the parties that the agent has at these floors
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    floors: Vec<usize>,
    /// Also play this many whole runs on each side of a comparison
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: Option<u32>,
    /// The paired fights for each thing [default: as the game's suite says]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    fights: Option<u32>,
    /// Sweep a number of the named thing, as in cost=0..3 or weak=1,2,4, or of anything, as in jaw_worm.hp=30..60:10
    #[arg(long, value_name = "[ID.]NUMBER[=VALUES]")]
    vary: Option<String>,
    /// Compare with earlier content: a folder or a git revision
    #[arg(long, value_name = "DIR or REV")]
    baseline: Option<String>,
    /// With --baseline, also rate the cards that have not changed, as a whole run with --json does
    #[arg(long)]
    all_cards: bool,
    /// Rate the encounters, and nothing that is not named
    #[arg(long)]
    encounters: bool,
    /// After each save, rate what is named, or else judge what the save changed
    #[arg(long, conflicts_with = "shard")]
    pub watch: bool,
    /// Play only this share of the fights, and write it as a part for `merge`
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// One seed gives one result, on any number of threads and machines
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// How hard the agent thinks: low, normal, high, max, or the nodes for each decision [default: the suite's, else normal]
    #[arg(long, value_name = "LEVEL or N")]
    effort: Option<Effort>,
    /// Neither read nor write the cache
    #[arg(long)]
    pub no_cache: bool,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub files: Files,
}

impl Options {
    pub fn request(&self, setting: &Setting) -> Result<Request, Diagnostic> {
        let named = [
            (Sort::Card, &self.card),
            (Sort::Relic, &self.relic),
            (Sort::Potion, &self.potion),
            (Sort::Upgrade, &self.upgrade),
            (Sort::Removal, &self.remove),
        ];
        let things: Vec<Thing> =
            named.iter().flat_map(|(sort, ids)| ids.iter().map(|id| Thing::new(*sort, id))).collect();
        if self.runs.is_some() && things.is_empty() && self.vary.is_none() && self.baseline.is_none() {
            let problem = Diagnostic::error(
                "--runs needs something to compare: a --baseline, a --vary, or a thing such as a --relic",
            );
            return Err(problem.with_help("`moonhand sim --runs N` plays runs as they are"));
        }
        if self.floors.len() > Suite::MOST_FLOORS {
            return Err(Diagnostic::error(format!("--floors takes at most {}", Suite::MOST_FLOORS)));
        }
        let baseline = self.baseline.as_ref().map(|named| read_baseline(&setting.locations, named)).transpose()?;
        Ok(Request {
            game: setting.game.clone(),
            things,
            fights: self.fights.map(|fights| fights as usize),
            runs: self.runs.unwrap_or(0) as usize,
            seed: self.seed,
            effort: self.effort,
            choices: self.picks.clone().into(),
            deck: self.deck.clone(),
            floors: self.floors.clone(),
            parties: Default::default(),
            baseline: baseline.map(Arc::new),
            vary: self.vary.clone(),
            encounters: self.encounters,
            pairs: self.pairs,
            // A program may count on every card being listed. A person wants the answer about the edit, and soon.
            rates_unchanged: self.all_cards || (setting.json && self.shard.is_none() && self.runs.is_none()),
        })
    }
}
