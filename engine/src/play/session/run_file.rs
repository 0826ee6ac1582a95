//! The file that a run saves itself in. In memory it is a scenario with a `saved_run`.

use super::diary::Diary;
use super::run_file_v1::FirstFormat;
use crate::diagnostic::{Checked, Diagnostic, Origin};
use crate::play::run::{SavedRun, SavedState, SavedVisit, damaged};
use crate::play::scenario::{self, Scenario};
use crate::source::{Document, read_text};
use serde::{Deserialize, Serialize};
use std::path::Path;

const FORMAT_VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RunFile {
    version: u64,
    game: String,
    seed: u64,
    state: SavedState,
    visit: Option<SavedVisit>,
    fight: Option<Scenario>,
    #[serde(default)]
    diary: Diary,
}

impl From<RunFile> for Scenario {
    fn from(RunFile { game, seed, state, visit, fight, .. }: RunFile) -> Scenario {
        Scenario { game, saved_run: Some(Box::new(SavedRun { seed, state, visit })), ..fight.unwrap_or_default() }
    }
}

/// Nothing, unless the position is in a run.
pub(super) fn to_bytes(mut position: Scenario, diary: &Diary) -> Option<Vec<u8>> {
    let SavedRun { seed, state, visit } = *position.saved_run.take()?;
    let game = position.game.clone();
    let fight = Some(position).filter(|fight| !fight.heroes.is_empty());
    serde_json::to_vec(&RunFile { version: FORMAT_VERSION, game, seed, state, visit, fight, diary: diary.clone() }).ok()
}

pub fn is_first_format(path: &Path) -> bool {
    read_text(path).and_then(|text| Document::parse("", &text)).is_ok_and(|document| document.value["version"] == 1)
}

pub(super) fn read(path: &Path) -> Checked<(Scenario, Diary)> {
    let name = path.display().to_string();
    let document = Document::parse(&name, &read_text(path)?)?;
    let (position, diary): (Scenario, _) = match document.value["version"].as_u64() {
        Some(version) if version > FORMAT_VERSION => {
            let why = format!("this file has format version {version}, but this moonhand reads up to {FORMAT_VERSION}");
            return Err(document.place("version", Diagnostic::error(why).with_help("open it with a newer moonhand")));
        }
        Some(1) => (document.read::<FirstFormat>("")?.into(), Diary::default()),
        _ => {
            let mut file: RunFile = document.read("")?;
            let diary = std::mem::take(&mut file.diary);
            (file.into(), diary)
        }
    };
    let is_sound = |run: &SavedRun| run.fits_together() && run.waits_for_a_fight() != position.heroes.is_empty();
    if !position.saved_run.as_deref().is_some_and(is_sound) {
        return Err(damaged().at(&Origin::new(name, 1)));
    }
    Ok((Scenario { version: Some(scenario::FORMAT_VERSION), ..position }, diary))
}
