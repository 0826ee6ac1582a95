//! `--baseline REV` reads what git really has, or says why it cannot.

use crate::support::*;
use moonhand::source::{Locations, read_baseline};
use std::path::Path;
use std::process::Command;

fn git(folder: &Path, lines: &[&str]) {
    for line in lines {
        let settings = "-c user.name=test -c user.email=test -c commit.gpgsign=false -c protocol.file.allow=always";
        let done =
            Command::new("git").current_dir(folder).args(settings.split(' ').chain(line.split(' '))).output().unwrap();
        assert!(done.status.success(), "{line}: {}", String::from_utf8_lossy(&done.stderr));
    }
}

const COMMIT: [&str; 2] = ["add .", "commit -q -m all"];

fn texts_at_head(pack: &Path) -> Result<Vec<String>, String> {
    let sources =
        read_baseline(&Locations::of_packs(&[pack.into()]).unwrap(), "HEAD").map_err(|problem| problem.summary())?;
    Ok(sources
        .files()
        .iter()
        .filter(|file| file.layer == 1)
        .map(|file| file.text.as_ref().unwrap().to_string())
        .collect())
}

#[test]
fn a_pack_that_git_does_not_have_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "pack/cards/a.lua", "-- a");
    git(folder.path(), &["init -q"]);
    assert!(texts_at_head(&folder.path().join("pack")).unwrap_err().contains("git says"));
    git(folder.path(), &COMMIT);
    std::fs::rename(folder.path().join("pack"), folder.path().join("moved")).unwrap();
    assert!(texts_at_head(&folder.path().join("moved")).unwrap_err().contains("git has no content in"));
}

#[test]
fn filters_and_submodules_are_followed() {
    let folder = tempfile::tempdir().unwrap();
    let (inner, outer) = (folder.path().join("inner"), folder.path().join("outer"));
    write(&inner, "b.lua", "-- inner");
    git(&inner, &["init -q", COMMIT[0], COMMIT[1]]);
    write(&outer, ".gitattributes", "pack/cards/*.lua ident\n");
    write(&outer, "pack/cards/a.lua", "-- $Id$");
    git(&outer, &["init -q", "submodule add -q ../inner pack/cards/more", COMMIT[0], COMMIT[1]]);
    write(&outer, "pack/cards/more/b.lua", "-- edited");
    let texts = texts_at_head(&outer.join("pack")).unwrap();
    assert!(texts[0].starts_with("-- $Id: ") && texts[1] == "-- inner", "{texts:?}");
}

#[test]
fn a_hooks_repository_is_not_taken_for_the_packs() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "pack/cards/hunt/a.lua", "-- a");
    write(folder.path(), "other/notes", "");
    git(&folder.path().join("other"), &["init -q", COMMIT[0], COMMIT[1]]);
    let mut command = moonhand(folder.path());
    command.env("GIT_DIR", folder.path().join("other/.git")).args(["balance", "--with", "pack", "--baseline", "HEAD"]);
    assert!(String::from_utf8_lossy(&command.assert().code(2).get_output().stderr).contains("no git revision"));
}
