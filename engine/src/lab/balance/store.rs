//! The fights of earlier reports, and the cards of the last full one.

use super::ledger::{Brief, FORMAT_VERSION, Ledger, Record, Series};
use super::report::Peer;
use crate::lab::cache::Cache;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Default)]
pub struct Store(Cache);

fn label(series: &Series) -> String {
    format!("{:?} {}", series.agent, series.card.as_deref().unwrap_or_default())
}

/// All that the fights of one content depend on.
fn job(brief: &Brief, content: usize) -> impl std::fmt::Debug {
    (FORMAT_VERSION, &brief.program, &brief.contents[content], brief.seed, &brief.effort, &brief.matchups)
}

impl Store {
    pub fn usual() -> Store {
        Store(Cache::usual("balance"))
    }

    /// Fills in the fights that earlier runs have played.
    pub fn recall(&self, ledger: &mut Ledger) {
        for content in 0..ledger.brief.contents.len() {
            let series = ledger.brief.series.iter().enumerate().filter(|(_, series)| series.content == content);
            let places: BTreeMap<String, usize> = series.map(|(place, series)| (label(series), place)).collect();
            let kept: Vec<(String, usize, Record)> = self.0.recall(&job(&ledger.brief, content));
            for (name, fight, record) in kept {
                let Some(&place) = places.get(&name) else { continue };
                if fight < ledger.brief.fights && ledger.shard.holds(place, fight) {
                    ledger.records[place].insert(fight, record);
                }
            }
        }
    }

    pub fn keep(&mut self, brief: &Brief, series: &Series, fight: usize, record: &Record) {
        self.0.keep(&job(brief, series.content), &(label(series), fight, record));
    }

    fn peers_path(&self, game: &str) -> Option<PathBuf> {
        self.0.file(&format!("peers-{FORMAT_VERSION}-{game}.json"))
    }

    /// The cards of the game's last full run. It outlives edits, since an edit is what it is wanted for.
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
