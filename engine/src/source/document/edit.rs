//! Rewrites one value of a file, and keeps the rest as its author left it, with every comment.

use super::file::{Document, steps};
use super::format::Format;
use super::node::Node;
use super::tokens::{self, Kind, Token};
use super::write::{INDENT, Writing, is_identifier};
use crate::diagnostic::Diagnostic;
use serde_json::{Map, Value};
use std::ops::Range;

type Edited = Result<(), Diagnostic>;

impl Document {
    /// Puts `value` at `path`. Missing keys are added, and an index past a list's end appends.
    pub fn set(&mut self, path: &str, value: &Value) -> Edited {
        self.set_at(&steps(path), value)
    }

    /// A value that holds comments is changed entry by entry, so that each comment stays beside its entry.
    fn set_at(&mut self, steps: &[String], value: &Value) -> Edited {
        let (node, _) = self.nearest(steps);
        let has_comments = self.comments_in(node.span.clone()).next().is_some();
        let is_list = self.text()[node.span.clone()].starts_with('[');
        match (self.value_at(steps).cloned(), value) {
            (Some(old), _) if old == *value => Ok(()),
            (Some(Value::Object(old)), Value::Object(new)) if has_comments => self.set_fields(steps, &old, new),
            // A tuple keeps its length, since empty round brackets are no list.
            (Some(Value::Array(old)), Value::Array(new)) if has_comments && (is_list || old.len() == new.len()) => {
                self.set_items(steps, &old, new)
            }
            _ => self.take_text(self.with_value(steps, value)),
        }
    }

    fn set_fields(&mut self, steps: &[String], old: &Map<String, Value>, new: &Map<String, Value>) -> Edited {
        for key in old.keys().filter(|key| !new.contains_key(*key)) {
            self.take_text(self.without(&below(steps, key)))?;
        }
        for (key, value) in new {
            self.set_at(&below(steps, key), value)?;
        }
        Ok(())
    }

    fn set_items(&mut self, steps: &[String], old: &[Value], new: &[Value]) -> Edited {
        let mut spare = old.len().saturating_sub(new.len());
        let mut kept = 0;
        for item in old {
            if spare > 0 && new.get(kept) != Some(item) {
                self.take_text(self.without(&below(steps, kept)))?;
                spare -= 1;
            } else {
                kept += 1;
            }
        }
        for (index, item) in new.iter().enumerate() {
            self.set_at(&below(steps, index), item)?;
        }
        Ok(())
    }

    fn take_text(&mut self, text: String) -> Edited {
        *self = Document::parse_as(&self.name, text, self.format)?;
        Ok(())
    }

    fn with_value(&self, steps: &[String], value: &Value) -> String {
        let (node, taken) = self.nearest(steps);
        match (&steps[taken..], self.value_at(&steps[..taken])) {
            ([key, rest @ ..], Some(Value::Object(_))) => self.append(node, Some(key), &nested(rest, value)),
            ([index, rest @ ..], Some(Value::Array(_))) if index.parse::<usize>().is_ok() => {
                self.append(node, None, &nested(rest, value))
            }
            (rest, _) => self.rewrite(node, &nested(rest, value)),
        }
    }

    fn rewrite(&self, node: &Node, value: &Value) -> String {
        let was_map = self.text()[node.span.clone()].starts_with('{');
        let new = Writing::new(self.format, value).map_if(was_map).text(self.indent_at(node.entry.start));
        // A struct's name can only stay in front of another struct.
        let dropped_name = node.name.as_ref().filter(|_| !new.starts_with('('));
        self.splice(dropped_name.unwrap_or(&node.span).start..node.span.end, new)
    }

    /// The text without an entry and its comma, and without their line if nothing else is on it.
    fn without(&self, steps: &[String]) -> String {
        let (node, _) = self.nearest(steps);
        let start = node.entry.start;
        let end = self.comma_after(node).map_or(node.entry.end, |comma| comma.end());
        let mut text = self.splice(start..end, String::new());
        let blanks_end = text.len() - text[start..].trim_start_matches([' ', '\t']).len();
        if self.starts_line(start) && text[blanks_end..].starts_with('\n') {
            text.replace_range(self.line_start(start)..=blanks_end, "");
        } else {
            text.replace_range(start..blanks_end, "");
        }
        text
    }

    /// The text with `new` in place of `old`, followed by the comments that were in it.
    fn splice(&self, old: Range<usize>, mut new: String) -> String {
        for comment in self.comments_in(old.clone()) {
            new.push(' ');
            new.push_str(comment.text);
            if comment.text.starts_with("//") {
                new.push('\n');
                new.push_str(self.indent_at(old.start));
            }
        }
        format!("{}{new}{}", &self.text()[..old.start], &self.text()[old.end..])
    }

    fn append(&self, parent: &Node, key: Option<&str>, value: &Value) -> String {
        let close = parent.span.end - 1;
        let last = parent.children.last();
        let indent = match last {
            Some(last) if self.starts_line(last.entry.start) => self.indent_at(last.entry.start).to_string(),
            _ => format!("{}{INDENT}", self.indent_at(parent.entry.start)),
        };
        let label = key.map(|key| self.label(key, parent)).unwrap_or_default();
        let entry = label + &Writing::new(self.format, value).text(&indent);
        let ends_in_comma = last.map_or(self.format == Format::Ron, |last| self.comma_after(last).is_some());
        let mut text = self.text().to_string();
        if self.starts_line(close) {
            let comma = if ends_in_comma { "," } else { "" };
            text.insert_str(self.line_start(close), &format!("{indent}{entry}{comma}\n"));
        } else {
            let space = if last.is_some() { " " } else { "" };
            text.insert_str(text[..close].trim_end().len(), &format!("{space}{entry}"));
        }
        if let Some(last) = last.filter(|_| !ends_in_comma) {
            text.insert(last.entry.end, ',');
        }
        text
    }

    /// A key and its colon. In a struct it has no quotes, and `r#` lets a name such as `bash+` stand there.
    fn label(&self, key: &str, parent: &Node) -> String {
        let in_struct = self.text()[parent.span.clone()].starts_with('(');
        if in_struct && is_identifier(key) {
            format!("{key}: ")
        } else if in_struct && is_identifier(&format!("_{}", key.replace(['+', '-', '.'], ""))) && !key.is_empty() {
            format!("r#{key}: ")
        } else {
            format!("{}: ", Writing::new(self.format, &key.into()).text(""))
        }
    }

    fn comments_in(&self, span: Range<usize>) -> impl Iterator<Item = Token<'_>> {
        tokens::with_comments(&self.text()[..span.end], span.start).filter(|token| token.kind == Kind::Comment)
    }

    fn comma_after(&self, node: &Node) -> Option<Token<'_>> {
        tokens::next(self.text(), node.entry.end).filter(|token| token.text == ",")
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text()[..offset].rfind('\n').map_or(0, |at| at + 1)
    }

    fn indent_at(&self, offset: usize) -> &str {
        let before = &self.text()[self.line_start(offset)..offset];
        &before[..before.len() - before.trim_start().len()]
    }

    fn starts_line(&self, offset: usize) -> bool {
        self.line_start(offset) + self.indent_at(offset).len() == offset
    }
}

fn below(steps: &[String], step: impl ToString) -> Vec<String> {
    [steps, &[step.to_string()]].concat()
}

/// `value`, within an object for each of `keys`.
fn nested(keys: &[String], value: &Value) -> Value {
    keys.iter().rfold(value.clone(), |inner, key| Value::Object(Map::from_iter([(key.clone(), inner)])))
}
