//! Targetings.

use super::arguments::Applied;
use super::writer::Writer;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::load::uses::{Family, Use};
use crate::script::load::wording::{self, Voice};
use crate::script::lua::Read;
use mlua::Value;

impl Writer<'_> {
    /// Returns the aim, and how a sentence names its targets.
    pub(super) fn aim(&mut self, value: &Value, what: &str) -> Checked<(Aim, String)> {
        let Applied { kind, function, words, options, .. } =
            self.apply(value, what, Family::Targeting, &["range", "area", "only", "where"])?;
        let pick = kind.among.map(|(among, take)| Pick::Among(among, take)).or(function.map(Pick::Script));
        let mut aim = Aim { pick: pick.expect("a targeting has a pick"), text: self.sided(&words), ..Aim::default() };
        if let Some(range) = options.get("range") {
            aim.range = range.whole("`range`", 0..=999).map_err(|problem| problem.about("range"))?;
        }
        let reads_options = kind.function.as_ref().is_some_and(|pick| pick.info().num_params > 1);
        if options.contains_key("range") && aim.chosen().is_none() && !reads_options {
            let origin = value.userdata::<Use>().map(|used| used.origin).unwrap_or_default();
            let problem =
                Diagnostic::warning(format!("{} picks at any range, so `range` does nothing here", kind.label()));
            let help = "give the range to the action, as in actions.attack(3, { range = 4 })";
            self.reader.report(problem.about("range").at(&origin).with_help(help));
        }
        if let Some(only) = options.get("only") {
            aim.only = only.word("`only`", "value of `only`:")?;
        }
        let mut whom = wording::whom(&aim);
        if let Some(area) = options.get("area") {
            let area = self.apply(area, "`area`", Family::Area, &[])?;
            aim.area = area.function;
            whom = self.sided(&wording::whom_in_area(aim.only, &area.words)).to_lowercase();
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
    pub fn aim_card(&mut self, value: &Value, what: &str) -> Checked<(Aim, String)> {
        let (aim, whom) = self.aim(value, what)?;
        (self.range, self.whom, self.aim) = (range_of(&aim), whom, aim.clone());
        let area = self.whom.split_once(" in ").filter(|_| aim.area.is_some() && self.voice == Voice::Hero);
        self.unsaid_area = area.map(|(_, area)| area.to_string());
        let has_range = aim.chosen().is_some() && aim.range > 1 && self.voice == Voice::Hero;
        let sentence = if has_range { format!("Range {}.", aim.range) } else { String::new() };
        Ok((aim, sentence))
    }
}

pub(super) fn range_of(aim: &Aim) -> Option<i32> {
    aim.area.is_none().then_some(if aim.chosen().is_some() { aim.range } else { 1 })
}
