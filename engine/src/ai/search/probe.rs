//! Learns what a card does by playing it once on a rig: a copy of the fight, whose monsters cannot die of it.

use super::sim::Sim;
use crate::ai::change::Change;
use crate::ai::rig::{Rig, Tester};
use crate::ai::tryout::{Aftereffects, aftereffects};
use crate::battle::{Frame, Resolver};
use crate::model::*;
use rustc_hash::FxHashMap;

const DUMMY_HP: i32 = 5_000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Probe {
    /// What it deals to all monsters together.
    pub damage: f64,
    /// How many attacks it makes on one monster.
    hits: f64,
    /// What each of those deals before modifiers.
    base: f64,
    /// What it deals to one monster other than by attacks.
    flat: f64,
    /// It hits every monster.
    pub spreads: bool,
    pub block: f64,
    pub draws: f64,
    /// The energy that it was played with.
    pub spent: i32,
    /// The energy that it gave back.
    pub refund: i32,
    pub hp: f64,
    pub is_power: bool,
    /// It changed a status or a counter, or left something on the board.
    pub lingers: bool,
    pub sheds_clutter: bool,
    /// A script decides what it does, so it may do otherwise in each position.
    pub varies: bool,
    /// What the modifiers of that position added to a block of the usual size.
    pub block_bonus: f64,
    pub later: Aftereffects,
}

/// The modifiers between a hero and a target, as a line: an attack of `base` lands for about `slope × base + offset`.
#[derive(Clone, Copy)]
pub(super) struct Force {
    slope: f64,
    offset: f64,
}

impl Force {
    /// The two attacks that the line is drawn through. They are far apart, so that rounding bends it little.
    const SAMPLES: [i32; 2] = [8, 88];

    pub fn of(resolver: &mut Resolver, hero: UnitId, target: UnitId) -> Force {
        resolver.frame = Frame::of(hero);
        let [weak, strong] = Force::SAMPLES.map(f64::from);
        let landed = |base| f64::from(resolver.attack_amount(Some(target), base).unwrap_or(base));
        let [low, high] = Force::SAMPLES.map(landed);
        let slope = ((high - low) / (strong - weak)).max(0.01);
        Force { slope, offset: low - weak * slope }
    }

    pub fn damage(self, probe: &Probe) -> f64 {
        // The hundredth keeps a whole number that floats have left just short from being rounded down.
        probe.flat + probe.hits * (self.slope * probe.base + self.offset + 0.01).floor().max(0.0)
    }
}

/// How much more than its printed size a block would be, if that is the usual size.
pub(super) fn block_bonus(resolver: &mut Resolver, hero: UnitId) -> f64 {
    const USUAL: i32 = 8;
    resolver.frame = Frame::of(hero);
    f64::from(resolver.modified(hero, Stat::BlockGained, USUAL).unwrap_or(USUAL) - USUAL)
}

/// What each card does in one position. A card is tried when it is first asked about.
pub(super) struct Probes {
    pub position: Box<Battle>,
    /// It plays the cards whose owner is not there.
    hero: UnitId,
    known: FxHashMap<(CardId, u16), Probe>,
}

impl Probes {
    pub fn new(position: Box<Battle>, hero: UnitId) -> Probes {
        Probes { position, hero, known: FxHashMap::default() }
    }

    pub fn of(&mut self, sim: &mut Sim, copy: CardCopy) -> Probe {
        *self.known.entry((copy.card, copy.upgrades)).or_insert_with(|| probe(sim, &self.position, self.hero, copy))
    }
}

fn is_scripted(program: &Program) -> bool {
    let is_script = |quantity| matches!(quantity, Quantity::Script(_));
    program.iter().any(|instruction| match instruction {
        Instruction::Act(Action { recorded: Some(recording), times, .. }) => {
            is_script(*times) || recording.amount.is_some_and(is_script)
        }
        _ => true,
    })
}

/// What a card would do just now, found by playing it on a copy. `usual` is its ordinary probe.
pub(super) fn probe_now(sim: &mut Sim, battle: &Battle, command: Command, hero: UnitId, usual: Probe) -> Option<Probe> {
    let mut after = sim.copy(battle);
    let is_played = sim.run(&mut after, command);
    let change = Change { before: battle, after: &after };
    let damage = f64::from(change.damage() + change.monsters_loss(|unit| unit.block)).max(0.0);
    let victims = if usual.spreads { change.struck().max(1) as f64 } else { 1.0 };
    let probe = Probe {
        damage,
        hits: 0.0,
        flat: damage / victims,
        block: change.unit_gain(hero, |unit| unit.block).into(),
        draws: change.tally(hero, Tally::CardsDrawn).into(),
        hp: change.unit_gain(hero, |unit| unit.hp).into(),
        lingers: usual.later.lingers || change.leaves_a_mark(),
        ..usual
    };
    sim.recycle(after);
    is_played.then_some(probe)
}

/// The position is contrived, so a fault here is no fault of the card's: it is then worth nothing.
#[cold]
fn probe(sim: &mut Sim, battle: &Battle, searcher: UnitId, copy: CardCopy) -> Probe {
    let hero = if battle.contains(copy.owner) && battle[copy.owner].alive { copy.owner } else { searcher };
    let Some(dummy) = battle.living(Side::Monsters).next() else { return Probe::default() };
    if sim.is_banned(copy.card) || battle.copies.len() >= MAX_COPIES {
        return Probe::default();
    }
    let mut rig = Rig { rules: sim.rules, battle: sim.copy(battle), hero, dummy, tester: Tester::Greedy };
    let probe = try_card(sim, &mut rig, copy);
    sim.recycle(rig.battle);
    probe.unwrap_or_default()
}

fn try_card(sim: &mut Sim, rig: &mut Rig, copy: CardCopy) -> Option<Probe> {
    let Rig { hero, dummy, .. } = *rig;
    let catalog = rig.rules.catalog;
    let face = catalog.face(copy.card, copy.upgrades);
    let spent = match face.cost {
        Cost::Energy(energy) => energy,
        Cost::X => catalog.game.energy.max(1),
        Cost::Unplayable => return None,
    };
    rig.make_dummies(DUMMY_HP);
    let card = rig.hand_out(copy.card, copy.upgrades, spent);
    let target = rig.fitting_target(face.playable.aim.chosen())?;
    let before = sim.copy(&rig.battle);
    let played = rig.run(|resolver| {
        let force = Force::of(resolver, hero, dummy);
        let bonus = block_bonus(resolver, hero);
        let cost = resolver.cost(card)?;
        sim.space.nodes += 1;
        resolver.execute(Command::Play { card, target })?;
        Ok((force, bonus, cost))
    });
    let (force, block_bonus, cost) = played.ok()?;
    let paid = if let Cost::Energy(energy) = cost { energy.min(spent) } else { spent };

    let change = Change { before: &before, after: &rig.battle };
    let spreads = face.playable.aim.pick == Pick::Among(Among::Enemies, Take::All) && before.grid.is_none();
    let victims = if spreads { change.struck().max(1) as f64 } else { 1.0 };
    let damage = f64::from(change.damage());
    let hits = f64::from(change.tally(hero, Tally::Attacks)) / victims;
    let later = aftereffects(sim.game, copy.card, copy.upgrades);
    let probe = Probe {
        damage,
        hits,
        base: if hits > 0.0 { (damage / victims / hits - force.offset) / force.slope } else { 0.0 },
        flat: if hits > 0.0 { 0.0 } else { damage / victims },
        spreads,
        block: change.unit_gain(hero, |unit| unit.block).into(),
        draws: change.tally(hero, Tally::CardsDrawn).into(),
        spent,
        refund: change.unit_gain(hero, |unit| unit.energy) + paid,
        hp: change.unit_gain(hero, |unit| unit.hp).into(),
        is_power: face.after_play == Pile::Gone,
        lingers: later.lingers || change.leaves_a_mark(),
        sheds_clutter: catalog.is_clutter(copy.card) && rig.battle[card].pile != Pile::Discard,
        varies: before.grid.is_none() && is_scripted(&face.playable.program),
        block_bonus,
        later,
    };
    sim.recycle(before);
    Some(probe)
}
