//! What the agent would do in a position, and why.

use super::fight::{Fight, Order};
use super::scenario::{Step, step_of};
use super::view::{Move, Rejection};
use crate::ai::search::{Plan, Question};
use crate::ai::{Agent, AgentKind, Appraisal};
use crate::battle::Chooser;
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::Command;
use crate::run::Run;

#[derive(Clone, Debug)]
pub struct Advice {
    pub next: Move,
    /// The agent that gave it, which after a fallback is not the one that was asked.
    pub agent: AgentKind,
    /// The search that chose `next`, if one was made for it.
    pub plan: Option<Plan>,
    /// The scores of the offer that is open.
    pub appraisal: Option<Appraisal>,
    /// Why the simple agent took over, or why it failed too.
    pub problems: Vec<Diagnostic>,
}

/// Gives nothing once there is nothing left to play. If the agent fails outright, it ends the turn.
pub fn advise(game: &Game, agent: &mut Agent, fight: Option<&Fight>, run: Option<&Run>) -> Option<Advice> {
    let mut failure = None;
    agent.plan = None;
    agent.appraisal = None;
    let next = match (fight, run) {
        (Some(fight), _) if fight.battle.is_over() => run.map(|_| Move::Continue)?,
        (Some(Fight { battle, pending: Some(pending), .. }), _) => {
            let answers = &pending.answers[..];
            let so_far = &pending.so_far;
            let choice = &pending.choice;
            Move::Answer(match pending.order {
                Order::Command(command) => {
                    agent.answer_question(game, &Question { before: battle, command, answers, so_far, choice })
                }
                _ => agent.answer(&game.catalog, so_far, choice).flatten(),
            })
        }
        (Some(fight), _) => {
            let command = agent.command(game, &mut fight.battle.clone());
            Move::Command(command.unwrap_or_else(|problem| {
                failure = Some(problem);
                Command::EndTurn
            }))
        }
        (None, run) => {
            let run = run.filter(|run| run.result().is_none())?;
            Move::Pick(run.agents_pick(game, agent).unwrap_or_else(|problem| {
                failure = Some(problem);
                *run.possible_answers().first()?
            }))
        }
    };
    // It has tried every card, so one that keeps state must not be blamed on the next real move.
    let _ = game.vm.verify();
    agent.verify(game);
    let problems = agent.fallback.iter().map(Agent::warning).chain(failure).collect();
    Some(Advice { next, agent: agent.kind(), plan: agent.plan.take(), appraisal: agent.appraisal.take(), problems })
}

/// The rest of a turn, as an agent has played it.
#[derive(Default)]
pub struct Turn {
    pub steps: Vec<Step>,
    /// Each search that it made.
    pub plans: Vec<Plan>,
}

/// Lets the agent play until its next move would end the turn.
pub fn play_turn(game: &Game, agent: &mut Agent, fight: &mut Fight) -> Result<Turn, Diagnostic> {
    let mut turn = Turn::default();
    while let Some(Advice { next, plan, problems, .. }) = advise(game, agent, Some(fight), None) {
        if let Some(failure) = problems.into_iter().find(Diagnostic::is_error) {
            return Err(failure);
        }
        turn.plans.extend(plan);
        let order = match (&next, &fight.pending) {
            (_, Some(pending)) => pending.order.clone(),
            (&Move::Command(command), None) if command != Command::EndTurn => Order::Command(command),
            _ => break,
        };
        let step = step_of(&game.catalog, &fight.battle, &order);
        let made = if let Move::Answer(answer) = next { fight.answer(game, answer) } else { fight.order(game, order) };
        let choose = made.map_err(Rejection::into_problem)?.answers;
        if fight.pending.is_none() {
            turn.steps.push(Step { choose, ..step });
        }
    }
    Ok(turn)
}
