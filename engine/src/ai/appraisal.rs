//! What an agent thinks of an offer, or of the rooms of the next floor.

use crate::ai::heuristics::ScorePart;
use crate::model::{Offer, OfferOption, RunState};

#[derive(Clone, Debug)]
pub struct Appraisal {
    pub archetype: Option<String>,
    /// What each option or room is called. One that cannot be taken has no name.
    pub names: Vec<Option<String>>,
    /// The parts of each one's score.
    pub terms: Vec<Vec<ScorePart>>,
    /// The one to take, or none to skip the offer.
    pub choice: Option<usize>,
}

fn name_of(option: &OfferOption) -> String {
    let OfferOption { id, card, relic, potion, label, .. } = option;
    [card, relic, potion, label].into_iter().flatten().next().unwrap_or(id).clone()
}

impl Appraisal {
    /// The best option is taken, unless the offer can be skipped and none is worth more than 0.
    pub(super) fn of_offer(
        offer: &Offer,
        allowed: &[bool],
        archetype: Option<String>,
        mut terms: Vec<Vec<ScorePart>>,
    ) -> Appraisal {
        terms.resize(offer.options.len(), Vec::new());
        let names = offer.options.iter().zip(allowed).map(|(option, allowed)| allowed.then(|| name_of(option)));
        let mut appraisal = Appraisal { archetype, names: names.collect(), terms, choice: None };
        let mut best = if offer.skippable { 0.0 } else { f64::MIN };
        for (place, option) in offer.options.iter().enumerate().filter(|(place, _)| allowed[*place]) {
            // Of equal cards in the deck it takes the newest, which is seldom a basic one.
            let score = appraisal.score(place);
            if score > best || (score == best && option.place.is_some()) {
                best = score;
                appraisal.choice = Some(place);
            }
        }
        appraisal
    }

    /// Of rooms that are worth the same, the first is taken.
    pub(super) fn of_rooms(run: &RunState, terms: Vec<Vec<ScorePart>>) -> Appraisal {
        let open = run.exits();
        let rooms = run.map[run.path.len()].iter().enumerate();
        let names = rooms.map(|(place, room)| open.contains(&place).then(|| room.name.clone())).collect();
        let mut appraisal = Appraisal { archetype: None, names, terms, choice: None };
        let scores = appraisal.scores();
        appraisal.choice = open.into_iter().rev().max_by(|&one, &other| scores[one].total_cmp(&scores[other]));
        appraisal
    }

    pub fn score(&self, option: usize) -> f64 {
        self.terms[option].iter().fold(0.0, |sum, (_, score)| sum + score)
    }

    pub fn scores(&self) -> Vec<f64> {
        (0..self.terms.len()).map(|option| self.score(option)).collect()
    }

    /// Each that can be taken, with its name.
    pub fn open(&self) -> impl Iterator<Item = (usize, &str)> {
        self.names.iter().enumerate().filter_map(|(place, name)| Some((place, name.as_deref()?)))
    }

    /// Such as `priority +12.0, simulation -3.5`.
    pub fn explain(&self, option: usize) -> String {
        let parts = self.terms[option].iter().map(|(term, score)| format!("{} {score:+.1}", term.to_lowercase()));
        parts.collect::<Vec<_>>().join(", ")
    }

    /// `sort` says what was chosen among.
    pub(super) fn log(&self, sort: &str) {
        if !tracing::enabled!(tracing::Level::INFO) {
            return;
        }
        let names: Vec<&str> = self.open().map(|(_, name)| name).collect();
        let choice = self.choice.and_then(|place| self.names[place].as_deref()).unwrap_or("skip");
        let archetype = self.archetype.as_deref().unwrap_or("none");
        tracing::info!("{sort}: {}; choice: {choice}; archetype: {archetype}", names.join(", "));
        for (place, name) in self.open() {
            tracing::info!("score of {name}: {:.1} ({})", self.score(place), self.explain(place));
        }
    }
}
