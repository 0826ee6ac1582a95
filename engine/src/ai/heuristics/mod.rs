//! The optimized agent's scripts. They run in a Lua state of their own, so a fault in one costs only that agent.

mod define;
mod outlook;
mod tuning;

pub use outlook::{Gain, Gains, Outlook, Setting};
pub use tuning::*;

use crate::content::Game;
use crate::diagnostic::{Checked, Origin};
use crate::script::host::{Datum, Fields, Given, Host, Written};
use crate::source::{SourceFile, Sources};
use define::{FOLDER, LIBRARY};
use std::convert::Infallible;
use std::rc::Rc;

pub struct Heuristics {
    pub host: Host,
    pub tuning: Tuning,
}

/// A card's entry in the priority list.
pub struct Ranked {
    pub id: String,
    pub max_copies: Option<i32>,
}

/// What the scripts think of an offer.
pub struct Judgement {
    pub archetype: Option<String>,
    /// The parts of each option's score.
    pub options: Vec<Vec<ScorePart>>,
}

/// The shared files come before the game's, and packs come last. A pack's file takes the place of one with its path.
fn files_in_order<'a>(sources: &'a Sources, game: &str) -> Vec<&'a SourceFile> {
    let mut files: Vec<((bool, bool), &SourceFile)> = Vec::new();
    for file in sources.files().iter().filter(|file| file.extension_is("lua")) {
        let Some(inner_path) = file.path.strip_prefix(FOLDER) else { continue };
        let folder = inner_path.split_once('/').map(|(folder, _)| folder);
        if let Some((_, earlier)) = files.iter_mut().find(|(_, earlier)| earlier.path == file.path) {
            *earlier = file;
        } else if folder.is_none_or(|folder| folder == game) {
            files.push(((file.layer > 0, folder.is_some()), file));
        }
    }
    files.sort_by_key(|(order, _)| *order);
    files.into_iter().map(|(_, file)| file).collect()
}

fn read_ranked(entry: &Written) -> Checked<Ranked> {
    let [id, max_copies] = entry.options("each ranked card", ["id", "max_copies"])?;
    let max_copies = max_copies.optional(|most| most.whole("`max_copies`", 0..=9_999))?;
    Ok(Ranked { id: id.text("`id`")?, max_copies })
}

fn read_score_part(term: &Written) -> Checked<ScorePart> {
    let [name, score] = term.options("each term", ["name", "score"])?;
    Ok((name.text("`name`")?.into(), score.finite("`score`")?))
}

fn read_judgement(result: &Written) -> Checked<Judgement> {
    let [archetype, options] = result.options(Host::RESULT, ["archetype", "options"])?;
    Ok(Judgement {
        archetype: archetype.optional(|id| id.text("`archetype`"))?,
        options: options.list("`options`", |option| option.list("each option", read_score_part))?,
    })
}

impl Heuristics {
    /// A game's scripts load when they are first wanted. If that fails, the error is what is remembered.
    pub fn of(game: &Game) -> Checked<Rc<Heuristics>> {
        let Ok(loaded) = game.remember("heuristics", || Ok::<_, Infallible>(Heuristics::load(game).map(Rc::new)));
        (*loaded).clone()
    }

    fn load(game: &Game) -> Checked<Heuristics> {
        let files = files_in_order(&game.sources, game.id());
        let (host, definitions) = Host::load(&game.sources, game.id(), &LIBRARY, &files)?;
        // What no file has defined has no line, so it is reported at the top of the file that scores lines.
        let tuning = definitions.finish().map_err(|problem| {
            let scoring = format!("{FOLDER}evaluate.lua");
            let name = files.iter().find(|file| file.path == scoring).map_or(&*scoring, |file| &file.name);
            problem.or_at(&Origin::new(name, 1))
        })?;
        Ok(Heuristics { host, tuning })
    }

    /// The weights as scripts are given them. `on_trial` takes the place of their values.
    pub fn weights(&self, on_trial: Option<&[f64]>) -> Datum {
        let entry = |(place, weight): (usize, &Weight)| {
            let value = on_trial.and_then(|values| values.get(place)).unwrap_or(&weight.value);
            (weight.name.clone(), (*value).into())
        };
        Datum::Map(self.tuning.weights.iter().enumerate().map(entry).collect())
    }

    /// Calls the `rank` function of `ai.offers`.
    pub fn rank(&self, cards: Vec<Fields>) -> Checked<Vec<Ranked>> {
        let cards = self.host.begin_with_list(cards)?;
        self.host.call(&self.tuning.offers.rank, &[&cards], |result| result.list(Host::RESULT, read_ranked))
    }

    /// Calls the `outlook` function of `ai.offers`. Without one, or if it returns nothing, nothing is tried out.
    pub fn outlook(&self, run: &Given) -> Checked<Option<Outlook>> {
        let Some(outlook) = &self.tuning.offers.outlook else { return Ok(None) };
        self.host.call(outlook, &[run], |result| result.optional(Outlook::read))
    }

    /// Calls the `judge` function of `ai.offers`.
    pub fn judge(&self, offer: &Given) -> Checked<Judgement> {
        self.host.call(&self.tuning.offers.judge, &[offer], read_judgement)
    }
}
