//! The `ai` table. A definition replaces an earlier one of the same name, so a pack can change just that one.

use super::*;
use crate::model::Worded;
use crate::script::lua::errors::{caller, raise};
use crate::script::lua::with_vm;
use mlua::{Lua, Table};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the files have defined so far.
#[derive(Default)]
pub struct Draft {
    open: bool,
    tiers: Vec<Tier>,
    bands: Vec<Band>,
    efforts: Option<[u64; 4]>,
    dials: BTreeMap<Dial, Formula>,
    terms: Vec<Term>,
    rules: Vec<PlayRule>,
    benches: Vec<Bench>,
    offers: Option<Offers>,
    /// Every definition, so that state kept behind one is found.
    tables: Vec<Value>,
}

fn anchored(value: &Value) -> Formula {
    Formula(value.clone(), with_vm(|vm| vm.lua.create_registry_value(value).ok()))
}

fn formula(value: &Value, name: &str) -> Got<Formula> {
    if value.is_function() || value.finite(name).is_ok() {
        return Ok(anchored(value));
    }
    Err(mismatch(&format!("`{name}`"), "a number or a function", value).about(name))
}

fn function(value: &Value, name: &str) -> Got<Formula> {
    value.function(format!("`{name}`")).map(|_| anchored(value)).map_err(|problem| problem.about(name))
}

fn optional(value: &Value, name: &str) -> Got<Option<Formula>> {
    value.present().map(|value| function(value, name)).transpose()
}

fn count(value: &Value, name: &str, range: std::ops::RangeInclusive<i32>) -> Got<usize> {
    value.whole(format!("`{name}`"), range).map(|count| count as usize).map_err(|problem| problem.about(name))
}

fn put<T>(list: &mut Vec<T>, item: T, name: impl Fn(&T) -> &str) {
    match list.iter().position(|earlier| name(earlier) == name(&item)) {
        Some(place) => list[place] = item,
        None => list.push(item),
    }
}

fn tier(value: &Value) -> Got<Tier> {
    let [cards, monsters, width, depth] = value.options("a tier", ["cards", "monsters", "width", "depth"])?;
    Ok(Tier {
        cards: count(&cards, "cards", 0..=9_999)?,
        monsters: count(&monsters, "monsters", 0..=9_999)?,
        width: count(&width, "width", 1..=500)?,
        depth: count(&depth, "depth", 1..=20)?,
    })
}

fn band(value: &Value) -> Got<Band> {
    let [name, from] = value.options("a band", ["name", "from"])?;
    Ok(Band { name: name.text("`name`")?.into(), from: from.finite("`from`")? })
}

fn efforts(value: &Value) -> Got<[u64; 4]> {
    let names: [&str; 4] = std::array::from_fn(|level| EffortLevel::ALL[level].word());
    let mut nodes = [0; 4];
    for (level, value) in value.options("`efforts`", names)?.iter().enumerate() {
        nodes[level] = count(value, names[level], 0..=10_000_000)? as u64;
    }
    Ok(nodes)
}

fn stacks(value: &Value, what: &str) -> Got<Vec<(String, i32)>> {
    let entries = value.present().map(|value| value.entries(what)).transpose()?.unwrap_or_default();
    entries.into_iter().map(|(id, stacks)| Ok((id, stacks.amount(what)?))).collect()
}

impl Draft {
    fn search(&mut self, table: &Value) -> Got<()> {
        for (name, value) in table.entries("the table given to ai.search")? {
            match name.as_str() {
                "tiers" => self.tiers = value.list("`tiers`")?.iter().map(tier).collect::<Got<_>>()?,
                "bands" => self.bands = value.list("`bands`")?.iter().map(band).collect::<Got<_>>()?,
                "efforts" => self.efforts = Some(efforts(&value)?),
                _ => {
                    let known = Dial::ALL.iter().map(|dial| dial.word()).chain(["tiers", "bands", "efforts"]);
                    let dial = Dial::from_word("", &name).map_err(|_| Diagnostic::unknown("field", &name, known))?;
                    self.dials.insert(dial, formula(&value, &name)?);
                }
            }
        }
        Ok(())
    }

    fn term(&mut self, table: &Value) -> Got<()> {
        let [name, measure, now, later, score] =
            table.options("a term", ["name", "measure", "now", "later", "score"])?;
        if measure.is_nil() && (score.is_nil() || !now.is_nil() || !later.is_nil()) {
            return Err(Diagnostic::error("a term needs a `measure` with weights, or a `score` function"));
        }
        let weight = |value: &Value, name| formula(value.present().unwrap_or(&Value::Integer(0)), name);
        let weighted = measure.present().map(|measure| -> Got<Weighted> {
            let measure = measure.word("`measure`", "measure")?;
            Ok(Weighted { measure, now: weight(&now, "now")?, later: weight(&later, "later")? })
        });
        let (name, score) = (name.text("`name`")?.into(), optional(&score, "score")?);
        put(&mut self.terms, Term { name, weighted: weighted.transpose()?, score }, |term| &term.name);
        Ok(())
    }

    fn rule(&mut self, table: &Value) -> Got<()> {
        let [name, applies, among, prefer] = table.options("a rule", ["name", "applies", "among", "prefer"])?;
        let rule = PlayRule {
            name: name.text("`name`")?.into(),
            applies: optional(&applies, "applies")?,
            among: optional(&among, "among")?,
            prefer: function(&prefer, "prefer")?,
        };
        put(&mut self.rules, rule, |rule| &rule.name);
        Ok(())
    }

    fn bench(&mut self, table: &Value) -> Got<()> {
        let [id, statuses, enemy_statuses, block, deck] =
            table.options("a bench", ["id", "statuses", "enemy_statuses", "block", "deck"])?;
        let bench = Bench {
            id: id.text("`id`")?.into(),
            statuses: stacks(&statuses, "`statuses`")?,
            enemy_statuses: stacks(&enemy_statuses, "`enemy_statuses`")?,
            block: block.present().map_or(Ok(0), |block| block.amount("`block`"))?.max(0),
            deck: deck.present().map(|deck| deck.text("`deck`")).transpose()?,
            origin: with_vm(|vm| caller(&vm.lua)),
        };
        put(&mut self.benches, bench, |bench| &bench.id);
        Ok(())
    }

    fn offers(&mut self, table: &Value) -> Got<()> {
        let [rank, judge, room] = table.options("the table given to ai.offers", ["rank", "judge", "room"])?;
        let (rank, judge) = (function(&rank, "rank")?, function(&judge, "judge")?);
        self.offers = Some(Offers { rank, judge, room: function(&room, "room")? });
        Ok(())
    }

    pub fn finish(mut self) -> Got<(Tuning, Vec<Value>)> {
        let missing = |what: &str| Diagnostic::error(format!("no script in {FOLDER} gives {what}"));
        let unset = |name: &str| missing(&format!("`{name}` to ai.search"));
        if self.terms.iter().all(|term| term.weighted.is_none()) {
            return Err(missing("a `measure` to ai.term"));
        }
        if self.tiers.is_empty() || self.bands.is_empty() {
            return Err(unset(if self.tiers.is_empty() { "tiers" } else { "bands" }));
        }
        self.tiers.sort_by_key(|tier| std::cmp::Reverse((tier.cards, tier.monsters)));
        self.bands.sort_by(|one, other| other.from.total_cmp(&one.from));
        let dials = Dial::ALL.iter().map(|dial| self.dials.remove(dial).ok_or_else(|| unset(dial.word())));
        let tuning = Tuning {
            dials: dials.collect::<Got<_>>()?,
            efforts: self.efforts.ok_or_else(|| unset("efforts"))?,
            offers: self.offers.ok_or_else(|| missing("functions to ai.offers"))?,
            tiers: self.tiers,
            bands: self.bands,
            terms: self.terms,
            rules: self.rules,
            benches: self.benches,
        };
        Ok((tuning, self.tables))
    }
}

type Definer = fn(&mut Draft, &Value) -> Got<()>;

const MOST_DEFINITIONS: usize = 1_000;

pub fn install(vm: &Vm) -> mlua::Result<Rc<RefCell<Draft>>> {
    let (ai, draft) = (vm.lua.create_table()?, Rc::new(RefCell::new(Draft { open: true, ..Draft::default() })));
    let definers: [(&str, Definer); 5] = [
        ("search", Draft::search),
        ("term", Draft::term),
        ("rule", Draft::rule),
        ("bench", Draft::bench),
        ("offers", Draft::offers),
    ];
    for (name, define) in definers {
        let draft = draft.clone();
        let definer = move |lua: &Lua, table: Value| {
            let mut draft = draft.borrow_mut();
            let defined = if !draft.open {
                Err(Diagnostic::error("things can be defined only while the files load, not in play"))
            } else if draft.tables.len() >= MOST_DEFINITIONS {
                Err(Diagnostic::error(format!("the agent has at most {MOST_DEFINITIONS} definitions")))
            } else {
                define(&mut draft, &table).map(|()| draft.tables.push(table))
            };
            defined.map_err(|problem| raise(lua, with_vm(|vm| vm.pinpoint(problem.at(&caller(lua))))))
        };
        ai.raw_set(name, vm.lua.create_function(definer)?)?;
    }
    let unknown = |lua: &Lua, (ai, name): (Table, String)| -> mlua::Result<()> {
        let known = Value::Table(ai).entries("").unwrap_or_default().into_iter().map(|(name, _)| name);
        Err(raise(lua, Diagnostic::unknown("function of `ai`", &name, known)))
    };
    ai.set_metatable(Some(vm.lua.create_table_from([("__index", vm.lua.create_function(unknown)?)])?))?;
    vm.env.raw_set("ai", ai)?;
    Ok(draft)
}
