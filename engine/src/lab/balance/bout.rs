//! One fight of an experiment, watched for what the report asks.

use super::ledger::{Record, Trouble};
use crate::ai::search::Ply;
use crate::ai::{Agent, AgentKind, Effort, seen_key};
use crate::battle::{Answer, Event};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::lab::trial::has_stalled;
use crate::model::*;
use crate::play::hp_lost;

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

/// What a fight is watched for.
#[derive(Clone, Copy)]
pub enum Watch {
    Card(CardId),
    Potion(PotionId),
    /// What hurts the heroes.
    Damage,
    Nothing,
}

/// A fight in progress.
pub struct Bout {
    pub party: Vec<Adventurer>,
    battle: Battle,
    agent: Agent,
    watch: Watch,
    record: Record,
    playable: Rounds,
    played: Rounds,
    /// Each move so far, with a key of what was to be seen before it. Ending the turn is no ply.
    moves: Vec<(u64, Option<Ply>)>,
    fault: Checked<()>,
}

impl Bout {
    /// `battle` has begun.
    pub fn new(party: Vec<Adventurer>, battle: Battle, agent: Agent, watch: Watch) -> Bout {
        let (record, playable, played) = Default::default();
        Bout { party, battle, agent, watch, record, playable, played, moves: Vec::new(), fault: Ok(()) }
    }

    fn goes_on(&self) -> bool {
        self.fault.is_ok() && !self.battle.is_over() && !has_stalled(&self.agent, &self.battle, self.moves.len() as u64)
    }

    /// Makes a move that asks nothing, and says whether it could.
    fn repeat(&mut self, game: &Game, command: Command) -> bool {
        let mut after = self.battle.clone();
        let mut answers = <&[Answer]>::default().iter();
        let mut resolver = game.rules().on(&mut after);
        resolver.chooser = Some(&mut answers);
        let is_made = matches!(resolver.check(command), Ok(Ok(()))) && resolver.execute(command).is_ok();
        drop(resolver);
        if is_made {
            self.battle = after;
        }
        is_made
    }

    /// Makes the `given` move if it can, and else the agent's. Says whether it was the given one.
    fn advance(&mut self, game: &Game, given: Option<Command>) -> bool {
        let (catalog, round) = (&game.catalog, self.battle.round);
        let is_playable = match self.watch {
            Watch::Card(card) => self.playable.latest != round && can_play(game, &mut self.battle, card),
            Watch::Potion(_) => self.moves.is_empty(),
            Watch::Damage | Watch::Nothing => false,
        };
        if is_playable {
            self.playable.note(round);
        }
        let before = self.battle.clone();
        let repeated = given.filter(|&command| self.repeat(game, command));
        let made = repeated.map_or_else(|| self.agent.take_move(game, &mut self.battle), Ok);
        let command = match (made, self.agent.space.content_fault.take().or(self.agent.fallback.take())) {
            (Ok(command), None) => command,
            (Err(fault), _) | (_, Some(fault)) => {
                self.fault = Err(fault);
                return false;
            }
        };
        self.moves.push((seen_key(catalog, &before), Ply::of(catalog, &before, command)));
        match (command, self.watch) {
            (Command::Play { card: copy, .. }, Watch::Card(card)) if before[copy].card == card => {
                self.played.note(round)
            }
            (Command::Potion { hero, slot, .. }, Watch::Potion(id))
                if before[hero].potions[usize::from(slot)] == id =>
            {
                self.played.note(round)
            }
            (Command::EndTurn, Watch::Damage) => credit_damage(game, before, &mut self.record),
            _ => {}
        }
        self.record.trouble = combo(&self.battle).or(self.record.trouble.take());
        repeated.is_some()
    }

    /// Its move of that number, if it saw the same then. It is played no further than is needed to tell.
    fn move_seeing(&mut self, game: &Game, number: usize, seen: u64) -> Option<&Option<Ply>> {
        if number == self.moves.len() && self.goes_on() && seen_key(&game.catalog, &self.battle) == seen {
            self.advance(game, None);
        }
        self.moves.get(number).filter(|(own, _)| *own == seen).map(|(_, ply)| ply)
    }

    /// Makes the moves of another fight for as long as the two look alike, so that chance in the agent's search adds
    /// nothing to their difference until then.
    pub fn follow(&mut self, game: &Game, lead: &mut Bout) {
        while self.goes_on() {
            let Some(ply) = lead.move_seeing(game, self.moves.len(), seen_key(&game.catalog, &self.battle)) else {
                return;
            };
            let command = ply.as_ref().map_or(Some(Command::EndTurn), |ply| ply.find(&game.catalog, &self.battle));
            if !self.advance(game, command) {
                return;
            }
        }
    }

    pub fn finish(&mut self, game: &Game) -> Checked<Record> {
        while self.goes_on() {
            self.advance(game, None);
        }
        self.fault.clone()?;
        Ok(Record {
            hp_lost: hp_lost(&self.party, &self.battle),
            won: self.battle.outcome == Outcome::Victory,
            chances: (self.playable.count, self.played.count),
            trouble: self.record.trouble.clone().or((!self.battle.is_over()).then_some(Trouble::Stall)),
            ..self.record.clone()
        })
    }
}
