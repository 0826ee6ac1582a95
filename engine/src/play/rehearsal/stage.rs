//! The positions that content is tried in.

use crate::battle::{Adventurer, Flow, Resolver};
use crate::content::Game;
use crate::grid::{Cell, Grid};
use crate::model::*;
use crate::rng::Rng;
use std::sync::Arc;

/// Between them they reach the branches that go wrong most: nobody in reach, empty piles, a kill, the last kill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// A hurt party among four monsters, of which two stand side by side.
    Crowded,
    /// One hero with no other card, and one monster.
    Bare,
    /// The nearest monster has 1 HP, and another stands far off.
    Kill,
    /// The only monster has 1 HP.
    LastKill,
}

pub const SETTINGS: [Setting; 4] = [Setting::Crowded, Setting::Bare, Setting::Kill, Setting::LastKill];
pub const HERO: UnitId = UnitId::hero(0);
pub const MONSTER: UnitId = UnitId::monster(0);

const PLENTY: i32 = 9;
const STURDY: i32 = 300;

pub struct Stage<'a> {
    game: &'a Game,
    pub battle: Battle,
    rng: Rng,
}

/// Monsters to play against: those of the game's first fight, where they have no fault of their own.
pub fn extras(catalog: &Catalog, is_sound: impl Fn(&About) -> bool) -> Vec<KindId> {
    let first =
        catalog.game.encounter.iter().filter_map(|id| catalog.encounters.get(id)).chain(catalog.encounters.values());
    let met = first.flat_map(|own| own.line_ups.iter().flatten()).flat_map(|slot| slot.from.iter().copied());
    let kinds = met.chain(catalog.kinds.ids().filter(|&kind| !catalog.kinds[kind].commanded));
    kinds.filter(|&kind| is_sound(catalog.kinds.about(kind))).take(3).collect()
}

impl<'a> Stage<'a> {
    /// `lead` stands first in the party, and `foes` is gone round as often as needed.
    pub fn begin(game: &'a Game, setting: Setting, lead: Adventurer, foes: &[KindId], seed: u64) -> Flow<Stage<'a>> {
        let catalog = &game.catalog;
        let places: &[(i16, i16)] = match setting {
            Setting::Crowded => &[(3, 2), (2, 3), (5, 2), (3, 1)],
            Setting::Kill => &[(3, 2), (10, 5)],
            Setting::Bare | Setting::LastKill => &[(3, 2)],
        };
        let has_grid = catalog.has_grid();
        let walls = [Cell::new(4, 2), Cell::new(6, 4)];
        let slot = |(&(x, y), &kind): (&(i16, i16), &KindId)| Slot {
            from: vec![kind],
            pick: 1,
            at: has_grid.then(|| Cell::new(x, y)),
        };
        let encounter = Encounter {
            board: has_grid
                .then(|| Board { grid: Arc::new(Grid::new(11, 6, |cell| walls.contains(&cell))), tiles: Vec::new() }),
            starts: [(2, 2), (1, 2)].map(|(x, y)| Cell::new(x, y)).into_iter().filter(|_| has_grid).collect(),
            line_ups: vec![places.iter().zip(foes.iter().cycle()).map(slot).collect()],
            ..Encounter::default()
        };
        let mut party = vec![lead];
        match setting {
            Setting::Bare => party[0].deck.clear(),
            Setting::Crowded => party.extend(catalog.game.party.get(1).map(|&kind| Adventurer::new(catalog, kind))),
            _ => {}
        }
        party.iter_mut().for_each(|hero| {
            (hero.hp, hero.max_hp) = (if setting == Setting::Crowded { STURDY / 3 } else { STURDY }, STURDY)
        });
        let mut stage =
            Stage { game, battle: game.rules().set_up(&encounter, &party, seed), rng: Rng::stream(seed, 6) };
        stage.run(|resolver| resolver.begin())?;
        if matches!(setting, Setting::Kill | Setting::LastKill) && stage.battle[MONSTER].alive {
            (stage.battle[MONSTER].hp, stage.battle[MONSTER].block) = (1, 0);
        }
        Ok(stage)
    }

    pub fn meet(game: &'a Game, encounter: &Encounter, party: &[Adventurer]) -> Flow<Stage<'a>> {
        let mut stage = Stage { game, battle: game.rules().set_up(encounter, party, 0), rng: Rng::stream(0, 6) };
        stage.run(|resolver| resolver.begin()).map(|()| stage)
    }

    /// Questions are answered at random.
    pub fn run<T>(&mut self, act: impl FnOnce(&mut Resolver) -> Flow<T>) -> Flow<T> {
        let mut resolver = self.game.rules().on(&mut self.battle);
        resolver.chooser = Some(&mut self.rng);
        act(&mut resolver)
    }

    /// Makes the command if it is legal, at the first monster if it can be.
    pub fn attempt(&mut self, command: Command) -> Flow {
        let mut commands = Vec::new();
        self.run(|resolver| resolver.aimed_commands(command, &mut commands))?;
        let at_monster = [Target::Unit(MONSTER), Target::Cell(self.battle[MONSTER].at)];
        let any = commands.get(self.rng.below(commands.len()));
        let Some(&command) = commands.iter().find(|own| at_monster.contains(&own.target())).or(any) else {
            return Ok(());
        };
        self.run(|resolver| resolver.execute(command))
    }

    /// Puts a card in the hand, with all that it costs.
    pub fn hand_out(&mut self, card: CardId, upgrades: u16) -> Command {
        let (catalog, battle) = (&self.game.catalog, &mut self.battle);
        let face = catalog.face(card, upgrades);
        battle[HERO].energy = if let Cost::Energy(cost) = face.cost { cost.max(PLENTY) } else { catalog.game.energy };
        face.resource_costs
            .iter()
            .for_each(|&(id, amount)| battle.set_counter(catalog, Holder::Unit(HERO), id, amount));
        Command::Play {
            card: battle.add_card(catalog, HERO, &DeckCard::new(card, upgrades), Pile::Hand),
            target: Target::None,
        }
    }

    /// Plays the first hero's hand and lets the monsters act, so that what lasts has events to hear.
    pub fn play_round(&mut self) -> Flow {
        for card in self.battle[HERO].pile(Pile::Hand).to_vec().into_iter().take(6) {
            self.attempt(Command::Play { card, target: Target::None })?;
        }
        self.end_turn()
    }

    pub fn end_turn(&mut self) -> Flow {
        if self.battle.is_over() { Ok(()) } else { self.run(|resolver| resolver.execute(Command::EndTurn)) }
    }
}
