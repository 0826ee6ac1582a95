//! The order in which heroes who share a turn plan it, and the line that the agent is playing out.

use super::search::{Line, Ply, PlyKind};
use super::tryout::aftereffects;
use crate::content::Game;
use crate::model::*;

/// One hero's go at the turn.
#[derive(Clone, Copy)]
pub struct Stint {
    pub hero: UnitId,
    /// It stops after the last play that sets the others up, and has another go later.
    pub only_sets_up: bool,
}

/// Heroes who can set the others up come first. If there are several, each does so before any goes further.
pub fn stints(game: &Game, battle: &Battle) -> Vec<Stint> {
    let whole = |hero| Stint { hero, only_sets_up: false };
    if battle.acting_heroes().count() < 2 {
        return battle.acting_heroes().map(whole).collect();
    }
    let sets_up = |&copy: &CopyId| aftereffects(game, battle[copy].card, battle[copy].upgrades).sets_up;
    let (mut setters, others): (Vec<_>, Vec<_>) =
        battle.acting_heroes().partition(|&hero| battle[hero].pile(Pile::Hand).iter().any(sets_up));
    let last_setter = setters.pop();
    let openings = setters.iter().map(|&hero| Stint { hero, only_sets_up: true });
    openings.chain(last_setter.into_iter().chain(setters.iter().copied()).chain(others).map(whole)).collect()
}

/// Leaves out what a line does after its last play that sets the others up.
pub fn cut_to_set_up(game: &Game, line: &mut Line) {
    let sets_up = |ply: &Ply| match ply.kind {
        PlyKind::Card { card, upgrades, .. } => aftereffects(game, card, upgrades).sets_up,
        _ => false,
    };
    line.truncate(line.plies.iter().rposition(sets_up).map_or(0, |place| place + 1));
}

/// A line that is being played out.
pub struct Following {
    pub line: Line,
    /// The line's own, and those that are still to come.
    pub stints: Vec<Stint>,
    pub lethal: bool,
    pub moment: (u32, Option<UnitId>),
    /// How many of its plies have been made.
    pub made: usize,
}

impl Following {
    fn is_as_foreseen(&self, position_key: u64) -> bool {
        self.line.expected.get(self.made) == Some(&position_key)
    }

    /// The next move, if it is legal and still holds. A certain win holds whatever chance has done.
    pub fn next_command(&self, game: &Game, battle: &mut Battle, position_key: u64) -> Option<Command> {
        if !self.lethal && !self.is_as_foreseen(position_key) {
            return None;
        }
        let command = self.line.plies.get(self.made)?.find(&game.catalog, battle)?;
        matches!(game.rules().on(battle).check(command), Ok(Ok(()))).then_some(command)
    }

    /// The stints that may have more to do. The line's own hero has, if a potion is still to be weighed.
    pub fn stints_left(&self, battle: &Battle, position_key: u64) -> Vec<Stint> {
        let Stint { hero, only_sets_up } = self.stints[0];
        let is_closed = only_sets_up || (!self.line.open && battle[hero].potions.is_empty());
        self.stints[usize::from(is_closed && self.is_as_foreseen(position_key))..].to_vec()
    }
}
