//! What the fast paths must not change, and what keeps them fast. Times are `moonhand bench`'s business.

use crate::support::*;
use moonhand::battle::{Event, Rules};
use moonhand::content::Game;
use moonhand::model::*;
use moonhand::rng::Rng;
use serde_json::Value;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });
thread_local!(static BYTES_HELD: Cell<isize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it passes every call on to the system's allocator.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES_HELD.set(BYTES_HELD.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_HELD.set(BYTES_HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES_HELD.set(BYTES_HELD.get() + size as isize - layout.size() as isize);
        unsafe { System.realloc(pointer, layout, size) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// A random fight with cards, relics and potions from the whole game: its events if wanted, and each position.
fn random_fight(rules: Rules, encounter: &Encounter, seed: u64, with_events: bool) -> (Vec<Event>, Vec<String>) {
    let (catalog, mut rng) = (rules.catalog, Rng(seed));
    let cards: Vec<CardId> = catalog.cards.ids().filter(|&card| catalog.cards[card].card_type.is_some()).collect();
    let mut party = Adventurer::party(catalog, &encounter.heroes, None).unwrap();
    for hero in &mut party {
        hero.deck.extend((0..12).map(|_| DeckCard::new(cards[rng.below(cards.len())], 0)));
        hero.relics.extend(catalog.relics.ids().filter(|_| rng.below(5) == 0));
        hero.potions.extend(catalog.potions.ids().filter(|_| rng.below(12) == 0).take(3));
    }
    let (mut battle, mut events, mut positions) = (rules.set_up(encounter, &party, seed), Vec::new(), Vec::new());
    let (mut commands, mut next) = (Vec::new(), None);
    while !battle.is_over() && positions.len() < 80 {
        let mut resolver = rules.on(&mut battle);
        resolver.events = with_events.then_some(&mut events);
        resolver.chooser = Some(&mut rng);
        match next {
            None => resolver.begin().unwrap(),
            Some(command) => resolver.execute(command).unwrap(),
        }
        resolver.legal_commands(&mut commands).unwrap();
        drop(resolver);
        positions.push(format!("{battle:?} {commands:?}"));
        let plays = commands.iter().filter(|command| !matches!(command, Command::Walk { .. })).count();
        commands.retain(|command| plays < 3 || !matches!(command, Command::Walk { .. }));
        next = commands.get(rng.below(commands.len())).copied();
    }
    (events, positions)
}

fn assert_same<T: PartialEq + std::fmt::Debug>(slow: &[T], fast: &[T], place: &str) {
    let first = slow.iter().zip(fast).position(|(one, other)| one != other).unwrap_or(slow.len().min(fast.len()));
    assert_eq!(slow.get(first), fast.get(first), "{place}, after {:?}", &slow[first.saturating_sub(3)..first]);
}

#[test]
fn fights_are_the_same_with_the_fast_paths_on_and_off() {
    for (id, fights) in [("hunt", 3), ("spire", 12), ("delve", 1)] {
        let game = load(id, &[]);
        for (encounter, seed) in
            game.catalog.encounters.values().flat_map(|own| std::iter::repeat_n(own, fights)).zip(0..)
        {
            let slow = random_fight(Rules { fast: false, ..game.rules() }, encounter, seed, true);
            let (fast, unwatched) =
                (random_fight(game.rules(), encounter, seed, true), random_fight(game.rules(), encounter, seed, false));
            let place = format!("{}, seed {seed}", encounter.name);
            assert!(!slow.0.is_empty(), "{place}");
            assert_same(&slow.0, &fast.0, &place);
            assert_same(&slow.1, &fast.1, &place);
            assert_same(&slow.1, &unwatched.1, &place);
        }
    }
}

fn begun(game: &Game, encounter: &str, deck: &str) -> Battle {
    let party = Adventurer::party(&game.catalog, &[], Some(deck)).unwrap();
    let mut battle = game.rules().set_up(game.catalog.encounter(encounter).unwrap(), &party, 1);
    game.rules().on(&mut battle).begin().unwrap();
    battle
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_battle_is_small() {
    // The listeners grow by a word for every 32 kinds of event, which is no cause for alarm.
    let battle = size_of::<Battle>() - size_of::<Listeners>();
    assert_eq!((battle, size_of::<Unit>(), size_of::<CardCopy>()), (256, 248, 16));
    assert!(begun(&load("spire", &[]), "jaw_worm", "midact").bytes() < 1_300);
}

#[test]
fn copying_a_battle_and_making_a_move_allocates_nothing() {
    let free =
        jab("vars = { hit = 1 }, text = '{hit}', play = function(ctx, vars) ctx:attack(ctx.target, vars.hit) end,");
    let game = load("spire", &[("cards/spire/jab.lua", &free)]);
    let (battle, mut commands) = (begun(&game, "cultist", "strike,defend,bash,iron_wave,jab"), Vec::new());
    let mut copy = battle.clone();
    game.rules().on(&mut copy).legal_commands(&mut commands).unwrap();
    let mut allocations = || {
        let before = ALLOCATIONS.get();
        for &command in &commands {
            copy.clone_from(&battle);
            game.rules().on(&mut copy).execute(command).unwrap();
        }
        ALLOCATIONS.get() - before
    };
    // The first passes let the copy's lists and Lua's stack grow, and lay the trails.
    for _ in 0..8 {
        allocations();
    }
    assert_eq!((allocations(), commands.len()), (0, 6));
}

#[test]
fn a_long_search_leaves_no_garbage_to_run_out_of_memory_on() {
    let peeks = jab("text = 'x', play = function(ctx) for _ = 1, 2000 do local _ = ctx.target.intent.id end end,");
    let game = load("spire", &[("cards/spire/jab.lua", &peeks)]);
    let battle = begun(&game, "cultist", "jab");
    let play = Command::Play { card: CopyId(0), target: Target::Unit(UnitId::monster(0)) };
    assert!((0..300).all(|_| game.rules().on(&mut battle.clone()).execute(play).is_ok()));
}

#[test]
fn the_signature_changes_with_play_and_not_with_speed() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "pack/decks/spire/suite.ron", "Suite(decks: [\"starter\"], encounters: [\"cultist\"])");
    let bench = |strike: &str, arguments: &[&str]| -> Value {
        write(folder.path(), "pack/cards/spire/strike.lua", &jab(strike).replace("Jab", "Strike"));
        let mut command = moonhand(folder.path());
        let output =
            command.args(["bench", "--game", "spire", "--with", "pack", "--work", "3", "--json"]).args(arguments);
        serde_json::from_slice(&output.assert().success().get_output().stdout).unwrap()
    };
    let free = "text = 'x', play = function(ctx) ctx:attack(ctx.target, 6) end,";
    let dawdling = free.replace("ctx:attack", "for _ = 1, 100 do end ctx:attack");
    let [quick, slow, other] =
        [free, &dawdling, &free.replace('6', "7")].map(|strike| bench(strike, &[])["games"][0].clone());
    assert!(quick["signature"] == slow["signature"] && quick["signature"] != other["signature"]);
    assert_eq!(quick["two_threads_agree"], true);
    let slowest = bench(free, &["--scripts"]);
    let listed = slowest.as_array().unwrap();
    assert!(!listed.is_empty() && listed.iter().all(|own| own["owner"] == "card strike"), "{slowest}");
}

#[test]
fn memory_stays_flat_over_a_thousand_reloads() {
    // A game with no library, so that each reload is quick.
    let content = |hp: usize| {
        let lua = format!(
            "game {{ name = 'Bare', party = {{ 'one' }} }} hero {{ id = 'one', hp = 9 }}
             monster {{ id = 'two', hp = {hp}, on_turn_start = function(ctx) ctx:block(ctx.owner, 1) end }}"
        );
        std::sync::Arc::new(moonhand::source::Sources::empty().with_pack("pack", &[("scripts/bare/game.lua", &lua)]))
    };
    let mut session = session_on(content(1), &serde_json::json!({ "game": "bare", "monsters": [{ "kind": "two" }] }));
    let mut held_after = |reloads: usize| {
        for number in 0..reloads {
            session.reload(content(2 + number % 2)).unwrap();
        }
        BYTES_HELD.get()
    };
    let (early, late) = (held_after(10), held_after(1_000));
    assert!(late - early < 10_000, "{early} bytes grew to {late}");
}
