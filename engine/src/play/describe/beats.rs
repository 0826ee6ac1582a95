//! Events, as things to animate and lines for the log.

use super::*;
use crate::battle::{Cause, Rule};

/// A move with more events than this is shown by its first ones alone.
const MOST_BEATS: usize = 5_000;

fn pile_name(pile: Pile) -> Option<PileName> {
    match pile {
        Pile::Draw => Some(PileName::Draw),
        Pile::Hand => Some(PileName::Hand),
        Pile::Discard => Some(PileName::Discard),
        Pile::Exhaust => Some(PileName::Exhaust),
        Pile::Custom(id) => Some(PileName::Custom(id)),
        Pile::Playing | Pile::Gone => None,
    }
}

fn gains(amount: i32) -> String {
    format!("{} {}", if amount < 0 { "loses" } else { "gains" }, amount.abs())
}

impl Describer<'_> {
    /// The describer's battle is the one after the events.
    pub fn beats(&mut self, events: &[Event]) -> Vec<Beat> {
        let mut places = places::Tracker::before(&self.battle, events);
        let shown =
            events.iter().enumerate().filter(|(place, event)| *place < MOST_BEATS || matches!(event, Event::Ended(_)));
        shown
            .map(|(place, event)| Beat {
                happening: self.happening(event),
                line: self.line(event, events.get(place + 1)).map(|line| line + &self.cause(event)),
                places: places.follow(event),
            })
            .collect()
    }

    fn happening(&mut self, event: &Event) -> Happening {
        match event.clone() {
            Event::RoundBegan(round) => Happening::RoundBegan(round),
            Event::MonstersBegan => Happening::MonstersBegan,
            Event::TurnBegan(unit) => Happening::TurnBegan(unit),
            Event::Reshuffled(unit) => Happening::Reshuffled(unit),
            Event::Revealed { unit, card } => {
                Happening::Revealed { unit, card: self.card(unit, card, None), drawn: matches!(card, CardRef::Copy(_)) }
            }
            Event::Resolved { unit, discarded } => Happening::Resolved { unit, discarded },
            Event::Played { unit, card } => {
                Happening::Played { unit, card: self.card(unit, CardRef::Copy(card), None) }
            }
            Event::PotionUsed { unit, potion } => Happening::PotionUsed { unit, potion: self.potion(unit, potion) },
            Event::Aimed { unit, targets, area } => Happening::Aimed { unit, targets, area },
            Event::Landed { unit, cells, .. } => {
                Happening::Shown { visual: Visual::Burst, from: Some(unit), unit: None, cells, color: None }
            }
            Event::OutOfRange { unit, target } => Happening::OutOfRange { unit, target },
            Event::Moved { unit, from, to, cause } => {
                Happening::Moved { unit, from, to, teleported: cause == Cause::Teleport }
            }
            Event::Hit { source, target, cause, blocked, lost, .. } => {
                Happening::Hit { source, target, attack: cause == Cause::Attack, blocked, lost }
            }
            Event::Healed { unit, amount, .. } => Happening::Healed { unit, amount },
            Event::MaxHpChanged { unit, amount } => Happening::MaxHpChanged { unit, amount },
            Event::BlockChanged { unit, amount, .. } => Happening::BlockChanged { unit, amount },
            Event::EnergyChanged { unit, amount, .. } => Happening::EnergyChanged { unit, amount },
            Event::StatusChanged { unit, status, amount, total, .. } => {
                Happening::StatusChanged { unit, status: self.status(status, total), amount, gone: total == 0 }
            }
            Event::CardMoved { card, from, to, .. } => {
                let unit = self.battle[card].owner;
                Happening::CardMoved {
                    unit,
                    card: self.card(unit, CardRef::Copy(card), None),
                    from: pile_name(from),
                    to: pile_name(to),
                    created: from == Pile::Gone,
                }
            }
            Event::TileChanged { cell, tile, stacks } => {
                Happening::TileChanged { cell, tile: self.tile(tile, stacks), gone: stacks == 0 }
            }
            Event::HeroBegan(unit) => Happening::HeroBegan(unit),
            Event::Spawned { unit, at, hp } | Event::Revived { unit, at, hp } => {
                let view = self.unit(unit);
                Happening::Spawned(Box::new(UnitView { at: view.at.map(|_| at), hp, alive: true, ..view }))
            }
            Event::Died(unit) => Happening::Died(unit),
            Event::Left(unit) => Happening::Left(unit),
            Event::Said { unit, cell, text, color } => Happening::Said { unit, cell, text, color },
            Event::Shown { visual, from, unit, cells, color } => {
                Happening::Shown { visual, from: Some(from), unit, cells, color }
            }
            Event::Ended(outcome) => Happening::Ended(outcome),
            Event::Sounded(sound) => Happening::Sounded(sound),
            Event::KeywordAdded(..) | Event::Shuffled(..) | Event::Peeked(..) => Happening::Noted,
            Event::CounterChanged { .. } | Event::Upgraded(_) | Event::Scheduled { .. } | Event::Printed(_) => {
                Happening::Noted
            }
        }
    }

    /// Such as " to Brambles". A card is named only for damage, since the line before says what was played.
    fn cause(&self, event: &Event) -> String {
        let (link, by) = match *event {
            Event::Hit { by, lost, .. } => (if lost > 0 { "to" } else { "from" }, by),
            Event::StatusChanged { by: Rule::Status(own), status, .. } if own == status => return String::new(),
            Event::Healed { by, .. } | Event::BlockChanged { by, .. } | Event::StatusChanged { by, .. } => {
                ("from", if matches!(by, Rule::Card(_) | Rule::Potion(_)) { Rule::Game } else { by })
            }
            _ => return String::new(),
        };
        if by == Rule::Game { String::new() } else { format!(" {link} {}", by.about(self.catalog).1.name) }
    }

    fn line(&self, event: &Event, next: Option<&Event>) -> Option<String> {
        let catalog = self.catalog;
        let battle = &self.battle;
        let who = |unit: &UnitId| format!("{unit} {}", catalog.kinds.about(battle[*unit].kind).name);
        let name = |copy: &CopyId| catalog.card_name(battle[*copy].card, battle[*copy].upgrades);
        Some(match event {
            Event::RoundBegan(round) => format!("Round {round}"),
            Event::Reshuffled(unit) => format!("{} reshuffles", who(unit)),
            Event::Revealed { unit, card: CardRef::Copy(card) } | Event::Played { unit, card } => {
                format!("{} plays {}", who(unit), name(card))
            }
            Event::Revealed { unit, card: CardRef::Printed(card, _) } => {
                format!("{} plays {}", who(unit), catalog.card_name(*card, 0))
            }
            Event::PotionUsed { unit, potion } => format!("{} uses {}", who(unit), catalog.potions.about(*potion).name),
            Event::OutOfRange { unit, target } => format!("{} cannot reach {}", who(unit), who(target)),
            Event::Moved { unit, .. } if matches!(next, Some(Event::Moved { unit: same, .. }) if same == unit) => {
                return None;
            }
            Event::Moved { unit, to, cause: Cause::Push, .. } => format!("{} is forced to {to}", who(unit)),
            Event::Moved { unit, to, cause: Cause::Teleport, .. } => format!("{} appears at {to}", who(unit)),
            Event::Moved { unit, to, .. } => format!("{} moves to {to}", who(unit)),
            Event::Hit { target, blocked: 0, lost, .. } => format!("{} loses {lost} HP", who(target)),
            Event::Hit { target, blocked, lost: 0, .. } => format!("{} blocks {blocked}", who(target)),
            Event::Hit { target, blocked, lost, .. } => format!("{} blocks {blocked} and loses {lost} HP", who(target)),
            Event::Healed { unit, amount, .. } => format!("{} heals {amount}", who(unit)),
            Event::MaxHpChanged { unit, amount } => format!("{} {} max HP", who(unit), gains(*amount)),
            Event::BlockChanged { unit, amount, routine: false, .. } => {
                format!("{} {} Block", who(unit), gains(*amount))
            }
            Event::EnergyChanged { unit, amount, routine: false } => format!("{} {} Energy", who(unit), gains(*amount)),
            Event::StatusChanged { unit, status, amount, routine: false, .. } => {
                format!("{} {} {}", who(unit), gains(*amount), catalog.statuses.about(*status).name)
            }
            Event::CounterChanged { holder, counter, total, .. }
                if catalog.counters[*counter].holds != Holds::Number =>
            {
                let (Holder::Unit(unit), true) = (holder, catalog.counters[*counter].shown) else { return None };
                let held = self.holding(*counter, *total).unwrap_or("empty".into());
                format!("{}'s {} is now {held}", who(unit), catalog.counters.about(*counter).name)
            }
            Event::CounterChanged { holder: Holder::Unit(unit), counter, amount, .. }
                if catalog.counters[*counter].shown || catalog.counters[*counter].resource =>
            {
                format!("{} {} {}", who(unit), gains(*amount), catalog.counters.about(*counter).name)
            }
            Event::CounterChanged { holder: Holder::Run, counter, amount, .. } if catalog.counters[*counter].shown => {
                format!("{amount:+} {}", catalog.counters.about(*counter).name)
            }
            // Scripts move cards among a game's own piles all the time, and say what matters of it.
            Event::CardMoved { from: Pile::Custom(_), to: Pile::Custom(_), .. } => return None,
            Event::CardMoved { card, to: to @ Pile::Custom(id), routine: false, .. } => {
                let card = if catalog.is_hidden(*to) { "A card".into() } else { name(card) };
                format!("{card} goes to {}", catalog.piles.about(*id).name)
            }
            Event::CardMoved { card, from: Pile::Custom(id), routine: false, .. } => {
                format!("{} takes {} from {}", who(&battle[*card].owner), name(card), catalog.piles.about(*id).name)
            }
            Event::Peeked(unit, cards) if cards.is_empty() => format!("{} has no card left to reveal", who(unit)),
            Event::Peeked(unit, cards) => {
                format!("{} will play {}", who(unit), cards.iter().map(name).collect::<Vec<_>>().join(", then "))
            }
            Event::HeroBegan(unit) => format!("{}'s turn", who(unit)),
            Event::Revived { unit, .. } => format!("{} rises again", who(unit)),
            Event::KeywordAdded(card, keyword) => {
                format!("{} gains {}", name(card), catalog.keywords.about(*keyword).name)
            }
            Event::CardMoved { card, from, to, routine: false } => {
                let owner = who(&battle[*card].owner);
                let card = name(card);
                match (from, to) {
                    (_, Pile::Exhaust) => format!("{owner} exhausts {card}"),
                    (_, Pile::Gone) => format!("{owner} loses {card}"),
                    (Pile::Gone, _) => format!("{owner} gets {card} ({})", catalog.pile_word(*to)),
                    (_, Pile::Discard) => format!("{owner} discards {card}"),
                    _ => format!(
                        "{owner} moves {card} to its {}",
                        if *to == Pile::Draw { "draw pile" } else { catalog.pile_word(*to) }
                    ),
                }
            }
            Event::Upgraded(card) => format!("{} is upgraded", catalog.card_name(battle[*card].card, 0)),
            Event::Scheduled { unit, effect } => {
                format!("{} prepares {}", who(unit), catalog.delayed.about(*effect).name)
            }
            Event::Landed { effect, .. } => format!("{} lands", catalog.delayed.about(*effect).name),
            Event::Spawned { unit, .. } => format!("{} joins the fight", who(unit)),
            Event::Died(unit) => format!("{} dies", who(unit)),
            Event::Left(unit) => format!("{} leaves the fight", who(unit)),
            Event::Said { unit: Some(unit), text, .. } => format!("{}: {text}", who(unit)),
            Event::Said { text, .. } | Event::Printed(text) => text.clone(),
            Event::Ended(Outcome::Victory) => "The fight ends in victory".into(),
            Event::Ended(_) => "The fight ends in defeat".into(),
            _ => return None,
        })
    }
}
