//! RON and JSON files as one kind of value, which remembers where each part was written.

mod edit;
mod explain;
mod parse;
mod print;
#[cfg(test)]
mod tests;

pub use print::to_text;

use super::{encoding, has_extension};
use crate::diagnostic::{Diagnostic, Origin};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;
use std::ops::Range;

/// A parsed file. A path into it is keys and indices joined by `/`, such as `heroes/0/hand`.
#[derive(Clone, Debug)]
pub struct Document {
    /// RON's leading struct name, as in `Deck(...)`.
    pub tag: Option<String>,
    pub value: Value,
    name: String,
    text: String,
    format: Format,
    root: Node,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Json,
    Ron,
}

impl Format {
    fn of_name(name: &str) -> Option<Format> {
        let known = [("json", Format::Json), ("ron", Format::Ron)];
        known.into_iter().find(|(extension, _)| has_extension(name, extension)).map(|(_, format)| format)
    }
}

/// Where a value stands in the text.
#[derive(Clone, Debug, Default)]
struct Node {
    /// Its key, if its parent is an object.
    key: Option<String>,
    /// Where its key starts, or else the value.
    start: usize,
    /// The value, without a struct name or `Some` around it.
    span: Range<usize>,
    /// Where it ends, with any `Some` closed.
    end: usize,
    has_comma: bool,
    children: Vec<Node>,
}

impl Node {
    fn child(&self, step: &str) -> Option<&Node> {
        let by_index = || self.children.get(step.parse::<usize>().ok()?).filter(|child| child.key.is_none());
        by_index().or_else(|| self.children.iter().find(|child| child.key.as_deref() == Some(step)))
    }
}

impl Document {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The extension of `name` gives the format. With another extension, the text does.
    pub fn parse(name: &str, text: &str) -> Result<Document, Diagnostic> {
        let text = encoding::clean(text);
        let parse_as = |format| parse::parse(name, &text, format);
        let looks_like_json = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with('{');
        match Format::of_name(name) {
            Some(format) => parse_as(format),
            None => parse_as(Format::Json).or_else(|json_problem| {
                parse_as(Format::Ron).map_err(|ron_problem| if looks_like_json { json_problem } else { ron_problem })
            }),
        }
    }

    /// The value at `path` as a `T`. The empty path is the top.
    pub fn read<T: DeserializeOwned>(&self, path: &str) -> Result<T, Diagnostic> {
        let mut steps = steps(path);
        let Some(value) = self.value_at(&steps) else {
            return Err(self.place(path, Diagnostic::error(format!("\"{path}\" is missing"))));
        };
        serde_path_to_error::deserialize(value).map_err(|error| {
            let mut field = steps.last().filter(|step| step.parse::<usize>().is_err()).cloned();
            for segment in error.path() {
                match segment {
                    Segment::Seq { index } => steps.push(index.to_string()),
                    Segment::Map { key } | Segment::Enum { variant: key } => {
                        steps.push(field.insert(key.clone()).clone())
                    }
                    Segment::Unknown => break,
                }
            }
            let problem = explain::explain(&error.inner().to_string(), field.as_deref(), self.value_at(&steps));
            // Inside a flattened or tagged type, serde's path stops short of the word at fault.
            steps.extend(problem.word.clone());
            self.place_at(&steps, problem)
        })
    }

    /// Points `problem` at the value at `path`, or at the nearest ancestor that exists.
    pub fn place(&self, path: &str, problem: Diagnostic) -> Diagnostic {
        self.place_at(&steps(path), problem)
    }

    fn place_at(&self, steps: &[String], problem: Diagnostic) -> Diagnostic {
        locate(problem, &self.name, &self.text, self.nearest(steps).0.start)
    }

    fn value_at(&self, steps: &[String]) -> Option<&Value> {
        steps.iter().try_fold(&self.value, |value, step| match value {
            Value::Array(items) => items.get(step.parse::<usize>().ok()?),
            _ => value.get(step),
        })
    }

    /// The deepest node on the way, and how many steps lead to it.
    fn nearest(&self, steps: &[String]) -> (&Node, usize) {
        let mut node = &self.root;
        for (taken, step) in steps.iter().enumerate() {
            let Some(child) = node.child(step) else { return (node, taken) };
            node = child;
        }
        (node, steps.len())
    }
}

fn steps(path: &str) -> Vec<String> {
    path.split('/').filter(|step| !step.is_empty()).map(str::to_string).collect()
}

fn line_at(text: &str, offset: usize) -> u32 {
    text[..offset].matches('\n').count() as u32 + 1
}

fn locate(problem: Diagnostic, name: &str, text: &str, offset: usize) -> Diagnostic {
    problem.at(&Origin::new(name, line_at(text, offset))).quoting(text)
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
