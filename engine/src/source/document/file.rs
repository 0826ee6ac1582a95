//! A file that has been read: its values by path, and the line of each.

use super::format::Format;
use super::node::{Fault, Node, line_at};
use super::typed::Typed;
use super::{from_json, from_ron, loose};
use crate::diagnostic::{Diagnostic, Origin};
use crate::source::encoding;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

/// A parsed file. A path into it is keys and indices joined by `/`, such as `heroes/0/hand`.
#[derive(Clone, Debug)]
pub struct Document {
    /// RON's leading struct name, as in `Deck(...)`.
    pub tag: Option<String>,
    pub value: Value,
    pub(super) name: String,
    pub(super) format: Format,
    text: String,
    root: Node,
}

impl Document {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The extension of `name` gives the format. With another extension, the text does.
    pub fn parse(name: &str, text: &str) -> Result<Document, Diagnostic> {
        let text = encoding::clean(text);
        if let Some(format) = Format::of_name(name) {
            return Document::parse_as(name, text, format);
        }
        let looks_like_json = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with('{');
        Document::parse_as(name, text.clone(), Format::Json).or_else(|json_problem| {
            let as_ron = Document::parse_as(name, text, Format::Ron);
            as_ron.map_err(|ron_problem| if looks_like_json { json_problem } else { ron_problem })
        })
    }

    pub(super) fn parse_as(name: &str, text: String, format: Format) -> Result<Document, Diagnostic> {
        let read = match format {
            Format::Json => from_json::read,
            Format::Ron => from_ron::read,
        };
        let placed = read(&text, &text).or_else(|_| read(&text, &loose::covered(&text, format)));
        let (value, root) = placed.map_err(|Fault { offset, problem }| locate(*problem, name, &text, offset))?;
        let tag = root.name.clone().map(|span| text[span].trim_start_matches("r#").to_string());
        Ok(Document { tag, value, name: name.to_string(), format, text, root })
    }

    /// The value at `path` as a `T`. The empty path is the top.
    pub fn read<T: DeserializeOwned>(&self, path: &str) -> Result<T, Diagnostic> {
        let mut steps = steps(path);
        let Some(value) = self.value_at(&steps) else {
            return Err(self.place(path, Diagnostic::error(format!("\"{path}\" is missing"))));
        };
        serde_path_to_error::deserialize(Typed(value)).map_err(|error| {
            let mut field = steps.last().filter(|step| step.parse::<usize>().is_err()).cloned();
            for segment in error.path() {
                match segment {
                    Segment::Seq { index } => steps.push(index.to_string()),
                    Segment::Map { key } | Segment::Enum { variant: key } => {
                        field = Some(key.clone());
                        steps.push(key.clone());
                    }
                    Segment::Unknown => break,
                }
            }
            let problem = error.inner().explain(field.as_deref(), self.value_at(&steps));
            // Inside a flattened or tagged type, serde's path stops short of the word at fault.
            steps.extend(problem.word.clone());
            self.place_at(&steps, problem)
        })
    }

    /// Each number, with the keys that lead to it and its bytes in the text.
    pub fn numbers(&self) -> Vec<(Vec<String>, f64, std::ops::Range<usize>)> {
        let (mut found, mut waiting) = (Vec::new(), vec![(Vec::new(), &self.root)]);
        while let Some((keys, node)) = waiting.pop() {
            found.extend(
                self.text[node.span.clone()].parse().ok().map(|value| (keys.clone(), value, node.span.clone())),
            );
            let below = |child: &Node| keys.iter().chain(&child.key).cloned().collect();
            waiting.extend(node.children.iter().rev().map(|child| (below(child), child)));
        }
        found
    }

    /// Points `problem` at the value at `path`, or at the nearest ancestor that exists.
    pub fn place(&self, path: &str, problem: Diagnostic) -> Diagnostic {
        self.place_at(&steps(path), problem)
    }

    fn place_at(&self, steps: &[String], problem: Diagnostic) -> Diagnostic {
        let (node, _) = self.nearest(steps);
        locate(problem, &self.name, &self.text, node.entry.start)
    }

    pub(super) fn value_at(&self, steps: &[String]) -> Option<&Value> {
        steps.iter().try_fold(&self.value, |value, step| match value {
            Value::Array(items) => items.get(step.parse::<usize>().ok()?),
            _ => value.get(step),
        })
    }

    /// The deepest node on the way, and how many steps lead to it.
    pub(super) fn nearest(&self, steps: &[String]) -> (&Node, usize) {
        let mut node = &self.root;
        for (taken, step) in steps.iter().enumerate() {
            let Some(child) = node.child(step) else { return (node, taken) };
            node = child;
        }
        (node, steps.len())
    }
}

pub fn steps(path: &str) -> Vec<String> {
    path.split('/').filter(|step| !step.is_empty()).map(str::to_string).collect()
}

fn locate(problem: Diagnostic, name: &str, text: &str, offset: usize) -> Diagnostic {
    problem.at(&Origin::new(name, line_at(text, offset))).quoting(text)
}
