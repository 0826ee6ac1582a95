//! How a command ends, and the exit status that says so.

use super::output;
use crate::diagnostic::Diagnostic;
use std::process::ExitCode;

/// Why a command did not succeed.
pub enum Failure {
    /// The content or an expectation is at fault: exit status 1. The list is empty if the command has told of it itself.
    Content(Vec<Diagnostic>),
    /// The arguments are at fault: exit status 2.
    Usage(Diagnostic),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (problems, status) = match self {
            Failure::Content(problems) => (problems, 1),
            Failure::Usage(problem) => (vec![problem], 2),
        };
        output::report(&problems);
        ExitCode::from(status)
    }
}

impl From<Vec<Diagnostic>> for Failure {
    /// A problem with no place is in the arguments.
    fn from(mut problems: Vec<Diagnostic>) -> Failure {
        match problems.as_slice() {
            [only] if only.file.is_empty() => Failure::Usage(problems.remove(0)),
            _ => Failure::Content(problems),
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(problem: Diagnostic) -> Failure {
        vec![problem].into()
    }
}

pub type Done = Result<(), Failure>;
