//! Offers, from a script's tables and back into tables for the hooks that amend them.

use super::binding::hero_place;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::run::Journey;
use crate::script::lua::errors::caller;
use crate::script::lua::{Read, Reply, Vm, icon as read_icon};
use lucide_icons::Icon;
use mlua::Value;

const MOST_COSTS: usize = 10;
const NOT_NOW: &str = "That is not possible now.";

fn text_in(value: &Value, what: &str) -> Checked<Option<String>> {
    value.optional(|value| value.text(what))
}

fn flag_in(value: &Value, what: &str) -> Checked<Option<bool>> {
    value.optional(|value| value.truth(what))
}

fn icon_name(glyph: Option<char>) -> Reply {
    glyph.and_then(|glyph| Icon::try_from(glyph).ok()).map(|icon| icon.to_string()).into()
}

/// A cost is paid from a counter of the run, or from a number that a script has set.
fn costs(journey: &Journey, value: &Value) -> Checked<Numbers> {
    let catalog = &journey.catalog;
    let with_example = |problem: Diagnostic| problem.with_help("name the counter, as in cost = { gold = 30 }");
    let entries = value.entries("`cost`").map_err(with_example)?;
    if entries.len() > MOST_COSTS {
        return Err(Diagnostic::error(format!("a cost names at most {MOST_COSTS} counters")));
    }
    let mut costs = Numbers::new();
    for (name, amount) in entries {
        let counter = catalog.run_counter(&name).map(|id| catalog.counters.about(id).id.clone());
        if counter.is_none() && !journey.state().numbers.contains_key(&name) {
            let known = catalog.run_counters().map(|id| &catalog.counters.about(id).id);
            let mut problem = Diagnostic::unknown("counter of the run", &name, known);
            problem
                .help
                .get_or_insert(format!("define it: counter {{ name = \"{}\", scope = \"run\" }}", title_of(&name)));
            return Err(problem);
        }
        let amount = amount.amount(format!("the cost in {name}"))?;
        if amount < 0 {
            return Err(Diagnostic::error("a cost cannot be below 0")
                .about(&name)
                .with_help("pay the party with run:add"));
        }
        costs.insert(counter.unwrap_or(name), amount);
    }
    Ok(costs)
}

impl Vm {
    pub(super) fn read_offer(&self, journey: &Journey, value: &Value, what: impl std::fmt::Display) -> Checked<Offer> {
        let names = ["title", "text", "options", "skippable", "tag", "icon", "color", "art"];
        let [title, text, options, skippable, tag, icon, color, art] = value.options(what, names)?;
        let options = options.list("`options`")?;
        if options.len() > MAX_PILE {
            return Err(Diagnostic::error(format!("an offer has at most {MAX_PILE} options")));
        }
        self.budget.charge(100 * options.len() as i64)?;
        Ok(Offer {
            title: text_in(&title, "`title`")?.unwrap_or_default(),
            text: text_in(&text, "`text`")?.unwrap_or_default(),
            options: options.iter().map(|option| self.read_option(journey, option)).collect::<Checked<_>>()?,
            skippable: flag_in(&skippable, "`skippable`")?.unwrap_or(false),
            tag: text_in(&tag, "`tag`")?,
            icon: icon.optional(read_icon)?,
            color: color.optional(|color| color.color("`color`"))?,
            art: art.optional(|path| self.sources.art(self.callers_layer(), &path.text("`art`")?))?,
        })
    }

    /// A hook's changes are read after it has returned, and may then use the art of any layer.
    fn callers_layer(&self) -> usize {
        let origin = caller(&self.lua);
        self.sources.files().iter().find(|file| file.name == origin.file).map_or(usize::MAX, |file| file.layer)
    }

    fn read_option(&self, journey: &Journey, option: &Value) -> Checked<OfferOption> {
        let catalog = &journey.catalog;
        let names = [
            "id", "label", "text", "icon", "hero", "card", "relic", "potion", "heal", "upgrade", "remove", "cost",
            "enabled", "reason", "effect", "data",
        ];
        let [id, label, text, icon, hero, card, relic, potion, heal, upgrade, remove, cost, enabled, reason, effect, _] =
            option.options("an option", names)?;
        let heal = heal.optional(|heal| heal.amount("`heal`"))?;
        if heal.is_some_and(|heal| heal < 0) {
            let warning = Diagnostic::warning("a `heal` below 0 does nothing").about("heal");
            self.warn(journey, warning.with_help("give the option an `effect` that calls run:lose_hp"));
        }
        let reason = text_in(&reason, "`reason`")?.unwrap_or(NOT_NOW.into());
        let known_card =
            |card: &Value| card.with_text("`card`", |id| catalog.parse_card(None, id).map(|_| id.to_string()));
        Ok(OfferOption {
            id: text_in(&id, "an option's `id`")?.unwrap_or_default(),
            label: text_in(&label, "`label`")?,
            text: text_in(&text, "`text`")?,
            icon: icon.optional(read_icon)?,
            hero: hero.optional(|hero| hero_place(journey, hero, "`hero`"))?,
            card: card.optional(known_card)?,
            relic: relic.optional(|relic| relic.id("`relic`", &catalog.relics).and(relic.text("")))?,
            potion: potion.optional(|potion| potion.id("`potion`", &catalog.potions).and(potion.text("")))?,
            heal,
            upgrade: flag_in(&upgrade, "`upgrade`")?.unwrap_or(false),
            remove: flag_in(&remove, "`remove`")?.unwrap_or(false),
            cost: cost.optional(|cost| costs(journey, cost))?.unwrap_or_default(),
            refusal: (flag_in(&enabled, "`enabled`")? == Some(false)).then_some(reason),
            effect: effect.optional(|effect| effect.function("`effect`").map(|_| self.keep(effect.clone())))?,
            source: Some(self.keep(option.clone())),
            ..OfferOption::default()
        })
    }

    /// A table from which `read_option` gives this option again.
    pub(super) fn option_record(&self, option: &OfferOption) -> Reply {
        let source = option.source.map(|source| self.kept_value(source));
        let data = source.and_then(|source| source.as_table()?.raw_get::<Value>("data").ok());
        let cost = option.cost.iter().map(|(counter, &amount)| (counter.clone().into(), amount.into())).collect();
        Reply::record(vec![
            ("id", Some(option.id.as_str()).filter(|id| !id.is_empty()).into()),
            ("label", option.label.clone().into()),
            ("text", option.text.clone().into()),
            ("icon", icon_name(option.icon)),
            ("hero", option.hero.map(|hero| hero + 1).into()),
            ("card", option.card.clone().into()),
            ("relic", option.relic.clone().into()),
            ("potion", option.potion.clone().into()),
            ("heal", option.heal.into()),
            ("upgrade", option.upgrade.then_some(true).into()),
            ("remove", option.remove.then_some(true).into()),
            ("cost", if option.cost.is_empty() { Reply::Nil } else { Reply::Table(cost) }),
            ("enabled", option.refusal.is_none().into()),
            ("reason", option.refusal.clone().into()),
            ("effect", option.effect.map(|effect| self.kept_value(effect)).into()),
            ("data", data.into()),
        ])
    }

    /// Lets `amend` change a copy of an offer, and reads that back. An option that it has left alone is still the
    /// script's own table.
    pub(super) fn amend_offer<E: From<Diagnostic>>(
        &self,
        journey: &Journey,
        offer: &Offer,
        amend: impl FnOnce(Value) -> Result<(), E>,
    ) -> Result<Offer, E> {
        self.budget.charge(100 * offer.options.len() as i64)?;
        let copies = offer.options.iter().map(|option| self.value_from(self.option_record(option)));
        let copies = copies.collect::<Checked<Vec<Value>>>()?;
        let table = self.value_from(Reply::record(vec![
            ("title", offer.title.as_str().into()),
            ("text", offer.text.as_str().into()),
            ("options", copies.iter().cloned().collect()),
            ("skippable", offer.skippable.into()),
            ("tag", offer.tag.clone().into()),
            ("icon", icon_name(offer.icon)),
        ]))?;
        amend(table.clone())?;
        let mut amended = self.read_offer(journey, &table, "`event.offer`")?;
        amended.color = amended.color.or(offer.color);
        amended.art = amended.art.or(offer.art.clone());
        for option in &mut amended.options {
            let table = option.source.map(|source| self.kept_value(source));
            let Some(place) = copies.iter().position(|copy| Some(copy) == table.as_ref()) else { continue };
            let before = &offer.options[place];
            if *before == (OfferOption { source: before.source, effect: before.effect, ..option.clone() }) {
                option.source = before.source;
            }
        }
        Ok(amended)
    }
}
