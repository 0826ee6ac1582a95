//! Plays a move's beats, one after another, on the view from before the move.

use super::deck;
use super::sparks::{self, Anchor, Form, Spark};
use crate::client::theme;
use crate::model::UnitId;
use crate::play::view::{Badge, Beat, CardView, FightView, Happening, PileName, UnitView};
use std::collections::VecDeque;

pub const STEP: f32 = 0.13;
/// From the start of an attack to its impact.
pub const WIND_UP: f32 = 0.14;
pub const FADE: f32 = 0.35;
/// Between two texts that rise from one place.
const TEXT_GAP: f32 = 0.36;
/// A chain of effects longer than this plays faster.
const LONG_QUEUE: usize = 150;

pub struct Animation {
    pub view: FightView,
    pub sparks: Vec<Spark>,
    /// The unit whose deck is playing.
    pub acting: Option<UnitId>,
    /// The cards turned over and not yet resolved: one can draw another.
    pub revealed: Vec<(UnitId, CardView)>,
    /// Who the current card has picked.
    pub targets: Vec<UnitId>,
    /// The hero who last played a card.
    pub player: Option<UnitId>,
    queue: VecDeque<Beat>,
    elapsed: f32,
    begun: bool,
    applied: bool,
}

/// When a happening changes the view, and when the next one starts.
fn timing(happening: &Happening, view: &FightView) -> (f32, f32) {
    let plays_itself = |unit: &UnitId| view.unit(*unit).is_some_and(|unit| !unit.commanded);
    match happening {
        Happening::RoundBegan(_) | Happening::HeroBegan(_) => (0.0, 0.3),
        Happening::MonstersBegan => (0.0, 0.6),
        Happening::Reshuffled(unit) if plays_itself(unit) => (deck::RESHUFFLE, deck::RESHUFFLE),
        Happening::Revealed { .. } => (0.0, deck::REVEAL),
        Happening::Resolved { .. } => (deck::DISCARD, deck::DISCARD),
        Happening::Moved { teleported: false, .. } => (0.0, STEP),
        Happening::Hit { attack: true, .. } => (WIND_UP, WIND_UP + 0.22),
        Happening::Moved { .. } | Happening::Spawned(_) => (0.0, FADE),
        Happening::Died(_) | Happening::Left(_) => (FADE, FADE),
        Happening::OutOfRange { .. } | Happening::Ended(_) => (0.0, 0.45),
        Happening::Hit { .. } | Happening::Healed { .. } | Happening::Said { .. } => (0.0, 0.25),
        Happening::Played { .. } | Happening::PotionUsed { .. } | Happening::Shown { .. } => (0.0, 0.16),
        Happening::BlockChanged { amount: 1.., .. } | Happening::StatusChanged { amount: 1.., .. } => (0.0, 0.16),
        Happening::CardMoved { to: Some(PileName::Hand), .. } | Happening::TileChanged { .. } => (0.0, 0.03),
        _ => (0.0, 0.0),
    }
}

impl Animation {
    pub fn new(view: FightView) -> Animation {
        Animation {
            view,
            sparks: Vec::new(),
            acting: None,
            revealed: Vec::new(),
            targets: Vec::new(),
            player: None,
            queue: VecDeque::new(),
            elapsed: 0.0,
            begun: false,
            applied: false,
        }
    }

    /// Drops what is left to play, and shows the true state. Sparks burn on.
    pub fn settle(&mut self, view: FightView) {
        // A banner would go on announcing a turn that was skipped.
        if self.spans_turns() {
            self.sparks.retain(|spark| !matches!(spark.form, Form::Banner(_)));
        }
        *self = Animation { sparks: std::mem::take(&mut self.sparks), ..Animation::new(view) };
    }

    pub fn enqueue(&mut self, beats: Vec<Beat>) {
        self.view.choice = None;
        self.queue.extend(beats);
    }

    pub fn busy(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Whether the monsters' turn is playing, or about to.
    pub fn spans_turns(&self) -> bool {
        self.acting.is_some()
            || self
                .queue
                .iter()
                .any(|beat| matches!(beat.happening, Happening::MonstersBegan | Happening::TurnBegan(_)))
    }

    /// What is happening, and for how many seconds it has been.
    pub fn current(&self) -> Option<(&Happening, f32)> {
        self.queue.front().filter(|_| self.begun).map(|beat| (&beat.happening, self.elapsed))
    }

    /// The lines at the end of the log that would give away what has yet to be shown.
    pub fn untold_lines(&self) -> usize {
        let face_down =
            matches!(self.current(), Some((Happening::Revealed { .. }, time)) if !deck::Reveal::at(time).face_up());
        self.queue.iter().skip(usize::from(self.applied && !face_down)).filter(|beat| beat.line.is_some()).count()
    }

    pub fn advance(&mut self, seconds: f32) {
        for spark in &mut self.sparks {
            spark.age += seconds;
        }
        self.sparks.retain(|spark| spark.age < spark.life());
        self.elapsed += seconds * (self.queue.len() as f32 / LONG_QUEUE as f32).max(1.0);
        while let Some(beat) = self.queue.pop_front() {
            let (moment, length) = timing(&beat.happening, &self.view);
            if !std::mem::replace(&mut self.begun, true) {
                self.launch_missile(&beat.happening);
            }
            if self.elapsed >= moment && !std::mem::replace(&mut self.applied, true) {
                for spark in sparks::of(&beat.happening) {
                    self.throw(spark);
                }
                self.track_turn(&beat.happening);
                apply(&mut self.view, &beat.happening);
            }
            if self.elapsed < length {
                self.queue.push_front(beat);
                return;
            }
            self.elapsed -= length;
            self.begun = false;
            self.applied = false;
        }
        self.elapsed = 0.0;
    }

    pub fn throw(&mut self, mut spark: Spark) {
        if spark.is_text() {
            let rivals = self.sparks.iter().filter(|other| other.is_text() && other.at == spark.at);
            spark.age = rivals.map(|other| other.age - TEXT_GAP).fold(0.0, f32::min);
        } else if matches!(spark.form, Form::Banner(_)) {
            self.sparks.retain(|other| !matches!(other.form, Form::Banner(_)));
        }
        if spark.age > -4.0 * TEXT_GAP && self.sparks.len() < 400 {
            self.sparks.push(spark);
        }
    }

    fn launch_missile(&mut self, happening: &Happening) {
        let cell = |unit| self.view.unit(unit)?.at;
        if let Happening::Hit { source: Some(source), target, attack: true, .. } = *happening
            && cell(source)
                .zip(cell(target))
                .is_some_and(|(from, to)| self.view.grid.as_ref().is_some_and(|grid| grid.range(from, to) > 1))
        {
            self.throw(Spark::new(Form::Bolt(Anchor::Unit(source)), Anchor::Unit(target), theme::GOLD));
        }
    }

    fn track_turn(&mut self, happening: &Happening) {
        match happening {
            Happening::TurnBegan(unit) => (self.acting, self.targets) = (Some(*unit), Vec::new()),
            Happening::RoundBegan(_) => (self.acting, self.targets) = (None, Vec::new()),
            Happening::HeroBegan(unit) => (self.acting, self.player) = (None, Some(*unit)),
            Happening::Played { unit, .. } => self.player = Some(*unit),
            Happening::Aimed { targets, .. } => self.targets.clone_from(targets),
            Happening::Revealed { unit, card, .. } => self.revealed.push((*unit, card.clone())),
            Happening::Resolved { unit, discarded } => {
                self.targets.clear();
                let card = self.revealed.pop().filter(|_| *discarded).map(|(_, card)| card);
                edit(&mut self.view, *unit, |unit| unit.discard.extend(card));
            }
            _ => {}
        }
    }
}

fn edit(view: &mut FightView, id: UnitId, change: impl FnOnce(&mut UnitView)) {
    if let Some(unit) = view.units.iter_mut().find(|unit| unit.id == id) {
        change(unit);
    }
}

/// The game's own piles are not animated.
fn pile(unit: &mut UnitView, name: PileName) -> Option<&mut Vec<CardView>> {
    match name {
        PileName::Draw => Some(&mut unit.draw),
        PileName::Hand => Some(&mut unit.hand),
        PileName::Discard => Some(&mut unit.discard),
        PileName::Exhaust => Some(&mut unit.exhaust),
        PileName::Custom(_) => None,
    }
}

fn take(pile: &mut Vec<CardView>, card: &CardView) {
    if let Some(index) = pile.iter().position(|other| other.copy == card.copy) {
        pile.remove(index);
    }
}

fn add(total: &mut i32, amount: i32) {
    *total = total.saturating_add(amount).max(0);
}

fn set_badge(badges: &mut Vec<Badge>, badge: &Badge, gone: bool) {
    match badges.iter().position(|old| old.name == badge.name) {
        Some(index) if gone => drop(badges.remove(index)),
        Some(index) => badges[index] = badge.clone(),
        None => badges.extend((!gone).then(|| badge.clone())),
    }
}

fn apply(view: &mut FightView, happening: &Happening) {
    match *happening {
        Happening::RoundBegan(round) => {
            view.round = round;
            view.units.iter_mut().for_each(|unit| unit.acted = false);
        }
        Happening::Reshuffled(unit) => edit(view, unit, |unit| unit.draw.append(&mut unit.discard)),
        Happening::Revealed { unit, ref card, drawn } => edit(view, unit, |unit| {
            unit.intent = None;
            if drawn {
                take(&mut unit.draw, card);
            }
        }),
        Happening::Played { unit, ref card } => edit(view, unit, |unit| take(&mut unit.hand, card)),
        Happening::Moved { unit, to, .. } => edit(view, unit, |unit| unit.at = Some(to)),
        Happening::Hit { target, blocked, lost, .. } => edit(view, target, |unit| {
            add(&mut unit.block, -blocked);
            add(&mut unit.hp, -lost);
        }),
        Happening::Healed { unit, amount } => edit(view, unit, |unit| add(&mut unit.hp, amount)),
        Happening::MaxHpChanged { unit, amount } => edit(view, unit, |unit| add(&mut unit.max_hp, amount)),
        Happening::BlockChanged { unit, amount } => edit(view, unit, |unit| add(&mut unit.block, amount)),
        Happening::EnergyChanged { unit, amount } => edit(view, unit, |unit| add(&mut unit.energy, amount)),
        Happening::StatusChanged { unit, ref status, gone, .. } => {
            edit(view, unit, |unit| set_badge(&mut unit.statuses, status, gone));
        }
        Happening::CardMoved { unit, ref card, from, to, .. } => {
            // It may be leaving another unit.
            for cards in view.units.iter_mut().filter_map(|unit| pile(unit, from?)) {
                take(cards, card);
            }
            edit(view, unit, |unit| to.and_then(|to| pile(unit, to)).into_iter().for_each(|to| to.push(card.clone())));
        }
        Happening::TurnBegan(unit) | Happening::HeroBegan(unit) if !view.order.is_empty() => {
            view.turn = Some(unit);
            edit(view, unit, |unit| unit.acted = true);
        }
        Happening::TileChanged { cell, ref tile, gone } => {
            view.tiles.retain(|(at, old)| *at != cell || old.name != tile.name);
            view.tiles.extend((!gone).then(|| (cell, tile.clone())));
        }
        Happening::Spawned(ref unit) => {
            view.units.retain(|old| old.id != unit.id);
            view.units.push((**unit).clone());
            view.units.sort_by_key(|unit| unit.id);
        }
        Happening::Died(unit) | Happening::Left(unit) => edit(view, unit, |unit| unit.alive = false),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::samples::{self, HERO, MONSTER};

    fn playing(happenings: Vec<Happening>) -> Animation {
        let mut animation = Animation::new(samples::fight());
        animation
            .enqueue(happenings.into_iter().map(|happening| Beat { happening, line: Some("line".into()) }).collect());
        animation
    }

    fn piles(animation: &Animation) -> (usize, usize) {
        let monster = animation.view.unit(MONSTER).unwrap();
        (monster.draw.len(), monster.discard.len())
    }

    fn hit(blocked: i32, lost: i32) -> Happening {
        Happening::Hit { source: Some(MONSTER), target: HERO, attack: true, blocked, lost }
    }

    #[test]
    fn a_monsters_card_leaves_its_deck_at_once_and_reaches_the_discards_after_1300_ms() {
        let revealed = Happening::Revealed { unit: MONSTER, card: samples::card("Bite"), drawn: true };
        let resolved = Happening::Resolved { unit: MONSTER, discarded: true };
        let mut animation = playing(vec![Happening::TurnBegan(MONSTER), revealed, resolved]);
        animation.advance(0.01);
        assert_eq!((piles(&animation), animation.acting), ((0, 0), Some(MONSTER)));
        assert_eq!(animation.untold_lines(), 2, "the log does not name a card that is face down");
        animation.advance(1.28);
        assert_eq!(piles(&animation), (0, 0));
        animation.advance(0.02);
        assert_eq!((piles(&animation), animation.busy()), ((0, 1), false));
    }

    #[test]
    fn damage_and_its_log_line_wait_for_the_impact() {
        let mut animation = playing(vec![hit(0, 4)]);
        animation.advance(WIND_UP / 2.0);
        assert_eq!((animation.view.units[0].hp, animation.untold_lines()), (20, 1));
        animation.advance(WIND_UP);
        assert_eq!((animation.view.units[0].hp, animation.untold_lines()), (16, 0));
        assert!(animation.sparks.iter().any(|spark| spark.form == Form::Number("-4".into())));
    }

    #[test]
    fn texts_on_one_unit_take_turns() {
        let mut animation = playing(vec![hit(2, 4)]);
        animation.advance(WIND_UP);
        let ages: Vec<f32> = animation.sparks.iter().filter(|spark| spark.is_text()).map(|spark| spark.age).collect();
        assert_eq!(ages, [0.0, -TEXT_GAP]);
    }
}
