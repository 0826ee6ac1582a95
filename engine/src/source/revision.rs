//! Earlier content: another folder, or the same folders as git has them.

use super::git::{Failure, check_out};
use super::locations::Locations;
use super::needs::with_needs;
use super::paths::{FOLDERS, MANIFEST};
use super::snapshot::Sources;
use crate::diagnostic::Diagnostic;
use std::path::Path;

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
        Locations { root: now.root.clone(), packs: with_needs(&[folder.into()])?, project: None }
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
    let mut cause = "a revision needs git, and a root or pack that is in a repository".to_string();
    for (place, folder) in then.root.iter_mut().chain(&mut then.packs).enumerate() {
        match check_out(folder, named, &scratch.path().join(place.to_string())) {
            Ok(copy) => {
                if let Some(project) = then.project.as_mut().filter(|project| project.folder == *folder) {
                    project.folder.clone_from(&copy);
                }
                *folder = copy;
                found = true;
            }
            Err(Failure::NoRepository) => {}
            // The folders may be in several repositories, and a revision in only one.
            Err(Failure::NoRevision(words)) => cause = words,
            Err(Failure::Other(words)) => return Err(Diagnostic::error(format!("--baseline {named}: {words}"))),
        }
    }
    if !found {
        let message = format!("--baseline {named}: this is no folder, and no git revision of the content");
        return Err(Diagnostic::error(message).with_help(cause));
    }
    Ok(Sources::read(&then))
}
