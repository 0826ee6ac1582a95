//! Damaged themes, sounds, pictures, manifests and playtests.

use super::damage::{damaged_json, damaged_text, slips};
use super::survive;
use crate::support::*;
use moonhand::content::Game;
use moonhand::draw::art::backdrop;
use moonhand::draw::paint::rect;
use moonhand::lab::runs::Recordings;
use moonhand::model::SoundDef;
use moonhand::publish::cards::Selection;
use moonhand::publish::press::{Press, Side};
use moonhand::source::{Export, Locations};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

fn fixture(path: &str) -> Vec<u8> {
    std::fs::read(repository(&format!("tests/fixtures/{path}"))).unwrap()
}

/// A few bytes are changed, mostly in the header, and some files are cut short.
fn damaged_bytes(files: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let changes = prop::collection::vec((any::<Index>(), any::<u8>(), any::<bool>()), 0..3);
    (select(files), changes, any::<Index>(), 0..4).prop_map(|(mut bytes, changes, end, cut)| {
        for (place, byte, is_in_header) in changes {
            let place = place.index(if is_in_header { 44 } else { bytes.len() });
            bytes[place] = byte;
        }
        bytes.truncate(if cut == 0 { end.index(bytes.len()) } else { usize::MAX });
        bytes
    })
}

const THEME: &str = r##"
sound { name = "Hum", wave = "saw", notes = "C4 - F#3", step = 0.1, length = 0.2, attack = 0, slide = 2, delay = 0, volume = 1 }
sound { name = "Pop", voices = { { pitch = 200, length = 0.1 }, { wave = "noise", pitch = 900 } } }
theme {
  title = "Mine",
  palette = { accent = "#ff0000" },
  fonts = { body = "mono" },
  backdrop = { sky = { "#000000", "#ffffff" }, shapes = { { glow = { 1, 2, 30, 4 } }, { line = { 0, 0, 9, 9 }, width = 2 } } },
  scenery = { { polygon = { 0, 40, 80, 0, 160, 40, 70, 30 }, mirror = true }, { ellipse = { 5, 5, 3, 2 }, shade = 1 } },
  places = { { act = 2, room = "boss", music = "hum", board = { paving = "planks" } } },
  cards = { paper = "#ffffff", corners = 4, back = { icon = "skull", shapes = { { ellipse = { 50, 70, 20, 20 } } } } },
  sounds = { hit = "pop", step = false },
  words = { ["Deal {n} damage."] = "{n} {n}!", ["{a} {b}"] = "{b} {a}", Strike = "Hit" },
  tips = { { when = "map", text = "Go." } },
  rules = { { title = "One", text = "Two" } },
}
"##;

#[test]
fn a_damaged_theme_is_drawn_and_heard_or_refused_at_a_line() {
    survive(40, slips(2).prop_map(|slips| damaged_text(THEME, &slips)), |text| {
        let loaded = Game::load(&sources(&[(FILE, &text)]), "hunt")
            .map_err(|problems| assert!(problems[0].line > 0, "{}", problems[0]));
        let Ok(game) = loaded else { return false };
        let mut press = Press::new(&game);
        let faces = Selection { listed: vec!["strike".into()], ..Selection::default() }.faces(&game).unwrap();
        for side in [Side::Face(&faces[0]), Side::Back { of_monster: false }] {
            assert_eq!(press.draw(side, 70).dimensions(), (70, 98));
        }
        press.paint.surroundings = game.catalog.theme.usual.clone();
        backdrop::draw(&mut press.paint, rect(0.0, 0.0, 1280.0, 720.0), 500.0);
        let sounds = &game.catalog.sounds;
        for id in sounds.ids().filter(|&id| sounds.about(id).origin.file.ends_with(FILE)) {
            assert!(
                moonhand::audio::render(&sounds[id], true)
                    .unwrap()
                    .as_flattened()
                    .iter()
                    .all(|sample| sample.is_finite())
            );
        }
        true
    });
}

#[test]
fn a_damaged_sound_file_is_played_or_refused() {
    survive(200, damaged_bytes(vec![fixture("tone.ogg"), wav(8_000, &[900; 200])]), |bytes| {
        let sound = SoundDef { file: Some(bytes.into()), voices: Vec::new(), volume: 1.0 };
        moonhand::audio::render(&sound, false)
            .inspect(|clip| assert!(clip.as_flattened().iter().all(|sample| sample.abs() <= 1.0)))
            .is_ok()
    });
}

#[test]
fn a_damaged_picture_or_font_is_drawn_or_refused() {
    let encoded = |format| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::RgbImage::from_pixel(16, 9, [200, 30, 30].into()).write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    };
    let files = vec![
        encoded(image::ImageFormat::Png),
        encoded(image::ImageFormat::Jpeg),
        dejavu::sans_mono::oblique().to_vec(),
    ];
    let pack = tempfile::tempdir().unwrap();
    survive(20, damaged_bytes(files).no_shrink(), |bytes| {
        let (path, field) =
            if bytes.len() > 2_000 { ("art/a.ttf", "fonts = { body") } else { ("art/a.png", "cards = { frame") };
        write(pack.path(), FILE, &format!("theme {{ {field} = '{path}' }} }}"));
        moonhand::source::write_atomic(&pack.path().join(path), &bytes).unwrap();
        let sources = moonhand::source::Sources::read(&Locations::of_packs(&[pack.path().into()]).unwrap());
        let Ok(game) = Game::load(&sources.into(), "hunt") else { return false };
        let faces = Selection { listed: vec!["strike".into()], ..Selection::default() }.faces(&game).unwrap();
        Press::new(&game).draw(Side::Face(&faces[0]), 70).width() == 70
    });
}

#[test]
fn a_damaged_manifest_is_read_or_refused_with_its_file() {
    const PACK: &str = "Pack(\n name: \"one\",\n game: \"hunt\",\n api: 1,\n needs: [\"two\", \"../two\"],\n)";
    let top = tempfile::tempdir().unwrap();
    write(top.path(), "two/cards/a.lua", "");
    let export = String::from_utf8(fixture("export-v1/content/export.json")).unwrap();
    survive(100, slips(2), |slips| {
        write(top.path(), "one/moonhand.ron", &damaged_text(PACK, &slips));
        write(top.path(), Export::MANIFEST, &damaged_text(&export, &slips));
        let read =
            [Locations::of_packs(&[top.path().join("one")]), Export::read(top.path()).map(|export| export.locations())];
        assert!(read.iter().all(|own| own.as_ref().err().is_none_or(|problem| !problem.file.is_empty())), "{read:?}");
        read.iter().any(Result::is_ok)
    });
}

#[test]
fn a_damaged_playtest_is_listed_or_named() {
    let file = files_under("tests/fixtures/playtest-v1", &["json"]).remove(0);
    let recording: serde_json::Value = serde_json::from_slice(&std::fs::read(repository(&file)).unwrap()).unwrap();
    let heap = tempfile::tempdir().unwrap();
    survive(40, slips(2), |slips| {
        write(heap.path(), "run-0123456789abcdef.json", &damaged_json(recording.clone(), &json!({}), &slips));
        let mut warnings = Vec::new();
        let found = Recordings::find(&[heap.path().into()], &mut warnings);
        assert_eq!(found.0.len() + warnings.iter().filter(|warning| warning.file.contains("run-0123")).count(), 1);
        warnings.is_empty()
    });
}
