//! Prices the cards of a hand by what their probes have learnt, so that a rollout can choose without trying them.

use super::pilot::Pilot;
use super::probe::{Force, Probe, block_bonus, probe_now};
use crate::ai::change::monster_hp;
use crate::ai::heuristics::Dial;
use crate::model::*;
use smallvec::SmallVec;

/// Every subset of this many cards can be tried.
const MOST_PROSPECTS: usize = 10;
/// A card that does nothing is played only if that gets rid of it.
const TIE_BREAK: f64 = 0.01;

pub(super) type Prospects = SmallVec<[Prospect; MOST_PROSPECTS]>;

/// What the cards that vary did when they were tried in this turn.
pub(super) type Tried = SmallVec<[(CopyId, Probe); 2]>;

/// The order in which the chosen cards are played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// It gives energy, or draws at no cost.
    Enabler,
    Power,
    Status,
    Draw,
    Attack,
    Other,
    /// It may feed on what the others leave, or take the rest of the hand with it.
    Varied,
}

impl Urgency {
    fn of(probe: &Probe, cost: i32, damage: f64) -> Urgency {
        match probe {
            _ if probe.refund > 0 || (cost == 0 && probe.draws > 0.0) => Urgency::Enabler,
            _ if probe.is_power => Urgency::Power,
            _ if probe.lingers => Urgency::Status,
            _ if probe.draws > 0.0 => Urgency::Draw,
            _ if probe.varies => Urgency::Varied,
            _ if damage > 0.0 => Urgency::Attack,
            _ => Urgency::Other,
        }
    }
}

/// What a card, or a set of cards, would bring.
#[derive(Clone, Copy, Default)]
pub(super) struct Yield {
    /// What it is worth in HP, apart from its block and any kill.
    pub worth: f64,
    /// What it deals to the focus.
    pub damage: f64,
    pub block: f64,
}

impl Yield {
    pub fn plus(self, other: Yield) -> Yield {
        Yield { worth: self.worth + other.worth, damage: self.damage + other.damage, block: self.block + other.block }
    }
}

/// A card that is worth a thought.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub command: Command,
    /// Its cost, less any energy that it gives.
    pub cost: i32,
    pub brings: Yield,
    urgency: Urgency,
}

/// What all the cards of one hand are priced by.
struct Market<'t> {
    hero: UnitId,
    focus: Option<UnitId>,
    damage_worth: f64,
    monsters: f64,
    /// The share of a long fight that is still ahead, in which a lasting effect can pay off.
    ahead: f64,
    /// It is worked out when the first attack needs it.
    force: Option<Force>,
    block_bonus: Option<f64>,
    tried: &'t mut Tried,
}

impl Pilot<'_, '_> {
    /// The cards that the hero can play to some purpose, in the order in which to play them.
    pub(super) fn prospects(
        &mut self,
        battle: &mut Battle,
        hero: UnitId,
        focus: Option<UnitId>,
        damage_worth: f64,
        tried: &mut Tried,
    ) -> Prospects {
        let monsters = battle.living(Side::Monsters).count() as f64;
        let ahead = (f64::from(monster_hp(battle)) / self.dials[Dial::LongFight].max(1.0)).min(1.0);
        let mut market = Market { hero, focus, damage_worth, monsters, ahead, force: None, block_bonus: None, tried };
        let mut prospects = Prospects::new();
        for place in 0..battle[hero].pile(Pile::Hand).len() {
            let card = battle[hero].pile(Pile::Hand)[place];
            if let Some(prospect) = self.prospect(battle, card, &mut market) {
                prospects.push(prospect);
            }
            if prospects.len() == MOST_PROSPECTS {
                break;
            }
        }
        prospects.sort_by_key(|prospect| prospect.urgency);
        prospects
    }

    fn prospect(&mut self, battle: &mut Battle, card: CopyId, market: &mut Market) -> Option<Prospect> {
        let energy = battle[market.hero].energy;
        let cost = match self.sim.rules.on(battle).cost(card) {
            Ok(Cost::Energy(cost)) if cost <= energy => cost,
            Ok(Cost::X) => energy,
            _ => return None,
        };
        let usual = self.probes.of(self.sim, battle[card]);
        let probe = if usual.varies { self.tried(battle, card, usual, market)? } else { usual };
        let is_x = self.sim.rules.catalog.face(battle[card].card, battle[card].upgrades).cost == Cost::X;
        let scale = if is_x && !probe.varies { f64::from(cost) / f64::from(probe.spent.max(1)) } else { 1.0 };
        let damage = self.damage_to_focus(battle, &probe, market) * scale;
        let block = self.block(battle, &probe, market) * scale;
        let keeps_block = block > 0.0 && battle.listeners.has(Topic::event(TriggerKind::BlockReset, Timing::Before));
        let kept = if keeps_block { self.dials[Dial::KeptBlock] * block } else { 0.0 };
        let brings = Yield { worth: self.worth(&probe, cost, damage, market) + kept, damage, block };
        let is_useless = brings.worth <= 0.0 && brings.block <= 0.0 && probe.refund <= 0;
        let is_fatal = probe.hp - probe.later.debt <= -f64::from(battle[market.hero].hp);
        if is_useless || is_fatal {
            return None;
        }
        let command = self.aimed(battle, card, market.focus, &probe)?;
        Some(Prospect { command, cost: cost - probe.refund, brings, urgency: Urgency::of(&probe, cost, damage) })
    }

    fn tried(&mut self, battle: &mut Battle, card: CopyId, usual: Probe, market: &mut Market) -> Option<Probe> {
        if let Some(&(_, probe)) = market.tried.iter().find(|(tried, _)| *tried == card) {
            return Some(probe);
        }
        let command = self.aimed(battle, card, market.focus, &usual)?;
        let probe = probe_now(self.sim, battle, command, market.hero, usual)?;
        market.tried.push((card, probe));
        Some(probe)
    }

    fn block(&self, battle: &mut Battle, probe: &Probe, market: &mut Market) -> f64 {
        if probe.block <= 0.0 || probe.varies {
            return probe.block;
        }
        let bonus = market.block_bonus.get_or_insert_with(|| block_bonus(&mut self.sim.rules.on(battle), market.hero));
        (probe.block + *bonus - probe.block_bonus).max(0.0)
    }

    fn damage_to_focus(&self, battle: &mut Battle, probe: &Probe, market: &mut Market) -> f64 {
        let Some(focus) = market.focus.filter(|_| probe.damage > 0.0) else { return 0.0 };
        market.force.get_or_insert_with(|| Force::of(&mut self.sim.rules.on(battle), market.hero, focus)).damage(probe)
    }

    fn worth(&self, probe: &Probe, cost: i32, damage: f64, market: &Market) -> f64 {
        let dealt = market.damage_worth * damage * if probe.spreads { market.monsters } else { 1.0 };
        let stake = f64::from(cost).max(self.dials[Dial::LeastStake]) * market.ahead;
        let lasting = match probe {
            Probe { is_power: true, .. } => self.dials[Dial::Power] * stake,
            Probe { lingers: true, .. } => self.dials[Dial::Status] * stake,
            _ => 0.0,
        };
        let measured = market.damage_worth * probe.later.damage + probe.later.saved;
        let lasting = lasting.max(self.dials[Dial::Aftereffects] * measured * market.ahead) - probe.later.debt;
        // A free draw leaves the energy with which to play the new card.
        let draws = self.dials[Dial::Draw] * probe.draws.min(1.0) * if cost == 0 { 2.0 } else { 1.0 };
        let tidiness = if probe.sheds_clutter { TIE_BREAK } else { -TIE_BREAK };
        dealt + lasting + draws + probe.hp + tidiness
    }

    /// Aims a card at the focus, or at a hero, if that is legal.
    fn aimed(&mut self, battle: &mut Battle, card: CopyId, focus: Option<UnitId>, probe: &Probe) -> Option<Command> {
        let CardCopy { card: id, upgrades, owner, .. } = battle[card];
        let aim = &self.sim.rules.catalog.face(id, upgrades).playable.aim;
        let in_range = |unit: &UnitId| battle.range(battle[*unit].body(), battle[owner].body()) <= aim.range;
        let target = match aim.chosen() {
            None if probe.damage > 0.0 && aim.area.is_some() => focus.filter(in_range).map(|_| Target::None)?,
            None => Target::None,
            Some(Among::Enemies | Among::Everyone) => Target::Unit(focus?),
            Some(Among::Cells) => Target::Cell(battle[focus?].at),
            Some(Among::FreeCells) => return None,
            Some(Among::Others) => Target::Unit(battle.heroes().find(|&ally| ally != owner)?),
            Some(_) => Target::Unit(battle.heroes().find(|&ally| ally == owner)?),
        };
        Some(Command::Play { card, target }).filter(|&command| self.sim.is_legal(battle, command))
    }
}
