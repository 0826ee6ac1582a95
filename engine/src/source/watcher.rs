//! Tells when content has changed on disk.
//!
//! Editors save in many ways, so an event only says when to look. Whether anything changed is decided by
//! comparing the files, and the watches are laid afresh each time, in case a folder was replaced.

use super::disk::read_bytes;
use super::locations::Locations;
use super::paths::{Asset, FOLDERS, has_extension};
use super::snapshot::{CONTENT_LIMIT, list_layer};
use super::walk::Listing;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// A save is over once its folder has been quiet for this long.
const QUIET: Duration = Duration::from_millis(20);
const LONGEST_BURST: Duration = Duration::from_millis(500);
/// How often to look when there are no events.
const POLL: Duration = Duration::from_millis(100);
/// How often to look anyway: network drives and containers accept a watch and then stay silent.
const RECHECK: Duration = Duration::from_secs(2);

/// Watches a root and its packs until it is dropped.
pub struct Watcher {
    changes: Receiver<()>,
    signals: Sender<Signal>,
}

#[derive(PartialEq, Eq)]
enum Signal {
    Look,
    Stop,
}

impl Watcher {
    /// `also` names further files or folders, such as scenarios. They need not exist yet.
    pub fn start(locations: &Locations, also: &[PathBuf]) -> Watcher {
        Watcher::start_with(locations, also, Some(RECHECK))
    }

    /// Without a time to `recheck` in, it takes no events and polls.
    fn start_with(locations: &Locations, also: &[PathBuf], recheck: Option<Duration>) -> Watcher {
        let (signals, inbox) = mpsc::channel();
        let (report, changes) = mpsc::channel();
        let layers = locations.root.iter().chain(&locations.packs).map(|layer| real_path(layer)).collect();
        let also = also.iter().map(|path| real_path(path)).collect();
        let mut lookout = Lookout { layers, also, signals: signals.clone(), recheck, events: None };
        let seen = lookout.look();
        if let Err(error) = thread::Builder::new().spawn(move || lookout.run(seen, &inbox, &report)) {
            tracing::warn!("files will not reload: {error}");
        }
        Watcher { changes, signals }
    }

    /// Whether anything has changed since the last call. Does not block.
    pub fn changed(&mut self) -> bool {
        self.changes.try_iter().count() > 0
    }

    /// As `changed`, but waits up to `timeout` for a change.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        let first = self.changes.recv_timeout(timeout);
        if first == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(timeout);
        }
        self.changed() || first.is_ok()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.signals.send(Signal::Stop).ok();
    }
}

/// The watcher's own thread.
struct Lookout {
    layers: Vec<PathBuf>,
    also: Vec<PathBuf>,
    signals: Sender<Signal>,
    recheck: Option<Duration>,
    events: Option<RecommendedWatcher>,
}

impl Lookout {
    fn run(mut self, mut seen: u64, inbox: &Receiver<Signal>, report: &Sender<()>) {
        loop {
            let pause = self.recheck.filter(|_| self.events.is_some()).unwrap_or(POLL);
            match inbox.recv_timeout(pause) {
                Ok(Signal::Stop) => return,
                Err(_) if fingerprint(&self.list()) == seen => continue,
                _ => {}
            }
            if wait_for_quiet(inbox) == Signal::Stop {
                return;
            }
            // Laying the watches takes a while, so the change is reported first, and looked for again afterwards.
            let mut report_if_new =
                |now| if std::mem::replace(&mut seen, now) == now { Ok(()) } else { report.send(()) };
            if report_if_new(fingerprint(&self.list())).is_err() || report_if_new(self.look()).is_err() {
                return;
            }
        }
    }

    /// Lays the watches first, so that a later change either shows in the fingerprint or sends an event.
    fn look(&mut self) -> u64 {
        let folders = self.list().folders;
        if self.recheck.is_some() {
            let events = self.watch(&folders);
            self.events = events.inspect_err(|error| tracing::info!("polling for changed files: {error}")).ok();
        }
        let listing = self.list();
        if listing.folders != folders {
            self.signals.send(Signal::Look).ok();
        }
        fingerprint(&listing)
    }

    fn list(&self) -> Listing {
        let mut all = Listing::default();
        for listing in self.layers.iter().map(|layer| list_layer(layer)) {
            all.folders.extend(listing.folders);
            all.files.extend(listing.files);
            all.refused.extend(listing.refused);
        }
        for top in &self.also {
            all.add(top, top, |path| path == top || is_data(path));
        }
        all
    }

    fn watch(&self, folders: &[PathBuf]) -> notify::Result<RecommendedWatcher> {
        let content = self.layers.iter().flat_map(|layer| FOLDERS.map(|top| layer.join(top)));
        let tops: Vec<PathBuf> = content.chain(self.also.iter().cloned()).collect();
        let watched = watches(&tops, folders, cfg!(target_os = "linux"));
        let signals = self.signals.clone();
        let mut events = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let matters = |path: &PathBuf| tops.iter().any(|top| path.starts_with(top) || top.starts_with(path));
            let is_news =
                |event: Event| event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(matters);
            if event.map_or(true, is_news) {
                signals.send(Signal::Look).ok();
            }
        })?;
        for (folder, mode) in watched {
            events.watch(&folder, mode)?;
        }
        Ok(events)
    }
}

/// On Linux each folder is watched singly, which keeps out of `target` and `.git`. macOS allows few watches, and on
/// Windows a watched folder keeps its parent from being renamed, so there only the outermost are watched, whole.
fn watches(tops: &[PathBuf], folders: &[PathBuf], singly: bool) -> Vec<(PathBuf, RecursiveMode)> {
    let parents = tops.iter().filter_map(|top| top.ancestors().skip(1).find(|folder| folder.is_dir()));
    let all: BTreeSet<&Path> = parents.chain(folders.iter().map(PathBuf::as_path)).collect();
    let is_outermost = |folder: &Path| folder.ancestors().skip(1).all(|outer| !all.contains(outer));
    let mode = if singly { RecursiveMode::NonRecursive } else { RecursiveMode::Recursive };
    all.iter().filter(|folder| singly || is_outermost(folder)).map(|folder| (folder.to_path_buf(), mode)).collect()
}

/// Lets a burst of events pass, and returns what to do next.
fn wait_for_quiet(inbox: &Receiver<Signal>) -> Signal {
    let start = Instant::now();
    while start.elapsed() < LONGEST_BURST {
        match inbox.recv_timeout(QUIET) {
            Ok(Signal::Stop) => return Signal::Stop,
            Ok(Signal::Look) => {}
            Err(_) => break,
        }
    }
    Signal::Look
}

fn is_data(path: &Path) -> bool {
    ["lua", "ron", "json"].iter().any(|extension| has_extension(&path.to_string_lossy(), extension))
}

/// The path as events will give it, even if its end does not exist yet.
fn real_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_path_buf());
    let real = path.ancestors().find_map(|known| {
        let missing = path.strip_prefix(known).ok()?;
        Some(known.canonicalize().ok()?.iter().chain(missing).collect())
    });
    real.unwrap_or(path)
}

fn fingerprint(listing: &Listing) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in &listing.files {
        (file, file.metadata().map(|about| (about.len(), about.modified().ok())).ok()).hash(&mut hasher);
        // Some file systems keep times in whole seconds, and changing one digit keeps the length.
        if Asset::of(&file.to_string_lossy()).is_none() {
            read_bytes("", file, CONTENT_LIMIT).ok().hash(&mut hasher);
        }
    }
    listing.refused.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
#[path = "watcher_tests.rs"]
mod tests;
