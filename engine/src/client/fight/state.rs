//! What the fight screen keeps from one frame to the next.

use super::aim::{Aiming, Tool};
use super::outlook::Outlook;
use crate::client::anim::animation::Animation;
use crate::client::anim::hand::HandMotion;
use crate::client::anim::sparks;
use crate::client::overlays::choice;
use crate::model::{Outcome, UnitId};
use crate::play::view::{FightView, Happening, UnitView};

pub struct FightScreen {
    pub animation: Animation,
    /// The hero whose hand is shown.
    pub hero: UnitId,
    /// The card or potion that waits for its target.
    pub armed: Option<Tool>,
    pub(super) aiming: Option<Aiming>,
    pub(super) outlook: Outlook,
    /// The open question has been put aside, to show the board.
    pub is_looking: bool,
    /// The player has been told that a hero has not acted.
    pub is_warned: bool,
    /// Something has been aimed in this fight.
    pub has_aimed: bool,
    /// The first row of the monsters' decks that is on show.
    pub(super) first_deck: usize,
    pub(super) hand: HandMotion,
    /// How many units there were when the screen opened.
    pub(super) first_units: usize,
    /// Each hero is picked as its turn comes, and the player may then look at another.
    last_turn: Option<UnitId>,
}

impl FightScreen {
    pub fn new(view: FightView) -> FightScreen {
        let mut animation = Animation::new(view.clone());
        for spark in sparks::of(&Happening::RoundBegan(view.round)) {
            animation.throw(spark);
        }
        let mut fight = FightScreen {
            animation,
            hero: UnitId::hero(0),
            armed: None,
            aiming: None,
            outlook: Outlook::default(),
            is_looking: false,
            is_warned: false,
            has_aimed: false,
            first_deck: 0,
            hand: HandMotion::default(),
            first_units: view.units.len(),
            last_turn: None,
        };
        fight.settle(view);
        fight
    }

    pub fn settle(&mut self, view: FightView) {
        let turn = view.turn.filter(|&turn| Some(turn) != self.last_turn);
        self.last_turn = view.turn;
        self.animation.settle(view);
        turn.into_iter().for_each(|hero| self.select(hero));
        self.armed = None;
        self.aiming = None;
        self.outlook = Outlook::default();
        self.is_looking &= self.view().choice.is_some();
        self.is_warned = false;
        if !self.heroes().any(|hero| hero.id == self.hero) {
            self.next_hero(1);
        }
    }

    pub fn view(&self) -> &FightView {
        &self.animation.view
    }

    /// The living units that the player commands.
    pub fn heroes(&self) -> impl Iterator<Item = &UnitView> {
        self.view().units.iter().filter(|unit| unit.commanded && unit.alive)
    }

    pub fn select(&mut self, hero: UnitId) {
        if hero != self.hero && self.heroes().any(|unit| unit.id == hero) {
            self.hero = hero;
            self.armed = None;
            self.hand = HandMotion::default();
        }
    }

    pub fn next_hero(&mut self, step: isize) {
        let heroes: Vec<UnitId> = self.heroes().map(|hero| hero.id).collect();
        let next = heroes.iter().position(|&hero| hero == self.hero).map_or(0, |place| place as isize + step);
        if let Some(&hero) = heroes.get(next.rem_euclid(heroes.len().max(1) as isize) as usize) {
            self.select(hero);
        }
    }

    pub fn is_heroes_turn(&self) -> bool {
        !self.animation.spans_turns() && self.view().outcome == Outcome::Ongoing
    }

    pub fn is_covered_by_choice(&self) -> bool {
        !self.is_looking && choice::covers_fight(self.view())
    }

    pub fn put_choice_aside(&mut self) {
        self.is_looking = self.is_covered_by_choice();
    }

    pub fn scroll_decks(&mut self, rows: i32) {
        self.first_deck = self.first_deck.saturating_add_signed(rows as isize);
    }

    pub(super) fn can_act(&self, hero: &UnitView) -> bool {
        self.view().walk.is_some_and(|(cost, _)| hero.energy >= cost)
            || hero.hand.iter().any(|card| card.refusal.is_none())
    }

    /// Those of a party that shares its turn who could act, and have not.
    pub fn idle_heroes(&self) -> Vec<&UnitView> {
        let is_shared = self.ready() && self.view().turn.is_none() && self.heroes().count() > 1;
        self.heroes().filter(|hero| is_shared && !hero.has_done_something && self.can_act(hero)).collect()
    }

    /// Whether the fight waits for an order.
    pub fn ready(&self) -> bool {
        !self.animation.busy() && self.view().outcome == Outcome::Ongoing && self.view().choice.is_none()
    }
}
