//! A question that a run puts to the player. Things are named by id, so that it outlives a reload.

use super::{icon_by_name, is_default};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Numbers by the id of a counter or a status.
pub type Numbers = BTreeMap<String, i32>;

/// A Lua value that the script layer keeps while one room's script runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kept(pub usize);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Offer {
    pub title: String,
    pub text: String,
    pub options: Vec<OfferOption>,
    pub skippable: bool,
    /// A word of the script's choosing, by which hooks know it.
    #[serde(skip_serializing_if = "is_default")]
    pub tag: Option<String>,
    #[serde(with = "icon_by_name", skip_serializing_if = "is_default")]
    pub icon: Option<char>,
    #[serde(skip_serializing_if = "is_default")]
    pub color: Option<[u8; 4]>,
    /// The bytes of a PNG file.
    #[serde(skip)]
    pub art: Option<Arc<[u8]>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OfferOption {
    /// Once it is asked, each option has one of its own.
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<String>,
    #[serde(with = "icon_by_name", skip_serializing_if = "is_default")]
    pub icon: Option<char>,
    /// A place in the party, from 0.
    #[serde(skip_serializing_if = "is_default")]
    pub hero: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub card: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub relic: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub potion: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub heal: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub upgrade: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub remove: bool,
    /// The place in the hero's deck of the card that this option stands for.
    #[serde(skip_serializing_if = "is_default")]
    pub place: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub cost: Numbers,
    /// What it would cost if no rule changed prices.
    #[serde(skip_serializing_if = "is_default")]
    pub usual_cost: Numbers,
    /// Why it cannot be taken.
    #[serde(skip_serializing_if = "is_default")]
    pub refusal: Option<String>,
    /// The table that the script gave for it.
    #[serde(skip)]
    pub source: Option<Kept>,
    /// A function that runs when it is taken.
    #[serde(skip)]
    pub effect: Option<Kept>,
}

impl Offer {
    /// Whether it asks for a card of a deck.
    pub fn is_deck_picker(&self) -> bool {
        self.options.first().is_some_and(|option| option.place.is_some())
    }

    /// A player who can take nothing may always walk away.
    pub fn can_skip(&self) -> bool {
        self.skippable || self.options.iter().all(|option| option.refusal.is_some())
    }
}
