//! The supported way to use the engine from Rust.

use crate::diagnostic::Diagnostic;
use crate::model::typed_id;
use crate::play::view::{Rejection, Report};
use crate::play::{Opening, Response, Session};
use crate::source::{Locations, Sources};
use std::path::PathBuf;
use std::sync::Arc;

/// What to play. Without an encounter, it is the game's default fight, or else a run.
#[derive(Clone, Debug)]
pub struct Setup {
    opening: Opening,
    packs: Vec<PathBuf>,
}

impl Setup {
    /// A game of the built-in content, or of a pack.
    pub fn new(game: &str) -> Setup {
        Setup { opening: Opening { game: typed_id(game), ..Opening::default() }, packs: Vec::new() }
    }

    /// Lays a pack over the content, as `--with` does.
    pub fn with_pack(mut self, folder: impl Into<PathBuf>) -> Setup {
        self.packs.push(folder.into());
        self
    }

    /// Plays this one fight.
    pub fn encounter(mut self, id: &str) -> Setup {
        self.opening.encounter = Some(typed_id(id));
        self
    }

    /// The first hero's deck, as a comma list of deck ids and card ids.
    pub fn deck(mut self, list: &str) -> Setup {
        self.opening.deck = Some(list.into());
        self
    }

    /// One seed and one content give one fight. Without it, the seed is new each time.
    pub fn seed(mut self, seed: u64) -> Setup {
        self.opening.seed = Some(seed);
        self
    }

    /// Loads the content and starts play.
    pub fn start(self) -> Result<Table, Error> {
        let locations = Locations::of_packs(&self.packs).map_err(|problem| Error(vec![problem]))?;
        Session::open(Arc::new(Sources::read(&locations)), self.opening)
            .map(|(session, _)| Table(session))
            .map_err(Error)
    }
}

/// A fight or a run in progress. It has a Lua state of its own, and stays on the thread that started it.
pub struct Table(Session);

fn lines(report: Report) -> Vec<String> {
    report.lines().cloned().collect()
}

impl Table {
    /// Obeys one line of text play, such as `play bash M1`, and returns what happened. After an error nothing has.
    pub fn enter(&mut self, line: &str) -> Result<Vec<String>, Error> {
        Ok(match self.0.run_line(line).map_err(Error::of)? {
            Response::Moved(report) => lines(report),
            Response::Said(text) => text.lines().map(Into::into).collect(),
            Response::Look | Response::Quit => Vec::new(),
        })
    }

    /// Lets the optimized agent make one move, and returns what happened.
    pub fn agent_move(&mut self) -> Result<Vec<String>, Error> {
        let Some(next) = self.0.agent_move() else { return Ok(Vec::new()) };
        self.0.make(next).map(lines).map_err(Error::of)
    }

    /// Whether nothing is left to play.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The fight, in the JSON that the commands print as `state`. It is null between the fights of a run.
    pub fn state(&self) -> serde_json::Value {
        self.0.state()
    }
}

/// Problems in the content, or why a move was refused. It prints as the program would print it.
#[derive(Debug)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    fn of(rejection: Rejection) -> Error {
        Error(vec![rejection.into_problem()])
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

impl std::error::Error for Error {}
