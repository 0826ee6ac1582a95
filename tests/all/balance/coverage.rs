//! How often the intervals miss in the bundled games.
//!
//! The fixture has, for each matchup of a game's suite, the HP that one card saved in each of many paired fights. Short
//! runs are drawn from those, so their true mean is known.

use super::*;
use moonhand::lab::statistics::{ALPHA, estimate, mean, running_estimate};
use moonhand::rng::Rng;
use std::collections::BTreeMap;

const TRIES: usize = 2_000;

fn measured() -> BTreeMap<String, Vec<Vec<f64>>> {
    serde_json::from_str(&std::fs::read_to_string(repository("tests/fixtures/paired-fights.json")).unwrap()).unwrap()
}

fn truth(matchups: &[Vec<f64>]) -> f64 {
    mean(matchups.iter().map(|saved| mean(saved.iter().copied())))
}

fn short_run(matchups: &[Vec<f64>], rounds: usize, rng: &mut Rng) -> Vec<(usize, f64)> {
    let places = (0..rounds).flat_map(|_| 0..matchups.len());
    places.map(|place| (place, matchups[place][rng.below(matchups[place].len())])).collect()
}

#[test]
fn the_intervals_cover_about_95_times_in_100_in_each_game() {
    for (name, matchups) in measured() {
        for rounds in [4, 20] {
            let mut rng = Rng(1);
            let intervals = (0..TRIES).map(|_| estimate(&short_run(&matchups, rounds, &mut rng), ALPHA));
            let share =
                intervals.filter(|own| (own.low..=own.high).contains(&truth(&matchups))).count() as f64 / TRIES as f64;
            println!("{name}, {} fights: {share}", rounds * matchups.len());
            assert!((0.935..0.985).contains(&share), "{name} in {rounds} rounds: {share}");
        }
    }
}

#[test]
fn a_running_interval_seldom_misses_however_often_it_is_looked_at() {
    for (name, matchups) in measured() {
        let (mut rng, truth) = (Rng(1), truth(&matchups));
        let misses = |_: &usize| {
            let run = short_run(&matchups, 1_000 / matchups.len(), &mut rng);
            let mut looks = (20..run.len()).step_by(10).map(|count| running_estimate(&run[..count], ALPHA));
            looks.any(|own| !(own.low..=own.high).contains(&truth))
        };
        let missed = (0..200).filter(misses).count();
        println!("{name}: {missed} of 200");
        assert!(missed <= 14, "{name}: {missed} of 200");
    }
}
