//! A card, as scripts see it.

use super::{Arguments, Binder, Read, Reply};
use crate::battle::{Flow, Resolver};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::handle::Handle;

#[derive(Clone, Copy)]
pub(super) struct CardHandle(CardRef);

impl super::Bound for CardHandle {
    const SAMPLE: Handle = Handle::Card(CardRef::This);

    #[inline]
    fn of(handle: Handle) -> CardHandle {
        CardHandle(if let Handle::Card(own) = handle { own } else { CardRef::This })
    }
}

pub struct Filter {
    card_type: Option<CardTypeId>,
    not_type: Option<CardTypeId>,
    tag: Option<String>,
    id: Option<String>,
}

impl Filter {
    pub fn read(catalog: &Catalog, arguments: &mut Arguments) -> Result<Filter, Diagnostic> {
        let [card_type, not_type, tag, id] = arguments.options(["type", "not_type", "tag", "id"])?;
        let type_of =
            |value: &mlua::Value| value.present().map(|value| value.id("a type", &catalog.card_types)).transpose();
        let id = id.present().map(|id| id.text("`id`")).transpose()?;
        if let Some(id) = id.as_ref().filter(|id| {
            catalog.cards.find(id).is_none() && catalog.cards.ids().all(|card| catalog.card_id(card) != *id)
        }) {
            catalog.card_for(None, id)?;
        }
        let tag = tag.present().map(|tag| tag.text("`tag`")).transpose()?;
        Ok(Filter { card_type: type_of(&card_type)?, not_type: type_of(&not_type)?, tag, id })
    }

    pub fn accepts(&self, catalog: &Catalog, card: CardId, upgrades: u16) -> bool {
        let card_type = catalog.cards[card].card_type;
        self.card_type.is_none_or(|wanted| card_type == Some(wanted))
            && self.not_type.is_none_or(|unwanted| card_type != Some(unwanted))
            && self.tag.as_ref().is_none_or(|tag| has_tag(catalog, card, upgrades, tag))
            && self.id.as_ref().is_none_or(|id| catalog.card_id(card) == id)
    }
}

fn has_tag(catalog: &Catalog, card: CardId, upgrades: u16, tag: &str) -> bool {
    let keywords = &catalog.face(card, upgrades).keywords;
    catalog.cards.about(card).has_tag(tag) || keywords.iter().any(|&keyword| catalog.keywords.about(keyword).id == tag)
}

fn copy(r: &Resolver, this: CardHandle) -> Flow<Option<CopyId>> {
    Ok(if let CardRef::Copy(copy) = r.card_ref(this.0)? { Some(copy) } else { None })
}

impl Binder<'_, CardHandle> {
    fn printed<R: Into<Reply>>(
        &mut self,
        name: &'static str,
        get: impl Fn(&Catalog, CardId, u16) -> R + super::Shared,
    ) {
        self.field(name, move |r, this| r.printed(this.0).map(|(card, upgrades)| get(r.catalog, card, upgrades)));
    }
}

pub(super) fn register(api: &mut Binder<CardHandle>) {
    api.printed("id", |catalog, card, _| Reply::from(catalog.card_id(card)));
    api.printed("name", |catalog, card, upgrades| catalog.card_name(card, upgrades));
    api.printed("type", |catalog, card, _| Reply::from(catalog.card_type_id(card)));
    api.printed("rarity", |catalog, card, _| catalog.cards[card].rarity.clone());
    api.printed("upgrades", |_, _, upgrades| upgrades);
    api.printed("upgradable", |catalog, card, upgrades| catalog.is_upgradable(card, upgrades));
    api.printed("attacks", |catalog, card, upgrades| catalog.face(card, upgrades).playable.attacks);
    api.printed("fixed_cost", |catalog, card, upgrades| matches!(catalog.face(card, upgrades).cost, Cost::Energy(_)));
    api.field("pile", |r, this| Ok(copy(r, this)?.map(|copy| r.battle[copy].pile.word())));
    api.field("owner", |r, this| Ok(copy(r, this)?.map(|copy| r.battle[copy].owner)));
    api.field("cost", |r, this| {
        let (card, upgrades) = r.printed(this.0)?;
        // A rule that is working out this very cost gets the printed one, and does not loop.
        let in_cost_rule = r.only_looking && r.trigger.is_some_and(|trigger| trigger.card == Some(this.0));
        let cost = match copy(r, this)? {
            Some(copy) if !in_cost_rule => r.cost(copy)?,
            _ => r.catalog.face(card, upgrades).cost,
        };
        Ok(if let Cost::Energy(energy) = cost { energy } else { 0 })
    });
    api.method("has_tag", |r, this, a| {
        let (card, upgrades) = r.printed(this.0)?;
        Ok(has_tag(r.catalog, card, upgrades, &a.text()?))
    });
    api.method("counter", |r, this, a| {
        let id = a.id(&r.catalog.counters)?;
        Ok(copy(r, this)?.map_or(0, |copy| r.battle.counter(Holder::Card(copy), id)))
    });
}
