//! Says what is wrong at the place where a crate stopped reading, for someone who is no programmer.

use super::node::Fault;
use super::tokens::{self, Kind, SMART_QUOTES, Token};

/// What the crate wanted there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Value,
    Key,
    Colon,
    Comma,
    /// The bracket that closes a `Some`.
    SomeEnd,
    /// A known escape in a text.
    Escape,
    End,
}

/// The tokens around a fault.
#[derive(Default)]
struct Scene<'a> {
    /// The innermost bracket that is open.
    bracket: Option<Token<'a>>,
    before: Option<Token<'a>>,
    found: Option<Token<'a>>,
}

impl<'a> Scene<'a> {
    fn at(text: &'a str, offset: usize) -> Scene<'a> {
        let mut scene = Scene::default();
        let mut open = Vec::new();
        for token in tokens::without_comments(text, 0) {
            if token.end() > offset || token.kind == Kind::Unclosed {
                scene.found = Some(token);
                break;
            }
            if token.is_opening() {
                open.push(token);
            } else if token.is_closing() {
                open.pop();
            }
            scene.before = Some(token);
        }
        Scene { bracket: open.pop(), ..scene }
    }

    fn closing(&self) -> char {
        match self.bracket.map(|bracket| bracket.text) {
            Some("[") => ']',
            Some("{") => '}',
            _ => ')',
        }
    }

    fn wanted(&self, expected: Expected) -> String {
        let key = self.before.map_or("", |key| key.text.trim_matches('"'));
        match expected {
            Expected::Value | Expected::Escape => "a value".into(),
            Expected::Key => "a field name".into(),
            Expected::Colon => format!("`:` after \"{key:.40}\""),
            Expected::Comma | Expected::SomeEnd => format!("`,` or `{}`", self.closing()),
            Expected::End => "the end of the file".into(),
        }
    }

    fn early_end(&self, expected: Expected) -> Fault {
        match (self.bracket, self.before) {
            (Some(bracket), _) => Fault::new(bracket.start, format!("this `{}` is never closed", bracket.text))
                .with_help(format!("add a `{}`", self.closing())),
            (None, Some(last)) => {
                Fault::new(last.end(), format!("expected {}, but the file ends", self.wanted(expected)))
            }
            (None, None) => Fault::new(0, "this file is empty"),
        }
    }

    /// A text that lost its closing quote runs on to the next opening one, and the crate stops just after that.
    fn lost_quote(&self, text: &str, found: Token) -> Option<Token<'a>> {
        let before = self.before.filter(|before| before.text.starts_with('"') && before.text.contains('\n'))?;
        (!text[before.end()..found.start].contains('\n')).then_some(before)
    }

    fn unexpected(&self, found: Token, expected: Expected) -> Fault {
        let starts_value = found.kind != Kind::Mark || found.is_opening();
        let wanted = match (expected, self.before) {
            (Expected::Comma, Some(before)) if starts_value => {
                return Fault::new(before.end(), "a comma is missing after this value");
            }
            (Expected::SomeEnd, _) if !found.is_closing() => return Fault::new(found.start, "`Some` takes one value"),
            (Expected::Comma, _) if found.text == "=" => self.wanted(Expected::Colon),
            _ => self.wanted(expected),
        };
        let shown: String = found.text.chars().take(40).filter(|letter| !letter.is_control()).collect();
        let fault = Fault::new(found.start, format!("expected {wanted}, found `{shown}`")).about(found.text);
        if found.text == "#" { fault.with_help("a comment starts with //") } else { fault }
    }
}

pub fn explain(text: &str, offset: usize, expected: Expected) -> Fault {
    let scene = Scene::at(text, offset);
    let Some(found) = scene.found else { return scene.early_end(expected) };
    if let Some(unclosed) = scene.lost_quote(text, found) {
        return unclosed_text(unclosed.start, unclosed.text);
    }
    let is_misread = offset > found.start || matches!(expected, Expected::Value | Expected::Key);
    let rest = &text[found.start..];
    match found.kind {
        _ if found.text == "/" || rest.starts_with("--") || rest.starts_with("# ") => {
            Fault::new(found.start, "a comment here starts with //")
        }
        _ if rest.starts_with('\'') => Fault::new(found.start, "text goes in double quotes"),
        _ if rest.starts_with(SMART_QUOTES) => Fault::new(found.start, format!("{} is a smart quote", found.text))
            .about(found.text)
            .with_help("type a plain \" in its place"),
        Kind::Unclosed if rest.starts_with("/*") => Fault::new(found.start, "this comment is never closed"),
        Kind::Unclosed => unclosed_text(found.start, found.text),
        Kind::Text if expected == Expected::Escape => {
            Fault::new(found.start, "this text has an unknown escape").with_help("write \\\\ for \\")
        }
        Kind::Word if found.text.contains(char::is_control) => {
            Fault::new(found.start, "this holds a control character")
        }
        Kind::Word if matches!(found.text, "NaN" | "Infinity") => Fault::bad_number(found.start, found.text),
        Kind::Word if is_misread && found.is_number() && expected != Expected::Key => {
            Fault::bad_number(found.start, found.text)
        }
        Kind::Word if is_misread => {
            Fault::new(found.start, format!("{:.40} needs double quotes around it", found.text)).about(found.text)
        }
        _ => scene.unexpected(found, expected),
    }
}

pub fn unclosed_text(start: usize, literal: &str) -> Fault {
    let help =
        if literal.contains(['“', '”']) { "a smart quote does not close it" } else { "add the closing quote" };
    Fault::new(start, "this text is never closed").with_help(help)
}
