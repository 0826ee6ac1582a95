//! Where the run stands, and what happens next: questions, fights, events and its end.

use crate::diagnostic::{Checked, Diagnostic, closest};
use crate::model::*;
use crate::run::{Journey, Queued};
use crate::script::api::arguments::Arguments;
use crate::script::api::binder::{Binder, RunHandle};
use crate::script::lua::{Read, Reply};
use mlua::Value;
use std::collections::BTreeSet;

pub(super) fn register(api: &mut Binder<RunHandle>) {
    api.fact("floor", |_, journey| Ok(journey.state().floor));
    api.fact("act", |_, journey| Ok(journey.state().act.max(1)));
    api.fact("difficulty", |_, journey| Ok(journey.state().difficulty));
    api.fact("fought", |_, journey| Ok(journey.state().fought.iter().cloned().collect::<Reply>()));
    api.call("random", 1, |journey, args| {
        let most = args.take(|value, what| value.whole(what, 1..=i32::MAX))?;
        Ok(journey.dice()?.below(most as usize) + 1)
    });
    api.call("get", 1, |journey, args| Ok(journey.number(&number_name(journey, args)?)));
    api.call("add", 2, |journey, args| journey.add_to_number(&number_name(journey, args)?, args.amount()?));
    api.call("set", 2, |journey, args| journey.set_number(&number_name(journey, args)?, args.amount()?));

    api.call("choose", 1, |journey, args| {
        let picked = journey.choose(offer(journey, args)?)?;
        Ok(picked.and_then(|option| option.source).map(|source| args.vm.kept_value(source)))
    });
    api.call("offer", 1, |journey, args| {
        let offer = offer(journey, args)?;
        if offer.options.is_empty() { Ok(()) } else { journey.queue(Queued::Offer(offer)) }
    });
    api.call("battle", 2, |journey, args| journey.battle(fight_plan(journey, args, true)?));
    api.call("fight", 2, |journey, args| journey.queue(Queued::Fight(fight_plan(journey, args, false)?)));
    api.call("tell", 1, |journey, args| {
        journey.report(args.text()?);
        Ok(())
    });
    api.call("open_paths", 0, |journey, _| {
        journey.state_mut()?.roams = true;
        Ok(())
    });
    api.call("win", 1, |journey, args| journey.end::<()>(true, args.optional(Value::text)?));
    api.call("lose", 1, |journey, args| journey.end::<()>(false, args.optional(Value::text)?));

    api.call("event", 1, |journey, args| journey.event(args.id(&journey.catalog.events)?));
    api.call("draw_event", 1, |journey, args| {
        let event = journey.draw_event(args.optional(Value::text)?.as_deref())?;
        Ok(event.map(|event| journey.catalog.events.about(event).id.clone()))
    });
    api.call("draw_room", 1, |journey, args| {
        let room = journey.draw_room(args.optional(Value::text)?.as_deref())?;
        Ok(room.map(|room| journey.catalog.rooms.about(room).id.clone()))
    });
    api.call("encounters", 1, |journey, args| Ok(encounters(&journey.catalog, &args.text()?)?));
}

fn offer(journey: &Journey, args: &mut Arguments) -> Checked<Offer> {
    let vm = args.vm;
    args.take(|value, what| vm.read_offer(journey, value, what))
}

/// Any name will do for a number, but one that is close to a counter's is likely a slip.
fn number_name(journey: &Journey, args: &mut Arguments) -> Checked<String> {
    let name = args.text()?;
    let catalog = &journey.catalog;
    if catalog.run_counter(&name).is_some() || journey.state().numbers.contains_key(&name) {
        return Ok(name);
    }
    // Each slip costs at most a few letters, so most names need no closer look.
    let strangers = |id: &str| name.chars().filter(|&letter| !id.contains(letter.to_ascii_lowercase())).count();
    let known = catalog.run_counters().map(|id| catalog.counters.about(id).id.as_str());
    let known = known.filter(|id| name.starts_with(id) || strangers(id) <= (name.len() / 3).max(1));
    let help = match closest(&name, known) {
        _ if catalog.counters.find(&name).is_some() => {
            "give the counter scope = \"run\", or use run:counter for the one that a hero holds".into()
        }
        Some(meant) => format!("did you mean \"{meant}\"?"),
        None => return Ok(name),
    };
    let warning =
        Diagnostic::warning(format!("\"{name}\" is not a counter of the run, so it is kept as a plain number"));
    args.vm.warn(journey, warning.about(&name).with_help(help));
    Ok(name)
}

fn statuses(catalog: &Catalog, value: &Value, what: &str) -> Checked<Numbers> {
    let entries = value.optional(|value| value.entries(what))?.unwrap_or_default();
    let status = |(id, stacks): (String, Value)| {
        let id = catalog.statuses.about(catalog.statuses.get(&id)?).id.clone();
        Ok((id, stacks.amount(format!("each number in {what}"))?))
    };
    entries.into_iter().map(status).collect()
}

/// Unless it `is_strict`, a second argument that is no setup gets a warning, since scripts could once pass anything.
fn fight_plan(journey: &Journey, args: &mut Arguments, is_strict: bool) -> Checked<FightPlan> {
    let catalog = &journey.catalog;
    let encounter = args.text()?;
    catalog.encounter(&encounter)?;
    match args.take(|value, what| fight_setup(catalog, value, what)) {
        Ok(setup) => Ok(FightPlan { encounter, ..setup }),
        Err(problem) if is_strict => Err(problem),
        Err(problem) => {
            let warning = Diagnostic::warning(format!("argument 2 of run:fight does nothing: {}", problem.message));
            args.vm.warn(journey, Diagnostic { help: problem.help, word: problem.word, ..warning });
            Ok(FightPlan { encounter, ..FightPlan::default() })
        }
    }
}

fn fight_setup(catalog: &Catalog, value: &Value, what: impl std::fmt::Display) -> Checked<FightPlan> {
    let [rules, room, heroes, monsters] =
        value.options(what, ["rules", "room", "hero_statuses", "monster_statuses"])?;
    let rule = |rule: &Value| Ok(catalog.rules.about(rule.id("each rule", &catalog.rules)?).id.clone());
    let rules = rules.optional(|rules| rules.list("`rules`")?.iter().map(rule).collect::<Checked<BTreeSet<_>>>())?;
    Ok(FightPlan {
        encounter: String::new(),
        rules: rules.into_iter().flatten().collect(),
        room: room.optional(|room| room.word("`room`", "room"))?,
        hero_statuses: statuses(catalog, &heroes, "`hero_statuses`")?,
        monster_statuses: statuses(catalog, &monsters, "`monster_statuses`")?,
    })
}

fn encounters(catalog: &Catalog, pool: &str) -> Checked<Reply> {
    let members = catalog.encounters.iter().filter(|(_, encounter)| encounter.pool.as_deref() == Some(pool));
    let record = |(id, encounter): (&String, &Encounter)| {
        Reply::record(vec![("id", id.as_str().into()), ("weight", encounter.weight.into())])
    };
    let members: Vec<Reply> = members.map(record).collect();
    if members.is_empty() {
        let pools: BTreeSet<_> = catalog.encounters.values().filter_map(|encounter| encounter.pool.as_ref()).collect();
        return Err(Diagnostic::unknown("pool", pool, pools));
    }
    Ok(Reply::List(members))
}
