//! Decides which folders the content comes from.

use super::manifest::Manifest;
use super::needs::{same_folder, with_needs};
use super::paths::{FOLDERS, MANIFEST, has_extension};
use crate::diagnostic::Diagnostic;
use std::path::{Path, PathBuf};

const LAYOUT: &str = "the layout is DIR/cards/<game>/*.lua, DIR/decks/<game>/*.ron and DIR/scripts/<game>/*.lua";

/// A content root, and the packs laid over it.
#[derive(Clone, Debug, Default)]
pub struct Locations {
    /// `None` is the copy embedded in the binary.
    pub root: Option<PathBuf>,
    pub packs: Vec<PathBuf>,
    /// Set when the current folder is a pack or lies in one, which is then among `packs`.
    pub project: Option<Manifest>,
}

impl Locations {
    /// Packs over the embedded content, whatever the current folder holds.
    pub fn of_packs(packs: &[PathBuf]) -> Result<Locations, Diagnostic> {
        let packs: Vec<PathBuf> = packs.iter().cloned().map(checked_pack).collect::<Result<_, _>>()?;
        Ok(Locations { packs: with_needs(&packs)?, ..Locations::default() })
    }

    pub fn project_folder(&self) -> Option<&PathBuf> {
        self.project.as_ref().map(|project| &project.folder)
    }

    /// The folder that the designer works in: the project, or else the root.
    pub fn home(&self) -> Option<&PathBuf> {
        self.project_folder().or(self.root.as_ref())
    }

    /// The root is layer 0, and has no folder if it is the built-in one.
    pub fn folder_of(&self, layer: usize) -> Option<&PathBuf> {
        layer.checked_sub(1).map_or(self.root.as_ref(), |place| self.packs.get(place))
    }

    /// Applies `--content` and `--with` in the folder `cwd`.
    pub fn discover(content: Option<&Path>, with: &[PathBuf], cwd: &Path) -> Result<Locations, Diagnostic> {
        // Messages name a pack as the user did, so its path is only lengthened where it has to be.
        let is_current = same_folder(cwd, Path::new("."));
        let resolve = |given: &Path| if is_current { given.to_path_buf() } else { cwd.join(given) };
        // Many unrelated projects have a `scripts` folder, and a pack may have only `cards`.
        let is_root = cwd.join("cards").is_dir() && cwd.join("scripts").is_dir();
        let is_inner = content.is_none() && !is_root && !cwd.join(MANIFEST).is_file();
        let outer = cwd.ancestors().skip(1).find(|folder| is_inner && folder.join(MANIFEST).is_file());
        let project = Manifest::find(&outer.map_or_else(|| resolve(Path::new("")), Path::to_path_buf))?;
        let project = project.map(|manifest| manifest.in_folder(outer.unwrap_or(cwd)));
        let root = match content {
            Some(given) => Some(checked_root(resolve(given))?),
            None if project.is_none() && is_root => Some(cwd.into()),
            None => None,
        };
        let mut packs: Vec<PathBuf> = project.iter().map(|manifest| manifest.folder.clone()).collect();
        for given in with {
            let pack = checked_pack(resolve(given))?;
            if !root.iter().chain(&packs).any(|known| same_folder(known, &pack)) {
                packs.push(pack);
            }
        }
        Ok(Locations { root, packs: with_needs(&packs)?, project })
    }
}

fn checked_root(folder: PathBuf) -> Result<PathBuf, Diagnostic> {
    check_folder("--content", &folder)?;
    if folder.join(MANIFEST).is_file() {
        let message = format!("--content {}: it has a {MANIFEST}, so it is a pack, not a root", folder.display());
        return Err(Diagnostic::error(message).with_help("load it with --with"));
    }
    Ok(folder)
}

fn checked_pack(folder: PathBuf) -> Result<PathBuf, Diagnostic> {
    check_folder("--with", &folder)?;
    Manifest::find(&folder)?;
    Ok(folder)
}

fn check_folder(option: &str, folder: &Path) -> Result<(), Diagnostic> {
    let refuse = |cause: &str| Diagnostic::error(format!("{option} {}: {cause}", folder.display()));
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if folder.is_file() && has_extension(&name, "lua") {
        let help = format!("put it at DIR/cards/<game>/{name} and pass `--with DIR`; {LAYOUT}");
        Err(refuse("this is a file, and a folder is needed").with_help(help))
    } else if folder.is_file() {
        Err(refuse("this is a file, and a folder is needed").with_help(LAYOUT))
    } else if !folder.is_dir() {
        Err(refuse("the folder does not exist"))
    } else if !FOLDERS.iter().chain(&[MANIFEST]).any(|inner| folder.join(inner).exists()) {
        Err(refuse("there is no cards, decks or scripts folder in it").with_help(LAYOUT))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::test_folder::folder_with;

    const PACK: (&str, &str) = (MANIFEST, r#"Pack(name: "Mine", game: "hunt", api: 1)"#);

    #[test]
    fn the_root_is_the_option_then_the_current_folder_then_the_embedded_copy() {
        let cwd = folder_with(&[("cards/a.lua", ""), ("scripts/a.lua", ""), ("other/scripts/a.lua", "")]);
        let other = cwd.path().join("other");
        let root = |content: Option<&str>, cwd| Locations::discover(content.map(Path::new), &[], cwd).unwrap().root;
        assert_eq!(root(Some("other"), cwd.path()), Some(other.clone()));
        assert_eq!(root(None, cwd.path()), Some(cwd.path().into()));
        assert_eq!(root(None, &other), None);
    }

    #[test]
    fn a_current_folder_with_a_manifest_is_the_first_pack_and_loads_once() {
        let cwd = folder_with(&[PACK, ("cards/a.lua", ""), ("scripts/a.lua", ""), ("more/cards/b.lua", "")]);
        let found = Locations::discover(None, &["more".into(), ".".into()], cwd.path()).unwrap();
        assert_eq!(found.root, None);
        assert_eq!(found.packs, [cwd.path().into(), cwd.path().join("more")]);
        assert_eq!(found.project.map(|manifest| (manifest.name, manifest.game)), Some(("Mine".into(), "hunt".into())));
    }

    #[test]
    fn a_project_is_found_from_any_folder_in_it() {
        let project = folder_with(&[PACK, ("cards/hunt/a.lua", "")]);
        let found = Locations::discover(None, &[], &project.path().join("cards/hunt")).unwrap();
        assert_eq!((found.packs, found.project.is_some()), (vec![project.path().into()], true));
    }

    #[test]
    fn a_wrong_pack_is_refused_with_its_cause() {
        let newer = ("newer/moonhand.ron", "Pack(\n  api: 2,\n  extra: 1,\n)");
        let cwd = folder_with(&[("loose/a.lua", ""), newer]);
        for (pack, cause) in [
            ("none", "does not exist"),
            ("loose", "no cards, decks or scripts"),
            ("loose/a.lua", "DIR/cards/<game>/a.lua"),
            ("newer", "moonhand.ron:2: this pack needs API version 2"),
        ] {
            let summary = Locations::discover(None, &[pack.into()], cwd.path()).unwrap_err().summary();
            assert!(summary.contains(cause), "{summary}");
        }
        let problem = Locations::discover(Some(Path::new("newer")), &[], cwd.path()).unwrap_err();
        assert!(problem.message.contains("a pack, not a root"));
    }
}
