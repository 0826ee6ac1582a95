//! Times a round in which one monster engages, on each board of `tests/conformance/hex`.

#[path = "../../tests/all/hex_boards/drill.rs"]
mod drill;

use moonhand::model::Command;
use moonhand::play::scenario::build;
use std::time::{Duration, Instant};

const TRIES: usize = 15;

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn main() {
    let boards = drill::boards();
    let game = drill::game(&boards);
    let (mut first, mut later) = (Vec::new(), Vec::new());
    for (number, board) in boards.iter().enumerate() {
        let start = build(&game, &serde_json::from_value(drill::scenario(number, board)).unwrap()).unwrap().battle;
        let time = |_| {
            let (mut battle, started) = (start.clone(), Instant::now());
            game.rules().on(&mut battle).execute(Command::EndTurn).unwrap();
            started.elapsed()
        };
        let times: Vec<_> = (0..TRIES).map(time).collect();
        first.push(times[0]);
        later.push(median(times));
    }
    println!("slowest board: {:.0?}", later.iter().max().unwrap());
    println!("median: {:.0?}, or {:.0?} on a board that is new", median(later), median(first));
}
