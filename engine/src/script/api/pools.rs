//! The cards and potions that rewards may offer.

use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::{Reply, Vm, is_lent};

pub fn rated(about: &About, rarity: &Option<String>) -> Vec<(&'static str, Reply)> {
    vec![("id", about.id.as_str().into()), ("rarity", rarity.clone().into())]
}

impl Vm {
    #[inline]
    fn offers(&self, catalog: &Catalog, in_pool: InPool, hero: KindId, floor: usize) -> Checked<bool> {
        match in_pool {
            InPool::Ask(function) => self.asks_for_offer(catalog, function, hero, floor),
            _ => Ok(in_pool == InPool::Yes),
        }
    }

    #[cold]
    fn asks_for_offer(&self, catalog: &Catalog, function: ScriptFn, hero: KindId, floor: usize) -> Checked<bool> {
        if function.0 as usize >= self.functions.count() {
            return Err(Diagnostic::error("the agent's scripts cannot read a pool that has an `in_pool` function"));
        }
        let ask = || {
            let offer = self.lua.create_table_from([("hero", catalog.kinds.about(hero).id.as_str())])?;
            offer.raw_set("floor", floor)?;
            self.bound(function).function.call::<bool>(offer)
        };
        let answer = self.lend(None, ask);
        answer.map_err(|error| self.quote(self.explain(&error).or_at(&self.origin(function))))
    }

    /// The cards that rewards may offer a hero.
    pub fn card_pool(&self, catalog: &Catalog, hero: KindId, floor: usize) -> Checked<Vec<CardId>> {
        if !is_lent() {
            self.budget.refill();
        }
        self.budget.charge(catalog.cards.abouts().len() as i64)?;
        let mut pool = Vec::new();
        for card in catalog.cards.ids().filter(|&card| catalog.cards[card].hero.is_none_or(|owner| owner == hero)) {
            pool.extend(self.offers(catalog, catalog.cards[card].in_pool, hero, floor)?.then_some(card));
        }
        Ok(pool)
    }

    /// A named pool, or else the usual one.
    pub(super) fn cards_of(
        &self,
        catalog: &Catalog,
        pool: Option<String>,
        hero: KindId,
        floor: usize,
    ) -> Checked<Vec<CardId>> {
        let Some(pool) = pool else { return self.card_pool(catalog, hero, floor) };
        self.budget.charge(catalog.cards.abouts().len() as i64)?;
        let mut cards = catalog.named_pool(&pool)?;
        cards.retain(|&card| catalog.cards[card].hero.is_none_or(|owner| owner == hero));
        Ok(cards)
    }

    pub(super) fn potion_pool(
        &self,
        catalog: &Catalog,
        campaign: Option<CampaignId>,
        hero: KindId,
        floor: usize,
    ) -> Checked<Reply> {
        let mut pool = Vec::new();
        for id in catalog.potions.ids().filter(|&id| belongs(catalog.potions[id].campaign, campaign)) {
            if self.offers(catalog, catalog.potions[id].in_pool, hero, floor)? {
                pool.push(Reply::record(rated(catalog.potions.about(id), &catalog.potions[id].rarity)));
            }
        }
        Ok(Reply::List(pool))
    }
}
