//! A run of Spire's Ironclad through a campaign that a test writes.

use crate::support::{enter, sources};
use moonhand::play::view::{OfferView, Report, RunView, Stage};
use moonhand::play::{Opening, Session};
use moonhand::run::Choices;
use moonhand::source::Sources;
use std::sync::Arc;

pub const RUN_FILE: &str = "scripts/spire/mine.lua";

/// Three floors of one room each, whose script is `enter`. It starts with 50 coins, and `enter` is on line 1.
pub fn voyage(enter: &str, rest: &str) -> String {
    format!(
        "local function enter(run, room) {enter} end
        counter {{ name = 'Coins', scope = 'run', shown = true }}
        campaign {{ name = 'Voyage', enter = enter, start = function(run) run:set('coins', 50) end,
          map = function() return {{ {{ {{ name = 'One' }} }}, {{ {{ name = 'Two' }} }}, {{ {{ name = 'Three' }} }} }} end }}
        {rest}"
    )
}

pub fn content(lua: &str) -> Arc<Sources> {
    sources(&[(RUN_FILE, lua)])
}

pub fn begun_with(lua: &str, choices: Choices) -> Session {
    let opening = Opening { game: "spire".into(), run: true, seed: Some(1), choices, ..Opening::default() };
    Session::open(content(lua), opening).unwrap_or_else(|problems| panic!("{}", problems[0])).0
}

pub fn begun(lua: &str) -> Session {
    begun_with(lua, Choices::default())
}

/// Types lines that must all be accepted, and returns the last one's report.
pub fn type_in(session: &mut Session, lines: &[&str]) -> Report {
    let mut report = Report::default();
    for line in lines {
        report = enter(session, line).unwrap_or_else(|why| panic!("{line}: {why}"));
    }
    report
}

/// A voyage that has entered its first room.
pub fn in_room(enter: &str, rest: &str) -> Session {
    let mut session = begun(&voyage(enter, rest));
    type_in(&mut session, &["choose 1"]);
    session
}

pub fn view(session: &Session) -> RunView {
    session.run().expect("it is a run")
}

pub fn question(session: &Session) -> OfferView {
    match session.stage() {
        Stage::Offer(offer) => offer,
        _ => panic!("no question is open"),
    }
}

pub fn option_ids(session: &Session) -> Vec<String> {
    question(session).options.into_iter().map(|option| option.id).collect()
}

pub fn coins(session: &Session) -> i32 {
    view(session).counts.into_iter().find(|(id, _)| id == "coins").expect("there are coins").1
}

/// How many copies of a card the first hero has.
pub fn copies(session: &Session, id: &str) -> usize {
    view(session).party[0].draw.iter().filter(|card| card.id == id).count()
}

/// Wins a fight against one monster, and leaves it.
pub fn win_fight(session: &mut Session) -> Report {
    type_in(session, &["hp M1 0", "next"])
}
