//! What a script cannot do.

use crate::support::*;
use serde_json::json;

fn error_of(body: &str) -> String {
    let lua = jab(&format!("play = function(ctx) ctx:attack(ctx.target, 1) {body} end,"))
        .replace("card {", "local kept, list = 0, {} card {");
    let verdict = after(&lua, duel(json!({ "hand": ["jab"] }), json!({})), json!([{ "play": "jab", "target": "M1" }]));
    assert_eq!(verdict.state["M1"]["hp"], 100, "the move was not rolled back: {body}");
    verdict.error.unwrap()
}

#[test]
fn a_runaway_is_stopped_at_its_line() {
    for body in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "while true do ctx:block(ctx.actor, 1) end",
        "local function f() return 1 + f() end f()",
        "local s = 'x' while true do s = s .. s end",
    ] {
        let error = error_of(body);
        assert!(error.starts_with("pack/cards/hunt/mine.lua:3: in card \"jab\""), "{body}: {error}");
    }
    let endless = error_of("local function again() ctx:defer(again) end again()");
    assert!(endless.starts_with("pack/cards/hunt/mine.lua:1: in card \"jab\": this move never ends"), "{endless}");
    assert!(load_problems("while true do end")[0].message.contains("ran too long"));
}

#[test]
fn triggers_that_feed_each_other_are_stopped() {
    for (hook, cause) in [("before_block", "triggers set each other off"), ("on_block", "")] {
        let lua = format!("status {{ name = 'Echo', {hook} = function(ctx) ctx:block(ctx.owner, 1) end }}");
        let position = duel(json!({ "hand": ["defend"], "statuses": { "echo": 1 } }), json!({}));
        let error = after(&lua, position, json!([{ "play": "defend" }])).error.unwrap();
        assert!(error.contains(&format!("in status \"echo\": {cause}")), "{error}");
    }
}

#[test]
fn state_outside_the_battle_is_refused() {
    for body in ["total = 1", "kept = kept + 1", "list[1] = 1", "ctx.actor.hp = 1"] {
        assert!(error_of(body).contains("counter"), "{body}");
    }
}

#[test]
fn files_the_clock_and_other_dice_are_out_of_reach() {
    for name in ["io", "os", "debug", "package", "load", "math.random"] {
        assert!(error_of(&format!("local _ = {name}")).contains(name), "{name}");
    }
}

#[test]
fn odd_numbers_are_rounded_clamped_or_refused() {
    assert!(error_of("ctx:attack(ctx.target, 0 / 0)").contains("NaN"));
    assert!(error_of("ctx:heal(ctx.actor, math.huge)").contains("infinity"));
    for (number, hp) in [("2.9", 98), ("-5", 100), ("1e30", 0)] {
        let lua = jab(&format!("play = function(ctx) ctx:attack(ctx.target, {number}) end,"));
        assert_eq!(
            state_after(&lua, duel(json!({ "hand": ["jab"] }), json!({})), json!([{ "play": "jab" }]))["M1"]["hp"],
            hp
        );
    }
}

#[test]
fn pcall_does_not_hide_a_wrong_call_to_the_engine() {
    assert!(error_of("pcall(function() ctx:defer(1) end)").contains("must be a function"));
}

#[test]
fn kept_state_is_caught_at_its_file_by_check_by_test_and_in_play() {
    let play = |body: &str| jab(&format!("text = '?', play = function(ctx, vars) {body} end,"));
    let with_vars = |vars: &str, body: &str| play(body).replace("text =", &format!("vars = {vars}, text ="));
    for lua in [
        format!("total = 0 {}", play("total = total + 1")),
        format!("local n = 0 {}", play("n = n + 1")),
        format!("local t = {{ a = {{}} }} {}", play("t.a.n = 1")),
        format!("local t = setmetatable({{}}, {{}}) {}", play("getmetatable(t).n = 1")),
        format!("local step = pairs {{ 1, 2 }} {}", play("step()")),
        format!("local step = ('a b'):gmatch('%a') {}", play("step()")),
        with_vars("{ n = 1 }", "vars.n = 2"),
        with_vars("{ list = {}, n = amounts.block() }", "vars.list[1] = 1"),
    ] {
        let position = duel(json!({ "hand": ["jab"] }), json!({}));
        let mut session = session(&lua, &position);
        let before = session.state();
        let errors = [
            moonhand::play::rehearsal::rehearse(session.game(), &|_| true, &|file| file.ends_with(FILE))[0].summary(),
            after(&lua, position, json!([{ "play": "jab" }])).error.unwrap(),
            script_error(enter(&mut session, "play jab M1")).summary(),
        ];
        for error in errors {
            assert!(error.starts_with("pack/cards/hunt/mine.lua:3: a script changed"), "{lua}: {error}");
        }
        assert_eq!(session.state(), before);
    }
}

#[test]
fn compiled_lua_is_not_loaded() {
    assert!(load_problems("\x1bLuaT")[0].message.contains("compiled Lua"));
}

#[test]
fn a_pack_reaches_nothing_beside_it_by_art_module_or_link() {
    let top = tempfile::tempdir().unwrap();
    let (pack, beside) = (top.path().join("pack"), top.path().join("beside"));
    write(&beside, "hunt/secret.lua", "error('it was read')");
    std::fs::copy(repository("docs/images/fight.png"), beside.join("secret.png")).unwrap();
    let assert_refused = |lua: &str, cause: &str| {
        write(&pack, FILE, lua);
        let run = moonhand(top.path()).args(["check", "--with", "pack"]).assert().code(1);
        let report = String::from_utf8_lossy(&run.get_output().stdout);
        assert!(report.contains(cause) && !report.contains("it was read"), "{lua}: {report}");
    };
    let art = |path: &str| format!("patch.card('strike', {{ art = [[{path}]] }})");
    for folder in ["../beside", "../../../beside", "art/../../beside", "..\\beside", beside.to_str().unwrap()] {
        assert_refused(&art(&format!("{folder}/secret.png")), "outside the pack");
        assert_refused(&format!("require [[{folder}/hunt/secret]]"), "unknown module");
    }
    #[cfg(unix)]
    for (target, link, lua) in [
        ("hunt/secret.lua", "cards/hunt/linked.lua", "require 'linked'".to_string()),
        ("secret.png", "cards/hunt/linked.png", art("cards/hunt/linked.png")),
        ("hunt", "cards/hunt/linked", String::new()),
        ("", "scripts", String::new()),
        ("hunt", "cards/spire", String::new()),
    ] {
        std::os::unix::fs::symlink(beside.join(target), pack.join(link)).unwrap();
        assert_refused(&lua, "leads out of its pack");
        std::fs::remove_file(pack.join(link)).unwrap();
    }
}

#[test]
fn one_seed_gives_one_result_in_any_process() {
    let folder = tempfile::tempdir().unwrap();
    let play = "local t, n = {}, 0 for key = 1, 40 do t['key' .. key] = key end
        for _, value in pairs(t) do n = (n * 31 + value + #tostring({})) % 997 end
        ctx:block(ctx.actor, n * 1000 + ctx:random(999))";
    write(folder.path(), FILE, &jab(&format!("text = '?', play = function(ctx) {play} end,")));
    let mut scenario = duel(json!({ "hand": ["jab"] }), json!({}));
    scenario["steps"] = json!([{ "play": "jab" }]);
    write(folder.path(), "jab.json", &scenario.to_string());
    let run = || moonhand(folder.path()).args(["test", "jab.json", "--with", ".", "--json"]).unwrap().stdout;
    let first = run();
    for _ in 0..3 {
        assert_eq!(run(), first);
    }
}
