//! The `ai` table. A definition replaces an earlier one of the same name, so a pack can change just that one.

use super::tuning::*;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::Worded;
use crate::script::host::{Formula, Library, Written};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub const FOLDER: &str = "scripts/ai/";

pub const LIBRARY: Library<Definitions> = Library {
    name: "ai",
    subject: "the agent",
    functions: &[
        ("search", Definitions::search),
        ("term", Definitions::term),
        ("rule", Definitions::rule),
        ("bench", Definitions::bench),
        ("offers", Definitions::offers),
        ("weight", Definitions::weight),
        ("weights", Definitions::weights),
    ],
};

/// What the files have defined so far.
#[derive(Default)]
pub struct Definitions {
    tiers: Vec<Tier>,
    bands: Vec<Band>,
    efforts: Option<[u64; 4]>,
    dials: BTreeMap<Dial, Formula>,
    terms: Vec<ScoreTerm>,
    rules: Vec<PlayRule>,
    benches: Vec<Bench>,
    offers: Option<Offers>,
    weights: Vec<Weight>,
}

fn count(value: &Written, field: &str, range: RangeInclusive<i32>) -> Checked<usize> {
    value.whole(&format!("`{field}`"), range).map(|count| count as usize).map_err(|problem| problem.about(field))
}

fn optional_function(value: &Written, field: &str) -> Checked<Option<Formula>> {
    value.optional(|value| value.function(field))
}

fn weight(value: &Written, field: &str) -> Checked<Formula> {
    if value.is_nil() { Ok(Formula::ZERO) } else { value.formula(field) }
}

fn put<T>(list: &mut Vec<T>, item: T, name: impl Fn(&T) -> &str) {
    match list.iter().position(|earlier| name(earlier) == name(&item)) {
        Some(place) => list[place] = item,
        None => list.push(item),
    }
}

fn tier(value: &Written) -> Checked<Tier> {
    let [cards, monsters, width, depth] = value.options("a tier", ["cards", "monsters", "width", "depth"])?;
    Ok(Tier {
        cards: count(&cards, "cards", 0..=9_999)?,
        monsters: count(&monsters, "monsters", 0..=9_999)?,
        width: count(&width, "width", 1..=500)?,
        depth: count(&depth, "depth", 1..=20)?,
    })
}

fn band(value: &Written) -> Checked<Band> {
    let [name, from] = value.options("a band", ["name", "from"])?;
    Ok(Band { name: name.text("`name`")?.into(), from: from.finite("`from`")? })
}

fn efforts(value: &Written) -> Checked<[u64; 4]> {
    let names: [&str; 4] = std::array::from_fn(|level| EffortLevel::ALL[level].word());
    let mut nodes = [0; 4];
    for (level, value) in value.options("`efforts`", names)?.iter().enumerate() {
        nodes[level] = count(value, names[level], 0..=10_000_000)? as u64;
    }
    Ok(nodes)
}

fn stacks(value: &Written, what: &str) -> Checked<Vec<(String, i32)>> {
    let entries = value.optional(|value| value.entries(what))?.unwrap_or_default();
    entries.into_iter().map(|(id, stacks)| Ok((id, stacks.amount(what)?))).collect()
}

impl Definitions {
    fn search(&mut self, table: &Written) -> Checked<()> {
        for (name, value) in table.entries("the table given to ai.search")? {
            match name.as_str() {
                "tiers" => self.tiers = value.list("`tiers`", tier)?,
                "bands" => self.bands = value.list("`bands`", band)?,
                "efforts" => self.efforts = Some(efforts(&value)?),
                _ => {
                    let known = Dial::ALL.iter().map(|dial| dial.word()).chain(["tiers", "bands", "efforts"]);
                    let dial = Dial::from_word("", &name).map_err(|_| Diagnostic::unknown("field", &name, known))?;
                    self.dials.insert(dial, value.formula(&name)?);
                }
            }
        }
        Ok(())
    }

    fn term(&mut self, table: &Written) -> Checked<()> {
        let [name, measure, now, later, score] =
            table.options("a term", ["name", "measure", "now", "later", "score"])?;
        if measure.is_nil() && (score.is_nil() || !now.is_nil() || !later.is_nil()) {
            return Err(Diagnostic::error("a term needs a `measure` with weights, or a `score` function"));
        }
        let weighted = |measure: &Written| {
            let measure = measure.word("`measure`", "measure")?;
            Ok(Weighted { measure, now: weight(&now, "now")?, later: weight(&later, "later")? })
        };
        let term = ScoreTerm {
            name: name.text("`name`")?.into(),
            score: optional_function(&score, "score")?,
            weighted: measure.optional(weighted)?,
        };
        put(&mut self.terms, term, |term| &term.name);
        Ok(())
    }

    fn rule(&mut self, table: &Written) -> Checked<()> {
        let [name, applies, among, prefer] = table.options("a rule", ["name", "applies", "among", "prefer"])?;
        let rule = PlayRule {
            name: name.text("`name`")?.into(),
            applies: optional_function(&applies, "applies")?,
            among: optional_function(&among, "among")?,
            prefer: prefer.function("prefer")?,
        };
        put(&mut self.rules, rule, |rule| &rule.name);
        Ok(())
    }

    fn bench(&mut self, table: &Written) -> Checked<()> {
        let [id, statuses, enemy_statuses, block, deck] =
            table.options("a bench", ["id", "statuses", "enemy_statuses", "block", "deck"])?;
        let bench = Bench {
            id: id.text("`id`")?.into(),
            statuses: stacks(&statuses, "`statuses`")?,
            enemy_statuses: stacks(&enemy_statuses, "`enemy_statuses`")?,
            block: block.optional(|block| block.amount("`block`"))?.unwrap_or(0).max(0),
            deck: deck.optional(|deck| deck.text("`deck`"))?,
            origin: table.origin(),
        };
        put(&mut self.benches, bench, |bench| &bench.id);
        Ok(())
    }

    fn offers(&mut self, table: &Written) -> Checked<()> {
        let [rank, judge, room, outlook] =
            table.options("the table given to ai.offers", ["rank", "judge", "room", "outlook"])?;
        self.offers = Some(Offers {
            rank: rank.function("rank")?,
            judge: judge.function("judge")?,
            room: room.function("room")?,
            outlook: optional_function(&outlook, "outlook")?,
        });
        Ok(())
    }

    fn weight(&mut self, table: &Written) -> Checked<()> {
        let [name, value, text] = table.options("a weight", ["name", "value", "text"])?;
        let weight = Weight {
            name: name.text("`name`")?.into(),
            value: value.finite("`value`")?,
            text: text.optional(|text| text.text("`text`"))?.unwrap_or_default(),
        };
        put(&mut self.weights, weight, |weight| &weight.name);
        Ok(())
    }

    fn weights(&mut self, table: &Written) -> Checked<()> {
        for (name, value) in table.entries("the table given to ai.weights")? {
            let place = self.weights.iter().position(|weight| *weight.name == name);
            let unknown = || Diagnostic::unknown("weight", &name, self.weights.iter().map(|weight| &*weight.name));
            let place = place.ok_or_else(unknown)?;
            self.weights[place].value = value.finite(&format!("`{name}`")).map_err(|problem| problem.about(&name))?;
        }
        Ok(())
    }

    /// Checks that nothing is missing, once every file has run.
    pub fn finish(mut self) -> Checked<Tuning> {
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
        let formula = |dial: &Dial| {
            self.dials.remove(dial).or(dial.unset().map(Formula::constant)).ok_or_else(|| unset(dial.word()))
        };
        let dials = Dial::ALL.iter().map(formula);
        Ok(Tuning {
            dials: dials.collect::<Checked<_>>()?,
            efforts: self.efforts.ok_or_else(|| unset("efforts"))?,
            offers: self.offers.ok_or_else(|| missing("functions to ai.offers"))?,
            tiers: self.tiers,
            bands: self.bands,
            terms: self.terms,
            rules: self.rules,
            benches: self.benches,
            weights: self.weights,
        })
    }
}
