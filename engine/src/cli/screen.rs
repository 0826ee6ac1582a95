//! The game, drawn in plain text.

use crate::grid::Cell;
use crate::model::{Outcome, UnitId};
use crate::play::Session;
use crate::play::view::*;
use serde_json::{Value, json};

pub fn draw(session: &Session) -> String {
    let run = session.run();
    let mut lines = vec![String::new()];
    let stage = session.stage();
    if let Some(run) = run.as_ref().filter(|_| !matches!(stage, Stage::Fight(_))) {
        lines.push(format!("{}: {} of {} floors entered", run.name, run.floor, run.floors.len()));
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
    lines.extend(
        options(&stage, run.as_ref())
            .into_iter()
            .map(|(number, name, text)| format!("  {number}. {name}  {text}").trim_end().to_string()),
    );
    lines.join("\n")
}

/// The rooms or offers to choose from: number, name and words.
fn options(stage: &Stage, run: Option<&RunView>) -> Vec<(usize, String, String)> {
    match (stage, run) {
        (Stage::Offer(offer), Some(run)) => {
            let option = |(place, option): (usize, &OfferOptionView)| {
                let hero = option
                    .hero
                    .filter(|_| run.party.len() > 1)
                    .map(|hero| format!("[{}] ", run.party[hero].name))
                    .unwrap_or_default();
                let cost = option.card.as_ref().map(|card| format!("({}) ", cost(card))).unwrap_or_default();
                (
                    place + 1,
                    option.badge.name.clone(),
                    format!("{hero}{cost}{} {}", option.badge.text, option.refusal.as_deref().unwrap_or_default()),
                )
            };
            offer.options.iter().enumerate().map(option).collect()
        }
        (Stage::Map, Some(run)) => {
            let ahead = |room: &RoomView| {
                room.exits
                    .iter()
                    .map(|&exit| run.floors[run.floor + 1][exit].name.as_str())
                    .collect::<Vec<_>>()
                    .join(" or ")
            };
            let open = run.floors.get(run.floor).into_iter().flatten().enumerate().filter(|(_, room)| room.open);
            open.map(|(place, room)| {
                (
                    place + 1,
                    room.name.clone(),
                    if room.exits.is_empty() { String::new() } else { format!("then {}", ahead(room)) },
                )
            })
            .collect()
        }
        _ => Vec::new(),
    }
}

/// What a program needs to play between fights.
pub fn run_state(session: &Session) -> Option<Value> {
    let (run, stage) = (session.run()?, session.stage());
    let word = match stage {
        Stage::Fight(_) => "fight",
        Stage::Map => "map",
        Stage::Offer(_) => "offer",
        Stage::RunOver { won: true } => "victory",
        Stage::RunOver { won: false } => "defeat",
    };
    let options: Vec<Value> = options(&stage, Some(&run))
        .into_iter()
        .map(|(number, name, text)| json!({ "number": number, "name": name, "text": text.trim() }))
        .collect();
    let hero = |hero: &UnitView| json!({ "hp": hero.hp, "max_hp": hero.max_hp, "deck": hero.draw.iter().map(|card| &card.id).collect::<Vec<_>>() });
    Some(
        json!({ "stage": word, "floor": run.floor, "options": options, "heroes": run.party.iter().map(hero).collect::<Vec<_>>() }),
    )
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

fn board(view: &FightView, lines: &mut Vec<String>) {
    let Some(grid) = &view.grid else { return };
    let symbol = |cell: Cell| {
        let unit = view.units.iter().find(|unit| unit.alive && unit.at == Some(cell)).map(|unit| unit.id.to_string());
        let mark = view.marks.iter().any(|(cells, _)| cells.contains(&cell)).then(|| "!".to_string());
        let tile = view
            .tiles
            .iter()
            .find(|(at, _)| *at == cell)
            .map(|(_, tile)| tile.name.to_lowercase().chars().take(2).collect());
        format!("{:>4}", unit.or(mark).or(tile).unwrap_or(if grid.is_floor(cell) { "." } else { "#" }.into()))
    };
    lines.push(format!("   {}", (0..grid.width()).map(|x| format!("{x:>4}")).collect::<String>()));
    lines.extend(
        (0..grid.height())
            .map(|y| format!("{y:>3}{}", (0..grid.width()).map(|x| symbol(Cell::new(x, y))).collect::<String>())),
    );
    let tiles = view
        .tiles
        .iter()
        .map(|(_, tile)| format!("{}: {}", tile.name.to_lowercase().chars().take(2).collect::<String>(), tile.name));
    let legend: std::collections::BTreeSet<String> =
        tiles.chain(view.marks.iter().map(|(_, mark)| format!("!: {}", badge(mark)))).collect();
    lines.extend((!legend.is_empty()).then(|| legend.into_iter().collect::<Vec<_>>().join("   ")));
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
                OptionView::Card(own) => card(own),
                OptionView::Unit(unit) => unit.to_string(),
                OptionView::Cell(cell) => cell.to_string(),
                OptionView::Text(text) => text.clone(),
            };
            lines.extend(
                choice.options.iter().enumerate().map(|(place, own)| format!("  {}. {}", place + 1, option(own))),
            );
        }
        (Outcome::Ongoing, None, Some(hero)) => {
            lines.push(format!("Hand of {active} (draw {}, discard {}):", hero.draw.len(), hero.discard.len()));
            lines.extend(hero.hand.iter().enumerate().map(|(place, own)| format!("  {}. {}", place + 1, card(own))));
        }
        (outcome, ..) => {
            lines.extend(in_run.then(|| "Type `next` to go on.".to_string()));
            lines.push(if outcome == Outcome::Victory { "victory" } else { "defeat" }.into());
        }
    }
}
