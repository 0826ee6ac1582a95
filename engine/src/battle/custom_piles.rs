//! Cards in a game's own piles, and cards that change hands.

use super::*;

impl Resolver<'_> {
    /// Turning over a hidden card counts as a roll, so that previews and the agent know that chance has had a say.
    #[inline]
    pub(super) fn note_turning_over(&mut self, card: CopyId) {
        let CardCopy { pile, known, .. } = self.battle[card];
        if matches!(pile, Pile::Custom(id) if self.catalog.piles[id].hidden && !known) {
            self.battle.luck.effects.below(2);
        }
    }

    pub(super) fn stow(&mut self, card: CopyId, to: Pile, position: PilePlace, routine: bool) -> Flow {
        let CardCopy { owner, pile: from, .. } = self.battle[card];
        let others = self.battle.cards_in(self.catalog, owner, to).into_iter().filter(|&other| other != card).count();
        if others >= MAX_PILE {
            return fault(Diagnostic::error(format!("a pile holds at most {MAX_PILE} cards")));
        }
        let is_hidden = self.catalog.is_hidden(to);
        let was_unseen = self.catalog.is_hidden(from) && !self.battle[card].known;
        let is_random = position == PilePlace::Random || (position == PilePlace::Usual && is_hidden);
        self.note_turning_over(card);
        let place = match position {
            PilePlace::Bottom => Some(0),
            _ => is_random.then(|| self.battle.luck.effects.below(others + 1)),
        };
        self.battle.hand_over(self.catalog, card, owner, to, place);
        self.battle[card].known = is_hidden && !is_random && !was_unseen;
        self.emit(|| Event::CardMoved { card, from, to, routine });
        Ok(())
    }

    /// Moves a card as a script asks. One that leaves a shared pile goes to the actor, unless another is named.
    pub(super) fn send_card(&mut self, card: CopyId, to: Pile, position: PilePlace, owner: Option<UnitId>) -> Flow {
        match owner {
            Some(owner) => self.change_owner(card, owner)?,
            None if !self.catalog.is_shared(to) => self.take_from_shared_pile(card)?,
            None => {}
        }
        self.move_card(card, to, position, false)?;
        // A hook has cancelled the move, and the card has nowhere to stay.
        if owner.is_some() && self.battle[card].pile == Pile::Playing && self.frame.card != Some(CardRef::Copy(card)) {
            self.place_card(card, Pile::Discard, position, false)?;
        }
        Ok(())
    }

    pub(super) fn take_from_shared_pile(&mut self, card: CopyId) -> Flow {
        if self.catalog.is_shared(self.battle[card].pile) { self.change_owner(card, self.frame.actor) } else { Ok(()) }
    }

    /// A card from one of the usual piles is left as if it were being played, until it is put down.
    fn change_owner(&mut self, card: CopyId, owner: UnitId) -> Flow {
        let CardCopy { owner: before, pile: from, known, .. } = self.battle[card];
        if before == owner {
            return Ok(());
        }
        if self.battle[owner].all_cards().len() >= MAX_PILE {
            return fault(too_many_cards());
        }
        let resting = if from.is_held() { Pile::Playing } else { from };
        let place = self.battle.cards_in(self.catalog, before, from).iter().position(|&held| held == card);
        self.battle.hand_over(self.catalog, card, owner, resting, place.filter(|_| self.catalog.is_shared(from)));
        self.battle[card].known = known && resting == from;
        if resting != from {
            self.emit(|| Event::CardMoved { card, from, to: resting, routine: true });
        }
        Ok(())
    }

    /// Takes cards from the top of any pile into a hand.
    pub(super) fn draw_from(&mut self, unit: UnitId, count: i32, pile: Pile) -> Flow {
        for _ in 0..count {
            self.spend()?;
            let has_room = |battle: &Battle| {
                battle[unit].alive
                    && !battle.is_over()
                    && battle[unit].pile(Pile::Hand).len() < self.catalog.game.hand_limit
            };
            if pile == Pile::Hand || !has_room(self.battle) || self.battle.cards_in(self.catalog, unit, pile).is_empty()
            {
                break;
            }
            if !self.propose(&mut Trigger::new(TriggerKind::Draw, unit))? {
                break;
            }
            let Some(card) = self.battle.cards_in(self.catalog, unit, pile).pop() else { break };
            self.change_owner(card, unit)?;
            self.place_card(card, Pile::Hand, PilePlace::Top, true)?;
            self.battle[unit].tally(Tally::CardsDrawn, 1);
            self.announce(Trigger::about_card(TriggerKind::Draw, unit, card))?;
        }
        Ok(())
    }

    pub(super) fn shuffle(&mut self, unit: UnitId, pile: Pile) -> Flow {
        if pile == Pile::Gone {
            return fault(Diagnostic::error("cards that are gone are in no pile, and cannot be shuffled"));
        }
        for copy in self.battle.cards_in(self.catalog, unit, pile) {
            self.battle[copy].known = false;
        }
        let seed = self.battle.luck.effects.below(1 << 31) as u64;
        self.battle.scramble(self.catalog, unit, pile, seed);
        self.emit(|| Event::Shuffled(unit, pile));
        Ok(())
    }
}
