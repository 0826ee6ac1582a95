//! What an agent thinks of an offer.

use crate::ai::heuristics::ScorePart;
use crate::model::{Offer, OfferOption};

#[derive(Clone, Debug)]
pub struct Appraisal {
    pub archetype: Option<String>,
    /// The parts of each option's score.
    pub terms: Vec<Vec<ScorePart>>,
    /// The option to take, or none to skip the offer.
    pub choice: Option<usize>,
}

impl Appraisal {
    /// The best option is taken, unless the offer can be skipped and none is worth more than 0.
    pub(super) fn new(
        offer: &Offer,
        allowed: &[bool],
        archetype: Option<String>,
        mut terms: Vec<Vec<ScorePart>>,
    ) -> Appraisal {
        terms.resize(offer.options.len(), Vec::new());
        let mut appraisal = Appraisal { archetype, terms, choice: None };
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

    pub fn score(&self, option: usize) -> f64 {
        self.terms[option].iter().fold(0.0, |sum, (_, score)| sum + score)
    }

    pub(super) fn log(&self, offer: &Offer) {
        if !tracing::enabled!(tracing::Level::INFO) {
            return;
        }
        let name = |place: usize| {
            let OfferOption { card, relic, potion, label, .. } = &offer.options[place];
            [card, relic, potion, label]
                .into_iter()
                .flatten()
                .next()
                .cloned()
                .unwrap_or(format!("option {}", place + 1))
        };
        let names: Vec<String> = (0..offer.options.len()).map(name).collect();
        let choice = self.choice.map_or("skip".into(), name);
        let archetype = self.archetype.as_deref().unwrap_or("none");
        tracing::info!("offer: {}; choice: {choice}; archetype: {archetype}", names.join(", "));
        for (place, terms) in self.terms.iter().enumerate() {
            let parts: Vec<String> =
                terms.iter().map(|(term, score)| format!("{} {score:+.1}", term.to_lowercase())).collect();
            tracing::info!("score of {}: {:.1} ({})", names[place], self.score(place), parts.join(", "));
        }
    }
}
