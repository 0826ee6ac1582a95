//! Finds where the words, texts, marks and comments of a file stand. It judges nothing: the crates do that.

use std::ops::Range;

pub const SMART_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name or a number.
    Word,
    /// Anything in quotes.
    Text,
    Mark,
    Comment,
    /// A text or a comment that runs to the end of the file.
    Unclosed,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub start: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is_opening(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn is_closing(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '-' | '+' | '.'))
    }
}

/// The tokens of `text` from the offset `at`.
pub fn with_comments(text: &str, mut at: usize) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let rest = text[at..].trim_start_matches(is_blank);
        let (kind, length) = measure(rest)?;
        let token = Token { kind, start: text.len() - rest.len(), text: &rest[..length] };
        at = token.end();
        Some(token)
    })
}

pub fn without_comments(text: &str, at: usize) -> impl Iterator<Item = Token<'_>> {
    with_comments(text, at).filter(|token| token.kind != Kind::Comment)
}

/// The first token from the offset `at` that is not a comment.
pub fn next(text: &str, at: usize) -> Option<Token<'_>> {
    without_comments(text, at).next()
}

/// RON counts the two marks of writing direction as blanks.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200E}' | '\u{200F}')
}

fn is_mark(letter: char) -> bool {
    (letter.is_ascii_punctuation() && !matches!(letter, '_' | '+' | '-' | '.')) || SMART_QUOTES.contains(&letter)
}

/// The kind and length of the token that `rest` starts with.
fn measure(rest: &str) -> Option<(Kind, usize)> {
    let closed = |kind, length: Option<usize>| length.map_or((Kind::Unclosed, rest.len()), |length| (kind, length));
    let word_from = |at: usize| rest[at..].find(|c| is_blank(c) || is_mark(c)).map_or(rest.len(), |length| at + length);
    let first = rest.chars().next()?;
    Some(match rest.as_bytes() {
        [b'/', b'/', ..] => (Kind::Comment, rest.find('\n').unwrap_or(rest.len())),
        [b'/', b'*', ..] => closed(Kind::Comment, comment_length(rest)),
        [b'"' | b'\'', ..] => closed(Kind::Text, quoted_length(rest)),
        [b'b', b'\'', ..] => closed(Kind::Text, quoted_length(&rest[1..]).map(|length| length + 1)),
        [b'r', ..] if rest[1..].trim_start_matches('#').starts_with('"') => closed(Kind::Text, raw_length(rest)),
        [b'r', b'#', ..] => (Kind::Word, word_from(2)),
        _ if is_mark(first) => (Kind::Mark, first.len_utf8()),
        _ => (Kind::Word, word_from(0)),
    })
}

fn quoted_length(rest: &str) -> Option<usize> {
    let mut bytes = rest.bytes().enumerate();
    let (_, quote) = bytes.next()?;
    while let Some((at, byte)) = bytes.next() {
        if byte == quote {
            return Some(at + 1);
        }
        if byte == b'\\' {
            bytes.next();
        }
    }
    None
}

/// Of a text such as `r#"..."#`.
fn raw_length(rest: &str) -> Option<usize> {
    let quote = rest.find('"')?;
    let closing = format!("\"{}", &rest[1..quote]);
    Some(quote + 1 + rest[quote + 1..].find(&closing)? + closing.len())
}

/// Block comments nest.
fn comment_length(rest: &str) -> Option<usize> {
    let mut at = 2;
    let mut depth = 1;
    while depth > 0 {
        match rest.as_bytes().get(at..at + 2)? {
            b"/*" => depth += 1,
            b"*/" => depth -= 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
    }
    Some(at)
}
