//! Cards moving between piles.

use super::*;

pub fn too_many_cards() -> Diagnostic {
    Diagnostic::error(format!("too many cards: a unit holds at most {MAX_PILE}, and a battle {MAX_COPIES}"))
}

impl Resolver<'_> {
    pub(super) fn draw(&mut self, unit: UnitId, count: i32) -> Flow {
        if !self.battle[unit].commanded {
            let extra = &mut self.battle[unit].extra_cards;
            *extra = extra.saturating_add(count.clamp(0, 1_000) as u16);
            return Ok(());
        }
        let mut left = count;
        // Where nothing hears a draw, the cards that lie ready come in one go.
        if self.goes_unnoticed([TriggerKind::Draw], unit, None) && self.battle[unit].alive && !self.battle.is_over() {
            let room = self.catalog.game.hand_limit.saturating_sub(self.battle[unit].pile(Pile::Hand).len());
            let ready = (count.max(0) as usize).min(room).min(self.battle[unit].pile(Pile::Draw).len());
            self.battle.draw_many(unit, ready);
            self.battle[unit].tally(Tally::CardsDrawn, ready as i32);
            left -= ready as i32;
        }
        for _ in 0..left {
            let holder = &self.battle[unit];
            let has_cards = !holder.pile(Pile::Draw).is_empty() || !holder.pile(Pile::Discard).is_empty();
            let has_room = holder.pile(Pile::Hand).len() < self.catalog.game.hand_limit;
            if !has_cards || !has_room || !holder.alive || self.battle.is_over() {
                break;
            }
            if self.hears(TriggerKind::Draw, Timing::Before)
                && !self.propose(&mut Trigger::new(TriggerKind::Draw, unit))?
            {
                break;
            }
            if self.battle[unit].pile(Pile::Draw).is_empty() {
                self.reshuffle(unit)?;
            }
            let Some(card) = self.battle.draw_top(unit) else { break };
            self.battle[unit].tally(Tally::CardsDrawn, 1);
            self.emit(|| Event::CardMoved { card, from: Pile::Draw, to: Pile::Hand, routine: true });
            if self.hears(TriggerKind::Draw, Timing::After) {
                self.announce(Trigger::about_card(TriggerKind::Draw, unit, card))?;
            }
        }
        Ok(())
    }

    pub(super) fn reshuffle(&mut self, unit: UnitId) -> Flow {
        if self.battle[unit].pile(Pile::Discard).is_empty()
            || !self.propose(&mut Trigger::new(TriggerKind::Shuffle, unit))?
        {
            return Ok(());
        }
        self.battle.shuffle(self.catalog, unit);
        self.emit(|| Event::Reshuffled(unit));
        self.announce(Trigger::new(TriggerKind::Shuffle, unit))
    }

    /// The top cards of a pile, top first, which the player then knows.
    pub fn peek(&mut self, unit: UnitId, count: usize, pile: Pile) -> Vec<CopyId> {
        let top: Vec<CopyId> = self.battle.cards_in(self.catalog, unit, pile).into_iter().rev().take(count).collect();
        for &copy in &top {
            self.note_turning_over(copy);
            self.battle[copy].known |= self.frame.actor.side == Side::Heroes && self.catalog.is_hidden(pile);
        }
        if self.frame.actor.side == Side::Heroes && pile == Pile::Draw && !self.battle[unit].commanded {
            self.emit(|| Event::Peeked(unit, top.clone()));
        }
        top
    }

    /// `routine` is true where the rules of a turn move the card, and false where an effect does.
    pub(super) fn move_card(&mut self, card: CopyId, to: Pile, position: PilePlace, routine: bool) -> Flow {
        let CardCopy { owner, pile: from, .. } = self.battle[card];
        let (kind, tally) = match to {
            Pile::Exhaust if from != to => (TriggerKind::Exhaust, Tally::CardsExhausted),
            Pile::Discard if from == Pile::Hand && !routine => (TriggerKind::Discard, Tally::CardsDiscarded),
            _ => return self.place_card(card, to, position, routine),
        };
        let mut trigger = Trigger { source: self.frame.source(), ..Trigger::about_card(kind, owner, card) };
        if !self.propose(&mut trigger)? {
            if routine {
                self.place_card(card, Pile::Discard, position, routine)?;
            }
            return Ok(());
        }
        self.place_card(card, to, position, false)?;
        self.battle[owner].tally(tally, 1);
        self.announce(trigger)
    }

    pub(super) fn place_card(&mut self, card: CopyId, mut to: Pile, position: PilePlace, routine: bool) -> Flow {
        if let Pile::Custom(_) = to {
            return self.stow(card, to, position, routine);
        }
        let CardCopy { owner, pile: from, .. } = self.battle[card];
        self.note_turning_over(card);
        let holder = &self.battle[owner];
        if !from.is_held() && to.is_held() && holder.all_cards().len() >= MAX_PILE {
            return fault(too_many_cards());
        }
        if to == Pile::Hand && from != to && holder.pile(to).len() >= self.catalog.game.hand_limit {
            to = Pile::Discard;
        }
        let others = holder.pile(Pile::Draw).len() - usize::from(from == Pile::Draw);
        let place = match (to, position) {
            (Pile::Draw, PilePlace::Bottom) => Some(0),
            (Pile::Draw, PilePlace::Random | PilePlace::Usual) => Some(self.battle.luck.effects.below(others + 1)),
            _ => None,
        };
        self.battle.relocate(card, to, place);
        if to == Pile::Draw && matches!(position, PilePlace::Top | PilePlace::Bottom) {
            self.battle[card].known = true;
        }
        self.emit(|| Event::CardMoved { card, from, to, routine });
        Ok(())
    }

    pub(super) fn create(&mut self, unit: UnitId, original: CardRef, pile: Pile, position: PilePlace) -> Flow<Yield> {
        let (card, upgrades) = self.printed(original)?;
        let mut trigger = self.caused(TriggerKind::Create, unit, 0);
        trigger.card = Some(CardRef::Printed(card, upgrades));
        if !self.battle[unit].alive || !self.propose(&mut trigger)? {
            return Ok(Yield::Nothing);
        }
        let unit = trigger.unit;
        let copy = self.new_copy(unit, card, upgrades)?;
        if let CardRef::Copy(original) = original {
            let CardCopy { cost_change, free, .. } = self.battle[original];
            self.battle[copy].cost_change = cost_change;
            self.battle[copy].free = free;
            for counter in self.battle.counters_of(Holder::Card(original)).to_vec() {
                if self.catalog.counters[counter.id].inherit {
                    self.battle.set_counter(self.catalog, Holder::Card(copy), counter.id, counter.value);
                }
            }
        }
        self.place_card(copy, pile, position, false)?;
        self.announce(Trigger { card: Some(CardRef::Copy(copy)), ..trigger })?;
        Ok(Yield::Card(copy))
    }

    pub(super) fn upgrade(&mut self, copy: CopyId) -> Flow {
        let (catalog, owner) = (self.catalog, self.battle[copy].owner);
        let has_more = |battle: &Battle| battle[copy].upgrades < catalog.cards[battle[copy].card].max_upgrades;
        let mut trigger = Trigger { card: Some(CardRef::Copy(copy)), ..self.caused(TriggerKind::Upgrade, owner, 0) };
        if !has_more(self.battle) || !self.propose(&mut trigger)? || !has_more(self.battle) {
            return Ok(());
        }
        self.battle[copy].upgrades += 1;
        self.emit(|| Event::Upgraded(copy));
        self.announce(trigger)
    }

    pub(super) fn add_keyword(&mut self, copy: CopyId, keyword: KeywordId) {
        let CardCopy { card, upgrades, .. } = self.battle[copy];
        let is_printed = self.catalog.face(card, upgrades).keywords.contains(&keyword);
        let is_new = |&mark: &CounterId| !is_printed && self.battle.counter(Holder::Card(copy), mark) == 0;
        if let Some(mark) = self.catalog.keywords[keyword].mark.filter(is_new) {
            self.battle.set_counter(self.catalog, Holder::Card(copy), mark, 1);
            self.emit(|| Event::KeywordAdded(copy, keyword));
        }
    }

    /// Makes a copy that is in no pile yet.
    pub(super) fn new_copy(&mut self, owner: UnitId, card: CardId, upgrades: u16) -> Flow<CopyId> {
        if self.battle[owner].all_cards().len() >= MAX_PILE || self.battle.copies.len() >= MAX_COPIES {
            return fault(too_many_cards());
        }
        Ok(self.battle.add_card(self.catalog, owner, &DeckCard::new(card, upgrades), Pile::Gone))
    }

    /// Checks the limits on cards, after whole decks have been dealt.
    pub(super) fn check_card_count(&self) -> Flow {
        let battle = &self.battle;
        let count = self.battle.copies.len();
        let is_overfull = |unit: UnitId| battle[unit].all_cards().len() > MAX_PILE;
        let is_over = count > MAX_COPIES || (count > MAX_PILE && battle.all_ids().any(is_overfull));
        if is_over { fault(too_many_cards()) } else { Ok(()) }
    }

    /// The definition and upgrades behind a handle.
    pub fn printed(&self, card: CardRef) -> Flow<(CardId, u16)> {
        match self.card_ref(card)? {
            CardRef::Copy(copy) => Ok((self.battle[copy].card, self.battle[copy].upgrades)),
            CardRef::Printed(card, upgrades) => Ok((card, upgrades)),
            CardRef::This => fault(Diagnostic::error("ctx.card is nil here: no card is being played")),
        }
    }

    pub(super) fn discard_hand(&mut self, hero: UnitId) -> Flow {
        let catalog = self.catalog;
        let destination = |battle: &Battle, copy: CopyId| battle.at_turn_end(catalog, copy);
        let hand = self.battle[hero].pile(Pile::Hand);
        if self.events.is_none() && hand.iter().all(|&copy| destination(self.battle, copy) == Pile::Discard) {
            self.battle.discard_hand(hero);
            return Ok(());
        }
        for copy in SmallVec::<[CopyId; 10]>::from_slice(hand) {
            let to = destination(self.battle, copy);
            if to != Pile::Hand && self.battle[copy].pile == Pile::Hand {
                self.move_card(copy, to, PilePlace::Usual, true)?;
            }
        }
        Ok(())
    }
}
