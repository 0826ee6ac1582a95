//! A run that ends adds a line to a log, for `moonhand stats`.

use super::*;
use crate::content::fingerprint;
use crate::play::run::{HELPED, PERSON, RunLog};
use crate::source::append_line;

impl Session {
    /// From now on runs are logged in that file, and not in the usual one.
    pub fn log_runs_to(&mut self, path: PathBuf) {
        self.log_to = Some(path);
    }

    /// The run, once nothing is left of it but to leave a lost fight.
    pub(super) fn ended_run(&mut self) -> Option<Run> {
        if self.position.fight.as_ref().is_some_and(|fight| fight.battle.outcome == Outcome::Defeat) {
            let mut position = self.position.clone();
            self.diary.chronicle.add(position.go_on(&self.game, &Move::Continue).ok()?.notes.pop()?);
            return position.run;
        }
        self.position.run.as_ref().filter(|run| run.result().is_some()).cloned()
    }

    /// A run that is undone and ended again keeps its first ending. That of a scenario or a recording is not logged.
    pub(super) fn log_run(&mut self) {
        let is_due = !self.diary.is_logged && self.opening.scenario.is_none() && self.position.run.is_some();
        let Some(run) = is_due.then(|| self.ended_run()).flatten() else { return };
        let named = self.log_to.clone().or_else(|| self.autosave.folders.log_of(self.game.id()));
        let paths: Vec<PathBuf> = named.into_iter().chain(self.playtest_file("jsonl")).collect();
        let player = match (self.diary.has_own_moves, self.diary.has_help) {
            (false, _) => self.advising.kind.word(),
            (true, false) => PERSON,
            (true, true) => HELPED,
        };
        if paths.is_empty() {
            return;
        }
        let log = RunLog {
            id: self.run_id(),
            release: self.release.as_ref().map(|release| release.version.clone()).unwrap_or_default(),
            content: fingerprint(&self.game.sources, self.game.id()),
            player: player.into(),
            ..self.diary.chronicle.log(&self.game, &run)
        };
        self.diary.is_logged = true;
        for problem in paths.iter().filter_map(|path| append_line(path, &log.to_line()).err()) {
            self.notices.push(Diagnostic::warning(format!("the run has not been logged: {}", problem.message)));
        }
    }
}
