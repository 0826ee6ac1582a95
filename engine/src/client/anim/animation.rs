//! Plays a move's beats, one after another, on the view from before the move.

use super::cues::{self, Heard};
use super::deck;
use super::pace::Timing;
use super::sparks::{self, Anchor, Form, Spark};
use crate::draw::palette;
use crate::model::UnitId;
use crate::play::view::{Badge, Beat, CardView, FightView, Happening, PileName, UnitView};
use std::collections::VecDeque;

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
    /// What has come to be heard, and has not been played yet.
    pub heard: Vec<Heard>,
    queue: VecDeque<Beat>,
    elapsed: f32,
    begun: bool,
    applied: bool,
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
            heard: Vec::new(),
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

    pub fn advance(&mut self, seconds: f32, is_quick: bool) {
        for spark in &mut self.sparks {
            spark.age += seconds;
        }
        self.sparks.retain(|spark| spark.age < spark.life());
        let mut left = seconds * (self.queue.len() as f32 / LONG_QUEUE as f32).max(1.0);
        while let Some(beat) = self.queue.pop_front() {
            let Timing { moment, length, rate } = Timing::of(&beat.happening, &self.view, is_quick);
            self.elapsed += left * rate;
            if !std::mem::replace(&mut self.begun, true) {
                self.launch_missile(&beat.happening);
            }
            if self.elapsed >= moment && !std::mem::replace(&mut self.applied, true) {
                for spark in sparks::of(&beat.happening) {
                    self.throw(spark);
                }
                self.heard.extend(cues::of(&beat.happening));
                self.track_turn(&beat.happening);
                apply(&mut self.view, &beat.happening);
            }
            if self.elapsed < length {
                self.queue.push_front(beat);
                return;
            }
            left = (std::mem::take(&mut self.elapsed) - length) / rate;
            self.begun = false;
            self.applied = false;
        }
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
            self.throw(Spark::new(Form::Bolt(Anchor::Unit(source)), Anchor::Unit(target), palette::accent()));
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
                unit.known_on_top = unit.known_on_top.saturating_sub(1);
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
    use super::super::WIND_UP;
    use super::*;
    use crate::client::samples::{self, HERO, MONSTER};

    fn playing(happenings: Vec<Happening>) -> Animation {
        let mut animation = Animation::new(samples::fight());
        animation.enqueue(
            happenings
                .into_iter()
                .map(|happening| Beat { happening, line: Some("line".into()), places: Default::default() })
                .collect(),
        );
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
        animation.advance(0.01, false);
        assert_eq!((piles(&animation), animation.acting), ((0, 0), Some(MONSTER)));
        assert_eq!(animation.untold_lines(), 2, "the log does not name a card that is face down");
        animation.advance(1.28, false);
        assert_eq!(piles(&animation), (0, 0));
        animation.advance(0.02, false);
        assert_eq!((piles(&animation), animation.busy()), ((0, 1), false));
    }

    #[test]
    fn in_quick_mode_the_same_card_takes_200_ms_and_is_heard() {
        let revealed = Happening::Revealed { unit: MONSTER, card: samples::card("Bite"), drawn: true };
        let mut animation = playing(vec![revealed, Happening::Resolved { unit: MONSTER, discarded: true }]);
        animation.advance(0.19, true);
        assert!(animation.busy());
        animation.advance(0.02, true);
        assert_eq!((piles(&animation), animation.heard), ((0, 1), vec![Heard::Cue(crate::model::Cue::Reveal)]));
    }

    #[test]
    fn damage_and_its_log_line_wait_for_the_impact() {
        let mut animation = playing(vec![hit(0, 4)]);
        animation.advance(WIND_UP / 2.0, false);
        assert_eq!((animation.view.units[0].hp, animation.untold_lines()), (20, 1));
        animation.advance(WIND_UP, false);
        assert_eq!((animation.view.units[0].hp, animation.untold_lines()), (16, 0));
        assert!(animation.sparks.iter().any(|spark| spark.form == Form::Number("-4".into())));
    }

    #[test]
    fn texts_on_one_unit_take_turns() {
        let mut animation = playing(vec![hit(2, 4)]);
        animation.advance(WIND_UP, false);
        let ages: Vec<f32> = animation.sparks.iter().filter(|spark| spark.is_text()).map(|spark| spark.age).collect();
        assert_eq!(ages, [0.0, -TEXT_GAP]);
    }
}
