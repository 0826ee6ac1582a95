//! Turns a card's uses of targetings and actions into a program, and into its words.

mod arguments;

use super::kinds::{Constructor, Family, Kind, Use, When, resolve_up};
use super::text::{self, Voice};
use super::{Got, Reader};
use crate::battle::{Rules, Scripts};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::api::Read;
use crate::script::bound::Argument;
use crate::script::current::lend;
use mlua::{Function, MultiValue, Value};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How deeply actions, amounts and tables may nest in one card, and how many parts it may have.
const MAX_DEPTH: usize = 16;
const MAX_PARTS: usize = 5_000;

/// A use with its arguments read.
struct Applied {
    kind: Rc<Kind>,
    function: Option<ScriptFn>,
    words: String,
    /// Every argument is known at load.
    is_plain: bool,
    /// The options that the host handles.
    options: BTreeMap<String, Value>,
}

pub struct Writer<'a> {
    reader: &'a Reader<'a>,
    level: usize,
    voice: Voice,
    pub lacks_target: bool,
    /// The range that the card's targeting gives to ranged actions. An area gives them none.
    range: Option<i32>,
    aim: Aim,
    whom: String,
    /// The card's area, until a sentence has named it.
    pub unsaid_area: Option<String>,
    /// Each var as it stands in a text.
    vars: BTreeMap<String, String>,
    symbols: BTreeMap<u32, String>,
    /// What the amounts of the action in hand add to its sentence.
    clauses: Vec<String>,
    attacks: bool,
    /// An earlier action may have moved someone.
    has_acted: bool,
    icon: Option<char>,
    depth: usize,
    parts: usize,
}

impl<'a> Writer<'a> {
    pub fn new(reader: &'a Reader<'a>, level: usize, voice: Voice) -> Writer<'a> {
        Writer {
            reader,
            level,
            voice,
            lacks_target: false,
            range: Some(1).filter(|_| voice != Voice::Hook),
            aim: Aim::default(),
            whom: "yourself".into(),
            unsaid_area: None,
            vars: BTreeMap::new(),
            symbols: BTreeMap::new(),
            clauses: Vec::new(),
            attacks: false,
            has_acted: false,
            icon: None,
            depth: 0,
            parts: 0,
        }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Got<T>) -> Got<T> {
        (self.depth, self.parts) = (self.depth + 1, self.parts + 1);
        let too_much =
            || Diagnostic::error(format!("this nests more than {MAX_DEPTH} deep, or has more than {MAX_PARTS} parts"));
        let result = if self.depth > MAX_DEPTH || self.parts > MAX_PARTS { Err(too_much()) } else { read(self) };
        self.depth -= 1;
        result
    }

    /// Calls Lua with the catalog's names in reach, but no fight.
    fn with_names<T>(&self, call: impl FnOnce(&mut crate::battle::Resolver) -> T) -> T {
        call(&mut Rules { catalog: self.reader.names, scripts: self.reader.vm, fast: false }.on(&mut Battle::default()))
    }

    pub fn condition(&mut self, value: &Value, what: &str) -> Got<(ScriptFn, String)> {
        let Applied { function, words, .. } = self.apply(value, what, Family::Condition, &[])?;
        Ok((function.expect("a condition has a function"), self.sided(&words)))
    }

    fn sided(&self, words: &str) -> String {
        text::name_sides(words, &self.reader.names.game, self.voice)
    }

    /// Returns the aim, and how a sentence names its targets.
    fn aim(&mut self, value: &Value, what: &str) -> Got<(Aim, String)> {
        let Applied { kind, function, words, options, .. } =
            self.apply(value, what, Family::Targeting, &["range", "area", "only", "where"])?;
        let pick = kind.among.map(|(among, take)| Pick::Among(among, take)).or(function.map(Pick::Script));
        let mut aim = Aim { pick: pick.expect("a targeting has a pick"), text: self.sided(&words), ..Aim::default() };
        if let Some(range) = options.get("range") {
            aim.range = range.whole("`range`", 0..=999).map_err(|problem| problem.about("range"))?;
        }
        let reads_options = kind.function.as_ref().is_some_and(|pick| pick.info().num_params > 1);
        if options.contains_key("range") && aim.chosen().is_none() && !reads_options {
            let origin = value.handle::<Use>().map(|used| used.origin).unwrap_or_default();
            let problem =
                Diagnostic::warning(format!("{} picks at any range, so `range` does nothing here", kind.label()));
            let help = "give the range to the action, as in actions.attack(3, { range = 4 })";
            self.reader.report(problem.about("range").at(&origin).with_help(help));
        }
        if let Some(only) = options.get("only") {
            aim.only = only.word("`only`", "value of `only`:")?;
        }
        let mut whom = text::whom(&aim);
        if let Some(area) = options.get("area") {
            let area = self.apply(area, "`area`", Family::Area, &[])?;
            aim.area = area.function;
            whom = self.sided(&text::whom_in_area(aim.only, &area.words)).to_lowercase();
            aim.text = format!("{}, {}", aim.text, area.words);
        }
        if let Some(filter) = options.get("where") {
            let (filter, words) = self.condition(filter, "`where`")?;
            aim.filter = Some(filter);
            (aim.text, whom) = (format!("{}, if {words}", aim.text), format!("{whom} if {words}"));
        }
        Ok((aim, whom))
    }

    /// Reads the card's own targeting. Returns it with its sentence about range, if it needs one.
    pub fn aim_card(&mut self, value: &Value, what: &str) -> Got<(Aim, String)> {
        let (aim, whom) = self.aim(value, what)?;
        (self.range, self.whom, self.aim) = (range_of(&aim), whom, aim.clone());
        let area = self.whom.split_once(" in ").filter(|_| aim.area.is_some() && self.voice == Voice::Hero);
        self.unsaid_area = area.map(|(_, area)| area.to_string());
        let has_range = aim.chosen().is_some() && aim.range > 1 && self.voice == Voice::Hero;
        let sentence = if has_range { format!("Range {}.", aim.range) } else { String::new() };
        Ok((aim, sentence))
    }

    pub fn vars(&mut self, value: &Value, what: &str) -> Got<Argument> {
        value.entries(what)?;
        let (argument, shown) = self.argument(value)?;
        self.clauses.clear();
        if let Argument::Plain(Value::Table(vars)) = &argument {
            let known: Vec<String> = value.entries(what)?.into_iter().map(|(name, _)| name).collect();
            refuse_other_vars(&self.reader.vm.lua, vars, known).map_err(|error| self.reader.vm.explain(&error))?;
        }
        self.vars = shown
            .entries(what)?
            .into_iter()
            .map(|(name, value)| (name, value.to_string().unwrap_or_default()))
            .collect();
        Ok(argument)
    }

    /// Puts the vars into a text that the designer wrote.
    pub fn fill_in(&self, written: &str) -> Got<String> {
        text::fill_in(written, &self.vars)
    }

    pub fn play(&mut self, function: Function, vars: Option<Argument>) -> Got<Instruction> {
        let vm = self.reader.vm;
        let empty = || {
            vm.lua.create_table().map(|table| Argument::Plain(Value::Table(table))).map_err(|error| vm.explain(&error))
        };
        let run = vm.bind(function, vec![vars.map_or_else(empty, Ok)?]);
        Ok(Instruction::Act(Action {
            run,
            recorded: None,
            on_actor: true,
            needs_target: false,
            to: None,
            times: Quantity::Fixed(1),
            range: None,
        }))
    }

    /// Returns the program, and a sentence for each of its parts.
    pub fn program(&mut self, value: &Value, what: &str) -> Got<(Program, Vec<String>)> {
        let (mut program, mut sentences) = (Program::new(), Vec::new());
        let steps = resolve_up(value, self.level)
            .list(what)
            .map_err(|problem| problem.with_help("write it as { actions.attack(6), ... }"))?;
        for step in steps.iter().map(|step| resolve_up(step, self.level)).collect::<Vec<_>>() {
            let read = match step.handle::<When>() {
                // `up(nil, action)` adds an action to the upgrade alone.
                _ if matches!(step, Value::Nil | Value::Boolean(false)) => continue,
                Some(when) => self.nested(|writer| writer.branch(&when)).map_err(|problem| problem.or_at(&when.origin)),
                None => self.action(&step, &format!("each of {what}")),
            };
            match read {
                Ok((instruction, sentence)) => {
                    program.push(instruction);
                    sentences.push(sentence);
                }
                Err(problem) if problem.file.is_empty() || self.parts > MAX_PARTS => return Err(problem),
                Err(problem) => self.reader.report(problem),
            }
        }
        Ok((program, sentences))
    }

    pub fn hook_words(&mut self, value: &Value) -> Option<Vec<String>> {
        let mut writer = Writer::new(self.reader, self.level, Voice::Hook);
        let (_, sentences) = writer.program(value, "a hook").ok()?;
        self.symbols.append(&mut writer.symbols);
        Some(sentences)
    }

    fn branch(&mut self, when: &When) -> Got<(Instruction, String)> {
        let [test, then, otherwise] = &*when.parts;
        let (test, condition) = self.condition(test, "argument 1 of `when`")?;
        let (then, words) = self.program(then, "argument 2 of `when`")?;
        let (otherwise, other_words) =
            otherwise.present().map(|list| self.program(list, "argument 3 of `when`")).transpose()?.unwrap_or_default();
        let mut sentence = format!("If {condition}, {}", text::clause(&words));
        if !other_words.is_empty() {
            sentence += &format!("; otherwise {}", text::clause(&other_words));
        }
        Ok((Instruction::When { test, then, otherwise }, sentence))
    }

    fn action(&mut self, value: &Value, what: &str) -> Got<(Instruction, String)> {
        self.clauses.clear();
        let applied = self.apply(value, what, Family::Action, &["to", "times", "range"])?;
        let origin = value.handle::<Use>().map(|used| used.origin).unwrap_or_default();
        self.aimed_action(applied, &origin).map_err(|problem| problem.or_at(&origin))
    }

    fn aimed_action(
        &mut self,
        Applied { kind, function, words, is_plain, options }: Applied,
        origin: &crate::diagnostic::Origin,
    ) -> Got<(Instruction, String)> {
        let run = function.expect("an action has a function");
        let to = options.get("to").map(|to| self.aim(to, "`to`")).transpose()?;
        if kind.needs_target && to.is_none() && self.lacks_target {
            let problem = Diagnostic::error(format!("{} needs a target, but this has no `target`", kind.label()));
            return Err(problem.with_help("add one, such as target = targets.chosen_enemy()"));
        }
        let (times, shown_times) = match options.get("times").map(|times| self.argument(times)).transpose()? {
            None => (Quantity::Fixed(1), "1".to_string()),
            Some((Argument::Amount(function), shown)) => (Quantity::Script(function), shown.text("")?),
            Some((_, times)) => times
                .whole("`times`", 0..=1_000)
                .map(|times| (Quantity::Fixed(times), times.to_string()))
                .map_err(|problem| problem.about("times"))?,
        };
        let own_range = options
            .get("range")
            .map(|range| range.whole("`range`", 0..=999).map_err(|problem| problem.about("range")))
            .transpose()?;
        let given_range = match &to {
            Some((aim, _)) if aim.area.is_some() || aim.chosen().is_some() => range_of(aim),
            _ => self.range,
        };
        let recorded = if kind.fixed && is_plain { Some(self.record(run, &kind)?) } else { None };
        self.attacks |=
            words.contains(":attack}") || recorded.iter().flatten().any(|effect| matches!(effect, Effect::Attack(..)));

        let (aim, whom) = to.as_ref().map_or((&self.aim, &self.whom), |(aim, whom)| (aim, whom));
        let aiming = text::Aiming {
            at_self: aim.is_self() || (kind.on_actor && to.is_none()),
            goes_without_saying: to.is_none()
                && (self.voice == Voice::Monster || (aim.chosen().is_some() && aim.area.is_none())),
            is_several: aim.area.is_some() || matches!(aim.pick, Pick::Among(_, Take::All)),
            whom,
            voice: self.voice,
        };
        let is_first = !std::mem::replace(&mut self.has_acted, true);
        let limit = range_of(aim).filter(|_| is_first && aim.chosen().is_some());
        let idle_range = own_range.zip(limit).filter(|(own, limit)| own > limit);
        if let Some((own, limit)) = idle_range {
            let problem = format!("the target is chosen within range {limit}, so `range = {own}` does nothing here");
            let help = format!("give the range to the targeting, as in targets.chosen_enemy {{ range = {own} }}");
            self.reader.report(Diagnostic::warning(problem).about("range").at(origin).with_help(help));
        }
        let shown_range = own_range
            .filter(|_| idle_range.is_none())
            .or(to.as_ref().filter(|(aim, _)| aim.chosen().is_some() && aim.range > 1).map(|(aim, _)| aim.range));
        let sentence =
            text::action(&self.sided(&words), &aiming, shown_range, &shown_times, &std::mem::take(&mut self.clauses));
        if self.unsaid_area.take_if(|area| sentence.contains(area.as_str())).is_some() {
            self.whom = "them".into();
        }
        let range = own_range.or(given_range.filter(|_| kind.ranged));
        Ok((
            Instruction::Act(Action {
                run,
                recorded,
                on_actor: kind.on_actor,
                needs_target: kind.needs_target,
                to: to.map(|(aim, _)| aim),
                times,
                range,
            }),
            sentence,
        ))
    }

    /// Runs a fixed action against a recorder.
    fn record(&self, run: ScriptFn, kind: &Kind) -> Got<Box<[Effect]>> {
        let vm = self.reader.vm;
        vm.recording.replace(Some(Vec::new()));
        let result = self.with_names(|resolver| vm.run(resolver, run));
        let effects = vm.recording.take().unwrap_or_default();
        result.map(|()| effects.into()).map_err(|interrupt| blame_use(interrupt.into_problem(), &kind.label()))
    }

    pub fn finish(self, words: &str, keywords: &[String], playable: &mut Playable) {
        let mut terms = std::mem::take(&mut self.reader.vm.collected.borrow_mut().terms);
        terms.extend(text::terms_in(words, self.reader.names));
        terms.retain(|(_, name)| words.contains(name.as_str()));
        for (term, _) in &terms {
            if !playable.terms.contains(term) {
                playable.terms.push(*term);
            }
        }
        // A flag has no amount worth printing.
        let flags =
            terms.iter().filter(|(term, _)| matches!(term, Term::Status(id) if self.reader.names.statuses[*id].flag));
        let words = &flags
            .fold(words.to_string(), |words, (_, name)| words.replace(&format!(" 1 {name}"), &format!(" {name}")));
        let names: Vec<&str> = terms.iter().map(|(_, name)| name).chain(keywords).map(String::as_str).collect();
        playable.text = text::phrases(words, &names, &self.symbols, self.reader.vm.functions.borrow().len());
        playable.icon = self.icon;
        playable.attacks = self.attacks || (words.contains(":attack}") && self.voice != Voice::Hook);
    }
}

/// A known var may still be nil, as `up(nil, 2)` is.
fn refuse_other_vars(lua: &mlua::Lua, vars: &mlua::Table, known: Vec<String>) -> mlua::Result<()> {
    let missing = lua.create_function(move |lua, (_, name): (Value, String)| match known.contains(&name) {
        true => Ok(()),
        false => Err(crate::script::errors::raise(lua, Diagnostic::unknown("var", &name, &known))),
    })?;
    vars.set_metatable(Some(lua.create_table_from([("__index", missing)])?))
}

fn range_of(aim: &Aim) -> Option<i32> {
    aim.area.is_none().then_some(if aim.chosen().is_some() { aim.range } else { 1 })
}

/// An unknown id that a card passed in is the card's slip, so it moves to the card's line.
fn blame_use(mut problem: Diagnostic, label: &str) -> Diagnostic {
    let is_literal =
        problem.word.as_ref().zip(problem.excerpt.as_ref()).is_some_and(|(word, line)| line.contains(word.as_str()));
    if !is_literal && (problem.message.starts_with("unknown ") || problem.message.contains("nil value (local")) {
        problem.message = format!("{}, in {label} ({})", problem.message, problem.origin());
        (problem.file, problem.line, problem.excerpt) = (String::new(), 0, None);
    }
    problem
}
