//! Plays a supposed room on to its end, by flat prices. Each fight is won as it begins, and noted.

use super::cards::Rank;
use super::haul::{Coins, Haul};
use crate::ai::heuristics::{Gain, Gains};
use crate::content::Game;
use crate::model::*;
use crate::run::{Question, Supposed};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Once its steps are spent, it takes at most so many more, and tries nothing out.
const STEPS_TO_GET_OUT: isize = 12;
/// Of more options than this that do not say what they give, the first ones and the last are tried.
const MOST_TRIED: usize = 4;
/// What spending a counter that has no price counts for, so that it is not done.
const UNKNOWN_COST: f64 = 1e6;
/// Among cards of one price, this decides for the one that is ranked higher.
const TIE_BREAK: f64 = 1e-4;

#[derive(Clone)]
pub struct Stroll {
    pub at: Rc<Supposed>,
    pub fights: Vec<FightPlan>,
    /// For each card that it picked, the logarithm of how many answers there were.
    choices: f64,
    /// What the options of the fullest stall on the way cost.
    pub costs: Vec<(String, i32)>,
}

impl Stroll {
    pub fn haul(&self, catalog: &Catalog, from: &RunState) -> Haul {
        let mut haul = Haul::between(catalog, from, &self.at.state);
        haul.gains[Gain::Choices] = self.choices;
        haul.gains[Gain::Fights] = self.fights.len() as f64;
        haul
    }
}

/// Whether an option says what it gives, and has no script of its own.
pub fn is_plain(option: &OfferOption) -> bool {
    let names_a_thing = option.card.is_some() || option.relic.is_some() || option.potion.is_some();
    option.effect.is_none() && (names_a_thing || option.heal.is_some() || option.upgrade || option.remove)
}

/// How wide a choice of cards an offer is. A card that has to be paid for is a choice of its own.
fn breadth(offer: &Offer, option: &OfferOption) -> f64 {
    let cards = offer.options.iter().filter(|other| other.card.is_some()).count();
    let answers = if option.cost.is_empty() { cards + usize::from(offer.skippable) } else { 2 };
    if option.card.is_some() { (answers as f64).ln() } else { 0.0 }
}

pub struct Stroller<'a> {
    pub game: &'a Game,
    pub ranks: &'a BTreeMap<CardId, Rank>,
    pub prices: &'a Gains,
    pub coins: &'a Coins,
    /// It stops at a question with one of these titles, if that can be skipped or its steps are spent.
    pub familiar: &'a [String],
}

impl Stroller<'_> {
    /// It plays the room about `steps` times. It gives nothing if a script fails on the way.
    pub fn finish(&self, at: Supposed, steps: usize) -> Option<Stroll> {
        let start = Stroll { at: Rc::new(at), fights: Vec::new(), choices: 0.0, costs: Vec::new() };
        self.go_on(start, steps as isize)
    }

    fn go_on(&self, mut stroll: Stroll, mut steps: isize) -> Option<Stroll> {
        let rules = self.game.run_rules();
        while steps > -STEPS_TO_GET_OUT {
            let at = stroll.at.clone();
            match &at.question {
                Some(Question::Fight(plan)) => {
                    stroll.fights.push(plan.clone());
                    stroll.at = Rc::new(at.win(rules, plan)?);
                }
                Some(Question::Offer(offer))
                    if !((offer.skippable || steps <= 0) && self.familiar.contains(&offer.title)) =>
                {
                    let costs: Vec<_> = offer.options.iter().flat_map(|option| option.cost.clone()).collect();
                    if costs.len() > stroll.costs.len() {
                        stroll.costs = costs;
                    }
                    let answers = self.answers(&at.state, offer);
                    let share = steps / answers.len().max(1) as isize;
                    if answers.len() > 1 && share > 0 {
                        return self.best_branch(&stroll, offer, &answers, share);
                    }
                    stroll = self.take(&stroll, offer, *answers.first()?)?;
                }
                _ => break,
            }
            steps -= 1;
        }
        Some(stroll)
    }

    fn take(&self, stroll: &Stroll, offer: &Offer, answer: Option<&OfferOption>) -> Option<Stroll> {
        let at = Rc::new(stroll.at.pick(self.game.run_rules(), answer)?);
        let choices = stroll.choices + answer.map_or(0.0, |option| breadth(offer, option));
        Some(Stroll { at, choices, ..stroll.clone() })
    }

    fn best_branch(
        &self,
        from: &Stroll,
        offer: &Offer,
        answers: &[Option<&OfferOption>],
        steps: isize,
    ) -> Option<Stroll> {
        let worth = |end: &Stroll| end.haul(&self.game.catalog, &from.at.state).worth(self.prices, self.coins);
        let ends = answers.iter().filter_map(|&answer| self.go_on(self.take(from, offer, answer)?, steps - 1));
        let (_, best) = ends.map(|end| (worth(&end), end)).min_by(|(one, _), (other, _)| other.total_cmp(one))?;
        Some(best)
    }

    /// The answers that are worth a try. The first is the one to give if there is no time for that.
    fn answers<'o>(&self, state: &RunState, offer: &'o Offer) -> Vec<Option<&'o OfferOption>> {
        let open: Vec<&OfferOption> = offer.options.iter().filter(|option| option.refusal.is_none()).collect();
        if offer.is_deck_picker() {
            return self.cards_to_pick(state, &open).into_iter().map(Some).collect();
        }
        let (plain, mut others): (Vec<_>, Vec<_>) = open.into_iter().partition(|option| is_plain(option));
        if !plain.is_empty() || offer.can_skip() || others.iter().any(|option| option.cost.is_empty()) {
            others.retain(|option| self.cost(option) < UNKNOWN_COST);
        }
        // The last is most often the way out.
        let last = others.len().min(1);
        others.rotate_right(last);
        let priced = plain.into_iter().map(|option| (self.face_value(state, offer, option), Some(option)));
        let best = priced.chain(offer.can_skip().then_some((0.0, None))).max_by(|one, other| one.0.total_cmp(&other.0));
        best.map(|(_, answer)| answer).into_iter().chain(others.into_iter().take(MOST_TRIED).map(Some)).collect()
    }

    /// The best card to upgrade, or the worst to remove. For any other purpose, it tries both.
    fn cards_to_pick<'o>(&self, state: &RunState, open: &[&'o OfferOption]) -> Vec<&'o OfferOption> {
        let rank = |option: &&OfferOption| {
            let held = option.place.and_then(|place| state.party.get(option.hero.unwrap_or(0))?.deck.get(place));
            held.map_or(0, |held| self.rank_of(held.card))
        };
        let best = open.iter().copied().min_by_key(rank).filter(|option| !option.remove);
        let worst = open.iter().copied().max_by_key(rank).filter(|option| !option.upgrade);
        best.into_iter().chain(worst).collect()
    }

    fn rank_of(&self, card: CardId) -> usize {
        self.ranks.get(&card).map_or(self.ranks.len() + 1, |entry| entry.rank)
    }

    fn cost(&self, option: &OfferOption) -> f64 {
        let price = |(id, &amount): (&String, &i32)| self.coins.price(id).unwrap_or(UNKNOWN_COST) * f64::from(amount);
        option.cost.iter().map(price).sum()
    }

    fn face_value(&self, state: &RunState, offer: &Offer, option: &OfferOption) -> f64 {
        let catalog = &self.game.catalog;
        let mut gains = Gains::default();
        let patients =
            state.party.iter().enumerate().filter(|(place, _)| option.hero.is_none_or(|hero| hero == *place));
        for (_, hero) in patients {
            let wounds = f64::from(hero.max_hp - hero.hp);
            let healed = f64::from(option.heal.unwrap_or(0).max(0)).min(wounds);
            gains[Gain::Hp] += healed;
            gains[Gain::Peril] += ((wounds - healed).powi(2) - wounds.powi(2)) / f64::from(hero.max_hp.max(1));
        }
        gains[Gain::Relics] = option.relic.is_some().into();
        gains[Gain::Potions] = option.potion.is_some().into();
        gains[Gain::Upgrades] = option.upgrade.into();
        gains[Gain::Removals] = option.remove.into();
        gains[Gain::Choices] = breadth(offer, option);
        let card = option.card.as_ref().and_then(|label| catalog.parse_card(None, label).ok());
        if let Some((card, _)) = card {
            gains[if catalog.is_clutter(card) { Gain::Clutter } else { Gain::Cards }] = 1.0;
        }
        let rank = card.map_or(0, |(card, _)| self.rank_of(card));
        gains.priced(self.prices) - self.cost(option) - TIE_BREAK * rank as f64
    }
}
