//! What an agent thinks of an offer.

use crate::script::heuristics::Terms;
use crate::script::{Offer, OfferOption};

#[derive(Clone, Debug)]
pub struct Appraisal {
    pub archetype: Option<String>,
    /// For each option.
    pub terms: Vec<Terms>,
    /// None to skip.
    pub choice: Option<usize>,
}

impl Appraisal {
    /// The best option is taken, unless the offer can be skipped and none is worth more than 0.
    pub(super) fn new(offer: &Offer, allowed: &[bool], archetype: Option<String>, mut terms: Vec<Terms>) -> Appraisal {
        terms.resize(offer.options.len(), Terms::new());
        let mut appraisal = Appraisal { archetype, terms, choice: None };
        let mut best = if offer.skippable { 0.0 } else { f64::MIN };
        for (place, option) in offer.options.iter().enumerate().filter(|(place, _)| allowed[*place]) {
            // Of equal cards in the deck it takes the newest, which is seldom a basic one.
            let score = appraisal.score(place);
            if score > best || (score == best && option.place.is_some()) {
                (best, appraisal.choice) = (score, Some(place));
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
        let (choice, archetype) =
            (self.choice.map_or("skip".into(), name), self.archetype.as_deref().unwrap_or("none"));
        tracing::info!("offer: {}; choice: {choice}; archetype: {archetype}", names.join(", "));
        for (place, terms) in self.terms.iter().enumerate() {
            let parts: Vec<String> =
                terms.iter().map(|(term, score)| format!("{} {score:+.1}", term.to_lowercase())).collect();
            tracing::info!("score of {}: {:.1} ({})", names[place], self.score(place), parts.join(", "));
        }
    }
}
