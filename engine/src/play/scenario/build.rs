//! Makes a fight from a scenario's position.

use super::*;
use crate::grid::Cell;
use crate::model::*;
use crate::rng::Rng;

/// A problem, with the path of the field that it is in.
#[derive(Debug)]
pub struct Slip {
    pub path: String,
    pub problem: Box<Diagnostic>,
}

impl Slip {
    pub fn new(path: impl Into<String>, problem: Diagnostic) -> Slip {
        Slip { path: path.into(), problem: Box::new(problem) }
    }

    pub fn error(path: impl Into<String>, message: impl Into<String>) -> Slip {
        Slip::new(path, Diagnostic::error(message))
    }

    pub fn under(self, outer: &str) -> Slip {
        Slip { path: if self.path.is_empty() { outer.into() } else { format!("{outer}/{}", self.path) }, ..self }
    }
}

/// Finds ids, stand-ins included.
pub struct Names<'a>(pub &'a Catalog);

impl Names<'_> {
    pub fn id<I: Id, T: Default>(registry: &Registry<I, T>, name: &str, path: &str) -> Result<I, Slip> {
        registry.find(name).map_or_else(|| registry.get(name), Ok).map_err(|problem| Slip::new(path, problem))
    }

    pub fn card(&self, scope: Option<KindId>, label: &str, path: &str) -> Result<(CardId, u16), Slip> {
        self.0.parse_card(scope, label).or_else(|problem| {
            let (id, upgrades) = split_upgrades(label).map_err(|problem| Slip::new(path, problem))?;
            let stand_in = self.0.cards.find(id).filter(|&card| self.0.cards.about(card).missing);
            stand_in.map(|card| (card, upgrades)).ok_or_else(|| Slip::new(path, problem))
        })
    }

    pub fn counters(&self, counters: &Numbers, path: &str) -> Result<Vec<(CounterId, i32)>, Slip> {
        counters
            .iter()
            .map(|(id, &value)| Ok((Names::id(&self.0.counters, id, &format!("{path}/{id}"))?, value)))
            .collect()
    }

    pub fn deck_card(&self, scope: Option<KindId>, entry: &CardState, path: &str) -> Result<DeckCard, Slip> {
        let (card, upgrades) = self.card(scope, &entry.id, path)?;
        Ok(DeckCard { card, upgrades, counters: self.counters(&entry.counters, &format!("{path}/counters"))? })
    }
}

pub fn label(battle: &Battle, label: &str, path: &str) -> Result<UnitId, Slip> {
    let known = || battle.all_ids().map(|unit| unit.to_string());
    UnitId::parse(label)
        .filter(|&unit| battle.contains(unit))
        .ok_or_else(|| Slip::new(path, Diagnostic::unknown("unit", label, known())))
}

pub fn build(game: &Game, scenario: &Scenario) -> Result<Fight, Slip> {
    let catalog = &*game.catalog;
    game.rules().scripts.budget().renew();
    let board = (!scenario.map.is_empty()).then(|| catalog.parse_board(&scenario.map)).transpose();
    let board = board.map_err(|(row, problem)| Slip::new(format!("map/{row}"), problem))?;
    let mut fight =
        Fight { battle: Battle::new(catalog, scenario.seed, scenario.room, board.as_ref()), ..Fight::default() };
    let lone_hero = [UnitEntry::default()];
    let heroes = if scenario.heroes.is_empty() { &lone_hero[..] } else { &scenario.heroes };
    for (side, field, entries) in [(Side::Heroes, "heroes", heroes), (Side::Monsters, "monsters", &scenario.monsters)] {
        if entries.len() > MAX_UNITS {
            return Err(Slip::error(field, format!("a side has at most {MAX_UNITS} units")));
        }
        for (place, entry) in entries.iter().enumerate() {
            add_unit(game, &mut fight, side, entry).map_err(|slip| slip.under(&format!("{field}/{place}")))?;
        }
    }
    let battle = &mut fight.battle;
    furnish(catalog, battle, scenario)?;
    if scenario.fled {
        (battle.outcome, battle.fled) = (Outcome::Victory, true);
    }
    let is_beginning = scenario.pending.iter().chain(scenario.steps.first()).any(|step| step.begin);
    if !is_beginning {
        let mut resolver = game.rules().on(battle);
        if !scenario.monsters.is_empty() {
            resolver.judge();
        }
        let shown = resolver.battle.all_ids().try_for_each(|unit| resolver.show_intent(unit));
        shown.map_err(|interrupt| Slip::new("monsters", game.vm.quote(interrupt.into_problem())))?;
    }
    if let Some(streams) = &scenario.generator {
        let [shuffles, monsters, effects] = streams.each_ref().map(|stream| u64::from_str_radix(stream, 16).ok());
        let luck = shuffles.zip(monsters).zip(effects).map(|((shuffles, monsters), effects)| Luck {
            shuffles,
            monsters: Rng(monsters),
            effects: Rng(effects),
        });
        battle.luck = luck.ok_or_else(|| Slip::error("generator", "`generator` must be three hexadecimal numbers"))?;
    }
    if let Some(step) = &scenario.pending {
        // If the content has changed so that the move no longer fits, the fight stands before it.
        let mut resumed = fight.clone();
        if matches!(take_step(game, &mut resumed, step, true), Ok(Ok(_))) {
            return Ok(resumed);
        }
    }
    Ok(fight)
}

fn furnish(catalog: &Catalog, battle: &mut Battle, scenario: &Scenario) -> Result<(), Slip> {
    battle.round = scenario.round.unwrap_or(1);
    if !(1..=MAX_ROUNDS).contains(&battle.round) {
        return Err(Slip::error("round", format!("`round` must be from 1 to {MAX_ROUNDS}")));
    }
    if scenario.delayed.len() > MAX_PILE {
        return Err(Slip::error("delayed", format!("at most {MAX_PILE} delayed effects can wait at once")));
    }
    for (place, tile) in scenario.tiles.iter().enumerate() {
        let path = format!("tiles/{place}");
        let (id, cell) = (Names::id(&catalog.tiles, &tile.id, &path)?, floor(battle, tile.at.into(), &path)?);
        battle.set_tile(catalog, cell, id, clamp_amount(tile.stacks.unwrap_or(catalog.tiles[id].stacks)));
    }
    let of_cells =
        scenario.cell_counters.iter().enumerate().map(|(place, cell)| {
            (Holder::Cell(cell.at.into()), &cell.counters, format!("cell_counters/{place}/counters"))
        });
    for (holder, counters, path) in of_cells.chain([(Holder::Battle, &scenario.counters, "counters".into())]) {
        Names(catalog)
            .counters(counters, &path)?
            .into_iter()
            .for_each(|(id, value)| battle.set_counter(catalog, holder, id, value));
    }
    for (place, entry) in scenario.delayed.iter().enumerate() {
        let path = format!("delayed/{place}");
        battle.scheduled.push(Scheduled {
            id: Names::id(&catalog.delayed, &entry.id, &path)?,
            actor: label(battle, &entry.actor, &path)?,
            target: entry.target.as_ref().map(|target| label(battle, target, &path)).transpose()?,
            cells: entry.cells.iter().map(|&cell| cell.into()).collect(),
            stacks: clamp_amount(entry.stacks),
            turns: clamp_amount(entry.turns.unwrap_or(1)),
        });
    }
    Ok(())
}

fn floor(battle: &Battle, cell: Cell, path: &str) -> Result<Cell, Slip> {
    match &battle.grid {
        Some(grid) if grid.is_floor(cell) => Ok(cell),
        Some(_) => Err(Slip::error(path, format!("{cell} is a wall, or off the map"))),
        None => Err(Slip::error(path, "a cell needs a `map` to be on")),
    }
}

fn add_unit(game: &Game, fight: &mut Fight, side: Side, entry: &UnitEntry) -> Result<(), Slip> {
    let (catalog, battle) = (&*game.catalog, &mut fight.battle);
    let kind = match (&entry.kind, side) {
        (Some(kind), _) => Names::id(&catalog.kinds, kind, "kind")?,
        (None, Side::Heroes) => catalog.game.party[0],
        (None, Side::Monsters) => return Err(Slip::error("", "a monster needs a `kind`")),
    };
    let (definition, names) = (&catalog.kinds[kind], Names(catalog));
    let within = |field: &str, value: Option<i32>, least: i32| match value {
        Some(value) if !(least..=MAX_AMOUNT).contains(&value) => {
            Err(Slip::error(field, format!("`{field}` must be from {least} to {MAX_AMOUNT}")))
        }
        _ => Ok(value),
    };
    let (hp, max_hp) = (within("hp", entry.hp, 0)?, within("max_hp", entry.max_hp, 1)?);
    let max_hp = max_hp.unwrap_or_else(|| battle.luck.monsters.between(definition.hp)).max(1);
    let commanded = side == Side::Heroes && (definition.commanded || catalog.kinds.about(kind).missing);
    let mut unit = Unit::new(kind, commanded, hp.unwrap_or(max_hp));
    unit.max_hp = max_hp.max(unit.hp);
    unit.block = within("block", entry.block, 0)?.unwrap_or(0);
    unit.energy = within("energy", entry.energy, 0)?.unwrap_or(if commanded { catalog.game.energy } else { 0 });
    (unit.streak, unit.extra_cards, unit.waiting, unit.escaped) =
        (entry.streak, entry.extra_cards, entry.waiting, entry.escaped);
    unit.last_card = entry
        .last_card
        .as_ref()
        .map(|card| names.card(Some(kind), card, "last_card"))
        .transpose()?
        .map(|(card, _)| card);
    entry.this_turn.iter().for_each(|(&tally, &count)| unit.this_turn[tally as usize] = count);
    entry.this_battle.iter().for_each(|(&tally, &count)| unit.this_battle[tally as usize] = count);
    unit.relics = entry
        .relics
        .iter()
        .enumerate()
        .map(|(place, id)| Names::id(&catalog.relics, id, &format!("relics/{place}")))
        .collect::<Result<_, _>>()?;
    unit.potions = entry
        .potions
        .iter()
        .enumerate()
        .map(|(place, id)| Names::id(&catalog.potions, id, &format!("potions/{place}")))
        .collect::<Result<_, _>>()?;
    if unit.relics.len() > MAX_PILE {
        return Err(Slip::error("relics", format!("a unit holds at most {MAX_PILE} relics")));
    }
    if unit.potions.len() > 100 {
        return Err(Slip::error("potions", "a unit holds at most 100 potions"));
    }
    match entry.at.map(Cell::from) {
        Some(cell) if !unit.alive => unit.at = cell,
        Some(cell) if battle.unit_at(cell).is_some() => {
            return Err(Slip::error("at", format!("two units stand on {cell}")));
        }
        Some(cell) => unit.at = floor(battle, cell, "at")?,
        None if battle.grid.is_some() && unit.alive => {
            return Err(Slip::error("", "on a map, each unit needs `at`: its cell"));
        }
        None => {}
    }
    let id = battle.add_unit(catalog, side, unit);
    for (status, &stacks) in &entry.statuses {
        battle.set_status(catalog, id, Names::id(&catalog.statuses, status, &format!("statuses/{status}"))?, stacks);
    }
    for (counter, value) in names.counters(&entry.counters, "counters")? {
        battle.set_counter(catalog, Holder::Unit(id), counter, value);
    }
    add_cards(game, fight, id, entry)?;
    if let Some(intent) = &entry.intent {
        let (card, _) = names.card(Some(kind), intent, "intent")?;
        game.rules().on(&mut fight.battle).set_intent(id, card);
    }
    let unit = &mut fight.battle[id];
    (unit.place, unit.shuffles) = (entry.place.unwrap_or(unit.place), entry.shuffles.max(unit.shuffles));
    Ok(())
}

fn add_cards(game: &Game, fight: &mut Fight, id: UnitId, entry: &UnitEntry) -> Result<(), Slip> {
    let (catalog, battle) = (&*game.catalog, &mut fight.battle);
    let (names, kind) = (Names(catalog), battle[id].kind);
    let count = entry.piles().iter().map(|(_, cards)| cards.len()).sum::<usize>();
    if let (Deck::Cards(deck), false, None, None) =
        (&catalog.kinds[kind].deck, battle[id].commanded, &entry.draw, &entry.discard)
    {
        game.rules().deal(battle, id, deck);
    }
    let held = battle[id].all_cards().len() + count - entry.gone.len();
    if held > MAX_PILE || battle.copies.len() + count + entry.played.len() > MAX_COPIES {
        return Err(Slip::new("", crate::battle::too_many_cards()));
    }
    for (pile, cards) in entry.piles() {
        for (place, CardEntry(card)) in cards.iter().enumerate() {
            let copy = battle.add_card(
                catalog,
                id,
                &names.deck_card(Some(kind), card, &format!("{}/{place}", pile.word()))?,
                pile,
            );
            (battle[copy].known, battle[copy].free, battle[copy].cost_change) =
                (card.known, card.free, card.cost_change);
            fight.deck_places.resize(usize::from(copy.0), None);
            fight.deck_places.push(card.deck_place);
        }
    }
    if entry.draw.is_some() {
        battle[id].pile_mut(Pile::Draw).reverse();
    }
    for (place, card) in entry.played.iter().enumerate() {
        let (card, upgrades) = names.card(Some(kind), card, &format!("played/{place}"))?;
        let copy = battle.add_card(catalog, id, &DeckCard::new(card, upgrades), Pile::Gone);
        battle.played.push(copy);
    }
    Ok(())
}
