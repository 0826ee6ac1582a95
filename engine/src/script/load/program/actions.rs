//! One use of an action.

use super::aims::range_of;
use super::arguments::Applied;
use super::writer::Writer;
use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::model::*;
use crate::script::load::inspect::{callable_values, can_attack};
use crate::script::load::uses::{Family, Kind, Use};
use crate::script::load::wording::{self, Voice};
use crate::script::lua::{Argument, Read};
use mlua::Value;

/// An action's own targeting, and how a sentence names its targets.
type To = Option<(Aim, String)>;

impl Writer<'_> {
    pub(super) fn action(&mut self, value: &Value, what: &str) -> Checked<(Instruction, String)> {
        self.clauses.clear();
        let applied = self.apply(value, what, Family::Action, &["to", "times", "range"])?;
        let origin = value.userdata::<Use>().map(|used| used.origin).unwrap_or_default();
        self.aimed_action(applied, &origin).map_err(|problem| problem.or_at(&origin))
    }

    fn aimed_action(&mut self, applied: Applied, origin: &Origin) -> Checked<(Instruction, String)> {
        let Applied { kind, function, words, arguments, options } = applied;
        let run = function.expect("an action has a function");
        let to = options.get("to").map(|to| self.aim(to, "`to`")).transpose()?;
        if kind.needs_target && to.is_none() && self.lacks_target {
            let problem = Diagnostic::error(format!("{} needs a target, but this has no `target`", kind.label()));
            return Err(problem.with_help("add one, such as target = targets.chosen_enemy()"));
        }
        let (times, shown_times) = self.times(options.get("times"))?;
        let read_range = |range: &Value| range.whole("`range`", 0..=999).map_err(|problem| problem.about("range"));
        let own_range = options.get("range").map(read_range).transpose()?;
        let given_range = match &to {
            Some((aim, _)) if aim.area.is_some() || aim.chosen().is_some() => range_of(aim),
            _ => self.range,
        };
        let recorded = self.record(&kind, run, &arguments)?;
        self.refuse_idle_cancel(&kind, recorded.as_ref())?;
        self.attacks |= self.hook.is_none() && self.can_attack(&kind, recorded.as_ref(), &arguments)?;
        let shown_range = self.range_to_show(own_range, &to, origin).filter(|_| kind.picks.is_none());
        self.picks = kind.picks.as_deref().map(|picks| self.sided(picks)).or(self.picks.take());
        let sentence = wording::of_action(&self.sentence(&kind, &words, &to, shown_range, &shown_times), run);
        let action = Action {
            run,
            recorded,
            on_actor: kind.on_actor,
            needs_target: kind.needs_target,
            to: to.map(|(aim, _)| aim),
            times,
            range: own_range.or(given_range.filter(|_| kind.ranged)),
        };
        Ok((Instruction::Act(action), sentence))
    }

    /// How often it is repeated, and how a sentence says so.
    fn times(&mut self, option: Option<&Value>) -> Checked<(Quantity, String)> {
        let Some(option) = option else { return Ok((Quantity::Fixed(1), "1".into())) };
        match self.argument(option)? {
            (Argument::Amount(quantity), shown) => Ok((quantity, shown.text("")?)),
            (_, times) => {
                let times = times.whole("`times`", 0..=1_000).map_err(|problem| problem.about("times"))?;
                Ok((Quantity::Fixed(times), times.to_string()))
            }
        }
    }

    fn refuse_idle_cancel(&self, kind: &Kind, recorded: Option<&Recording>) -> Checked<()> {
        let cancels = recorded.is_some_and(|recording| recording.effects.contains(&(Effect::Cancel, 0)));
        if cancels && self.hook.is_none_or(|(_, name)| name.timing == Timing::After) {
            return Err(Diagnostic::error(format!(
                "{} cancels an event, so it belongs in a `before_` hook",
                kind.label()
            )));
        }
        Ok(())
    }

    fn can_attack(&self, kind: &Kind, recorded: Option<&Recording>, arguments: &[Argument]) -> Checked<bool> {
        let vm = self.reader.vm;
        if let Some(option) = &kind.attacks_with {
            return Ok(match arguments.last() {
                Some(Argument::Table(fields)) => {
                    fields.iter().any(|(name, _)| name.as_string().is_some_and(|name| name == option))
                }
                Some(Argument::Plain(Value::Table(table))) => table.contains_key(option.as_str()).unwrap_or(false),
                _ => false,
            });
        }
        let by_itself = match (kind.attacks.get(), recorded) {
            (Some(&attacks), _) => attacks,
            (None, Some(recording)) => recording.effects.iter().any(|(effect, _)| matches!(effect, Effect::Attack(..))),
            (None, None) => {
                let attacks = can_attack(vm, kind.function.iter().cloned().map(Value::Function).collect())?;
                *kind.attacks.get_or_init(|| attacks)
            }
        };
        let given = callable_values(arguments);
        Ok(by_itself || (!given.is_empty() && can_attack(vm, given)?))
    }

    /// Warns of a range that can never matter, and leaves that one out.
    fn range_to_show(&mut self, own_range: Option<i32>, to: &To, origin: &Origin) -> Option<i32> {
        let is_first = !std::mem::replace(&mut self.has_acted, true);
        let aim = to.as_ref().map_or(&self.aim, |(aim, _)| aim);
        let limit = range_of(aim).filter(|_| is_first && aim.chosen().is_some());
        let of_targeting = Some(aim.range).filter(|&range| to.is_some() && aim.chosen().is_some() && range > 1);
        let Some((range, limit)) = own_range.zip(limit).filter(|(range, limit)| range > limit) else {
            return own_range.or(of_targeting);
        };
        let problem = format!("the target is chosen within range {limit}, so `range = {range}` does nothing here");
        let help = format!("give the range to the targeting, as in targets.chosen_enemy {{ range = {range} }}");
        self.reader.report(Diagnostic::warning(problem).about("range").at(origin).with_help(help));
        of_targeting
    }

    fn sentence(&mut self, kind: &Kind, words: &str, to: &To, range: Option<i32>, times: &str) -> String {
        let (aim, whom) = to.as_ref().map_or((&self.aim, &self.whom), |(aim, whom)| (aim, whom));
        let is_chosen = aim.chosen().is_some() && aim.area.is_none();
        // The card's own random target is drawn once, and an action's afresh for each hit.
        let is_drawn_once = to.is_none() && aim.area.is_none() && matches!(aim.pick, Pick::Among(_, Take::Random));
        let only_one =
            whom.strip_prefix("a ").filter(|_| is_drawn_once && times != "1").map(|rest| format!("one {rest}"));
        let whom = only_one.as_ref().unwrap_or(whom);
        let mut aiming = wording::Aiming {
            at_self: aim.is_self() || (kind.on_actor && to.is_none()),
            goes_without_saying: to.is_none() && (self.voice == Voice::Monster || is_chosen),
            is_several: aim.area.is_some() || matches!(aim.pick, Pick::Among(_, Take::All)),
            whom,
            voice: self.voice,
        };
        if let Some(other) =
            self.hook.and_then(|(_, name)| name.other_unit()).filter(|_| to.is_none() && !kind.on_actor)
        {
            aiming.at_self = false;
            aiming.whom = other;
        }
        let sentence = wording::action(&self.sided(words), &aiming, range, times, &std::mem::take(&mut self.clauses));
        if is_drawn_once && sentence.contains(whom.as_str()) {
            self.whom = "the same target".into();
        }
        if self.unsaid_area.take_if(|area| sentence.contains(area.as_str())).is_some() {
            self.whom = "them".into();
        }
        sentence
    }
}
