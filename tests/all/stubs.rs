//! The stubs in scripts/types/ declare all that the engine has, and nothing else.
//! The engine is asked through a slip, whose error knows every name that would have done.

use crate::annotations::*;
use crate::support::*;
use moonhand::ai::heuristics::Heuristics;
use moonhand::ai::{Agent, AgentKind, Effort};
use moonhand::content::Game;
use moonhand::diagnostic::Diagnostic;
use moonhand::model::Worded;
use moonhand::model::{Adventurer, Offer, OfferOption, RoomPlan, RunState};
use moonhand::play::scenario::ScenarioFile;
use moonhand::run::Run;
use serde_json::json;
use std::collections::BTreeSet;

type Names = BTreeSet<String>;

const AI_FILE: &str = "scripts/ai/mine.lua";

/// Lua's own globals that the sandbox keeps.
const STANDARD: &str = "_G _VERSION assert error getmetatable ipairs math next pairs pcall print rawequal rawget rawlen rawset \
                        require select setmetatable string table tonumber tostring type utf8 xpcall";

struct Stubs {
    items: Vec<Item>,
    faults: Vec<String>,
}

impl Stubs {
    fn read() -> Stubs {
        Stubs { items: items_in("scripts/types"), faults: Vec::new() }
    }

    fn item(&self, name: &str) -> &Item {
        self.items.iter().find(|item| item.name == name).unwrap_or_else(|| panic!("{name} is not in the stubs"))
    }

    /// The fields and methods of a class and of its parents, or the words of an alias.
    fn names(&self, class: &str) -> Names {
        let item = self.item(class);
        if item.sort == Sort::Alias {
            return quoted(&item.types[0]).into_iter().collect();
        }
        let fields = item.members.iter().map(|field| field.name.trim_end_matches('?'));
        let methods = self.items.iter().filter_map(|item| item.name.strip_prefix(class)?.strip_prefix(':'));
        let own = fields.chain(methods).filter(|name| !name.starts_with('[')).map(str::to_string);
        own.chain(item.types.iter().flat_map(|parent| self.names(parent))).collect()
    }

    fn compare_with(&mut self, what: &str, declared: &Names, real: &Names) {
        self.faults.extend(real.difference(declared).map(|name| format!("{what}: `{name}` is not in the stubs")));
        self.faults.extend(declared.difference(real).map(|name| format!("{what}: the engine has no `{name}`")));
    }

    fn compare(&mut self, class: &str, real: &Names) {
        self.compare_with(class, &self.names(class), real);
    }

    fn assert_true(self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

/// What could stand in place of `zz`.
fn known(problems: impl IntoIterator<Item = Diagnostic>) -> Names {
    let problems: Vec<Diagnostic> = problems.into_iter().collect();
    let slip = problems.iter().find(|problem| problem.word.as_deref() == Some("zz"));
    slip.unwrap_or_else(|| panic!("no slip in {problems:?}")).known.0.iter().cloned().collect()
}

fn known_to_content(lua: &str) -> Names {
    known(load_problems(lua))
}

fn known_to_ai(lua: &str) -> Names {
    known(Heuristics::of(&load("spire", &[(AI_FILE, lua)])).err())
}

/// The keys of a global table, without those that the shipped scripts add.
fn keys(table: &str) -> Names {
    let lua = format!("local keys = {{}}\nfor key in pairs({table}) do keys[#keys + 1] = key end\n");
    let problems = load_problems(&format!("{lua}error(table.concat(keys, ' '), 0)"));
    problems[0].message.split(' ').map(str::to_string).collect()
}

#[test]
fn the_stubs_match_the_bindings() {
    let (mut stubs, bindings) = (Stubs::read(), moonhand::script::binding_names());
    assert_eq!(bindings.len(), 5);
    for (class, members) in bindings {
        stubs.compare(class, &members.into_iter().map(str::to_string).collect());
    }
    let hooks = moonhand::model::HookName::all().iter().map(|(name, _)| name.to_string());
    stubs.compare("Hooks", &hooks.chain(["order".to_string()]).collect());
    stubs.assert_true();
}

#[test]
fn the_stubs_match_the_globals() {
    let mut stubs = Stubs::read();
    let is_global = |item: &&Item| matches!(item.sort, Sort::Function | Sort::Table) && !item.name.contains([':', '.']);
    let declared = stubs.items.iter().filter(is_global).map(|item| item.name.as_str());
    let declared: Names = declared.chain(STANDARD.split_whitespace()).map(str::to_string).collect();
    stubs.compare_with("globals", &declared, &(&known_to_content("return zz") | &known_to_ai("return zz")));
    stubs.compare("Patch", &keys("patch"));
    stubs.compare("Live", &keys("live"));
    let library = items_in("scripts/ai");
    let declared = stubs.items.iter().chain(&library).filter_map(|item| item.name.strip_prefix("ai."));
    stubs.compare_with("ai", &declared.map(str::to_string).collect(), &known_to_ai("return ai.zz"));
    stubs.assert_true();
}

#[test]
fn the_stubs_match_the_fields_of_every_definition() {
    let (mut stubs, hunt) = (Stubs::read(), load("hunt", &[]));
    let keywords: Names = hunt.catalog.keywords.abouts().iter().map(|about| about.id.clone()).collect();
    let takes_fields =
        |item: &&Item| item.sort == Sort::Function && item.members.iter().any(|one| one.name == "fields");
    let definers =
        stubs.items.iter().filter(takes_fields).map(|item| (item.name.clone(), item.members[0].kind.clone()));
    for (call, class) in definers.collect::<Vec<_>>() {
        let real = match call.as_str() {
            "game" | "campaign" => known_to_content(&format!("patch.{call} {{ zz = 1 }}")),
            "agent" => known_to_content("patch.agent('simple', { zz = 1 })"),
            "card" => &known_to_content("card { name = 'A', type = 'skill', cost = 1, zz = 1 }") - &keywords,
            "action" | "targeting" | "amount" | "condition" | "area" => {
                known_to_content(&format!("{call} {{ zz = 1 }}"))
            }
            _ if call.starts_with("ai.") => known_to_ai(&format!("{call} {{ zz = 1 }}")),
            _ => known_to_content(&format!("{call} {{ name = 'A', zz = 1 }}")),
        };
        stubs.compare(&class, &real);
    }
    stubs.compare("Shape", &known_to_content("figure { name = 'A', shapes = { { zz = 1 } } }"));
    let facts = "local odd = condition { matches = function() return { zz = 1 } end }\nstatus { name = 'A', on_play = { when(odd(), {}) } }";
    stubs.compare("Facts", &known_to_content(facts));
    stubs.compare("MoveTable", &known_to_content("monster { name = 'A', hp = 1, deck = { zz = 1 } }"));
    stubs.compare("ActionOptions", &known_to_content(&jab("actions = { actions.attack(1, { zz = 1 }) }")));
    stubs.compare(
        "TargetingOptions",
        &known_to_content("patch.card('strike', { target = targets.chosen_enemy { zz = 1 } })"),
    );
    stubs.assert_true();
}

#[test]
fn the_stubs_match_the_words_that_fields_take() {
    fn words<T: Worded>() -> Names {
        T::ALL.iter().map(|word| word.word().to_string()).collect()
    }
    let mut stubs = Stubs::read();
    stubs.compare("Pile", &moonhand::model::Pile::BUILT_IN.iter().map(|(_, word)| word.to_string()).collect());
    stubs.compare("Moment", &words::<moonhand::model::Moment>());
    stubs.compare("Tally", &words::<moonhand::model::Tally>());
    stubs.compare("Measure", &words::<moonhand::ai::heuristics::Measure>());
    stubs.compare("ArgumentType", &known_to_content("action { args = { 'zz' } }"));
    stubs.assert_true();
}

/// The fields of a record that a term can reach.
fn record_of_search(record: &str) -> Names {
    let lua = format!("ai.term {{ name = 'A', score = function(line, turn) return {record} and {record}.zz end }}");
    let game = load("hunt", &[(AI_FILE, &lua)]);
    let file = ScenarioFile::parse("test.json", &duel(json!({ "hand": ["strike", "defend"] }), json!({})).to_string());
    let file = file.unwrap();
    let mut battle = file.position(0, &file.scenario(0).unwrap(), &game).unwrap().fight.unwrap().battle;
    let mut agent = Agent::new(AgentKind::Optimized, Effort::default(), 0);
    agent.command(&game, &mut battle).unwrap();
    known(agent.fallback)
}

/// A game whose `judge` and `room` read a record, and a run of it.
fn run_reading(record: &str) -> (Game, Run) {
    let lua = format!(
        "ai.offers {{ rank = function() return {{}} end, judge = function(run) return {record}.zz end,
           room = function(room) return room.zz end }}"
    );
    let game = load("spire", &[(AI_FILE, &lua)]);
    let party = vec![Adventurer::new(&game.catalog, game.catalog.game.party[0])];
    let map = vec![vec![RoomPlan::default()]].into();
    (game, Run { seed: 0, state: RunState { party, map, ..RunState::default() }, visit: None })
}

fn record_of_offer(record: &str) -> Names {
    let (game, run) = run_reading(record);
    let options = vec![OfferOption { card: Some("bash".into()), ..OfferOption::default() }];
    let offer = Offer { options, skippable: true, ..Offer::default() };
    let mut agent = Agent::new(AgentKind::Optimized, Effort::default(), 0);
    agent.option(&game, &run, &offer, &[true]).unwrap();
    known(agent.fallback)
}

#[test]
fn the_stubs_match_the_records_that_the_agent_is_given() {
    let mut stubs = Stubs::read();
    for (class, record) in [("Turn", "turn"), ("Line", "line"), ("Step", "line.steps[1]")] {
        stubs.compare(class, &record_of_search(record));
    }
    for (class, record) in [
        ("RunSoFar", "run"),
        ("HeroSoFar", "run.heroes[1]"),
        ("OfferedOption", "run.options[1]"),
        ("TriedCard", "run.options[1].card"),
        ("Trial", "run.options[1].card.does"),
    ] {
        stubs.compare(class, &record_of_offer(record));
    }
    let (game, run) = run_reading("run");
    let mut agent = Agent::new(AgentKind::Optimized, Effort::default(), 0);
    agent.room(&game, &run);
    stubs.compare("RoomAhead", &known(agent.fallback));
    stubs.assert_true();
}
