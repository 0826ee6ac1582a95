//! The agent's advice, put into words and numbered steps. `panel` draws the words, and `marks` the numbers.

pub mod marks;
pub mod panel;

use crate::ai::AgentKind;
use crate::ai::search::{Line, Plan, Ply, PlyKind};
use crate::model::{Battle, Catalog, Command, UnitId, Worded};
use crate::play::view::{Move, OptionView, Stage};
use crate::play::{Advice, Session};
use std::sync::Arc;

const MOST_RUNNERS_UP: usize = 3;
const END_TURN: &str = "End the turn";

pub struct Hint {
    pub advice: Arc<Advice>,
    /// What to do, in words.
    pub headline: String,
    /// Whose move it is.
    pub hero: Option<UnitId>,
    /// The best line, in order.
    pub steps: Vec<Command>,
    /// The words for each line of the plan that is shown, the best first.
    lines: Vec<String>,
}

impl Hint {
    pub fn new(advice: Arc<Advice>, session: &Session) -> Hint {
        let mut hint =
            Hint { advice: advice.clone(), headline: String::new(), hero: None, steps: vec![], lines: vec![] };
        let catalog = &*session.game().catalog;
        let battle = session.fight().map(|fight| &fight.battle);
        match (&advice.next, battle, &advice.plan) {
            (&Move::Command(command), Some(battle), Some(plan)) => {
                hint.hero = command.actor(battle);
                hint.steps = steps_of(&plan.lines[0], battle);
                let words = |line: &Line| {
                    if line.plies.is_empty() && command == Command::EndTurn {
                        END_TURN.into()
                    } else {
                        line.describe(catalog)
                    }
                };
                hint.lines = plan.lines.iter().take(1 + MOST_RUNNERS_UP).map(words).collect();
                hint.headline = hint.lines[0].clone();
            }
            (&Move::Command(command), Some(battle), None) => {
                hint.hero = command.actor(battle);
                hint.steps.extend(hint.hero.map(|_| command));
                hint.headline = describe_command(command, catalog, battle);
            }
            (next, ..) => hint.headline = describe_pick(next, session).unwrap_or_else(|| "Continue".into()),
        }
        hint
    }

    /// The numbers of the steps that are `wanted`, such as `1, 3`.
    pub fn numbers(&self, wanted: impl Fn(Command) -> bool) -> Option<String> {
        let numbers: Vec<_> =
            (1..).zip(&self.steps).filter(|step| wanted(*step.1)).map(|(n, _)| format!("{n}")).collect();
        (!numbers.is_empty()).then(|| numbers.join(", "))
    }

    fn plan(&self) -> Option<&Plan> {
        self.advice.plan.as_ref().filter(|_| !self.lines.is_empty())
    }

    /// Names the agent, unless it is the one that a player expects.
    fn source(&self) -> Option<String> {
        (self.advice.agent != AgentKind::Optimized)
            .then(|| format!("The {} agent gave this hint.", self.advice.agent.word()))
    }
}

/// The belt closes up after each potion, so a later ply's slot is not the one on screen.
fn steps_of(line: &Line, battle: &Battle) -> Vec<Command> {
    let mut steps = Vec::new();
    for ply in &line.plies {
        let step = match (ply.kind, ply.command) {
            (PlyKind::Potion(potion), Command::Potion { hero, target, .. }) => {
                let is_used =
                    |slot| steps.iter().any(|step| matches!(step, Command::Potion { slot: used, .. } if *used == slot));
                let held =
                    (0..).zip(battle[hero].potions.iter()).find(|&(slot, &held)| held == potion && !is_used(slot));
                Command::Potion { hero, slot: held.map_or(u8::MAX, |(slot, _)| slot), target }
            }
            _ => ply.command,
        };
        steps.push(step);
    }
    steps
}

fn describe_command(command: Command, catalog: &Catalog, battle: &Battle) -> String {
    Ply::of(catalog, battle, command).map_or(END_TURN.into(), |ply| ply.describe(catalog))
}

fn describe_pick(next: &Move, session: &Session) -> Option<String> {
    Some(match (next, session.stage()) {
        (Move::Answer(None), _) => "Pick no more".into(),
        (Move::Pick(None), _) => "Skip".into(),
        (&Move::Answer(Some(index)), Stage::Fight(view)) => match view.choice?.options.get(index)? {
            OptionView::Card(card) => format!("Pick {}", card.name),
            OptionView::Text(text) => text.clone(),
            OptionView::Cell(cell) => format!("Pick {cell}"),
            OptionView::Unit(unit) => format!("Pick {unit}"),
        },
        (&Move::Pick(Some(index)), Stage::Offer(offer)) => {
            let option = offer.options.get(index)?;
            format!("Pick {}", option.card.as_ref().map_or(&option.badge.name, |card| &card.name))
        }
        (&Move::Pick(Some(index)), Stage::Map) => {
            let run = session.run()?;
            format!(
                "Next room: {}",
                run.floors.iter().find_map(|rooms| rooms.get(index).filter(|room| room.open))?.name
            )
        }
        _ => return None,
    })
}

/// The weightiest terms first. Past `most` rows, the last row sums the rest, so that the rows still add up.
fn weightiest(terms: &[(Arc<str>, f64)], most: usize) -> Vec<(Arc<str>, f64)> {
    let mut rows: Vec<_> = terms.iter().filter(|(_, score)| score.abs() >= 0.05).cloned().collect();
    rows.sort_by(|one, other| other.1.abs().total_cmp(&one.1.abs()));
    if rows.len() > most {
        let rest = rows.split_off(most.saturating_sub(1));
        rows.push((format!("{} more", rest.len()).into(), rest.iter().map(|(_, score)| score).sum()));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_that_do_not_fit_are_summed_in_the_last_row() {
        let terms = [("a", 1.0), ("b", -9.0), ("c", 0.0), ("d", 2.0)].map(|(name, score)| (name.into(), score));
        assert_eq!(weightiest(&terms, 2), [("b".into(), -9.0), ("2 more".into(), 3.0)]);
        assert_eq!(weightiest(&terms, 3).len(), 3);
    }
}
