//! Counts the steps that Lua's pattern matcher will take, since the budget cannot see work that is done in C.

/// The count stops here, far past any budget.
const MOST_STEPS: u64 = 40_000_000;
/// Lua refuses a pattern that nests deeper.
const DEEPEST: usize = 200;

/// The steps and the matches of a search from `start`: for the first match, or with `all` for each.
pub fn measure(text: &[u8], pattern: &[u8], start: usize, all: bool, may_anchor: bool) -> (u64, u64) {
    let is_anchored = may_anchor && pattern.starts_with(b"^");
    let mut search = Search { text, pattern, steps: 0, captures: Vec::new() };
    let mut matches = 0;
    let mut at = start;
    let mut last_end = None;
    while at <= text.len() && search.steps < MOST_STEPS {
        search.captures.clear();
        match search.rest(at, is_anchored.into(), 0).filter(|&end| Some(end) != last_end) {
            Some(end) => {
                matches += 1;
                at = end;
                last_end = Some(end);
            }
            None => at += 1,
        }
        if is_anchored || (matches > 0 && !all) {
            break;
        }
    }
    (if search.steps < MOST_STEPS { search.steps } else { u32::MAX.into() }, matches)
}

struct Search<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    steps: u64,
    /// Where each began, and where it ended if it has.
    captures: Vec<(usize, Option<usize>)>,
}

impl Search<'_> {
    /// Where a match of the pattern from `item` on ends. A malformed pattern matches nothing: Lua will refuse it.
    fn rest(&mut self, mut at: usize, mut item: usize, depth: usize) -> Option<usize> {
        loop {
            self.steps += 1;
            if self.steps >= MOST_STEPS || depth > DEEPEST {
                return None;
            }
            match self.pattern[item..] {
                [] => return Some(at),
                [b'$'] => return (at == self.text.len()).then_some(at),
                [b'(', b')', ..] => return self.mark_place(at, item + 2, depth),
                [b'(', ..] => return self.open_capture(at, item + 1, depth),
                [b')', ..] => return self.close_capture(at, item + 1, depth),
                [b'%', b'b', open, close, ..] => (at, item) = (self.balanced(at, open, close)?, item + 4),
                [b'%', b'f', b'[', ..] => item = self.frontier(at, item + 2)?,
                [b'%', digit @ b'0'..=b'9', ..] => (at, item) = (self.again(at, digit)?, item + 2),
                _ => {
                    let end = self.end_of(item)?;
                    let fits = self.fits(at, item, end);
                    match (self.pattern.get(end), fits) {
                        (Some(b'*' | b'-' | b'?'), false) => item = end + 1,
                        (_, false) => return None,
                        (Some(b'?'), _) => match self.rest(at + 1, end + 1, depth + 1) {
                            None => item = end + 1,
                            found => return found,
                        },
                        (Some(b'+'), _) => return self.longest(at + 1, item, end, depth),
                        (Some(b'*'), _) => return self.longest(at, item, end, depth),
                        (Some(b'-'), _) => return self.shortest(at, item, end, depth),
                        _ => (at, item) = (at + 1, end),
                    }
                }
            }
        }
    }

    fn longest(&mut self, from: usize, item: usize, end: usize, depth: usize) -> Option<usize> {
        let last = (from..).find(|&at| !self.fits(at, item, end))?;
        (from..=last).rev().find_map(|at| self.rest(at, end + 1, depth + 1))
    }

    fn shortest(&mut self, mut at: usize, item: usize, end: usize, depth: usize) -> Option<usize> {
        loop {
            match self.rest(at, end + 1, depth + 1) {
                None if self.fits(at, item, end) => at += 1,
                found => return found,
            }
        }
    }

    fn open_capture(&mut self, at: usize, next: usize, depth: usize) -> Option<usize> {
        self.captures.push((at, None));
        let found = self.rest(at, next, depth + 1);
        self.captures.pop();
        found
    }

    /// It takes a capture's number, but has no text that could be matched again.
    fn mark_place(&mut self, at: usize, next: usize, depth: usize) -> Option<usize> {
        self.captures.push((at + 1, Some(at)));
        let found = self.rest(at, next, depth + 1);
        self.captures.pop();
        found
    }

    fn close_capture(&mut self, at: usize, next: usize, depth: usize) -> Option<usize> {
        let open = self.captures.iter().rposition(|(_, end)| end.is_none())?;
        self.captures[open].1 = Some(at);
        let found = self.rest(at, next, depth + 1);
        self.captures[open].1 = None;
        found
    }

    fn again(&mut self, at: usize, digit: u8) -> Option<usize> {
        let (start, end) = *self.captures.get(usize::from(digit.checked_sub(b'1')?))?;
        let captured = self.text.get(start..end?)?;
        self.steps += captured.len() as u64 / 8;
        self.text[at..].starts_with(captured).then_some(at + captured.len())
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Option<usize> {
        let mut inside = self.text[at..].strip_prefix(&[open])?.iter();
        let mut depth = 1;
        let closing = inside.position(|&letter| {
            self.steps += 1;
            depth += if letter == close { -1 } else { i32::from(letter == open) };
            depth == 0
        });
        closing.map(|place| at + place + 2)
    }

    fn frontier(&mut self, at: usize, set: usize) -> Option<usize> {
        let end = self.end_of(set)?;
        let is_in = |place: Option<usize>| {
            holds(&self.pattern[set..end], place.and_then(|at| self.text.get(at)).copied().unwrap_or(0))
        };
        (!is_in(at.checked_sub(1)) && is_in(Some(at))).then_some(end)
    }

    /// Where an item for one character ends, such as `a`, `%d` or `[^,]`.
    fn end_of(&mut self, item: usize) -> Option<usize> {
        let width = |at: usize| {
            Some(at + 1 + usize::from(*self.pattern.get(at)? == b'%')).filter(|&end| end <= self.pattern.len())
        };
        let mut end = width(item)?;
        if self.pattern[item] == b'[' {
            end = width(end + usize::from(self.pattern.get(end) == Some(&b'^')))?;
            while *self.pattern.get(end)? != b']' {
                end = width(end)?;
            }
            end += 1;
        }
        self.steps += (end - item) as u64 / 4;
        Some(end)
    }

    fn fits(&mut self, at: usize, item: usize, end: usize) -> bool {
        self.steps += 1 + (end - item) as u64 / 4;
        self.steps < MOST_STEPS && self.text.get(at).is_some_and(|&letter| holds(&self.pattern[item..end], letter))
    }
}

fn holds(item: &[u8], letter: u8) -> bool {
    match item {
        [b'.'] => true,
        [b'%', class] => is_of_class(*class, letter),
        [b'[', b'^', set @ .., b']'] => !is_in_set(set, letter),
        [b'[', set @ .., b']'] => is_in_set(set, letter),
        _ => item == [letter],
    }
}

fn is_in_set(mut set: &[u8], letter: u8) -> bool {
    loop {
        let (found, rest) = match set {
            [] => return false,
            [b'%', class, rest @ ..] => (is_of_class(*class, letter), rest),
            [first, b'-', last, rest @ ..] => ((*first..=*last).contains(&letter), rest),
            [only, rest @ ..] => (*only == letter, rest),
        };
        if found {
            return true;
        }
        set = rest;
    }
}

fn is_of_class(class: u8, letter: u8) -> bool {
    let is_member = match class.to_ascii_lowercase() {
        b'a' => letter.is_ascii_alphabetic(),
        b'c' => letter.is_ascii_control(),
        b'd' => letter.is_ascii_digit(),
        b'g' => letter.is_ascii_graphic(),
        b'l' => letter.is_ascii_lowercase(),
        b'p' => letter.is_ascii_punctuation(),
        b's' => letter.is_ascii_whitespace() || letter == 0x0b,
        b'u' => letter.is_ascii_uppercase(),
        b'w' => letter.is_ascii_alphanumeric(),
        b'x' => letter.is_ascii_hexdigit(),
        b'z' => letter == 0,
        _ => return class == letter,
    };
    is_member != class.is_ascii_uppercase()
}

/// `measure`, for the sandbox.
pub fn measuring_function(lua: &mlua::Lua) -> mlua::Result<mlua::Function> {
    lua.create_function(
        |_, (text, pattern, start, all, may_anchor): (mlua::LuaString, mlua::LuaString, usize, bool, bool)| {
            Ok(measure(&text.as_bytes(), &pattern.as_bytes(), start, all, may_anchor))
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn it_finds_as_many_matches_as_lua_does() {
        let items = [
            "a", "b", ".", "%a", "%S", "[ab]", "[^a]", "[]a]", "[a-c%d]", "*", "+", "-", "?", "(a)", "(.-)", "%1",
            "%b()", "%f[%w]", "$", "^", "()", "[", "%",
        ];
        let lua = mlua::Lua::new();
        let count: mlua::Function =
            lua.load("local text, pattern = ... return select(2, text:gsub(pattern, ''))").into_function().unwrap();
        let mut rng = Rng(1);
        let mut compared = 0;
        for _ in 0..20_000 {
            let pattern: String = (0..1 + rng.below(5)).map(|_| items[rng.below(items.len())]).collect();
            let text: String = (0..rng.below(9)).map(|_| ['a', 'b', ' ', '(', ')', '1', ']'][rng.below(7)]).collect();
            let (_, matches) = measure(text.as_bytes(), pattern.as_bytes(), 0, true, true);
            if let Ok(expected) = count.call::<u64>((&*text, &*pattern)) {
                assert_eq!(matches, expected, "{pattern:?} in {text:?}");
                compared += 1;
            }
        }
        assert!(compared > 10_000);
    }
}
