//! A fault in the optimized agent's scripts costs only that agent.

use crate::ai_support::*;
use crate::support::*;
use moonhand::ai::AgentKind;
use serde_json::{Value, json};

const MINE: &str = "scripts/ai/mine.lua";
const FAILING_TERM: &str = "\nai.term { name = 'Mine', score = function() error('oops') end }";

fn easy_win() -> Value {
    fight("strike strike", json!({}), &worms(&[12]))
}

/// The fault is on the file's second line.
fn assert_falls_back(path: &str, lua: &str, cause: &str) {
    let (plans, log) = command(&[(path, lua)], &easy_win(), "plan input.json");
    assert_eq!((&plans[0]["agent"], &plans[0]["fallback"]), (&json!("simple"), &json!(true)), "{lua}");
    assert_eq!(plans[0]["state"]["outcome"], "victory");
    for part in ["fallback", &format!("{path}:2"), cause] {
        assert!(log.contains(part), "{part} is not in {log}");
    }
}

#[test]
fn fallback_to_simple_agent_on_import_error() {
    assert_falls_back("scripts/ai/evaluate.lua", "\nai.term {{", "syntax error");
    assert_falls_back(MINE, "\nerror('oops')", "oops");
    assert_falls_back(MINE, "\nrequire('missing')", "missing");
    assert_falls_back(MINE, "\nwhile true do end", "ran too long");
}

#[test]
fn a_heuristic_that_fails_in_play_hands_over_to_the_simple_agent() {
    let bodies = [
        ("error('oops')", "oops"),
        ("return {}", "must be a number"),
        ("while true do end", "ran too long"),
        ("n = n + 1", "`n`"),
    ];
    for (body, cause) in bodies {
        assert_falls_back(
            MINE,
            &format!("local n = 0\nai.term {{ name = 'Mine', score = function() {body} end }}"),
            cause,
        );
    }
}

#[test]
fn a_reward_term_that_fails_hands_over_to_the_simple_agent() {
    let lua = FAILING_TERM.replace("ai.term", "ai.reward_term");
    let (found, log) = command(&[(MINE, &lua)], &Value::Null, "reward --game spire --offer carnage");
    assert!(found["agent"] == "simple" && found["choice"] == "carnage", "{found}");
    assert!(log.contains("mine.lua:2") && log.contains("oops"), "{log}");
}

#[test]
fn log_fallback_behavior() {
    let line = "sim --game spire --encounter cultist --fights 3 -v";
    let (figures, log) = command(&[(MINE, FAILING_TERM)], &Value::Null, line);
    assert!(log.contains("fallback to the simple agent") && log.contains("oops"), "{log}");
    assert!(figures["fights"] == 3 && figures["failed"] == 0, "{figures}");
}

#[test]
fn the_next_good_reload_restores_the_optimized_agent() {
    let mut session = session_on(sources(&[]), &easy_win());
    for broken in ["\nai.term {{", FAILING_TERM] {
        session.reload(sources(&[(MINE, broken)])).unwrap();
        let advice = session.hint().unwrap();
        assert_eq!(advice.agent, AgentKind::Simple);
        assert!(advice.problems[0].summary().contains("mine.lua:2"));
        session.reload(sources(&[(MINE, "ai.term { name = 'Mine', score = function() return 1 end }")])).unwrap();
        let advice = session.hint().unwrap();
        assert_eq!((advice.agent, advice.problems.len()), (AgentKind::Optimized, 0));
    }
}
