//! The cache. Each fight is added to a file as it ends, so a run that is stopped in any way loses nothing.

use super::ledger::{Brief, FORMAT_VERSION, Ledger, Record, Series};
use super::report::Peer;
use crate::rng::hash_text;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

/// The files of older contents are dropped beyond this.
const MOST_FILES: usize = 200;

/// A cache that cannot be read or written only costs time.
#[derive(Default)]
pub struct Store {
    folder: Option<PathBuf>,
    open: BTreeMap<PathBuf, Option<File>>,
}

fn label(series: &Series) -> String {
    format!("{:?} {}", series.agent, series.card.as_deref().unwrap_or_default())
}

impl Store {
    /// The cache is in `MOONHAND_CACHE`, or else in the platform's cache folder.
    pub fn usual() -> Store {
        let folder = crate::source::folder_from_env("MOONHAND_CACHE", directories::ProjectDirs::cache_dir)
            .map(|top| top.join("balance"));
        Store { folder: folder.filter(|folder| std::fs::create_dir_all(folder).is_ok()), open: BTreeMap::new() }
    }

    /// Another build of one version may play differently, so the program's own file is part of the name.
    fn path(&self, brief: &Brief, content: usize) -> Option<PathBuf> {
        let build =
            std::env::current_exe().and_then(std::fs::metadata).map(|file| (file.len(), file.modified().ok())).ok();
        let key = (
            FORMAT_VERSION,
            &brief.program,
            build,
            &brief.contents[content],
            brief.seed,
            &brief.effort,
            &brief.matchups,
        );
        Some(self.folder.as_ref()?.join(format!("{:016x}.jsonl", hash_text(&format!("{key:?}")))))
    }

    /// Fills in the fights that earlier runs have played. A line that was cut short is passed over.
    pub fn recall(&self, ledger: &mut Ledger) {
        self.drop_oldest();
        for content in 0..ledger.brief.contents.len() {
            let bytes = self.path(&ledger.brief, content).and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
            let series = ledger.brief.series.iter().enumerate().filter(|(_, series)| series.content == content);
            let places: BTreeMap<String, usize> = series.map(|(place, series)| (label(series), place)).collect();
            for line in bytes.split(|&byte| byte == b'\n') {
                let Ok((name, fight, record)) = serde_json::from_slice::<(String, usize, Record)>(line) else {
                    continue;
                };
                let Some(&place) = places.get(&name) else { continue };
                if fight < ledger.brief.fights && ledger.shard.holds(place, fight) {
                    ledger.records[place].insert(fight, record);
                }
            }
        }
    }

    pub fn keep(&mut self, brief: &Brief, series: &Series, fight: usize, record: &Record) {
        let Some(path) = self.path(brief, series.content) else { return };
        let file =
            self.open.entry(path).or_insert_with_key(|path| File::options().append(true).create(true).open(path).ok());
        if let (Some(file), Ok(line)) = (file, serde_json::to_string(&(label(series), fight, record))) {
            let _ = file.write_all(format!("\n{line}").as_bytes());
        }
    }

    fn drop_oldest(&self) {
        let entries = self.folder.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let fights = entries.filter(|entry| entry.path().extension().is_some_and(|end| end == "jsonl"));
        let mut files: Vec<_> =
            fights.map(|entry| (entry.metadata().and_then(|file| file.modified()).ok(), entry.path())).collect();
        files.sort();
        for (_, path) in files.iter().rev().skip(MOST_FILES) {
            let _ = std::fs::remove_file(path);
        }
    }

    fn peers_path(&self, game: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("peers-{FORMAT_VERSION}-{game}.json")))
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
