//! One fight of an experiment, watched for what the report asks.

use super::ledger::{Brief, Record, Series, Trouble};
use crate::ai::{Agent, AgentKind, Effort};
use crate::battle::Event;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::lab::trial::{Study, Subject, has_stalled, hp_lost};
use crate::model::*;

/// So many cards in one turn are taken for a combo that need not end.
const COMBO: u16 = 30;
const NO_CARD: &str = "Statuses and tiles";

fn can_play(game: &Game, battle: &mut Battle, card: CardId) -> bool {
    let copies = (0..battle.copies.len()).map(|index| CopyId(index as u16));
    let held: Vec<CopyId> =
        copies.filter(|&copy| battle[copy].card == card && battle[copy].pile == Pile::Hand).collect();
    let mut resolver = game.rules().on(battle);
    let mut commands = Vec::new();
    for card in held {
        let _ = resolver.aimed_commands(Command::Play { card, target: Target::None }, &mut commands);
    }
    !commands.is_empty()
}

/// Ends the turn again on a copy, with events, and credits what the heroes lose.
fn credit_damage(game: &Game, mut battle: Battle, record: &mut Record) {
    let catalog = &game.catalog;
    let mut events = Vec::new();
    let mut chooser = Agent::new(AgentKind::Simple, Effort::default(), 0);
    let mut resolver = game.rules().on(&mut battle);
    resolver.events = Some(&mut events);
    resolver.chooser = Some(&mut chooser);
    let _ = resolver.execute(Command::EndTurn);
    let mut cause = NO_CARD.to_string();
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
                *record.hurt_by.entry(cause.clone()).or_default() += i64::from(lost);
            }
            _ => {}
        }
    }
}

/// Counts the rounds in which something happens at least once.
#[derive(Default)]
struct Rounds {
    count: u32,
    latest: u32,
}

impl Rounds {
    fn note(&mut self, round: u32) {
        if self.latest != round {
            self.count += 1;
            self.latest = round;
        }
    }
}

fn combo(battle: &Battle) -> Option<Trouble> {
    let most = battle.side(Side::Heroes).iter().map(|hero| hero.this_turn[Tally::CardsPlayed as usize]).max()?;
    let most = u16::try_from(most).unwrap_or(u16::MAX);
    (most >= COMBO).then_some(Trouble::Combo(most))
}

/// Plays a fight out. It counts the chances of the added `card`, and if it `credits`, what hurts the heroes.
fn watch(game: &Game, agent: &mut Agent, battle: &mut Battle, card: Option<CardId>, credits: bool) -> Checked<Record> {
    let mut record = Record::default();
    let mut playable = Rounds::default();
    let mut played = Rounds::default();
    let mut commands = 0;
    while !battle.is_over() && !has_stalled(agent, battle, commands) {
        let round = battle.round;
        if playable.latest != round && card.is_some_and(|card| can_play(game, battle, card)) {
            playable.note(round);
        }
        let before = credits.then(|| battle.clone());
        let command = agent.take_move(game, battle)?;
        if let Some(fault) = agent.space.content_fault.take().or(agent.fallback.take()) {
            return Err(fault);
        }
        match (command, before) {
            (Command::Play { card: copy, .. }, _) if Some(battle[copy].card) == card => played.note(round),
            (Command::EndTurn, Some(before)) => credit_damage(game, before, &mut record),
            _ => {}
        }
        record.trouble = combo(battle).or(record.trouble);
        commands += 1;
    }
    if record.trouble.is_none() && !battle.is_over() {
        record.trouble = Some(Trouble::Stall);
    }
    record.won = battle.outcome == Outcome::Victory;
    record.chances = (playable.count, played.count);
    Ok(record)
}

pub fn play(game: &Game, brief: &Brief, series: &Series, effort: Effort, fight: usize) -> Record {
    let Matchup { deck, encounter } = brief.matchups[brief.matchup_of(fight)].clone();
    let seed = brief.seed_of(fight);
    let study = Study {
        subject: Subject::Fight(encounter),
        deck,
        choices: Default::default(),
        agent: series.agent,
        effort,
        seed,
        trials: 1,
    };
    let added = series.card.as_ref().map(|label| game.catalog.parse_card(None, label)).transpose();
    let (Ok(mut party), Ok(added)) = (study.party(game), added) else {
        return Record { trouble: Some(Trouble::Absent), ..Record::default() };
    };
    if let Some((card, upgrades)) = added {
        Adventurer::add_card(&game.catalog, &mut party, DeckCard::new(card, upgrades));
    }
    let mut agent = Agent::new(series.agent, effort, seed);
    let credits = series.agent == AgentKind::Optimized && added.is_none();
    let played = study.begin(game, &party, &mut agent, seed).and_then(|mut battle| {
        let record = watch(game, &mut agent, &mut battle, added.map(|(card, _)| card), credits)?;
        Ok(Record { hp_lost: hp_lost(&party, &battle), ..record })
    });
    // State in a script would leak into the next fight. The quick agents play too many to check each.
    let verified = if series.agent == AgentKind::Random { Ok(()) } else { game.vm.verify() };
    match (played, verified) {
        (Ok(record), Ok(())) => record,
        (Err(problem), _) | (_, Err(problem)) => {
            Record { trouble: Some(Trouble::Error(problem.summary())), ..Record::default() }
        }
    }
}
