//! An exported game keeps a log and a recording of each run, for its player to send back.

use super::*;

impl Session {
    /// From now on it is a session of an exported game.
    pub fn release_as(&mut self, release: Release) {
        let Opening { deck, party, added, without_relics, choices, .. } = &self.opening;
        self.diary.has_help |=
            deck.is_some() || party.is_some() || *without_relics || added.len() + choices.relics.len() > 0;
        self.release = Some(release);
    }

    pub fn release(&self) -> Option<&Release> {
        self.release.as_ref()
    }

    /// Whether the designer's tools are on.
    pub fn has_tools(&self) -> bool {
        self.release.as_ref().is_none_or(|release| release.has_tools)
    }

    /// The id of the run in hand, which it is given when it is first asked for.
    pub(super) fn run_id(&mut self) -> String {
        if self.diary.id.is_empty() || !self.diary.id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            self.diary.id = format!("{:016x}", rand::random::<u64>());
        }
        self.diary.id.clone()
    }

    /// Nothing, unless this is the player's own run of an exported game, and has begun.
    pub(super) fn playtest_file(&mut self, extension: &str) -> Option<PathBuf> {
        let has_begun = self.position.run.as_ref().is_some_and(Run::has_begun) && self.opening.scenario.is_none();
        let folder = self.release.as_ref().filter(|_| has_begun)?.playtest.clone()?;
        Some(folder.join(format!("run-{}.{extension}", self.run_id())))
    }

    /// The file grows with the run, so it is written as each fight begins or ends, and not at each move.
    pub(super) fn keep_playtest(&mut self) {
        if (self.recording.len() != self.playtest.written && !self.auto) || self.ended_run().is_some() {
            self.write_playtest();
        }
    }

    pub(super) fn write_playtest(&mut self) {
        let Some(path) = self.playtest_file("json") else { return };
        self.close_stretch();
        // A run that is left unfinished has no log to give its version.
        if let Some((stretch, release)) = self.recording.last_mut().zip(self.release.as_ref()) {
            stretch.group = Some(release.version.clone());
        }
        let recorded = || ScenarioFile::open(&path).and_then(|file| file.scenarios()).unwrap_or_default();
        let earlier = self.playtest.earlier.get_or_insert_with(recorded).iter();
        let stretches: Vec<&Scenario> = earlier.chain(self.recording.iter().skip(self.playtest.first)).collect();
        let written = write_atomic(&path, &serde_json::to_vec(&stretches).unwrap_or_default());
        if let (Err(problem), 0) = (written, std::mem::replace(&mut self.playtest.written, self.recording.len())) {
            self.notices.push(Diagnostic::warning(format!("the run is not being recorded: {}", problem.message)));
        }
    }
}
