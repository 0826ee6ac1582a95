//! The numbers on a card in hand are those that playing it gives, and they tell nothing that is hidden.

use crate::support::*;
use moonhand::battle::{Cause, Event};
use moonhand::content::Game;
use moonhand::model::*;
use moonhand::play::describe::Describer;
use moonhand::play::scenario::ScenarioFile;
use moonhand::play::view::CardView;
use moonhand::rng::Rng;
use serde_json::json;

const HERO: UnitId = UnitId::hero(0);

fn random_position(game: &Game, card: &str, rng: &mut Rng) -> Battle {
    let mut scenario = json!({
        "game": game.id(), "seed": rng.below(1000),
        "heroes": [{
            "hp": 20 + rng.below(30), "max_hp": 60, "block": rng.below(9), "energy": 3 + rng.below(3),
            "statuses": { "strength": rng.below(4), "weak": rng.below(2) },
            "hand": [card, "strike"], "draw": ["strike", "strike+", "strike", card], "discard": ["strike"],
        }],
        "monsters": [{ "kind": "cultist", "hp": 900, "statuses": { "vulnerable": rng.below(2) } }],
    });
    if game.id() == "hunt" {
        scenario["map"] = json!([".....", ".....", "....."]);
        scenario["heroes"][0]["at"] = json!([1, 1]);
        scenario["monsters"][0]["at"] = json!([2, 1]);
        scenario["monsters"][0]["kind"] = json!("basic_monster");
    }
    let file = ScenarioFile::parse("test.json", &scenario.to_string()).unwrap();
    file.position(0, &file.scenario(0).unwrap(), game).unwrap().fight.unwrap().battle
}

fn shown(game: &Game, battle: &Battle) -> CardView {
    Describer::new(game, battle).card(HERO, CardRef::Copy(battle[HERO].pile(Pile::Hand)[0]), None)
}

/// The card's hits on the monster, and the block that it gives. Nothing if chance, a choice or another card comes in.
fn played(game: &Game, battle: &Battle) -> Option<[Vec<i32>; 2]> {
    let card = battle[HERO].pile(Pile::Hand)[0];
    let mut after = battle.clone();
    let mut commands = Vec::new();
    let mut events = Vec::new();
    let mut resolver = game.rules().on(&mut after);
    resolver.legal_commands(&mut commands).unwrap();
    resolver.events = Some(&mut events);
    resolver
        .execute(
            commands.into_iter().find(|command| matches!(command, Command::Play { card: one, .. } if *one == card))?,
        )
        .ok()?;
    drop(resolver);
    let mut numbers = [Vec::new(), Vec::new()];
    for event in events {
        match event {
            Event::Played { card: other, .. } if other != card => return None,
            Event::Hit { cause: Cause::Attack, amount, target, .. } if target != HERO => numbers[0].push(amount),
            Event::BlockChanged { amount: amount @ 1.., .. } => numbers[1].push(amount),
            _ => {}
        }
    }
    (after.luck.effects == battle.luck.effects).then_some(numbers)
}

/// Returns how many numbers were compared.
fn compare(game: &Game, label: &str, rng: &mut Rng, is_unconditional: bool) -> usize {
    let battle = random_position(game, label, rng);
    let view = shown(game, &battle);
    let mut other_secrets = battle.clone();
    other_secrets.resample(&game.catalog, rng.below(1 << 30) as u64);
    assert_eq!(shown(game, &other_secrets).plain_text(), view.plain_text());
    let Some(numbers) = played(game, &battle).filter(|numbers| Some(numbers) == played(game, &other_secrets).as_ref())
    else {
        return 0;
    };
    let mut compared = 0;
    for (what, mut real) in ["Damage", "Block"].into_iter().zip(numbers) {
        let workings = view.workings.iter().filter(|working| working.what == what);
        let mut said: Vec<i32> =
            workings.map(|working| working.value).filter(|&value| value > 0 || what == "Damage").collect();
        if is_unconditional {
            assert_eq!(said, real, "{label}: {}", view.plain_text());
        } else if !said.is_empty() {
            // A branch that is not taken has a number too, and a repeated hit has only one.
            real.dedup();
            real.truncate(said.len());
            said.retain(|number| real.contains(number));
            assert!(real.iter().all(|number| said.contains(number)), "{label} gives {real:?}: {}", view.plain_text());
        }
        compared += said.len();
    }
    compared
}

#[test]
fn every_shipped_card_says_what_it_gives() {
    let mut rng = Rng(1);
    for id in ["hunt", "spire"] {
        let game = load(id, &[]);
        let catalog = &game.catalog;
        let mut compared = 0;
        for card in catalog.cards.ids().filter(|&card| catalog.cards[card].card_type.is_some()) {
            for upgrades in [0, 0, 1, 1].map(|upgrades: u16| upgrades.min(catalog.cards[card].max_upgrades)) {
                compared += compare(&game, &catalog.card_label(None, card, upgrades), &mut rng, false);
            }
        }
        assert!(compared > 60, "{id}: {compared}");
    }
}

#[test]
fn random_cards_say_what_they_give() {
    const STEPS: [(&str, &str); 9] = [
        ("actions.attack(4)", "ctx:attack(ctx.target, 4)"),
        ("actions.block(3)", "ctx:block(ctx.actor, 3)"),
        ("actions.gain('strength', 2)", "ctx:apply(ctx.actor, 'strength', 2)"),
        ("actions.gain('weak', 1)", "ctx:apply(ctx.actor, 'weak', 1)"),
        ("actions.apply('vulnerable', 1)", "ctx:apply(ctx.target, 'vulnerable', 1)"),
        ("actions.remove_status('vulnerable')", "ctx:remove(ctx.target, 'vulnerable')"),
        ("actions.attack(amounts.block())", ""),
        ("actions.block(amounts.block())", ""),
        ("actions.draw(1)", ""),
    ];
    let mut rng = Rng(2);
    let mut lua = String::new();
    for number in 0..80 {
        let is_scripted = number % 3 == 0;
        let steps: Vec<_> = (0..5).map(|_| STEPS[rng.below(if is_scripted { 6 } else { STEPS.len() })]).collect();
        let rest = if is_scripted {
            let marks = steps.iter().filter_map(|step| {
                [(STEPS[0], "{4:attack} "), (STEPS[1], "{3:block} ")].into_iter().find(|(one, _)| one == step)
            });
            let body: Vec<&str> = steps.iter().map(|(_, call)| *call).collect();
            format!(
                "text = '{}', play = function(ctx) {} end",
                marks.map(|(_, mark)| mark).collect::<String>(),
                body.join(" ")
            )
        } else {
            format!("actions = {{ {} }}", steps.iter().map(|(action, _)| *action).collect::<Vec<_>>().join(", "))
        };
        lua += &jab(&rest).replace("Jab", &format!("Jab {number}"));
    }
    for id in ["hunt", "spire"] {
        let game = load(id, &[(&format!("cards/{id}/mine.lua"), &lua)]);
        let compared: usize =
            (0..240).map(|number| compare(&game, &format!("jab_{}", number % 80), &mut rng, true)).sum();
        assert!(compared > 300, "{id}: {compared}");
    }
}
