//! The ascent's maps, rewards, shops, chests and fights, against the figures of an independent simulator.

use crate::support::*;
use moonhand::ai::AgentKind;
use moonhand::lab::{Study, Subject, simulate};
use moonhand::play::view::Stage;
use moonhand::run::{Choices, Detour, Run};
use serde_json::{Value, json};
use std::collections::BTreeMap;

fn peer(file: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(repository(file)).unwrap()).unwrap()
}

/// `MOONHAND_FUZZ=N` takes N times as many samples.
fn times() -> u64 {
    std::env::var("MOONHAND_FUZZ").map_or(1, |times| times.parse().unwrap())
}

fn count_figures(value: &Value) -> usize {
    if value["mean"].is_number() { 1 } else { value.as_object().unwrap().values().map(count_figures).sum() }
}

#[test]
fn every_distribution_is_that_of_the_peer() {
    let game = load("spire", &[("scripts/spire/samples.lua", include_str!("ascent_odds/samples.lua"))]);
    let setup = Choices::default().for_run(&game.catalog).unwrap();
    let mut samples: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for seed in 0..60 * times() {
        let party = setup.party(&game.catalog, &[], None).unwrap();
        let (mut run, _) = Run::start(game.run_rules(), &setup, party, seed).unwrap();
        for sampler in ["sample_maps", "sample_rewards", "sample_rooms", "sample_shops"] {
            let news = run.detour(game.run_rules(), &Detour::Event(sampler.into())).unwrap();
            for (name, value) in
                news.lines.iter().flat_map(|line| line.split(';')).filter_map(|one| one.split_once(' '))
            {
                samples.entry(name.into()).or_default().push(value.parse().unwrap());
            }
        }
    }
    let figures = &peer("tests/conformance/spire_climb_runs.json")["distributions"];
    assert_eq!(samples.len(), count_figures(figures));
    let mut widest: f64 = 0.0;
    for (name, values) in &samples {
        let theirs = name.split('.').fold(figures, |figure, key| &figure[key]);
        let [mean, error, count] = ["mean", "se", "n"].map(|field| theirs[field].as_f64().expect(name));
        let ours = values.iter().sum::<f64>() / values.len() as f64;
        let own_spread = values.iter().map(|value| (value - ours).powi(2)).sum::<f64>() / values.len() as f64;
        let spread = own_spread.max(error * error * count);
        let gap = (ours - mean).abs() / (spread / values.len() as f64 + error * error + 1e-12).sqrt();
        assert!(gap <= 4.5, "{name}: {ours}, the peer {mean}");
        widest = widest.max(gap);
    }
    println!("{} figures, the widest gap {widest:.2} standard errors", samples.len());
}

#[test]
fn random_play_in_the_later_acts_loses_as_much_hp_as_in_the_peer() {
    let (peer, sources) = (peer("tests/conformance/spire_climb_fights.json"), sources(&[]));
    let words = |list: &Value| -> Vec<String> { serde_json::from_value(list.clone()).unwrap() };
    let cells: Vec<_> = peer["cells"].as_array().unwrap().iter().filter(|cell| cell["peer_departs"] == false).collect();
    assert_eq!(cells.len(), 33);
    for cell in cells {
        let (deck, difficulty) =
            (cell["deck"].as_str().unwrap(), cell["difficulty"].as_u64().map(|level| level as u16));
        let study = Study {
            choices: Choices { difficulty, relics: words(&peer["relics"][deck]), ..Choices::default() },
            subject: Subject::Fight(cell["encounter"].as_str().unwrap().into()),
            deck: Some(words(&peer["decks"][deck]).join(",")),
            agent: AgentKind::Random,
            effort: Default::default(),
            seed: 1,
            trials: 300 * times(),
        };
        let ours = simulate(&sources, "spire", &study, 1, &|_| ()).unwrap().0;
        let [theirs, error] = ["hp_lost", "hp_lost_se"].map(|figure| cell["random"][figure].as_f64().unwrap());
        let allowed = 4.0 * error.hypot(ours.hp_lost_se()) + 0.3;
        assert!((ours.hp_lost() - theirs).abs() <= allowed, "{deck} against {}: {}", cell["encounter"], ours.hp_lost());
    }
}

#[test]
fn hidden_intents_reach_neither_the_view_nor_the_plan() {
    let position = |intent: &str| {
        json!({
            "game": "spire",
            "heroes": [{ "relics": ["runic_dome"], "energy": 1, "hand": ["strike", "defend"] }],
            "monsters": [{ "kind": "fungi_beast", "hp": 25, "max_hp": 25, "intent": intent }],
        })
    };
    let Stage::Fight(view) = session("", &position("bite")).stage() else { panic!("not in a fight") };
    assert!(view.units[1].intent.is_none());
    let [biting, growing] =
        ["bite", "grow"].map(|intent| crate::ai_support::plan(&[], &position(intent))["lines"].clone());
    assert_eq!(biting, growing);
}

#[test]
fn the_climb_keeps_its_own_pools() {
    for (campaign, sizes) in [("climb", "11 32 72"), ("ascent", "102 33 72")] {
        let choices = Choices { campaign: Some(campaign.into()), ..Choices::default() };
        let mut session = crate::run_support::begun_with("", choices);
        let found = "#run:relic_pool() .. ' ' .. #run:potion_pool() .. ' ' .. #run:card_pool(1)";
        enter(&mut session, &format!("lua assert({found} == '{sizes}', {found})")).unwrap();
    }
}
