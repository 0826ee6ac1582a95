//! Hints and auto-play. Neither ever touches the real fight.

use super::*;
use crate::ai::{Agent, AgentKind, Effort};
use crate::play::advice::{Advice, advise};
use crate::play::adviser::{Adviser, Query};

impl Session {
    /// Chooses who gives hints and plays by itself, and logs it.
    pub fn set_agent(&mut self, kind: AgentKind, effort: Effort) {
        self.advising.kind = kind;
        self.advising.effort = effort;
        self.advising.moved(None);
        let heroes = match (&self.position.fight, &self.position.run) {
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
        let advice = advise(
            &self.game,
            &mut self.advising.new_agent(self.seed()),
            self.position.fight.as_ref(),
            self.position.run.as_ref(),
        )?;
        self.tell(&advice.problems);
        Some(advice)
    }

    /// The next move of auto-play, worked out on this thread.
    pub fn agent_move(&mut self) -> Option<Move> {
        let mut agent = self.advising.agent.take().unwrap_or_else(|| self.advising.new_agent(self.seed()));
        let advice = advise(&self.game, &mut agent, self.position.fight.as_ref(), self.position.run.as_ref())?;
        self.tell(&advice.problems);
        self.advising.agent = Some(agent);
        Some(self.advising.advice.insert(Arc::new(advice)).next.clone())
    }

    /// Never waits: it sets another thread thinking, and gives nothing until that is done. Call it each frame.
    /// In auto-play the agent keeps to its line, so only the first move of a line comes with a plan.
    pub fn advice(&mut self) -> Option<Arc<Advice>> {
        let seed = self.seed();
        let advising = &mut self.advising;
        if advising.advice.is_some() {
            return advising.advice.clone();
        }
        advising.adviser = advising.adviser.take().or_else(Adviser::start);
        let Some(adviser) = &advising.adviser else {
            self.advising.advice = self.hint().map(Arc::new);
            return self.advising.advice.clone();
        };
        let had_content = std::mem::replace(&mut advising.adviser_has_content, true);
        if !had_content {
            adviser.load(&self.game);
        }
        if !std::mem::replace(&mut advising.asked, true) {
            let keeps_its_line = self.auto && advising.followed && had_content;
            let fresh = (!keeps_its_line).then(|| advising.new_agent(seed));
            adviser.ask(Query {
                ticket: advising.ticket,
                fight: self.position.fight.clone(),
                run: self.position.run.clone(),
                fresh,
            });
        }
        let advice = advising.advice.insert(Arc::new(adviser.reply(advising.ticket)?)).clone();
        self.tell(&advice.problems);
        Some(advice)
    }
}
