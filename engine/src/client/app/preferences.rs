//! Changing the settings, and keeping them in their file.

use super::App;
use crate::client::settings::{Dial, Settings};
use crate::diagnostic::Diagnostic;
use std::path::PathBuf;

impl App {
    /// A file that cannot be read is left as it is, and nothing is saved over it.
    pub fn keep_settings_in(&mut self, folder: Option<PathBuf>) {
        let Some(path) = folder.map(|folder| folder.join("settings.json")) else { return };
        match Settings::read(&path) {
            Ok(settings) => (self.ui.settings, self.settings_file) = (settings, Some(path)),
            Err(problem) => {
                self.notices.raise(vec![problem.with_help("until it is mended or deleted, the usual settings hold")])
            }
        }
    }

    pub(super) fn turn_dial(&mut self, dial: Dial, step: i8) {
        self.change_settings(|settings| settings.turn(dial, step));
        if dial == Dial::Quick && self.overlay.is_none() {
            self.notices.tell(if self.ui.settings.quick { "Quick mode is on." } else { "Quick mode is off." }.into());
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.ui.settings);
        self.update_sounds();
        if let Some(Err(problem)) = self.settings_file.as_ref().map(|path| self.ui.settings.write(path)) {
            self.settings_file = None;
            self.notices
                .report(vec![Diagnostic::warning(format!("the settings are not being kept: {}", problem.message))]);
        }
    }
}
