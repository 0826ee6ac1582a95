//! The slips of someone new to Lua: each is told once, at its place, with its cure.

use crate::support::*;
use moonhand::diagnostic::Diagnostic;
use moonhand::play::rehearsal::examine;

fn only_finding(lua: &str) -> Diagnostic {
    let mut problems = examine(&sources(&[(FILE, lua)]), "hunt", None);
    assert_eq!(problems.len(), 1, "{lua}\n{problems:#?}");
    problems.remove(0)
}

fn playing(body: &str) -> String {
    jab(&format!("text = 'Jab.', play = function(ctx)\n    {body}\n  end,"))
}

#[test]
fn a_syntax_error_is_told_where_the_slip_is() {
    for (lua, line, words) in [
        (jab("actions = { actions.attack(1),"), 3, "this `{` is never closed"),
        (jab("actions = { actions.attack(1 },"), 3, "this `(` is never closed"),
        ("card {\n  name = '{', -- }\n  text = [[}]],\n".into(), 1, "this `{` is never closed"),
        (playing("if ctx.x then\n      ctx:flee()"), 4, "this `if` is never closed"),
        (playing("if ctx.x\n      ctx:flee()\n    end"), 4, "`then` is missing"),
        (playing("if ctx.x = 1 then end"), 4, "`==`"),
        (playing("if ctx.x != 1 then end"), 4, "`~=`"),
        (playing("if ctx.x && true then end"), 4, "`and`"),
        (playing("n += 1"), 4, "n = n + 1"),
        (jab("// note"), 3, "starts with `--`"),
        (jab("rarity: 'rare',"), 3, "set with `=`"),
    ] {
        let problem = load_problems(&lua).remove(0);
        assert!(problem.line == line && problem.summary().contains(words), "{lua}\n{problem}");
    }
}

#[test]
fn the_caret_is_under_the_copy_of_a_word_that_is_at_fault() {
    let shown = load_problems(&jab("actions = { actions.attack(1) actions.draw(1) },"))[0].to_string();
    let column = |text: &str| shown.lines().find_map(|line| line.find(text)).unwrap();
    assert_eq!(column("^"), column("actions.draw"), "{shown}");
}

#[test]
fn a_slip_is_told_once_with_its_cure() {
    for (lua, cure) in [
        (jab("actions = { actions.apply(up(2, 3), 'weak') },"), "the order is actions.apply(status, number)"),
        (jab("actions = { actions:attack(2) },"), "a dot, not a colon"),
        (jab("actions = { actions.attack('2') },"), "write 2 without quotes"),
        (playing("for _, foe in ctx:enemies() do end"), "ipairs(list)"),
        (playing("for _, foe in ipairs(ctx.enemies) do end"), "needs its brackets"),
        ("status { name = 'Toll', on_card_played = function() end }".into(), "\"on_play\""),
        ("status { name = 'Toll', text = 'Lose {stack} HP.' }".into(), "{stacks}"),
    ] {
        let problem = only_finding(&lua);
        assert!(problem.help.as_ref().is_some_and(|help| help.contains(cure)), "{lua}\n{problem}");
    }
}

#[test]
fn check_finds_a_wrong_call_in_a_branch_that_never_runs() {
    for (call, cure) in [("ctx:blok(ctx.actor, 1)", "\"block\""), ("ctx.flee()", "ctx:flee(...)")] {
        let problem = only_finding(&playing(&format!("if ctx.round == 99 then {call} end -- ctx:other()")));
        assert!(problem.line == 4 && problem.summary().contains(cure), "{problem}");
    }
}

#[test]
fn check_plays_a_card_at_a_monster_that_has_a_neighbour() {
    let body = "for _, foe in ipairs(ctx:enemies()) do if ctx:range(foe, ctx.target) == 1 and ctx.round == 1 then error('met') end end";
    assert_eq!(only_finding(&playing(body)).message, "in card \"jab\": met");
}

#[test]
fn check_warns_of_a_script_that_its_place_or_name_hides() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "moonhand.ron", "Pack(name: \"Mine\", game: \"hunt\", api: 1)");
    for path in ["jab.lua", "cards/hunt/jab.lua.txt", "cards/hunt/jab", "cards/hunt/notes.txt"] {
        write(folder.path(), path, &jab(""));
    }
    let output = moonhand(&folder.path().join("cards/hunt")).arg("check").output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains("0 errors, 3 warnings") && !said.contains("notes"), "{said}");
}

#[test]
fn test_runs_a_projects_scenarios_from_any_folder_in_it() {
    let folder = tempfile::tempdir().unwrap();
    moonhand(folder.path()).args(["new", "mine"]).assert().success();
    moonhand(&folder.path().join("mine/cards/hunt")).arg("test").assert().success().stdout("1 passed, 0 failed\n");
}

#[test]
fn a_misspelt_pool_is_warned_of_and_a_new_one_is_not() {
    let findings = |pool: &str| {
        let text = format!("Encounter(\n  pool: \"{pool}\",\n  monsters: [(kind: \"cultist\")],\n)");
        load("spire", &[("decks/spire/mine.ron", &text)]).warnings
    };
    let [slip] = &findings("stong")[..] else { panic!("one warning") };
    assert_eq!((slip.line, slip.help.as_deref()), (2, Some("did you mean \"strong\"?")));
    assert_eq!([findings("strong"), findings("tutorial")], [[], []]);
}
