//! The numbers that are written in Lua, and the names that they go by.

use super::outline::{Outline, ends_a_value, is_keyword};
use crate::model::snake_case;
use std::ops::Range;

/// The library's word for values that depend on the level of difficulty.
const BY_LEVEL: &str = "by_difficulty";
/// A longer string is a sentence, and names nothing.
const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Literal {
    /// The field, action or quoted id that it follows.
    pub word: String,
    pub value: f64,
    /// Its bytes, with its sign.
    pub span: Range<usize>,
    /// Which value of an `up` it is in, from 0.
    pub side: Option<usize>,
    /// The level of difficulty from which it holds.
    pub level: Option<u16>,
    /// It is a key, a loop's start or the like, which nobody would tune.
    pub is_plumbing: bool,
    /// It is one of two numbers that are worked together, so it is not the number that is played.
    pub is_operand: bool,
    /// It is the low end of a range such as `{ 40, 44 }`.
    pub starts_range: bool,
    pub is_in_function: bool,
    pub has_decimal_point: bool,
    /// A minus sign in its place would join the operator before it.
    pub follows_operator: bool,
}

impl Literal {
    pub fn written_as(&self, value: f64) -> String {
        if value < 0.0 && self.follows_operator { format!("({value})") } else { (value + 0.0).to_string() }
    }
}

fn numeral(word: &str) -> Option<f64> {
    word.starts_with(|first: char| first.is_ascii_digit() || first == '.')
        .then(|| word.parse().ok())?
        .filter(|value: &f64| value.is_finite())
}

fn is_operator(word: &str) -> bool {
    ["+", "-", "*", "/", "//", "%", "^"].contains(&word)
}

impl Outline<'_> {
    fn is_by_level(&self, word: &str) -> bool {
        word == BY_LEVEL || self.is_alias_of(word, BY_LEVEL)
    }

    /// Whether a table's keys are levels of difficulty.
    fn is_table_of_levels(&self, table: usize) -> bool {
        let call = self.around(table).next().filter(|&bracket| self.near(bracket, 0) == "(");
        self.near(table, -2) == BY_LEVEL || call.is_some_and(|call| self.is_by_level(self.near(call, -1)))
    }

    fn word_before(&self, place: usize) -> String {
        let names = |word: &&str| {
            let is_filler = ["up", "ctx", "run", "target", "actor", "owner"].contains(word) || is_keyword(word);
            word.starts_with(char::is_alphabetic) && word.len() <= LONGEST_NAME && !is_filler && !self.is_by_level(word)
        };
        let is_of_library = |at: usize| self.near(at, 1) == "." && self.near(at, 2) == BY_LEVEL;
        let words =
            (0..place).rev().filter(|&at| !is_of_library(at)).map(|at| self.near(at, 0).trim_matches(['"', '\'']));
        snake_case(words.take(200).find(names).unwrap_or("number"))
    }

    /// The number at a place, unless it is a level of difficulty.
    pub fn literal(&self, place: usize) -> Option<Literal> {
        let near = |offset| self.near(place, offset);
        let size = numeral(near(0))?;
        let is_key = near(-1) == "[" && near(1) == "]";
        if is_key && self.around(place).nth(1).is_some_and(|table| self.is_table_of_levels(table)) {
            return None;
        }
        let is_negative = near(-1) == "-" && !ends_a_value(near(-2));
        let first = if is_negative { -1 } else { 0 };
        let before = near(first - 1);
        let entry_in =
            |bracket| self.fields(bracket).into_iter().enumerate().find(|(_, own)| own.tokens.contains(&place));
        let up = self.around(place).find(|&bracket| self.near(bracket, 0) == "(" && self.near(bracket, -1) == "up");
        let levels = self.around(place).find(|&table| self.near(table, 0) == "{" && self.is_table_of_levels(table));
        let bounds = near(-4) == "math" || self.around(place).next().is_some_and(|call| self.near(call, -3) == "math");
        let is_tested = ["==", "~=", "<", ">", "<=", ">=", "or"].contains(&before);
        let is_in_function = self.around(place).any(|block| self.near(block, 0) == "function");
        let is_step = is_in_function && size == 1.0 && (is_tested || is_operator(before));
        let is_first_hero = size == 1.0 && before == "(" && near(-4) == "run";
        Some(Literal {
            word: self.word_before(place),
            value: if is_negative { -size } else { size },
            span: self.bytes(&(place.saturating_add_signed(first)..place + 1)),
            side: up.and_then(entry_in).map(|(side, _)| side),
            level: levels.and_then(entry_in).and_then(|(_, entry)| self.near(entry.tokens.start, 1).parse().ok()),
            is_plumbing: is_key
                || is_step
                || is_first_hero
                || near(-3) == "for"
                || (size == 0.0 && (is_tested || bounds)),
            is_operand: (is_operator(before) && numeral(near(first - 2)).is_some())
                || (is_operator(near(1)) && numeral(near(2)).is_some()),
            starts_range: before == "{" && near(1) == "," && numeral(near(2)).is_some() && near(3) == "}",
            is_in_function,
            has_decimal_point: near(0).parse::<i64>().is_err(),
            follows_operator: is_operator(before) || near(1) == "^",
        })
    }
}

/// A name for each of one definition's numbers. The second of a word ends in 2, an upgraded value in `+`, and one that
/// holds from level 7 in `_at_7`. Fractions are counted after whole numbers.
pub fn names_of(literals: &[&Literal], reserved: &[&str]) -> Vec<String> {
    let mut order: Vec<usize> = (0..literals.len()).collect();
    order.sort_by_key(|&place| literals[place].has_decimal_point);
    let mut names = vec![String::new(); literals.len()];
    let mut taken: std::collections::BTreeSet<String> = reserved.iter().map(|name| name.to_string()).collect();
    let mut counts = std::collections::BTreeMap::<_, [usize; 2]>::new();
    for place in order {
        let Literal { word, side, level, .. } = literals[place];
        let is_upgraded = *side == Some(1);
        let count = counts.entry((word, level)).or_default();
        count[0] += usize::from(!is_upgraded);
        count[1] += usize::from(*side != Some(0));
        let level = level.map(|level| format!("_at_{level}")).unwrap_or_default();
        let name = |count: usize| {
            let count = if count > 1 { count.to_string() } else { String::new() };
            format!("{word}{count}{level}{}", if is_upgraded { "+" } else { "" })
        };
        names[place] =
            (count[usize::from(is_upgraded)]..).map(name).find(|name| !taken.contains(name)).unwrap_or_default();
        taken.insert(names[place].clone());
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(text: &str) -> String {
        let outline = Outline::of(text);
        let literals: Vec<Literal> = (0..outline.tokens.len()).filter_map(|place| outline.literal(place)).collect();
        let names = names_of(&literals.iter().collect::<Vec<_>>(), &["id"]);
        let entry = |(name, literal): (String, &Literal)| format!("{name}={}", &text[literal.span.clone()]);
        names.into_iter().zip(&literals).map(entry).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_number_is_named_by_what_it_follows() {
        let text = "card { cost = 2, -- 9\n x = 1.5, actions = { actions.attack(up(8, 10)), actions.apply(\"weak\", -1), \
            actions.attack(3, { times = up(-4, -5) }) }, x = a - 2, id = 1e-2 }";
        assert_eq!(listed(text), "cost=2 x=1.5 attack=8 attack+=10 weak=-1 attack2=3 times=-4 times+=-5 a=2 id2=1e-2");
    }

    #[test]
    fn a_level_of_difficulty_is_part_of_a_name() {
        let text = "local level = amounts.by_difficulty\nm { hp = { 1, 2 }, actions.attack(level(3, { [2] = 4 })), \
            actions.block(amounts.by_difficulty(5, { [9] = 6 })), by_difficulty = { [7] = { hp = { 7, 8 } } } }";
        assert_eq!(listed(text), "hp=1 hp2=2 attack=3 attack_at_2=4 block=5 block_at_9=6 hp_at_7=7 hp2_at_7=8");
    }
}
