//! Plays a recording one move at a time. A move of the player's own ends it.

use super::playback::Playback;
use super::*;

/// What came next in a recording.
pub enum Played {
    Move(Result<Report, Rejection>),
    /// The start of its next part.
    Part(Result<Report, Vec<Diagnostic>>),
    End,
}

impl Session {
    pub fn playback(&self) -> Option<PlaybackView> {
        let Playback { file, steps, made, .. } = self.playback.as_ref()?;
        Some(PlaybackView { part: self.opening.part + 1, parts: file.count(), made: *made, moves: steps.len() })
    }

    pub fn play_recorded(&mut self) -> Played {
        let Some(playback) = &self.playback else { return Played::End };
        let Some((number, step)) = playback.steps.get(playback.made).cloned() else {
            let next = Opening { part: self.opening.part + 1, ..self.opening.clone() };
            return if next.part < playback.file.count() { Played::Part(self.reopen(next)) } else { Played::End };
        };
        let result = self.repeat(&step);
        let differs = result.is_err() || step.differs(&self.game, &self.position);
        if let Some(playback) = self.playback.as_mut().filter(|playback| differs && playback.tells_difference) {
            playback.tells_difference = false;
            self.notices.push(playback.file.difference(self.opening.part, number, &step));
        }
        Played::Move(result)
    }
}
