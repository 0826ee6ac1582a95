//! The fights of earlier reports, and the worths in the last full one.

use super::brief::{Brief, Play, Series};
use super::ledger::{FORMAT_VERSION, Ledger, Record};
use super::report::Peer;
use crate::lab::cache::Cache;
use crate::rng::hash_text;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Default)]
pub struct Store(Cache);

fn label(series: &Series) -> String {
    format!("{:?} {:?} {}", series.play, series.agent, series.added.as_deref().unwrap_or_default())
}

/// For each series, a hash of all that it depends on, but for its label.
pub fn jobs(brief: &Brief) -> Vec<u64> {
    let common =
        hash_text(&format!("{:?}", (FORMAT_VERSION, &brief.program, brief.seed, &brief.effort, &brief.context)));
    let of_fights = hash_text(&format!("{common} {:?}", brief.matchups));
    let job = |series: &Series| {
        hash_text(&brief.contents[series.content]) ^ if series.play == Play::Fights { of_fights } else { common }
    };
    brief.series.iter().map(job).collect()
}

impl Store {
    pub fn usual() -> Store {
        Store(Cache::usual("balance"))
    }

    /// Fills in the fights that earlier runs have played.
    pub fn recall(&self, ledger: &mut Ledger) {
        let mut places = BTreeMap::<u64, BTreeMap<String, usize>>::new();
        for (place, job) in jobs(&ledger.brief).into_iter().enumerate() {
            places.entry(job).or_default().insert(label(&ledger.brief.series[place]), place);
        }
        for (job, places) in places {
            for (name, fight, record) in self.0.recall::<(String, usize, Record)>(&job) {
                if let Some(&place) = places.get(&name).filter(|&&place| ledger.holds(place, fight)) {
                    ledger.records[place].insert(fight, record);
                }
            }
        }
    }

    pub fn keep(&mut self, job: u64, series: &Series, fight: usize, record: &Record) {
        self.0.keep(&job, &(label(series), fight, record));
    }

    fn peers_path(&self, game: &str) -> Option<PathBuf> {
        self.0.file(&format!("peers-{FORMAT_VERSION}-{game}.json"))
    }

    /// The worths in the game's last full run. It outlives edits, since an edit is what it is wanted for.
    pub fn peers(&self, game: &str) -> Vec<Peer> {
        self.peers_path(game)
            .and_then(|path| serde_json::from_slice(&std::fs::read(path).ok()?).ok())
            .unwrap_or_default()
    }

    pub fn keep_peers(&self, game: &str, peers: &[Peer]) {
        if let (Some(path), Ok(bytes)) = (self.peers_path(game), serde_json::to_vec(peers)) {
            let _ = crate::source::write_atomic(&path, &bytes);
        }
    }
}
