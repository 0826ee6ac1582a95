//! Plays a recording one move at a time. A move of the player's own ends it.

use super::*;

pub(super) struct Playback {
    file: ScenarioFile,
    /// Each with its number in the file. One that must be refused changes nothing, so it is left out.
    steps: Vec<(usize, Step)>,
    /// Undo and redo keep it in step with the fight.
    pub made: usize,
    /// Only the first difference is told, and none in a part that was played by other rules.
    tells_difference: bool,
}

impl Playback {
    pub fn new(file: ScenarioFile, scenario: &Scenario) -> Playback {
        let steps = (1..).zip(scenario.steps.iter().cloned()).filter(|(_, step)| !step.refused).collect();
        Playback { file, steps, made: 0, tells_difference: !scenario.outdated }
    }
}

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
        let differs = result.is_err() || self.fight.as_ref().is_some_and(|own| step.differs(&self.game.catalog, own));
        if let Some(playback) = self.playback.as_mut().filter(|own| differs && own.tells_difference) {
            playback.tells_difference = false;
            self.notices.push(playback.file.difference(self.opening.part, number, &step));
        }
        Played::Move(result)
    }
}
