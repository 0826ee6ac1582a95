//! Decides which folders the content comes from.

use super::disk::read_text;
use super::document::Document;
use super::paths::{FOLDERS, MANIFEST, has_extension};
use crate::diagnostic::Diagnostic;
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// The newest version of the Lua API that this build runs.
pub const API_VERSION: u32 = 1;
const LAYOUT: &str = "the layout is DIR/cards/<game>/*.lua, DIR/decks/<game>/*.ron and DIR/scripts/<game>/*.lua";

/// A content root, and the packs laid over it.
#[derive(Clone, Debug, Default)]
pub struct Locations {
    /// `None` is the copy embedded in the binary.
    pub root: Option<PathBuf>,
    pub packs: Vec<PathBuf>,
    /// Set when the current folder is a pack or lies in one, which is then the first of `packs`.
    pub project: Option<Manifest>,
}

/// A pack's `moonhand.ron`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    pub game: String,
    pub api: u32,
    /// The fight that opens in the project's folder, and the first hero's deck there.
    pub encounter: Option<String>,
    pub deck: Option<String>,
    #[serde(skip)]
    document: Option<Box<Document>>,
}

impl Locations {
    /// Packs over the embedded content, whatever the current folder holds.
    pub fn of_packs(packs: &[PathBuf]) -> Result<Locations, Diagnostic> {
        Ok(Locations {
            packs: packs.iter().cloned().map(checked_pack).collect::<Result<_, _>>()?,
            ..Locations::default()
        })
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
        let root = match content {
            Some(given) => Some(checked_root(resolve(given))?),
            None if project.is_none() && is_root => Some(cwd.into()),
            None => None,
        };
        let mut packs: Vec<PathBuf> = project.iter().map(|_| outer.unwrap_or(cwd).to_path_buf()).collect();
        for given in with {
            let pack = checked_pack(resolve(given))?;
            if !root.iter().chain(&packs).any(|known| same_folder(known, &pack)) {
                packs.push(pack);
            }
        }
        Ok(Locations { root, packs, project })
    }
}

impl Manifest {
    fn find(folder: &Path) -> Result<Option<Manifest>, Diagnostic> {
        let path = folder.join(MANIFEST);
        if !path.is_file() {
            return Ok(None);
        }
        let document = Document::parse(&path.display().to_string(), &read_text(&path)?)?;
        // The version comes first, since a newer manifest may have fields that are unknown here.
        if let Some(api) = document.value["api"].as_u64().filter(|&api| api > API_VERSION.into()) {
            let message = format!("this pack needs API version {api}, and this moonhand has version {API_VERSION}");
            return Err(document.place("api", Diagnostic::error(message).with_help("install a newer moonhand")));
        }
        Ok(Some(Manifest { document: Some(Box::new(document.clone())), ..document.read("")? }))
    }

    /// Puts a problem at the line of a field.
    pub fn place(&self, field: &str, problem: Diagnostic) -> Diagnostic {
        match &self.document {
            Some(document) => document.place(field, problem),
            None => problem,
        }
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

fn same_folder(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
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
