//! Tries a card out against dummies: what it does at once, and what it changes in the turns after.

use super::Got;
use crate::ai::search::{monster_hp, struck};
use crate::ai::simple::Unthinking;
use crate::battle::{Adventurer, Rules};
use crate::content::Game;
use crate::grid::{Cell, Grid};
use crate::model::*;
use crate::script::heuristics::{Bench, Datum};
use std::collections::BTreeMap;
use std::sync::Arc;

const HERO: UnitId = UnitId::hero(0);
const DUMMY: UnitId = UnitId::monster(0);
const HP: i32 = 2_000;
/// The first dummy hits this hard each round, so that block and debuffs have something to stop.
const BLOW: i32 = 16;
/// The rest of the card's own turn, and three more.
const TURNS: usize = 4;

/// The game's rules with a dummy added.
struct Gym {
    catalog: Catalog,
    dummy: KindId,
    blow: CardId,
    board: Option<Board>,
}

impl Gym {
    fn new(game: &Game) -> Got<Gym> {
        let mut catalog = (*game.catalog).clone();
        let (dummy, blow) = (catalog.kinds.find_or_stand_in(" dummy")?, catalog.cards.find_or_stand_in(" blow")?);
        let attack = Action {
            run: ScriptFn(0),
            recorded: Some([Effect::Attack(Who::Unit(HERO), BLOW)].into()),
            on_actor: true,
            needs_target: false,
            to: None,
            times: Quantity::Fixed(1),
            range: None,
        };
        catalog.cards[blow].faces[0].playable =
            Playable { program: vec![Instruction::Act(attack)], attacks: true, ..Playable::default() };
        let board = catalog.has_grid().then(|| Board { grid: Arc::new(Grid::new(9, 7, |_| false)), tiles: Vec::new() });
        Ok(Gym { catalog, dummy, blow, board })
    }
}

struct Trial<'a> {
    rules: Rules<'a>,
    gym: &'a Gym,
    battle: Battle,
    /// How many copies the hero's deck has. They come first.
    deck: usize,
}

impl<'a> Trial<'a> {
    fn new(game: &'a Game, gym: &'a Gym, bench: &Bench, kind: KindId) -> Got<Trial<'a>> {
        let (catalog, at_bench) = (&gym.catalog, |problem: crate::diagnostic::Diagnostic| problem.at(&bench.origin));
        let mut battle = Battle::new(catalog, 0, Room::Monster, gym.board.as_ref());
        let mut add = |side, kind, (x, y)| {
            let mut unit = Unit::new(kind, side == Side::Heroes, HP);
            (unit.max_hp, unit.at) = (2 * HP, Cell::new(x, y));
            battle.add_unit(catalog, side, unit);
        };
        [(3, 3), (2, 3)].into_iter().take(catalog.game.party.len()).for_each(|at| add(Side::Heroes, kind, at));
        [(4, 3), (4, 4), (3, 4)].into_iter().for_each(|at| add(Side::Monsters, gym.dummy, at));
        let deck = Adventurer::party(catalog, &[kind], bench.deck.as_deref()).map_err(at_bench)?.remove(0).deck;
        deck.iter().for_each(|card| _ = battle.add_card(catalog, HERO, card, Pile::Draw));
        for (unit, statuses) in [(HERO, &bench.statuses), (DUMMY, &bench.enemy_statuses)] {
            for (id, stacks) in statuses {
                battle.set_status(catalog, unit, catalog.statuses.get(id).map_err(at_bench)?, *stacks);
            }
        }
        (battle[HERO].block, battle[DUMMY].intent) = (bench.block, Some(gym.blow));
        let mut trial =
            Trial { rules: Rules { catalog, scripts: &game.vm, fast: true }, gym, battle, deck: deck.len() };
        trial.deal_again();
        Ok(trial)
    }

    /// Deals the same hand each time, from the deck alone, so that later turns differ only by what lasts.
    fn deal_again(&mut self) {
        let (battle, game) = (&mut self.battle, &self.gym.catalog.game);
        for copy in battle[HERO].all_cards().to_vec() {
            battle.relocate(copy, Pile::Gone, None);
        }
        (0..self.deck).for_each(|index| battle.relocate(CopyId(index as u16), Pile::Draw, None));
        battle[HERO].shuffles = 0;
        battle.shuffle(&self.gym.catalog, HERO);
        (1..game.draw).for_each(|_| _ = battle.draw_top(HERO));
        battle[HERO].energy = game.energy - 1;
    }

    fn run(&mut self, command: Command) -> bool {
        let (mut chooser, mut resolver) = (Unthinking, self.rules.on(&mut self.battle));
        resolver.chooser = Some(&mut chooser);
        resolver.execute(command).is_ok()
    }

    /// At the first dummy if that is allowed.
    fn aimed(&mut self, card: CopyId) -> Option<Command> {
        let (mut commands, at) = (Vec::new(), self.battle[DUMMY].at);
        self.rules
            .on(&mut self.battle)
            .aimed_commands(Command::Play { card, target: Target::None }, &mut commands)
            .ok()?;
        commands.into_iter().min_by_key(|command| match command.target() {
            Target::Cell(cell) => cell.range(at),
            target => i32::from(target != Target::Unit(DUMMY)),
        })
    }

    /// Plays each hand from the left. Returns false if a script failed.
    fn play_on(&mut self) -> bool {
        (0..TURNS).all(|_| {
            let hand = self.battle[HERO].pile(Pile::Hand).to_vec();
            let played = hand.into_iter().all(|card| self.aimed(card).is_none_or(|command| self.run(command)));
            self.battle[DUMMY].intent = Some(self.gym.blow);
            played && (self.battle.is_over() || self.run(Command::EndTurn))
        })
    }
}

fn tally(battle: &Battle, tally: Tally) -> i32 {
    battle[HERO].this_battle[tally as usize].into()
}

/// By status id, on the heroes or on the first dummy.
fn stacks_gained(catalog: &Catalog, before: &Battle, after: &Battle, side: Side) -> Datum {
    let mut gained: BTreeMap<StatusId, i32> = BTreeMap::new();
    for (battle, sign) in [(before, -1), (after, 1)] {
        let units = battle.side(side).iter().take(if side == Side::Heroes { MAX_UNITS } else { 1 });
        units
            .flat_map(|unit| &unit.statuses)
            .for_each(|stack| *gained.entry(stack.id).or_default() += sign * stack.stacks);
    }
    let entry = |(id, stacks): (StatusId, i32)| (catalog.statuses.about(id).id.as_str().into(), stacks.into());
    Datum::Map(gained.into_iter().filter(|&(_, stacks)| stacks != 0).map(entry).collect())
}

fn at_once(catalog: &Catalog, before: &Battle, after: &Battle, paid: i32) -> Vec<(&'static str, Datum)> {
    let gained = |own: Tally| tally(after, own) - tally(before, own);
    let heroes = |battle: &Battle, of: fn(&Unit) -> i32| {
        battle.side(Side::Heroes).iter().filter(|unit| unit.commanded).map(of).sum::<i32>()
    };
    let change = |of| heroes(after, of) - heroes(before, of);
    let made = &after.copies[before.copies.len()..];
    let clutter = made.iter().filter(|copy| copy.owner.side == Side::Heroes && catalog.is_clutter(copy.card)).count();
    let things =
        |battle: &Battle| (battle.tiles.len() + battle.scheduled.len() + battle.side(Side::Heroes).len()) as i32;
    vec![
        ("damage", (monster_hp(before) - monster_hp(after)).into()),
        ("struck", struck(before, after).into()),
        ("hits", gained(Tally::Attacks).into()),
        ("block", change(|unit| unit.block).into()),
        ("draws", gained(Tally::CardsDrawn).into()),
        ("energy", (change(|unit| unit.energy) + paid).into()),
        ("hp", change(|unit| unit.hp).into()),
        ("exhausts", gained(Tally::CardsExhausted).into()),
        ("makes", (made.len() - clutter).into()),
        ("clutter", clutter.into()),
        ("moves", before.all_ids().map(|unit| before[unit].at.range(after[unit].at)).sum::<i32>().into()),
        ("places", (things(after) - things(before)).into()),
        ("gains", stacks_gained(catalog, before, after, Side::Heroes)),
        ("applies", stacks_gained(catalog, before, after, Side::Monsters)),
    ]
}

/// A card that cannot be played, or whose script fails here, does nothing.
pub fn trial(game: &Game, bench: &Bench, card: CardId, upgrades: u16) -> Got<Datum> {
    let gym = game.remember("gym", || Gym::new(game))?;
    let catalog = &gym.catalog;
    let kind = catalog
        .cards
        .abouts()
        .get(card.index())
        .and_then(|_| catalog.cards[card].hero)
        .unwrap_or(catalog.game.party[0]);
    let without = game.remember(&format!("bench {} {}", bench.id, kind.index()), || -> Got<Battle> {
        let mut trial = Trial::new(game, &gym, bench, kind)?;
        trial.play_on();
        Ok(trial.battle)
    })?;
    let mut trial = Trial::new(game, &gym, bench, kind)?;
    let is_known = card.index() < catalog.cards.abouts().len() && !catalog.cards.about(card).missing;
    let face = if is_known { catalog.face(card, upgrades) } else { &Face::default() };
    let paid = if let Cost::Energy(energy) = face.cost { energy } else { catalog.game.energy };
    trial.battle[HERO].energy = paid;
    face.resource_costs
        .iter()
        .for_each(|&(id, amount)| trial.battle.set_counter(catalog, Holder::Unit(HERO), id, amount));
    let copy = trial.battle.add_card(
        catalog,
        HERO,
        &DeckCard::new(if is_known { card } else { gym.blow }, upgrades),
        Pile::Hand,
    );
    let before = trial.battle.clone();
    // A card with a condition is shown at its best.
    let forced =
        Command::Play { card: copy, target: face.playable.aim.chosen().map_or(Target::None, |_| Target::Unit(DUMMY)) };
    let command = trial.aimed(copy).unwrap_or(forced);
    let played = face.cost != Cost::Unplayable && trial.run(command);
    let after = if played { trial.battle.clone() } else { before.clone() };
    let mut fields = at_once(catalog, &before, &after, if played { paid } else { 0 });

    // What it did at once has been counted, so the later turns start level.
    for unit in before.all_ids() {
        let (now, was) = (&mut trial.battle[unit], &before[unit]);
        (now.hp, now.block, now.at, now.this_battle) = (was.hp, was.block, was.at, was.this_battle);
    }
    trial.deal_again();
    let with = if played && trial.play_on() { &trial.battle } else { &*without };
    fields.extend([
        ("later_damage", (monster_hp(&without) - monster_hp(with)).into()),
        ("later_saved", (with[HERO].hp - without[HERO].hp).into()),
        ("later_draws", (tally(with, Tally::CardsDrawn) - tally(&without, Tally::CardsDrawn)).into()),
        ("later_gains", stacks_gained(catalog, &without, with, Side::Heroes)),
        ("range", face.playable.aim.range.into()),
        ("once", matches!(after[copy].pile, Pile::Exhaust | Pile::Gone).into()),
    ]);
    Ok(Datum::record(fields))
}
