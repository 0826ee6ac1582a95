//! What an agent picks between fights. A script may offer the same for ever, so it is kept from going in circles.

use crate::ai::Agent;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::Offer;
use crate::rng::Rng;
use crate::run::{Run, Visit};

/// How often an agent takes one option in a room before it tries the others.
const MOST_REPEATS: usize = 3;
/// Rewards are often skipped one after another.
const MOST_SKIPS: usize = 12;
/// From this many answers in one room on, it answers at random, which finds any way out that there is.
const PATIENCE: usize = 60;

/// The answers that an agent may still give.
struct Leeway {
    options: Vec<bool>,
    can_skip: bool,
}

impl Leeway {
    fn of(offer: &Offer, visit: &Visit, party_size: usize) -> Leeway {
        let times = |id: Option<&String>| {
            let is_same = |(title, answer): &&(String, Option<String>)| {
                answer.as_ref() == id && (*title == offer.title || visit.answered.len() >= MOST_SKIPS)
            };
            visit.answered.iter().filter(is_same).count()
        };
        let open = || offer.options.iter().map(|option| option.refusal.is_none().then(|| times(Some(&option.id))));
        // It asked for the deck itself, so it does not go back.
        let may_skip = offer.can_skip() && !offer.is_deck_picker();
        let can_skip = may_skip && (times(None) < MOST_SKIPS || open().flatten().next().is_none());
        let least_used = open().flatten().min().filter(|_| !can_skip).unwrap_or(0);
        let most = MOST_REPEATS.max(party_size).max(least_used + 1);
        Leeway { options: open().map(|times| times.is_some_and(|times| times < most)).collect(), can_skip }
    }
}

impl Run {
    /// The room or the option that an agent would pick.
    pub fn agents_pick(&self, game: &Game, agent: &mut Agent) -> Checked<Option<usize>> {
        let Some((offer, visit)) = self.offer().zip(self.visit.as_ref()) else {
            return Ok(agent.room(game, self));
        };
        if visit.answered.len() >= PATIENCE {
            let answers = self.possible_answers();
            return Ok(answers[Rng::stream(self.seed, visit.answered.len() as u64).below(answers.len())]);
        }
        let Leeway { options, can_skip } = Leeway::of(offer, visit, self.state.party.len());
        agent.option(game, self, &Offer { skippable: can_skip, ..offer.clone() }, &options)
    }

    /// Every pick that is not refused just now. It is empty only in a fight, and once the run is over.
    pub fn possible_answers(&self) -> Vec<Option<usize>> {
        let Some(offer) = self.offer() else { return self.open_rooms().into_iter().map(Some).collect() };
        let open = (0..offer.options.len()).filter(|&place| offer.options[place].refusal.is_none());
        open.map(Some).chain(offer.can_skip().then_some(None)).collect()
    }
}
