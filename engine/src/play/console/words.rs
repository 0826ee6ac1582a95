//! The commands that can be typed, and the parts of a typed line.

use crate::content::Point;
use crate::model::{Catalog, UnitId, typed_id};
use crate::play::names::Named;
use crate::play::view::Rejection;

pub const CONSOLE_HELP: &str = "\
play CARD [TARGET]   play a card by id, name or place in the hand, at M2 or at X Y
potion ID [TARGET]   use a potion
drop ID [HERO]       throw a potion away, between fights
hero H2              act with another hero
move X Y             walk to a cell
choose ...           answer a card's question, or pick a room or an offer; `choose none` stops or skips
end                  end the turn
next                 leave a finished fight of a run
undo                 take the last move back
redo                 bring it back
again                replay the last move by the scripts as they are now
timeline [N]         list the moves, or go to the position after the Nth
hint                 ask what the agent would do
threat MONSTER       show what a monster may play, and what that would do to each hero
give CARD            add a card to the hand; between fights, give a card, a relic or a potion
room ID              enter any room, between fights
event ID             play any event, between fights
set COUNTER N        set a counter of the run
spawn KIND [X Y]     add a unit
hp UNIT N            set a unit's HP
stack UNIT CARD...   make these the next cards of a hero or a monster
lua LINE             run Lua, with ctx, H1 and M1 at hand, or between fights with run, and show its value
explain ID [TARGET]  work out a card's numbers, and say where a thing is defined
restart              start this fight again, with the same seed
rules                show the rules of the game
state                show the position again
map                  show the map of the run
party                show each hero's deck, relics and potions
save FILE            write the position as a scenario that --scenario resumes
help                 show this list
quit                 leave";

pub fn verbs() -> impl Iterator<Item = &'static str> {
    CONSOLE_HELP.lines().filter_map(|line| line.split(' ').next())
}

/// Those that an exported game leaves out.
const DESIGNERS: [&str; 12] =
    ["again", "timeline", "give", "room", "event", "set", "spawn", "hp", "stack", "lua", "explain", "restart"];

pub fn is_for_designers(verb: &str) -> bool {
    DESIGNERS.contains(&verb)
}

pub fn help(has_tools: bool) -> String {
    let lines = CONSOLE_HELP.lines().zip(verbs()).filter(|&(_, verb)| has_tools || !is_for_designers(verb));
    lines.map(|(line, _)| line).collect::<Vec<_>>().join("\n")
}

pub fn usage<T>(verb: &str) -> Result<T, Rejection> {
    let line = CONSOLE_HELP.lines().find(|line| line.split(' ').next() == Some(verb)).unwrap_or(verb);
    let (form, meaning) = line.split_once("  ").unwrap_or((line, ""));
    refuse(format!("Usage: {form} ({})", meaning.trim()))
}

pub fn refuse<T>(why: impl Into<String>) -> Result<T, Rejection> {
    Err(Rejection::Refused(why.into()))
}

pub fn words_of(text: &str) -> Vec<&str> {
    text.split(|c: char| c.is_whitespace() || ",[]()".contains(c)).filter(|word| !word.is_empty()).collect()
}

pub fn point(x: &str, y: &str) -> Option<Point> {
    Some(Point(x.parse().ok()?, y.parse().ok()?))
}

/// Splits a label, or two numbers, off the end.
pub fn split_target(text: &str) -> (String, Option<Named>) {
    let words = words_of(text);
    let (name, target) = match words.as_slice() {
        [name @ .., label] if !name.is_empty() && UnitId::parse(label).is_some() => {
            (name, Some(Named::Label(label.to_string())))
        }
        [name @ .., x, y] if !name.is_empty() && point(x, y).is_some() => (name, point(x, y).map(Named::Cell)),
        name => (name, None),
    };
    (typed_id(&name.join(" ")), target)
}

/// Joins the words of each card's name, taking the longest name that fits.
pub fn card_labels(catalog: &Catalog, mut words: &[&str]) -> Vec<String> {
    const LONGEST_NAME: usize = 8;
    let is_card = |label: &str| {
        let id = label.split_once('+').map_or(label, |(id, _)| id);
        catalog.cards.find(id).is_some() || catalog.cards.ids().any(|card| catalog.card_id(card) == id)
    };
    let mut labels = Vec::new();
    while !words.is_empty() {
        let label = |count: usize| typed_id(&words[..count].join(" "));
        // An upgrade ends a name.
        let most = words.iter().position(|word| word.contains('+')).map_or(words.len(), |at| at + 1).min(LONGEST_NAME);
        let count = (2..=most).rfind(|&count| is_card(&label(count))).unwrap_or(1);
        labels.push(label(count));
        words = &words[count..];
    }
    labels
}
