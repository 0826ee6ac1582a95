//! Plays a fight on quickly, by what the probes have learnt, to see what a line leads to.

use super::Search;
use super::measure::{Measures, monster_hp};
use super::places::{Approach, attack_ranges, reaches};
use super::probe::{Force, Probe};
use crate::model::*;
use crate::script::heuristics::Dial;
use smallvec::SmallVec;

const MOST_PLAYS: usize = 25;
/// Every subset of this many cards can be tried.
const MOST_OPTIONS: usize = 10;
const DECISIVE: f64 = 1_000.0;

/// A bit for each round of a rollout: whether it is played eagerly or patiently.
#[derive(Clone, Copy)]
pub(super) struct Temper(pub u64);

impl Temper {
    pub fn steady(eager: bool) -> Temper {
        Temper(if eager { u64::MAX } else { 0 })
    }

    /// The dial that says what damage is worth in a round.
    fn in_round(self, round: usize) -> Dial {
        if self.0.rotate_right(round as u32) & 1 == 1 { Dial::Eager } else { Dial::Patient }
    }
}

#[derive(Clone, Copy)]
struct Prospect {
    command: Command,
    /// Net of any energy that it gives.
    cost: i32,
    /// To the focus.
    damage: f64,
    block: f64,
    /// All but its block and its kill.
    worth: f64,
    /// Lower is played sooner.
    order: u8,
}

/// What the monsters would deal this round, if nobody blocked.
#[derive(Default)]
struct Threat {
    known: bool,
    to_hero: f64,
    by_monster: SmallVec<[f64; 8]>,
    intents: SmallVec<[Option<CardId>; 8]>,
}

/// What a set of plays has to beat.
struct Stakes {
    focus_hp: f64,
    kill: f64,
    /// The damage that would get through, with the focus alive and dead.
    incoming: [f64; 2],
    hp: f64,
}

impl Stakes {
    fn worth(&self, [worth, damage, block]: [f64; 3]) -> f64 {
        let kills = damage >= self.focus_hp;
        let lost = (self.incoming[usize::from(kills)] - block).max(0.0);
        worth - lost + if kills { self.kill } else { 0.0 } - if lost >= self.hp { DECISIVE } else { 0.0 }
    }

    /// The best affordable subset of `options`, as bits, on top of what `sum` holds.
    fn best(&self, options: &[Prospect], energy: i32, sum: [f64; 3]) -> (f64, u16) {
        let mut best = (self.worth(sum), 0);
        for (place, own) in options.iter().enumerate().filter(|(_, own)| own.cost <= energy) {
            let sum = [sum[0] + own.worth, sum[1] + own.damage, sum[2] + own.block];
            let (worth, rest) = self.best(&options[place + 1..], energy - own.cost, sum);
            if worth > best.0 {
                best = (worth, (rest << 1 | 1) << place);
            }
        }
        best
    }
}

impl Search<'_> {
    /// Returns what the end is worth. `finished` has made all its moves of this turn.
    pub(super) fn roll_out(&mut self, battle: &mut Battle, mut finished: Option<UnitId>, temper: Temper) -> f64 {
        for round in 0..self.dials.count(Dial::Horizon) {
            for hero in battle.ids(Side::Heroes).filter(|&hero| Some(hero) != finished) {
                self.play_turn(battle, hero, self.dials[temper.in_round(round)]);
            }
            finished = None;
            if battle.is_over() || self.sim.is_troubled() || !self.sim.run(battle, Command::EndTurn) {
                break;
            }
        }
        Measures::of(self.sim.rules.catalog, battle).since(&self.start).weighed(&self.later)
    }

    fn play_turn(&mut self, battle: &mut Battle, hero: UnitId, damage_worth: f64) {
        let mut threat = Threat::default();
        for _ in 0..MOST_PLAYS {
            if battle.is_over() || !battle[hero].alive || !battle[hero].commanded {
                return;
            }
            let in_reach = self.focus(battle, hero);
            let walk = in_reach.is_none().then(|| self.walk_into_reach(battle, hero)).flatten();
            let Some(command) = walk.or_else(|| self.next_card(battle, hero, in_reach, damage_worth, &mut threat))
            else {
                return;
            };
            if !self.sim.run(battle, command) {
                return;
            }
        }
    }

    /// The weakest monster that a card in the hand can reach.
    fn focus(&mut self, battle: &mut Battle, hero: UnitId) -> Option<UnitId> {
        let toughness = |unit: &Unit| unit.hp + unit.block;
        if battle.grid.is_none() {
            return battle.living(Side::Monsters).min_by_key(|&unit| toughness(&battle[unit]));
        }
        let (_, range) = attack_ranges(self.sim.rules.catalog, battle, hero)?;
        let resolver = self.sim.rules.on(battle);
        let battle = &*resolver.battle;
        let near =
            battle.living(Side::Monsters).filter(|&unit| reaches(&resolver, battle[hero].at, battle[unit].at, range));
        near.min_by_key(|&unit| toughness(&battle[unit]))
    }

    fn walk_into_reach(&mut self, battle: &mut Battle, hero: UnitId) -> Option<Command> {
        let (_, range) = attack_ranges(self.sim.rules.catalog, battle, hero)?;
        let mut resolver = self.sim.rules.on(battle);
        resolver.check_unaimed(Command::Walk { hero, to: resolver.battle[hero].at }).ok()?.ok()?;
        let (cells, battle) = (resolver.walkable(hero).ok()?, &*resolver.battle);
        let opens =
            |&cell: &_| battle.living(Side::Monsters).any(|unit| reaches(&resolver, cell, battle[unit].at, range));
        let to = cells.iter().copied().find(opens).or_else(|| {
            let approach = Approach::of(&resolver);
            let closer = cells.iter().copied().filter(|&cell| approach.steps(cell) < approach.steps(battle[hero].at));
            closer.min_by_key(|&cell| approach.steps(cell))
        })?;
        Some(Command::Walk { hero, to })
    }

    fn aimed(&mut self, battle: &mut Battle, card: CopyId, focus: Option<UnitId>, probe: &Probe) -> Option<Command> {
        let CardCopy { card: id, upgrades, owner, .. } = battle[card];
        let aim = &self.sim.rules.catalog.face(id, upgrades).playable.aim;
        let in_range = |unit: &UnitId| battle.grid.is_none() || battle[*unit].at.range(battle[owner].at) <= aim.range;
        let target = match aim.chosen() {
            None if probe.damage > 0.0 && aim.area.is_some() => focus.filter(in_range).map(|_| Target::None)?,
            None => Target::None,
            Some(Among::Enemies | Among::Everyone) => Target::Unit(focus?),
            Some(Among::Cells) => Target::Cell(battle[focus?].at),
            Some(Among::FreeCells) => return None,
            Some(among) => Target::Unit(battle.heroes().find(|&ally| (ally == owner) != (among == Among::Others))?),
        };
        Some(Command::Play { card, target }).filter(|&command| self.sim.is_legal(battle, command))
    }

    fn prospects(
        &mut self,
        battle: &mut Battle,
        hero: UnitId,
        focus: Option<UnitId>,
        damage_worth: f64,
    ) -> SmallVec<[Prospect; MOST_OPTIONS]> {
        let (rules, energy, mut options) =
            (self.sim.rules, battle[hero].energy, SmallVec::<[Prospect; MOST_OPTIONS]>::new());
        let (monsters, mut force) = (battle.living(Side::Monsters).count() as f64, None);
        let ahead = (f64::from(monster_hp(battle)) / self.dials[Dial::LongFight].max(1.0)).min(1.0);
        for place in 0..battle[hero].pile(Pile::Hand).len() {
            let card = battle[hero].pile(Pile::Hand)[place];
            let cost = match rules.on(battle).cost(card) {
                Ok(Cost::Energy(cost)) if cost <= energy => cost,
                Ok(Cost::X) => energy,
                _ => continue,
            };
            let probe = self.probe(battle[card]);
            let is_x = rules.catalog.face(battle[card].card, battle[card].upgrades).cost == Cost::X;
            let scale = if is_x { f64::from(cost) / f64::from(probe.spent.max(1)) } else { 1.0 };
            let damage = match focus.filter(|_| probe.damage > 0.0) {
                Some(focus) => {
                    force.get_or_insert_with(|| Force::of(&mut rules.on(battle), hero, focus)).damage(&probe)
                }
                None => 0.0,
            } * scale;
            let stake = f64::from(cost).max(0.5) * ahead;
            let (lasting, order) = match probe {
                Probe { is_power: true, .. } => (self.dials[Dial::Power] * stake, 1),
                Probe { lingers: true, .. } => (self.dials[Dial::Status] * stake, 2),
                _ => (
                    0.0,
                    if probe.draws > 0.0 {
                        3
                    } else if damage > 0.0 {
                        4
                    } else {
                        5
                    },
                ),
            };
            let draws = self.dials[Dial::Draw] * probe.draws.min(1.0) * if cost == 0 { 2.0 } else { 1.0 };
            let tidy = if probe.sheds_clutter { 0.01 } else { -0.01 };
            let dealt = damage_worth * damage * if probe.spreads { monsters } else { 1.0 };
            let (worth, block) = (dealt + lasting + draws + probe.hp + tidy, probe.block * scale);
            if (worth <= 0.0 && block <= 0.0 && probe.refund <= 0) || probe.hp <= -f64::from(battle[hero].hp) {
                continue;
            }
            let Some(command) = self.aimed(battle, card, focus, &probe) else { continue };
            let order = if probe.refund > 0 || (cost == 0 && probe.draws > 0.0) { 0 } else { order };
            options.push(Prospect { command, cost: cost - probe.refund, damage, block, worth, order });
            if options.len() == MOST_OPTIONS {
                break;
            }
        }
        options.sort_by_key(|own| own.order);
        options
    }

    fn foresee(&mut self, battle: &Battle, hero: UnitId) -> Threat {
        let mut later = self.sim.copy(battle);
        (later[hero].block, later[hero].hp, later[hero].max_hp) = (0, 9_999, 9_999);
        self.sim.end_round(&mut later);
        let dealt = |unit: &Unit| f64::from(unit.this_battle[Tally::DamageDealt as usize]);
        let (were, are) = (battle.side(Side::Monsters), later.side(Side::Monsters));
        let threat = Threat {
            known: true,
            to_hero: f64::from(9_999 - later[hero].hp),
            by_monster: were.iter().zip(are).map(|(was, is)| dealt(is) - dealt(was)).collect(),
            intents: were.iter().map(|unit| unit.intent).collect(),
        };
        self.sim.recycle(later);
        threat
    }

    /// The first of the best set of cards that the hero can afford.
    fn next_card(
        &mut self,
        battle: &mut Battle,
        hero: UnitId,
        focus: Option<UnitId>,
        damage_worth: f64,
        threat: &mut Threat,
    ) -> Option<Command> {
        if battle[hero].pile(Pile::Hand).is_empty() {
            return None;
        }
        let (options, energy) = (self.prospects(battle, hero, focus, damage_worth), battle[hero].energy);
        let first = options.first()?;
        if options.iter().map(|own| own.cost).sum::<i32>() <= energy && first.worth + first.block > 0.0 {
            return Some(first.command);
        }
        let monsters = battle.side(Side::Monsters);
        let is_stale = monsters.iter().zip(&threat.intents).any(|(unit, &intent)| unit.alive && unit.intent != intent);
        if (!threat.known || is_stale) && options.iter().any(|own| own.block > 0.0) {
            *threat = self.foresee(battle, hero);
        }
        let share = |unit: UnitId| threat.by_monster.get(usize::from(unit.index)).copied().unwrap_or(0.0);
        let spared: f64 = battle.ids(Side::Monsters).filter(|&unit| !battle[unit].alive).map(share).sum();
        let incoming = threat.to_hero - spared - f64::from(battle[hero].block);
        let is_last = battle.living(Side::Monsters).count() == 1;
        let stakes = Stakes {
            focus_hp: focus.map_or(f64::INFINITY, |unit| f64::from(battle[unit].hp + battle[unit].block)),
            kill: if is_last { 2.0 * DECISIVE } else { self.dials[Dial::Kill] },
            incoming: [incoming, incoming - focus.map_or(0.0, share)],
            hp: battle[hero].hp.into(),
        };
        let (_, chosen) = stakes.best(&options, energy, [0.0; 3]);
        options.get(chosen.trailing_zeros() as usize).map(|own| own.command)
    }
}
