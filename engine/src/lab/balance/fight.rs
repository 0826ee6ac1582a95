//! One fight of an experiment, watched for what the report asks.

use super::ledger::{Brief, Record, Series, Trouble};
use crate::ai::{Agent, AgentKind, Effort};
use crate::battle::{Adventurer, Event};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::lab::trial::{Study, Subject, has_stalled, hp_lost};
use crate::model::*;

/// So many cards in one turn are taken for a combo that need not end.
const COMBO: u16 = 30;
const NO_CARD: &str = "Statuses and tiles";

fn can_play(game: &Game, battle: &mut Battle, card: CardId) -> bool {
    let copies = (0..battle.copies.len()).map(|index| CopyId(index as u16));
    let held: Vec<CopyId> =
        copies.filter(|&copy| battle[copy].card == card && battle[copy].pile == Pile::Hand).collect();
    let (mut resolver, mut commands) = (game.rules().on(battle), Vec::new());
    held.into_iter()
        .for_each(|card| _ = resolver.aimed_commands(Command::Play { card, target: Target::None }, &mut commands));
    !commands.is_empty()
}

/// Ends the turn again on a copy, with events, and credits what the heroes lose.
fn credit_damage(game: &Game, mut battle: Battle, record: &mut Record) {
    let (catalog, mut events, mut chooser) =
        (&game.catalog, Vec::new(), Agent::new(AgentKind::Simple, Effort::default(), 0));
    let mut resolver = game.rules().on(&mut battle);
    resolver.events = Some(&mut events);
    resolver.chooser = Some(&mut chooser);
    let _ = resolver.execute(Command::EndTurn);
    let (mut cause, mut named) = (NO_CARD.to_string(), Vec::new());
    for event in std::mem::take(resolver.events.as_deref_mut().unwrap_or(&mut Vec::new())) {
        let by = |unit: UnitId, name: &str| format!("{}: {name}", catalog.kinds.about(resolver.battle[unit].kind).name);
        match event {
            Event::Revealed { unit, card } => {
                cause = resolver.printed(card).map_or(cause, |(card, _)| by(unit, &catalog.cards.about(card).name));
            }
            Event::Landed { unit, effect, .. } => cause = by(unit, &catalog.delayed.about(effect).name),
            Event::Resolved { .. } | Event::TurnBegan(_) | Event::RoundBegan(_) => cause = NO_CARD.into(),
            Event::Hit { target, lost: lost @ 1.., .. }
                if target.side == Side::Heroes && resolver.battle[target].commanded =>
            {
                named.push((cause.clone(), lost));
            }
            _ => {}
        }
    }
    named.into_iter().for_each(|(cause, lost)| *record.hurt_by.entry(cause).or_default() += i64::from(lost));
}

fn watch(
    game: &Game,
    agent: &mut Agent,
    battle: &mut Battle,
    card: Option<CardId>,
    credits: bool,
) -> Result<Record, Diagnostic> {
    let (mut record, mut commands, mut counted) = (Record::default(), 0, (0, 0));
    while !battle.is_over() && !has_stalled(agent, battle, commands) {
        let round = battle.round;
        if counted.0 != round && card.is_some_and(|card| can_play(game, battle, card)) {
            (record.chances.0, counted.0) = (record.chances.0 + 1, round);
        }
        let before = credits.then(|| battle.clone());
        let command = agent.take_move(game, battle)?;
        agent.space.content_fault.take().or(agent.fallback.take()).map_or(Ok(()), Err)?;
        if counted.1 != round && matches!(command, Command::Play { card: copy, .. } if Some(battle[copy].card) == card)
        {
            (record.chances.1, counted.1) = (record.chances.1 + 1, round);
        }
        before
            .filter(|_| command == Command::EndTurn)
            .into_iter()
            .for_each(|before| credit_damage(game, before, &mut record));
        let most = battle.side(Side::Heroes).iter().map(|hero| hero.this_turn[Tally::CardsPlayed as usize]).max();
        record.trouble = most.filter(|&plays| plays >= COMBO).map(Trouble::Combo).or(record.trouble);
        commands += 1;
    }
    let stall = (!battle.is_over()).then_some(Trouble::Stall);
    Ok(Record { won: battle.outcome == Outcome::Victory, trouble: record.trouble.take().or(stall), ..record })
}

pub fn play(game: &Game, brief: &Brief, series: &Series, effort: Effort, fight: usize) -> Record {
    let (cell, seed) = (&brief.cells[brief.cell_of(fight)], brief.seed_of(fight));
    let subject = Subject::Fight(cell.encounter.clone());
    let study = Study { subject, deck: cell.deck.clone(), agent: series.agent, effort, seed, trials: 1 };
    let added = series.card.as_ref().map(|label| game.catalog.parse_card(None, label)).transpose();
    let (Ok(mut party), Ok(added)) = (study.party(game), added) else {
        return Record { trouble: Some(Trouble::Absent), ..Record::default() };
    };
    added
        .into_iter()
        .for_each(|(card, upgrades)| Adventurer::add_card(&game.catalog, &mut party, DeckCard::new(card, upgrades)));
    let (mut agent, credits) =
        (Agent::new(series.agent, effort, seed), series.agent == AgentKind::Optimized && added.is_none());
    let played = study.begin(game, &party, &mut agent, seed).and_then(|mut battle| {
        let record = watch(game, &mut agent, &mut battle, added.map(|(card, _)| card), credits)?;
        Ok(Record { hp_lost: hp_lost(&party, &battle), ..record })
    });
    // State in a script would leak into the next fight. The quick agents play too many to check each.
    let kept = if series.agent == AgentKind::Random { Ok(()) } else { game.vm.verify() };
    let failed = |problem: Diagnostic| Record { trouble: Some(Trouble::Error(problem.summary())), ..Record::default() };
    played.and_then(|record| kept.map(|()| record)).unwrap_or_else(failed)
}
