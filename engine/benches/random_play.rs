//! Times random play on the matchups that the peer was measured on. An argument sets the fights for each.

use moonhand::ai::{AgentKind, Effort};
use moonhand::content::Game;
use moonhand::lab::{Study, Subject, Totals};
use moonhand::run::Choices;
use moonhand::source::{Locations, Sources};
use serde_json::Value;
use std::sync::Arc;
use std::time::Instant;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SUITES: [(&str, &str); 2] = [
    ("act 1", include_str!("../../tests/conformance/spire_fights.json")),
    ("acts 2 and 3", include_str!("../../tests/conformance/spire_climb_fights.json")),
];

fn studies(suite: &str, trials: u64) -> Vec<Study> {
    let suite: Value = serde_json::from_str(suite).unwrap();
    let study = |cell: &Value| {
        let of_deck = |part: &str| -> Vec<String> {
            serde_json::from_value(suite[part][cell["deck"].as_str().unwrap()].clone()).unwrap_or_default()
        };
        let difficulty = cell["difficulty"].as_u64().map(|level| level as u16);
        Study {
            subject: Subject::Fight(cell["encounter"].as_str().unwrap().into()),
            deck: Some(of_deck("decks").join(",")),
            choices: Choices { difficulty, relics: of_deck("relics"), ..Choices::default() },
            agent: AgentKind::Random,
            effort: Effort::default(),
            seed: 1,
            trials,
        }
    };
    let is_comparable = |cell: &&Value| cell["difficulty"].is_null() || cell["peer_departs"] == false;
    suite["cells"].as_array().unwrap().iter().filter(is_comparable).map(study).collect()
}

#[inline(never)]
fn play(game: &Game, study: &Study) -> Totals {
    Totals::of(study, game, &study.party(game).unwrap(), 0..study.trials)
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let fights = arguments.first().map_or(2_000, |count| count.parse().expect("a number of fights"));
    let game = Game::load(&Arc::new(Sources::read(&Locations::default())), "spire").unwrap();
    for (name, suite) in SUITES.iter().filter(|(name, _)| arguments.get(1).is_none_or(|wanted| name.contains(wanted))) {
        let studies = studies(suite, fights);
        let started = Instant::now();
        let all = studies.iter().map(|study| play(&game, study)).fold(Totals::default(), Totals::merged);
        let rate = all.actions as f64 / started.elapsed().as_secs_f64();
        assert_eq!(all.first_failure, None);
        println!("{name}: {} actions, {rate:.0} a second, signature {:016x}", all.actions, all.signature);
    }
}
