//! A run saves itself after each move, so that it can be continued. Each game has one such save.

use super::*;
use crate::play::run::RunSave;
use crate::source::read_text;

#[derive(Default)]
pub(super) struct Autosave {
    /// None if runs are not to be saved.
    pub folder: Option<PathBuf>,
    /// The file holds this very run, so writing over it loses nothing.
    is_own: bool,
    has_failed: bool,
}

/// `MOONHAND_DATA`, or else the platform's data folder.
pub fn runs_folder() -> Option<PathBuf> {
    let platform = || directories::ProjectDirs::from("", "", "moonhand").map(|own| own.data_dir().to_path_buf());
    std::env::var_os("MOONHAND_DATA").map(PathBuf::from).or_else(platform).map(|top| top.join("runs"))
}

fn read(path: &Path) -> Result<RunSave, Diagnostic> {
    RunSave::parse(&path.display().to_string(), &read_text(path)?)
}

/// Another run's save becomes the previous one. One that cannot be read gets a name that nothing will write to.
fn set_aside(path: &Path) -> Result<Option<Diagnostic>, Diagnostic> {
    let damage = read(path).err();
    let mut free =
        (1..u32::MAX).map(|number| path.with_extension(format!("unread-{number}.json"))).filter(|own| !own.exists());
    let aside = damage.as_ref().and_then(|_| free.next()).unwrap_or(path.with_extension("previous.json"));
    std::fs::rename(path, &aside)
        .map_err(|error| Diagnostic::error(format!("cannot set {} aside: {error}", path.display())))?;
    Ok(damage.map(|own| {
        Diagnostic::warning(format!(
            "a saved run could not be read, and is kept as {}: {}",
            aside.display(),
            own.message
        ))
    }))
}

impl Session {
    /// From now on runs are saved in this folder.
    pub fn save_runs_in(&mut self, folder: Option<PathBuf>) {
        self.autosave.folder = folder;
    }

    fn save_file(&self, game: &str) -> Option<PathBuf> {
        Some(self.autosave.folder.as_ref()?.join(format!("{game}.json")))
    }

    /// The floor of a game's saved run, unless that is the run in progress.
    pub fn saved_floor(&self, game: &str) -> Option<usize> {
        let is_open = self.autosave.is_own && game == self.game.id();
        read(&self.save_file(game).filter(|_| !is_open)?).ok().map(|save| save.path.len())
    }

    /// A save that fails is told once, and the game goes on.
    pub(super) fn save_run(&mut self) {
        let Some((path, run)) = self.save_file(self.game.id()).zip(self.run.as_ref().filter(|run| run.state.floor > 0))
        else {
            return;
        };
        if run.result().is_some() || self.fight.as_ref().is_some_and(|fight| fight.battle.outcome == Outcome::Defeat) {
            _ = std::mem::take(&mut self.autosave.is_own).then(|| std::fs::remove_file(&path));
            return;
        }
        let fight = self
            .fight
            .as_ref()
            .map(|fight| Scenario { name: Some(self.title.clone()), ..scenario::capture(&self.game, fight) });
        let text = serde_json::to_vec(&RunSave::of(&self.game.catalog, run, fight)).unwrap_or_default();
        let room = if self.autosave.is_own || !path.exists() { Ok(None) } else { set_aside(&path) };
        let saved = room.and_then(|warning| {
            self.notices.extend(warning);
            write_atomic(&path, &text)
        });
        self.autosave.is_own |= saved.is_ok();
        if let (false, Err(problem)) = (std::mem::replace(&mut self.autosave.has_failed, saved.is_err()), saved) {
            self.notices.push(Diagnostic::warning(format!("the run is not being saved: {}", problem.message)));
        }
    }

    /// Opens a game's saved run. After an error, all is as it was.
    pub fn continue_run(&mut self, game: &str) -> Result<Report, Vec<Diagnostic>> {
        let none = || vec![Diagnostic::error(format!("there is no saved run of {game}"))];
        let path = self.save_file(game).filter(|path| path.exists()).ok_or_else(none)?;
        let (save, origin) =
            (read(&path).map_err(|problem| vec![problem])?, Origin::new(path.display().to_string(), 1));
        let mut loaded = Game::load_sparing(&self.game.sources, game, &|card| save.holds(card))?;
        let unfit = |problem: Diagnostic| vec![problem.or_at(&origin)];
        let run = save.run(loaded.catalog_mut()).filter(|_| save.game == game);
        let (run, missing) = run.ok_or_else(|| unfit(Diagnostic::error("this saved run does not fit the game")))?;
        let mut notices = reload::missing_warnings(missing, &origin);
        notices.extend(save.fight.iter().flat_map(|fight| reload::add_stand_ins(&mut loaded, fight, &origin)));
        notices.dedup();
        let fight = save
            .fight
            .as_ref()
            .map(|fight| scenario::build(&loaded, fight))
            .transpose()
            .map_err(|slip| unfit(*slip.problem))?;

        self.close_stretch();
        self.opening = Opening { game: game.into(), run: true, seed: Some(save.seed), ..Opening::default() };
        (self.game, self.run, self.fight, self.autosave.is_own) = (loaded, Some(run), None, true);
        self.auto &= self.playback.take().is_none();
        self.notices.extend(notices);
        self.history = Default::default();
        self.advising.content_changed();
        let title = save.fight.and_then(|fight| fight.name).unwrap_or_default();
        Ok(fight.map(|fight| self.enter(fight, Progress::default(), title)).unwrap_or_default())
    }
}
