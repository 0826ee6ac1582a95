//! `run`: what a campaign's script sees, and what it plans for a room.

use super::arguments::Arguments;
use super::binder::{Binder, RunHandle, Shared};
use crate::battle::Adventurer;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::rng::Rng;
use crate::script::lua::errors::origin_of;
use crate::script::lua::{Handle, Read, Reply, Vm, icon as read_icon, is_lent, with_vm};
use mlua::Value;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_FLOORS: usize = 500;
const MOST_OPTIONS: usize = 100;

/// The part of a run that its script can read and change.
#[derive(Clone, Debug, Default)]
pub struct RunState {
    /// From 1, and 0 before the first room.
    pub floor: usize,
    pub party: Vec<Adventurer>,
    pub fought: Vec<String>,
    pub numbers: BTreeMap<String, i32>,
    pub rng: Rng,
    /// What is still to happen in this room.
    pub plans: Vec<RoomStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomStep {
    Fight(String),
    Offer(Offer),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub title: String,
    pub text: String,
    pub options: Vec<OfferOption>,
    pub skippable: bool,
}

/// Things are named by id, so that an offer outlives a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OfferOption {
    pub label: Option<String>,
    pub text: Option<String>,
    #[serde(with = "icon_by_name")]
    pub icon: Option<char>,
    /// A place in the party, from 0.
    pub hero: Option<usize>,
    pub card: Option<String>,
    pub relic: Option<String>,
    pub potion: Option<String>,
    pub heal: Option<i32>,
    pub upgrade: bool,
    pub remove: bool,
    /// The place in the deck of the card to upgrade or remove, once the player is picking it.
    pub place: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomPlan {
    pub name: String,
    #[serde(with = "icon_by_name")]
    pub icon: Option<char>,
    pub color: Option<[u8; 4]>,
    pub column: f32,
    /// Places in the next floor, from 0.
    pub exits: Vec<usize>,
}

/// The run of the campaign function that is running.
type LentRun = Option<(Rc<Catalog>, RunState)>;

impl Binder<'_, RunHandle> {
    fn member<R: Into<Reply>>(
        &mut self,
        name: &'static str,
        is_method: bool,
        run: impl Fn(&Catalog, &mut RunState, &mut Arguments) -> Checked<R> + Shared,
    ) {
        self.add(name, is_method, move |_, args| {
            let vm = args.vm;
            vm.budget.charge(200)?;
            match vm.kept::<LentRun>().try_borrow_mut().ok().as_mut().and_then(|held| held.as_mut()) {
                Some((catalog, state)) => Ok(run(catalog, state, args)?.into()),
                None => Err(Diagnostic::error("`run` can be used only in the function that was given it").into()),
            }
        });
    }

    fn call<R: Into<Reply>>(
        &mut self,
        name: &'static str,
        run: impl Fn(&Catalog, &mut RunState, &mut Arguments) -> Checked<R> + Shared,
    ) {
        self.member(name, true, run);
    }
}

fn hero_place(state: &RunState, value: &Value, what: impl std::fmt::Display) -> Checked<usize> {
    Ok(value.whole(what, 1..=state.party.len() as i32)? as usize - 1)
}

fn rated(about: &About, rarity: &Option<String>) -> Vec<(&'static str, Reply)> {
    vec![("id", about.id.as_str().into()), ("rarity", rarity.clone().into())]
}

fn hero_record(catalog: &Catalog, hero: &Adventurer) -> Reply {
    Reply::record(vec![
        ("kind", catalog.kinds.about(hero.kind).id.as_str().into()),
        ("hp", hero.hp.into()),
        ("max_hp", hero.max_hp.into()),
        ("deck", hero.deck.iter().map(|card| catalog.card_label(None, card.card, card.upgrades)).collect()),
        ("relics", hero.relics.iter().map(|&id| catalog.relics.about(id).id.as_str()).collect()),
        ("potions", hero.potions.iter().map(|&id| catalog.potions.about(id).id.as_str()).collect()),
    ])
}

impl RunState {
    fn plan(&mut self, plan: RoomStep) -> Checked<()> {
        if self.plans.len() >= MOST_OPTIONS {
            return Err(Diagnostic::error(format!("at most {MOST_OPTIONS} things can happen in one room")));
        }
        self.plans.push(plan);
        Ok(())
    }
}

pub(super) fn register(api: &mut Binder<RunHandle>) {
    api.member("floor", false, |_, state, _| Ok(state.floor));
    api.member("fought", false, |_, state, _| Ok(state.fought.iter().cloned().collect::<Reply>()));
    api.member("heroes", false, |catalog, state, _| {
        Ok(state.party.iter().map(|hero| hero_record(catalog, hero)).collect::<Reply>())
    });
    api.call("random", |_, state, args| {
        Ok(state.rng.below(args.take(|value, what| value.whole(what, 1..=i32::MAX))? as usize) + 1)
    });
    api.call("get", |_, state, args| Ok(state.numbers.get(&args.text()?).copied().unwrap_or(0)));
    api.call("set", |_, state, args| {
        state.numbers.insert(args.text()?, args.amount()?);
        Ok(())
    });
    api.call("encounters", |catalog, _, args| {
        let pool = args.text()?;
        let members = catalog.encounters.iter().filter(|(_, encounter)| encounter.pool.as_ref() == Some(&pool));
        let record = |(id, encounter): (&String, &Encounter)| {
            Reply::record(vec![("id", id.as_str().into()), ("weight", encounter.weight.into())])
        };
        let members: Vec<Reply> = members.map(record).collect();
        if members.is_empty() {
            let pools: std::collections::BTreeSet<_> =
                catalog.encounters.values().filter_map(|encounter| encounter.pool.as_ref()).collect();
            return Err(Diagnostic::unknown("pool", &pool, pools));
        }
        Ok(Reply::List(members))
    });
    api.call("card_pool", |catalog, state, args| {
        let hero = &state.party[args.take(|value, what| hero_place(state, value, what))?];
        let record = |card: CardId| {
            let mut fields = rated(catalog.cards.about(card), &catalog.cards[card].rarity);
            fields.push(("type", catalog.card_type_id(card).into()));
            Reply::record(fields)
        };
        Ok(with_vm(|vm| vm.card_pool(catalog, hero.kind, state.floor))?.into_iter().map(record).collect::<Reply>())
    });
    api.call("potion_pool", |catalog, state, _| {
        with_vm(|vm| vm.potion_pool(catalog, state.party[0].kind, state.floor))
    });
    api.call("relic_pool", |catalog, state, _| {
        let offered = |&id: &RelicId| catalog.pool_rank(catalog.relics[id].rarity.as_deref()).is_some();
        let pool =
            catalog.relics.ids().filter(offered).filter(|id| state.party.iter().all(|hero| !hero.relics.contains(id)));
        Ok(pool.map(|id| Reply::record(rated(catalog.relics.about(id), &catalog.relics[id].rarity))).collect::<Reply>())
    });
    api.call("heal", |_, state, args| {
        let place = args.take(|value, what| hero_place(state, value, what))?;
        let hero = &mut state.party[place];
        hero.hp = (hero.hp + args.amount()?.max(0)).min(hero.max_hp);
        Ok(())
    });
    api.call("fight", |catalog, state, args| {
        let id = args.text()?;
        catalog.encounter(&id)?;
        state.plan(RoomStep::Fight(id))
    });
    api.call("offer", |catalog, state, args| {
        let [title, text, options, skippable] = args.options(["title", "text", "options", "skippable"])?;
        let options = options.list("`options`")?;
        if options.len() > MAX_PILE {
            return Err(Diagnostic::error(format!("an offer has at most {MAX_PILE} options")));
        }
        let offer = Offer {
            title: title.text("`title`")?,
            text: optional(&text, |text| text.text("`text`"))?.unwrap_or_default(),
            options: options.iter().map(|option| offer_option(catalog, state, option)).collect::<Checked<_>>()?,
            skippable: optional(&skippable, |value| value.truth("`skippable`"))?.unwrap_or(false),
        };
        if offer.options.is_empty() { Ok(()) } else { state.plan(RoomStep::Offer(offer)) }
    });
}

fn optional<T>(value: &Value, read: impl FnOnce(&Value) -> Checked<T>) -> Checked<Option<T>> {
    value.present().map(read).transpose()
}

fn offer_option(catalog: &Catalog, state: &RunState, option: &Value) -> Checked<OfferOption> {
    let names = ["label", "text", "icon", "hero", "card", "relic", "potion", "heal", "upgrade", "remove"];
    let [label, text, icon, hero, card, relic, potion, heal, upgrade, remove] = option.options("an option", names)?;
    Ok(OfferOption {
        label: optional(&label, |value| value.text("`label`"))?,
        text: optional(&text, |value| value.text("`text`"))?,
        icon: optional(&icon, read_icon)?,
        hero: optional(&hero, |value| hero_place(state, value, "`hero`"))?,
        card: optional(&card, |value| catalog.parse_card(None, &value.text("`card`")?).and(value.text("")))?,
        relic: optional(&relic, |value| value.id("`relic`", &catalog.relics).and(value.text("")))?,
        potion: optional(&potion, |value| value.id("`potion`", &catalog.potions).and(value.text("")))?,
        heal: optional(&heal, |value| value.amount("`heal`"))?,
        upgrade: optional(&upgrade, |value| value.truth("`upgrade`"))?.unwrap_or(false),
        remove: optional(&remove, |value| value.truth("`remove`"))?.unwrap_or(false),
        place: None,
    })
}

fn floors(map: &Value) -> Checked<Vec<Vec<RoomPlan>>> {
    let list = |value: &Value, what: &str, most: usize| match value.list(what)? {
        items if (1..=most).contains(&items.len()) => Ok(items),
        _ => Err(Diagnostic::error(format!("a map has 1 to {MOST_FLOORS} floors of 1 to {MOST_OPTIONS} rooms"))),
    };
    let floors = list(map, "the map", MOST_FLOORS)?;
    let floors = floors.iter().map(|floor| list(floor, "each floor", MOST_OPTIONS)).collect::<Checked<Vec<_>>>()?;
    let room = |floor: usize, place: usize| -> Checked<RoomPlan> {
        let [name, icon, color, column, exits] =
            floors[floor][place].options("a room", ["name", "icon", "color", "column", "exits"])?;
        let ahead = floors.get(floor + 1).map_or(0, Vec::len);
        let exit = |exit: &Value| Ok(exit.whole("each exit", 1..=ahead as i32)? as usize - 1);
        let exits = optional(&exits, |exits| exits.list("`exits`")?.iter().map(exit).collect::<Checked<Vec<_>>>())?;
        if exits.as_ref().is_some_and(|exits| exits.len() > MOST_OPTIONS) {
            return Err(Diagnostic::error(format!("a room has at most {MOST_OPTIONS} exits")));
        }
        let even = (place as f64 + 0.5) / floors[floor].len() as f64;
        Ok(RoomPlan {
            name: name.text("a room's `name`")?,
            icon: optional(&icon, read_icon)?,
            color: optional(&color, |value| value.color("`color`"))?,
            column: optional(&column, |value| value.finite("`column`"))?.unwrap_or(even).clamp(0.0, 1.0) as f32,
            exits: exits.filter(|exits| !exits.is_empty()).unwrap_or_else(|| (0..ahead).collect()),
        })
    };
    (0..floors.len()).map(|floor| (0..floors[floor].len()).map(|place| room(floor, place)).collect()).collect()
}

impl Vm {
    /// Changes `state` only if the script succeeds.
    fn call_campaign<T>(
        &self,
        catalog: &Rc<Catalog>,
        function: ScriptFn,
        state: &mut RunState,
        room: Option<&RoomPlan>,
        read: impl FnOnce(&Value) -> Checked<T>,
    ) -> Checked<T> {
        self.budget.renew();
        self.kept::<LentRun>().replace(Some((catalog.clone(), state.clone())));
        let function = self.bound(function).function.clone();
        // An empty battle carries the catalog, for `name_of`.
        let mut no_fight = Battle::default();
        let mut resolver = crate::battle::Rules { catalog, scripts: self, fast: true }.on(&mut no_fight);
        let call = || {
            let room = room.map(|room| self.lua.create_table_from([("name", room.name.as_str())])).transpose()?;
            function.call::<Value>((Handle::Run.value(), room))
        };
        let result = self.lend(Some(&mut resolver), call);
        let result = result.map_err(|error| self.explain(&error)).and_then(|value| read(&value));
        let changed = self.kept::<LentRun>().take();
        let value = result.map_err(|problem| self.quote(problem.or_at(&origin_of(&function))))?;
        if let Some((_, changed)) = changed {
            *state = changed;
        }
        Ok(value)
    }

    pub fn draw_map(
        &self,
        catalog: &Rc<Catalog>,
        function: ScriptFn,
        state: &mut RunState,
    ) -> Checked<Vec<Vec<RoomPlan>>> {
        self.call_campaign(catalog, function, state, None, floors)
    }

    pub fn plan_room(
        &self,
        catalog: &Rc<Catalog>,
        function: ScriptFn,
        state: &mut RunState,
        room: &RoomPlan,
    ) -> Checked<()> {
        self.call_campaign(catalog, function, state, Some(room), |_| Ok(()))
    }

    fn offers(&self, catalog: &Catalog, in_pool: InPool, hero: KindId, floor: usize) -> Checked<bool> {
        let InPool::Ask(function) = in_pool else { return Ok(in_pool == InPool::Yes) };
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

    pub(super) fn potion_pool(&self, catalog: &Catalog, hero: KindId, floor: usize) -> Checked<Reply> {
        let mut pool = Vec::new();
        for id in catalog.potions.ids() {
            if self.offers(catalog, catalog.potions[id].in_pool, hero, floor)? {
                pool.push(Reply::record(rated(catalog.potions.about(id), &catalog.potions[id].rarity)));
            }
        }
        Ok(Reply::List(pool))
    }
}
