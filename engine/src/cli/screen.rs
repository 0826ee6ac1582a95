//! The game, drawn in plain text.

use crate::grid::{Cell, Grid};
use crate::model::{Outcome, UnitId};
use crate::play::Session;
use crate::play::view::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub fn draw(session: &Session) -> String {
    let run = session.run();
    let mut lines = vec![String::new()];
    let stage = session.stage();
    if let Some(run) = run.as_ref().filter(|_| !matches!(stage, Stage::Fight(_))) {
        lines.push(format!("{}: {} of {} floors entered", run.name, run.floors_entered, run.floors.len()));
        lines.extend(run.party.iter().map(|hero| format!("{}, {} cards", unit(hero), hero.draw.len())));
    }
    match &stage {
        Stage::Fight(view) => fight(view, session.active_hero(), run.is_some(), &mut lines),
        Stage::Map => lines.push("Choose a room:".into()),
        Stage::Offer(offer) => lines.push(format!(
            "{}{} {}",
            offer.title,
            if offer.skippable { " (or `choose none`):" } else { ":" },
            offer.text
        )),
        Stage::RunOver { won } => lines.push(format!("The run ends in {}", if *won { "victory" } else { "defeat" })),
    }
    for Listed { number, name, text } in options(&stage, run.as_ref()) {
        lines.push(format!("  {number}. {name}  {text}").trim_end().to_string());
    }
    lines.join("\n")
}

/// A room or an option of an offer, as `choose` takes it.
#[derive(serde::Serialize)]
struct Listed {
    number: usize,
    name: String,
    text: String,
}

fn options(stage: &Stage, run: Option<&RunView>) -> Vec<Listed> {
    match (stage, run) {
        (Stage::Offer(offer), Some(run)) => offered(offer, run),
        (Stage::Map, Some(run)) => open_rooms(run),
        _ => Vec::new(),
    }
}

fn offered(offer: &OfferView, run: &RunView) -> Vec<Listed> {
    let listed = |(number, option): (usize, &OfferOptionView)| {
        let hero = option.hero.filter(|_| run.party.len() > 1);
        let hero = hero.map(|hero| format!("[{}] ", run.party[hero].name)).unwrap_or_default();
        let cost = option.card.as_ref().map(|card| format!("({}) ", cost(card))).unwrap_or_default();
        let refusal = option.refusal.as_deref().unwrap_or_default();
        Listed { number, name: option.badge.name.clone(), text: format!("{hero}{cost}{} {refusal}", option.badge.text) }
    };
    (1..).zip(&offer.options).map(listed).collect()
}

fn open_rooms(run: &RunView) -> Vec<Listed> {
    let listed = |(number, room): (usize, &RoomView)| {
        let ahead: Vec<&str> =
            room.exits.iter().map(|&exit| run.floors[run.floors_entered + 1][exit].name.as_str()).collect();
        let text = if ahead.is_empty() { String::new() } else { format!("then {}", ahead.join(" or ")) };
        Listed { number, name: room.name.clone(), text }
    };
    let rooms = run.floors.get(run.floors_entered).into_iter().flatten();
    (1..).zip(rooms).filter(|(_, room)| room.open).map(listed).collect()
}

/// What a program needs to play between fights.
pub fn run_state(session: &Session) -> Option<Value> {
    let run = session.run()?;
    let stage = session.stage();
    let word = match stage {
        Stage::Fight(_) => "fight",
        Stage::Map => "map",
        Stage::Offer(_) => "offer",
        Stage::RunOver { won: true } => "victory",
        Stage::RunOver { won: false } => "defeat",
    };
    let mut options = options(&stage, Some(&run));
    for option in &mut options {
        option.text = option.text.trim().into();
    }
    let hero = |hero: &UnitView| {
        let deck: Vec<&String> = hero.draw.iter().map(|card| &card.id).collect();
        json!({ "hp": hero.hp, "max_hp": hero.max_hp, "deck": deck })
    };
    let heroes: Vec<Value> = run.party.iter().map(hero).collect();
    Some(json!({ "stage": word, "floor": run.floor, "options": options, "heroes": heroes }))
}

fn badge(badge: &Badge) -> String {
    badge.amount.map_or(badge.name.clone(), |amount| format!("{} {amount}", badge.name))
}

fn cost(card: &CardView) -> String {
    let energy = card.cost.as_ref().map_or("-".to_string(), |cost| cost.text.clone());
    std::iter::once(energy).chain(card.resource_costs.iter().map(badge)).collect::<Vec<_>>().join(", ")
}

fn unit(unit: &UnitView) -> String {
    let mut parts = vec![format!("{} {} {}/{} HP", unit.id, unit.name, unit.hp, unit.max_hp)];
    parts.extend(unit.at.map(|cell| format!("at {cell}")));
    parts.extend((unit.block > 0).then(|| format!("{} block", unit.block)));
    parts.extend(unit.resources.iter().chain(&unit.statuses).chain(&unit.relics).map(badge));
    parts.extend(unit.potions.iter().map(|potion| potion.id.clone()));
    parts.join(", ")
}

/// The two letters that stand for a tile on the board.
fn tile_letters(tile: &Badge) -> String {
    tile.name.to_lowercase().chars().take(2).collect()
}

/// A unit hides a mark, and a mark hides a tile.
fn symbol(view: &FightView, grid: &Grid, cell: Cell) -> String {
    if let Some(unit) = view.units.iter().find(|unit| unit.alive && unit.at == Some(cell)) {
        unit.id.to_string()
    } else if view.marks.iter().any(|(cells, _)| cells.contains(&cell)) {
        "!".into()
    } else if let Some((_, tile)) = view.tiles.iter().find(|(at, _)| *at == cell) {
        tile_letters(tile)
    } else if grid.is_floor(cell) {
        ".".into()
    } else {
        "#".into()
    }
}

fn board(view: &FightView, lines: &mut Vec<String>) {
    let Some(grid) = &view.grid else { return };
    let columns: String = (0..grid.width()).map(|x| format!("{x:>4}")).collect();
    lines.push(format!("   {columns}"));
    for y in 0..grid.height() {
        let row: String = (0..grid.width()).map(|x| format!("{:>4}", symbol(view, grid, Cell::new(x, y)))).collect();
        lines.push(format!("{y:>3}{row}"));
    }
    let tiles = view.tiles.iter().map(|(_, tile)| format!("{}: {}", tile_letters(tile), tile.name));
    let marks = view.marks.iter().map(|(_, mark)| format!("!: {}", badge(mark)));
    let legend: BTreeSet<String> = tiles.chain(marks).collect();
    if !legend.is_empty() {
        lines.push(Vec::from_iter(legend).join("   "));
    }
}

fn fight(view: &FightView, active: UnitId, in_run: bool, lines: &mut Vec<String>) {
    lines.push(format!("{}, round {}", view.title, view.round));
    board(view, lines);
    for shown in view.units.iter().filter(|unit| unit.alive) {
        let energy = if shown.commanded { format!(", {} energy", shown.energy) } else { String::new() };
        let intent = shown
            .intent
            .as_ref()
            .map(|intent| format!("; next: {} ({})", intent.card.name, intent.card.plain_text()))
            .unwrap_or_default();
        lines.push(format!("{} {}{energy}{intent}", if shown.id == active { ">" } else { " " }, unit(shown)));
    }
    let card = |card: &CardView| format!("{} ({})  {}", card.id, cost(card), card.full_text().replace('\n', "  "));
    match (view.outcome, &view.choice, view.unit(active)) {
        (Outcome::Ongoing, Some(choice), _) => {
            lines.push(format!("{}{}", choice.prompt, if choice.optional { " (or `choose none`):" } else { ":" }));
            let option = |option: &OptionView| match option {
                OptionView::Card(offered) => card(offered),
                OptionView::Unit(unit) => unit.to_string(),
                OptionView::Cell(cell) => cell.to_string(),
                OptionView::Text(text) => text.clone(),
            };
            lines.extend(
                choice
                    .options
                    .iter()
                    .enumerate()
                    .map(|(place, offered)| format!("  {}. {}", place + 1, option(offered))),
            );
        }
        (Outcome::Ongoing, None, Some(hero)) => {
            lines.push(format!("Hand of {active} (draw {}, discard {}):", hero.draw.len(), hero.discard.len()));
            lines.extend(hero.hand.iter().enumerate().map(|(place, held)| format!("  {}. {}", place + 1, card(held))));
        }
        (outcome, ..) => {
            lines.extend(in_run.then(|| "Type `next` to go on.".to_string()));
            lines.push(if outcome == Outcome::Victory { "victory" } else { "defeat" }.into());
        }
    }
}
