//! `actions.engage` gives the answers of an independent solver.

mod drill;

use crate::support::*;
use serde_json::json;

#[test]
fn a_monster_goes_and_hits_where_the_solver_says() {
    let boards = drill::boards();
    let game = drill::game(&boards);
    assert_eq!(boards.len(), 149);
    for (number, board) in boards.iter().enumerate() {
        let mut scenario = drill::scenario(number, board);
        scenario["steps"] = json!([{ "end_turn": true }]);
        let state = verdict(&game, &scenario).state;
        let units = state.as_object().unwrap().iter();
        let hits: Vec<_> =
            units.filter(|(label, unit)| label.starts_with('H') && unit["hp"] != 50).map(|hit| hit.0).collect();
        let answer = json!({ "at": state["M1"]["at"], "hits": hits });
        assert!(board["accept"].as_array().unwrap().contains(&answer), "{}: {answer}", board["name"]);
    }
}
