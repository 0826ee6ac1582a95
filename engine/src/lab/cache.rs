//! Results kept on disk. Each is added to a file as it comes, so a job that is stopped in any way loses nothing.

use crate::rng::hash_text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

/// The oldest files are dropped beyond this.
const MOST_FILES: usize = 200;

/// A cache that cannot be read or written only costs time. The default one keeps nothing.
#[derive(Default)]
pub struct Cache {
    folder: Option<PathBuf>,
    open: BTreeMap<PathBuf, Option<File>>,
}

impl Cache {
    /// A folder in `MOONHAND_CACHE`, or else in the platform's cache folder.
    pub fn usual(name: &str) -> Cache {
        let top = crate::source::folder_from_env("MOONHAND_CACHE", directories::ProjectDirs::cache_dir);
        let folder = top.map(|top| top.join(name)).filter(|folder| std::fs::create_dir_all(folder).is_ok());
        let cache = Cache { folder, open: BTreeMap::new() };
        cache.drop_oldest();
        cache
    }

    pub(super) fn file(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// Another build of one version may play differently, so the program's own file is part of the name.
    pub fn path(&self, job: &impl Debug) -> Option<PathBuf> {
        let program = std::env::current_exe().and_then(std::fs::metadata);
        let build = program.map(|file| (file.len(), file.modified().ok())).ok();
        self.file(&format!("{:016x}.jsonl", hash_text(&format!("{build:?} {job:?}"))))
    }

    /// What was kept for a job. A line that was cut short is passed over.
    pub(super) fn recall<T: DeserializeOwned>(&self, job: &impl Debug) -> Vec<T> {
        let bytes = self.path(job).and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
        bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect()
    }

    pub(super) fn keep(&mut self, job: &impl Debug, result: &impl Serialize) {
        let Some(path) = self.path(job) else { return };
        let open = |path: &PathBuf| File::options().append(true).create(true).open(path).ok();
        if let (Some(file), Ok(line)) = (self.open.entry(path).or_insert_with_key(open), serde_json::to_string(result))
        {
            let _ = file.write_all(format!("\n{line}").as_bytes());
        }
    }

    fn drop_oldest(&self) {
        let entries = self.folder.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let results = entries.filter(|entry| entry.path().extension().is_some_and(|end| end == "jsonl"));
        let mut files: Vec<_> =
            results.map(|entry| (entry.metadata().and_then(|file| file.modified()).ok(), entry.path())).collect();
        files.sort();
        for (_, path) in files.iter().rev().skip(MOST_FILES) {
            let _ = std::fs::remove_file(path);
        }
    }
}
