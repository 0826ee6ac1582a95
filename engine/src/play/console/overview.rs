//! `map` and `party`: what the window always has in view, in words.

use crate::model::Theme;
use crate::play::view::Threat;
use crate::play::view::{RoomView, RunView};

/// Each floor, first to last, and then what each kind of room is.
pub fn map(run: &RunView) -> Vec<String> {
    let mut lines = vec![run.heading()];
    let first_floor = run.floor - run.floors_entered + 1;
    for (floor, rooms) in (first_floor..).zip(&run.floors) {
        let entry = |(number, room): (usize, &RoomView)| {
            let exits: Vec<String> = room.exits.iter().map(|exit| (exit + 1).to_string()).collect();
            let leads = if exits.is_empty() { String::new() } else { format!(" (to {})", exits.join(", ")) };
            format!("{}{number}. {}{leads}", if room.visited { "*" } else { "" }, room.title())
        };
        lines.push(format!("Floor {floor}:  {}", (1..).zip(rooms).map(entry).collect::<Vec<_>>().join("   ")));
    }
    for room in run.floors.iter().flatten().filter(|room| !room.text.is_empty()) {
        let line = format!("{}: {}", room.name, room.text);
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

pub fn party(run: &RunView) -> Vec<String> {
    let mut lines = Vec::new();
    for hero in &run.party {
        lines.push(format!("{} {} {}/{} HP", hero.id, hero.name, hero.hp, hero.max_hp));
        lines.push(format!("  Deck: {}", hero.deck_words()));
        let carried = hero.relics.iter().chain(hero.potions.iter().map(|potion| &potion.badge));
        lines.extend(carried.map(|badge| format!("  {}: {}", badge.words(), badge.text)));
    }
    lines.extend(
        run.counters.iter().chain(&run.rules).map(|badge| format!("{}  {}", badge.words(), badge.text).trim().into()),
    );
    lines
}

pub fn rules(theme: &Theme) -> String {
    let parts: Vec<String> = theme.rules.iter().map(|(title, text)| format!("{title}\n  {text}")).collect();
    if parts.is_empty() { "This game has no page of rules.".into() } else { parts.join("\n") }
}

pub fn threat(threat: &Threat) -> String {
    let cards = threat.cards.iter().map(|(name, odds)| format!("{:.0}% {name}", odds * 100.0));
    let heroes = threat.heroes.iter().map(|(hero, danger)| format!("{hero}: {}", danger.words()));
    cards.chain(heroes).collect::<Vec<_>>().join("\n")
}
