//! Follows the brackets of RON or JSON, and leaves strings and numbers to their crates.
//!
//! Neither crate reports where a value stands, and `ron` drops bare words and struct names from untyped values.

use super::{Document, Format, Node, line_at, locate};
use crate::diagnostic::Diagnostic;
use serde_json::{Map, Number, Value};

const DEPTH_LIMIT: usize = 64;
const VALUE_LIMIT: usize = 2_000_000;

type Parsed<T> = Result<T, Diagnostic>;

pub fn parse(name: &str, text: &str, format: Format) -> Parsed<Document> {
    let mut parser = Parser { name, text, format, at: 0, values: 0, tag: None };
    parser.skip_blanks()?;
    while format == Format::Ron && parser.rest().starts_with("#!") {
        parser.at += parser.rest().find(']').map_or(parser.rest().len(), |end| end + 1);
        parser.skip_blanks()?;
    }
    if parser.rest().is_empty() {
        return Err(parser.error(0, "this file is empty"));
    }
    let (value, root) = parser.value(0)?;
    parser.skip_blanks()?;
    if !parser.rest().is_empty() {
        return Err(parser.unexpected("the end of the file"));
    }
    Ok(Document { tag: parser.tag, value, name: name.to_string(), text: text.to_string(), format, root })
}

struct Parser<'a> {
    name: &'a str,
    text: &'a str,
    format: Format,
    at: usize,
    values: usize,
    tag: Option<String>,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Parsed<(Value, Node)> {
        self.skip_blanks()?;
        let start = self.at;
        self.values += 1;
        if depth > DEPTH_LIMIT {
            return Err(self.error(start, format!("this is nested too deeply: the limit is {DEPTH_LIMIT} levels")));
        }
        if self.values > VALUE_LIMIT {
            return Err(self.error(start, format!("this file holds too many values: the limit is {VALUE_LIMIT}")));
        }
        let value = match self.rest().chars().next() {
            Some('[') => return self.group(']', depth),
            Some('{') => return self.group('}', depth),
            Some('(') if self.format == Format::Ron => return self.group(')', depth),
            _ if self.is_at_string() => Value::String(self.string()?),
            Some('0'..='9' | '-' | '+' | '.') => self.number()?,
            Some(letter) if letter.is_alphabetic() || letter == '_' => {
                let word = self.word();
                if self.format == Format::Ron && self.is_next('(') {
                    return self.named(word, start, depth);
                }
                self.bare_word(word, start)?
            }
            _ => return Err(self.unexpected("a value")),
        };
        Ok((value, Node { start, span: start..self.at, end: self.at, ..Node::default() }))
    }

    /// `Some(x)`, or a struct or tuple with a name.
    fn named(&mut self, name: &str, start: usize, depth: usize) -> Parsed<(Value, Node)> {
        self.skip_blanks()?;
        let (value, mut node) = self.group(')', depth)?;
        match value {
            Value::Array(mut items) if name == "Some" && items.len() == 1 => {
                let inner = node.children.remove(0);
                Ok((items.remove(0), Node { start, end: node.end, has_comma: false, ..inner }))
            }
            _ if name == "Some" => Err(self.error(start, "`Some` takes one value")),
            _ => {
                if depth == 0 {
                    self.tag = Some(name.to_string());
                }
                Ok((value, Node { start, ..node }))
            }
        }
    }

    fn bare_word(&self, word: &str, start: usize) -> Parsed<Value> {
        match (word, self.format) {
            ("true" | "false", _) => Ok(Value::Bool(word == "true")),
            ("null", _) | ("None", Format::Ron) => Ok(Value::Null),
            ("inf" | "NaN" | "Infinity", _) => {
                Err(self.error(start, format!("{word} is not a number that can be used")))
            }
            (_, Format::Ron) => Ok(Value::String(word.to_string())),
            (_, Format::Json) => Err(self.needs_quotes(word, start)),
        }
    }

    /// A list, tuple, map or struct, from its opening bracket.
    fn group(&mut self, close: char, depth: usize) -> Parsed<(Value, Node)> {
        let open = self.at;
        self.at += 1;
        self.skip_blanks()?;
        let keyed = close == '}' || (close == ')' && (self.rest().starts_with(')') || self.is_at_field()));
        let (mut fields, mut items, mut children) = (Map::new(), Vec::new(), Vec::<Node>::new());
        while !self.take(close)? {
            if self.rest().is_empty() {
                let message = format!("this `{}` is never closed", &self.text[open..=open]);
                return Err(self.error(open, message).with_help(format!("add a `{close}`")));
            }
            if let Some(last) = children.last().filter(|last| !last.has_comma) {
                return Err(self.missing_comma(last.end, close));
            }
            let start = self.at;
            let key = if keyed { Some(self.key()?) } else { None };
            if let Some(key) = key.as_ref().filter(|key| fields.contains_key(*key)) {
                let first =
                    children.iter().find(|child| child.key.as_ref() == Some(key)).map_or(0, |child| child.start);
                let help = format!("the first is on line {}; keep one of them", line_at(self.text, first));
                return Err(self.error(start, format!("duplicate key \"{key}\"")).about(key).with_help(help));
            }
            let (value, node) = self.value(depth + 1)?;
            match &key {
                Some(key) => drop(fields.insert(key.clone(), value)),
                None => items.push(value),
            }
            children.push(Node { key, start, has_comma: self.take(',')?, ..node });
        }
        let value = if keyed { Value::Object(fields) } else { Value::Array(items) };
        Ok((value, Node { start: open, span: open..self.at, end: self.at, children, ..Node::default() }))
    }

    /// A key and its colon.
    fn key(&mut self) -> Parsed<String> {
        let start = self.at;
        let key = if self.is_at_string() {
            self.string()?
        } else {
            match self.word() {
                "" => return Err(self.unexpected("a field name")),
                word if self.format == Format::Json => return Err(self.needs_quotes(word, start)),
                word => word.to_string(),
            }
        };
        if self.take(':')? { Ok(key) } else { Err(self.unexpected(&format!("`:` after \"{key}\""))) }
    }

    fn is_at_field(&mut self) -> bool {
        let start = self.at;
        let has_name = if self.is_at_string() { self.string().is_ok() } else { !self.word().is_empty() };
        let found = has_name && (self.is_next(':') || self.is_next('='));
        self.at = start;
        found
    }

    fn is_at_string(&self) -> bool {
        let rest = self.rest();
        let is_raw = rest.strip_prefix('r').is_some_and(|rest| rest.trim_start_matches('#').starts_with('"'));
        rest.starts_with('"') || (self.format == Format::Ron && (is_raw || rest.starts_with('\'')))
    }

    fn string(&mut self) -> Parsed<String> {
        let (start, rest) = (self.at, self.rest());
        let Some(length) = string_length(rest) else {
            let hint =
                if rest.contains(['“', '”']) { "a smart quote does not close it" } else { "add the closing quote" };
            return Err(self.error(start, "this text is never closed").with_help(hint));
        };
        self.at += length;
        let literal = &rest[..length];
        let text = match self.format {
            Format::Json => serde_json::from_str(literal).ok(),
            Format::Ron if literal.starts_with('\'') => ron::from_str::<char>(literal).ok().map(String::from),
            Format::Ron => ron::from_str(literal).ok(),
        };
        text.ok_or_else(|| match literal {
            _ if literal.starts_with('\'') => self.error(start, "text goes in double quotes"),
            _ if literal.contains('\\') => {
                self.error(start, "this text has an unknown escape").with_help("write \\\\ for \\")
            }
            _ => self.error(start, "this text holds a control character").with_help("write a tab as \\t"),
        })
    }

    fn number(&mut self) -> Parsed<Value> {
        let start = self.at;
        let literal = self.take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '+' | '.' | '_'));
        let is_ron = self.format == Format::Ron;
        let unsigned = || literal.parse::<u64>().ok().or_else(|| ron::from_str(literal).ok().filter(|_| is_ron));
        let signed = || literal.parse::<i64>().ok().or_else(|| ron::from_str(literal).ok().filter(|_| is_ron));
        let float = || literal.parse::<f64>().ok().or_else(|| ron::from_str(literal).ok().filter(|_| is_ron));
        let number = unsigned().map(Number::from).or_else(|| signed().map(Number::from));
        // Other programs write 50 as 50.0.
        let whole = || float().filter(|float| float.fract() == 0.0 && float.abs() < 1e15);
        let number = number.or_else(|| whole().map(|whole| Number::from(whole as i64)));
        let number = number.or_else(|| float().and_then(Number::from_f64));
        let refuse = || self.error(start, format!("{literal:.40} is not a number that can be used")).about(literal);
        number.map(Value::Number).ok_or_else(refuse)
    }

    fn word(&mut self) -> &'a str {
        if self.rest().starts_with("r#") {
            self.at += 2;
        }
        // A plus sign is allowed for the sake of upgraded cards, such as `bash+`.
        self.take_while(|c| c.is_alphanumeric() || matches!(c, '_' | '+'))
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn take(&mut self, mark: char) -> Parsed<bool> {
        self.skip_blanks()?;
        let found = self.rest().starts_with(mark);
        self.at += usize::from(found);
        Ok(found)
    }

    fn is_next(&mut self, mark: char) -> bool {
        let start = self.at;
        let found = self.take(mark).unwrap_or(false);
        self.at = start;
        found
    }

    fn skip_blanks(&mut self) -> Parsed<()> {
        loop {
            self.take_while(char::is_whitespace);
            if self.rest().starts_with("//") {
                self.take_while(|c| c != '\n');
            } else if self.rest().starts_with("/*") {
                let length = comment_length(self.rest());
                self.at += length.ok_or_else(|| self.error(self.at, "this comment is never closed"))?;
            } else if self.rest().starts_with("--") || self.rest().starts_with("# ") {
                return Err(self.error(self.at, "a comment here starts with //"));
            } else {
                return Ok(());
            }
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn error(&self, offset: usize, message: impl Into<String>) -> Diagnostic {
        locate(Diagnostic::error(message), self.name, self.text, offset)
    }

    fn needs_quotes(&self, word: &str, start: usize) -> Diagnostic {
        self.error(start, format!("in JSON, {word:.40} needs double quotes around it")).about(word)
    }

    fn missing_comma(&self, after: usize, close: char) -> Diagnostic {
        if self.rest().starts_with(|c: char| c.is_alphanumeric() || "\"([{".contains(c)) {
            self.error(after, "a comma is missing after this value")
        } else {
            self.unexpected(&format!("`,` or `{close}`"))
        }
    }

    fn unexpected(&self, expected: &str) -> Diagnostic {
        let Some(found) = self.rest().chars().next() else {
            return self.error(self.text.trim_end().len(), format!("expected {expected}, but the file ends"));
        };
        let problem = match found {
            '“' | '”' | '„' | '‘' | '’' | '«' | '»' => {
                self.error(self.at, format!("{found} is a smart quote")).with_help("type a plain \" in its place")
            }
            '\'' => self.error(self.at, "text goes in double quotes"),
            '#' => self.error(self.at, format!("expected {expected}, found `#`")).with_help("a comment starts with //"),
            '"' => self.error(self.at, format!("expected {expected}, found `\"`")),
            _ => self.error(self.at, format!("expected {expected}, found `{}`", found.escape_debug())),
        };
        problem.about(&found.to_string())
    }
}

/// The length of the quoted text that `rest` starts with. Only a raw string may span lines, so that a lost quote is
/// reported where it was lost.
fn string_length(rest: &str) -> Option<usize> {
    if rest.starts_with('r') {
        let quote = rest.find('"')?;
        let closing = format!("\"{}", &rest[1..quote]);
        return Some(quote + 1 + rest[quote + 1..].find(&closing)? + closing.len());
    }
    let mut bytes = rest.bytes().enumerate();
    let (_, quote) = bytes.next()?;
    loop {
        match bytes.next()? {
            (_, b'\n') => return None,
            (_, b'\\') => drop(bytes.next()),
            (at, byte) if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
}

/// The length of the block comment that `rest` starts with. They nest.
fn comment_length(rest: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}
