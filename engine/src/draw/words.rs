//! Puts a theme's words in place of the usual ones, in any text that is about to be drawn.

use crate::model::{Rewording, capitalised};
use std::collections::BTreeMap;

/// A character, and which run of its paragraph it belongs to.
pub type Marked = (char, usize);

/// A blank may hold a phrase that has blanks of its own, to this depth.
const DEEPEST: usize = 3;

/// A phrase, as its fixed parts and the names of the blanks between them.
struct Phrase {
    parts: Vec<Vec<char>>,
    blanks: Vec<String>,
}

#[derive(Default)]
pub struct Words {
    /// The longest come first.
    replacements: Vec<(Phrase, Phrase)>,
}

impl Phrase {
    fn parse(mut text: &str) -> Phrase {
        let mut phrase = Phrase { parts: Vec::new(), blanks: Vec::new() };
        while let Some((part, (blank, rest))) =
            text.split_once('{').and_then(|(part, rest)| Some((part, rest.split_once('}')?)))
        {
            phrase.parts.push(part.chars().collect());
            phrase.blanks.push(blank.into());
            text = rest;
        }
        phrase.parts.push(text.chars().collect());
        phrase
    }

    /// What stands in each blank, if this phrase is the whole of the text. No blank reaches past a full stop.
    fn fit<'a>(&self, text: &'a [Marked]) -> Option<Vec<&'a [Marked]>> {
        let mut rest = text.get(self.parts[0].len()..).filter(|_| starts_with(text, &self.parts[0]))?;
        let mut filled = Vec::new();
        for (place, part) in self.parts.iter().enumerate().skip(1) {
            let last = rest.len().checked_sub(part.len())?;
            let first = if place + 1 == self.parts.len() { last.max(1) } else { 1 };
            let at = (first..=last).find(|&at| starts_with(&rest[at..], part))?;
            filled.push(&rest[..at]);
            rest = &rest[at + part.len()..];
        }
        (rest.is_empty() && filled.iter().all(|blank| sentence_end(blank).is_none())).then_some(filled)
    }
}

fn starts_with(text: &[Marked], part: &[char]) -> bool {
    text.len() >= part.len() && text.iter().zip(part).all(|((letter, _), wanted)| letter == wanted)
}

/// Where the first line or sentence gives way to the next.
fn sentence_end(text: &[Marked]) -> Option<usize> {
    (0..text.len()).find(|&at| text[at].0 == '\n' || (text[at].0 == ' ' && at > 0 && ".!?".contains(text[at - 1].0)))
}

/// The new words in the case of those that were found, where that differs from the phrase's own.
fn in_case_of(found: &str, phrase: &str, new: String) -> String {
    if found == phrase {
        new
    } else if found == found.to_uppercase() {
        new.to_uppercase()
    } else if found == found.to_lowercase() {
        new.to_lowercase()
    } else {
        capitalised(&new)
    }
}

impl Words {
    pub fn new(given: &BTreeMap<String, Rewording>) -> Words {
        let mut replacements: Vec<_> =
            given.iter().map(|(old, new)| (Phrase::parse(old), Phrase::parse(&new.text))).collect();
        replacements.sort_by_key(|(old, _)| std::cmp::Reverse(old.parts.iter().map(Vec::len).sum::<usize>()));
        Words { replacements }
    }

    pub fn apply(&self, text: &[Marked]) -> Vec<Marked> {
        let mut reworded = Vec::new();
        self.write(text, 0, &mut reworded);
        reworded
    }

    pub fn apply_to_plain(&self, text: &str) -> String {
        self.apply(&text.chars().map(|letter| (letter, 0)).collect::<Vec<_>>())
            .into_iter()
            .map(|(letter, _)| letter)
            .collect()
    }

    /// A phrase stands for all that is left, or else for one sentence. Failing both, single words are looked for.
    fn write(&self, mut text: &[Marked], depth: usize, out: &mut Vec<Marked>) {
        while !self.write_whole(text, depth, out) {
            let end = sentence_end(text).unwrap_or(text.len());
            if end == text.len() || !self.write_whole(&text[..end], depth, out) {
                self.write_word_by_word(&text[..end], out);
            }
            let Some((gap, rest)) = text[end..].split_first() else { return };
            out.push(*gap);
            text = rest;
        }
    }

    fn write_whole(&self, text: &[Marked], depth: usize, out: &mut Vec<Marked>) -> bool {
        let mut usable = self.replacements.iter().filter(|(old, _)| depth < DEEPEST || old.blanks.is_empty());
        let Some((old, new, filled)) = usable.find_map(|(old, new)| Some((old, new, old.fit(text)?))) else {
            return false;
        };
        let own = if old.parts[0].is_empty() { filled[0].len() } else { 0 };
        let run = text.get(own).map_or(0, |&(_, run)| run);
        for (place, part) in new.parts.iter().enumerate() {
            out.extend(part.iter().map(|&letter| (letter, run)));
            if let Some(blank) =
                new.blanks.get(place).and_then(|name| old.blanks.iter().position(|known| known == name))
            {
                self.write(filled[blank], depth + 1, out);
            }
        }
        true
    }

    fn write_word_by_word(&self, text: &[Marked], out: &mut Vec<Marked>) {
        let is_letter = |at: usize| text.get(at).is_some_and(|(letter, _)| letter.is_alphanumeric());
        let is_boundary = |at: usize| at == 0 || !(is_letter(at - 1) && is_letter(at));
        let mut at = 0;
        while at < text.len() {
            let stands_here = |(old, _): &&(Phrase, Phrase)| {
                let is_alike =
                    |(&(letter, _), wanted): (&Marked, &char)| letter.to_lowercase().eq(wanted.to_lowercase());
                let end = at + old.parts[0].len();
                old.blanks.is_empty()
                    && end <= text.len()
                    && is_boundary(end)
                    && text[at..].iter().zip(&old.parts[0]).all(is_alike)
            };
            let Some((old, new)) = is_boundary(at).then(|| self.replacements.iter().find(stands_here)).flatten() else {
                out.push(text[at]);
                at += 1;
                continue;
            };
            let found: String = text[at..][..old.parts[0].len()].iter().map(|(letter, _)| letter).collect();
            let words = in_case_of(&found, &String::from_iter(&old.parts[0]), String::from_iter(&new.parts[0]));
            out.extend(words.chars().map(|letter| (letter, text[at].1)));
            at += old.parts[0].len().max(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(pairs: &[(&str, &str)]) -> Words {
        let entry =
            |&(old, new): &(&str, &str)| (old.into(), Rewording { text: new.into(), origin: Default::default() });
        Words::new(&pairs.iter().map(entry).collect())
    }

    #[test]
    fn a_word_is_replaced_wherever_it_stands_whole_and_keeps_its_case() {
        let words = words(&[("Energy", "Mana"), ("Block", "Energy"), ("No energy", "Spent")]);
        for (usual, expected) in [
            ("ENERGY", "MANA"),
            ("Not enough energy: that costs 2.", "Not enough mana: that costs 2."),
            ("Gain 5 Block. A wall blocks it.", "Gain 5 Energy. A wall blocks it."),
            ("No energy", "Spent"),
        ] {
            assert_eq!(words.apply_to_plain(usual), expected);
        }
    }

    #[test]
    fn a_phrase_with_blanks_rewrites_a_sentence_and_what_fills_them() {
        let words = words(&[
            ("{who} loses {n} HP", "{n} PV perdus par {who}"),
            ("Deal {n} damage.", "Inflige {n}."),
            ("Ghoul", "Goule"),
        ]);
        assert_eq!(words.apply_to_plain("M1 Ghoul loses 4 HP"), "4 PV perdus par M1 Goule");
        assert_eq!(words.apply_to_plain("Deal 6 damage. Draw.\nDeal 3 damage."), "Inflige 6. Draw.\nInflige 3.");
    }

    #[test]
    fn a_number_keeps_its_colour_in_the_new_words() {
        let text: Vec<Marked> = "Deal 6 damage.".chars().map(|letter| (letter, usize::from(letter == '6'))).collect();
        let reworded = words(&[("Deal {n} damage.", "{n}!")]).apply(&text);
        assert_eq!(reworded, [('6', 1), ('!', 0)]);
    }
}
