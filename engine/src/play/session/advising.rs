//! Hints and auto-play. Neither ever touches the real fight.

use super::*;
use crate::ai::{Agent, AgentKind, Effort};
use crate::play::advice::{Advice, advise};
use crate::play::adviser::{Adviser, Query};

#[derive(Default)]
pub(super) struct Advising {
    pub kind: AgentKind,
    pub effort: Effort,
    /// The agent of `agent_move`.
    agent: Option<Agent>,
    adviser: Option<Adviser>,
    adviser_has_content: bool,
    /// Counts the positions so far.
    ticket: u64,
    asked: bool,
    advice: Option<Arc<Advice>>,
    /// The last move was the one advised, so the agent may go on with its line.
    followed: bool,
    told: Vec<Diagnostic>,
}

impl Advising {
    fn new_agent(&self, seed: u64) -> Agent {
        Agent::new(self.kind, self.effort, seed)
    }

    /// The position has changed, by that move or in some other way.
    pub fn moved(&mut self, by: Option<&Move>) {
        self.followed = self.advice.take().is_some_and(|advice| Some(&advice.next) == by);
        (self.ticket, self.asked) = (self.ticket + 1, false);
        self.agent.take_if(|_| !self.followed);
    }

    pub fn content_changed(&mut self) {
        self.moved(None);
        self.adviser_has_content = false;
    }

    pub fn reloaded(&mut self) {
        self.content_changed();
        self.told.clear();
    }
}

impl Session {
    /// Chooses who gives hints and plays by itself, and logs it.
    pub fn set_agent(&mut self, kind: AgentKind, effort: Effort) {
        (self.advising.kind, self.advising.effort) = (kind, effort);
        self.advising.moved(None);
        let heroes = match (&self.fight, &self.run) {
            (Some(fight), _) => fight.battle.heroes().map(|hero| fight.battle[hero].kind).collect(),
            (None, run) => run.iter().flat_map(|run| &run.state.party).map(|hero| hero.kind).collect::<Vec<_>>(),
        };
        let mut agent = self.advising.new_agent(0);
        agent.introduce(&self.game, heroes.into_iter());
        self.tell(&Vec::from_iter(agent.fallback.as_ref().map(Agent::warning)));
    }

    /// Each of the agent's problems is told once for each content.
    pub(super) fn tell(&mut self, problems: &[Diagnostic]) {
        for problem in problems {
            if !self.advising.told.contains(problem) {
                tracing::info!("{}", problem.summary());
                self.advising.told.push(problem.clone());
                self.notices.push(problem.clone());
            }
        }
    }

    /// Thinks afresh, on this thread.
    pub fn hint(&mut self) -> Option<Advice> {
        let advice =
            advise(&self.game, &mut self.advising.new_agent(self.seed()), self.fight.as_ref(), self.run.as_ref())?;
        self.tell(&advice.problems);
        Some(advice)
    }

    /// The next move of auto-play, worked out on this thread.
    pub fn agent_move(&mut self) -> Option<Move> {
        let mut agent = self.advising.agent.take().unwrap_or_else(|| self.advising.new_agent(self.seed()));
        let advice = advise(&self.game, &mut agent, self.fight.as_ref(), self.run.as_ref())?;
        self.tell(&advice.problems);
        self.advising.agent = Some(agent);
        Some(self.advising.advice.insert(Arc::new(advice)).next.clone())
    }

    /// Never waits: it sets another thread thinking, and gives nothing until that is done. Call it each frame.
    /// In auto-play the agent keeps to its line, so only the first move of a line comes with a plan.
    pub fn advice(&mut self) -> Option<Arc<Advice>> {
        let (seed, own) = (self.seed(), &mut self.advising);
        if own.advice.is_some() {
            return own.advice.clone();
        }
        own.adviser = own.adviser.take().or_else(Adviser::start);
        let Some(adviser) = &own.adviser else {
            self.advising.advice = self.hint().map(Arc::new);
            return self.advising.advice.clone();
        };
        let had_content = std::mem::replace(&mut own.adviser_has_content, true);
        if !had_content {
            adviser.load(&self.game);
        }
        if !std::mem::replace(&mut own.asked, true) {
            let fresh = (!(self.auto && own.followed && had_content)).then(|| own.new_agent(seed));
            adviser.ask(Query { ticket: own.ticket, fight: self.fight.clone(), run: self.run.clone(), fresh });
        }
        let advice = own.advice.insert(Arc::new(adviser.reply(own.ticket)?)).clone();
        self.tell(&advice.problems);
        Some(advice)
    }
}
