//! Saves and the recording.

use super::*;

fn stretch_from(game: &Game, position: &Position) -> Scenario {
    Scenario { pending: None, ..Scenario::of(game, position) }
}

/// The state, less the wording of a run, which is no part of how it went.
fn expectation(game: &Game, position: &Position) -> serde_json::Map<String, serde_json::Value> {
    let mut state = scenario::whole_state(game, position).as_object().cloned().unwrap_or_default();
    if let Some(run) = state.get_mut("run").and_then(|run| run.as_object_mut()) {
        run.retain(|field, _| ["stage", "floor", "act", "counters", "route"].contains(&field.as_str()));
    }
    state
}

/// A move that waits for an answer is not among the steps, so it is left out.
fn close(game: &Game, end: &Position, stretch: Option<&mut Scenario>) {
    let Some(stretch) = stretch else { return };
    let fight = end.fight.clone().map(|fight| Fight { pending: None, ..fight });
    stretch.expect = expectation(game, &Position { fight, ..end.clone() });
}

impl Session {
    pub(super) fn start_stretch(&mut self) {
        self.recording.push(stretch_from(&self.game, &self.position));
    }

    pub fn record_to(&mut self, path: PathBuf) {
        self.record_to = Some(path);
    }

    /// As `record_to`, but what the file has recorded already stays at its start.
    pub fn go_on_recording(&mut self, path: PathBuf) -> Result<(), Diagnostic> {
        if path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0) {
            let earlier = ScenarioFile::open(&path)?.scenarios()?;
            self.playtest.first += earlier.len();
            self.recording.splice(..0, earlier);
            self.history = Default::default();
        }
        self.record_to(path);
        Ok(())
    }

    /// Records a step of a fight, once it has all its answers.
    pub(super) fn record(&mut self, step: Step) {
        if self.fight().is_some_and(|fight| fight.pending.is_none()) {
            self.add_step(step);
        }
    }

    fn add_step(&mut self, step: Step) {
        let is_kept = self.record_to.is_some() || self.release.is_some();
        let check = is_kept.then(|| scenario::digest(&self.game, &self.position));
        if let Some(stretch) = self.recording.last_mut() {
            stretch.steps.push(Step { check, ..step });
        }
    }

    /// Each fight has a stretch to itself, so that it can be played without the rest of its run.
    pub(super) fn record_between_fights(&mut self, before: &Position, step: Step) {
        if step.next {
            close(&self.game, before, self.recording.last_mut());
            self.recording.push(Scenario { name: None, ..stretch_from(&self.game, before) });
        }
        self.add_step(step);
        if self.position.fight.is_some() {
            // The question that a fight opens with is still open, as it is when the stretch is played.
            if let Some(stretch) = self.recording.last_mut() {
                stretch.expect = expectation(&self.game, &self.position);
            }
            self.start_stretch();
        }
    }

    pub(super) fn close_stretch(&mut self) {
        close(&self.game, &self.position, self.recording.last_mut());
    }

    /// The fight alone, or between fights the run.
    fn to_save(&self) -> Scenario {
        let mut scenario = Scenario::of(&self.game, &self.position);
        scenario.saved_run.take_if(|_| self.position.fight.is_some());
        scenario
    }

    /// Writes a scenario that resumes it exactly.
    pub fn save(&self, path: &Path) -> Result<(), Diagnostic> {
        write_atomic(path, to_text(&path.to_string_lossy(), &self.to_save()).as_bytes())
    }

    /// Writes the position as a passing test, in a new file among the project's scenarios. Returns that file.
    pub fn save_as_test(&self) -> Result<PathBuf, Diagnostic> {
        let mut scenario = self.to_save();
        let mut essentials = scenario::essentials(&scenario::whole_state(&self.game, &self.position));
        scenario.expect = essentials.as_object_mut().map(std::mem::take).unwrap_or_default();
        scenario.expect.retain(|field, _| field != "run" || scenario.saved_run.is_some());
        let home = self.watch.as_ref().and_then(|(locations, _)| locations.home());
        let folder = home.map(|home| home.join("tests/scenarios")).unwrap_or_default();
        let folder = std::env::current_dir().ok().and_then(|here| folder.strip_prefix(here).ok()).unwrap_or(&folder);
        std::fs::create_dir_all(folder)
            .map_err(|error| Diagnostic::error(format!("cannot make the folder {}: {error}", folder.display())))?;
        let stem = if self.position.fight.is_some() { "fight" } else { "run" };
        let mut names = (1..u32::MAX).map(|number| folder.join(format!("{stem}-{number}.json")));
        let path = names.find(|path| path.symlink_metadata().is_err()).ok_or(Diagnostic::error("no name is free"))?;
        write_atomic(&path, to_text(&path.to_string_lossy(), &scenario).as_bytes()).map(|()| path)
    }

    /// Writes the recordings, if there are any.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        self.write_playtest();
        self.write_recording()
    }

    pub(super) fn write_recording(&mut self) -> Result<(), Diagnostic> {
        self.close_stretch();
        let Some(path) = &self.record_to else { return Ok(()) };
        let text = match self.recording.as_slice() {
            [only] => to_text(&path.to_string_lossy(), only),
            all => to_text(&path.to_string_lossy(), &all),
        };
        write_atomic(path, text.as_bytes())
    }
}
