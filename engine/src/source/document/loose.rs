//! Spellings that files of version 1 may use, though the crates refuse them.
//!
//! They are covered with standard ones of the same length. The crate then follows the covered text, and keys, words
//! and JSON's numbers are taken from the same offsets of the real one.

use super::format::Format;
use super::tokens::{self, Kind, Token};

pub fn covered(text: &str, format: Format) -> String {
    let mut covered = String::with_capacity(text.len());
    let start = if format == Format::Ron { attributes_end(text) } else { 0 };
    for token in tokens::without_comments(text, start) {
        // Blanks of any script, and in JSON a comment within a comment.
        covered.extend(std::iter::repeat_n(' ', token.start - covered.len()));
        match cover_for(token, text, format) {
            Some(letter) => covered.extend(std::iter::repeat_n(letter, token.text.len())),
            None => covered.push_str(token.text),
        }
    }
    covered
}

/// Where the lines such as `#![enable(...)]` end. One that RON does not know is passed over.
fn attributes_end(text: &str) -> usize {
    let mut end = 0;
    while let Some(first) = tokens::next(text, end)
        && text[first.start..].starts_with("#!")
        && let Some(length) = text[first.start..].find(']')
    {
        end = first.start + length + 1;
    }
    end
}

fn cover_for(token: Token, text: &str, format: Format) -> Option<char> {
    if format == Format::Json {
        // A number with zeros in front, such as 07.
        return (token.is_number() && token.text.parse::<f64>().is_ok()).then_some('1');
    }
    let is_key = || tokens::next(text, token.end()).is_some_and(|next| next.text == ":");
    let is_name = token.text.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '+'));
    let is_loose = match token.kind {
        // A key in quotes within round brackets.
        Kind::Text => !token.text.contains('\n') && is_key(),
        // An upgraded card with no quotes, such as bash+, or a key that starts with a digit.
        Kind::Word => is_name && (is_key() || (token.text.contains('+') && !token.is_number())),
        _ => false,
    };
    is_loose.then_some('_')
}
