//! The rules of spire that are left to chance, which no single scenario can fix.

use crate::support::*;
use moonhand::content::Game;
use moonhand::model::*;
use moonhand::play::scenario::build;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub type Counts = BTreeMap<String, u32>;

/// Each share must be within 4.5 standard errors of its percentage, and nothing else may come up.
pub fn assert_odds(what: &str, counts: &Counts, odds: &[(&str, f64)]) {
    let total = f64::from(counts.values().sum::<u32>());
    assert!(total >= 100.0 && counts.len() == odds.len(), "{what}: {counts:?}");
    for (name, percent) in odds {
        let (share, expected) = (f64::from(counts[*name]) / total, percent / 100.0);
        assert!(
            (share - expected).abs() <= 4.5 * (expected * (1.0 - expected) / total).sqrt() + 1e-9,
            "{what}: {counts:?}"
        );
    }
}

/// The intents of a monster that outlives a hero who does nothing, over many fights.
fn histories(game: &Game, kind: &str) -> Vec<Vec<String>> {
    let history = |seed: u64| {
        let scenario =
            json!({ "game": "spire", "seed": seed, "heroes": [{ "hp": 90_000 }], "monsters": [{ "kind": kind }] });
        let mut battle = build(game, &serde_json::from_value(scenario).unwrap()).unwrap().battle;
        let mut moves = Vec::new();
        while let Some(intent) = battle[UnitId::monster(0)].intent.filter(|_| moves.len() < 10) {
            moves.push(game.catalog.card_id(intent).to_string());
            game.rules().on(&mut battle).execute(Command::EndTurn).unwrap();
        }
        moves
    };
    (0..2_000).map(history).collect()
}

/// What follows a run of moves. `^` is the start of the fight, and `!x` any move but x.
pub fn following(histories: &[Vec<String>], before: &str) -> Counts {
    let (before, mut counts): (Vec<&str>, _) = (before.split(' ').collect(), Counts::new());
    for history in histories {
        let moves: Vec<&str> = std::iter::once("^").chain(history.iter().map(String::as_str)).collect();
        let fits =
            |(wanted, own): (&&str, &&str)| wanted.strip_prefix('!').map_or(wanted == own, |unwanted| unwanted != *own);
        for window in moves.windows(before.len() + 1).filter(|window| before.iter().zip(*window).all(fits)) {
            *counts.entry(window[before.len()].to_string()).or_default() += 1;
        }
    }
    counts
}

#[test]
fn monsters_pick_their_moves_by_the_stated_odds() {
    let game = load("spire", &[]);
    let rules = [
        (
            "jaw_worm",
            "^: chomp 100; chomp: thrash 41, bellow 59; bellow: chomp 44, thrash 56; thrash thrash: chomp 36, bellow 64; !thrash thrash: chomp 25, thrash 30, bellow 45",
        ),
        ("red_louse", "^: bite 75, grow 25; grow bite: bite 75, grow 25; bite bite: grow 100; grow grow: bite 100"),
        ("green_louse", "^: bite 75, spit_web 25; bite bite: spit_web 100; spit_web spit_web: bite 100"),
        ("acid_slime_s", "^: tackle 50, lick 50; tackle: lick 100; lick: tackle 100"),
        (
            "acid_slime_m acid_slime_l",
            "^: corrosive_spit 30, tackle 40, lick 30; tackle: corrosive_spit 46, lick 54; corrosive_spit corrosive_spit: tackle 55, lick 45; lick lick: corrosive_spit 42, tackle 58",
        ),
        (
            "spike_slime_m spike_slime_l",
            "^: flame_tackle 30, lick 70; lick lick: flame_tackle 100; flame_tackle flame_tackle: lick 100",
        ),
        ("fungi_beast", "^: bite 60, grow 40; grow bite: bite 60, grow 40; bite bite: grow 100; grow: bite 100"),
        (
            "looter",
            "^: mug 100; ^ mug: mug 100; mug mug: lunge 50, smoke_bomb 50; lunge: smoke_bomb 100; smoke_bomb: escape 100",
        ),
        ("blue_slaver", "^: stab 60, rake 40; stab stab: rake 100; rake rake: stab 100"),
        (
            "red_slaver",
            "^: stab 100; ^ stab: entangle 25, scrape 75; ^ stab scrape scrape: entangle 25, stab 75; entangle: stab 45, scrape 55; entangle stab stab: scrape 100; entangle scrape scrape: stab 100",
        ),
        (
            "gremlin_nob",
            "^: bellow 100; bellow: skull_bash 33, rush 67; skull_bash: skull_bash 33, rush 67; rush rush: skull_bash 100",
        ),
    ];
    for (kind, rules) in rules.iter().flat_map(|(kinds, rules)| kinds.split(' ').map(move |kind| (kind, rules))) {
        let histories = histories(&game, kind);
        for (before, odds) in rules.split("; ").map(|rule| rule.split_once(": ").unwrap()) {
            let odds: Vec<(&str, f64)> = odds
                .split(", ")
                .map(|odds| odds.split_once(' ').unwrap())
                .map(|(card, percent)| (card, percent.parse().unwrap()))
                .collect();
            assert_odds(&format!("{kind} after {before}"), &following(&histories, before), &odds);
        }
        assert!(histories.iter().all(|moves| moves.iter().filter(|card| *card == "entangle").count() <= 1));
    }
}

#[test]
fn random_targets_are_even_among_the_living() {
    let game = load("spire", &[]);
    let cultist = |hp: i32| json!({ "kind": "cultist", "hp": hp, "intent": "incantation" });
    let struck = |hero: Value, card: &str| {
        let mut counts = Counts::new();
        for seed in 0..300 {
            let scenario = json!({ "game": "spire", "seed": seed, "heroes": [hero], "monsters": [cultist(99), cultist(0), cultist(99)], "steps": [{ "play": card }] });
            let mut fight = build(&game, &serde_json::from_value(scenario).unwrap()).unwrap();
            let card = fight.battle[UnitId::hero(0)].pile(Pile::Hand)[0];
            game.rules().on(&mut fight.battle).execute(Command::Play { card, target: Target::None }).unwrap();
            for monster in fight.battle.living(Side::Monsters) {
                *counts.entry(monster.to_string()).or_default() +=
                    fight.battle[monster].this_turn[Tally::TimesHurt as usize].unsigned_abs();
            }
        }
        assert_odds(card, &counts, &[("M1", 50.0), ("M3", 50.0)]);
        counts.values().sum::<u32>() / 300
    };
    assert_eq!(struck(json!({ "hand": ["sword_boomerang"] }), "sword_boomerang"), 3);
    assert_eq!(struck(json!({ "hand": ["defend"], "statuses": { "juggernaut": 5 } }), "defend"), 1);
    assert_eq!(struck(json!({ "hand": ["havoc"], "draw": ["strike"] }), "havoc"), 1);
}

fn begun(game: &Game, encounter: &str, deck: &str, seed: u64) -> Battle {
    let party = Adventurer::party(&game.catalog, &[], Some(deck)).unwrap();
    let mut battle = game.rules().set_up(game.catalog.encounter(encounter).unwrap(), &party, seed);
    game.rules().on(&mut battle).begin().unwrap();
    battle
}

#[test]
fn an_innate_card_is_always_in_the_first_hand() {
    let game = load("spire", &[]);
    let opens_with = |card: &str| {
        let holds = |battle: Battle| {
            battle[UnitId::hero(0)]
                .pile(Pile::Hand)
                .iter()
                .any(|&copy| game.catalog.card_id(battle[copy].card) == "brutality")
        };
        (0..100).filter(|&seed| holds(begun(&game, "cultist", &format!("starter,starter,{card}"), seed))).count()
    };
    assert_eq!(opens_with("brutality+"), 100);
    assert!(opens_with("brutality") < 50);
}

#[test]
fn groups_and_hp_are_rolled_by_the_stated_odds() {
    let game = load("spire", &[]);
    let rolled = |encounter: &str, see: &dyn Fn(&[Unit]) -> String| {
        let mut counts = Counts::new();
        for seed in 0..2_000 {
            *counts.entry(see(begun(&game, encounter, "strike", seed).side(Side::Monsters))).or_default() += 1;
        }
        counts
    };
    let kind = |unit: &Unit| game.catalog.kinds.about(unit.kind).id.clone();
    let (sixth, third) = (100.0 / 6.0, 100.0 / 3.0);
    let first = [("red_louse", sixth), ("green_louse", sixth), ("spike_slime_m", third), ("acid_slime_m", third)];
    assert_odds("the first thug", &rolled("exordium_thugs", &|units| kind(&units[0])), &first);
    let second = [("red_slaver", sixth), ("blue_slaver", sixth), ("cultist", third), ("looter", third)];
    assert_odds("the second thug", &rolled("exordium_thugs", &|units| kind(&units[1])), &second);
    let wizards = |units: &[Unit]| {
        format!("{} of {}", units.iter().filter(|unit| kind(unit) == "gremlin_wizard").count(), units.len())
    };
    assert_odds("wizards", &rolled("gremlin_gang", &wizards), &[("0 of 4", 50.0), ("1 of 4", 50.0)]);
    assert_odds(
        "HP",
        &rolled("lagavulin", &|units| units[0].hp.to_string()),
        &[("109", third), ("110", third), ("111", third)],
    );
}

/// The state after one step, for each of many seeds.
fn outcomes(game: &Game, hero: Value, monsters: usize, step: Value) -> Vec<Value> {
    let monsters = vec![json!({ "kind": "shield_gremlin", "hp": 99, "intent": "protect" }); monsters];
    let outcome = |seed: u64| {
        let verdict = verdict(
            game,
            &json!({ "game": "spire", "seed": seed, "heroes": [hero], "monsters": monsters, "steps": [step] }),
        );
        assert_eq!(verdict.error, None);
        verdict.state
    };
    (0..200).map(outcome).collect()
}

pub fn tally(values: impl IntoIterator<Item = String>) -> Counts {
    let mut counts = Counts::new();
    for value in values {
        *counts.entry(value.replace('"', "")).or_default() += 1;
    }
    counts
}

#[test]
fn random_cards_places_and_allies_are_even() {
    let game = load("spire", &[]);
    let states = outcomes(&game, json!({ "hand": ["true_grit", "bash", "anger"] }), 1, json!({ "play": "true_grit" }));
    assert_odds(
        "exhausted",
        &tally(states.iter().map(|state| state["H1"]["exhaust"].to_string())),
        &[("[bash]", 50.0), ("[anger]", 50.0)],
    );
    let states =
        outcomes(&game, json!({ "hand": ["wild_strike"], "draw": ["bash"] }), 1, json!({ "play": "wild_strike" }));
    assert_odds(
        "on top",
        &tally(states.iter().map(|state| state["H1"]["draw_top"].to_string())),
        &[("bash", 50.0), ("wound", 50.0)],
    );
    // The first gremlin's block comes from the other two, each with even odds.
    let states = outcomes(&game, json!({}), 3, json!({ "end_turn": true }));
    assert_odds(
        "block",
        &tally(states.iter().map(|state| state["M1"]["block"].to_string())),
        &[("0", 25.0), ("7", 50.0), ("14", 25.0)],
    );
}

#[test]
fn potions_of_chance_keep_to_their_rules() {
    let game = load("spire", &[]);
    let drunk = |potion: &str, seed: u64| {
        let hero = json!({ "potions": [potion], "draw": ["bludgeon", "whirlwind"] });
        let scenario = json!({ "game": "spire", "seed": seed, "heroes": [hero], "monsters": [{ "kind": "cultist" }] });
        let mut battle = build(&game, &serde_json::from_value(scenario).unwrap()).unwrap().battle;
        let mut luck = moonhand::rng::Rng(seed);
        let mut resolver = game.rules().on(&mut battle);
        resolver.chooser = Some(&mut luck);
        resolver.execute(Command::Potion { hero: UnitId::hero(0), slot: 0, target: Target::None }).unwrap();
        let hand = resolver.battle[UnitId::hero(0)].pile(Pile::Hand).to_vec();
        let hand: Vec<_> =
            hand.into_iter().map(|copy| (resolver.battle[copy].card, resolver.cost(copy).unwrap())).collect();
        (hand, resolver.battle[UnitId::hero(0)].potions.len())
    };
    for (sort, seed) in ["attack", "skill", "power"].into_iter().flat_map(|sort| (0..50).map(move |seed| (sort, seed)))
    {
        let (hand, _) = drunk(&format!("{sort}_potion"), seed);
        assert!(
            matches!(hand[..], [(card, Cost::Energy(0) | Cost::X)] if game.catalog.card_type_id(card) == Some(sort))
        );
    }
    assert!((0..50).all(|seed| drunk("entropic_brew", seed).1 == 3));
    let costs =
        tally((0..400).map(|seed| drunk("snecko_oil", seed).0).map(|hand| format!("{:?} {:?}", hand[0].1, hand[1].1)));
    assert_odds(
        "costs",
        &costs,
        &[("Energy(0) X", 25.0), ("Energy(1) X", 25.0), ("Energy(2) X", 25.0), ("Energy(3) X", 25.0)],
    );
}
