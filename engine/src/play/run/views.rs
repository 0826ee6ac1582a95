//! What the player sees of a run.

use super::{Run, campaign};
use crate::content::Game;
use crate::model::*;
use crate::play::describe::{adventurer_view, badge, card_at_rest, potion_badge};
use crate::play::view::*;
use crate::script::{Offer, OfferOption, RoomPlan};
use std::sync::Arc;

impl Run {
    pub fn view(&self, game: &Game) -> RunView {
        let open = self.open_rooms();
        let room = |floor: usize, place: usize, room: &RoomPlan| RoomView {
            name: room.name.clone(),
            look: Arc::new(Look { color: room.color, icon: room.icon, ..Look::default() }),
            column: room.column,
            exits: room.exits.clone(),
            visited: self.path.get(floor) == Some(&place),
            open: floor == self.path.len() && open.contains(&place),
        };
        RunView {
            name: campaign(game).map_or("Run".into(), |campaign| campaign.name.clone()),
            floor: self.path.len(),
            floors: self
                .map
                .iter()
                .enumerate()
                .map(|(floor, rooms)| rooms.iter().enumerate().map(|(place, plan)| room(floor, place, plan)).collect())
                .collect(),
            party: self
                .state
                .party
                .iter()
                .enumerate()
                .map(|(place, hero)| adventurer_view(game, place, hero))
                .collect(),
        }
    }

    pub fn offer_view(&self, game: &Game, offer: &Offer) -> OfferView {
        let options = offer.options.iter().map(|option| self.option_view(game, option)).collect();
        OfferView {
            title: offer.title.clone(),
            text: offer.text.clone(),
            options,
            skippable: self.can_skip(&game.catalog, offer),
        }
    }

    fn option_view(&self, game: &Game, option: &OfferOption) -> OfferOptionView {
        let catalog = &game.catalog;
        let held = option.place.map(|place| self.state.party[option.hero.unwrap_or(0)].deck[place].clone());
        let held = held.map(|card| DeckCard { upgrades: card.upgrades.saturating_add(option.upgrade.into()), ..card });
        let new = option
            .card
            .as_ref()
            .and_then(|card| catalog.parse_card(None, card).ok())
            .map(|(card, upgrades)| DeckCard::new(card, upgrades));
        let card = held.or(new).map(|card| card_at_rest(game, &card));
        let relic = option
            .relic
            .as_ref()
            .and_then(|id| catalog.relics.find(id))
            .map(|id| badge(catalog.relics.about(id), None));
        let potion = option.potion.as_ref().and_then(|id| catalog.potions.find(id)).map(|id| potion_badge(game, id));
        let mut shown = relic.or(potion).unwrap_or_else(|| {
            let plain = match (option.heal, option.upgrade, option.remove) {
                (Some(heal), ..) => format!("Heal {heal} HP"),
                (_, true, _) => "Upgrade a card".into(),
                (.., true) => "Remove a card".into(),
                _ => option.card.clone().unwrap_or("Move on".into()),
            };
            let (name, text) =
                card.as_ref().map_or((plain, String::new()), |card| (card.name.clone(), card.plain_text()));
            badge(&About { name, text, ..About::default() }, None)
        });
        (shown.name, shown.text) =
            (option.label.clone().unwrap_or(shown.name), option.text.clone().unwrap_or(shown.text));
        if option.icon.is_some() {
            Arc::make_mut(&mut shown.look).icon = option.icon;
        }
        OfferOptionView { badge: shown, card, hero: option.hero, refusal: self.refusal(catalog, option) }
    }
}
