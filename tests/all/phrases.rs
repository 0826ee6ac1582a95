//! The list behind `moonhand list words` is drawn from the source. `UPDATE_DOCS=1` rewrites it.

use crate::support::*;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;

const LIST: &str = "engine/src/play/view/phrases.txt";
/// The code whose words a player reads.
const SEEN: [&str; 7] = ["client", "draw/art", "play/describe", "play/view", "play/run/views.rs", "battle", "run"];
const UNSEEN: [&str; 12] = [
    "tools",
    "worth",
    "window",
    "gpu",
    "editor",
    "editing",
    "speaker",
    "samples",
    "tests",
    "banner",
    "reload",
    "preferences",
];
/// What follows these is for a designer or a programmer.
const ASIDES: [&str; 11] = [
    "tracing",
    "doc",
    "expect",
    "Diagnostic",
    "with_help",
    "worded",
    "unreachable",
    "serde",
    "error",
    "include_str",
    "debug_struct",
];

fn collect(code: TokenStream, found: &mut BTreeSet<String>) {
    let mut is_aside = false;
    for token in code {
        match token {
            TokenTree::Ident(name) => is_aside |= ASIDES.iter().any(|aside| name == aside),
            TokenTree::Group(group) if !std::mem::take(&mut is_aside) => collect(group.stream(), found),
            TokenTree::Literal(literal) if !is_aside => {
                if let syn::Lit::Str(text) = syn::Lit::new(literal) {
                    found.extend(text.value().lines().filter_map(phrase));
                }
            }
            TokenTree::Punct(mark) if mark.as_char() == ';' => is_aside = false,
            _ => {}
        }
    }
}

/// A format string with a name for each of its blanks, if it has words.
fn phrase(text: &str) -> Option<String> {
    let mut pieces = text.trim().split('{');
    let mut phrase = pieces.next()?.to_string();
    let mut fixed = phrase.clone();
    for (piece, letter) in pieces.zip('a'..) {
        let (blank, rest) = piece.split_once('}')?;
        let name = blank.split(':').next().filter(|name| name.starts_with(char::is_lowercase));
        phrase += &format!("{{{}}}{rest}", name.map_or(letter.to_string(), String::from));
        fixed += rest;
    }
    (fixed.chars().filter(|letter| letter.is_alphabetic()).count() > 1 && !fixed.contains(['_', '`'])).then_some(phrase)
}

#[test]
fn the_list_of_words_is_up_to_date() {
    let mut found = BTreeSet::new();
    let files = SEEN.iter().flat_map(|place| files_under(&format!("engine/src/{place}"), &["rs"]));
    for file in files.filter(|file| !UNSEEN.iter().any(|part| file.contains(part))) {
        let text = std::fs::read_to_string(repository(&file)).unwrap();
        collect(text.split("#[cfg(test)]\nmod tests {").next().unwrap().parse().unwrap(), &mut found);
    }
    assert!(found.contains("End turn") && found.contains("Round {a}"));
    let list: String = found.into_iter().map(|phrase| phrase + "\n").collect();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(repository(LIST), &list).unwrap();
    }
    assert!(std::fs::read_to_string(repository(LIST)).unwrap() == list, "run `UPDATE_DOCS=1 cargo test up_to_date`");
}
