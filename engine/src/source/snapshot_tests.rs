use super::*;
use crate::source::Manifest;
use crate::source::test_folder::folder_with;
use std::fs;

fn read_root(root: &Path) -> Sources {
    Sources::read(&Locations { root: Some(root.into()), ..Locations::default() })
}

fn names(sources: &Sources) -> Vec<&str> {
    sources.files().iter().map(|file| &*file.name).collect()
}

fn png(width: u32) -> Vec<u8> {
    let header = [b"IHDR".as_slice(), &width.to_be_bytes(), &[0, 0, 0, 1, 8, 0, 0, 0, 0]].concat();
    let chunk =
        |body: &[u8]| [&(body.len() as u32 - 4).to_be_bytes(), body, &crc32fast::hash(body).to_be_bytes()].concat();
    [b"\x89PNG\r\n\x1A\n".to_vec(), chunk(&header), chunk(b"IEND")].concat()
}

#[test]
fn a_folders_files_come_before_its_subfolders() {
    let order = ["cards/hunt/Épée longue.LUA", "decks/a.ron", "scripts/z.lua", "scripts/a/z.lua", "scripts/a/b/a.lua"];
    let mut files = order.map(|path| (path, ""));
    files.reverse();
    let sources = read_root(folder_with(&files).path());
    assert_eq!(names(&sources), order);
    assert_eq!(names(&Sources::empty().with_pack("", &files)), order);
    assert!(sources.files()[0].extension_is("lua"));
    assert_eq!(sources.files()[0].stem(), "Épée longue");
}

#[test]
fn hidden_files_backups_and_stubs_are_left_out() {
    let ignored = [".a.lua", ".#a.lua", "#a.lua#", "a.lua~", "a.lua.swp", "a.bak.lua", ".git/a.lua", "notes.txt"];
    let mut paths = ignored.map(|name| format!("cards/{name}")).to_vec();
    paths.extend(["scripts/types/a.lua", "tools/a.lua", "art/a.lua", "cards/old.lua"].map(String::from));
    let files: Vec<_> = paths.iter().map(|path| (path.as_str(), "")).collect();
    assert_eq!(names(&read_root(folder_with(&files).path())), ["cards/old.lua"]);
}

#[test]
fn a_pack_is_named_by_its_folder_and_the_project_is_not() {
    let pack = folder_with(&[("cards/a.lua", "text")]);
    let other = folder_with(&[("cards/a.lua", "text")]);
    let project =
        Some(ron::from_str::<Manifest>(r#"(name: "Mine", game: "hunt", api: 1)"#).unwrap().in_folder(other.path()));
    let sources =
        Sources::read(&Locations { root: None, packs: vec![other.path().into(), pack.path().into()], project });
    let named = format!("{}/cards/a.lua", pack.path().display());
    let packs: Vec<_> = sources.files().iter().filter(|file| file.layer > 0).map(|file| &*file.name).collect();
    assert_eq!(packs, ["cards/a.lua", &named]);
    assert_eq!((sources.layers(), sources.text_of(&named)), (3, Some("text")));
}

#[test]
fn the_embedded_copy_equals_the_repository() {
    let embedded = Sources::read(&Locations::default());
    assert_eq!(embedded.files(), read_root(Path::new(env!("CARGO_MANIFEST_DIR"))).files());
    assert!(embedded_files().any(|(path, _)| path.starts_with("scripts/types/")));
}

#[test]
fn an_oversized_file_is_refused_alone() {
    let root = folder_with(&[("cards/a.lua", "fine")]);
    fs::File::create(root.path().join("cards/b.lua")).unwrap().set_len(CONTENT_LIMIT + 1).unwrap();
    let sources = read_root(root.path());
    assert_eq!(sources.text_of("cards/a.lua"), Some("fine"));
    assert!(sources.files()[1].text.as_ref().unwrap_err().message.contains("4 MB"));
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_inside_its_layer() {
    let top = folder_with(&[("pack/cards/a.lua", "inside"), ("beside/b.lua", "outside")]);
    let link = |to: &str, name: &str| std::os::unix::fs::symlink(to, top.path().join("pack/cards").join(name)).unwrap();
    link("a.lua", "same.lua");
    link("nothing", ".#a.lua");
    let refused = [
        ("../../beside/b.lua", "file.lua", "out of its pack"),
        ("../../beside", "folder", "out of its pack"),
        ("nothing", "broken.lua", "nowhere"),
        (".", "circle", "leads back"),
    ];
    for (to, name, _) in &refused {
        link(to, name);
    }
    let sources = read_root(&top.path().join("pack"));
    assert_eq!(sources.text_of("cards/same.lua"), Some("inside"));
    assert_eq!(sources.files().len(), 2 + refused.len());
    for (_, name, cause) in refused {
        let file = sources.files().iter().find(|file| file.path.ends_with(name)).unwrap();
        assert!(file.text.as_ref().unwrap_err().message.contains(cause), "{file:?}");
    }
}

#[test]
fn art_comes_from_its_layer_or_below_and_is_checked() {
    let root = folder_with(&[("art/fake.png", "text")]);
    fs::write(root.path().join("art/good.png"), png(64)).unwrap();
    fs::write(root.path().join("art/wide.png"), png(100_000)).unwrap();
    fs::write(root.path().join("art/cut.png"), &png(64)[..40]).unwrap();
    fs::write(root.path().join("art/bent.png"), [&png(65)[..24], &png(64)[24..]].concat()).unwrap();
    let sources = read_root(root.path()).with_pack("pack", &[("art/above.png", "")]);
    assert_eq!(*sources.art(1, "./art/good.png").unwrap(), png(64));
    for (path, cause) in [
        ("art/fake.png", "not a PNG"),
        ("art/cut.png", "cut short"),
        ("art/bent.png", "damaged"),
        ("art/wide.png", "100000 by 1"),
        ("art/above.png", "unknown art"),
        ("art/god.png", "did you mean \"art/good.png\""),
        ("art/../art/good.png", "outside the pack"),
        ("/art/good.png", "outside the pack"),
        ("C:\\art\\good.png", "outside the pack"),
    ] {
        let summary = sources.art(0, path).unwrap_err().summary();
        assert!(summary.contains(cause), "{summary}");
    }
}

#[test]
fn changes_name_what_was_added_removed_or_edited() {
    let pack = |files| Sources::empty().with_pack("p", files);
    let old = pack(&[("cards/same.lua", "1"), ("cards/edit.lua", "1"), ("cards/gone.lua", "1"), ("art/a.png", "1")]);
    let new = pack(&[("cards/same.lua", "1"), ("cards/edit.lua", "2"), ("cards/new.lua", "1"), ("art/a.png", "2")]);
    let expected = ["p/art/a.png", "p/cards/edit.lua", "p/cards/gone.lua", "p/cards/new.lua"];
    assert_eq!(new.changed_from(&old), expected.map(Arc::from));
}
