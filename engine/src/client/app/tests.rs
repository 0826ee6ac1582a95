//! The whole client, driven without a window.

use super::App;
use crate::ai::{AgentKind, Effort};
use crate::client::layout::DESIGN;
use crate::client::paint::{Vec2, vec2};
use crate::client::ui::{Key, Spot, StartItem};
use crate::play::view::FirstScreen;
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
    const LETTERS: &[u8] = b"1234512345eezy[]trigsldfxmn?`h";
    const KEYS: [Key; 6] = [Key::Enter, Key::Space, Key::Escape, Key::Escape, Key::Tab(1), Key::Backspace];
    match rng.below(8) {
        0 | 1 => app.key(Key::Letter(LETTERS[rng.below(LETTERS.len())].into())),
        2 => app.key(Key::Arrow([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][rng.below(4)])),
        3 => app.ui.move_mouse(size * vec2(rng.below(100) as f32, rng.below(100) as f32) / 100.0),
        _ if matches!(app.ui.pointed_at(), Some(Spot::Save | Spot::Worth)) => {}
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
    const SIZES: [Vec2; 6] = [DESIGN, DESIGN, Vec2::ZERO, Vec2::ONE, vec2(200.0, 100.0), vec2(300.0, 2000.0)];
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
