//! A run as `choose` lists it and as JSON gives it.

use crate::content::Game;
use crate::model::Adventurer;
use crate::play::view::*;
use crate::run::Run;
use serde::Serialize;
use serde_json::{Map, Value, json};

/// A room that can be entered, or an option of an offer.
#[derive(Serialize)]
pub struct Listed {
    pub number: usize,
    pub id: String,
    pub name: String,
    pub text: String,
    pub cost: Map<String, Value>,
    pub enabled: bool,
}

fn listed_option(run: &RunView, number: usize, option: &OfferOptionView) -> Listed {
    let hero = option.hero.filter(|_| run.party.len() > 1).map(|hero| format!("[{}]", run.party[hero].name));
    let mut parts = Vec::from_iter(hero);
    let card = option.card.as_ref();
    parts.extend(card.filter(|_| !option.has_text && !option.has_label).map(|card| format!("({})", card.cost_words())));
    parts.push(option.badge.text.clone());
    if option.has_label || option.has_text {
        let gifts = card.map(|card| (&card.name, card.plain_text())).into_iter();
        for (name, text) in gifts.chain(option.gifts.iter().map(|gift| (&gift.name, gift.text.clone()))) {
            parts.push(if text == option.badge.text { format!("({name})") } else { format!("({name}: {text})") });
        }
    }
    parts.extend(option.refusal.clone());
    parts.retain(|part| !part.is_empty());
    Listed {
        number,
        id: option.id.clone(),
        name: option.badge.name.clone(),
        text: parts.join(" "),
        cost: option.cost.iter().map(|price| (price.id.clone(), price.amount.into())).collect(),
        enabled: option.refusal.is_none(),
    }
}

fn listed_room(run: &RunView, number: usize, room: &RoomView) -> Listed {
    let ahead: Vec<&str> = room.exits.iter().map(|&exit| &*run.floors[run.floors_entered + 1][exit].name).collect();
    let text = if ahead.is_empty() { String::new() } else { format!("then {}", ahead.join(" or ")) };
    Listed { number, id: room.id.clone(), name: room.name.clone(), text, cost: Map::new(), enabled: true }
}

/// The options of the offer, or without one the rooms that are open.
pub fn listed(run: &RunView, offer: Option<&OfferView>) -> Vec<Listed> {
    if let Some(offer) = offer {
        return (1..).zip(&offer.options).map(|(number, option)| listed_option(run, number, option)).collect();
    }
    let rooms = (1..).zip(run.floors.get(run.floors_entered).into_iter().flatten());
    rooms.filter(|(_, room)| room.open).map(|(number, room)| listed_room(run, number, room)).collect()
}

/// What a program needs to play between fights, and what a scenario can expect.
pub fn summary(game: &Game, run: &Run) -> Value {
    let view = run.view(game);
    let offer = run.offer().map(|offer| run.offer_view(game, offer));
    let stage = match run.result() {
        Some(true) => "victory",
        Some(false) => "defeat",
        None if run.fight().is_some() => "fight",
        None if offer.is_some() => "offer",
        None => "map",
    };
    let hero = |(held, shown): (&Adventurer, &UnitView)| {
        let hero = super::saving::saved_hero(&game.catalog, held);
        let deck: Vec<&String> = shown.draw.iter().map(|card| &card.id).collect();
        json!({
            "kind": hero.kind, "hp": hero.hp, "max_hp": hero.max_hp, "deck": deck, "relics": hero.relics,
            "potions": hero.potions, "counters": hero.counters,
        })
    };
    let heroes = run.state.party.iter().zip(&view.party).map(hero);
    let question =
        |offer: &OfferView| json!({ "title": offer.title, "text": offer.text, "skippable": offer.skippable });
    json!({
        "stage": stage, "floor": view.floor, "act": view.act, "difficulty": view.difficulty,
        "counters": view.counts.iter().map(|(id, count)| (id.clone(), json!(count))).collect::<Map<_, _>>(),
        "question": offer.as_ref().map(question), "options": listed(&view, offer.as_ref()),
        "heroes": heroes.collect::<Vec<_>>(),
        "route": view.route.iter().flatten().map(|room| &room.id).collect::<Vec<_>>(),
        "cause": view.ending.as_ref().map(|ending| &ending.cause),
    })
}
