//! A game's own look and words.

use crate::support::*;
use moonhand::draw::paint::Painter;
use moonhand::model::{Cue, Tint};
use moonhand::play::rehearsal::examine;
use moonhand::play::{Opening, Session};

const THEME: &str = "scripts/hunt/mine.lua";

#[test]
fn a_packs_theme_keeps_what_it_does_not_name() {
    let lua = "theme { palette = { accent = '#010203' }, sounds = { hit = false }, tips = { { text = 'Run.' } } }";
    let theme = load("spire", &[("scripts/spire/mine.lua", lua)]).catalog.theme.clone();
    assert_eq!(theme.palette[&Tint::Accent], [1, 2, 3, 255]);
    assert_eq!(theme.palette[&Tint::Panel], load("spire", &[]).catalog.theme.palette[&Tint::Panel]);
    assert_eq!(
        (theme.sounds.contains_key(&Cue::Hit), theme.sounds.contains_key(&Cue::Heal), theme.tips.len()),
        (false, true, 1)
    );
}

#[test]
fn each_shipped_game_has_a_backdrop_music_tips_and_rules_of_its_own() {
    let themes = ["delve", "hunt", "spire"].map(|game| load(game, &[]).catalog.theme.clone());
    let skies: std::collections::BTreeSet<_> =
        themes.iter().map(|theme| theme.usual.backdrop.as_ref().unwrap().sky).collect();
    assert_eq!(skies.len(), 3);
    assert!(
        themes.iter().all(|theme| theme.usual.music.is_some() && !theme.tips.is_empty() && !theme.rules.is_empty())
    );
}

#[test]
fn the_place_picks_the_board_and_an_edit_changes_it_in_the_open_fight() {
    let theme = |color: &str| {
        let lua = format!(
            "theme {{ board = {{ floor = '#000001' }}, places = {{ {{ encounter = 'wolf_run', board = {{ floor = '{color}' }} }} }} }}"
        );
        sources(&[(THEME, &lua)])
    };
    let opening = Opening { game: "hunt".into(), encounter: Some("wolf_run".into()), ..Opening::default() };
    let (mut session, _) = Session::open(theme("#000002"), opening).unwrap();
    let blue = |session: &Session| session.surroundings().board.floor.unwrap()[2];
    assert_eq!(blue(&session), 2);
    session.reload(theme("#000003")).unwrap();
    assert_eq!(blue(&session), 3);
    session.start("hunt", Some("rat_swarm"), 1).unwrap();
    assert_eq!(blue(&session), 1);
}

#[test]
fn a_slip_in_a_theme_or_a_sound_is_told_at_its_line() {
    for (lua, cause) in [
        ("theme {\n palette = { acent = '#ffffff' } }", "accent"),
        ("theme {\n palette = { accent = 'gold' } }", "must be a colour"),
        ("theme {\n music = 'night_wlk' }", "night_walk"),
        ("theme {\n fonts = { body = 'fonts/none.ttf' } }", "fonts/none.ttf"),
        ("theme {\n places = { { encounter = 'wolf_rn' } } }", "wolf_run"),
        ("theme {\n words = { ['Round {n}'] = 'Runde {m}' } }", "blank"),
        ("theme {\n backdrop = { art = '../sky.png' } }", "outside the pack"),
        ("sound { name = 'Hum',\n notes = 'C4 H4' }", "not a note"),
        ("sound { name = 'Hum',\n file = 'sounds/hum.mp3' }", ".ogg or .wav"),
    ] {
        let problem = &load_problems(lua)[0];
        assert!(problem.line == 2 && problem.to_string().contains(cause), "{lua}: {problem}");
    }
}

#[test]
fn check_warns_of_a_phrase_that_no_text_has() {
    let lua =
        "theme { words = {\n ['End turn'] = 'Rest', Ghoul = 'Goule', ['Round {n}'] = 'Day {n}',\n Enrgy = 'Mana' } }";
    let problems = examine(&sources(&[(THEME, lua)]), "hunt", None);
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert!(problems[0].summary().contains("enrgy") && problems[0].summary().contains("\"energy\""), "{}", problems[0]);
}

#[test]
fn whatever_is_drawn_is_drawn_in_the_themes_words() {
    let mut paint = Painter::default();
    paint.wear(
        &load("hunt", &[(THEME, "theme { words = { ['Round {n}'] = 'Day {n}', Block = 'Guard' } }")]).catalog.theme,
    );
    paint.lettering = Some(Vec::new());
    for text in ["Round 3", "Gain 5 Block."] {
        paint.label(text, Default::default(), moonhand::draw::paint::body(12.0, moonhand::draw::palette::text()));
    }
    let drawn: Vec<String> = paint.lettering.unwrap().iter().map(|kept| kept.line.text.to_string()).collect();
    assert_eq!(drawn, ["Day 3", "Gain 5 Guard."]);
}
