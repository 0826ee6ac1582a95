//! The game, drawn in plain text.

use crate::grid::{Cell, Grid, Tiling};
use crate::model::{Outcome, UnitId};
use crate::play::view::*;
use crate::play::{Listed, Session, listed};
use std::collections::BTreeSet;

pub fn draw(session: &Session) -> String {
    let run = session.run();
    let mut lines = vec![String::new()];
    match (session.stage(), &run) {
        (Stage::Fight(view), _) => fight(&view, session.active_hero(), run.as_ref(), &mut lines),
        (stage, Some(run)) => between_fights(&stage, run, &mut lines),
        (_, None) => {}
    }
    lines.join("\n")
}

fn counters(run: &RunView) -> String {
    run.counters.iter().map(|counter| format!(", {}", counter.words())).collect()
}

fn between_fights(stage: &Stage, run: &RunView, lines: &mut Vec<String>) {
    lines.push(format!(
        "{}: {} of {} floors entered{}",
        run.heading(),
        run.floors_entered,
        run.floors.len(),
        counters(run)
    ));
    lines.extend(run.party.iter().map(|hero| format!("{}, {} cards", unit(hero), hero.draw.len())));
    match stage {
        Stage::Offer(offer) => question(offer, run, lines),
        Stage::RunOver { won } => ending(*won, run, lines),
        Stage::Map | Stage::Fight(_) => {
            lines.push("Choose a room:".into());
            for Listed { number, text, .. } in listed(run, None) {
                let title = run.floors[run.floors_entered][number - 1].title();
                lines.push(format!("  {number}. {title}  {text}").trim_end().into());
            }
        }
    }
}

fn question(offer: &OfferView, run: &RunView, lines: &mut Vec<String>) {
    let way_out = if offer.skippable { " (or `choose none`)" } else { "" };
    lines.push(format!("{}{way_out}: {}", offer.title, offer.text).trim_end().into());
    for (Listed { number, name, text, .. }, option) in listed(run, Some(offer)).into_iter().zip(&offer.options) {
        let price = |price: &Price| format!("  [{} {}]", price.amount, price.counter.name);
        let prices: String = option.cost.iter().map(price).collect();
        lines.push(format!("  {number}. {name}{prices}  {text}").trim_end().into());
    }
}

fn ending(won: bool, run: &RunView, lines: &mut Vec<String>) {
    lines.extend(run.party.iter().map(|hero| format!("{}'s deck: {}", hero.name, hero.deck_words())));
    let route: Vec<String> = run.route.iter().flatten().map(RoomView::title).collect();
    lines.push(format!("Route: {}", route.join(", ")));
    let cause = run.ending.as_ref().map(|ending| &ending.cause).filter(|cause| !cause.is_empty());
    lines.extend(cause.map(|cause| format!("Ended by: {cause}")));
    lines.push(format!("The run ends in {}", if won { "victory" } else { "defeat" }));
}

fn unit(unit: &UnitView) -> String {
    let mut parts = vec![format!("{} {} {}/{} HP", unit.id, unit.name, unit.hp, unit.max_hp)];
    parts.extend(unit.at.map(|cell| format!("at {cell}")));
    parts.extend((unit.block > 0).then(|| format!("{} block", unit.block)));
    parts.extend(unit.resources.iter().chain(&unit.statuses).chain(&unit.relics).map(Badge::words));
    parts.extend(unit.potions.iter().map(|potion| potion.id.clone()));
    parts.extend(unit.piles.iter().map(|pile| format!("[{}]", pile.words())));
    parts.join(", ")
}

/// The two letters that stand for a tile on the board.
fn tile_letters(tile: &Badge) -> String {
    tile.name.to_lowercase().chars().take(2).collect()
}

/// A unit hides a mark, and a mark hides a tile.
fn symbol(view: &FightView, grid: &Grid, cell: Cell) -> String {
    if let Some(unit) = view.unit_at(cell) {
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
    let is_hex = grid.tiling() == Tiling::Hex;
    for y in 0..grid.height() {
        // Odd columns of hexes sit half a cell lower, so they have a line of their own.
        for lower in [false, true].into_iter().take(1 + usize::from(is_hex)) {
            let shown =
                |x| if is_hex && (x % 2 == 1) != lower { String::new() } else { symbol(view, grid, Cell::new(x, y)) };
            let row: String = (0..grid.width()).map(|x| format!("{:>4}", shown(x))).collect();
            lines.push(format!("{:>3}{}", if lower { String::new() } else { y.to_string() }, row.trim_end()));
        }
    }
    let edges: Vec<String> = grid.edges().map(|(one, other)| format!("{one}|{other}")).collect();
    lines.extend((!edges.is_empty()).then(|| format!("Thin walls: {}", edges.join("  "))));
    let tiles = view.tiles.iter().map(|(_, tile)| format!("{}: {}", tile_letters(tile), tile.name));
    let marks = view.marks.iter().map(|(_, mark)| format!("!: {}", mark.words()));
    let legend: BTreeSet<String> = tiles.chain(marks).collect();
    if !legend.is_empty() {
        lines.push(Vec::from_iter(legend).join("   "));
    }
}

/// What belongs to no unit: objectives, the order of the round and the shared piles.
fn table(view: &FightView, lines: &mut Vec<String>) {
    for (rule, progress) in &view.objectives {
        lines.push(format!("{} ({:.0}%)  {}", rule.name, progress * 100.0, rule.text).trim_end().into());
    }
    let place = |unit: &UnitView| match view.turn == Some(unit.id) {
        true => format!("[{} {}]", unit.id, unit.initiative),
        false => format!("{} {}", unit.id, unit.initiative),
    };
    let order: Vec<String> = view.order.iter().filter_map(|&id| view.unit(id)).map(place).collect();
    lines.extend((!order.is_empty()).then(|| format!("Order: {}", order.join(", "))));
    lines.extend(view.piles.iter().filter(|pile| !pile.cards.is_empty()).map(PileView::words));
}

fn fight(view: &FightView, active: UnitId, run: Option<&RunView>, lines: &mut Vec<String>) {
    lines.push(format!("{}, round {}{}", view.title, view.round, run.map(counters).unwrap_or_default()));
    table(view, lines);
    board(view, lines);
    for shown in view.units.iter().filter(|unit| unit.alive) {
        let energy = if shown.commanded { format!(", {} energy", shown.energy) } else { String::new() };
        let intent =
            shown.next_card().map(|card| format!("; next: {} ({})", card.name, card.plain_text())).unwrap_or_default();
        lines.push(format!("{} {}{energy}{intent}", if shown.id == active { ">" } else { " " }, unit(shown)));
    }
    let card = |card: &CardView| {
        let initiative = card.initiative.map(|number| format!("  [initiative {number}]")).unwrap_or_default();
        format!("{} ({})  {}{initiative}", card.id, card.cost_words(), card.full_text().replace('\n', "  "))
    };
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
            lines.extend(run.map(|_| "Type `next` to go on.".to_string()));
            lines.push(if outcome == Outcome::Victory { "victory" } else { "defeat" }.into());
        }
    }
}
