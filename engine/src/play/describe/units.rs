//! A unit, with its piles and all that it holds.

use super::*;

/// A hero between fights, with its deck as its draw pile.
pub fn adventurer_view(game: &Game, place: usize, hero: &Adventurer) -> UnitView {
    let mut describer = Describer::at_rest(game, hero.kind);
    let unit = &mut describer.battle[UnitId::hero(0)];
    unit.hp = hero.hp;
    unit.max_hp = hero.max_hp;
    unit.alive = hero.hp > 0;
    unit.extra_slots = hero.extra_slots;
    unit.relics = hero.relics.clone();
    unit.potions = hero.potions.clone();
    for &(counter, value) in &hero.counters {
        describer.battle.set_counter(&game.catalog, Holder::Unit(UnitId::hero(0)), counter, value);
    }
    let mut view = describer.unit(UnitId::hero(0));
    view.id = UnitId::hero(place as u8);
    view.draw = hero.deck.iter().map(|card| card_at_rest(game, card)).collect();
    view.draw.sort_by(|a, b| a.name.cmp(&b.name));
    view
}

impl Describer<'_> {
    /// The resources that the unit has, or that one of its cards costs or names.
    fn resources(&mut self, id: UnitId) -> Vec<Badge> {
        let counters = &self.catalog.counters;
        let mut badges = Vec::new();
        for counter in counters.ids().filter(|&counter| counters[counter].resource) {
            let value = self.battle.counter_for(self.catalog, Holder::Unit(id), counter);
            if value != 0 || self.battle[id].all_cards().iter().any(|&copy| self.card_uses(copy, counter)) {
                badges.push(self.counter(Holder::Unit(id), counter));
            }
        }
        badges
    }

    /// It shows its own counter, or else how far it has counted towards "every third time".
    fn relic(&self, holder: UnitId, relic: RelicId) -> Badge {
        let about = self.catalog.relics.about(relic);
        let holder = Holder::Unit(holder);
        let own = self.catalog.relics[relic].counter.map(|(counter, _)| self.battle.counter(holder, counter));
        let prefix = format!("relic.{}.", about.id);
        let is_its_count = |counter: &&Counter| self.catalog.counters.about(counter.id).id.starts_with(&prefix);
        let counted = || self.battle.counters_of(holder).iter().find(is_its_count).map(|counter| counter.value);
        badge(about, own.or_else(counted))
    }

    fn card_uses(&self, copy: CopyId, counter: CounterId) -> bool {
        let face = self.catalog.face(self.battle[copy].card, self.battle[copy].upgrades);
        face.playable.mentions.contains(&Mention::Counter(counter))
            || face.resource_costs.iter().any(|&(cost, _)| cost == counter)
    }

    fn pile(&mut self, id: UnitId, pile: Pile) -> Vec<CardView> {
        self.battle[id].pile(pile).to_vec().into_iter().map(|copy| self.card(id, CardRef::Copy(copy), None)).collect()
    }

    /// The game's own piles in which a unit has cards, or else all the shared ones.
    pub(super) fn custom_piles(&mut self, unit: Option<UnitId>) -> Vec<PileView> {
        let catalog = self.catalog;
        let mut views = Vec::new();
        for id in catalog.piles.ids().filter(|&id| catalog.piles[id].shared == unit.is_none()) {
            let mut copies = self.battle.cards_in(catalog, unit.unwrap_or(UnitId::hero(0)), Pile::Custom(id));
            copies.reverse();
            let hidden = catalog.piles[id].hidden;
            let known_on_top = copies.iter().take_while(|&&copy| !hidden || self.battle[copy].known).count();
            let mut cards: Vec<_> =
                copies.into_iter().map(|copy| self.card(self.battle[copy].owner, CardRef::Copy(copy), None)).collect();
            cards[known_on_top..].sort_by(|a, b| a.name.cmp(&b.name));
            let badge = badge(catalog.piles.about(id), Some(cards.len() as i32));
            views.extend((unit.is_none() || !cards.is_empty()).then_some(PileView {
                id,
                badge,
                hidden,
                cards,
                known_on_top,
            }));
        }
        views
    }

    pub fn unit(&mut self, id: UnitId) -> UnitView {
        let catalog = self.catalog;
        let unit = self.battle[id].clone();
        let about = catalog.kinds.about(unit.kind);
        let kind = &catalog.kinds[unit.kind];
        let known_on_top = unit.pile(Pile::Draw).iter().rev().take_while(|&&copy| self.battle[copy].known).count();
        let mut draw = self.pile(id, Pile::Draw);
        let mut discard = self.pile(id, Pile::Discard);
        draw.reverse();
        draw[known_on_top..].sort_by(|a, b| a.name.cmp(&b.name));
        if !matches!(kind.deck, Deck::Cards(_)) {
            draw.extend(kind.own_cards.iter().map(|&card| self.card(id, CardRef::Printed(card, 0), None)));
            discard.extend(unit.last_card.map(|card| self.card(id, CardRef::Printed(card, 0), None)));
        }
        let potion = |(slot, &potion): (usize, &PotionId)| PotionView {
            id: catalog.potions.about(potion).id.clone(),
            badge: self.potion(id, potion),
            aim: cards::aim_kind(&catalog.potions[potion].playable.aim),
            refusal: self.refusal(Command::Potion { hero: id, slot: slot as u8, target: Target::None }),
        };
        let potions = unit.potions.iter().enumerate().map(potion).collect();
        let counters = self.counters(Holder::Unit(id));
        UnitView {
            id,
            size: unit.size,
            initiative: unit.initiative.into(),
            acted: unit.acted,
            has_done_something: [Tally::CardsPlayed, Tally::Steps]
                .iter()
                .any(|&tally| unit.this_turn[tally as usize] > 0),
            has_deck: matches!(kind.deck, Deck::Cards(_)),
            piles: self.custom_piles(Some(id)),
            name: about.name.clone(),
            text: about.text.clone(),
            look: about.look.clone(),
            commanded: unit.commanded,
            alive: unit.alive,
            at: self.battle.grid.as_ref().map(|_| unit.at),
            hp: unit.hp,
            max_hp: unit.max_hp,
            block: unit.block,
            energy: unit.energy,
            statuses: unit.statuses.iter().map(|stack| self.status(stack.id, stack.stacks)).chain(counters).collect(),
            resources: self.resources(id),
            relics: unit.relics.iter().map(|&relic| self.relic(id, relic)).collect(),
            potions,
            potion_slots: if unit.commanded && catalog.potions.ids().next().is_some() {
                catalog.game.slots_with(unit.extra_slots)
            } else {
                0
            },
            hand: self.pile(id, Pile::Hand),
            draw,
            known_on_top,
            discard,
            exhaust: self.pile(id, Pile::Exhaust),
            intent: None,
            origin: about.origin.clone(),
        }
    }
}
