//! The boards of `tests/conformance/hex`, as a game and its scenarios.

use moonhand::content::Game;
use moonhand::source::{Locations, Sources};
use serde_json::{Value, json};
use std::sync::Arc;

const GAME: &str = r#"
game { name = "Drill", party = { "post" } }
hero { name = "Post", hp = 50 }
monster { name = "Prowler", hp = 50, cards = { card { name = "Wait", actions = { actions.block(1) } } } }
tile { name = "Rock", symbol = "o", obstacle = true }
tile { name = "Pit", symbol = "!", hazard = true }
tile { name = "Mud", symbol = "~", step_cost = 2 }
"#;

pub fn boards() -> Vec<Value> {
    serde_json::from_str(include_str!("../../conformance/hex/boards.json")).unwrap()
}

fn lua(value: &Value) -> String {
    match value {
        Value::Object(fields) => {
            format!("{{ {} }}", fields.iter().map(|(key, item)| format!("{key} = {},", lua(item))).collect::<String>())
        }
        Value::Array(items) => format!("{{ {} }}", items.iter().map(|item| lua(item) + ",").collect::<String>()),
        plain => plain.to_string(),
    }
}

/// It has a card for each board.
pub fn game(boards: &[Value]) -> Game {
    let card = |(number, board): (usize, &Value)| {
        format!("card {{ name = 'Case {number}', actions = {{ actions.engage {} }} }}\n", lua(&board["card"]))
    };
    let cards: String = boards.iter().enumerate().map(card).collect();
    let pack = [("scripts/drill/game.lua", GAME), ("cards/drill/cases.lua", &cards)];
    let sources = Arc::new(Sources::read(&Locations::default()).with_pack("pack", &pack));
    Game::load(&sources, "drill").unwrap_or_else(|problems| panic!("{}", problems[0]))
}

/// The position before the monster's turn.
pub fn scenario(number: usize, board: &Value) -> Value {
    let mover = json!({ "kind": "prowler", "at": board["monster"], "draw": [format!("case_{number}")] });
    let allies = board["allies"].as_array().unwrap().iter().map(|at| json!({ "kind": "prowler", "at": at }));
    json!({
        "game": "drill", "grid": "hex", "map": board["map"], "edges": board["edges"], "heroes": board["heroes"],
        "monsters": std::iter::once(mover).chain(allies).collect::<Vec<_>>(),
    })
}
