//! Playing an episode from its start: rooms, events, acts and what their scripts queue.

use super::journal::{Episode, Queued};
use super::journey::{Journey, RunEvent};
use crate::battle::{Flow, Rule, fault};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use std::sync::Arc;

const MOST_QUEUED: usize = 100;
/// A fight's rewards may queue another fight, and so on.
const MOST_PLAYED: usize = 10_000;

impl Journey<'_> {
    pub(super) fn play(&self, episode: &Episode) -> Flow {
        self.book.borrow_mut().room = match episode {
            Episode::Room | Episode::Remainder(_) | Episode::Event(_) => self.state().room().cloned(),
            Episode::Detour(room) => Some(room.clone()),
            _ => None,
        };
        match episode {
            Episode::Start => self.start()?,
            Episode::Act => self.begin_act()?,
            Episode::Room | Episode::Detour(_) => self.enter()?,
            Episode::Event(id) => match self.catalog.events.get(id) {
                Ok(event) => self.event(event)?,
                Err(_) => self.pass_over("event", id),
            },
            Episode::Aside(aside) => self.step_aside(aside)?,
            Episode::Remainder(queued) => self.book.borrow_mut().queue.extend(queued.iter().cloned()),
        }
        self.play_queue()?;
        self.keep_unreached_fights()
    }

    fn pass_over(&self, sort: &str, id: &str) {
        self.warn(Diagnostic::warning(format!("{sort} \"{id}\" is missing, so the run goes on without it")));
    }

    fn start(&self) -> Flow {
        let first_relics: Vec<Vec<RelicId>> = self.state().party.iter().map(|hero| hero.relics.clone()).collect();
        if let Some(start) = self.campaign().start {
            self.scripts.play(self, start, None)?;
        }
        for (hero, relics) in first_relics.into_iter().enumerate() {
            for relic in relics {
                if self.hero(hero).relics.contains(&relic) {
                    self.tell_itself(Rule::Relic(relic), hero, RunHook::Pickup)?;
                }
            }
        }
        Ok(())
    }

    fn begin_act(&self) -> Flow {
        {
            let mut state = self.state_mut()?;
            let route: Vec<RoomPlan> = state.route().cloned().collect();
            state.behind.extend(Some(route).filter(|route| !route.is_empty()));
            state.act += 1;
            state.path.clear();
            state.roams = false;
            state.map = Map::default();
            state.map_rng = state.rng;
        }
        let map = self.draw_map()?;
        self.state_mut()?.map = map;
        Ok(())
    }

    pub(super) fn draw_map(&self) -> Flow<Map> {
        let function = self.campaign().map.ok_or_else(|| Diagnostic::error("this campaign has no `map`"))?;
        self.scripts.map(self, function).map(Arc::new)
    }

    fn room_kind(&self) -> Option<&SceneDef> {
        let kind = self.catalog.rooms.find(self.book.borrow().room.as_ref()?.kind.as_ref()?)?;
        Some(&self.catalog.rooms[kind])
    }

    fn enter(&self) -> Flow {
        let Some(room) = self.book.borrow().room.clone() else { return Ok(()) };
        self.announce(RunHook::Room, None, RunEvent { room: Some(room.clone()), ..RunEvent::default() })?;
        match (&room.kind, self.room_kind().and_then(|kind| kind.enter).or(self.campaign().enter)) {
            (Some(kind), _) if self.room_kind().is_none() => self.pass_over("room", kind),
            (_, Some(enter)) => self.scripts.play(self, enter, Some(&room))?,
            (_, None) if let Some(encounter) = room.encounter.clone() => {
                self.queue(Queued::Fight(FightPlan { encounter, ..FightPlan::default() }))?;
            }
            (_, None) => {
                let problem = Diagnostic::error(format!("nothing says what happens in the room \"{}\"", room.name));
                let campaign = self.state().campaign.map(|id| self.catalog.campaigns.about(id).origin.clone());
                let help = "give the campaign an `enter`, or give the room a `kind` that has one";
                return fault(problem.at(&campaign.unwrap_or_default()).with_help(help));
            }
        }
        Ok(())
    }

    /// Plays an event to its end.
    pub fn event(&self, event: EventId) -> Flow {
        let id = &self.catalog.events.about(event).id;
        if !self.state_mut()?.seen.contains(id) {
            self.state_mut()?.seen.push(id.clone());
        }
        let Some(enter) = self.catalog.events[event].enter else { return Ok(()) };
        let outer = self.book.borrow_mut().event.replace(event);
        let room = self.book.borrow().room.clone();
        self.deeper(|| self.scripts.play(self, enter, room.as_ref()))?;
        self.book.borrow_mut().event = outer;
        Ok(())
    }

    /// The members of a pool whose conditions hold, with their weights.
    fn open_to<I: Id>(&self, scenes: &Registry<I, SceneDef>, pool: Option<&str>) -> Flow<Vec<(I, f64)>> {
        let mut members = scenes.ids().filter(|&id| scenes[id].pool.as_deref() == pool).peekable();
        if let (Some(pool), None) = (pool, members.peek()) {
            let pools: std::collections::BTreeSet<_> = scenes.ids().filter_map(|id| scenes[id].pool.as_ref()).collect();
            return fault(Diagnostic::unknown(&format!("pool of {}s", I::SORT), pool, pools));
        }
        let mut open = Vec::new();
        for id in members.filter(|&id| scenes[id].weight > 0) {
            let holds = |condition| self.looking(|| self.scripts.holds(self, condition));
            if scenes[id].condition.map_or(Ok(true), holds)? {
                open.push((id, f64::from(scenes[id].weight)));
            }
        }
        Ok(open)
    }

    /// Draws by weight: one that has not been met, or else any that may be met again.
    pub fn draw_event(&self, pool: Option<&str>) -> Flow<Option<EventId>> {
        let events = &self.catalog.events;
        let (seen, fresh): (Vec<_>, Vec<_>) = self.open_to(events, pool)?.into_iter().partition(|&(id, _)| {
            (events[id].once || !events[id].recurs) && self.state().seen.contains(&events.about(id).id)
        });
        let candidates =
            if fresh.is_empty() { seen.into_iter().filter(|&(id, _)| !events[id].once).collect() } else { fresh };
        Ok(self.dice()?.weighted(candidates.into_iter()))
    }

    pub fn draw_room(&self, pool: Option<&str>) -> Flow<Option<RoomId>> {
        let candidates = self.open_to(&self.catalog.rooms, pool)?;
        Ok(self.dice()?.weighted(candidates.into_iter()))
    }

    pub fn queue(&self, next: Queued) -> Flow {
        self.may_change()?;
        let queue = &mut self.book.borrow_mut().queue;
        if queue.len() >= MOST_QUEUED {
            return fault(Diagnostic::error(format!("at most {MOST_QUEUED} things can happen in one room")));
        }
        queue.push_back(next);
        Ok(())
    }

    fn play_queue(&self) -> Flow {
        for _ in 0..MOST_PLAYED {
            let Some(next) = self.book.borrow_mut().queue.pop_front() else { return Ok(()) };
            // What this one queues comes before what was waiting behind it.
            let later = std::mem::take(&mut self.book.borrow_mut().queue);
            match next {
                Queued::Offer(offer) => _ = self.choose(offer)?,
                Queued::Fight(plan) => self.fight_for_rewards(plan)?,
            }
            self.book.borrow_mut().queue.extend(later);
        }
        fault(Diagnostic::error(format!("this room never ends: it was stopped after {MOST_PLAYED} fights and offers")))
    }

    fn fight_for_rewards(&self, plan: FightPlan) -> Flow {
        let is_fought_already = self.book.borrow().next_entry().is_some();
        if !is_fought_already && self.catalog.encounter(&plan.encounter).is_err() {
            self.pass_over("encounter", &plan.encounter);
            return Ok(());
        }
        let is_won = self.battle(plan)?;
        let rewards = self.room_kind().and_then(|kind| kind.after_fight).or(self.campaign().after_fight);
        let room = self.book.borrow().room.clone();
        match rewards.zip(room).filter(|_| is_won) {
            Some((rewards, room)) => self.scripts.play(self, rewards, Some(&room)),
            None => Ok(()),
        }
    }
}
