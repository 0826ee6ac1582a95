//! Seeded damage to all that a user can write. Any answer will do, except a panic or a hang.
//!
//! `MOONHAND_FUZZ=N` runs N times as many cases, and `MOONHAND_SEED` picks other ones.

mod cards;
mod damage;
mod files;
mod grammar;
mod looks;
mod runs;
mod tables;

use crate::random_play::check_position;
use moonhand::ai::{AgentKind, Effort};
use moonhand::model::{Command, UnitId};
use moonhand::play::Session;
use moonhand::play::view::{Move, Rejection};
use moonhand::rng::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::Cell;
use std::fmt::Debug;
use std::io::Write;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

const GAMES: [&str; 3] = ["delve", "hunt", "spire"];

fn setting(name: &str) -> Option<u32> {
    std::env::var(name).ok().map(|value| value.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

/// Is sent each case as it starts. A hung thread cannot be stopped, so a case that never ends ends the process.
fn watchdog() -> Sender<String> {
    const NEVER: Duration = Duration::from_secs(120);
    let (sender, cases) = channel();
    std::thread::spawn(move || {
        let mut case = String::new();
        loop {
            match cases.recv_timeout(NEVER) {
                Ok(next) => case = next,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    _ = writeln!(std::io::stderr(), "this case hangs: {case}");
                    std::process::exit(1);
                }
            }
        }
    });
    sender
}

/// `attempt` says whether its input was accepted. Enough must be, or the rules behind the refusals go untried.
fn survive<T: Debug>(cases: u32, inputs: impl Strategy<Value = T>, attempt: impl Fn(T) -> bool) {
    let cases = cases * setting("MOONHAND_FUZZ").unwrap_or(1);
    let rng_seed = RngSeed::Fixed(setting("MOONHAND_SEED").unwrap_or(0).into());
    let config = Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 100, ..Config::default() };
    let (accepted, watchdog) = (Cell::new(0), watchdog());
    let result = TestRunner::new(config).run(&inputs, |input| {
        _ = watchdog.send(format!("{input:?}"));
        accepted.set(accepted.get() + u32::from(attempt(input)));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    println!("{} of {cases} cases were accepted", accepted.get());
    assert!(accepted.get() * 10 >= cases, "too few cases were accepted");
}

/// Any move that the position offers, with each sort of command as likely as another.
fn any_move(session: &Session, rng: &mut Rng) -> Move {
    let Some(fight) = session.fight() else { return Move::Pick(rng.below(5).checked_sub(1)) };
    if let Some(pending) = &fight.pending {
        return Move::Answer(rng.below(pending.choice.candidates.len() + 1).checked_sub(1));
    }
    if fight.battle.is_over() {
        return Move::Continue;
    }
    let mut commands = vec![];
    _ = session.game().rules().on(&mut fight.battle.clone()).legal_commands(&mut commands);
    if rng.below(4) > 0 {
        commands.retain(|command| !matches!(command, Command::Walk { .. }));
    }
    Move::Command(if commands.is_empty() { Command::EndTurn } else { commands[rng.below(commands.len())] })
}

/// Plays as the window would, drawing each position. With an odd seed, the optimized agent makes some of the moves.
/// Returns how many moves went through.
fn play_on(session: &mut Session, seed: u64, moves: usize) -> usize {
    let (mut rng, mut made) = (Rng(seed), 0);
    session.set_agent(AgentKind::Optimized, Effort::Nodes(20));
    for _ in 0..moves {
        _ = (session.stage(), session.run());
        let advised = (seed % 2 == 1 && rng.below(4) == 0).then(|| session.agent_move()).flatten();
        let next = advised.unwrap_or_else(|| any_move(session, &mut rng));
        if let Move::Command(command) = next {
            _ = (session.reach(command), session.preview(command));
            if rng.below(8) == 0 {
                _ = (session.threat(UnitId::monster(0), UnitId::hero(0)), session.incoming(Some(command)));
            }
        }
        let (before, is_answer) = (session.state(), matches!(next, Move::Answer(_)));
        match session.make(next) {
            Ok(_) => made += 1,
            // The whole move goes back, to before its question.
            Err(Rejection::Script(_)) if is_answer => {}
            Err(rejection) => assert_eq!(session.state(), before, "a move was half made: {rejection}"),
        }
        if let Some(fight) = session.fight() {
            check_position(&fight.battle);
        }
        if session.is_over() {
            break;
        }
    }
    made
}
