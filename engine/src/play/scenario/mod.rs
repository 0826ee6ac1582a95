//! Scenarios: a position, some steps and the expected result. Saves and replays are scenarios too.

mod build;
mod build_cards;
mod build_order;
mod build_unit;
mod capture;
mod contents;
mod edits;
mod expect;
mod field_error;
mod format;
mod lookup;
mod run_start;
mod run_steps;
mod state;
mod steps;
mod update;
mod whole;

pub use super::names::{Answered, Named, candidate_label};
pub use build::build;
pub use capture::capture;
pub use expect::mismatches;
pub use field_error::FieldError;
pub use format::*;
pub use run_steps::{move_of, pick_of, step_of_move};
pub use state::{digest, state, whole_state};
pub use steps::{order_of, step_of, take_step};
pub use update::essentials;

use super::position::Happened;
use super::view::Rejection;
use super::{Fight, Position};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::source::{Document, read_text};
use lookup::{Lookup, find_unit};
use serde::Serialize;
use serde_json::Value;
use std::path::Path;

const MOST_IN_A_FILE: usize = 20_000;

/// A file of one scenario, or of a list.
pub struct ScenarioFile {
    name: String,
    document: Document,
}

/// What came of running one scenario.
#[derive(Debug, Default, Serialize)]
pub struct Verdict {
    pub name: String,
    pub passed: bool,
    pub mismatches: Vec<String>,
    /// Place and cause on one line.
    pub error: Option<String>,
    pub state: Value,
    #[serde(skip)]
    pub problem: Option<Diagnostic>,
    #[serde(skip)]
    pub log: Vec<String>,
    /// The first step after which a recorded fight went another way, from 1.
    #[serde(skip)]
    pub differs_at: Option<usize>,
}

impl Verdict {
    pub fn failed(name: String, problem: Diagnostic) -> Verdict {
        Verdict { name, error: Some(problem.summary()), problem: Some(problem), ..Verdict::default() }
    }
}

impl ScenarioFile {
    pub fn open(path: &Path) -> Result<ScenarioFile, Diagnostic> {
        ScenarioFile::parse(&path.display().to_string(), &read_text(path)?)
    }

    pub fn parse(name: &str, text: &str) -> Result<ScenarioFile, Diagnostic> {
        let file = ScenarioFile { name: name.to_string(), document: Document::parse(name, text)? };
        if file.count() > MOST_IN_A_FILE {
            return Err(file
                .document
                .place("", Diagnostic::error(format!("a file holds at most {MOST_IN_A_FILE} scenarios"))));
        }
        Ok(file)
    }

    pub fn count(&self) -> usize {
        self.document.value.as_array().map_or(1, Vec::len)
    }

    fn path(&self, index: usize, inner: &str) -> String {
        let outer = self.document.value.is_array().then(|| index.to_string());
        outer.into_iter().chain((!inner.is_empty()).then(|| inner.to_string())).collect::<Vec<_>>().join("/")
    }

    fn field(&self, index: usize, name: &str) -> Option<&Value> {
        self.document.value.pointer(&format!("/{}", self.path(index, name)))
    }

    pub fn name(&self, index: usize) -> String {
        let unnamed = || if self.count() == 1 { self.name.clone() } else { format!("{} #{}", self.name, index + 1) };
        self.field(index, "name").and_then(Value::as_str).map_or_else(unnamed, str::to_string)
    }

    pub fn scenario(&self, index: usize) -> Result<Scenario, Diagnostic> {
        // Checked first, since a newer file may have fields that this version does not know.
        if let Some(version) =
            self.field(index, "version").and_then(Value::as_u64).filter(|&version| version > FORMAT_VERSION)
        {
            let problem = Diagnostic::error(format!(
                "this file has format version {version}, but this moonhand reads up to {FORMAT_VERSION}"
            ));
            return Err(
                self.place(index, FieldError::new("version", problem.with_help("open it with a newer moonhand")))
            );
        }
        if self.count() == 0 {
            return Err(self.document.place("", Diagnostic::error("this file holds no scenario")));
        }
        self.document.read(&self.path(index, ""))
    }

    pub fn scenarios(&self) -> Result<Vec<Scenario>, Diagnostic> {
        (0..self.count()).map(|index| self.scenario(index)).collect()
    }

    /// Gives an error the line of its field, unless it has a place in a script already.
    pub fn place(&self, index: usize, error: FieldError) -> Diagnostic {
        if error.problem.file.is_empty() {
            self.document.place(&self.path(index, &error.path), *error.problem)
        } else {
            *error.problem
        }
    }

    /// Says that a recorded fight went another way at that step, from 1.
    pub fn difference(&self, index: usize, number: usize, step: &Step) -> Diagnostic {
        let is_in_fight = self.field(index, "heroes").is_some() && self.field(index, "steps/0/next").is_none();
        let what = if is_in_fight { "fight" } else { "run" };
        let message = format!("the {what} first differs from the recording at step {number}, `{}`", step.typed());
        let problem = Diagnostic::error(message).with_help("the content has changed since it was recorded");
        self.place(index, FieldError::new(format!("steps/{}", number - 1), problem))
    }

    /// The position after the steps.
    pub fn position(&self, index: usize, scenario: &Scenario, game: &Game) -> Result<Position, Diagnostic> {
        let (mut position, _) = scenario.open(game).map_err(|error| self.place(index, error))?;
        play_steps(game, &mut position, scenario, &mut Verdict::default()).map_err(|error| self.place(index, error))?;
        Ok(position)
    }

    /// Plays the steps, and compares the end with `expect`.
    pub fn run(&self, index: usize, scenario: &Scenario, game: &Game) -> Verdict {
        let mut verdict = Verdict { name: self.name(index), ..Verdict::default() };
        let result = scenario.open(game).and_then(|(mut position, _)| {
            let played = play_steps(game, &mut position, scenario, &mut verdict);
            verdict.state = whole_state(game, &position);
            played?;
            let found = mismatches(&game.catalog, &scenario.expect, &verdict.state)?;
            verdict.mismatches.extend(found.into_iter().map(|mismatch| mismatch.words));
            Ok(())
        });
        verdict.problem = result.err().map(|error| self.place(index, error));
        verdict.error = verdict.problem.as_ref().map(Diagnostic::summary);
        verdict.passed = verdict.problem.is_none() && verdict.mismatches.is_empty();
        verdict
    }
}

fn play_steps(
    game: &Game,
    position: &mut Position,
    scenario: &Scenario,
    verdict: &mut Verdict,
) -> Result<(), FieldError> {
    let mut skipped_card = None;
    for (place, step) in scenario.steps.iter().enumerate() {
        let path = format!("steps/{place}");
        let number = place + 1;
        match step.take(game, position, false).map_err(|error| error.under(&path))? {
            Ok(Happened { news, progress, .. }) => {
                verdict.log.extend(news.lines);
                if let Some(fight) = &position.fight {
                    let beats = super::describe::Describer::new(game, fight.shown()).beats(&progress.events);
                    verdict.log.extend(beats.into_iter().filter_map(|beat| beat.line));
                }
                if step.refused {
                    verdict.mismatches.push(format!("step {number} should have been refused, but was allowed"));
                }
                skipped_card = skipped_card.or(progress.problems.into_iter().next());
            }
            Err(Rejection::Refused(_)) if step.refused => {}
            Err(Rejection::Refused(why)) => {
                verdict.differs_at = verdict.differs_at.or(step.check.as_ref().map(|_| number));
                return Err(FieldError::new(path, Diagnostic::error(format!("step {number} was refused: {why}"))));
            }
            Err(Rejection::Script(problem)) => return Err(FieldError::new(path, *problem)),
        }
        if step.differs(game, position) {
            verdict.differs_at.get_or_insert(number);
        }
    }
    skipped_card.map_or(Ok(()), |problem| Err(FieldError::new("steps", problem)))
}
