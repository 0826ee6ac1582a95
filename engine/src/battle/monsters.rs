//! Units that play their own decks.

use super::play::Played;
use super::*;

/// A deck of nothing but cards that draw would go round for ever.
const MOST_CARDS_A_TURN: u32 = 10;

impl Resolver<'_> {
    /// Plays one such unit's turn: the only place where its deck advances.
    pub(super) fn monster_turn(&mut self, unit: UnitId, reset_block: bool) -> Flow {
        if self.battle[unit].waiting || self.battle.is_over() {
            return Ok(());
        }
        if self.battle[unit].alive {
            self.emit(|| Event::TurnBegan(unit));
            if reset_block {
                self.reset_block(unit)?;
            }
        }
        let outer_ends = std::mem::take(&mut self.ends_turn);
        if self.begin_turn(unit)? {
            let mut cards_left = 1u32;
            for _ in 0..MOST_CARDS_A_TURN {
                if cards_left == 0 || self.ends_turn || !self.battle[unit].alive || self.battle.is_over() {
                    break;
                }
                self.play_next_card(unit)?;
                cards_left = cards_left - 1 + u32::from(std::mem::take(&mut self.battle[unit].extra_cards));
            }
        }
        // What the hooks of its turn have queued belongs to this turn, even if it played no card.
        self.settle()?;
        self.finish_turn(unit)?;
        self.settle()?;
        self.ends_turn = outer_ends;
        // By initiative, each draws its card as the next round begins.
        if self.catalog.game.by_initiative { Ok(()) } else { self.show_intent(unit) }
    }

    /// For a copy of the battle: plays that unit's turn now, with that card if one is given.
    pub fn try_monster_turn(&mut self, unit: UnitId, card: Option<CardId>) -> Flow {
        self.battle[unit].intent = card.or(self.battle[unit].intent);
        self.within(Frame::of(unit), |resolver| resolver.monster_turn(unit, false))
    }

    fn play_next_card(&mut self, unit: UnitId) -> Flow {
        let number = self.monster_cards;
        self.monster_cards += 1;
        let skipped = self.skipped_monster_cards.contains(&number);
        self.play_or_skip(unit, skipped).map_err(|interrupt| match *interrupt {
            Interrupt::Fault(problem) if !skipped => Box::new(Interrupt::MonsterFault(number, problem)),
            other => Box::new(other),
        })
    }

    fn play_or_skip(&mut self, unit: UnitId, skipped: bool) -> Flow {
        let Some(card) = self.reveal(unit, skipped)? else { return Ok(()) };
        let (id, upgrades) = self.printed(card)?;
        let face = self.catalog.face(id, upgrades);
        let holder = &mut self.battle[unit];
        holder.streak = if holder.last_card == Some(id) { holder.streak.saturating_add(1) } else { 1 };
        holder.last_card = Some(id);
        self.emit(|| Event::Revealed { unit, card });
        let mut pile =
            if let CardRef::Copy(copy) = card { self.battle.after_play(self.catalog, copy) } else { face.after_play };
        if !skipped {
            let frame = Frame::of_card(self.battle, unit, card);
            pile = self.within(frame, |resolver| resolver.run_monster_card(face, pile))?;
        }
        if let CardRef::Copy(copy) = card {
            self.record_play(unit, copy);
            match (self.battle[copy].pile, pile) {
                (Pile::Playing, Pile::Discard) => self.battle.relocate(copy, pile, None),
                (Pile::Playing, _) => self.move_card(copy, pile, PilePlace::Usual, true)?,
                (moved, _) => pile = moved,
            }
        }
        self.emit(|| Event::Resolved { unit, discarded: pile == Pile::Discard });
        self.settle()
    }

    /// Returns where the card goes.
    pub(super) fn run_monster_card(&mut self, face: &Face, usual: Pile) -> Flow<Pile> {
        let Played { pile, repeats, .. } = self.play_once(&face.playable, Target::None, usual, false, None)?;
        for _ in 0..repeats {
            if self.battle.is_over() || !self.battle[self.frame.actor].alive {
                break;
            }
            self.spend()?;
            self.play_once(&face.playable, Target::None, usual, true, None)?;
        }
        Ok(pile)
    }

    fn reveal(&mut self, unit: UnitId, skipped: bool) -> Flow<Option<CardRef>> {
        let catalog = self.catalog;
        let deck = self.battle.deck_of(catalog, unit);
        if self.battle[unit].intent.is_none() {
            if self.battle[unit].pile(Pile::Draw).is_empty() && matches!(deck, Deck::Cards(_)) {
                self.reshuffle(unit)?;
            }
            if self.battle[unit].pile(Pile::Draw).is_empty() && !skipped {
                self.pick_move(unit)?;
            }
        }
        // Shuffling and picking run scripts, which may have removed the unit.
        if !self.battle[unit].alive {
            return Ok(None);
        }
        let intent = self.battle[unit].intent.take();
        let from_top = self.battle[unit].pile(Pile::Draw).iter().rev();
        match from_top.copied().find(|&copy| intent.is_none_or(|card| card == self.battle[copy].card)) {
            Some(copy) => {
                self.battle.relocate(copy, Pile::Playing, None);
                Ok(Some(CardRef::Copy(copy)))
            }
            None => Ok(intent.map(|card| CardRef::Printed(card, 0))),
        }
    }

    /// In a game with intents or initiative, settles the next card now, unless an effect already has.
    pub fn show_intent(&mut self, unit: UnitId) -> Flow {
        if !self.lacks_intent(unit) {
            return Ok(());
        }
        let holder = &self.battle[unit];
        if holder.pile(Pile::Draw).is_empty() && matches!(self.battle.deck_of(self.catalog, unit), Deck::Cards(_)) {
            self.reshuffle(unit)?;
            // A hook on the shuffle may have removed the unit, or chosen for it.
            if !self.lacks_intent(unit) {
                return Ok(());
            }
        }
        let Some(&top) = self.battle[unit].pile(Pile::Draw).last() else { return self.pick_move(unit) };
        self.battle[top].known = true;
        self.battle[unit].intent = Some(self.battle[top].card);
        Ok(())
    }

    fn lacks_intent(&self, unit: UnitId) -> bool {
        let holder = &self.battle[unit];
        let game = &self.catalog.game;
        (if game.by_initiative { !holder.acted } else { game.intents })
            && !holder.commanded
            && holder.intent.is_none()
            && holder.alive
            && !self.battle.is_over()
    }

    fn pick_move(&mut self, unit: UnitId) -> Flow {
        let Vitals { kind, last_card, .. } = *self.battle[unit];
        let function = match self.battle.deck_of(self.catalog, unit) {
            Deck::Cards(_) => return Ok(()),
            Deck::Script(function) => *function,
            Deck::Table(MoveTable { opener: Some(function), .. }) if last_card.is_none() => *function,
            Deck::Table(table) => {
                self.follow(unit, table);
                return Ok(());
            }
        };
        let frame = Frame { rule: Rule::Kind(kind), ..Frame::of(unit) };
        let card = self.within(frame, |resolver| resolver.scripts.card(resolver, function))?;
        self.set_intent(unit, card);
        Ok(())
    }

    fn follow(&mut self, unit: UnitId, table: &MoveTable) {
        let Vitals { last_card, streak, place, .. } = *self.battle[unit];
        let applies = |(card, _): &&(CardId, Odds)| Some(*card) == last_card;
        let after =
            table.after_two.iter().find(applies).filter(|_| streak >= 2).or_else(|| table.after.iter().find(applies));
        let has_cycle = table.cycle_start < table.pattern.len();
        let place = usize::from(place);
        let rng = &mut self.battle.luck.monsters;
        let card = if let Some((_, odds)) = after.filter(|_| place >= table.cycle_start) {
            rng.weighted(odds.iter().copied())
        } else if place < table.cycle_start || has_cycle {
            let place = if place < table.pattern.len() { place } else { table.cycle_start };
            self.battle[unit].intent = Some(table.pattern[place]);
            self.battle[unit].place = place as u16 + 1;
            return;
        } else {
            let spent = |card| {
                Some(card) == last_card
                    && table.max_streak.iter().any(|&(limited, most)| limited == card && streak >= most)
            };
            let weights = table.weights.iter().copied();
            rng.weighted(weights.clone().filter(|&(card, _)| !spent(card))).or_else(|| rng.weighted(weights))
        };
        let Some(card) = card.or(last_card) else { return };
        self.battle[unit].intent = Some(card);
        let in_cycle = table.pattern[table.cycle_start..].iter().position(|&listed| listed == card);
        self.battle[unit].place = in_cycle.map_or(place.max(table.cycle_start), |at| table.cycle_start + at + 1) as u16;
    }

    /// The unit goes on from that card's earliest place in its pattern, or else from past its openers.
    pub fn set_intent(&mut self, unit: UnitId, card: CardId) {
        let deck = self.battle.deck_of(self.catalog, unit);
        let holder = &mut self.battle[unit];
        if holder.commanded || !holder.alive {
            return;
        }
        holder.intent = Some(card);
        if let Deck::Table(table) = deck {
            let place = table.pattern.iter().position(|&listed| listed == card);
            holder.place = place.map_or(holder.place.max(table.cycle_start as u16), |place| place as u16 + 1);
        }
    }
}
