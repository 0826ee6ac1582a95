//! What is known while one card or hook is read, and the text that comes of it.

use crate::battle::{Resolver, Rules};
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::load::definition::{Collected, Definition};
use crate::script::load::reader::Reader;
use crate::script::load::wording::{self, Branch, Voice};
use std::collections::BTreeMap;

/// How deeply actions, amounts and tables may nest in one card, and how many parts it may have.
const MAX_DEPTH: usize = 16;
const MAX_PARTS: usize = 5_000;

pub struct Writer<'a> {
    pub(super) reader: &'a Reader<'a>,
    pub(super) definition: &'a Definition,
    /// The hook that is being read, with its field.
    pub(super) hook: Option<(&'a str, HookName)>,
    /// How many of its conditions have kept a count so far.
    pub(super) counts: usize,
    pub last_branch: Branch,
    pub(super) level: usize,
    pub(super) voice: Voice,
    pub lacks_target: bool,
    /// Whom an action that picks its own targets goes for.
    pub picks: Option<String>,
    /// The range that the card's targeting gives to ranged actions. An area gives them none.
    pub(super) range: Option<i32>,
    pub(super) aim: Aim,
    pub(super) whom: String,
    /// The card's area, until a sentence has named it.
    pub unsaid_area: Option<String>,
    /// Each var as it stands in a text.
    pub(super) vars: BTreeMap<String, String>,
    /// What the amounts of the action in hand add to its sentence.
    pub(super) clauses: Vec<String>,
    pub(super) attacks: bool,
    /// An earlier action may have moved someone.
    pub(super) has_acted: bool,
    pub(super) icon: Option<char>,
    depth: usize,
    parts: usize,
}

impl<'a> Writer<'a> {
    pub fn new(reader: &'a Reader<'a>, definition: &'a Definition, level: usize, voice: Voice) -> Writer<'a> {
        Writer {
            reader,
            definition,
            hook: None,
            counts: 0,
            last_branch: Branch::default(),
            level,
            voice,
            lacks_target: false,
            picks: None,
            range: Some(1).filter(|_| voice != Voice::Hook),
            aim: Aim::default(),
            whom: "yourself".into(),
            unsaid_area: None,
            vars: BTreeMap::new(),
            clauses: Vec::new(),
            attacks: false,
            has_acted: false,
            icon: None,
            depth: 0,
            parts: 0,
        }
    }

    pub fn for_hook(
        reader: &'a Reader<'a>,
        definition: &'a Definition,
        level: usize,
        field: &'a str,
        name: HookName,
    ) -> Writer<'a> {
        Writer { hook: Some((field, name)), ..Writer::new(reader, definition, level, Voice::Hook) }
    }

    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        (self.depth, self.parts) = (self.depth + 1, self.parts + 1);
        let too_much =
            || Diagnostic::error(format!("this nests more than {MAX_DEPTH} deep, or has more than {MAX_PARTS} parts"));
        let result = if self.depth > MAX_DEPTH || self.has_too_many_parts() { Err(too_much()) } else { read(self) };
        self.depth -= 1;
        result
    }

    pub(super) fn has_too_many_parts(&self) -> bool {
        self.parts > MAX_PARTS
    }

    /// Calls Lua with the catalog's names in reach, but no fight.
    pub(super) fn with_names<T>(&self, call: impl FnOnce(&mut Resolver) -> T) -> T {
        call(&mut Rules { catalog: self.reader.names, scripts: self.reader.vm, fast: false }.on(&mut Battle::default()))
    }

    pub(super) fn sided(&self, words: &str) -> String {
        wording::name_sides(words, &self.reader.names.game, self.voice)
    }

    pub fn finish(self, words: &str, keywords: &[String], playable: &mut Playable) {
        let mut mentions = std::mem::take(&mut self.reader.vm.kept::<Collected>().borrow_mut().mentions);
        mentions.extend(wording::mentions_in(words, self.reader.names));
        mentions.retain(|(_, name)| words.contains(name.as_str()));
        for (mention, _) in &mentions {
            if !playable.mentions.contains(mention) {
                playable.mentions.push(*mention);
            }
        }
        let words = &wording::without_flag_amounts(words, &mentions, self.reader.names);
        let names: Vec<&str> = mentions.iter().map(|(_, name)| name).chain(keywords).map(String::as_str).collect();
        playable.text = wording::phrases(words, &names, &self.reader.amounts.borrow());
        playable.icon = self.icon;
        playable.attacks = self.attacks;
    }
}
