//! Finds the packs that packs need, and puts them in order.

use super::manifest::Manifest;
use super::paths::{FOLDERS, MANIFEST};
use crate::diagnostic::{Checked, Diagnostic};
use std::path::{Path, PathBuf};

const MOST_PACKS: usize = 64;

pub fn same_folder(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// Each pack once, after those that it needs.
pub fn with_needs(given: &[PathBuf]) -> Checked<Vec<PathBuf>> {
    let mut search = Search { given, order: Vec::new(), path: Vec::new() };
    for pack in given {
        search.add(pack)?;
    }
    Ok(search.order)
}

struct Search<'a> {
    given: &'a [PathBuf],
    order: Vec<PathBuf>,
    /// The packs whose needs are being looked for, each needed by the one before.
    path: Vec<Manifest>,
}

impl Search<'_> {
    fn add(&mut self, pack: &Path) -> Checked<()> {
        if self.order.iter().any(|known| same_folder(known, pack)) {
            return Ok(());
        }
        if let Some(manifest) = Manifest::find(pack)? {
            self.path.push(manifest.clone());
            for (place, need) in manifest.needs.iter().enumerate() {
                let found =
                    self.find(pack, need).map_err(|problem| manifest.place(&format!("needs/{place}"), problem))?;
                self.add(&found)?;
            }
            self.path.pop();
        }
        self.order.push(pack.into());
        Ok(())
    }

    /// A pack of that name that was given, or else a folder from the pack's own, or else one beside it.
    fn find(&self, pack: &Path, need: &str) -> Checked<PathBuf> {
        let is_named = |folder: &&PathBuf| Manifest::find(folder).ok().flatten().is_some_and(|own| own.name == need);
        let is_pack = |folder: &PathBuf| FOLDERS.iter().chain(&[MANIFEST]).any(|inner| folder.join(inner).exists());
        let path = need.replace('\\', "/");
        let near = [pack.join(&path), pack.join("..").join(&path)].into_iter().find(is_pack);
        let Some(found) = self.given.iter().find(is_named).cloned().or(near) else {
            let problem = Diagnostic::error(format!("this pack needs \"{need}\", which was not found")).about(need);
            return Err(
                problem.with_help("put that pack's folder beside this one, give its path here, or pass it with --with")
            );
        };
        if let Some(start) = self.path.iter().position(|outer| same_folder(&outer.folder, &found)) {
            let circle: Vec<&str> =
                self.path[start..].iter().chain([&self.path[start]]).map(|own| &*own.name).collect();
            let problem = Diagnostic::error(format!("packs need each other in a circle: {}", circle.join(" needs ")));
            return Err(problem.about(need).with_help("move what they share into a pack that both need"));
        }
        if self.order.len() + self.path.len() >= MOST_PACKS {
            return Err(Diagnostic::error(format!("at most {MOST_PACKS} packs can be loaded together")));
        }
        let as_given = self.given.iter().find(|given| same_folder(given, &found)).cloned();
        Ok(as_given.unwrap_or_else(|| found.canonicalize().unwrap_or(found)))
    }
}
