//! An agent as the lab uses it: one for each fight or run, with luck of its own.

use super::simple;
use crate::battle::{Answer, Choice, Chooser};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::{Battle, Catalog, Command, worded};
use crate::rng::Rng;
use crate::script::{Offer, RunState};

worded! {
    pub enum AgentKind { Simple = "simple", Random = "random" }
}

pub struct Agent {
    kind: AgentKind,
    rng: Rng,
    commands: Vec<Command>,
    /// The moves that it has simulated.
    pub nodes: u64,
}

impl Agent {
    pub fn new(kind: AgentKind, seed: u64) -> Agent {
        Agent { kind, rng: Rng::stream(seed, 5), commands: Vec::with_capacity(32), nodes: 0 }
    }

    /// The random agent picks evenly among the distinct legal commands.
    pub fn command(&mut self, game: &Game, battle: &mut Battle) -> Result<Command, Diagnostic> {
        if self.kind == AgentKind::Simple {
            return simple::best_command(game, battle, &mut self.nodes);
        }
        game.rules().on(battle).legal_commands(&mut self.commands).map_err(|stop| stop.into_problem())?;
        Ok(self.commands[self.rng.below(self.commands.len())])
    }

    pub fn room(&mut self, open: &[usize]) -> Option<usize> {
        open.get(if self.kind == AgentKind::Random { self.rng.below(open.len()) } else { 0 }).copied()
    }

    /// `allowed` says which options can be taken.
    pub fn option(
        &mut self,
        game: &Game,
        run: &RunState,
        offer: &Offer,
        allowed: &[bool],
    ) -> Result<Option<usize>, Diagnostic> {
        if self.kind == AgentKind::Simple {
            return simple::best_option(game, run, offer, allowed);
        }
        let open: Vec<usize> = (0..allowed.len()).filter(|&place| allowed[place]).collect();
        Ok(open.get(self.rng.below(open.len() + usize::from(offer.skippable))).copied())
    }
}

impl Chooser for Agent {
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        match self.kind {
            AgentKind::Simple => Some(simple::best_answer(catalog, battle, choice)),
            AgentKind::Random => self.rng.answer(catalog, battle, choice),
        }
    }
}
