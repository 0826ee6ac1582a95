//! The optimized agent's scripts. They run in a Lua state of their own, so a fault in one costs only that agent.

mod define;
mod tuning;

pub use super::lua::Datum;
pub use tuning::*;

use super::api::members;
use super::lua::errors::mismatch;
use super::lua::{Pushed, Read, Record, Vm};
use crate::diagnostic::{Diagnostic, Origin};
use crate::source::{SourceFile, Sources};
use mlua::{RegistryKey, Value};
use std::sync::Arc;

type Got<T> = Result<T, Diagnostic>;

const FOLDER: &str = "scripts/ai/";
const RESULT: &str = "what this function returns";

/// A number, or a function that works it out.
#[derive(Debug)]
pub struct Formula(Value, Option<RegistryKey>);

/// A value that has been handed to Lua, and can be passed to many formulas.
pub struct Given(Value);

pub struct Heuristics {
    vm: Vm,
    pub tuning: Tuning,
}

/// Shared files, then the game's. A pack's file takes the place of the one with its path.
fn files_in_order<'a>(sources: &'a Sources, game: &str) -> Vec<&'a SourceFile> {
    let group = |file: &SourceFile| match file.path.strip_prefix(FOLDER)?.split_once('/') {
        None => Some(0),
        Some((folder, _)) => (folder == game).then_some(1),
    };
    let mut files: Vec<((bool, u8), &SourceFile)> = Vec::new();
    for file in sources.files().iter().filter(|file| file.extension_is("lua")) {
        match files.iter_mut().find(|(_, earlier)| earlier.path == file.path) {
            Some((_, earlier)) => *earlier = file,
            None => files.extend(group(file).map(|group| ((file.layer > 0, group), file))),
        }
    }
    files.sort_by_key(|(order, _)| *order);
    files.into_iter().map(|(_, file)| file).collect()
}

impl Heuristics {
    pub fn load(sources: &Arc<Sources>, game: &str) -> Got<Heuristics> {
        let vm = Vm::new(sources.clone(), game, members())?;
        let draft = vm.outside(|| define::install(&vm))?;
        let files = files_in_order(sources, game);
        files.iter().try_for_each(|file| vm.run_file(file).map(drop))?;
        let (tuning, roots) = draft.take().finish().map_err(|problem| {
            let scoring = format!("{FOLDER}evaluate.lua");
            let name = files.iter().find(|file| file.path == scoring).map_or(&*scoring, |file| &file.name);
            problem.or_at(&Origin::new(name, 1))
        })?;
        vm.seal(roots)?;
        Ok(Heuristics { vm, tuning })
    }

    /// Finds and undoes any state that the scripts have kept.
    pub fn verify(&self) -> Got<()> {
        self.vm.verify()
    }

    /// Begins a decision: what was given for earlier ones is no longer valid.
    pub fn begin(&self, fields: Vec<(&'static str, Datum)>) -> Given {
        self.vm.records.clear();
        self.give(fields)
    }

    pub fn give(&self, fields: Vec<(&'static str, Datum)>) -> Given {
        Given(self.vm.records.handle(&Record::new(fields)).value())
    }

    #[inline]
    fn call<T>(&self, formula: &Formula, arguments: &[&Given], read: impl FnOnce(&Value) -> Got<T>) -> Got<T> {
        let Formula(function @ Value::Function(_), anchor) = formula else { return read(&formula.0) };
        let arguments = arguments.iter().map(|given| Pushed(&given.0, None));
        self.vm.budget.renew();
        self.vm
            .invoke(None, Pushed(function, anchor.as_ref()), arguments, |result| Ok(read(&result.value()?)?))
            .map_err(|interrupt| interrupt.into_problem())
    }

    /// Nothing and false count as 0, and true as 1.
    pub fn number(&self, formula: &Formula, arguments: &[&Given]) -> Got<f64> {
        self.call(formula, arguments, |value| match *value {
            Value::Nil => Ok(0.0),
            Value::Boolean(truth) => Ok(u8::from(truth).into()),
            _ => value.finite(RESULT).map(|number| number.clamp(-1e9, 1e9)),
        })
    }

    /// Equal for equal results, and 0 for nothing or false.
    pub fn key(&self, formula: &Formula, arguments: &[&Given]) -> Got<u64> {
        self.call(formula, arguments, |value| match value {
            Value::Nil | Value::Boolean(false) => Ok(0),
            Value::Boolean(true) => Ok(1),
            Value::String(_) => value.with_text(RESULT, |text| Ok(crate::rng::hash_text(text))),
            _ => value
                .finite(RESULT)
                .map(|number| !number.to_bits())
                .map_err(|_| mismatch(RESULT, "a number or text", value)),
        })
    }

    /// Calls the `rank` function of `ai.offers`.
    pub fn rank(&self, cards: Vec<Vec<(&'static str, Datum)>>) -> Got<Vec<Ranked>> {
        self.vm.records.clear();
        let cards =
            self.vm.outside(|| self.vm.lua.create_sequence_from(cards.into_iter().map(|card| self.give(card).0)))?;
        let ranked = |entry: &Value| {
            let [id, max_copies] = entry.options("each ranked card", ["id", "max_copies"])?;
            let max_copies = max_copies.present().map(|most| most.whole("`max_copies`", 0..=9_999)).transpose()?;
            Ok(Ranked { id: id.text("`id`")?, max_copies })
        };
        self.call(&self.tuning.offers.rank, &[&Given(Value::Table(cards))], |list| {
            list.list(RESULT)?.iter().map(ranked).collect()
        })
    }

    /// Calls the `judge` function of `ai.offers`.
    pub fn judge(&self, offer: &Given) -> Got<Judgement> {
        let term = |term: &Value| {
            let [name, score] = term.options("each term", ["name", "score"])?;
            Ok((name.text("`name`")?.into(), score.finite("`score`")?))
        };
        self.call(&self.tuning.offers.judge, &[offer], |value| {
            let [archetype, options] = value.options(RESULT, ["archetype", "options"])?;
            let terms = |option: &Value| option.list("each option")?.iter().map(term).collect();
            Ok(Judgement {
                archetype: archetype.present().map(|id| id.text("`archetype`")).transpose()?,
                options: options.list("`options`")?.iter().map(terms).collect::<Got<_>>()?,
            })
        })
    }
}

/// A card's entry in the priority list.
#[derive(Clone, Debug)]
pub struct Ranked {
    pub id: String,
    pub max_copies: Option<i32>,
}

/// The named parts of a score.
pub type Terms = Vec<(Arc<str>, f64)>;

pub struct Judgement {
    pub archetype: Option<String>,
    pub options: Vec<Terms>,
}
