//! Earlier content: another folder, or the same folders as git has them.

use super::locations::Locations;
use super::paths::{FOLDERS, MANIFEST};
use super::snapshot::Sources;
use crate::diagnostic::Diagnostic;
use std::path::Path;
use std::process::Command;

fn git(folder: &Path, index: &Path, arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").current_dir(folder).env("GIT_INDEX_FILE", index).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim_end_matches(['\r', '\n']).to_string())
}

/// Writes a folder's content at a revision to `into`. It has an index of its own, so the repository is left alone.
fn check_out(folder: &Path, revision: &str, into: &Path) -> Option<()> {
    let index = into.with_extension("index");
    let rev_parse = |arguments: &[&str]| git(folder, &index, &[&["rev-parse"], arguments].concat());
    let tree = rev_parse(&["--verify", "--quiet", "--end-of-options", &format!("{revision}^{{tree}}")])?;
    let top = rev_parse(&["--show-toplevel"])?;
    let inner = rev_parse(&["--show-prefix"])?;
    std::fs::create_dir_all(into).ok()?;
    for part in FOLDERS {
        if git(top.as_ref(), &index, &["read-tree", &format!("{tree}:{inner}{part}")]).is_some() {
            let prefix = format!("--prefix={}/", into.join(part).display());
            git(top.as_ref(), &index, &["checkout-index", "--all", &prefix])?;
        }
    }
    Some(())
}

/// A folder is a whole root if it has the shared scripts, and else it takes the place of the packs.
fn from_folder(now: &Locations, folder: &Path) -> Result<Sources, Diagnostic> {
    let scripts = std::fs::read_dir(folder.join("scripts")).into_iter().flatten().flatten();
    let has_library = scripts.into_iter().any(|entry| entry.path().is_file()) && folder.join("cards").is_dir();
    let is_root = !folder.join(MANIFEST).exists() && has_library;
    if !is_root && !FOLDERS.iter().any(|part| folder.join(part).is_dir()) {
        return Err(Diagnostic::error(format!(
            "--baseline {}: there is no cards, decks or scripts folder in it",
            folder.display()
        )));
    }
    let locations = if is_root {
        Locations { root: Some(folder.into()), ..Locations::default() }
    } else {
        Locations { root: now.root.clone(), packs: vec![folder.into()], project: None }
    };
    Ok(Sources::read(&locations))
}

/// `named` is a folder, or else a git revision of each of the current folders that is in a repository.
pub fn read_baseline(now: &Locations, named: &str) -> Result<Sources, Diagnostic> {
    if Path::new(named).is_dir() {
        return from_folder(now, Path::new(named));
    }
    let scratch =
        tempfile::tempdir().map_err(|error| Diagnostic::error(format!("cannot make a temporary folder: {error}")))?;
    let mut then = now.clone();
    let mut found = false;
    for (place, folder) in then.root.iter_mut().chain(&mut then.packs).enumerate() {
        let into = scratch.path().join(place.to_string());
        if check_out(folder, named, &into).is_some() {
            *folder = into;
            found = true;
        }
    }
    if !found {
        let message = format!("--baseline {named}: this is no folder, and no git revision of the content");
        return Err(
            Diagnostic::error(message).with_help("a revision needs git, and a root or pack that is in a repository")
        );
    }
    Ok(Sources::read(&then))
}
