//! The heroes: their HP, relics and potions, and what rewards may offer them.

use super::binding::hero;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::api::arguments::Arguments;
use crate::script::api::binder::{Binder, RunHandle};
use crate::script::api::pools::rated;
use crate::script::lua::{Read, Reply};

pub(super) fn register(api: &mut Binder<RunHandle>) {
    api.fact("heroes", |vm, journey| Ok(vm.heroes(journey)?));
    api.call("heal", 2, |journey, args| {
        let hero = hero(journey, args)?;
        let amount = args.amount()?;
        if amount < 0 {
            let warning = Diagnostic::warning("healing by less than 0 does nothing").about("heal");
            args.vm.warn(journey, warning.with_help("use run:lose_hp"));
        }
        journey.heal(hero, amount)
    });
    api.call("lose_hp", 2, |journey, args| journey.lose_hp(hero(journey, args)?, loss(args)?));
    api.call("gain_max_hp", 2, |journey, args| journey.gain_max_hp(hero(journey, args)?, args.amount()?));

    api.call("has_relic", 1, |journey, args| {
        let relic = args.id(&journey.catalog.relics)?;
        Ok(journey.state().party.iter().position(|hero| hero.relics.contains(&relic)).map(|place| place + 1))
    });
    api.call("add_relic", 2, |journey, args| {
        journey.add_relic(hero(journey, args)?, args.id(&journey.catalog.relics)?, None)
    });
    api.call("remove_relic", 2, |journey, args| {
        Ok(journey.remove_relic(hero(journey, args)?, args.id(&journey.catalog.relics)?)?.is_some())
    });
    api.call("swap_relic", 3, |journey, args| {
        let hero = hero(journey, args)?;
        let old = args.id(&journey.catalog.relics)?;
        let new = args.id(&journey.catalog.relics)?;
        let Some(place) = journey.remove_relic(hero, old)? else { return Ok(false) };
        journey.add_relic(hero, new, Some(place)).map(|()| true)
    });

    api.call("add_potion", 2, |journey, args| {
        journey.add_potion(hero(journey, args)?, args.id(&journey.catalog.potions)?)
    });
    api.call("remove_potion", 2, |journey, args| {
        journey.remove_potion(hero(journey, args)?, args.id(&journey.catalog.potions)?)
    });
    api.call("swap_potion", 3, |journey, args| {
        let hero = hero(journey, args)?;
        let old = args.id(&journey.catalog.potions)?;
        let new = args.id(&journey.catalog.potions)?;
        Ok(journey.remove_potion(hero, old)? && journey.add_potion(hero, new)?)
    });
    api.call("add_potion_slots", 2, |journey, args| journey.add_potion_slots(hero(journey, args)?, args.amount()?));

    api.call("card_pool", 2, |journey, args| {
        let catalog = &journey.catalog;
        let kind = journey.hero(hero(journey, args)?).kind;
        let record = |card: CardId| {
            let mut fields = rated(catalog.cards.about(card), &catalog.cards[card].rarity);
            fields.push(("type", catalog.card_type_id(card).into()));
            Reply::record(fields)
        };
        let floor = journey.state().floor;
        let named = args.optional(mlua::Value::text)?;
        Ok(args.vm.cards_of(catalog, named, kind, floor)?.into_iter().map(record).collect::<Reply>())
    });
    api.call("potion_pool", 0, |journey, args| {
        let kind = journey.hero(0).kind;
        let floor = journey.state().floor;
        let campaign = journey.state().campaign;
        Ok(args.vm.potion_pool(&journey.catalog, campaign, kind, floor)?)
    });
    api.call("relic_pool", 1, |journey, args| {
        let catalog = &journey.catalog;
        let rarity = args.optional(|value, what| value.id(what, &catalog.rarities))?;
        let is_offered = |&id: &RelicId| {
            let own = catalog.relics[id].rarity.as_deref();
            rarity.map_or(catalog.pool_rank(own).is_some(), |wanted| own == Some(&catalog.rarities.about(wanted).id))
        };
        let is_held = |id: &RelicId| journey.state().party.iter().any(|hero| hero.relics.contains(id));
        let is_here = |&id: &RelicId| belongs(catalog.relics[id].campaign, journey.state().campaign);
        let record = |id: RelicId| {
            let mut fields = rated(catalog.relics.about(id), &catalog.relics[id].rarity);
            fields.push(("tags", catalog.relics.about(id).tags.iter().cloned().collect()));
            Reply::record(fields)
        };
        let pool = catalog.relics.ids().filter(is_offered).filter(is_here).filter(|id| !is_held(id));
        Ok(pool.map(record).collect::<Reply>())
    });
}

fn loss(args: &mut Arguments) -> Checked<i32> {
    args.take(|value, what| match value.amount(what)? {
        amount if amount < 0 => value.wrong(what, "0 or more").map_err(|problem| problem.with_help("use run:heal")),
        amount => Ok(amount),
    })
}
