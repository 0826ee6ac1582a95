//! The letters that stand for commands, which a player can change.

use crate::model::{Worded, worded};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

worded! {
    /// Those of the designer's tools come last.
    pub enum Shortcut {
        EndTurn = "end_turn", Undo = "undo", Redo = "redo", Look = "look",
        DismissTip = "dismiss_tip", Menu = "menu", DrawPile = "draw_pile", DiscardPile = "discard_pile",
        ExhaustPile = "exhaust_pile", Map = "map", Log = "log", Rules = "rules",
        Settings = "settings", Speed = "speed", Quick = "quick", Hint = "hint",
        Auto = "auto", Inspect = "inspect", Edit = "edit", Gallery = "gallery",
        NewCard = "new_card", Worth = "worth", Timeline = "timeline", Replay = "replay",
    }
}

impl Shortcut {
    /// Its usual letter, and what it does.
    pub fn about(self) -> (char, &'static str) {
        match self {
            Shortcut::EndTurn => ('e', "End the turn"),
            Shortcut::Undo => ('z', "Undo"),
            Shortcut::Redo => ('y', "Redo"),
            Shortcut::Look => ('v', "Put a choice aside, or return to it"),
            Shortcut::DismissTip => ('k', "Dismiss a tip"),
            Shortcut::Menu => ('m', "Open the menu"),
            Shortcut::DrawPile => ('d', "See the draw pile"),
            Shortcut::DiscardPile => ('f', "See the discard pile"),
            Shortcut::ExhaustPile => ('x', "See the exhaust pile"),
            Shortcut::Map => ('n', "See the map of the run"),
            Shortcut::Log => ('l', "Read the whole log"),
            Shortcut::Rules => ('p', "Read the rules"),
            Shortcut::Settings => ('o', "Open the settings"),
            Shortcut::Speed => ('s', "Change the speed"),
            Shortcut::Quick => ('q', "Turn quick mode on or off"),
            Shortcut::Hint => ('h', "Show or hide the agent's hints"),
            Shortcut::Auto => ('a', "Let the agent play, or take over"),
            Shortcut::Inspect => ('i', "Inspect: files, lines and workings"),
            Shortcut::Edit => ('j', "Open what you point at in the editor"),
            Shortcut::Gallery => ('g', "Search the gallery of all cards"),
            Shortcut::NewCard => ('c', "Take a new card into the hand"),
            Shortcut::Worth => ('b', "Measure a card's worth, or hide it"),
            Shortcut::Timeline => ('t', "Show the timeline"),
            Shortcut::Replay => ('r', "Replay the last move after an edit"),
        }
    }

    pub fn is_for_designers(self) -> bool {
        self >= Shortcut::Inspect
    }
}

/// The letters that differ from the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Shortcut, char>);

impl Bindings {
    pub fn letter(&self, shortcut: Shortcut) -> char {
        self.0.get(&shortcut).map_or(shortcut.about().0, char::to_ascii_lowercase)
    }

    /// `U` is a second key for undo, as long as nothing else has it.
    pub fn shortcut(&self, letter: char) -> Option<Shortcut> {
        let mut given_first = self.0.keys().chain(Shortcut::ALL).copied();
        given_first.find(|&shortcut| self.letter(shortcut) == letter).or((letter == 'u').then_some(Shortcut::Undo))
    }

    /// Whatever had that letter takes the one that is left free.
    pub fn bind(&mut self, shortcut: Shortcut, letter: char) {
        let freed = self.letter(shortcut);
        let holder = Shortcut::ALL.iter().find(|&&other| self.letter(other) == letter);
        self.0.extend(holder.map(|&holder| (holder, freed)).into_iter().chain([(shortcut, letter)]));
        self.0.retain(|shortcut, letter| shortcut.about().0 != *letter);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_keeps_a_letter_of_its_own() {
        let mut keys = Bindings::default();
        keys.bind(Shortcut::EndTurn, 'z');
        assert_eq!((keys.shortcut('z'), keys.shortcut('e')), (Some(Shortcut::EndTurn), Some(Shortcut::Undo)));
        assert!(Shortcut::ALL.iter().all(|&shortcut| keys.shortcut(keys.letter(shortcut)) == Some(shortcut)));
    }
}
