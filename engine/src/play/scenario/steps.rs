//! Between a scenario's steps and the engine's commands.

use super::*;
use crate::battle::{Answer, Choice, Chooser};
use crate::model::*;
use crate::play::fight::{Order, Pending, Progress};

/// Answers a move's questions from a step's `choose`.
#[derive(Clone)]
struct Listed<'a> {
    answers: &'a [Answered],
    /// Where the list runs out, leave the question open rather than assume anything.
    leave_open: bool,
    /// How many of the next answers name the lone candidates of questions that were not asked.
    needless: usize,
}

impl Chooser for Listed<'_> {
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        for _ in 0..std::mem::take(&mut self.needless) {
            if self.answers[0].find(catalog, battle, choice).is_none() {
                self.answers = &self.answers[1..];
            }
        }
        if let Some((first, rest)) = self.answers.split_first() {
            let answer = first.find(catalog, battle, choice)?;
            self.answers = rest;
            return Some(answer);
        }
        let label = |candidate| candidate_label(catalog, battle, candidate);
        let all_alike = choice.candidates.iter().all(|candidate| label(candidate) == label(&choice.candidates[0]));
        if self.leave_open {
            None
        } else if choice.optional {
            Some(None)
        } else {
            all_alike.then_some(Some(0))
        }
    }

    fn skipped(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) {
        let next = self.answers.get(self.needless);
        self.needless += usize::from(next.is_some_and(|next| next.find(catalog, battle, choice).is_some()));
    }
}

/// Plays a step. The outer error is a mistake in the step, and the inner one says why the rules did not take it.
pub fn take_step(
    game: &Game,
    fight: &mut Fight,
    step: &Step,
    leave_open: bool,
) -> Result<Result<Progress, Rejection>, FieldError> {
    let order = match order_of(&game.catalog, fight.shown(), step)? {
        Ok(order) => order,
        Err(why) => return Ok(Err(Rejection::Refused(why))),
    };
    let (progress, rest) =
        match fight.order_with(game, order, &Listed { answers: &step.choose, leave_open, needless: 0 }) {
            Ok(result) => result,
            Err(rejection) => return Ok(Err(rejection)),
        };
    if let Some(spare) = rest.answers.get(rest.needless).filter(|_| !leave_open && fight.pending.is_none())
        && *spare != Answered::Stop
    {
        let message = format!("`choose` has the answer {}, but nothing asked for it", serde_json::json!(spare));
        return Err(FieldError::error("choose", message));
    }
    let Some(pending) = fight.pending.take_if(|_| !leave_open) else { return Ok(Ok(progress)) };
    Ok(Err(Rejection::Refused(unanswered(&game.catalog, &pending, rest.answers.first()))))
}

/// Says that a question got a wrong answer or none, and lists the right ones.
fn unanswered(catalog: &Catalog, pending: &Pending, wrong: Option<&Answered>) -> String {
    let text = |candidate| match candidate_label(catalog, &pending.so_far, candidate) {
        Named::Label(label) => label,
        cell => serde_json::json!(cell).to_string(),
    };
    let options = pending.choice.candidates.iter().map(text).collect::<Vec<_>>().join(", ");
    let prompt = &pending.choice.prompt;
    match wrong {
        Some(wrong) => {
            format!("{} is no answer to \"{prompt}\", whose candidates are: {options}.", serde_json::json!(wrong))
        }
        None => format!("It needs `choose` to answer \"{prompt}\", whose candidates are: {options}."),
    }
}

/// A step with answers and no verb is for a run's questions.
pub(super) fn check_one_verb(step: &Step) -> Result<(), FieldError> {
    let named = [&step.play, &step.potion, &step.give, &step.spawn, &step.lua, &step.room, &step.event, &step.drop];
    let others = [step.r#move.is_some(), step.hp.is_some(), step.set.is_some(), !step.stack.is_empty()];
    let verbs = named.map(Option::is_some).into_iter().chain(others).chain([step.end_turn, step.begin, step.next]);
    let count = verbs.filter(|&given| given).count();
    if count > 1 || (count == 0 && step.choose.is_empty()) {
        let verbs = "`play`, `potion`, `move`, `end_turn`, `give`, `spawn`, `hp`, `stack` and `lua`";
        let problem = Diagnostic::error(format!("a step needs exactly one of {verbs}"));
        let help = "a run also takes `next`, `room`, `event`, `drop`, `set`, or `choose` alone";
        return Err(FieldError::new("", problem.with_help(help)));
    }
    if step.set.is_some() != step.to.is_some() {
        return Err(FieldError::error("", "`set` names a counter of the run, and `to` gives its value: it needs both"));
    }
    Ok(())
}

/// The order that a step stands for. The inner error says why this position does not allow it.
pub fn order_of(catalog: &Catalog, battle: &Battle, step: &Step) -> Result<Result<Order, String>, FieldError> {
    check_one_verb(step)?;
    let hero = find_unit(battle, step.hero.as_deref().unwrap_or("H1"), "hero")?;
    if let Some(line) = &step.lua {
        return Ok(Ok(Order::Lua(hero, line.clone())));
    }
    if let Some((name, value)) = step.set.as_ref().zip(step.to) {
        let id = &catalog.counters.about(Lookup(catalog).run_counter(name, "set")?).id;
        return Ok(Ok(Order::Lua(hero, format!("ctx:set(\"run\", \"{id}\", {value})"))));
    }
    if step.spawn.is_some() || step.hp.is_some() || !step.stack.is_empty() {
        return Ok(edits::edit_of(catalog, battle, step, hero)?.map(Order::Edit));
    }
    let named = match &step.target {
        None => None,
        Some(Named::Cell(cell)) => Some(Target::Cell((*cell).into())),
        Some(Named::Label(label)) => {
            Some(Target::Unit(UnitId::parse(label).map_or_else(|| find_unit(battle, label, "target"), Ok)?))
        }
    };
    // With one monster left, a card that needs an enemy can mean no other.
    let target = |aim: &Aim| match (named, battle.living(Side::Monsters).collect::<Vec<_>>().as_slice()) {
        (None, &[only]) if aim.chosen() == Some(Among::Enemies) && !step.refused => Target::Unit(only),
        _ => named.unwrap_or_default(),
    };
    let lookup = Lookup(catalog);
    let command = if let Some(label) = &step.play {
        let (card, upgrades) = lookup.card(Some(battle[hero].kind), label, "play")?;
        let mut copies = battle[hero]
            .pile(Pile::Hand)
            .iter()
            .filter(|&&copy| (battle[copy].card, battle[copy].upgrades) == (card, upgrades));
        let Some(&copy) = copies.nth(step.copy.unwrap_or(1).saturating_sub(1)) else {
            return Ok(Err(format!("{hero} has no {label} in hand.")));
        };
        Command::Play { card: copy, target: target(&catalog.face(card, upgrades).playable.aim) }
    } else if let Some(id) = &step.potion {
        let potion = Lookup::id(&catalog.potions, id, "potion")?;
        let Some(slot) = battle[hero].potions.iter().position(|&held| held == potion) else {
            return Ok(Err(format!("{hero} has no {id}.")));
        };
        Command::Potion { hero, slot: slot as u8, target: target(&catalog.potions[potion].playable.aim) }
    } else if let Some(label) = &step.give {
        let (card, upgrades) = lookup.card(None, label, "give")?;
        return Ok(Ok(Order::Give(hero, DeckCard::new(card, upgrades))));
    } else if step.begin {
        return Ok(Ok(Order::Begin));
    } else if let Some(to) = step.r#move {
        Command::Walk { hero, to: to.into() }
    } else if step.end_turn {
        Command::EndTurn
    } else {
        return Ok(Err("That can be done only between the fights of a run.".into()));
    };
    Ok(Ok(Order::Command(command)))
}

/// The step for an order that is about to be given.
pub fn step_of(catalog: &Catalog, battle: &Battle, order: &Order) -> Step {
    let by = |hero: UnitId| Step { hero: (hero != UnitId::hero(0)).then(|| hero.to_string()), ..Step::default() };
    let command = match order {
        Order::Begin => return Step { begin: true, ..Step::default() },
        Order::Give(hero, card) => {
            return Step { give: Some(catalog.card_label(None, card.card, card.upgrades)), ..by(*hero) };
        }
        Order::Edit(edit) => return edits::step_of_edit(catalog, battle, edit),
        Order::Lua(hero, line) => return Step { lua: Some(line.clone()), ..by(*hero) },
        Order::Command(command) => *command,
    };
    let target = match command.target() {
        Target::None => None,
        Target::Unit(unit) => Some(Named::Label(unit.to_string())),
        Target::Cell(cell) => Some(Named::Cell(cell.into())),
    };
    match command {
        Command::EndTurn => Step { end_turn: true, ..Step::default() },
        Command::Walk { hero, to } => Step { r#move: Some(to.into()), ..by(hero) },
        Command::Potion { hero, slot, .. } => Step {
            potion: Some(catalog.potions.about(battle[hero].potions[usize::from(slot)]).id.clone()),
            target,
            ..by(hero)
        },
        Command::Play { card: copy, .. } => {
            let CardCopy { card, upgrades, owner, .. } = battle[copy];
            let to_the_left = battle[owner].pile(Pile::Hand).iter().take_while(|&&held| held != copy);
            let twins =
                to_the_left.filter(|&&held| (battle[held].card, battle[held].upgrades) == (card, upgrades)).count();
            Step {
                play: Some(catalog.card_label(Some(battle[owner].kind), card, upgrades)),
                copy: (twins > 0).then_some(twins + 1),
                target,
                ..by(owner)
            }
        }
    }
}
