//! Playing a card or a potion.

use super::pending::Play;
use super::*;
use std::mem::{replace, take};

/// What the `before_` hooks of a play have made of it.
pub(super) struct Played {
    /// What was chosen, or the unit that a hook turned the card on.
    pub target: Target,
    pub pile: Pile,
    pub repeats: i32,
}

impl Resolver<'_> {
    pub(super) fn play_from_hand(&mut self, card: CopyId, target: Target) -> Flow {
        let CardCopy { card: id, upgrades, owner, .. } = self.battle[card];
        let x = match self.cost_at(card, target)? {
            Cost::Energy(energy) => energy,
            _ => self.battle[owner].energy,
        };
        self.battle.relocate(card, Pile::Playing, None);
        let paid = if take(&mut self.battle[card].free) { 0 } else { x };
        self.emit(|| Event::Played { unit: owner, card });
        self.change_energy(owner, -paid, true);
        for &(counter, amount) in &self.catalog.face(id, upgrades).resource_costs {
            let frame = Frame::of_card(self.battle, owner, CardRef::Copy(card));
            self.within(frame, |resolver| resolver.add_to_counter(Holder::Unit(owner), counter, -amount))?;
        }
        self.resolve(Play { card, target, x, pile: None, repeated: false })
    }

    /// One play of a card, then its deferred triggers, its repeats and the cards that it queued.
    fn resolve(&mut self, play: Play) -> Flow {
        let owner = self.battle[play.card].owner;
        let frame = Frame { x: play.x, ..Frame::of_card(self.battle, owner, CardRef::Copy(play.card)) };
        let (repeats, target) = self.within(frame, |resolver| resolver.resolve_once(play))?;
        self.run_deferred()?;
        for _ in 0..repeats {
            let target_gone = matches!(target, Target::Unit(unit) if !self.battle[unit].alive);
            if target_gone || self.battle.is_over() || !self.battle[owner].alive {
                break;
            }
            self.emit(|| Event::Played { unit: owner, card: play.card });
            self.within(frame, |resolver| resolver.resolve_once(Play { target, repeated: true, ..play }))?;
            self.run_deferred()?;
        }
        self.settle()
    }

    /// Returns how often to repeat the card, and at what.
    fn resolve_once(&mut self, play: Play) -> Flow<(i32, Target)> {
        self.spend()?;
        let CardCopy { card, upgrades, .. } = self.battle[play.card];
        let face = self.catalog.face(card, upgrades);
        // What would leave the battle anyway, such as a power, is not sent elsewhere.
        let own = self.battle.after_play(self.catalog, play.card);
        let usual = play.pile.filter(|_| own != Pile::Gone).unwrap_or(own);
        if let Some(initiative) = face.initiative {
            self.battle[self.frame.actor].initiative = initiative;
        }
        let Played { target, pile, repeats } =
            self.play_once(&face.playable, play.target, usual, play.repeated, Some(play.card))?;
        if !play.repeated && self.battle[play.card].pile == Pile::Playing {
            // It may have been given a keyword meanwhile.
            let pile = if pile == own { self.battle.after_play(self.catalog, play.card) } else { pile };
            self.move_card(play.card, pile, PilePlace::Usual, true)?;
        }
        Ok((repeats, target))
    }

    /// Aims the frame's card, a hero's or a monster's, lets hooks change or cancel the play, and runs it.
    /// `recorded` goes into the turn's history before the play is announced.
    #[inline]
    pub(super) fn play_once(
        &mut self,
        playable: &Playable,
        mut target: Target,
        mut pile: Pile,
        repeated: bool,
        recorded: Option<CopyId>,
    ) -> Flow<Played> {
        let actor = self.frame.actor;
        let mut repeats = 0;
        let outer = take(&mut self.aimed);
        self.aim_at(&playable.aim, target)?;
        let first = self.aimed.units.first().copied();
        let mut trigger = self.caused(TriggerKind::Play, actor, self.frame.x);
        trigger.detail = Detail::Play { target: first, pile, repeats, repeated };
        if self.hears(TriggerKind::Play, Timing::Before) {
            self.propose(&mut trigger)?;
            let Detail::Play { target: now, pile: new_pile, repeats: more, .. } = trigger.detail else {
                unreachable!("a play stays a play")
            };
            pile = new_pile;
            self.frame.x = trigger.amount.max(0);
            repeats = if trigger.cancelled { 0 } else { more };
            if let Some(unit) = now.filter(|_| now != first) {
                target = Target::Unit(unit);
                self.aim_at(&Aim { pick: Pick::Among(Among::Everyone, Take::Chosen), ..playable.aim.clone() }, target)?;
            }
        }
        if !trigger.cancelled {
            self.run_playable(playable)?;
        }
        self.aimed = outer;
        if !trigger.cancelled {
            if let Some(card) = recorded {
                self.record_play(actor, card);
            }
            self.announce(trigger)?;
        }
        Ok(Played { target, pile, repeats })
    }

    pub(super) fn record_play(&mut self, owner: UnitId, card: CopyId) {
        self.battle[owner].tally(Tally::CardsPlayed, 1);
        if self.battle.played.len() < MAX_PILE {
            self.battle.played.push(card);
        }
    }

    pub(super) fn queue_play(&mut self, card: CardRef, target: Option<UnitId>, pile: Option<Pile>) -> Flow {
        let (card, pile) = match card {
            CardRef::Copy(copy) => (copy, pile),
            other => {
                let (card, upgrades) = self.printed(other)?;
                (self.new_copy(self.frame.actor, card, upgrades)?, pile.or(Some(Pile::Gone)))
            }
        };
        self.take_from_shared_pile(card)?;
        self.place_card(card, Pile::Playing, PilePlace::Top, true)?;
        self.queued_plays.push(Play {
            card,
            target: target.map_or(Target::None, Target::Unit),
            x: 0,
            pile,
            repeated: false,
        });
        Ok(())
    }

    pub(super) fn run_queued_plays(&mut self) -> Flow {
        for play in take(&mut self.queued_plays) {
            let frame = Frame::of_card(self.battle, self.battle[play.card].owner, CardRef::Copy(play.card));
            self.within(frame, |resolver| resolver.play_for_free(play))?;
        }
        Ok(())
    }

    fn play_for_free(&mut self, mut play: Play) -> Flow {
        let CardCopy { card, upgrades, owner, .. } = self.battle[play.card];
        let face = self.catalog.face(card, upgrades);
        let playable = &face.playable;
        let has_cost = face.cost != Cost::Unplayable
            || self.catalog.cards[card].card_type.is_none()
            || self.cost(play.card)? != Cost::Unplayable;
        let mut allowed =
            has_cost && !self.battle.is_over() && self.battle[owner].alive && self.forbidden(play.card)?.is_none();
        if allowed
            && playable.aim.chosen().is_some()
            && !matches!(play.target, Target::Unit(unit) if self.battle[unit].alive)
        {
            let targets = self.choices(&playable.aim)?;
            allowed = !targets.is_empty();
            play.target = if allowed { targets[self.roll(targets.len())] } else { Target::None };
        }
        if let Some((test, _)) = playable.condition.as_ref().filter(|_| allowed) {
            let target = if let Target::Unit(unit) = play.target { Some(unit) } else { None };
            allowed =
                self.looking(Frame { target, ..self.frame }, |resolver| resolver.scripts.test(resolver, *test))?;
        }
        if !allowed {
            self.move_card(play.card, play.pile.unwrap_or(Pile::Discard), PilePlace::Usual, true)?;
            return self.run_deferred();
        }
        if face.cost == Cost::X {
            play.x = self.battle[owner].energy;
        }
        self.emit(|| Event::Played { unit: owner, card: play.card });
        self.resolve(play)
    }

    pub(super) fn use_potion(&mut self, hero: UnitId, slot: u8, target: Target) -> Flow {
        let Some((frame, playable)) = self.playable_of(Command::Potion { hero, slot, target }) else { return Ok(()) };
        let potion = self.battle.take_potion(self.catalog, hero, slot.into());
        self.emit(|| Event::PotionUsed { unit: hero, potion });
        self.within(frame, |resolver| {
            let mut trigger =
                Trigger { detail: Detail::Potion(potion), ..resolver.caused(TriggerKind::Potion, hero, 0) };
            if resolver.propose(&mut trigger)? {
                let aimed = resolver.take_aim(&playable.aim, target)?;
                let outer = replace(&mut resolver.aimed, aimed);
                resolver.run_playable(playable)?;
                resolver.aimed = outer;
                resolver.announce(trigger)?;
            }
            Ok(())
        })
    }

    /// Runs a card's or a potion's actions on the targets that it has already picked.
    #[inline]
    fn run_playable(&mut self, playable: &Playable) -> Flow {
        let unit = self.frame.actor;
        let aimed = &self.aimed;
        if let Some(events) = self.events.as_mut().filter(|_| !playable.aim.is_self()) {
            let area = aimed.area.as_deref().unwrap_or_default().to_vec();
            events.push(Event::Aimed { unit, targets: aimed.units.to_vec(), area });
        }
        self.frame.target = aimed.units.first().copied();
        self.frame.cell = aimed.cell;
        if self.catalog.game.lock_attacks && playable.attacks {
            self.frame.locked = Some(self.lock_attacks(unit));
        }
        self.frame.stops_at_death = self.battle[unit].alive && !self.catalog.game.dying_finish_cards;
        self.run_program(&playable.program)
    }
}
