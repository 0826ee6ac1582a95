use super::*;
use crate::source::disk::write_atomic;
use crate::source::snapshot::Sources;
use crate::source::test_folder::folder_with;
use std::fs;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);
const SETTLE: Duration = Duration::from_millis(150);
/// Events with no recheck to hide a lost watch, and the fallback.
const MODES: [Option<Duration>; 2] = [Some(Duration::from_secs(3600)), None];

fn at(root: &Path) -> Locations {
    Locations { root: Some(root.into()), ..Locations::default() }
}

fn expect_change(watcher: &mut Watcher, what: &str) {
    assert!(watcher.wait(PATIENCE), "missed: {what}");
    while watcher.wait(SETTLE) {}
}

fn save_in_place(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn save_by_rename(path: &Path, text: &str) {
    write_atomic(path, text.as_bytes()).unwrap();
}

fn save_by_delete_and_create(path: &Path, text: &str) {
    fs::remove_file(path).unwrap();
    fs::write(path, text).unwrap();
}

fn save_with_backup(path: &Path, text: &str) {
    let backup = path.with_extension("lua~");
    fs::rename(path, &backup).unwrap();
    fs::write(path, text).unwrap();
    fs::remove_file(backup).unwrap();
}

#[test]
fn every_save_style_is_seen_again_and_again() {
    let styles = [save_in_place, save_by_rename, save_by_delete_and_create, save_with_backup];
    for mode in MODES {
        let root = folder_with(&[("cards/hunt/a.lua", "")]);
        let mut watcher = Watcher::start_with(&at(root.path()), &[], mode);
        for (count, save) in styles.iter().cycle().take(2 * styles.len()).enumerate() {
            save(&root.path().join("cards/hunt/a.lua"), &count.to_string());
            expect_change(&mut watcher, &format!("save {count}"));
        }
    }
}

#[test]
fn new_replaced_and_removed_folders_are_seen() {
    for mode in MODES {
        let top = folder_with(&[("pack/decks/a.ron", "")]);
        let pack = top.path().join("pack");
        let card = pack.join("cards/hunt/new/a.lua");
        let locations = Locations { packs: vec![pack.clone()], ..Locations::default() };
        let mut watcher = Watcher::start_with(&locations, &[], mode);
        let mut step = |what: &str, change: &dyn Fn()| {
            change();
            expect_change(&mut watcher, what);
        };
        step("a new cards folder", &|| save_in_place(&card, "1"));
        step("an edit in it", &|| save_in_place(&card, "2"));
        step("its replacement", &|| {
            fs::rename(pack.join("cards"), pack.join("before")).unwrap();
            save_in_place(&card, "3");
        });
        step("an edit in the replacement", &|| save_in_place(&card, "4"));
        step("the pack's removal", &|| fs::remove_dir_all(&pack).unwrap());
        step("its return", &|| save_in_place(&card, "5"));
    }
}

#[test]
fn the_last_file_of_a_checkout_is_followed_by_a_report() {
    let root = folder_with(&[("cards/a.lua", "")]);
    let locations = at(root.path());
    let mut watcher = Watcher::start_with(&locations, &[], MODES[0]);
    thread::scope(|scope| {
        scope.spawn(|| {
            for n in 0..200 {
                save_in_place(&root.path().join(format!("cards/{}/{n}.lua", n / 10)), "");
            }
        });
        loop {
            assert!(watcher.wait(PATIENCE));
            if Sources::read(&locations).files().len() == 201 {
                break;
            }
        }
    });
}

#[test]
fn further_files_and_folders_are_watched_before_they_exist() {
    let top = folder_with(&[]);
    let also = [top.path().join("fight.txt"), top.path().join("tests/scenarios")];
    let mut watcher = Watcher::start_with(&Locations::default(), &also, MODES[0]);
    for path in ["fight.txt", "tests/scenarios/a.json"] {
        for text in ["1", "2"] {
            save_by_rename(&top.path().join(path), text);
            expect_change(&mut watcher, path);
        }
    }
}

#[test]
fn reading_swap_files_and_other_folders_trigger_nothing() {
    for mode in MODES {
        let root = folder_with(&[("cards/a.lua", "")]);
        let mut watcher = Watcher::start_with(&at(root.path()), &[], mode);
        Sources::read(&at(root.path()));
        for path in ["cards/.a.lua.swp", "cards/a.lua~", "cards/4913", "target/a.lua", ".git/a.lua", "log.ron"] {
            save_in_place(&root.path().join(path), "noise");
        }
        assert!(!watcher.wait(2 * SETTLE));
        assert!(!watcher.changed());
    }
}

#[test]
fn where_watches_are_few_a_project_takes_one() {
    let folder = tempfile::tempdir().unwrap();
    let tops = FOLDERS.map(|top| folder.path().join(top));
    let folders: Vec<PathBuf> = (0..40).map(|number| tops[0].join(number.to_string())).collect();
    assert_eq!(watches(&tops, &folders, false), [(folder.path().to_path_buf(), RecursiveMode::Recursive)]);
    assert_eq!(watches(&tops, &folders, true).len(), 41);
}
