//! Seeded damage to all that a user can write. Any answer will do, except a panic or a hang.
//!
//! `MOONHAND_FUZZ=N` runs N times as many cases.

use crate::support::*;
use moonhand::content::Game;
use moonhand::play::scenario::ScenarioFile;
use moonhand::play::{Opening, Session};
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

const NUMBERS: &str = "0 -1 1 2 7 255 256 65536 999999 2147483647 -2147483648 4294967296 9223372036854775807 0.5 1e30";
const WORDS: &str = "H1 H2 M1 M9 H0 strike strike+ strike+9999 strength fire ghoul hand draw 0,0 1,1 -1,9 é \" ( {";
const VALUES: &str = "nil true 0 1 2 -1 0.5 1e30 0/0 math.mininteger math.maxinteger '' 'strike' 'strike+' 'strength' \
    'hand' 'draw' 'fire' 'ghoul' '\\255' {} {1,2} {x=1,y=1} {x=1e9,y=-1e9} {ctx.actor,ctx.target} {{}} print ctx event \
    ctx.actor ctx.actor ctx.actor ctx.target ctx.target ctx.card ctx.card ctx.actor.cell";

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        let words: Vec<_> = words.split_whitespace().collect();
        words[self.below(words.len())]
    }

    /// Changes one number or word of a text. Most results still parse, so they reach the rules.
    fn damage(&mut self, text: &str) -> String {
        let mut parts: Vec<&str> = text.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let bare = |part: &str| part.trim_end_matches(|c: char| !c.is_alphanumeric()).len();
        let of_numbers = self.below(3) > 0;
        let fits = |part: &str| bare(part) > 0 && part.starts_with(|c: char| c.is_ascii_digit()) == of_numbers;
        let places: Vec<usize> = (0..parts.len()).filter(|&at| fits(parts[at])).collect();
        if places.is_empty() {
            return text.chars().take(self.below(text.len() + 1)).collect();
        }
        let (at, other) = (*self.pick(&places), parts[*self.pick(&places)]);
        let new = if of_numbers { self.word(NUMBERS) } else { &other[..bare(other)] };
        let changed = format!("{new}{}", &parts[at][bare(parts[at])..]);
        parts[at] = &changed;
        parts.concat()
    }
}

/// Tries each case that `make` gives, and fails with all those that panic. `attempt` says if the input was accepted.
fn survive<T: std::fmt::Debug>(cases: u64, make: impl Fn(&mut Dice) -> T, attempt: impl Fn(&T) -> bool) {
    let times = std::env::var("MOONHAND_FUZZ").map_or(1, |times| times.parse().expect("MOONHAND_FUZZ is a number"));
    let (mut accepted, mut panics) = (0, Vec::new());
    for seed in 0..cases * times {
        let case = make(&mut Dice(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15)));
        match catch_unwind(AssertUnwindSafe(|| attempt(&case))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => panics.push(format!("seed {seed}: {case:?}")),
        }
    }
    assert!(panics.is_empty(), "{}", panics.join("\n"));
    assert!(accepted > 0, "every case was refused, so none reached the rules");
}

fn text_of(path: &str) -> String {
    std::fs::read_to_string(repository(path)).unwrap()
}

fn position() -> Value {
    duel(json!({ "hand": ["strike", "defend"], "draw": ["strike", "defend"] }), json!({}))
}

fn play_a_little(session: &mut Session) {
    for line in ["play 1 M1", "play 1", "choose 1", "end", "play 2", "end", "undo"] {
        let _ = session.run_line(line);
        session.stage();
    }
}

#[test]
fn damaged_content_loads_or_is_refused() {
    let shipped = sources(&[]);
    let files = ["cards/hunt", "scripts/hunt", "decks/hunt"].map(|folder| files_under(folder, &["lua", "ron"]));
    let make = |dice: &mut Dice| {
        let folder = dice.pick(&files);
        let path = dice.pick(folder).clone();
        let text = dice.damage(&text_of(&path));
        (path, text)
    };
    survive(12, make, |(path, text)| {
        let damaged = Arc::new(shipped.with_text(path, text));
        assert_eq!(damaged.text_of(path), Some(text.as_str()));
        let Ok(game) = Game::load(&damaged, "hunt") else { return false };
        moonhand::play::rehearsal::rehearse(&game, &|_| true, &|file| file == path);
        true
    });
}

#[test]
fn a_damaged_scenario_runs_or_is_refused() {
    for id in ["hunt", "spire"] {
        let game = load(id, &[]);
        let files = files_under(&format!("tests/scenarios/{id}"), &["ron", "json"]);
        let make = |dice: &mut Dice| {
            let path = dice.pick(&files).clone();
            let text = (0..4).fold(text_of(&path), |text, _| dice.damage(&text));
            (path, text)
        };
        survive(40, make, |(path, text)| {
            let Ok(file) = ScenarioFile::parse(path, text) else { return false };
            let run = |index| file.scenario(index).is_ok_and(|it| file.run(index, &it, &game).error.is_none());
            (0..file.count()).filter(|&index| run(index)).count() > 0
        });
    }
}

#[test]
fn a_damaged_save_resumes_or_is_refused() {
    let (shipped, folder) = (sources(&[]), tempfile::tempdir().unwrap());
    let path = folder.path().join("save.json");
    let mut original = session_on(shipped.clone(), &position());
    enter(&mut original, "end").unwrap();
    original.save(&path).unwrap();
    let saved = std::fs::read_to_string(&path).unwrap();
    let make = |dice: &mut Dice| dice.damage(&saved);
    survive(16, make, |text| {
        std::fs::write(&path, text).unwrap();
        let opening = Opening { scenario: Some(path.clone()), ..Opening::default() };
        Session::open(shipped.clone(), opening).map(|(mut session, _)| play_a_little(&mut session)).is_ok()
    });
}

#[test]
fn any_console_line_is_obeyed_or_refused() {
    // No `save`, which would write a file of any name.
    const VERBS: &str =
        "play potion hero move choose end next undo redo again timeline give spawn hp stack explain lua";
    let shipped = sources(&[]);
    let line = |dice: &mut Dice| {
        let mut words = vec![dice.word(VERBS)];
        for _ in 0..dice.below(4) {
            let list = *dice.pick(&[WORDS, WORDS, NUMBERS]);
            words.push(dice.word(list));
        }
        words.join(" ")
    };
    let make = |dice: &mut Dice| (0..150).map(|_| line(dice)).collect::<Vec<_>>();
    survive(4, make, |lines| {
        let mut session = session_on(shipped.clone(), &position());
        let obeyed = lines.iter().filter(|line| {
            session.vocabulary().complete(line);
            session.stage();
            session.run_line(line).is_ok()
        });
        obeyed.count() > 0
    });
}

/// A use of any member of a fight's handles, with any arguments.
fn random_use(dice: &mut Dice) -> String {
    let bindings = moonhand::script::binding_names();
    let receivers = [("Context", "ctx"), ("Unit", "ctx.actor ctx.target"), ("Card", "ctx.card"), ("Event", "event")];
    let members: Vec<_> =
        receivers.iter().flat_map(|&(class, words)| bindings[class].iter().map(move |name| (words, name))).collect();
    let &(words, name) = dice.pick(&members);
    let receiver = dice.word(words);
    let arguments: String = (0..dice.below(4)).map(|_| format!(", {}", dice.word(VALUES))).collect();
    format!("do local it = {receiver}; if type(it['{name}']) == 'function' then it['{name}'](it{arguments}) end end\n")
}

#[test]
fn a_random_card_plays_or_is_rolled_back() {
    // A wrong call ends the move, even inside `pcall`, so the cards are many and short.
    const CARDS: usize = 300;
    let card = |dice: &mut Dice, number: usize| {
        let body: String = (0..=dice.below(3)).map(|_| random_use(dice)).collect();
        let hook = dice.word("before_play on_play before_attack on_attack");
        let fields = format!("actions = {{ actions.attack(1) }}, {hook} = function(ctx, event) {body} end,");
        jab(&fields).replace("Jab", &format!("Jab{number}"))
    };
    let make = |dice: &mut Dice| dice.below(usize::MAX) as u64;
    survive(3, make, |&seed| {
        let dice = &mut Dice(seed);
        let game = load("hunt", &[(FILE, &(0..CARDS).map(|number| card(dice, number)).collect::<String>())]);
        let played = (0..CARDS).filter(|number| {
            let id = format!("jab{number}");
            let mut scenario = duel(json!({ "hand": [id, id, "strike"], "draw": ["defend"] }), json!({}));
            let before = verdict(&game, &scenario).state;
            scenario["steps"] = json!([{ "play": id, "target": "M1" }]);
            let after = verdict(&game, &scenario);
            if after.error.as_ref().is_some_and(|error| error.contains("mine.lua")) {
                assert_eq!(after.state, before, "{:?}", after.error);
            }
            after.error.is_none()
        });
        played.count() > 0
    });
}
