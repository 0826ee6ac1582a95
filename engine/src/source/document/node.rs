//! What reading a file gives in either format: values with their places, within the limits.

use crate::diagnostic::Diagnostic;
use serde_json::{Map, Number, Value};
use std::ops::Range;

pub const DEPTH_LIMIT: usize = 64;
pub const VALUE_LIMIT: usize = 2_000_000;

/// Where a value stands in the text, in bytes.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Its key, if its parent is an object.
    pub key: Option<String>,
    /// All of it, with its key and any `Some` around it.
    pub entry: Range<usize>,
    /// The struct name in front of it, as in `Deck(...)`.
    pub name: Option<Range<usize>>,
    /// The value alone.
    pub span: Range<usize>,
    pub children: Vec<Node>,
}

impl Node {
    pub fn at(span: Range<usize>) -> Node {
        Node { entry: span.clone(), span, ..Node::default() }
    }

    pub fn child(&self, step: &str) -> Option<&Node> {
        let by_index = || self.children.get(step.parse::<usize>().ok()?).filter(|child| child.key.is_none());
        by_index().or_else(|| self.children.iter().find(|child| child.key.as_deref() == Some(step)))
    }
}

pub type Placed = (Value, Node);

/// A problem at an offset of the text.
#[derive(Debug)]
pub struct Fault {
    pub offset: usize,
    pub problem: Box<Diagnostic>,
}

impl Fault {
    pub fn new(offset: usize, message: impl Into<String>) -> Fault {
        Fault { offset, problem: Box::new(Diagnostic::error(message)) }
    }

    pub fn about(mut self, word: &str) -> Fault {
        *self.problem = self.problem.about(word);
        self
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Fault {
        *self.problem = self.problem.with_help(help);
        self
    }

    pub fn too_deep(offset: usize) -> Fault {
        Fault::new(offset, format!("this is nested too deeply: the limit is {DEPTH_LIMIT} levels"))
    }

    pub fn too_many_values(offset: usize) -> Fault {
        Fault::new(offset, format!("this file holds too many values: the limit is {VALUE_LIMIT}"))
    }

    pub fn bad_number(offset: usize, literal: &str) -> Fault {
        Fault::new(offset, format!("{literal:.40} is not a number that can be used")).about(literal)
    }
}

/// Counts the values of a file against the limits.
#[derive(Default)]
pub struct ValueCount(usize);

impl ValueCount {
    pub fn add(&mut self, offset: usize, depth: usize) -> Result<(), Fault> {
        self.0 += 1;
        if depth > DEPTH_LIMIT {
            Err(Fault::too_deep(offset))
        } else if self.0 > VALUE_LIMIT {
            Err(Fault::too_many_values(offset))
        } else {
            Ok(())
        }
    }
}

/// An object, as it is being read.
#[derive(Default)]
pub struct Fields {
    values: Map<String, Value>,
    nodes: Vec<Node>,
}

impl Fields {
    /// The key stands at `start` of `text`.
    pub fn add(&mut self, text: &str, start: usize, key: String, (value, node): Placed) -> Result<(), Fault> {
        if self.values.insert(key.clone(), value).is_some() {
            let first = self.nodes.iter().find(|node| node.key.as_ref() == Some(&key));
            let line = line_at(text, first.map_or(0, |node| node.entry.start));
            let help = format!("the first is on line {line}; keep one of them");
            return Err(Fault::new(start, format!("duplicate key \"{key}\"")).about(&key).with_help(help));
        }
        self.nodes.push(Node { key: Some(key), entry: start..node.entry.end, ..node });
        Ok(())
    }

    pub fn finish(self, span: Range<usize>) -> Placed {
        (Value::Object(self.values), Node { children: self.nodes, ..Node::at(span) })
    }
}

/// Other programs write 50 as 50.0, so that is a whole number. Infinity and NaN are no numbers at all.
pub fn number_of(float: f64) -> Option<Number> {
    if float.fract() == 0.0 && float.abs() < 1e15 { Some(Number::from(float as i64)) } else { Number::from_f64(float) }
}

pub fn line_at(text: &str, offset: usize) -> u32 {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u32 + 1
}
