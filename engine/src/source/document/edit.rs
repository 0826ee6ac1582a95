//! Rewrites one value of a file, and keeps the rest as its author left it.

use super::print::INDENT;
use super::{Document, Format, Node, steps};
use serde_json::{Map, Value};

impl Document {
    /// The file's text with `value` at `path`. Missing keys are added, and an index past a list's end appends.
    pub fn replace(&self, path: &str, value: &Value) -> String {
        let steps = steps(path);
        let (node, taken) = self.nearest(&steps);
        let nested = |steps: &[String]| {
            steps.iter().rfold(value.clone(), |inner, key| Value::Object(Map::from_iter([(key.clone(), inner)])))
        };
        match (&steps[taken..], self.value_at(&steps[..taken])) {
            ([key, rest @ ..], Some(Value::Object(_))) => self.append(node, Some(key), &nested(rest)),
            ([index, rest @ ..], Some(Value::Array(_))) if index.parse::<usize>().is_ok() => {
                self.append(node, None, &nested(rest))
            }
            (rest, _) => self.rewrite(node, &nested(rest)),
        }
    }

    fn rewrite(&self, node: &Node, value: &Value) -> String {
        let old = &self.text[node.span.clone()];
        let new = self.format.print(value, self.indent_at(node.start), old.starts_with('{'));
        // A struct's name can only stay in front of another struct.
        let before = self.text[..node.span.start].trim_end();
        let unnamed = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        let drops_name =
            old.starts_with('(') && !new.starts_with('(') && (node.start..before.len()).contains(&unnamed.len());
        let start = if drops_name { unnamed.len() } else { node.span.start };
        format!("{}{new}{}", &self.text[..start], &self.text[node.span.end..])
    }

    fn append(&self, parent: &Node, key: Option<&str>, value: &Value) -> String {
        let close = parent.span.end - 1;
        let last = parent.children.last();
        let indent = match last {
            Some(last) if self.starts_line(last.start) => self.indent_at(last.start).to_string(),
            _ => format!("{}{INDENT}", self.indent_at(parent.start)),
        };
        let entry = match key {
            Some(key) => self.format.field(key, value, &indent, self.text[close..].starts_with(')')),
            None => self.format.print(value, &indent, false),
        };
        let mut text = self.text.clone();
        if self.starts_line(close) {
            let comma = if last.map_or(self.format == Format::Ron, |last| last.has_comma) { "," } else { "" };
            text.insert_str(self.line_start(close), &format!("{indent}{entry}{comma}\n"));
        } else {
            let space = if last.is_some() { " " } else { "" };
            text.insert_str(self.text[..close].trim_end().len(), &format!("{space}{entry}"));
        }
        if let Some(last) = last.filter(|last| !last.has_comma) {
            text.insert(last.end, ',');
        }
        text
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |at| at + 1)
    }

    fn indent_at(&self, offset: usize) -> &str {
        let before = &self.text[self.line_start(offset)..offset];
        &before[..before.len() - before.trim_start().len()]
    }

    fn starts_line(&self, offset: usize) -> bool {
        self.line_start(offset) + self.indent_at(offset).len() == offset
    }
}
