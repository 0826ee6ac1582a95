//! `moonhand print`, with no display.

use crate::support::*;
use serde_json::json;
use std::path::Path;

fn print(folder: &Path, arguments: &str) -> serde_json::Value {
    json_of(folder, &Vec::from_iter(std::iter::once("print").chain(arguments.split(' '))), 0)
}

#[test]
fn a_pdf_has_nine_cards_to_a_page_of_the_asked_paper() {
    let game = original_game();
    for (arguments, cards, pages, paper) in [
        ("--out a.pdf", 12, 2, "595.28 841.89"),
        ("--out a.pdf --deck knight --upgrades --backs --paper letter", 20, 6, "612 792"),
        ("--out a.pdf --card strike+ --monsters", 9, 1, "595.28 841.89"),
    ] {
        let answer = print(game.path(), arguments);
        assert_eq!((&answer["cards"], &answer["pages"]), (&json!(cards), &json!(pages)), "{arguments}");
        let pdf = String::from_utf8_lossy(&std::fs::read(game.path().join("a.pdf")).unwrap()).into_owned();
        assert!(pdf.starts_with("%PDF") && pdf.matches(&format!("[0 0 {paper}]")).count() == pages, "{arguments}");
    }
}

#[test]
fn a_picture_is_poker_sized_and_in_the_colours_of_the_theme() {
    let game = original_game();
    write(game.path(), "scripts/ember/zest.lua", "theme { cards = { paper = '#20e020' } }");
    let answer = print(game.path(), "--format png --card strike --upgrades --backs --out pictures");
    assert_eq!(answer["files"].as_array().unwrap().len(), 3);
    let [base, upgraded] = ["strike", "strike+"]
        .map(|name| image::open(game.path().join(format!("pictures/{name}.png"))).unwrap().into_rgb8());
    let [red, green, _] = base[(100, 620)].0;
    assert!(base.dimensions() == (750, 1050) && green > 200 && red < 60 && base != upgraded);
}

#[test]
fn a_sheet_for_the_simulator_has_a_place_for_each_copy_and_one_to_hide_them() {
    let game = original_game();
    let sheet = &print(game.path(), "--format tts --deck witch --out table")["sheets"][0];
    assert_eq!([&sheet["width"], &sheet["height"], &sheet["number"]], [10, 2, 10]);
    assert_eq!(image::image_dimensions(game.path().join(sheet["face"].as_str().unwrap())).unwrap(), (4050, 1134));
    assert!(game.path().join(sheet["back"].as_str().unwrap()).is_file());
}

#[test]
fn a_wrong_request_writes_nothing_and_a_text_with_no_room_is_named() {
    let game = original_game();
    for (arguments, cause) in [
        ("--out a.pdf --card strik", "strike"),
        ("--out a.png", "--format png"),
        ("--out a.pdf --format tts", "folder"),
    ] {
        let said = complaint(moonhand(game.path()).arg("print").args(arguments.split(' ')), 2);
        assert!(said.contains(cause) && !game.path().join("a.pdf").exists(), "{said}");
    }
    write(
        game.path(),
        "cards/ember/saga.lua",
        "card { name = 'Saga', type = 'skill', cost = 0, text = ('On and on. '):rep(150), play = function() end }",
    );
    assert!(
        complaint(moonhand(game.path()).args(["print", "--card", "saga", "--out", "a.pdf"]), 0)
            .contains("Saga has no room")
    );
}
