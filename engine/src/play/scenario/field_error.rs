//! A problem in one field of a scenario. The file that holds the scenario turns its path into a line.

use crate::diagnostic::Diagnostic;

/// A problem, with the path of the field that it is in.
#[derive(Debug)]
pub struct FieldError {
    pub path: String,
    pub problem: Box<Diagnostic>,
}

impl FieldError {
    pub fn new(path: impl Into<String>, problem: Diagnostic) -> FieldError {
        FieldError { path: path.into(), problem: Box::new(problem) }
    }

    pub fn error(path: impl Into<String>, message: impl Into<String>) -> FieldError {
        FieldError::new(path, Diagnostic::error(message))
    }

    /// Puts the path of an enclosing field before its own.
    pub fn under(self, outer: &str) -> FieldError {
        FieldError { path: if self.path.is_empty() { outer.into() } else { format!("{outer}/{}", self.path) }, ..self }
    }
}
