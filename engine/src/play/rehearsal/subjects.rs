//! What there is to rehearse, and how each sort of definition is put to work.

use super::stage::{SETTINGS, Setting};
use crate::ai::rig::{DUMMY, HERO, Rig};
use crate::battle::Flow;
use crate::content::Game;
use crate::model::*;

/// A card on trial comes with at least this much energy, so that the rest of the hand is played too.
const PLENTY_OF_ENERGY: i32 = 9;
const MOST_CARDS_A_TURN: usize = 6;
/// The settings for definitions that care little about the position.
const FEW_SETTINGS: [Setting; 2] = [Setting::Crowded, Setting::Kill];

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Card(CardId, u16),
    Kind(KindId),
    Status(StatusId),
    Tile(TileId),
    Potion(PotionId),
    Relic(RelicId),
    Rule(RuleId),
    Counter(CounterId),
    Encounter(&'a Encounter),
}

pub fn subjects<'a>(
    catalog: &'a Catalog,
    is_sound: &dyn Fn(&str) -> bool,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Vec<Subject<'a>> {
    let wanted_file = |file: &str| is_sound(file) && is_wanted(file);
    let wanted = |about: &About| wanted_file(&about.origin.file);
    let names_wanted = |mention: &Mention| match *mention {
        Mention::Status(id) => wanted(catalog.statuses.about(id)),
        Mention::Tile(id) => wanted(catalog.tiles.about(id)),
        Mention::Counter(id) => wanted(catalog.counters.about(id)),
    };
    let mut subjects = Vec::new();
    for card in catalog.cards.ids().filter(|&card| is_sound(&catalog.cards.about(card).origin.file)) {
        if wanted(catalog.cards.about(card)) || catalog.face(card, 0).playable.mentions.iter().any(names_wanted) {
            let faces = 0..=catalog.cards[card].max_upgrades.min(1);
            subjects.extend(faces.map(|upgrades| Subject::Card(card, upgrades)));
        }
    }
    subjects.extend(catalog.kinds.ids().filter(|&id| wanted(catalog.kinds.about(id))).map(Subject::Kind));
    subjects.extend(catalog.statuses.ids().filter(|&id| wanted(catalog.statuses.about(id))).map(Subject::Status));
    subjects.extend(catalog.tiles.ids().filter(|&id| wanted(catalog.tiles.about(id))).map(Subject::Tile));
    subjects.extend(catalog.potions.ids().filter(|&id| wanted(catalog.potions.about(id))).map(Subject::Potion));
    subjects.extend(catalog.relics.ids().filter(|&id| wanted(catalog.relics.about(id))).map(Subject::Relic));
    subjects.extend(catalog.rules.ids().filter(|&id| wanted(catalog.rules.about(id))).map(Subject::Rule));
    subjects.extend(catalog.counters.ids().filter(|&id| wanted(catalog.counters.about(id))).map(Subject::Counter));
    let is_whole = |encounter: &&Encounter| !encounter.line_ups.is_empty() && wanted_file(&encounter.origin.file);
    subjects.extend(catalog.encounters.values().filter(is_whole).map(Subject::Encounter));
    subjects
}

/// The kind of monster that would play a card.
fn owner_of(catalog: &Catalog, card: CardId) -> Option<KindId> {
    let holds = |kind: &KindId| match &catalog.kinds[*kind].deck {
        Deck::Cards(cards) => cards.iter().any(|held| held.card == card),
        _ => false,
    };
    catalog.cards[card].scope.or_else(|| catalog.kinds.ids().find(holds)).filter(|&kind| !catalog.kinds[kind].commanded)
}

/// Plays the hero's hand and lets the monsters act, so that what lasts has events to hear.
fn play_rounds(rig: &mut Rig, count: usize) -> Flow {
    for _ in 0..count {
        rig.play_hand(MOST_CARDS_A_TURN)?;
        rig.end_turn()?;
        rig.run(|resolver| resolver.progress(&resolver.objectives()))?;
    }
    Ok(())
}

/// Has a counter drawn while it holds something. There is no telling which texts it is meant for.
fn try_counter(game: &Game, rig: &mut Rig, id: CounterId) -> Flow {
    let catalog = rig.rules.catalog;
    let contents = match catalog.counters[id].holds {
        Holds::Number => Some(Contents::Number(1)),
        Holds::Unit => Some(Contents::Unit(DUMMY)),
        Holds::Card => rig.battle[HERO].all_cards().first().copied().map(Contents::Card),
        Holds::Cell => rig.battle.grid.as_ref().map(|_| Contents::Cell(rig.battle[DUMMY].at)),
        Holds::Text => None,
    };
    let Some(contents) = contents else { return Ok(()) };
    let value = rig.battle.pack(contents)?;
    rig.battle.set_counter(catalog, Holder::Unit(HERO), id, value);
    rig.run(|resolver| game.vm.counter_looks(resolver, Holder::Unit(HERO), id).map(drop))
}

fn try_encounter(game: &Game, encounter: &Encounter) -> Flow {
    let party = Adventurer::party(&game.catalog, &encounter.heroes, None)?;
    let mut rig = Rig::begin(game.rules(), encounter, &party, 0)?;
    play_rounds(&mut rig, 2)?;
    // Its rules may have something to say about a victory.
    for monster in rig.battle.ids(Side::Monsters).filter(|_| !encounter.rules.is_empty()) {
        if rig.battle[monster].alive && !rig.battle.is_over() {
            rig.run(|resolver| resolver.edit(&crate::battle::Edit::SetHp(monster, 0)))?;
        }
    }
    play_rounds(&mut rig, usize::from(!encounter.rules.is_empty()))
}

fn hand_out(rig: &mut Rig, card: CardId, upgrades: u16) -> Command {
    let catalog = rig.rules.catalog;
    let face = catalog.face(card, upgrades);
    let energy = if let Cost::Energy(cost) = face.cost { cost.max(PLENTY_OF_ENERGY) } else { catalog.game.energy };
    rig.supply(face);
    Command::Play { card: rig.hand_out(card, upgrades, energy), target: Target::None }
}

/// Plays a card early and again in a later round, and then leaves it in the hand as a turn ends.
fn try_hero_card(rig: &mut Rig, card: CardId, upgrades: u16) -> Flow {
    for _ in 0..2 {
        let play = hand_out(rig, card, upgrades);
        rig.attempt(play)?;
        play_rounds(rig, 1)?;
    }
    hand_out(rig, card, upgrades);
    rig.end_turn()
}

fn try_monster_card(rig: &mut Rig, card: CardId) -> Flow {
    rig.rules.on(&mut rig.battle).set_intent(DUMMY, card);
    rig.end_turn()?;
    play_rounds(rig, 1)
}

fn try_status(rig: &mut Rig, status: StatusId, holder: UnitId) -> Flow {
    rig.battle.set_status(rig.rules.catalog, holder, status, 2);
    play_rounds(rig, 2)
}

/// Covers the floor with a tile, and walks on it.
fn try_tile(rig: &mut Rig, tile: TileId) -> Flow {
    let catalog = rig.rules.catalog;
    let Some(grid) = rig.battle.grid.clone().filter(|_| !catalog.tiles[tile].solid) else { return Ok(()) };
    for cell in grid.cells().filter(|&cell| grid.is_floor(cell)) {
        rig.battle.set_tile(catalog, cell, tile, catalog.tiles[tile].stacks);
    }
    rig.attempt(Command::Walk { hero: HERO, to: Default::default() })?;
    play_rounds(rig, 2)
}

fn try_potion(rig: &mut Rig) -> Flow {
    rig.attempt(Command::Potion { hero: HERO, slot: 0, target: Target::None })?;
    play_rounds(rig, 2)
}

pub fn try_subject(game: &Game, subject: Subject, foes: &[KindId]) -> Flow {
    let catalog = &*game.catalog;
    let hero = |kind: Option<KindId>| Adventurer::new(catalog, kind.unwrap_or(catalog.game.party[0]));
    let in_each = |settings: &[Setting], lead: Adventurer, foes: &[KindId], act: &dyn Fn(&mut Rig) -> Flow| -> Flow {
        for (setting, seed) in settings.iter().zip(1..) {
            act(&mut setting.stage(game, lead.clone(), foes, seed)?)?;
        }
        Ok(())
    };
    match subject {
        Subject::Card(card, upgrades) if catalog.cards[card].card_type.is_some() => {
            in_each(&SETTINGS, hero(catalog.cards[card].hero), foes, &|rig| try_hero_card(rig, card, upgrades))
        }
        Subject::Card(card, _) => {
            let foes: Vec<KindId> = owner_of(catalog, card).into_iter().chain(foes.iter().copied()).collect();
            in_each(&SETTINGS[..3], hero(None), &foes, &|rig| try_monster_card(rig, card))
        }
        Subject::Kind(kind) if catalog.kinds[kind].commanded => {
            in_each(&FEW_SETTINGS, hero(Some(kind)), foes, &|rig| play_rounds(rig, 3))
        }
        Subject::Kind(kind) => in_each(&SETTINGS, hero(None), &[kind], &|rig| play_rounds(rig, 5)),
        // A status may be meant for one side alone, so it is at fault only if it fails on both.
        Subject::Status(status) => {
            let on = |holder| in_each(&FEW_SETTINGS, hero(None), foes, &|rig| try_status(rig, status, holder));
            on(HERO).or_else(|first| on(DUMMY).map_err(|_| first))
        }
        Subject::Tile(tile) => in_each(&FEW_SETTINGS, hero(None), foes, &|rig| try_tile(rig, tile)),
        Subject::Potion(id) => in_each(&SETTINGS, Adventurer { potions: vec![id], ..hero(None) }, foes, &try_potion),
        Subject::Relic(id) => {
            in_each(&SETTINGS, Adventurer { relics: vec![id], ..hero(None) }, foes, &|rig| play_rounds(rig, 3))
        }
        // One that encounters list may count on their boards.
        Subject::Rule(id) if catalog.encounters.values().any(|encounter| encounter.rules.contains(&id)) => {
            let mut own = catalog.encounters.values().filter(|encounter| encounter.rules.contains(&id));
            own.try_for_each(|encounter| try_encounter(game, encounter))
        }
        Subject::Rule(id) => {
            for (setting, seed) in SETTINGS.iter().zip(1..) {
                play_rounds(&mut setting.stage_under(game, hero(None), foes, seed, vec![id])?, 3)?;
            }
            Ok(())
        }
        Subject::Counter(id) => {
            let CounterDef { icon, text, color, .. } = catalog.counters[id];
            let settings = if icon.or(text).or(color).is_some() { &SETTINGS[..1] } else { &[] };
            in_each(settings, hero(None), foes, &|rig| try_counter(game, rig, id))
        }
        Subject::Encounter(encounter) => try_encounter(game, encounter),
    }
}
