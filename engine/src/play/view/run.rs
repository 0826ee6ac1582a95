//! A run between its fights: the map, the party and an offer.

use super::{Badge, CardView, UnitView};
use crate::model::Look;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct OfferView {
    pub title: String,
    pub text: String,
    pub options: Vec<OfferOptionView>,
    pub skippable: bool,
}

#[derive(Clone, Debug)]
pub struct OfferOptionView {
    pub badge: Badge,
    /// The card to add or remove, or a card to upgrade as it would become.
    pub card: Option<CardView>,
    /// Who gets it, by place in the party.
    pub hero: Option<usize>,
    pub refusal: Option<String>,
}

#[derive(Clone, Debug)]
pub struct RunView {
    /// What the game calls a run.
    pub name: String,
    /// From 1, and 0 before the first room.
    pub floor: usize,
    pub floors: Vec<Vec<RoomView>>,
    /// Each hero's deck is in `draw`.
    pub party: Vec<UnitView>,
}

#[derive(Clone, Debug)]
pub struct RoomView {
    pub name: String,
    pub look: Arc<Look>,
    /// From 0 to 1, across the map.
    pub column: f32,
    /// Places in the next floor.
    pub exits: Vec<usize>,
    pub visited: bool,
    /// `Move::Pick` with its place in the floor enters it.
    pub open: bool,
}
