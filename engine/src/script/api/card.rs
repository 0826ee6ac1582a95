//! A card, as scripts see it.

use super::arguments::Arguments;
use super::binder::{Binder, Shared};
use super::counters::read_counter;
use crate::battle::{Flow, Resolver};
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::lua::{Read, Reply};

pub struct Filter {
    card_type: Option<CardTypeId>,
    not_type: Option<CardTypeId>,
    tag: Option<String>,
    not_tag: Option<String>,
    id: Option<String>,
}

impl Filter {
    pub fn read(catalog: &Catalog, args: &mut Arguments) -> Checked<Filter> {
        args.take(|value, what| Filter::of(catalog, value, what))
    }

    pub fn of(catalog: &Catalog, value: &mlua::Value, what: impl std::fmt::Display) -> Checked<Filter> {
        let [card_type, not_type, tag, not_tag, id] =
            value.options(what, ["type", "not_type", "tag", "not_tag", "id"])?;
        let type_of = |value: &mlua::Value| value.optional(|value| value.id("a type", &catalog.card_types));
        let id = id.optional(|id| id.text("`id`"))?;
        if let Some(id) = id.as_ref().filter(|id| {
            catalog.cards.find(id).is_none() && catalog.cards.ids().all(|card| catalog.card_id(card) != *id)
        }) {
            catalog.card_for(None, id)?;
        }
        let tag = tag.optional(|tag| tag.text("`tag`"))?;
        let not_tag = not_tag.optional(|tag| tag.text("`not_tag`"))?;
        Ok(Filter { card_type: type_of(&card_type)?, not_type: type_of(&not_type)?, tag, not_tag, id })
    }

    pub fn accepts(&self, catalog: &Catalog, card: CardId, upgrades: u16) -> bool {
        self.accepts_but_for_tag(catalog, card) && self.accepts_tags(|tag| has_tag(catalog, card, upgrades, tag))
    }

    pub fn accepts_copy(&self, fight: &Resolver, copy: CopyId) -> bool {
        self.accepts_but_for_tag(fight.catalog, fight.battle[copy].card)
            && self.accepts_tags(|tag| copy_has_tag(fight, copy, tag))
    }

    fn accepts_tags(&self, has: impl Fn(&str) -> bool) -> bool {
        self.tag.as_deref().is_none_or(&has) && !self.not_tag.as_deref().is_some_and(&has)
    }

    fn accepts_but_for_tag(&self, catalog: &Catalog, card: CardId) -> bool {
        let card_type = catalog.cards[card].card_type;
        self.card_type.is_none_or(|wanted| card_type == Some(wanted))
            && self.not_type.is_none_or(|unwanted| card_type != Some(unwanted))
            && self.id.as_ref().is_none_or(|id| catalog.card_id(card) == id)
    }
}

fn has_tag(catalog: &Catalog, card: CardId, upgrades: u16, tag: &str) -> bool {
    let keywords = &catalog.face(card, upgrades).keywords;
    catalog.cards.about(card).has_tag(tag) || keywords.iter().any(|&keyword| catalog.keywords.about(keyword).id == tag)
}

fn copy_has_tag(fight: &Resolver, copy: CopyId, tag: &str) -> bool {
    let (catalog, CardCopy { card, upgrades, .. }) = (fight.catalog, fight.battle[copy]);
    let is_it = |keyword| catalog.keywords.about(keyword).id == tag;
    has_tag(catalog, card, upgrades, tag) || fight.battle.added_keywords(catalog, copy).any(is_it)
}

fn copy(fight: &Resolver, this: CardRef) -> Flow<Option<CopyId>> {
    Ok(if let CardRef::Copy(copy) = fight.card_ref(this)? { Some(copy) } else { None })
}

impl Binder<'_, CardRef> {
    fn printed<R: Into<Reply>>(&mut self, name: &'static str, get: impl Fn(&Catalog, CardId, u16) -> R + Shared) {
        self.field(name, move |fight, this| {
            fight.printed(this).map(|(card, upgrades)| get(fight.catalog, card, upgrades))
        });
    }
}

pub(super) fn register(api: &mut Binder<CardRef>) {
    api.printed("id", |catalog, card, _| Reply::from(catalog.card_id(card)));
    api.printed("name", |catalog, card, upgrades| catalog.card_name(card, upgrades));
    api.printed("type", |catalog, card, _| Reply::from(catalog.card_type_id(card)));
    api.printed("rarity", |catalog, card, _| catalog.cards[card].rarity.clone());
    api.printed("upgrades", |_, _, upgrades| upgrades);
    api.printed("upgradable", |catalog, card, upgrades| catalog.is_upgradable(card, upgrades));
    api.printed("attacks", |catalog, card, upgrades| catalog.face(card, upgrades).playable.attacks);
    api.printed("fixed_cost", |catalog, card, upgrades| matches!(catalog.face(card, upgrades).cost, Cost::Energy(_)));
    api.printed("initiative", |catalog, card, upgrades| catalog.face(card, upgrades).initiative.map(i32::from));
    api.field("pile", |fight, this| {
        Ok(copy(fight, this)?.map(|copy| Reply::from(fight.catalog.pile_word(fight.battle[copy].pile))))
    });
    api.field("owner", |fight, this| Ok(copy(fight, this)?.map(|copy| fight.battle[copy].owner)));
    api.field("cost", |fight, this| {
        let (card, upgrades) = fight.printed(this)?;
        // A rule that is working out this very cost gets the printed one, and does not loop.
        let in_cost_rule = fight.is_only_looking() && fight.trigger.is_some_and(|trigger| trigger.card == Some(this));
        let cost = match copy(fight, this)? {
            Some(copy) if !in_cost_rule => fight.cost(copy)?,
            _ => fight.catalog.face(card, upgrades).cost,
        };
        Ok(if let Cost::Energy(energy) = cost { energy } else { 0 })
    });
    api.query(
        "has_tag",
        |_, args| args.text(),
        |fight, this, tag| {
            let (card, upgrades) = fight.printed(this)?;
            Ok(copy(fight, this)?
                .map_or_else(|| has_tag(fight.catalog, card, upgrades, tag), |copy| copy_has_tag(fight, copy, tag)))
        },
    );
    api.query(
        "counter",
        |catalog, args| args.id(&catalog.counters),
        |fight, this, &id| Ok(read_counter(fight, copy(fight, this)?.map(Holder::Card), id)),
    );
}
