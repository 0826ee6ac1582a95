//! The shape of a Lua file that compiles: its brackets and blocks, the fields of its tables, and its outermost statements.

use super::tokens::{Token, tokens};
use std::collections::BTreeSet;
use std::ops::Range;

const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local", "nil",
    "not", "or", "repeat", "return", "then", "true", "until", "while",
];

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_') && !is_keyword(word)
}

/// Whether an expression can end with this token.
pub(super) fn ends_a_value(word: &str) -> bool {
    let is_literal = word.starts_with(|first: char| first.is_ascii_digit() || "\"'".contains(first));
    is_name(word) || is_literal || word.ends_with([')', '}', ']']) || ["end", "nil", "true", "false"].contains(&word)
}

/// Places are those of tokens.
pub struct Outline<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// The bracket or block that each token is in. One that closes is not in the one that it closes.
    parents: Vec<Option<usize>>,
    /// Where each bracket or block closes. Any other token closes itself.
    closers: Vec<usize>,
    statements: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// It is empty for an entry of a list.
    pub key: String,
    pub tokens: Range<usize>,
}

struct Statement {
    /// What it gives a value, such as `BONUS` or `rewards.camp`.
    names: Vec<String>,
    tokens: Range<usize>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Outline<'a> {
        let tokens = tokens(text);
        let (mut parents, mut closers, mut open) = (Vec::new(), Vec::from_iter(0..tokens.len()), Vec::new());
        for (place, token) in tokens.iter().enumerate() {
            if matches!(token.text, ")" | "}" | "]" | "end" | "until")
                && let Some(opener) = open.pop()
            {
                closers[opener] = place;
            }
            parents.push(open.last().copied());
            if matches!(token.text, "(" | "{" | "[" | "function" | "if" | "do" | "repeat") {
                open.push(place);
            }
        }
        let mut outline = Outline { text, tokens, parents, closers, statements: Vec::new() };
        outline.statements = outline.find_statements();
        outline
    }

    /// The token at an offset from a place. It is empty beyond the file's ends.
    pub fn near(&self, place: usize, offset: isize) -> &'a str {
        place.checked_add_signed(offset).and_then(|at| self.tokens.get(at)).map_or("", |token| token.text)
    }

    /// The brackets and blocks around a token, the innermost first.
    pub fn around(&self, place: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.parents[place], |&opener| self.parents[opener])
    }

    pub fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        let first = &self.tokens[tokens.start];
        first.end - first.text.len()..self.tokens[tokens.end - 1].end
    }

    /// The entries of a table, or the arguments of a call.
    pub fn fields(&self, opener: usize) -> Vec<Field> {
        let (mut fields, mut start, mut place) = (Vec::new(), opener + 1, opener + 1);
        let end = self.closers[opener];
        while start < end {
            if place >= end || matches!(self.near(place, 0), "," | ";") {
                let key = if self.near(start, 1) == "=" { self.near(start, 0) } else { "" };
                fields.extend((start < place).then(|| Field { key: key.into(), tokens: start..place.min(end) }));
                start = place + 1;
            }
            place = self.closers.get(place).unwrap_or(&place) + 1;
        }
        fields
    }

    /// The table that each call of `word` on a line is given, or else the call's round bracket.
    pub fn calls(&self, line: u32, is_callee: impl Fn(usize) -> bool) -> Vec<usize> {
        let first = self.tokens.partition_point(|token| token.line < line).saturating_sub(1);
        let on_the_line = (first..self.tokens.len()).take_while(|&place| self.tokens[place].line <= line);
        let table_of = |place: usize| match self.near(place, 1) {
            "{" => Some(place + 1),
            "(" => {
                let mut arguments = self.fields(place + 1).into_iter().map(|argument| argument.tokens.start);
                arguments.find(|&start| self.near(start, 0) == "{").or(Some(place + 1))
            }
            _ => None,
        };
        on_the_line.filter(|&place| is_callee(place)).filter_map(table_of).collect()
    }

    /// A name with one field after it, such as `rewards.camp`.
    fn dotted(&self, place: usize) -> Option<String> {
        matches!(self.near(place, 1), "." | ":").then(|| format!("{}.{}", self.near(place, 0), self.near(place, 2)))
    }

    fn find_statements(&self) -> Vec<Statement> {
        let starts_one = |&place: &usize| {
            let (word, before) = (self.near(place, 0), self.near(place, -1));
            let can_start = is_name(word) || ["local", "function", "for", "while", "if", "return"].contains(&word);
            self.parents[place].is_none() && can_start && (place == 0 || before == ";" || ends_a_value(before))
        };
        let starts: Vec<usize> = (0..self.tokens.len()).filter(starts_one).chain([self.tokens.len()]).collect();
        let statement = |ends: &[usize]| {
            let first = (ends[0]..ends[1]).find(|&place| !matches!(self.near(place, 0), "local" | "function"))?;
            let assigns = (first..ends[1]).find(|&place| self.parents[place].is_none() && self.near(place, 0) == "=");
            let last =
                assigns.filter(|_| self.near(first, -1) != "function").or((first > ends[0]).then_some(first + 1))?;
            let is_named =
                |&place: &usize| is_name(self.near(place, 0)) && (place == first || self.near(place, -1) == ",");
            let name = |place| self.dotted(place).unwrap_or(self.near(place, 0).into());
            Some(Statement { names: (first..last).filter(is_named).map(name).collect(), tokens: ends[0]..ends[1] })
        };
        starts.windows(2).filter_map(statement).collect()
    }

    /// The outermost statements whose values some tokens use, even through others, in the file's order.
    pub fn relied_on(&self, tokens: &Range<usize>) -> Vec<Range<usize>> {
        let (mut found, mut waiting) = (BTreeSet::new(), vec![tokens.clone()]);
        while let Some(range) = waiting.pop() {
            let is_read = |&place: &usize| {
                is_name(self.near(place, 0)) && !matches!(self.near(place, -1), "." | ":") && self.near(place, 1) != "="
            };
            let reads = range.filter(is_read).flat_map(|place| [Some(self.near(place, 0).into()), self.dotted(place)]);
            let names: BTreeSet<String> = reads.flatten().collect();
            for (number, statement) in self.statements.iter().enumerate() {
                let is_used = statement.names.iter().any(|name| names.contains(name));
                if is_used && !statement.tokens.contains(&tokens.start) && found.insert(number) {
                    waiting.push(statement.tokens.clone());
                }
            }
        }
        found.into_iter().map(|number| self.statements[number].tokens.clone()).collect()
    }

    /// Whether a name is an outermost local that stands for a library's entry, as in `local level = amounts.of`.
    pub fn is_alias_of(&self, name: &str, entry: &str) -> bool {
        let is_it = |statement: &Statement| statement.names == [name] && self.near(statement.tokens.end, -1) == entry;
        self.statements.iter().any(is_it)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_relies_on_the_statements_that_it_names() {
        let text = "local A, B = 1, 2\nlocal C = 3 local m = {}\nfunction m.f() if A then return 1, 2 end end\nD = C\n\
            card { cost = m.f(), C = function(x, y) local B = 4 end; 9 }";
        let outline = Outline::of(text);
        let fields = outline.fields(outline.calls(5, |place| outline.near(place, 0) == "card")[0]);
        assert_eq!(fields.iter().map(|field| &*field.key).collect::<Vec<_>>(), ["cost", "C", ""]);
        let relied = |field: &Field| {
            outline.relied_on(&field.tokens).iter().map(|range| &text[outline.bytes(range)]).collect::<Vec<_>>()
        };
        assert_eq!(
            relied(&fields[0]),
            ["local A, B = 1, 2", "local m = {}", "function m.f() if A then return 1, 2 end end"]
        );
        assert_eq!(relied(&fields[1]), [""; 0]);
    }
}
