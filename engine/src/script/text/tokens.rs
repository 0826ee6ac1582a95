//! Splits Lua into its words and symbols, even where it does not compile.

use crate::diagnostic::{Diagnostic, Origin};

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The byte of the file just after it.
    pub end: usize,
    pub line: u32,
    /// In bytes, from 0.
    pub column: usize,
    /// The column of the first token on its line.
    pub indent: usize,
}

impl Token<'_> {
    /// Points a problem at this token.
    pub fn blame(&self, file: &str, problem: Diagnostic) -> Diagnostic {
        let column = u16::try_from(self.column + 1).unwrap_or(0);
        Diagnostic { column, ..problem.at(&Origin::new(file, self.line)).about(self.text) }
    }
}

/// Leaves out comments. A string is one token, with its quotes.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut found, mut at, mut line, mut line_start) = (Vec::<Token>::new(), 0, 1, 0);
    while let Some(first) = text[at..].chars().next() {
        let piece = &text[at..at + length(&text[at..], first)];
        if !first.is_whitespace() && !piece.starts_with("--") {
            let column = at - line_start;
            let indent = found.last().filter(|last| last.line == line).map_or(column, |last| last.indent);
            found.push(Token { text: piece, end: at + piece.len(), line, column, indent });
        }
        for (offset, _) in piece.match_indices('\n') {
            (line, line_start) = (line + 1, at + offset + 1);
        }
        at += piece.len();
    }
    found
}

/// Of the token or comment that `rest` starts with.
fn length(rest: &str, first: char) -> usize {
    const SYMBOLS: [&str; 10] = ["...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"];
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    if let Some(comment) = rest.strip_prefix("--") {
        2 + long_string(comment).or(comment.find('\n')).unwrap_or(comment.len())
    } else if first == '"' || first == '\'' {
        let mut escaped = false;
        let ends = |c: char| {
            let ends = !escaped && (c == first || c == '\n');
            escaped = !escaped && c == '\\';
            ends
        };
        rest[1..].find(ends).map_or(rest.len(), |at| at + 2)
    } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit()) {
        let is_past = |&(at, c): &(usize, char)| match c {
            '.' => rest[at..].starts_with(".."),
            '+' | '-' => !rest[..at].ends_with(['e', 'E']) || rest.starts_with("0x"),
            _ => !is_in_word(c),
        };
        rest.char_indices().find(is_past).map_or(rest.len(), |(at, _)| at)
    } else if is_in_word(first) {
        rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())
    } else {
        let symbol = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol));
        long_string(rest).or(symbol.map(|symbol| symbol.len())).unwrap_or(first.len_utf8())
    }
}

/// The length of a leading `[[...]]` or `[=[...]=]`.
fn long_string(rest: &str) -> Option<usize> {
    let inner = rest.strip_prefix('[')?;
    let level = inner.find(|c| c != '=').filter(|&at| inner[at..].starts_with('['))?;
    let close = format!("]{}]", &inner[..level]);
    Some(rest.find(&close).map_or(rest.len(), |at| at + close.len()))
}
