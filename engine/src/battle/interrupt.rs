//! How a move stops short.

use super::Choice;
use crate::diagnostic::Diagnostic;

/// Why a move stopped short. The battle is then half changed, and the caller restores its copy.
#[derive(Debug)]
pub enum Interrupt {
    Fault(Diagnostic),
    /// The fault lay in the nth monster card of this move, which can be skipped.
    MonsterFault(u32, Diagnostic),
    Question(Choice),
    /// A script of a run has come to a question with no answer yet, or to the end of the run.
    Pause,
}

pub type Flow<T = ()> = Result<T, Box<Interrupt>>;

pub fn fault<T>(problem: Diagnostic) -> Flow<T> {
    Err(Box::new(Interrupt::Fault(problem)))
}

impl From<Diagnostic> for Box<Interrupt> {
    #[cold]
    fn from(problem: Diagnostic) -> Self {
        Box::new(Interrupt::Fault(problem))
    }
}

impl Interrupt {
    pub fn into_problem(self) -> Diagnostic {
        match self {
            Interrupt::Fault(problem) | Interrupt::MonsterFault(_, problem) => problem,
            Interrupt::Question(choice) => Diagnostic::error(format!("no answer was given to \"{}\"", choice.prompt)),
            Interrupt::Pause => Diagnostic::error("a run cannot ask a question here"),
        }
    }
}
