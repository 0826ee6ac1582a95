//! Undo, saves and the recording.

use super::*;

impl Session {
    pub(super) fn start_stretch(&mut self) {
        if let Some(fight) = &self.fight {
            let position = scenario::capture(&self.game, fight);
            self.recording.push(Scenario { name: Some(self.title.clone()), pending: None, ..position });
        }
    }

    pub fn record_to(&mut self, path: PathBuf) {
        self.record_to = Some(path);
    }

    /// Records a step once it has all its answers.
    pub(super) fn advanced(&mut self, step: Step, mut progress: Progress) -> Report {
        if let (Some(fight), Some(stretch)) =
            (self.fight.as_ref().filter(|fight| fight.pending.is_none()), self.recording.last_mut())
        {
            let check = self.record_to.as_ref().map(|_| scenario::digest(&self.game.catalog, fight));
            stretch.steps.push(Step { choose: std::mem::take(&mut progress.answers), check, ..step });
        }
        self.report(progress)
    }

    pub(super) fn close_stretch(&mut self) {
        if let (Some(fight), Some(stretch)) = (&self.fight, self.recording.last_mut()) {
            let settled = Fight { pending: None, ..fight.clone() };
            stretch.expect = scenario::state(&self.game.catalog, &settled).as_object().cloned().unwrap_or_default();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        let Some(Checkpoint { position, log, recorded: (stretches, steps) }) = self.history.pop() else { return false };
        let has_stand_ins = !reload::add_stand_ins(&mut self.game, &position, &Origin::default()).is_empty();
        let Ok(fight) = scenario::build(&self.game, &position) else { return false };
        self.fight = Some(fight);
        if has_stand_ins {
            self.advising.content_changed();
        }
        self.advising.moved(None);
        self.log.truncate(log);
        let crossed_a_reload = stretches != self.recording.len();
        self.recording.truncate(stretches);
        self.recording.last_mut().into_iter().for_each(|stretch| stretch.steps.truncate(steps));
        if crossed_a_reload {
            self.close_stretch();
            self.start_stretch();
        }
        true
    }

    /// Writes the fight as a scenario that resumes it exactly.
    pub fn save(&self, path: &Path) -> Result<(), Diagnostic> {
        let fight = self
            .fight
            .as_ref()
            .ok_or_else(|| Diagnostic::error("only a fight can be saved, and there is none just now"))?;
        let scenario = Scenario { name: Some(self.title.clone()), ..scenario::capture(&self.game, fight) };
        write_atomic(path, to_text(&path.to_string_lossy(), &scenario).as_bytes())
    }

    /// Writes the recording, if there is one.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        self.close_stretch();
        let Some(path) = &self.record_to else { return Ok(()) };
        let text = match self.recording.as_slice() {
            [only] => to_text(&path.to_string_lossy(), only),
            all => to_text(&path.to_string_lossy(), &all),
        };
        write_atomic(path, text.as_bytes())
    }
}
