//! What the player sees of a run.

use crate::content::Game;
use crate::model::*;
use crate::play::describe::{adventurer_view, badge, card_at_rest, potion_badge};
use crate::play::view::*;
use crate::run::{Aside, Run};
use std::sync::Arc;

/// The default campaign comes first.
pub fn campaign_entries(game: &Game) -> Vec<CampaignEntry> {
    let catalog = &game.catalog;
    let hero = |(place, &kind): (usize, &KindId)| {
        (catalog.kinds.about(kind).id.clone(), adventurer_view(game, place, &Adventurer::new(catalog, kind)))
    };
    let entry = |id: CampaignId| CampaignEntry {
        id: catalog.campaigns.about(id).id.clone(),
        badge: badge(catalog.campaigns.about(id), None),
        heroes: catalog.campaigns[id].heroes.iter().enumerate().map(hero).collect(),
        party: catalog.game.party.iter().enumerate().map(|member| hero(member).1).collect(),
        party_size: catalog.campaigns[id].party_size,
        difficulties: catalog.campaigns[id].difficulties.clone(),
    };
    let others = catalog.campaigns.ids().filter(|&id| Some(id) != catalog.game.campaign);
    catalog.game.campaign.into_iter().chain(others).map(entry).collect()
}

fn room_view(catalog: &Catalog, room: &RoomPlan) -> RoomView {
    let encounter = room.encounter.as_ref().and_then(|id| catalog.encounters.get(id));
    RoomView {
        id: room.id(),
        name: room.name.clone(),
        text: room.text.clone().unwrap_or_default(),
        encounter: encounter.map(|encounter| encounter.name.clone()),
        look: Arc::new(Look { color: room.color, icon: room.icon, ..Look::default() }),
        column: room.column,
        exits: room.exits.clone(),
        visited: true,
        open: false,
    }
}

fn prices(catalog: &Catalog, option: &OfferOption) -> Vec<Price> {
    let price = |(id, &amount): (&String, &i32)| {
        let plain = About { name: title_of(id), ..About::default() };
        Price {
            id: id.clone(),
            counter: badge(catalog.run_counter(id).map_or(&plain, |counter| catalog.counters.about(counter)), None),
            amount,
            usual: option.usual_cost.get(id).copied().unwrap_or(amount),
        }
    };
    option.cost.iter().map(price).collect()
}

impl Run {
    pub fn view(&self, game: &Game) -> RunView {
        let catalog = &*game.catalog;
        let state = &self.state;
        let campaign = state.campaign.map(|id| &catalog.campaigns[id]);
        let level = campaign.and_then(|campaign| campaign.difficulties.get(usize::from(state.difficulty)));
        let count = |id: CounterId| state.number(&catalog.counters.about(id).id);
        let shown = catalog.run_counters_in(self.state.campaign).filter(|&id| catalog.counters[id].shown);
        let rules = catalog.rules.ids().filter(|&id| catalog.rules[id].holds_in(state.campaign, state.difficulty));
        let acts_walked = state.behind.iter().cloned().chain([state.route().cloned().collect()]);
        RunView {
            name: state.campaign.map_or("Run".into(), |id| catalog.campaigns.about(id).name.clone()),
            floor: state.floor,
            act: state.act.max(1),
            acts: campaign.map_or(1, |campaign| campaign.acts),
            difficulty: state.difficulty,
            difficulty_name: level.map(|level| level.name.clone()),
            floors: self.map_view(catalog),
            floors_entered: state.path.len(),
            route: acts_walked.map(|rooms| rooms.iter().map(|room| room_view(catalog, room)).collect()).collect(),
            counters: shown.map(|id| badge(catalog.counters.about(id), Some(count(id)))).collect(),
            counts: catalog
                .run_counters_in(self.state.campaign)
                .map(|id| (catalog.counters.about(id).id.clone(), count(id)))
                .collect(),
            rules: rules.map(|id| badge(catalog.rules.about(id), None)).filter(|rule| !rule.text.is_empty()).collect(),
            ending: state.ending.clone(),
            party: (0..state.party.len()).map(|place| self.hero_view(game, place)).collect(),
        }
    }

    fn map_view(&self, catalog: &Catalog) -> Vec<Vec<RoomView>> {
        let open = self.open_rooms();
        let path = &self.state.path;
        let floor_view = |(floor, rooms): (usize, &Vec<RoomPlan>)| {
            let on_map = |(place, room): (usize, &RoomPlan)| RoomView {
                visited: path.get(floor) == Some(&place),
                open: floor == path.len() && open.contains(&place),
                ..room_view(catalog, room)
            };
            rooms.iter().enumerate().map(on_map).collect()
        };
        self.state.map.iter().enumerate().map(floor_view).collect()
    }

    /// Each potion's refusal says why it cannot be used between fights.
    fn hero_view(&self, game: &Game, hero: usize) -> UnitView {
        let mut view = adventurer_view(game, hero, &self.state.party[hero]);
        for potion in &mut view.potions {
            potion.refusal = Aside::UsePotion { hero, potion: potion.id.clone() }.refusal(&game.catalog, &self.state);
        }
        view
    }

    pub fn offer_view(&self, game: &Game, offer: &Offer) -> OfferView {
        OfferView {
            title: offer.title.clone(),
            text: offer.text.clone(),
            options: offer.options.iter().map(|option| self.option_view(game, option)).collect(),
            skippable: offer.can_skip(),
            look: Arc::new(Look { color: offer.color, icon: offer.icon, art: offer.art.clone(), figure: None }),
            is_deck_picker: offer.is_deck_picker(),
        }
    }

    fn option_view(&self, game: &Game, option: &OfferOption) -> OfferOptionView {
        let catalog = &game.catalog;
        let held = option.place.map(|place| self.state.party[option.hero.unwrap_or(0)].deck[place].clone());
        let before_upgrade = held.as_ref().filter(|_| option.upgrade).map(|card| card_at_rest(game, card));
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
        let gifts: Vec<Badge> = relic.into_iter().chain(potion).collect();
        let mut shown = gifts.first().cloned().unwrap_or_else(|| {
            let missing = option.card.as_ref().or(option.relic.as_ref()).or(option.potion.as_ref());
            let is_named = !option.id.is_empty() && !option.id.starts_with("option_");
            let plain = match (option.heal, option.upgrade, option.remove) {
                (Some(heal), ..) => format!("Heal {heal} HP"),
                (_, true, _) => "Upgrade a card".into(),
                (.., true) => "Remove a card".into(),
                _ => missing.or(is_named.then_some(&option.id)).map_or("Move on".into(), |id| title_of(id)),
            };
            let (name, text) =
                card.as_ref().map_or((plain, String::new()), |card| (card.name.clone(), card.plain_text()));
            badge(&About { name, text, ..About::default() }, None)
        });
        shown.name = option.label.clone().unwrap_or(shown.name);
        shown.text = option.text.clone().unwrap_or(shown.text);
        if option.icon.is_some() {
            Arc::make_mut(&mut shown.look).icon = option.icon;
        }
        OfferOptionView {
            id: option.id.clone(),
            badge: shown,
            has_label: option.label.is_some(),
            has_text: option.text.is_some(),
            gifts,
            is_potion: option.potion.is_some() && option.relic.is_none(),
            cost: prices(catalog, option),
            card,
            before_upgrade,
            hero: option.hero,
            refusal: option.refusal.clone(),
        }
    }
}
