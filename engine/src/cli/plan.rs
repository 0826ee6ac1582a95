//! `moonhand plan`.

use super::scenarios::{Runner, scenario_files};
use super::{Done, Failure, Player, Setting, output};
use crate::ai::Agent;
use crate::ai::search::{Line, Plan};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::{Catalog, Outcome, Worded};
use crate::play::scenario::FieldError;
use crate::play::scenario::{self, ScenarioFile};
use crate::play::{Fight, Turn, play_turn};
use serde_json::{Value, json};
use std::path::Path;

const RUNNERS_UP: usize = 4;

pub fn run(setting: &Setting, path: &Path, player: &Player) -> Done {
    let kind = player.kind()?;
    let mut runner = Runner::new(setting);
    let mut reports = Vec::new();
    let mut problems = Vec::new();
    let mut told = Vec::new();
    for path in scenario_files(&[path.into()])? {
        let file = ScenarioFile::open(&path).map_err(|problem| Failure::Content(vec![problem]))?;
        for index in 0..file.count().max(1) {
            let name = file.name(index);
            let opened = runner.open(&file, index)?;
            let planned = opened.and_then(|(scenario, game)| {
                let no_fight =
                    || file.place(index, FieldError::error("", "there is no turn to plan: it ends between fights"));
                let fight = file.position(index, &scenario, game)?.fight.ok_or_else(no_fight)?;
                let agent = Agent::new(kind, player.effort, scenario.seed);
                plan_turn(setting, game, &name, agent, fight, &mut told)
            });
            reports.push(planned.unwrap_or_else(|problem| {
                let report = json!({ "name": name, "error": problem.summary() });
                problems.push(problem);
                report
            }));
        }
    }
    if setting.json {
        output::json(&reports);
    }
    if problems.is_empty() { Ok(()) } else { Err(Failure::Content(problems)) }
}

/// Plays the rest of the turn, and returns its report. `told` holds the causes of fallbacks that have been logged.
fn plan_turn(
    setting: &Setting,
    game: &Game,
    name: &str,
    mut agent: Agent,
    mut fight: Fight,
    told: &mut Vec<Diagnostic>,
) -> Result<Value, Diagnostic> {
    agent.introduce(game, fight.battle.heroes().map(|hero| fight.battle[hero].kind));
    let turn = play_turn(game, &mut agent, &mut fight)?;
    if let Some(cause) = &agent.fallback
        && !told.contains(cause)
    {
        output::fallback(cause);
        told.push(cause.clone());
    }
    if let Some(fault) = agent.space.content_fault.take() {
        output::report(&[avoided(game, fault)]);
    }
    if !setting.json {
        explain(&game.catalog, name, &agent, &turn);
    }
    Ok(report(game, name, &agent, &turn, &fight))
}

fn avoided(game: &Game, fault: Diagnostic) -> Diagnostic {
    let message = format!("the agent left out a move that fails: {}", fault.message);
    Diagnostic { message, severity: crate::diagnostic::Severity::Warning, ..game.vm.quote(fault) }
}

fn report(game: &Game, name: &str, agent: &Agent, turn: &Turn, fight: &Fight) -> Value {
    let first = turn.plans.first();
    let line = |line: &Line| {
        let terms: serde_json::Map<_, _> =
            line.terms.iter().map(|(name, part)| (name.to_string(), json!(part))).collect();
        json!({ "plays": line.describe(&game.catalog), "score": line.score, "terms": terms, "ruled_out": line.ruled_out.as_deref() })
    };
    let has_won = fight.battle.outcome == Outcome::Victory && !fight.battle.fled;
    json!({
        "name": name, "agent": agent.kind(), "fallback": agent.fallback.is_some(),
        "fallback_cause": agent.fallback.as_ref().map(Diagnostic::summary),
        "steps": turn.steps, "state": scenario::state(&game.catalog, fight),
        "beam_width": first.map(|plan| plan.tier.width), "max_depth": first.map(|plan| plan.tier.depth),
        "evaluated": first.map_or(0, |plan| plan.evaluated), "score": first.map(|plan| plan.lines[0].score),
        "lethal": first.map_or(has_won, |plan| plan.lethal), "risk": first.map(|plan| &*plan.risk),
        "elite": fight.battle.room != crate::model::Room::Monster, "nodes": agent.space.nodes,
        "lines": first.iter().flat_map(|plan| &plan.lines).map(line).collect::<Vec<_>>(),
    })
}

fn explain(catalog: &Catalog, name: &str, agent: &Agent, turn: &Turn) {
    output::say(format_args!("{name}\n  Agent: {}", agent.kind().word()));
    let made_moves = |(place, plan): &(usize, &Plan)| *place == 0 || !plan.lines[0].plies.is_empty();
    for (_, plan) in turn.plans.iter().enumerate().filter(made_moves) {
        explain_search(catalog, plan);
    }
    let steps: Vec<String> = turn.steps.iter().map(|step| json!(step).to_string()).collect();
    output::say(format_args!(
        "\n  Played: {}\n",
        if steps.is_empty() { "nothing".into() } else { steps.join("\n          ") }
    ));
}

fn explain_search(catalog: &Catalog, plan: &Plan) {
    let Plan { hero, tier, evaluated, risk, .. } = plan;
    let notes = [(plan.elite, ", elite"), (plan.lethal, ", lethal")].map(|(holds, note)| if holds { note } else { "" });
    output::say(format_args!(
        "\n  {hero}: {risk}{}. Beam width {}, depth {}: {evaluated} sequences evaluated.",
        notes.concat(),
        tier.width,
        tier.depth
    ));
    let best = &plan.lines[0];
    let others = &plan.lines[1..];
    output::say(format_args!("  {:>8.1}  {}", best.score, best.describe(catalog)));
    for (term, part) in best.terms.iter().filter(|(_, part)| part.abs() >= 0.05) {
        output::say(format_args!("  {:8}  {part:>+8.1}  {term}", ""));
    }
    for line in others.iter().filter(|line| line.ruled_out.is_none()).take(RUNNERS_UP) {
        output::say(format_args!("  {:>8.1}  {}", line.score, line.describe(catalog)));
    }
    for (line, rule) in others.iter().filter_map(|line| Some((line, line.ruled_out.as_ref()?))) {
        output::say(format_args!("  {:>8}  {} (ruled out: {rule})", "-", line.describe(catalog)));
    }
}
