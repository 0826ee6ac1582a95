//! `--vary`: one content for each value of a number.

use super::brief::{Sort, Thing};
use super::edits::Reach;
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::lab::numbers::{Book, Entry, Number, SCRIPT, Value};
use crate::model::{Worded, typed_id};
use crate::run::Choices;
use crate::source::{Sources, edited};
use std::sync::Arc;

const MOST_VALUES: usize = 25;
/// How many values a range is cut into, unless it gives a step.
const USUAL_VALUES: f64 = 7.0;

pub struct Variation {
    pub owner: String,
    pub number: String,
    pub written: Value,
    pub contents: Vec<(Value, Arc<Sources>)>,
    /// The thing whose worth is measured at each value.
    pub subject: Option<Thing>,
    pub reach: Reach,
}

fn spaced(from: f64, to: f64, step: Option<f64>, is_whole: bool) -> Option<Vec<f64>> {
    let usual = if is_whole {
        ((to - from) / USUAL_VALUES).floor() + 1.0
    } else {
        ((to - from) / (USUAL_VALUES - 1.0)).max(0.01)
    };
    let step = step.unwrap_or(usual);
    let values = (0..=MOST_VALUES).map(|count| ((from + step * count as f64) * 1e4).round() / 1e4);
    (step > 0.0 && from <= to).then(|| values.take_while(|&value| value <= to + 1e-9).collect())
}

/// Reads `4..12`, `4..12:2` or `4,6,9`. With no text, they run from half of the number to twice.
fn values_of(text: Option<&str>, written: &Number) -> Option<Vec<f64>> {
    let (value, is_whole) = (written.literal.value, !written.literal.has_decimal_point);
    let Some(text) = text else {
        let half = if is_whole { (value.abs() / 2.0).floor() } else { value.abs() / 2.0 };
        let twice = (2.0 * value.abs()).max(if is_whole { half + 3.0 } else { 0.0 }).min(Value::MOST);
        let sizes = spaced(half, twice, None, is_whole)?.into_iter();
        return Some(sizes.map(|size| size.copysign(value) + 0.0).chain([value]).collect());
    };
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.abs() <= Value::MOST);
    let Some((from, rest)) = text.split_once("..") else { return text.split(',').map(number).collect() };
    let (to, step) = rest.split_once(':').map_or(Some((rest, None)), |(to, step)| Some((to, Some(number(step)?))))?;
    let (from, to) = (number(from)?, number(to.trim_start_matches('='))?);
    spaced(from, to, step, is_whole && from.fract() == 0.0 && to.fract() == 0.0)
}

/// Reads `ID` or `SORT:ID`. Of several definitions with one id, it takes the one that has the number.
fn owner_named<'a>(book: &'a Book, typed: &str, number: &str) -> Checked<&'a Entry> {
    let (sort, id) = typed.split_once(':').map_or((None, typed), |(sort, id)| (Some(typed_id(sort)), id));
    let of_sort = || book.entries.iter().filter(|entry| sort.as_ref().is_none_or(|sort| entry.sort == sort));
    let namesakes: Vec<&Entry> =
        of_sort().filter(|entry| entry.id == if entry.sort == SCRIPT { id.into() } else { typed_id(id) }).collect();
    match namesakes.iter().filter(|entry| entry.number(number).is_some()).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        [one, other, ..] => {
            let problem =
                Diagnostic::error(format!("both {} and {} have a number \"{number}\"", one.title(), other.title()));
            Err(problem.with_help(format!("say which, as in --vary {}:{id}.{number}", one.sort)))
        }
        [] => namesakes.into_iter().max_by_key(|entry| entry.numbers.len()).ok_or_else(|| {
            Diagnostic::unknown(sort.as_deref().unwrap_or("definition"), id, of_sort().map(|entry| &entry.id))
        }),
    }
}

fn owner_of<'a>(book: &'a Book, things: &[Thing]) -> Checked<&'a Entry> {
    let [Thing { sort, id }] = things else {
        let problem =
            Diagnostic::error("--vary needs exactly one --card, --relic or --potion, or else the number's owner");
        return Err(problem.with_help("an owner stands before a dot, as in --vary jaw_worm.hp"));
    };
    let sort = if matches!(sort, Sort::Upgrade | Sort::Removal) { Sort::Card } else { *sort };
    owner_named(book, &format!("{}:{}", sort.word(), id.split('+').next().unwrap_or_default()), "")
}

/// The number of that name, with the entry that has it. That may be another in the same file, such as a card's own status.
fn number_of<'a>(book: &'a Book, owner: &'a Entry, name: &str, is_upgraded: bool) -> Checked<(&'a Entry, &'a Number)> {
    let beside = book.entries.iter().filter(|entry| entry.origin.file == owner.origin.file);
    let is_alone = beside.clone().filter(|entry| entry.sort == owner.sort).count() == 1;
    let upgraded = format!("{name}+");
    let find =
        |entry: &'a Entry| Some((entry, entry.number(&upgraded).filter(|_| is_upgraded).or(entry.number(name))?));
    find(owner).or_else(|| beside.filter(|_| is_alone).find_map(find)).ok_or_else(|| {
        let known: Vec<String> =
            owner.numbers.iter().map(|number| format!("{} ({})", number.name, Value(number.literal.value))).collect();
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        Diagnostic::error(format!("{} has no number \"{name}\"", owner.title()))
            .with_help(format!("those written in {} are: {known}", owner.origin.file))
    })
}

/// Refuses a number that is not the one that is played.
fn check_played(entry: &Entry, number: &Number, difficulty: u16) -> Checked<()> {
    if number.literal.is_operand {
        let problem = Diagnostic::error(format!("`{}` of {} is only a part of a sum", number.name, entry.title()));
        return Err(problem.with_help(format!("write the sum in {} as one number", number.file)));
    }
    let stem = |number: &Number| number.name.split("_at_").next().unwrap_or_default().to_string();
    let holding = entry
        .numbers
        .iter()
        .filter(|other| stem(other) == stem(number) && other.literal.level.unwrap_or(0) <= difficulty);
    match holding.max_by_key(|other| other.literal.level).filter(|played| played.literal.level != number.literal.level)
    {
        Some(played) => Err(Diagnostic::error(format!("`{}` is not played at difficulty {difficulty}", number.name))
            .with_help(format!("vary {} instead, or give another --difficulty", played.name))),
        None => Ok(()),
    }
}

/// The content with another value. A range moves as a whole with its low end.
fn content_with(game: &Game, entry: &Entry, number: &Number, value: f64) -> Result<Arc<Sources>, Vec<Diagnostic>> {
    let literal = &number.literal;
    let later =
        entry.numbers.iter().filter(|other| other.file == number.file && other.literal.span.start > literal.span.start);
    let high = later.map(|other| &other.literal).min_by_key(|other| other.span.start).filter(|_| literal.starts_range);
    let moved = [literal]
        .into_iter()
        .chain(high)
        .map(|end| (end.span.clone(), end.written_as(value + (end.value - literal.value))));
    let text = edited(game.sources.text_of(&number.file).unwrap_or_default(), &moved.collect::<Vec<_>>());
    let sources = if value == literal.value {
        game.sources.clone()
    } else {
        Arc::new(game.sources.with_text(&number.file, &text))
    };
    let marked = |problem: Diagnostic| Diagnostic {
        message: format!("with {}={value}: {}", number.name, problem.message),
        ..problem
    };
    Game::load(&sources, game.id()).map_err(|problems| problems.into_iter().map(marked).collect::<Vec<_>>())?;
    Ok(sources)
}

impl Variation {
    /// `wanted` is `[[SORT:]ID.]NUMBER[=VALUES]`, and `things` are those that were named beside it.
    pub fn of(game: &Game, things: &[Thing], wanted: &str, choices: &Choices) -> Result<Variation, Vec<Diagnostic>> {
        let one = |problem| vec![problem];
        let book = Book::of(game);
        let (path, given) = wanted.split_once('=').map_or((wanted, None), |(path, values)| (path, Some(values)));
        let (owner, name) =
            path.rsplit_once('.').map_or((None, typed_id(path)), |(owner, name)| (Some(owner), typed_id(name)));
        let owner = owner
            .filter(|_| things.len() < 2)
            .map_or_else(|| owner_of(&book, things), |typed| owner_named(&book, typed, &name))
            .map_err(one)?;
        let is_upgraded = things.iter().any(|thing| thing.sort == Sort::Upgrade || thing.id.contains('+'));
        let (entry, number) = number_of(&book, owner, &name, is_upgraded).map_err(one)?;
        check_played(entry, number, choices.difficulty.unwrap_or(0)).map_err(one)?;
        let mut values = values_of(given, number).filter(|values| values.len() <= MOST_VALUES).ok_or_else(|| {
            one(Diagnostic::error(format!("cannot read the values in --vary {wanted}"))
                .with_help(format!("give up to {MOST_VALUES}, as {path}=4..12, {path}=4..12:2 or {path}=4,6,9")))
        })?;
        values.sort_by(f64::total_cmp);
        values.dedup();

        let reach = Reach::of(game, &book, owner);
        let own = reach.own_thing(owner.sort, &owner.id);
        let mut subject = things.first().or(own).cloned();
        let side = number.literal.side;
        match &mut subject {
            Some(Thing { sort: Sort::Card, id }) if side == Some(1) && *id == entry.id => id.push('+'),
            _ => {}
        }
        let with = |value: f64| content_with(game, entry, number, value).map(|sources| (Value(value), sources));
        let contents = values.into_iter().map(with).collect::<Result<_, _>>()?;
        Ok(Variation {
            owner: entry.id.clone(),
            number: name,
            written: Value(number.literal.value),
            contents,
            subject,
            reach,
        })
    }
}
