//! The rig on which a card is tried: a contrived battle in which one hero is handed the card and plays it at a dummy.
//! The search learns here what a card does, the draft what it is worth, and a rehearsal whether it runs at all.

use super::simple::best_answer;
use crate::battle::{Answer, Choice, Chooser, Flow, Resolver, Rules};
use crate::grid::{Cell, Grid};
use crate::model::*;
use crate::rng::Rng;
use std::sync::Arc;

/// The hero and the dummy of a rig that was laid out afresh.
pub const HERO: UnitId = UnitId::hero(0);
pub const DUMMY: UnitId = UnitId::monster(0);

/// Where everyone stands. In a game with no grid, only the number of monsters counts.
#[derive(Clone, Copy)]
pub struct Layout {
    pub width: i16,
    pub height: i16,
    pub walls: &'static [(i16, i16)],
    pub heroes: &'static [(i16, i16)],
    pub monsters: &'static [(i16, i16)],
}

fn cells(places: &[(i16, i16)]) -> impl Iterator<Item = Cell> {
    places.iter().map(|&(x, y)| Cell::new(x, y))
}

impl Layout {
    fn board(&self, catalog: &Catalog) -> Option<Board> {
        let grid = Grid::new(catalog.tiling()?, self.width, self.height, |cell| self.walls.contains(&(cell.x, cell.y)));
        Some(Board { grid: Arc::new(grid), tiles: Vec::new() })
    }

    /// An encounter with real monsters, which goes round `kinds` as often as it needs to.
    pub fn encounter(&self, catalog: &Catalog, kinds: &[KindId]) -> Encounter {
        let board = self.board(catalog);
        let has_grid = board.is_some();
        let slot = |(cell, &kind): (Cell, &KindId)| Slot { from: vec![kind], pick: 1, at: has_grid.then_some(cell) };
        Encounter {
            board,
            starts: if has_grid { cells(self.heroes).collect() } else { Vec::new() },
            line_ups: vec![cells(self.monsters).zip(kinds.iter().cycle()).map(slot).collect()],
            ..Encounter::default()
        }
    }

    /// A battle of bare units with no cards or statuses. Each has `hp`, and as much again to heal.
    pub fn bare_battle(&self, catalog: &Catalog, hero: KindId, dummy: KindId, hp: i32) -> Battle {
        let mut battle = Battle::new(catalog, 0, Room::Monster, self.board(catalog).as_ref());
        let heroes = cells(self.heroes).take(catalog.game.party.len()).map(|cell| (Side::Heroes, hero, cell));
        let dummies = cells(self.monsters).map(|cell| (Side::Monsters, dummy, cell));
        for (side, kind, cell) in heroes.chain(dummies) {
            let mut unit = Unit::new(kind, side == Side::Heroes, hp);
            unit.max_hp = 2 * hp;
            unit.at = cell;
            battle.add_unit(catalog, side, unit);
        }
        battle
    }
}

/// Who aims the cards on a rig, and answers their questions.
pub enum Tester {
    /// Aims as near to the dummy as it can, and answers as the simple agent does. It passes over what it cannot aim.
    Greedy,
    /// Aims at the dummy if it can, and leaves all else to chance, so as to reach many branches of a script.
    Random(Rng),
}

impl Chooser for Tester {
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        match self {
            Tester::Greedy => Some(best_answer(catalog, battle, choice)),
            Tester::Random(rng) => rng.answer(catalog, battle, choice),
        }
    }
}

pub struct Rig<'a> {
    pub rules: Rules<'a>,
    pub battle: Box<Battle>,
    pub hero: UnitId,
    pub dummy: UnitId,
    pub tester: Tester,
}

impl<'a> Rig<'a> {
    pub fn new(rules: Rules<'a>, battle: Battle, tester: Tester) -> Rig<'a> {
        Rig { rules, battle: Box::new(battle), hero: HERO, dummy: DUMMY, tester }
    }

    /// Begins an encounter by the real rules, with a random tester.
    pub fn begin(rules: Rules<'a>, encounter: &Encounter, party: &[Adventurer], seed: u64) -> Flow<Rig<'a>> {
        let mut rig = Rig::new(rules, rules.set_up(encounter, party, seed), Tester::Random(Rng::stream(seed, 6)));
        rig.run(|resolver| resolver.begin())?;
        Ok(rig)
    }

    /// Turns the monsters of a real fight into dummies with `hp` and no defence, and brings the first beside the hero.
    pub fn make_dummies(&mut self, hp: i32) {
        for monster in self.battle.sides[Side::Monsters as usize].iter_mut().filter(|unit| unit.alive) {
            monster.hp = hp;
            monster.max_hp = hp;
            monster.block = 0;
            monster.statuses.clear();
        }
        let hero = &mut self.battle[self.hero];
        hero.hp = hp;
        hero.max_hp = hp;
        let at = hero.at;
        if let Some(beside) = self.rules.on(&mut self.battle).nearest_free(at, Some(self.dummy)) {
            self.battle[self.dummy].at = beside;
        }
    }

    /// Puts a card in the hero's hand, and leaves the hero with just so much energy.
    pub fn hand_out(&mut self, card: CardId, upgrades: u16, energy: i32) -> CopyId {
        self.battle[self.hero].energy = energy;
        self.battle.add_card(self.rules.catalog, self.hero, &DeckCard::new(card, upgrades), Pile::Hand)
    }

    /// Gives the hero all that a card costs besides energy.
    pub fn supply(&mut self, face: &Face) {
        for &(counter, amount) in &face.resource_costs {
            self.battle.set_counter(self.rules.catalog, Holder::Unit(self.hero), counter, amount);
        }
    }

    pub fn run<T>(&mut self, act: impl FnOnce(&mut Resolver) -> Flow<T>) -> Flow<T> {
        let mut resolver = self.rules.on(&mut self.battle);
        resolver.chooser = Some(&mut self.tester);
        act(&mut resolver)
    }

    /// Makes a command without asking whether it is legal.
    pub fn execute(&mut self, command: Command) -> Flow {
        self.run(|resolver| resolver.execute(command))
    }

    /// The target that suits an aim, whether or not the card may be played at it.
    pub fn fitting_target(&mut self, among: Option<Among>) -> Option<Target> {
        let at = self.battle[self.hero].at;
        Some(match among {
            None => Target::None,
            Some(Among::Cells) => Target::Cell(self.battle[self.dummy].at),
            Some(Among::FreeCells) => Target::Cell(self.rules.on(&mut self.battle).nearest_free(at, None)?),
            Some(Among::Enemies | Among::Everyone) => Target::Unit(self.dummy),
            Some(_) => Target::Unit(self.battle.heroes().find(|&ally| ally != self.hero).unwrap_or(self.hero)),
        })
    }

    /// The command with the legal target that the tester likes best, if it has any.
    pub fn aimed(&mut self, command: Command) -> Flow<Option<Command>> {
        self.battle.turn = self.battle.turn.map(|_| self.hero);
        let mut legal = Vec::new();
        let listed = self.run(|resolver| resolver.aimed_commands(command, &mut legal));
        let at_dummy = Target::Unit(self.dummy);
        let (dummy_cell, tiling) = (self.battle[self.dummy].at, self.battle.tiling());
        let miss = |command: &Command| match command.target() {
            Target::Cell(cell) => tiling.span(cell, dummy_cell),
            target => i32::from(target != at_dummy),
        };
        match &mut self.tester {
            Tester::Greedy => Ok(listed.ok().and_then(|_| legal.into_iter().min_by_key(miss))),
            Tester::Random(rng) => {
                listed?;
                let any = legal.get(rng.below(legal.len()));
                Ok(legal.iter().find(|command| miss(command) == 0).or(any).copied())
            }
        }
    }

    /// Aims a command and makes it, unless it is illegal.
    pub fn attempt(&mut self, command: Command) -> Flow {
        match self.aimed(command)? {
            Some(command) => self.execute(command),
            None => Ok(()),
        }
    }

    /// Attempts up to `most` cards of the hero's hand, from the left.
    pub fn play_hand(&mut self, most: usize) -> Flow {
        let hand = self.battle[self.hero].pile(Pile::Hand).to_vec();
        for &card in hand.iter().take(most) {
            self.attempt(Command::Play { card, target: Target::None })?;
        }
        Ok(())
    }

    pub fn end_turn(&mut self) -> Flow {
        // By initiative, a round has a turn for each hero.
        let round = self.battle.round;
        for _ in self.battle.ids(Side::Heroes) {
            if !self.battle.is_over() && self.battle.round == round {
                self.execute(Command::EndTurn)?;
            }
        }
        Ok(())
    }
}
