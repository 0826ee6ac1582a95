//! A script that would never end is stopped wherever it runs, and is not waited for again and again.

use crate::support::*;
use moonhand::battle::Scripts;
use moonhand::content::Game;
use moonhand::play::describe::gallery;
use moonhand::play::rehearsal::examine;
use serde_json::{Value, json};

const LOOP: &str = "while true do end";

fn with_jab() -> Value {
    duel(json!({ "hand": ["jab"] }), json!({}))
}

#[test]
fn test_reports_a_runaway_at_its_line_with_the_state_before_the_move() {
    let long_text = "local s = ('1'):rep(4000) for _ = 1, 11 do s = s .. s end";
    let long_list = "local t = {} for n = 1, 40000 do t[n] = { 1, 1 } end";
    let bodies = [
        LOOP.into(),
        "local function f() return 1 + f() end f()".into(),
        "local t = {} while true do t[#t + 1] = {} end".into(),
        "local _ = ('a'):rep(30000):find('.-.-b')".into(),
        "while true do pcall(function() return unknown end) end".into(),
        "while true do ctx:card_pool() end".into(),
        "local s = ('x'):rep(4000) while true do ctx:say(ctx.actor, s) end".into(),
        format!("{long_text} while true do tonumber(s) end"),
        format!("{long_text} while true do local _ = s .. 'x' end"),
        format!("{long_list} while true do ctx:units {{ on = t }} end"),
    ];
    let (folder, mut scenarios) = (tempfile::tempdir().unwrap(), Vec::new());
    for (number, body) in bodies.iter().enumerate() {
        let lua = jab(&format!("text = '?', play = function(ctx) ctx:attack(ctx.target, 1) {body} end,"));
        write(folder.path(), &format!("pack/cards/hunt/jab{number}.lua"), &lua.replace("Jab", &format!("Jab{number}")));
        let mut scenario = duel(json!({ "hand": ["strike", format!("jab{number}")] }), json!({}));
        scenario["steps"] = json!([{ "play": "strike" }, { "play": format!("jab{number}") }]);
        scenarios.push(scenario);
    }
    write(folder.path(), "all.json", &json!(scenarios).to_string());
    let run = moonhand(folder.path()).args(["test", "all.json", "--with", "pack", "--json"]).assert().code(1);
    let verdicts: Vec<Value> = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(verdicts.len(), bodies.len());
    for (number, verdict) in verdicts.iter().enumerate() {
        let (error, state) = (verdict["error"].as_str().unwrap(), &verdict["state"]);
        assert!(error.starts_with(&format!("pack/cards/hunt/jab{number}.lua:3: ")), "{error}");
        assert!(["stopped", "out of memory", "overflow"].iter().any(|cause| error.contains(cause)), "{error}");
        assert_eq!((&state["M1"]["hp"], &state["H1"]["hand"]), (&json!(94), &json!([format!("jab{number}")])));
    }
}

#[test]
fn check_finds_a_runaway_in_every_sort_of_function() {
    for site in [
        "patch.card('strike', { actions = { action { text = LOOP, run = print }() } })",
        "patch.card('strike', { actions = { action { fixed = true, run = LOOP }() } })",
        "patch.card('strike', { actions = { actions.attack(amount { value = LOOP }()) } })",
        "patch.card('strike', { playable = condition { holds = LOOP }() })",
        "patch.card('strike', { target = targeting { pick = LOOP }() })",
        "patch.card('strike', { target = targets.self { area = area { cells = LOOP }() } })",
        "patch.card('strike', { rarity = 'common', in_pool = LOOP })",
        "patch.game { on_any_play = LOOP }",
        "patch.game { attack_dealt = LOOP }",
        "patch.game { forbid = LOOP }",
        "patch.monster('ghoul', { deck = LOOP })",
        "patch.campaign { map = LOOP }",
        "patch.campaign { after_fight = LOOP }",
        "patch.agent('simple', { play = LOOP })",
        "ai.term { name = 'Mine', score = LOOP }",
    ] {
        let file = if site.starts_with("ai.") { "scripts/ai/mine.lua" } else { FILE };
        let lua = format!("\n{}", site.replace("LOOP", &format!("function() {LOOP} end")));
        let problems = examine(&sources(&[(file, &lua)]), "hunt", None);
        let found = problems.iter().find(|own| own.message.contains("ran too long"));
        assert_eq!(found.map(|own| own.origin().to_string()), Some(format!("pack/{file}:2")), "{site}: {problems:?}");
    }
}

#[test]
fn lists_of_actions_that_feed_each_other_are_blamed_on_their_hook() {
    let lua = "\npatch.game { on_block = { actions.block(1) } }";
    let error =
        after(lua, duel(json!({ "hand": ["defend"] }), json!({})), json!([{ "play": "defend" }])).error.unwrap();
    assert!(error.starts_with("pack/cards/hunt/mine.lua:2: ") && error.contains("stopped"), "{error}");
}

#[test]
fn searching_a_huge_board_over_and_over_is_stopped_though_no_lua_runs() {
    let lua = jab(
        "actions = { actions.move_towards(0, { times = amounts.per_card(150000, 0, 'hand'), to = targets.all_enemies() }) }",
    );
    let mut position = with_jab();
    position["map"] = json!(vec![".".repeat(128); 128]);
    position["monsters"].as_array_mut().unwrap().push(json!({ "kind": "ghoul", "at": [127, 127] }));
    let error = after(&lua, position, json!([{ "play": "jab", "target": "M1" }])).error.unwrap();
    assert!(error.starts_with("pack/cards/hunt/mine.lua:1: in card \"jab\": this script ran too long"), "{error}");
}

#[test]
fn loading_gives_up_on_many_runaways_and_blames_the_file_that_fills_the_memory() {
    let paths: Vec<_> = (100..400).map(|number| format!("cards/hunt/{number}.lua")).collect();
    let loops: Vec<_> = paths.iter().map(|path| (path.as_str(), LOOP)).collect();
    let hog = |count: &str| format!("hog = {{}} for n = 1, {count} do hog[n] = {{}} end");
    let (endless, merely_huge) = (hog("1e9"), hog("200000"));
    for (pack, cause) in [
        (&loops[..], "too many errors"),
        (&[("scripts/a.lua", endless.as_str())], "out of memory"),
        (&[("scripts/a.lua", merely_huge.as_str())], "out of memory"),
    ] {
        let problems = Game::load(&sources(pack), "hunt").err().unwrap();
        assert_eq!((problems.len(), &problems[0].file), (1, &format!("pack/{}", pack[0].0)));
        assert!(problems[0].summary().contains(cause), "{}", problems[0]);
    }
}

#[test]
fn a_runaway_shortens_later_looks_but_never_a_real_move() {
    let lua = format!(
        "local slow = amount {{ value = function() for _ = 1, 2e6 do end return 4 end }}
         card {{ id = 'a_loop', actions = {{ actions.block(amount {{ value = function() {LOOP} end }}()) }} }}
         {}",
        jab("actions = { actions.attack(slow()) }")
    );
    let mut session = session(&lua, &with_jab());
    assert_eq!(hand_texts(&session), ["Deal 4 damage."]);
    gallery(session.game());
    assert_eq!(hand_texts(&session), ["Deal X damage."]);
    enter(&mut session, "play jab M1").unwrap();
    assert_eq!((&session.state()["M1"]["hp"], session.game().vm.budget().runaways()), (&json!(96), 0));
}

#[test]
fn sim_counts_the_fights_that_run_away_and_leaves_them_out() {
    let folder = tempfile::tempdir().unwrap();
    let play =
        format!("text = '?', play = function(ctx) if ctx.round > 1 then {LOOP} end ctx:damage(ctx.target, 99) end");
    write(folder.path(), "pack/cards/spire/jab.lua", &jab(&play));
    let line = "sim --with pack --game spire --deck jab --encounter jaw_worm --fights 12 --agent random --json";
    let run = moonhand(folder.path()).args(line.split(' ')).assert().code(1);
    let figures: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let (fights, failed) = (figures["fights"].as_u64().unwrap(), figures["failed"].as_u64().unwrap());
    assert!(fights > 0 && failed > 0 && fights + failed == 12, "{figures}");
    assert_eq!((&figures["win_rate"], &figures["hp_lost"]), (&json!(1.0), &json!(0.0)));
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("pack/cards/spire/jab.lua:3"));
}
