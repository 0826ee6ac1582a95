//! Campaigns, events, rooms and rules.

use super::definition::Sort;
use super::fields::Fields;
use super::hooks::passive;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::Read;
use mlua::Value;

const MOST_ACTS: i32 = 100;
const MOST_DIFFICULTIES: usize = 100;
const MOST_HEROES: usize = 100;

fn difficulties(list: &Value, what: &str) -> Checked<Vec<Difficulty>> {
    let levels = list.list(what)?;
    if levels.len() > MOST_DIFFICULTIES {
        return Err(Diagnostic::error(format!("a campaign has at most {MOST_DIFFICULTIES} difficulties")));
    }
    let level = |level: &Value| {
        if !level.is_table() {
            return Ok(Difficulty { name: level.text("each difficulty")?, text: String::new() });
        }
        let [name, text] = level.options("a difficulty", ["name", "text"])?;
        let text = text.optional(|text| text.text("a difficulty's `text`"))?;
        Ok(Difficulty { name: name.text("a difficulty's `name`")?, text: text.unwrap_or_default() })
    };
    levels.iter().map(level).collect()
}

fn heroes(fields: &mut Fields) -> Vec<KindId> {
    let kinds = &fields.reader.names.kinds;
    let heroes = fields.ids("heroes", kinds);
    for (place, &kind) in heroes.iter().enumerate() {
        let id = &kinds.about(kind).id;
        let fault = match place {
            MOST_HEROES => format!("a campaign has at most {MOST_HEROES} heroes"),
            _ if !kinds[kind].commanded => format!("\"{id}\" is a monster, not a hero"),
            _ if heroes[..place].contains(&kind) => format!("\"{id}\" is listed twice"),
            _ => continue,
        };
        fields.report("heroes", Diagnostic::error(fault).about(id));
        break;
    }
    heroes
}

pub fn campaign(fields: &mut Fields) -> CampaignDef {
    let heroes = heroes(fields);
    let party_size = fields.whole("party_size", 1..=MAX_PARTY as i32).map(|size| size as usize);
    if let Some(size) = party_size.filter(|&size| size > heroes.len()) {
        let problem = Diagnostic::error(format!("`party_size` is {size}, but `heroes` lists {}", heroes.len()));
        fields.report("party_size", problem.with_help("it says how many of the campaign's `heroes` are picked"));
    }
    CampaignDef {
        start: fields.function("start"),
        map: fields.required_function("map"),
        enter: fields.function("enter"),
        after_fight: fields.function("after_fight"),
        heroes,
        party_size: party_size.unwrap_or(1),
        difficulties: fields.get("difficulties", difficulties).unwrap_or_default(),
        acts: fields.whole("acts", 1..=MOST_ACTS).unwrap_or(1) as usize,
    }
}

/// An event or a room.
pub fn scene(fields: &mut Fields) -> SceneDef {
    let is_event = fields.definition.sort == Sort::Event;
    SceneDef {
        enter: if is_event { fields.required_function("enter") } else { fields.function("enter") },
        after_fight: if is_event { None } else { fields.function("after_fight") },
        pool: fields.text("pool"),
        weight: fields.whole("weight", 0..=MAX_AMOUNT).unwrap_or(1) as u32,
        condition: fields.function("condition"),
        once: is_event && fields.flag("once"),
        recurs: is_event && fields.flag("recurs"),
    }
}

pub fn rule(fields: &mut Fields) -> RuleDef {
    let rule = RuleDef {
        passive: passive(fields),
        progress: fields.function("progress"),
        campaign: fields.campaign(),
        difficulty: fields.whole("difficulty", 0..=MOST_DIFFICULTIES as i32).map(|level| level as u16),
    };
    if !rule.passive.between.is_empty() && !fields.has("campaign") && !fields.has("difficulty") {
        let problem = Diagnostic::error("this rule has hooks between fights, but holds in no run");
        let help = "give it a `campaign`, or `difficulty = 0` for every run";
        fields.reader.report(problem.at(&fields.definition.origin).with_help(help));
    }
    rule
}
