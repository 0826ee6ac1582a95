//! The numbers written in a definition, found in its text so that one can be changed without touching the file.

use super::tokens::{Token, tokens};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenNumber {
    /// The field, action or quoted id that it follows. A second of one name ends in 2.
    pub name: String,
    pub value: i32,
    pub span: Range<usize>,
}

/// From the first token of a line to where the braces that open after it close.
fn definition_at(tokens: &[Token], line: u32) -> Range<usize> {
    let start = tokens.partition_point(|token| token.line < line);
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        token.text == "}" && depth == 0
    };
    start..tokens[start..].iter().position(closes).map_or(tokens.len(), |at| start + at + 1)
}

/// Those of the definition at a line, and with `whole_file` the rest after them. Of an `up`, only one side counts.
pub fn written_numbers(text: &str, line: u32, whole_file: bool, upgraded: bool) -> Vec<WrittenNumber> {
    let tokens = tokens(text);
    let inside = definition_at(&tokens, line);
    let rest = (0..tokens.len()).filter(|place| whole_file && !inside.contains(place));
    let (mut found, mut names) = (Vec::new(), Vec::new());
    for place in inside.clone().chain(rest) {
        let near = |offset: isize| {
            place.checked_add_signed(offset).and_then(|at| tokens.get(at)).map_or("", |token| token.text)
        };
        let is_other_side = if upgraded { near(-2) == "up" } else { near(-4) == "up" && near(-1) == "," };
        let Ok(value) = near(0).parse::<i32>() else { continue };
        if is_other_side || near(-1) == "." || near(1) == "." {
            continue;
        }
        let is_name = |word: &&str| {
            word.starts_with(char::is_alphabetic) && !["up", "ctx", "target", "actor", "owner", "nil"].contains(word)
        };
        let name = tokens[..place].iter().rev().map(|token| token.text.trim_matches(['"', '\''])).find(is_name);
        let name = crate::model::snake_case(name.unwrap_or("number"));
        names.push(name.clone());
        let count = names.iter().filter(|earlier| **earlier == name).count();
        let span = tokens[place].end - near(0).len()..tokens[place].end;
        found.push(WrittenNumber { name: if count > 1 { format!("{name}{count}") } else { name }, value, span });
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_named_by_what_it_follows() {
        let text = "local BONUS = 7\ncard { cost = 2, -- 9\n actions = { actions.attack(up(8, 10)), actions.apply(\"weak\", 1), actions.attack(3, { times = 4 }) }, x = 1.5 }";
        let listed = |whole, upgraded| {
            let found = written_numbers(text, 2, whole, upgraded).into_iter();
            found.map(|number| format!("{}={}", number.name, &text[number.span])).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(listed(false, false), "cost=2 attack=8 weak=1 attack2=3 times=4");
        assert_eq!(listed(true, true), "cost=2 attack=10 weak=1 attack2=3 times=4 bonus=7");
    }
}
