//! `--vary`: one content for each value of one of a card's numbers.

use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{CardId, typed_id};
use crate::script::{WrittenNumber, written_numbers};
use crate::source::Sources;
use std::sync::Arc;

const MOST_VALUES: usize = 25;
/// How many values a range is cut into, unless it gives a step.
const USUAL_VALUES: i32 = 7;

pub struct Variation {
    pub number: WrittenNumber,
    pub contents: Vec<(i32, Arc<Sources>)>,
}

fn spaced(from: i32, to: i32, step: Option<i32>) -> Option<Vec<i32>> {
    let step = step.unwrap_or(((to - from) / USUAL_VALUES + 1).max(1));
    (step > 0 && from <= to).then(|| (from..=to).step_by(step as usize).take(MOST_VALUES + 1).collect())
}

/// Reads `4..12`, `4..12:2` or `4,6,9`.
fn values_of(text: &str) -> Option<Vec<i32>> {
    let number = |text: &str| text.trim().parse::<i32>().ok().filter(|number| number.unsigned_abs() < 1_000_000);
    let Some((from, rest)) = text.split_once("..") else { return text.split(',').map(number).collect() };
    let (to, step) = rest.split_once(':').map_or(Some((rest, None)), |(to, step)| Some((to, Some(number(step)?))))?;
    spaced(number(from)?, number(to.trim_start_matches('='))?, step)
}

/// `wanted` is a number's name, with `=` and its values unless they are to run from half of it to twice.
pub fn variation(game: &Game, (card, upgrades): (CardId, u16), wanted: &str) -> Checked<Variation> {
    let catalog = &game.catalog;
    let origin = &catalog.cards.about(card).origin;
    let text = game.sources.text_of(&origin.file).unwrap_or_default();
    let is_alone = catalog.cards.abouts().iter().filter(|about| about.origin.file == origin.file).count() == 1;
    let numbers = written_numbers(text, origin.line, is_alone, upgrades > 0);
    let (name, given) = wanted.split_once('=').map_or((wanted, None), |(name, values)| (name, Some(values)));
    let Some(number) = numbers.iter().find(|number| number.name == typed_id(name)).cloned() else {
        let known: Vec<String> = numbers.iter().map(|number| format!("{} ({})", number.name, number.value)).collect();
        let problem = Diagnostic::error(format!("card \"{}\" has no number \"{name}\"", catalog.card_id(card)));
        return Err(problem.with_help(format!("those written in {} are: {}", origin.file, known.join(", "))));
    };
    let usual = || spaced(number.value / 2, number.value.saturating_mul(2).clamp(number.value / 2 + 3, 999_999), None);
    let mut values =
        given.map_or_else(usual, values_of).filter(|values| values.len() <= MOST_VALUES).ok_or_else(|| {
            Diagnostic::error(format!("cannot read the values in --vary {wanted}"))
                .with_help(format!("give up to {MOST_VALUES}, as {name}=4..12, {name}=4..12:2 or {name}=4,6,9"))
        })?;
    if given.is_none() {
        values.push(number.value);
    }
    values.sort_unstable();
    values.dedup();
    let with = |value: i32| {
        let written = if value < 0 { format!("({value})") } else { value.to_string() };
        let changed = format!("{}{written}{}", &text[..number.span.start], &text[number.span.end..]);
        (value, Arc::new(game.sources.with_text(&origin.file, &changed)))
    };
    Ok(Variation { contents: values.into_iter().map(with).collect(), number })
}
