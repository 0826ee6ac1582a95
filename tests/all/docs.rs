//! Every example in README.md and docs/ is run.
//!
//! A page is one pack, laid over the shipped content. On a page that has the line `SECTIONS_APART`, each `## ` section
//! is a pack of its own, and needs a scenario. With `OVER_A_NEW_GAME`, the pack starts as `new --original` makes it.
//! A fenced block is treated by its language:
//!
//! - `lua`, `ron`: a file of the pack. A first line such as `-- scripts/ai/mine.lua` or `// decks/hunt/sty.ron` gives
//!   its path. Without one, Lua goes in `cards/hunt/`, `Pack(...)` is `moonhand.ron`, and other RON is a scenario.
//!   If a path comes twice, the pack is tried before the second block replaces the first.
//! - The same, where the path is that of a file in the repository: a quotation, which must be part of that file.
//! - `json`: a scenario or a list of them, which must expect something and pass.
//! - `sh`, `text` or no language: not run. Any other language is an error.
//!
//! A pack must pass `moonhand check` with no warning. Then its cards are played, base and upgraded, its encounters are
//! fought, and the optimized agent plans a turn and picks a reward with its `scripts/ai/`.

use crate::support::*;
use moonhand::content::{Game, game_ids};
use moonhand::model::{CardId, Cost};
use moonhand::play::scenario::ScenarioFile;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const SECTIONS_APART: &str = "<!-- Each section is a pack of its own. -->";
const OVER_A_NEW_GAME: &str = "<!-- The examples are laid over a new game, ember. -->";
const TINY_GAME: &str = "docs/tiny-game";

/// The blocks that belong together.
#[derive(Clone, Default)]
struct Example {
    /// The page and line of the last block.
    place: String,
    files: BTreeMap<String, String>,
    /// Each with a file name that gives its place and its format.
    scenarios: Vec<(String, String)>,
}

fn read(path: &str) -> String {
    std::fs::read_to_string(repository(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The path in a block's first line, and the rest of the block.
fn split_path(block: &str) -> Option<(&str, &str)> {
    let (first, rest) = block.split_once('\n')?;
    let path = first.strip_prefix("-- ").or(first.strip_prefix("// "))?;
    (!path.contains(' ') && (path.ends_with(".lua") || path.ends_with(".ron"))).then_some((path, rest))
}

fn examples(page: &str, text: &str) -> Result<Vec<Example>, String> {
    let (mut found, mut example) = (Vec::new(), Example::default());
    if text.contains(OVER_A_NEW_GAME) {
        let content = moonhand::source::template_files("original").filter(|(path, _)| path.contains("GAME"));
        example.files.extend(content.map(|(path, text)| (path.replace("GAME", "ember"), text.into())));
    }
    let mut lines = text.lines().zip(1..);
    while let Some((line, number)) = lines.next() {
        if line.starts_with("## ") && text.contains(SECTIONS_APART) {
            found.push(std::mem::take(&mut example));
        }
        let Some(fence) = ["```", "~~~"].into_iter().find(|fence| line.trim_start().starts_with(fence)) else {
            continue;
        };
        let (language, place) = (line.trim()[fence.len()..].trim(), format!("{page}:{number}"));
        let inside = lines.by_ref().take_while(|(line, _)| line.trim() != fence);
        let block: String = inside.map(|(line, _)| format!("{line}\n")).collect();
        let path = match (language, split_path(&block)) {
            ("" | "sh" | "text", _) => continue,
            ("lua" | "ron", Some((path, quoted))) if repository(path).exists() => {
                if !read(path).contains(quoted) {
                    return Err(format!("{place}: {path} no longer has this text"));
                }
                continue;
            }
            ("lua" | "ron", Some((path, _))) => {
                if path != "moonhand.ron" && !["cards/", "scripts/", "decks/"].iter().any(|top| path.starts_with(top)) {
                    return Err(format!("{place}: no game would load {path}"));
                }
                Some(path.to_string())
            }
            ("lua", None) => Some(format!("cards/hunt/line_{number:04}.lua")),
            ("ron", None) if block.starts_with("Pack(") => Some("moonhand.ron".to_string()),
            ("ron" | "json", _) => None,
            _ => return Err(format!("{place}: no test runs a block of `{language}`")),
        };
        if path.as_ref().is_some_and(|path| example.files.contains_key(path)) {
            found.push(example.clone());
            example.scenarios.clear();
        }
        match path {
            Some(path) => _ = example.files.insert(path, block),
            None => example.scenarios.push((format!("{place}.{language}"), block)),
        }
        example.place = place;
    }
    found.push(example);
    found.retain(|example| !example.place.is_empty());
    match found.iter().find(|example| text.contains(SECTIONS_APART) && example.scenarios.is_empty()) {
        Some(unproven) => Err(format!("{}: this section needs a scenario", unproven.place)),
        None => Ok(found),
    }
}

/// What a command prints as JSON, on the shipped content under a pack.
fn run(pack: &Path, arguments: &[&str]) -> Result<Value, String> {
    let mut command = moonhand(pack);
    command.args(arguments).arg("--json").arg("--content").arg(repository(""));
    if !pack.join("moonhand.ron").exists() {
        command.arg("--with").arg(pack);
    }
    let output = command.output().unwrap();
    let (printed, errors) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    let value = serde_json::from_str(&printed).ok().filter(|_| output.status.success() && errors.is_empty());
    value.ok_or_else(|| format!("moonhand {}: {printed}{errors}", arguments.join(" ")))
}

/// A game's first hero beside a monster.
fn position(game: &Game, monster: Option<&str>) -> Value {
    let kinds = &game.catalog.kinds;
    let any_monster = kinds.ids().find(|&kind| !kinds[kind].commanded).unwrap();
    let mut position = json!({
        "game": game.id(),
        "heroes": [{ "kind": kinds.about(game.catalog.game.party[0]).id, "energy": 9 }],
        "monsters": [{ "kind": monster.unwrap_or(&kinds.about(any_monster).id), "hp": 99, "max_hp": 99 }],
    });
    if game.catalog.game.walk.is_some() {
        position["map"] = json!(["....", "...."]);
        (position["heroes"][0]["at"], position["monsters"][0]["at"]) = (json!([0, 0]), json!([1, 0]));
    }
    position
}

/// Plays a card at each sort of target, and ends the turn. Returns whether any of these was allowed.
fn play(game: &Game, card: CardId, upgrades: u16) -> Result<bool, String> {
    let (catalog, scope) = (&game.catalog, game.catalog.cards[card].scope);
    let (label, mut allowed) = (catalog.card_label(scope, card, upgrades), false);
    for target in [Value::Null, json!("M1"), json!("H1"), json!([0, 1])] {
        let mut scenario = position(game, scope.map(|kind| catalog.kinds.about(kind).id.as_str()));
        if catalog.cards[card].card_type.is_none() {
            scenario["monsters"][0]["intent"] = json!(label);
            scenario["steps"] = json!([{ "end_turn": true }]);
        } else if catalog.face(card, upgrades).cost == Cost::Unplayable {
            scenario["heroes"][0]["hand"] = json!([label]);
            scenario["steps"] = json!([{ "end_turn": true }]);
        } else {
            scenario["heroes"][0]["hand"] = json!([label]);
            scenario["steps"] = json!([{ "play": label, "target": target }, { "end_turn": true }]);
        }
        match verdict(game, &scenario).problem {
            Some(problem) if problem.file.ends_with(".lua") => return Err(problem.to_string()),
            problem => allowed |= problem.is_none(),
        }
    }
    Ok(allowed)
}

/// Returns the cards that the scenarios play.
fn run_scenarios(example: &Example, games: &BTreeMap<String, Game>) -> Result<BTreeSet<String>, String> {
    let mut played = BTreeSet::new();
    for (name, text) in &example.scenarios {
        let file = ScenarioFile::parse(name, text).map_err(|problem| problem.to_string())?;
        for index in 0..file.count().max(1) {
            let scenario = file.scenario(index).map_err(|problem| problem.to_string())?;
            let game = games.get(&scenario.game).ok_or_else(|| format!("{name} names no game"))?;
            let verdict = file.run(index, &scenario, game);
            if !verdict.passed || scenario.expect.is_empty() {
                return Err(format!("{name} fails or expects nothing: {:?} {:?}", verdict.error, verdict.mismatches));
            }
            played.extend(scenario.steps.into_iter().filter(|step| !step.refused).filter_map(|step| step.play));
        }
    }
    Ok(played)
}

fn consult_the_agent(pack: &Path, game: &Game) -> Result<(), String> {
    let mut scenario = position(game, None);
    scenario["heroes"][0]["hand"] = json!(["strike", "defend"]);
    write(pack, "turn.json", &scenario.to_string());
    let plan = run(pack, &["plan", "turn.json", "--effort", "low"])?;
    let reward = run(pack, &["reward", "--game", game.id(), "--offer", "strike,defend"])?;
    let fell_back = |answer: &&Value| answer.get(0).unwrap_or(answer)["fallback"] != false;
    [&plan, &reward].into_iter().find(fell_back).map_or(Ok(()), |answer| Err(format!("the agent fell back: {answer}")))
}

fn try_out(example: &Example) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in example.files.iter() {
        write(folder.path(), path, text);
    }
    let problems = if example.files.is_empty() { json!([]) } else { run(folder.path(), &["check"])? };
    if problems != json!([]) {
        return Err(problems.to_string());
    }
    let files = example.files.iter().filter(|(path, _)| *path != "moonhand.ron");
    let sources = sources(&files.map(|(path, text)| (path.as_str(), text.as_str())).collect::<Vec<_>>());
    let is_used =
        |id: &String| !sources.leaves_alone(id) || example.scenarios.iter().any(|(_, text)| text.contains(id.as_str()));
    let loaded = |id: String| (id.clone(), Game::load(&sources, &id).unwrap());
    let games: BTreeMap<String, Game> = game_ids(&sources).into_iter().filter(is_used).map(loaded).collect();
    let played = run_scenarios(example, &games)?;
    for (id, game) in &games {
        let cards = &game.catalog.cards;
        for card in cards.ids().filter(|&card| cards.about(card).origin.file.starts_with("pack/")) {
            for upgrades in 0..=cards[card].max_upgrades.min(1) {
                if !play(game, card, upgrades)? && !played.contains(&cards.about(card).id) {
                    return Err(format!("{} needs a scenario that plays it", cards.about(card).id));
                }
            }
        }
        for (path, text) in &example.files {
            if path.starts_with(&format!("decks/{id}/")) && text.contains("Encounter(") {
                let stem = Path::new(path).file_stem().unwrap().to_str().unwrap();
                run(folder.path(), &["sim", "--game", id, "--encounter", stem, "--fights", "2", "--agent", "simple"])?;
            }
        }
        if example.files.keys().any(|path| path.starts_with("scripts/ai/")) && cards.find("strike").is_some() {
            consult_the_agent(folder.path(), game)?;
        }
    }
    Ok(())
}

fn faults(page: &str, text: &str) -> Vec<String> {
    let fault = |example: &Example| try_out(example).err().map(|fault| format!("{}: {fault}", example.place));
    examples(page, text).map_or_else(|fault| vec![fault], |all| all.iter().filter_map(fault).collect())
}

#[test]
fn every_example_in_the_docs_runs() {
    let pages = files_under("docs", &["md"]).into_iter().chain(["README.md".to_string()]);
    let faults: Vec<String> = pages.flat_map(|page| faults(&page, &read(&page))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_wrong_example_is_never_passed_over() {
    let wrong_hp =
        r#"{ "game": "spire", "monsters": [{ "kind": "cultist", "hp": 9 }], "expect": { "M1": { "hp": 1 } } }"#;
    for (language, block, complaint) in [
        ("lua", jab("actions = { actions.atack(1) }"), "atack"),
        ("lua", jab("text = 'Fail.', play = function() error('in play') end"), "in play"),
        ("lua", "-- cards/hunt/common/strike.lua\ncost = 7".into(), "no longer has"),
        ("lua", "-- elsewhere/mine.lua\n".into(), "no game would load"),
        (
            "lua",
            "-- scripts/ai/mine.lua\nai.term { name = 'A', score = function(line) return line.zz end }".into(),
            "zz",
        ),
        ("Lua", String::new(), "no test runs"),
        ("json", wrong_hp.into(), "expected 1, got 9"),
    ] {
        let faults = faults("page.md", &format!("```{language}\n{block}\n```\n")).concat();
        assert!(faults.contains(complaint), "{block} gave: {faults}");
    }
}

#[test]
fn the_tutorial_shows_the_whole_tiny_game() {
    let page = read("docs/tiny-game.md");
    for path in files_under(TINY_GAME, &["lua", "ron"]) {
        assert!(page.contains(&format!(" {path}\n{}```", read(&path))), "the tutorial lacks some of {path}");
    }
}

#[test]
fn the_tiny_game_is_sound_and_the_agent_can_win_it() {
    let pack = repository(TINY_GAME);
    assert_eq!(run(&pack, &["check"]), Ok(json!([])));
    let verdicts = run(&pack, &["test", "scenarios"]).unwrap();
    assert!(verdicts.as_array().unwrap().len() >= 5);
    let sim = |what: &[&str]| {
        let totals = run(&pack, &[&["sim", "--game", "moot", "--effort", "low"], what].concat()).unwrap();
        assert_eq!((&totals["agent"], &totals["stalled"]), (&json!("optimized"), &json!(0)), "{totals}");
        assert!(totals["win_rate"].as_f64().unwrap() > 0.0, "{what:?}: {totals}");
    };
    for encounter in ["market", "guildhall", "council"] {
        sim(&["--encounter", encounter, "--fights", "4"]);
    }
    sim(&["--runs", "3"]);
}

/// What a hero with two statuses says, as it hears some hooks of the second and `on_block` of both.
fn heard(hooks: &str, hero: Value, monster: Value, steps: Value) -> String {
    let saying = |hook: &str| format!("{hook} = function(ctx) ctx:say(ctx.owner, '<{hook}>') end,\n");
    let hooks: String = hooks.split_whitespace().map(saying).collect();
    let lua = format!(
        "status {{ name = 'Zed', lingers = true, {hooks} }}
         status {{ name = 'Abe', on_block = function(ctx) ctx:say(ctx.owner, '<abe>') end }}"
    );
    let mut scenario = duel(hero, monster);
    scenario["heroes"][0]["statuses"] = json!({ "zed": 1, "abe": 1 });
    let verdict = after(&lua, scenario, steps);
    assert_eq!(verdict.error, None);
    let said = verdict.log.iter().filter_map(|line| line.split_once('<')?.1.strip_suffix('>'));
    said.collect::<Vec<_>>().join(" ")
}

#[test]
fn triggers_run_in_the_order_that_the_manual_gives() {
    let hit = "before_attack before_damage before_hurt before_kill on_kill on_hurt on_damage on_attack";
    let strike = json!([{ "play": "strike", "target": "M1" }]);
    assert_eq!(heard(hit, json!({ "hand": ["strike"] }), json!({ "hp": 1 }), strike), hit);

    let card =
        heard("on_play on_block before_play", json!({ "hand": ["defend"] }), json!({}), json!([{ "play": "defend" }]));
    assert_eq!(card, "before_play abe on_block on_play");

    let round = "on_turn_end on_round_end on_block_reset before_turn_start on_turn_start on_draw on_turn_ready";
    assert_eq!(
        heard(round, json!({ "block": 1, "draw": ["defend"] }), json!({}), json!([{ "end_turn": true }])),
        round
    );
}

#[test]
fn the_cookbooks_theme_is_short_and_sound() {
    assert!(read("docs/tiny-theme/scripts/moot/sea.lua").lines().count() < 30);
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        json_of(folder.path(), &["check", "--with", repository("docs/tiny-theme").to_str().unwrap()], 0),
        json!([])
    );
}
