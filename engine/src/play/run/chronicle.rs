//! What has happened in a run so far, from which its log is written.

use super::log::*;
use crate::content::Game;
use crate::model::*;
use crate::run::{Choices, Episode, Run};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Beyond these, a run's offers are left out, so that its save stays small.
const MOST_NOTES: usize = 2_000;
const MOST_OPTIONS: usize = 60;

/// What a run has been told.
#[derive(Clone, Copy)]
pub enum Told<'a> {
    Pick(Option<usize>),
    Fight(&'a Battle),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Happening {
    Room(RoomNote),
    Fight(FightNote),
    Offer(OfferNote),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// It grows as a run goes on.
    moment: [usize; 4],
    happening: Option<Happening>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chronicle(Vec<Note>);

fn moment(run: &Run) -> [usize; 4] {
    let Some(visit) = &run.visit else { return [run.state.floor, run.state.act, 4, 0] };
    let rank = match visit.episode {
        Episode::Start => 0,
        Episode::Room | Episode::Remainder(_) => 1,
        Episode::Act => 2,
        Episode::Detour(_) | Episode::Event(_) | Episode::Aside(_) => 3,
    };
    [visit.door.floor, visit.door.act, rank, visit.journal.len()]
}

fn room_note(catalog: &Catalog, state: &RunState) -> RoomNote {
    let shown = catalog.run_counters_in(state.campaign).filter(|&id| catalog.counters[id].shown);
    let ids = shown.map(|id| &catalog.counters.about(id).id);
    RoomNote {
        floor: state.floor as u32,
        room: state.room().map(RoomPlan::id).unwrap_or_default(),
        hp: state.party.iter().map(|hero| hero.hp).sum(),
        max_hp: state.party.iter().map(|hero| hero.max_hp).sum(),
        counters: ids.map(|id| (id.clone(), state.number(id))).collect(),
    }
}

fn offer_note(run: &Run, offer: &Offer, pick: Option<usize>) -> OfferNote {
    let option = |(place, option): (usize, &OfferOption)| OptionNote {
        id: option.id.clone(),
        card: option.card.as_ref().and_then(|label| label.split('+').next()).map(String::from),
        relic: option.relic.clone(),
        potion: option.potion.clone(),
        cost: option.cost.clone(),
        refused: option.refusal.is_some(),
        picked: pick == Some(place),
    };
    let event = run.visit.as_ref().and_then(|visit| visit.event.clone());
    let room = || run.state.room().map_or_else(|| snake_case(&offer.title), RoomPlan::id);
    let listed = offer.options.iter().enumerate().filter(|&(place, _)| place < MOST_OPTIONS || pick == Some(place));
    OfferNote {
        floor: run.state.floor as u32,
        title: offer.title.clone(),
        scene: event.or(offer.tag.clone()).unwrap_or_else(room),
        options: listed.map(option).collect(),
    }
}

/// The HP that a fight has cost the party. Anything but a victory costs all that it had.
pub fn hp_lost(party: &[Adventurer], battle: &Battle) -> i64 {
    let kept = |hero: &Unit| if battle.outcome == Outcome::Victory { hero.hp } else { 0 };
    party.iter().zip(battle.side(Side::Heroes)).map(|(before, after)| i64::from(before.hp - kept(after))).sum()
}

impl Note {
    /// `run` has yet to be told.
    pub fn of(catalog: &Catalog, run: &Run, told: Told) -> Note {
        let happening = match (told, run.offer()) {
            (Told::Fight(battle), _) => run.fight().map(|plan| {
                Happening::Fight(FightNote {
                    floor: run.state.floor as u32,
                    encounter: plan.encounter.clone(),
                    won: battle.outcome == Outcome::Victory,
                    hp_lost: hp_lost(&run.state.party, battle) as i32,
                    rounds: battle.round,
                })
            }),
            (Told::Pick(_), Some(offer)) if offer.is_deck_picker() => None,
            (Told::Pick(pick), Some(offer)) => Some(Happening::Offer(offer_note(run, offer, pick))),
            (Told::Pick(pick), None) => {
                pick.map(|place| Happening::Room(room_note(catalog, &run.state.entering(place))))
            }
        };
        Note { moment: moment(run), happening }
    }
}

fn add_offer(offers: &mut Vec<OfferNote>, offer: OfferNote) {
    let mut on_this_floor = offers.iter_mut().rev().take_while(|earlier| earlier.floor == offer.floor);
    let Some(earlier) = on_this_floor.find(|earlier| (&earlier.title, &earlier.scene) == (&offer.title, &offer.scene))
    else {
        return offers.push(offer);
    };
    for option in offer.options {
        let gift = |own: &OptionNote| (own.id.clone(), own.card.clone(), own.relic.clone(), own.potion.clone());
        match earlier.options.iter_mut().find(|known| gift(known) == gift(&option)) {
            Some(known) => {
                (known.refused, known.picked) = (known.refused && option.refused, known.picked || option.picked)
            }
            None => earlier.options.push(option),
        }
    }
}

impl Chronicle {
    /// What was noted from the same moment on has been undone, and goes.
    pub fn add(&mut self, note: Note) {
        while self.0.pop_if(|last| last.moment >= note.moment).is_some() {}
        let is_offer = matches!(note.happening, Some(Happening::Offer(_)));
        if note.happening.is_some() && (self.0.len() < MOST_NOTES || !is_offer) {
            self.0.push(note);
        }
    }

    /// Of a run that is over. Its id, content and player are the caller's to fill in.
    pub fn log(&self, game: &Game, run: &Run) -> RunLog {
        let (catalog, state) = (&game.catalog, &run.state);
        let Choices { campaign, heroes, .. } = Choices::of(catalog, state);
        let cards = state.party.iter().flat_map(|hero| &hero.deck).map(|held| &catalog.cards.about(held.card).id);
        let relics = state.party.iter().flat_map(|hero| &hero.relics).map(|&relic| &catalog.relics.about(relic).id);
        let won = run.result() == Some(true);
        let mut log = RunLog {
            version: LOG_VERSION,
            game: game.id().into(),
            campaign: campaign.unwrap_or_default(),
            seed: run.seed,
            heroes,
            difficulty: state.difficulty,
            won,
            floor: state.floor as u32,
            acts_finished: state.acts_finished(catalog) as u16,
            cards: cards.collect::<BTreeSet<_>>().into_iter().cloned().collect(),
            relics: relics.collect::<BTreeSet<_>>().into_iter().cloned().collect(),
            ..RunLog::default()
        };
        for happening in self.0.iter().filter_map(|note| note.happening.clone()) {
            match happening {
                Happening::Room(room) => log.rooms.push(room),
                Happening::Fight(fight) => log.fights.push(fight),
                Happening::Offer(offer) => add_offer(&mut log.offers, offer),
            }
        }
        let killer = log.fights.last().filter(|fight| !fight.won).map(|fight| fight.encounter.clone());
        log.lost_to = killer.or(state.ending.as_ref().map(|ending| snake_case(&ending.cause))).filter(|_| !won);
        log
    }
}
