//! `choose`: answers a card's question, or picks a room or an option of an offer.

use super::words::{point, refuse, words_of};
use crate::model::typed_id;
use crate::play::Session;
use crate::play::names::{Answered, Named};
use crate::play::run::{Listed, listed};
use crate::play::scenario::pick_of;
use crate::play::view::{Move, Rejection, Report};

impl Session {
    /// Takes one answer, or several in a row.
    pub(super) fn choose(&mut self, text: &str) -> Result<Report, Rejection> {
        let words = words_of(text);
        if self.find_pick(text).is_some() || words.len() < 2 {
            return self.choose_one(text);
        }
        let answers = if text.contains(',') { text.split(',').collect() } else { words };
        let mut report = Report { is_in_fight: true, ..Report::default() };
        for answer in answers {
            let Report { beats, problems, printed, news, is_in_fight } = self.choose_one(answer.trim())?;
            report.beats.extend(beats);
            report.problems.extend(problems);
            report.printed.extend(printed);
            report.news.extend(news);
            report.is_in_fight &= is_in_fight;
        }
        Ok(report)
    }

    fn choose_one(&mut self, text: &str) -> Result<Report, Rejection> {
        match self.find_pick(text) {
            Some(pick) if self.position.fight.is_some() => self.make(Move::Answer(pick)),
            Some(pick) => self.make(Move::Pick(pick)),
            None if self.position.fight.as_ref().is_some_and(|fight| fight.pending.is_none()) => {
                refuse("There is nothing to choose.")
            }
            None => refuse(format!("\"{text}\" is not one of the choices.")),
        }
    }

    /// The line that makes a pick, even where another option is called "2" or "none".
    pub(super) fn line_for_pick(&self, pick: Option<usize>) -> String {
        let word = pick.map_or("none".into(), |place| (place + 1).to_string());
        let is_taken = self.find_pick(&word).is_some_and(|found| found != pick);
        format!("choose {}{word}", if is_taken { "#" } else { "" })
    }

    /// Finds an option by name, or else by its number in the list. `Some(None)` stops or skips.
    fn find_pick(&self, text: &str) -> Option<Option<usize>> {
        if let Some(pick) = text.strip_prefix('#').and_then(pick_by_place) {
            return Some(pick);
        }
        let by_name = match (&self.position.fight, &self.position.run) {
            (Some(fight), _) => {
                let pending = fight.pending.as_ref()?;
                let cell = if let [x, y] = words_of(text)[..] { point(x, y) } else { None };
                Answered::Name(cell.map_or(Named::Label(text.into()), Named::Cell)).find(
                    &self.game.catalog,
                    &pending.so_far,
                    &pending.choice,
                )
            }
            (None, run) => {
                let run = run.as_ref()?;
                let offer = run.offer().map(|offer| run.offer_view(&self.game, offer));
                let listed = listed(&run.view(&self.game), offer.as_ref());
                let is_named =
                    |listed: &&Listed| !typed_id(text).is_empty() && typed_id(&listed.name) == typed_id(text);
                // Twins share a name, and one that has been sold must not hide the other.
                let named = listed.iter().filter(is_named).min_by_key(|listed| !listed.enabled);
                let by_id = pick_of(run, &Answered::Name(Named::Label(text.into()))).ok();
                let is_open =
                    |pick: &Option<usize>| listed.iter().any(|one| Some(one.number - 1) == *pick && one.enabled);
                by_id.filter(is_open).or(named.map(|listed| Some(listed.number - 1))).or(by_id)
            }
        };
        by_name.or_else(|| pick_by_place(text))
    }
}

fn pick_by_place(text: &str) -> Option<Option<usize>> {
    let stops = ["none", "done", "skip"].contains(&text.to_lowercase().as_str()).then_some(None);
    stops.or_else(|| text.parse::<usize>().ok()?.checked_sub(1).map(Some))
}
