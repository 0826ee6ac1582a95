//! One use of an action.

use super::aims::range_of;
use super::arguments::{Applied, blame_use};
use super::writer::Writer;
use crate::battle::Scripts;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::load::uses::{Family, Kind, Use};
use crate::script::load::wording::{self, Voice};
use crate::script::lua::{Argument, Read};
use mlua::Value;

impl Writer<'_> {
    pub(super) fn action(&mut self, value: &Value, what: &str) -> Checked<(Instruction, String)> {
        self.clauses.clear();
        let applied = self.apply(value, what, Family::Action, &["to", "times", "range"])?;
        let origin = value.userdata::<Use>().map(|used| used.origin).unwrap_or_default();
        self.aimed_action(applied, &origin).map_err(|problem| problem.or_at(&origin))
    }

    fn aimed_action(
        &mut self,
        Applied { kind, function, words, is_plain, options }: Applied,
        origin: &crate::diagnostic::Origin,
    ) -> Checked<(Instruction, String)> {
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
        let aiming = wording::Aiming {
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
        let sentence = wording::action(
            &self.sided(&words),
            &aiming,
            shown_range,
            &shown_times,
            &std::mem::take(&mut self.clauses),
        );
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
    fn record(&self, run: ScriptFn, kind: &Kind) -> Checked<Box<[Effect]>> {
        let vm = self.reader.vm;
        vm.recording.replace(Some(Vec::new()));
        let result = self.with_names(|resolver| vm.run(resolver, run));
        let effects = vm.recording.take().unwrap_or_default();
        result.map(|()| effects.into()).map_err(|interrupt| blame_use(interrupt.into_problem(), &kind.label()))
    }
}
