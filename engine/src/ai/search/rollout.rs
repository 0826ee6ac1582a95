//! Plays a fight on quickly, to see what a line leads to. Each hero walks into reach, and plays its best set of cards.

use super::pilot::Pilot;
use super::places::{Approach, attack_ranges, best_for_objective, reaches};
use super::prospect::{Prospect, Tried, Yield};
use super::sim::{UNKILLABLE, expose};
use crate::ai::change::{Change, favour};
use crate::ai::heuristics::Dial;
use crate::grid::Cell;
use crate::model::*;
use smallvec::SmallVec;

const MOST_MOVES_A_TURN: usize = 25;

/// How a rollout weighs damage against block.
#[derive(Clone, Copy)]
pub(super) enum Policy {
    Steady,
    /// It has a bit for each round, which says whether that is played eagerly or patiently.
    Mixed(u64),
}

impl Policy {
    pub const PATIENT: Policy = Policy::Mixed(0);
    pub const EAGER: Policy = Policy::Mixed(u64::MAX);

    /// The dial that says what damage is worth in a round.
    fn damage_dial(self, round: usize) -> Dial {
        match self {
            Policy::Steady => Dial::Steady,
            Policy::Mixed(rounds) if rounds.rotate_right(round as u32) & 1 == 1 => Dial::Eager,
            Policy::Mixed(_) => Dial::Patient,
        }
    }
}

/// What a hero has found out in the turn that it is playing.
#[derive(Default)]
struct Notes {
    threat: Threat,
    tried: Tried,
}

/// What the monsters would deal this round, if nobody blocked.
#[derive(Default)]
struct Threat {
    known: bool,
    to_hero: f64,
    by_monster: SmallVec<[f64; 8]>,
    intents: SmallVec<[Option<CardId>; 8]>,
}

impl Threat {
    fn is_current(&self, battle: &Battle) -> bool {
        let mut monsters = battle.side(Side::Monsters).iter().zip(&self.intents);
        self.known && monsters.all(|(unit, &intent)| !unit.alive || unit.intent == intent)
    }

    fn share_of(&self, monster: UnitId) -> f64 {
        self.by_monster.get(usize::from(monster.index)).copied().unwrap_or(0.0)
    }
}

/// What a set of cards is judged against.
struct Stakes {
    hero_hp: f64,
    /// The damage that kills the focus.
    focus_hp: f64,
    kill_worth: f64,
    death_cost: f64,
    /// The damage that would get through the hero's present block.
    incoming: f64,
    /// The same, once the focus is dead.
    incoming_after_kill: f64,
}

/// Some of a hand's prospects.
struct CardSet {
    worth: f64,
    /// A bit for each prospect that is in the set.
    members: u16,
}

impl Stakes {
    fn worth(&self, cards: Yield) -> f64 {
        let kills = cards.damage >= self.focus_hp;
        let incoming = if kills { self.incoming_after_kill } else { self.incoming };
        let lost = (incoming - cards.block).max(0.0);
        let kill = if kills { self.kill_worth } else { 0.0 };
        let death = if lost >= self.hero_hp { self.death_cost } else { 0.0 };
        cards.worth - lost + kill - death
    }

    /// The best subset of `prospects` that `energy` pays for, on top of the cards that are already `chosen`.
    fn best_set(&self, prospects: &[Prospect], energy: i32, chosen: Yield) -> CardSet {
        let mut best = CardSet { worth: self.worth(chosen), members: 0 };
        for (place, first) in prospects.iter().enumerate().filter(|(_, prospect)| prospect.cost <= energy) {
            let rest = self.best_set(&prospects[place + 1..], energy - first.cost, chosen.plus(first.brings));
            if rest.worth > best.worth {
                best = CardSet { worth: rest.worth, members: (rest.members << 1 | 1) << place };
            }
        }
        best
    }
}

impl Pilot<'_, '_> {
    /// `finished` is a hero who has made all its moves of this turn.
    pub(super) fn roll_out(
        &mut self,
        battle: &mut Battle,
        mut finished: Option<UnitId>,
        policy: Policy,
        rounds: usize,
    ) {
        let turns_a_round = if battle.turn.is_some() { battle.heroes().count().max(1) } else { 1 };
        for turn in 0..rounds * turns_a_round {
            for hero in battle.ids(Side::Heroes).filter(|&hero| Some(hero) != finished) {
                self.play_turn(battle, hero, self.dials[policy.damage_dial(turn / turns_a_round)]);
            }
            finished = None;
            if battle.is_over() || self.sim.is_troubled() || !self.sim.run(battle, Command::EndTurn) {
                break;
            }
        }
    }

    fn play_turn(&mut self, battle: &mut Battle, hero: UnitId, damage_worth: f64) {
        let mut notes = Notes::default();
        let moment = battle.moment();
        for _ in 0..MOST_MOVES_A_TURN {
            let has_turn = battle.has_the_turn(hero) && battle.moment() == moment;
            if battle.is_over() || !battle[hero].alive || !battle[hero].commanded || !has_turn {
                return;
            }
            let focus = self.focus(battle, hero);
            let walk = self.walk_to_objective(battle, hero);
            let walk = walk.or_else(|| if focus.is_none() { self.walk_into_reach(battle, hero) } else { None });
            let has_old_tries = !notes.tried.is_empty();
            let mut next = walk.or_else(|| self.next_card(battle, hero, focus, damage_worth, &mut notes));
            if next.is_none() && has_old_tries {
                notes.tried.clear();
                next = self.next_card(battle, hero, focus, damage_worth, &mut notes);
            }
            let Some(command) = next else { return };
            if !self.sim.run(battle, command) {
                return;
            }
        }
    }

    /// The weakest monster that a card in the hand can reach. One that has been harmed by statuses counts as weaker.
    fn focus(&mut self, battle: &mut Battle, hero: UnitId) -> Option<UnitId> {
        let catalog = self.sim.rules.catalog;
        let exploit = self.dials[Dial::Exploit].max(0.0);
        let resistance = |unit: &Unit| {
            let opening = if exploit > 0.0 && favour(catalog, unit) < 0 { exploit } else { 0.0 };
            (f64::from(toughness(unit)) / (1.0 + opening)) as i32
        };
        if battle.grid.is_none() {
            return battle.living(Side::Monsters).min_by_key(|&unit| resistance(&battle[unit]));
        }
        let (_, range) = attack_ranges(self.sim.rules.catalog, battle, hero)?;
        let resolver = self.sim.rules.on(battle);
        let battle = &*resolver.battle;
        let is_in_reach = |&unit: &UnitId| reaches(&resolver, battle[hero].body(), battle[unit].body(), range);
        battle.living(Side::Monsters).filter(is_in_reach).min_by_key(|&unit| resistance(&battle[unit]))
    }

    fn walk_to_objective(&mut self, battle: &mut Battle, hero: UnitId) -> Option<Command> {
        if self.sim.objectives.is_empty() {
            return None;
        }
        let mut resolver = self.sim.rules.on(battle);
        resolver.check_unaimed(Command::Walk { hero, to: Cell::default() }).ok()?.ok()?;
        let cells = resolver.walkable(hero).ok()?;
        best_for_objective(&mut resolver, &self.sim.objectives, hero, &cells).map(|to| Command::Walk { hero, to })
    }

    /// A walk to a cell from which an attack reaches a monster, or else to the one that is nearest to a monster.
    fn walk_into_reach(&mut self, battle: &mut Battle, hero: UnitId) -> Option<Command> {
        let (_, range) = attack_ranges(self.sim.rules.catalog, battle, hero)?;
        let from = battle[hero].at;
        let mut resolver = self.sim.rules.on(battle);
        resolver.check_unaimed(Command::Walk { hero, to: from }).ok()?.ok()?;
        let cells = resolver.walkable(hero).ok()?;
        let battle = &*resolver.battle;
        let gives_reach = |&cell: &Cell| {
            battle.living(Side::Monsters).any(|unit| reaches(&resolver, cell.into(), battle[unit].body(), range))
        };
        let nearest = || {
            let approach = Approach::of(&resolver);
            let closer = cells.iter().copied().filter(|&cell| approach.steps(cell) < approach.steps(from));
            closer.min_by_key(|&cell| approach.steps(cell))
        };
        let to = cells.iter().copied().find(gives_reach).or_else(nearest)?;
        Some(Command::Walk { hero, to })
    }

    /// The first of the best set of cards that the hero can afford.
    fn next_card(
        &mut self,
        battle: &mut Battle,
        hero: UnitId,
        focus: Option<UnitId>,
        damage_worth: f64,
        Notes { threat, tried }: &mut Notes,
    ) -> Option<Command> {
        if battle[hero].pile(Pile::Hand).is_empty() {
            return None;
        }
        let prospects = self.prospects(battle, hero, focus, damage_worth, tried);
        let first = prospects.first()?;
        let energy = battle[hero].energy;
        let affords_all = prospects.iter().map(|prospect| prospect.cost).sum::<i32>() <= energy;
        if affords_all && first.brings.worth + first.brings.block > 0.0 {
            return Some(first.command);
        }
        let can_block = prospects.iter().any(|prospect| prospect.brings.block > 0.0);
        if can_block && !threat.is_current(battle) {
            *threat = self.foresee(battle, hero);
        }
        let best = self.stakes(battle, hero, focus, threat).best_set(&prospects, energy, Yield::default());
        prospects.get(best.members.trailing_zeros() as usize).map(|prospect| prospect.command)
    }

    /// Ends the round on a copy, in which the hero has no block and cannot die.
    fn foresee(&mut self, battle: &Battle, hero: UnitId) -> Threat {
        let mut later = self.sim.copy(battle);
        expose(&mut later[hero]);
        self.sim.end_round(&mut later);
        let change = Change { before: battle, after: &later };
        let dealt_by = |monster| f64::from(change.tally(monster, Tally::DamageDealt));
        let threat = Threat {
            known: true,
            to_hero: f64::from(UNKILLABLE - later[hero].hp),
            by_monster: battle.ids(Side::Monsters).map(dealt_by).collect(),
            intents: battle.side(Side::Monsters).iter().map(|unit| unit.intent).collect(),
        };
        self.sim.recycle(later);
        threat
    }

    fn stakes(&self, battle: &Battle, hero: UnitId, focus: Option<UnitId>, threat: &Threat) -> Stakes {
        let dead = battle.ids(Side::Monsters).filter(|&unit| !battle[unit].alive);
        let spared: f64 = dead.map(|unit| threat.share_of(unit)).sum();
        let incoming = threat.to_hero - spared - f64::from(battle[hero].block);
        let is_last = battle.living(Side::Monsters).count() == 1;
        Stakes {
            hero_hp: battle[hero].hp.into(),
            focus_hp: focus.map_or(f64::INFINITY, |unit| toughness(&battle[unit]).into()),
            // The last kill also prevents the hero's death.
            kill_worth: if is_last { 2.0 * self.dials[Dial::Decisive] } else { self.dials[Dial::Kill] },
            death_cost: self.dials[Dial::Decisive],
            incoming,
            incoming_after_kill: incoming - focus.map_or(0.0, |unit| threat.share_of(unit)),
        }
    }
}

fn toughness(unit: &Unit) -> i32 {
    unit.hp + unit.block
}
