//! Counters, drawn by what they hold.

use super::*;
use std::sync::Arc;

impl Describer<'_> {
    pub(super) fn counters(&mut self, holder: Holder) -> Vec<Badge> {
        let counters = &self.catalog.counters;
        let ids: Vec<CounterId> = self.battle.counters_of(holder).iter().map(|counter| counter.id).collect();
        ids.into_iter()
            .filter(|&id| counters[id].shown && !counters[id].resource)
            .map(|id| self.counter(holder, id))
            .collect()
    }

    /// Words for something other than a number.
    pub(super) fn holding(&self, id: CounterId, value: i32) -> Option<String> {
        match self.battle.unpack(self.catalog.counters[id].holds, value)? {
            Contents::Number(_) => None,
            Contents::Unit(unit) => Some(unit.to_string()),
            Contents::Card(copy) => Some(self.catalog.card_name(self.battle[copy].card, self.battle[copy].upgrades)),
            Contents::Cell(cell) => Some(cell.to_string()),
            Contents::Text(text) => Some(text.to_string()),
        }
    }

    pub(super) fn counter(&mut self, holder: Holder, id: CounterId) -> Badge {
        let about = self.catalog.counters.about(id);
        let value = self.battle.counter_for(self.catalog, holder, id);
        let mut badge = match self.holding(id, value) {
            Some(held) => {
                Badge { text: about.text.replace("{stacks}", &held), holding: Some(held), ..badge(about, None) }
            }
            None => badge(about, Some(value)),
        };
        if value == 0 {
            return badge;
        }
        let looks = self.game.vm.counter_looks(&mut self.game.rules().on(&mut self.battle), holder, id);
        match looks {
            Ok(CounterLook { icon: None, text: None, color: None }) => {}
            Ok(CounterLook { icon, text, color }) => {
                let look = Arc::make_mut(&mut badge.look);
                (look.icon, look.color) = (icon.or(look.icon), color.or(look.color));
                badge.text = text.unwrap_or(badge.text);
            }
            Err(interrupt) => badge = self.faulty(badge, *interrupt),
        }
        badge
    }

    /// A view cannot fail, so the tooltip tells of the error.
    pub(super) fn faulty(&self, badge: Badge, interrupt: crate::battle::Interrupt) -> Badge {
        let problem = self.game.vm.quote(interrupt.into_problem());
        let icon = Some(lucide_icons::Icon::TriangleAlert.unicode());
        Badge { text: problem.summary(), harmful: true, look: Arc::new(Look { icon, ..Look::default() }), ..badge }
    }
}
