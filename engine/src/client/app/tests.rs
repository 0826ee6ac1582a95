//! The whole client, driven without a window.

use super::App;
use crate::ai::{AgentKind, Effort};
use crate::client::layout::DESIGN;
use crate::client::overlays::Overlay;
use crate::client::settings::{Dial, Shortcut};
use crate::client::speaker::Request;
use crate::client::ui::{Key, Page, Spot, StartItem};
use crate::draw::paint::{Vec2, vec2};
use crate::model::UnitId;
use crate::play::view::{FirstScreen, PileName};
use crate::play::{Opening, Session};
use crate::rng::Rng;
use crate::source::{Locations, Sources};
use std::sync::Arc;

fn run_of(game: &str, seed: u64) -> Session {
    let opening = Opening { game: game.into(), run: true, seed: Some(seed), ..Opening::default() };
    let mut session = Session::open(Arc::new(Sources::read(&Locations::default())), opening).unwrap().0;
    session.set_agent(AgentKind::Simple, Effort::default());
    session
}

/// Leaves out what writes a file or starts the lab.
fn fumble(app: &mut App, rng: &mut Rng, size: Vec2) {
    const LETTERS: &[u8] = b"1234512345eezy[]trigsldfxmn?`hvkpoqc";
    const KEYS: [Key; 6] = [Key::Enter, Key::Space, Key::Escape, Key::Escape, Key::Tab(1), Key::Backspace];
    match rng.below(8) {
        0 | 1 => app.key(Key::Letter(LETTERS[rng.below(LETTERS.len())].into())),
        2 => app.key(Key::Arrow([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][rng.below(4)])),
        3 => app.ui.move_mouse(size * vec2(rng.below(100) as f32, rng.below(100) as f32) / 100.0),
        _ if matches!(app.ui.pointed_at(), Some(Spot::Save | Spot::Worth | Spot::Source(_))) => {}
        4 => app.key(KEYS[rng.below(KEYS.len())]),
        5 => app.scroll(rng.below(5) as i32 - 2),
        6 => app.click(),
        _ => {
            if let Some(next) = app.session.agent_move().filter(|_| !app.animating()) {
                app.make(next);
            }
        }
    }
}

/// `MOONHAND_FUZZ=N` plays N times as many.
#[test]
fn any_keys_and_clicks_are_taken_in_a_window_of_any_size() {
    const SIZES: [Vec2; 7] =
        [DESIGN, DESIGN, Vec2::ZERO, Vec2::ONE, vec2(200.0, 100.0), vec2(300.0, 2000.0), vec2(960.0, 1050.0)];
    let times = std::env::var("MOONHAND_FUZZ").map_or(1, |times| times.parse().unwrap());
    for (game, seed) in (0..times).flat_map(|seed| [("delve", seed), ("hunt", seed), ("spire", seed)]) {
        let mut app = App::new(run_of(game, seed));
        let mut rng = Rng(seed);
        let mut has_fought = false;
        for step in 0..600 {
            let size = SIZES[step / 20 % SIZES.len()];
            app.update(0.2);
            app.draw(size);
            fumble(&mut app, &mut rng, size);
            has_fought |= app.session.can_undo();
        }
        assert!(has_fought, "{game}, seed {seed}");
    }
}

#[test]
fn enter_at_the_opening_menu_continues_the_saved_run() {
    let folder = tempfile::tempdir().unwrap();
    let [mut left, fresh] = [1, 2].map(|seed| {
        let mut session = run_of("hunt", seed);
        session.save_runs_in(Some(folder.path().into()));
        session
    });
    left.run_line("choose 1").unwrap();
    let state = left.state();
    drop(left);
    let mut app = App::new(fresh);
    app.greet(FirstScreen::Menu);
    app.key(Key::Enter);
    assert!(app.overlay.is_none() && app.fight().is_some());
    assert_eq!(app.session.state(), state);
}

fn app_in(lines: &[&str]) -> App {
    let mut session = run_of("hunt", 1);
    for line in lines {
        session.run_line(line).unwrap();
    }
    let mut app = App::new(session);
    app.draw(DESIGN);
    app
}

fn click_on(app: &mut App, spot: Spot) {
    app.update(1.0);
    app.draw(DESIGN);
    app.ui.move_mouse(app.ui.area_of(spot).unwrap_or_else(|| panic!("{spot:?} is not on screen")).centre());
    app.click();
    app.draw(DESIGN);
}

#[test]
fn a_new_run_has_a_new_seed_the_picked_difficulty_and_no_agent() {
    let mut app = app_in(&["lua run:lose()"]);
    app.session.set_auto(true);
    let seeds = [(); 3].map(|()| {
        app.press(Spot::NewRun);
        click_on(&mut app, Spot::InStart(StartItem::Difficulty(2)));
        click_on(&mut app, Spot::InStart(StartItem::Begin));
        app.session.seed()
    });
    assert_ne!(seeds, [1; 3]);
    assert_eq!((app.session.run().unwrap().difficulty, app.session.auto()), (2, false));
}

#[test]
fn a_double_click_buys_once() {
    let mut app = app_in(&["set amber 200", "hp H1 1", "room trader"]);
    let options = app.session.run_state().unwrap()["options"].as_array().unwrap().clone();
    click_on(&mut app, Spot::Pick(options.iter().position(|option| option["id"] == "heal")));
    app.update(0.1);
    app.click();
    assert_eq!(app.session.run_state().unwrap()["counters"]["amber"], 175);
}

#[test]
fn every_option_of_every_room_and_event_is_on_screen() {
    let catalog = run_of("hunt", 1).game().catalog.clone();
    let events = catalog.events.abouts().iter().map(|about| format!("event {}", about.id));
    for line in events.chain(["room trader".into(), "room spring".into()]) {
        let app = app_in(&[&line]);
        let count = app.session.run_state().unwrap()["options"].as_array().unwrap().len();
        assert!((0..count).all(|index| app.ui.area_of(Spot::Pick(Some(index))).is_some()), "{line}");
    }
}

#[test]
fn a_potion_is_thrown_away_from_the_map_and_comes_back_with_an_undo() {
    let mut app = app_in(&["lua run:add_potion(1, run:potion_pool()[1].id)"]);
    let potions = |app: &App| app.run.as_ref().unwrap().party[0].potions.len();
    click_on(&mut app, Spot::Flask(0, 0));
    click_on(&mut app, Spot::DropFlask);
    assert_eq!(potions(&app), 0);
    app.key(Key::Letter('z'));
    assert_eq!(potions(&app), 1);
}

fn round(app: &App) -> u32 {
    app.session.fight().unwrap().battle.round
}

#[test]
fn ending_the_turn_with_idle_heroes_warns_once() {
    let mut app = app_in(&["choose 1"]);
    click_on(&mut app, Spot::EndTurn);
    app.click();
    assert_eq!(round(&app), 1, "nor does a double click get past the warning");
    click_on(&mut app, Spot::EndTurn);
    assert_eq!(round(&app), 2);
}

#[test]
fn dropping_a_run_asks_first() {
    let mut app = app_in(&["choose 1"]);
    for (answer, is_kept) in [(Spot::Close, true), (Spot::Confirm, false)] {
        app.press(Spot::Menu);
        click_on(&mut app, Spot::Retry);
        assert!(matches!(app.overlay, Some(Overlay::Question(..))));
        app.press(answer);
        assert_eq!(app.fight().is_some(), is_kept);
    }
}

#[test]
fn a_double_click_on_continue_takes_no_reward() {
    let mut app =
        app_in(&["choose 1", "lua for _, monster in ipairs(ctx:monsters()) do ctx:lose_hp(monster, 999) end"]);
    click_on(&mut app, Spot::Continue);
    let offered = app.session.run_state();
    app.update(0.2);
    app.ui.move_mouse(app.ui.pointer + 5.0);
    app.ui.spot(app.ui.screen, Spot::Pick(Some(0)));
    app.click();
    assert_eq!(app.session.run_state(), offered);
}

#[test]
fn settings_keys_and_dismissed_tips_are_kept_between_launches() {
    let data = tempfile::tempdir().unwrap();
    let launch = || {
        let mut app = app_in(&["choose 1"]);
        app.keep_settings_in(Some(data.path().into()));
        app
    };
    let mut app = launch();
    let first_tip = app.due_tip().unwrap();
    click_on(&mut app, Spot::DismissTip);
    app.press(Spot::Manual(Page::Settings));
    click_on(&mut app, Spot::Dial(Dial::IdleWarning, 1));
    click_on(&mut app, Spot::Manual(Page::Keys));
    click_on(&mut app, Spot::Rebind(Shortcut::EndTurn));
    app.key(Key::Letter('w'));

    let mut app = launch();
    assert_ne!(app.due_tip(), Some(first_tip));
    app.key(Key::Letter('w'));
    assert_eq!(round(&app), 2);
}

#[test]
fn damaged_settings_are_named_and_left_as_they_are() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("settings.json");
    std::fs::write(&path, "{\n\"sound\": \"loud\"}").unwrap();
    let mut app = app_in(&[]);
    app.keep_settings_in(Some(data.path().into()));
    app.press(Spot::Dial(Dial::Music, 1));
    assert_eq!((app.notices.problems[0].line, std::fs::read_to_string(path).unwrap().contains("loud")), (2, true));
}

#[test]
fn the_themes_music_plays_and_a_turn_is_heard() {
    let mut app = app_in(&["choose 1"]);
    app.make(crate::play::view::Move::Command(crate::model::Command::EndTurn));
    (0..200).for_each(|_| app.update(0.1));
    let catalog = &app.session.game().catalog;
    let sound = |id| catalog.sounds[catalog.sounds.get(id).unwrap()].clone();
    assert!(
        [Request::Music(Some(sound("night_walk"))), Request::Sound(sound("swish"))]
            .iter()
            .all(|heard| app.sounds.waiting.contains(heard))
    );
}

#[test]
fn open_tools_cover_neither_each_other_nor_the_board() {
    let mut app = app_in(&["choose 1"]);
    (app.console.open, app.shows_timeline, app.hinting) = (true, true, true);
    app.notices.report(vec![crate::diagnostic::Diagnostic::error("long ".repeat(200))]);
    for size in [DESIGN, vec2(960.0, 1050.0), vec2(1920.0, 1080.0)] {
        app.draw(size);
        let dock = crate::client::layout::FightLayout::new(app.ui.screen).dock;
        let panels = app.stack(app.panels(true), dock);
        assert!(panels.len() >= 2 && panels.iter().all(|(_, area)| dock.encloses(*area)), "{panels:?}");
        assert!(panels.windows(2).all(|pair| pair[1].1.bottom() < pair[0].1.y), "{panels:?}");
    }
}

#[test]
fn every_monsters_deck_can_be_scrolled_to() {
    let mut app = app_in(&[&["choose 1"], &["spawn plague_rat"; 16][..]].concat());
    let last = Spot::Pile(UnitId::monster(16), PileName::Draw);
    assert_eq!(app.ui.area_of(last), None);
    app.scroll(20);
    click_on(&mut app, last);
    assert!(matches!(app.overlay, Some(Overlay::Pile(_))));
}

#[test]
fn a_choice_is_put_aside_and_comes_back() {
    let mut app = app_in(&["choose 1", "give gamblers_cut", "lua ctx:choose(H1:cards('hand'), 'Which?')"]);
    click_on(&mut app, Spot::Look);
    assert!(app.ui.area_of(Spot::Answer(Some(0))).is_none() && app.ui.area_of(Spot::Unit(UnitId::hero(1))).is_some());
    click_on(&mut app, Spot::Look);
    assert!(app.ui.area_of(Spot::Answer(Some(0))).is_some());
}

#[test]
fn an_exported_game_has_no_tools() {
    let mut app = app_in(&["choose 1"]);
    app.session.release_as(Default::default());
    "`gti[".chars().for_each(|letter| app.key(Key::Letter(letter)));
    app.draw(DESIGN);
    assert!(!app.console.open && !app.shows_timeline && !app.ui.inspecting && app.overlay.is_none());
    assert_eq!((app.ui.first_shown(Spot::is_for_designers), super::title_of(&app.session)), (None, "Hunt".into()));
}

/// The seconds that the monsters' turn takes to show, against ten of them.
fn length_of_a_round(is_quick: bool) -> f32 {
    let opening =
        Opening { game: "hunt".into(), encounter: Some("forest_edge".into()), seed: Some(1), ..Opening::default() };
    let mut session = Session::open(Arc::new(Sources::read(&Locations::default())), opening).unwrap().0;
    for line in ["spawn plague_rat"; 7] {
        session.run_line(line).unwrap();
    }
    let mut app = App::new(session);
    app.ui.settings.quick = is_quick;
    app.make(crate::play::view::Move::Command(crate::model::Command::EndTurn));
    while app.animating() {
        app.update(0.05);
    }
    println!("{} units, quick: {is_quick}, {:.1} s", app.fight().unwrap().view().units.len(), app.ui.time);
    app.ui.time
}

#[test]
fn quick_mode_shows_a_round_in_under_a_third_of_the_time() {
    assert!(length_of_a_round(true) < length_of_a_round(false) / 3.0);
}
