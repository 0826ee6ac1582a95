//! Packs that name the packs that they need.

use crate::support::*;
use std::path::Path;

fn pack(top: &Path, name: &str, needs: &str) {
    write(
        top,
        &format!("{name}/moonhand.ron"),
        &format!("Pack(name: \"{name}\", game: \"hunt\", api: 1,\n needs: [{needs}])"),
    );
}

#[test]
fn a_needed_pack_is_found_beside_and_loaded_first_and_once() {
    let top = tempfile::tempdir().unwrap();
    pack(top.path(), "base", "");
    pack(top.path(), "middle", "\"../base\"");
    pack(top.path(), "mine", "\"middle\", \"base\"");
    write(
        top.path(),
        "base/cards/hunt/nap.lua",
        "card { name = 'Nap', type = 'skill', cost = 0, actions = { actions.block(1) } }",
    );
    write(top.path(), "mine/cards/hunt/nap.lua", "patch.card('nap', { cost = 2 })");
    for (folder, with) in [("mine", &[][..]), ("", &["--with", "mine", "--with", "base"])] {
        let cards = json_of(&top.path().join(folder), &[&["list"], with].concat(), 0);
        assert_eq!(cards.as_array().unwrap().iter().find(|card| card["id"] == "nap").unwrap()["cost"], 2);
    }
}

#[test]
fn a_missing_pack_and_a_circle_are_told_at_the_line_that_needs_them() {
    let top = tempfile::tempdir().unwrap();
    pack(top.path(), "hen", "\"egg\"");
    let said = || complaint(moonhand(&top.path().join("hen")).arg("check"), 1);
    assert!(said().contains("needs \"egg\", which was not found") && said().contains("moonhand.ron:2"), "{}", said());
    pack(top.path(), "egg", "\"hen\"");
    assert!(said().contains("hen needs egg needs hen"), "{}", said());
}
