//! Learns what a card does by playing it once, on a copy, against monsters that cannot die of it.

use super::Search;
use super::measure::{monster_hp, struck};
use super::ply::Scripted;
use crate::battle::{Frame, Resolver};
use crate::model::*;

const STURDY: i32 = 5_000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Probe {
    /// To all monsters together.
    pub damage: f64,
    /// The attacks that it makes on one monster, and what each deals before modifiers.
    pub hits: f64,
    pub base: f64,
    /// To one monster, other than by attacks.
    pub flat: f64,
    /// It hits every monster.
    pub spreads: bool,
    pub block: f64,
    pub draws: f64,
    /// The energy that it was played with, and what it gave back.
    pub spent: i32,
    pub refund: i32,
    pub hp: f64,
    pub is_power: bool,
    /// It changed a status or a counter, or left something on the board.
    pub lingers: bool,
    pub sheds_clutter: bool,
}

/// What an attack of `base` lands for is near `slope × base + offset`.
#[derive(Clone, Copy)]
pub(super) struct Force {
    slope: f64,
    offset: f64,
}

impl Force {
    pub fn of(resolver: &mut Resolver, hero: UnitId, target: UnitId) -> Force {
        resolver.frame = Frame::of(hero);
        let [low, high] = [8, 88].map(|base| f64::from(resolver.attack_amount(Some(target), base).unwrap_or(base)));
        let slope = ((high - low) / 80.0).max(0.01);
        Force { slope, offset: low - 8.0 * slope }
    }

    pub fn damage(self, probe: &Probe) -> f64 {
        probe.flat + probe.hits * (self.slope * probe.base + self.offset + 0.01).floor().max(0.0)
    }
}

fn things(battle: &Battle) -> usize {
    battle.tiles.len() + battle.scheduled.len() + battle.side(Side::Heroes).len()
}

impl Search<'_> {
    pub(super) fn probe(&mut self, copy: CardCopy) -> Probe {
        let place = copy.card.index() * 2 + usize::from(copy.upgrades > 0);
        match self.probes[place] {
            Some(probe) => probe,
            None => {
                let mut battle = self.sim.copy(&self.nodes[0].battle);
                let probe = self.try_card(&mut battle, copy).unwrap_or_default();
                self.sim.recycle(battle);
                *self.probes[place].insert(probe)
            }
        }
    }

    /// The position is contrived, so a fault here is no fault of the card's: it is then worth nothing.
    #[cold]
    fn try_card(&mut self, battle: &mut Battle, copy: CardCopy) -> Option<Probe> {
        let (rules, catalog) = (self.sim.rules, self.sim.rules.catalog);
        let face = catalog.face(copy.card, copy.upgrades);
        let hero = Some(copy.owner).filter(|&own| battle.contains(own) && battle[own].alive).unwrap_or(self.hero);
        let victim = battle.living(Side::Monsters).next()?;
        let spent = match face.cost {
            Cost::Energy(energy) => energy,
            Cost::X => catalog.game.energy.max(1),
            Cost::Unplayable => return None,
        };
        if self.sim.is_banned(copy.card) || battle.copies.len() >= MAX_COPIES {
            return None;
        }
        for monster in battle.sides[Side::Monsters as usize].iter_mut().filter(|unit| unit.alive) {
            (monster.hp, monster.max_hp, monster.block) = (STURDY, STURDY, 0);
            monster.statuses.clear();
        }
        let unit = &mut battle[hero];
        (unit.energy, unit.hp, unit.max_hp) = (spent, STURDY, STURDY);
        let at = unit.at;
        if let Some(beside) = rules.on(battle).nearest_free(at, Some(victim)) {
            battle[victim].at = beside;
        }
        let card = battle.add_card(catalog, hero, &DeckCard::new(copy.card, copy.upgrades), Pile::Hand);
        let target = match face.playable.aim.chosen() {
            None => Target::None,
            Some(Among::Cells) => Target::Cell(battle[victim].at),
            Some(Among::FreeCells) => Target::Cell(rules.on(battle).nearest_free(at, None)?),
            Some(Among::Enemies | Among::Everyone) => Target::Unit(victim),
            Some(_) => Target::Unit(battle.heroes().find(|&ally| ally != hero).unwrap_or(hero)),
        };
        let (before, mut chooser) = (self.sim.copy(battle), Scripted::default());
        let mut resolver = rules.on(battle);
        let (force, paid) = (Force::of(&mut resolver, hero, victim), resolver.cost(card).ok()?);
        self.sim.space.nodes += 1;
        resolver.chooser = Some(&mut chooser);
        resolver.execute(Command::Play { card, target }).ok()?;

        let (was, is) = (&before[hero], &battle[hero]);
        let gained = |tally: Tally| f64::from(is.this_battle[tally as usize] - was.this_battle[tally as usize]);
        let aims_at_all = face.playable.aim.pick == Pick::Among(Among::Enemies, Take::All);
        let spreads = aims_at_all && battle.grid.is_none();
        let shares = if spreads { struck(&before, battle).max(1) as f64 } else { 1.0 };
        let (damage, hits) = (f64::from(monster_hp(&before) - monster_hp(battle)), gained(Tally::Attacks) / shares);
        let changed = |id: UnitId| battle[id].statuses != before[id].statuses;
        let probe = Probe {
            damage,
            hits,
            base: if hits > 0.0 { (damage / shares / hits - force.offset) / force.slope } else { 0.0 },
            flat: if hits > 0.0 { 0.0 } else { damage / shares },
            spreads,
            block: (is.block - was.block).into(),
            draws: gained(Tally::CardsDrawn),
            spent,
            refund: is.energy - spent + if let Cost::Energy(paid) = paid { paid.min(spent) } else { spent },
            hp: (is.hp - was.hp).into(),
            is_power: face.after_play == Pile::Gone,
            lingers: before.all_ids().any(changed)
                || things(battle) > things(&before)
                || battle.counters != before.counters,
            sheds_clutter: catalog.is_clutter(copy.card) && battle[card].pile != Pile::Discard,
        };
        self.sim.recycle(before);
        Some(probe)
    }
}
