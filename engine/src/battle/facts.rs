//! The conditions and amounts that a list of actions has without calling Lua.

use super::*;

/// Whether a fact is as wanted, or is not asked about.
fn fits<T: PartialEq>(wanted: Option<T>, actual: impl FnOnce() -> Option<T>) -> bool {
    wanted.is_none() || wanted == actual()
}

impl Resolver<'_> {
    /// A number of an event is 0 where there is none, as in a card's text.
    #[inline]
    pub(super) fn read(&self, reading: Reading) -> i32 {
        match (reading, &self.trigger) {
            (Reading::Stacks, _) => self.frame.stacks,
            (Reading::X, _) => self.frame.x,
            (Reading::Amount, Some(event)) => clamp_amount(event.amount),
            (Reading::Lost, Some(Trigger { detail: Detail::Hit { lost, .. }, .. })) => *lost,
            (Reading::Blocked, Some(Trigger { detail: Detail::Hit { blocked, .. }, .. })) => *blocked,
            _ => 0,
        }
    }

    /// Tests a condition, and counts this time if it is one that counts.
    pub(super) fn are_so(&mut self, facts: &Facts) -> bool {
        fits(facts.hero, || Some(self.frame.actor.side == Side::Heroes))
            && self.trigger.as_ref().is_none_or(|event| self.is_such_an_event(event, facts))
            && facts.count.is_none_or(|(times, counter)| self.count(times, counter))
    }

    fn is_such_an_event(&self, event: &Trigger, facts: &Facts) -> bool {
        let card_type = || self.catalog.cards[self.printed(event.card?).ok()?.0].card_type;
        let (cause, lost, status) = match event.detail {
            Detail::Hit { cause, lost, .. } => (Some(cause), Some(lost), None),
            Detail::Step { cause, .. } => (Some(cause), None, None),
            Detail::Status { id, debuff } => (None, None, Some((id, debuff))),
            _ => (None, None, None),
        };
        (facts.card_types.is_empty() || card_type().is_some_and(|card_type| facts.card_types.contains(&card_type)))
            && fits(facts.cause, || cause.map(Cause::word))
            && fits(facts.lost_hp, || lost.map(|lost| lost > 0))
            && fits(facts.status, || status.map(|(id, _)| id))
            && fits(facts.debuff, || status.map(|(_, debuff)| debuff))
            && fits(facts.by_owner, || Some(event.source == Some(self.frame.actor)))
    }

    /// Adds one to the count of the running rule, and says whether this time is picked out.
    fn count(&mut self, times: Times, counter: CounterId) -> bool {
        let holder = match self.frame {
            Frame { rule: Rule::Game | Rule::Extra(_), .. } => Holder::Battle,
            Frame { rule: Rule::Card(_), card: Some(CardRef::Copy(copy)), .. } => Holder::Card(copy),
            Frame { rule: Rule::Tile(_), cell: Some(cell), .. } => Holder::Cell(cell),
            Frame { actor, .. } => Holder::Unit(actor),
        };
        let count = self.battle.counter(holder, counter) + 1;
        let (is_picked, kept) = match times {
            Times::Every(nth) if count >= nth => (true, 0),
            Times::Every(_) => (false, count),
            Times::First(most) => (count <= most, count.min(most)),
        };
        self.battle.set_counter(self.catalog, holder, counter, kept);
        is_picked
    }
}
