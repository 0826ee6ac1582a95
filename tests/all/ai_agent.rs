//! The optimized agent as a whole: its fairness, its logs and its strength.

use crate::ai_support::*;
use crate::support::*;
use moonhand::ai::{AgentKind, Effort};
use moonhand::lab::{Study, Subject, Totals, simulate};
use moonhand::play::{Opening, Session};
use serde_json::{Value, json};

fn opening_hand() -> Value {
    fight("strike defend bash", json!({ "draw": DRAW }), &[worm(40, 11)])
}

fn study(subject: Subject, agent: AgentKind, nodes: u64, trials: u64) -> Study {
    Study { subject, deck: None, choices: Default::default(), agent, effort: Effort::Nodes(nodes), seed: 1, trials }
}

fn totals(game: &str, study: &Study, threads: usize) -> Totals {
    let found = simulate(&sources(&[]), game, study, threads, &|_| ()).unwrap().0;
    assert_eq!(found.finished, study.trials);
    found
}

#[test]
fn automatic_optimized_agent_selection() {
    let plan = plan(&[], &opening_hand());
    assert!(plan["agent"] == "optimized" && plan["fallback"] == false && plan["beam_width"] == 8, "{plan}");
    let found = reward(&[], "starter,inflame,inflame", "heavy_blade", 1);
    assert!(found["terms"]["heavy_blade"]["Synergy"].as_f64().unwrap() > 0.0);
}

#[test]
fn log_agent_selection() {
    for (option, agent) in [("", "optimized"), ("--agent simple", "simple")] {
        let log = command(&[], &opening_hand(), &format!("plan input.json -v {option}")).1;
        assert!(log.contains(&format!("agent: {agent}, class: ironclad")), "{log}");
    }
}

#[test]
fn log_combat_planning_results() {
    for (hp, lethal) in [(6, true), (40, false)] {
        let (plans, log) = command(&[], &fight("strike", json!({}), &worms(&[hp])), "plan input.json -v");
        let (evaluated, score) = (&plans[0]["evaluated"], plans[0]["score"].as_f64().unwrap());
        let line =
            format!("evaluated {evaluated} sequences; best sequence: Strike → M1; score: {score:.1}; lethal: {lethal}");
        assert!(log.contains(&line), "{line} is not in {log}");
    }
}

#[test]
fn hidden_order_and_seed_do_not_change_the_first_move() {
    let mut hunt = duel(json!({ "hand": ["strike", "defend"] }), json!({ "kind": "ghoul", "hp": 30 }));
    hunt["monsters"][0]["draw"] = json!(["rend", "relentless_pursuit", "relentless_pursuit"]);
    let spire = fight("pommel_strike sword_boomerang havoc defend", json!({}), &worms(&[15, 9]));
    for mut scenario in [spire, hunt] {
        scenario["heroes"][0]["draw"] = json!(["strike+", "defend", "strike", "defend+"]);
        let variants = (1..=4).map(|seed| {
            scenario["seed"] = seed.into();
            for pile in ["/heroes/0/draw", "/monsters/0/draw"] {
                if let Some(pile) = scenario.pointer_mut(pile) {
                    pile.as_array_mut().unwrap().rotate_left(1);
                }
            }
            scenario.clone()
        });
        let plans = command(&[], &variants.collect(), "plan input.json").0;
        let first_search = |place: usize| [&plans[place]["steps"][0], &plans[place]["lines"]];
        assert!(!first_search(0)[0].is_null());
        for place in 1..4 {
            assert_eq!(first_search(place), first_search(0));
        }
    }
}

#[test]
fn a_fight_with_hints_equals_the_same_fight_without() {
    for (game, encounter) in [("spire", "gremlin_gang"), ("hunt", "wolf_run")] {
        let [mut hinted, mut plain] = [(); 2].map(|()| {
            let mut session =
                Session::open(sources(&[]), Opening { game: game.into(), ..Opening::default() }).unwrap().0;
            session.start(game, Some(encounter), 7).unwrap();
            session.set_agent(AgentKind::Optimized, Effort::Nodes(100));
            session
        });
        for _ in 0..16 {
            let Some(hint) = hinted.hint() else { break };
            let advice = loop {
                match hinted.advice() {
                    Some(advice) => break advice,
                    None => std::thread::sleep(std::time::Duration::from_millis(1)),
                }
            };
            assert_eq!(advice.next, hint.next);
            hinted.make(hint.next.clone()).unwrap();
            plain.make(hint.next).unwrap();
            assert_eq!(hinted.state(), plain.state());
        }
        assert!(plain.fight().unwrap().battle.round > 1);
        assert_eq!(hinted.log(), plain.log());
    }
}

#[test]
fn a_pack_adds_a_combat_term() {
    for (weight, block) in [(100, 5), (-100, 0)] {
        let lua = format!("ai.term {{ name = 'Armor', score = function(line) return {weight} * line.block end }}");
        let plan = plan(&[("scripts/ai/armor.lua", &lua)], &opening_hand());
        assert_eq!((&plan["agent"], number(&plan, "H1", "block")), (&json!("optimized"), block));
        let term = |name: &str| plan["lines"][0]["terms"][name].as_f64().unwrap_or(0.0) as i64;
        assert_eq!((term("Armor"), term("HP")), (weight * block, block - 11));
    }
}

#[test]
fn effort_is_counted_in_nodes() {
    let scenario = fight("strike defend bash inflame anger", json!({ "draw": DRAW }), &[worm(90, 11)]);
    let nodes = |effort: u64| {
        command(&[], &scenario, &format!("plan input.json --effort {effort}")).0[0]["nodes"].as_u64().unwrap()
    };
    let [none, some, many] = [0, 500, 20_000].map(nodes);
    assert!(none < some && some < many && some < none + 2_000, "{none} {some} {many}");
    assert_eq!(nodes(500), some);
}

#[test]
fn the_optimized_agent_gives_one_result_on_any_number_of_threads() {
    for (game, encounter, trials) in [("spire", "three_louse", 12), ("hunt", "wolf_run", 3)] {
        let study = study(Subject::Fight(encounter.into()), AgentKind::Optimized, 100, trials);
        assert_eq!(totals(game, &study, 1), totals(game, &study, 3));
    }
}

#[test]
fn the_optimized_agent_loses_less_hp_than_the_simple_one() {
    for (game, encounter, trials) in [("spire", "lagavulin", 24), ("hunt", "wolf_run", 4)] {
        let [optimized, simple] = [AgentKind::Optimized, AgentKind::Simple]
            .map(|agent| totals(game, &study(Subject::Fight(encounter.into()), agent, 1_000, trials), 2).hp_lost());
        assert!(optimized < simple, "{game}: {optimized} against {simple}");
    }
}

#[test]
fn whole_runs_finish() {
    for (game, runs) in [("spire", 2), ("hunt", 1)] {
        let figures = command(&[], &Value::Null, &format!("sim --game {game} --runs {runs} --effort 100")).0;
        assert!(figures["agent"] == "optimized" && figures["runs"] == runs, "{figures}");
        assert!(figures["stalled"] == 0 && figures["floors"].as_f64().unwrap() > 3.0, "{figures}");
    }
}
