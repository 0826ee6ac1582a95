//! Saves and the recording.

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

    pub(super) fn advanced(&mut self, step: Step, mut progress: Progress) -> Report {
        let step = Step { choose: std::mem::take(&mut progress.answers), ..step };
        self.history.answered(&step, &self.game.sources);
        self.record(step);
        self.report(progress)
    }

    /// Records a step once it has all its answers.
    pub(super) fn record(&mut self, step: Step) {
        if let (Some(fight), Some(stretch)) =
            (self.fight.as_ref().filter(|fight| fight.pending.is_none()), self.recording.last_mut())
        {
            let check = self.record_to.as_ref().map(|_| scenario::digest(&self.game.catalog, fight));
            stretch.steps.push(Step { check, ..step });
        }
    }

    pub(super) fn close_stretch(&mut self) {
        if let (Some(fight), Some(stretch)) = (&self.fight, self.recording.last_mut()) {
            let settled = Fight { pending: None, ..fight.clone() };
            stretch.expect = scenario::state(&self.game.catalog, &settled).as_object().cloned().unwrap_or_default();
        }
    }

    pub(super) fn position(&self) -> Result<Scenario, Diagnostic> {
        let none = || Diagnostic::error("only a fight can be saved, and there is none just now");
        let position = scenario::capture(&self.game, self.fight.as_ref().ok_or_else(none)?);
        Ok(Scenario { name: Some(self.title.clone()), ..position })
    }

    /// Writes the fight as a scenario that resumes it exactly.
    pub fn save(&self, path: &Path) -> Result<(), Diagnostic> {
        write_atomic(path, to_text(&path.to_string_lossy(), &self.position()?).as_bytes())
    }

    /// Writes the fight as a passing test, in a new file among the project's scenarios. Returns that file.
    pub fn save_as_test(&self) -> Result<PathBuf, Diagnostic> {
        let mut scenario = self.position()?;
        let state = self.state();
        for unit in self.fight.iter().flat_map(|fight| fight.shown().all_ids()).map(|unit| unit.to_string()) {
            let fields = ["hp", "block", "statuses"].map(|field| (field, state[&unit][field].clone()));
            scenario.expect.insert(unit, fields.into_iter().collect());
        }
        let home = self.watch.as_ref().and_then(|(locations, _)| {
            locations.project.as_ref().and(locations.packs.first()).or(locations.root.as_ref())
        });
        let folder = home.map(|home| home.join("tests/scenarios")).unwrap_or_default();
        let folder = std::env::current_dir().ok().and_then(|here| folder.strip_prefix(here).ok()).unwrap_or(&folder);
        std::fs::create_dir_all(folder)
            .map_err(|error| Diagnostic::error(format!("cannot make the folder {}: {error}", folder.display())))?;
        let mut lookup = (1..u32::MAX).map(|number| folder.join(format!("fight-{number}.json")));
        let path = lookup.find(|path| path.symlink_metadata().is_err()).ok_or(Diagnostic::error("no name is free"))?;
        write_atomic(&path, to_text(&path.to_string_lossy(), &scenario).as_bytes()).map(|()| path)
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
