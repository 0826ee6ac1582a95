//! The state that commands print, and the digests that recordings keep.

use super::contents::shown;
use super::expect::normalised;
use super::*;
use crate::model::*;
use crate::play::run::summary;
use serde_json::{Map, json};

fn ids(cards: &[CardEntry]) -> Value {
    cards.iter().map(|card| card.0.id.as_str()).collect()
}

/// Each of the game's own piles that is wanted, even if it is empty.
fn pile_ids(catalog: &Catalog, is_wanted: impl Fn(&PileDef) -> bool, listed: &[&CustomPiles]) -> Value {
    let names = catalog.piles.ids().filter(|&id| is_wanted(&catalog.piles[id])).map(|id| &catalog.piles.about(id).id);
    let cards = |name| listed.iter().find_map(|piles| piles.get(name)).map_or(json!([]), |cards| ids(cards));
    names.map(|name| (name.clone(), cards(name))).collect()
}

pub fn state(catalog: &Catalog, fight: &Fight) -> Value {
    let battle = fight.shown();
    let position = capture::position(catalog, fight, battle);
    let mut state = Map::new();
    for (id, unit) in battle.all_ids().zip(position.heroes.iter().chain(&position.monsters)) {
        let alive = battle[id].alive;
        let mut fields = json!({
            "kind": unit.kind, "at": unit.at.filter(|_| alive), "hp": unit.hp, "max_hp": unit.max_hp,
            "block": unit.block, "energy": unit.energy,
            "statuses": if alive { json!(unit.statuses) } else { json!({}) },
            "counters": shown(catalog, &unit.counters), "initiative": battle[id].initiative,
            "intent": unit.intent, "potions": unit.potions, "relics": unit.relics,
        });
        let usual = unit.piles().into_iter().filter(|(pile, _)| !matches!(pile, Pile::Playing | Pile::Gone));
        let usual = usual.map(|(pile, cards)| (catalog.pile_word(pile), cards));
        for (pile, cards) in usual.clone() {
            fields[pile] = ids(cards);
        }
        fields["piles"] = pile_ids(catalog, |_| true, &[&unit.piles, &position.piles]);
        let mut card_counters = Vec::new();
        for (pile, cards) in usual.chain(unit.piles.iter().map(|(id, cards)| (id.as_str(), &cards[..]))) {
            for CardEntry(card) in cards.iter().filter(|card| !card.0.counters.is_empty()) {
                card_counters.push(json!({ "pile": pile, "id": card.id, "counters": shown(catalog, &card.counters) }));
            }
        }
        fields["draw_top"] = fields["draw"][0].clone();
        fields["card_counters"] = card_counters.into();
        state.insert(id.to_string(), fields);
    }
    let choice = fight.pending.as_ref().map(|pending| {
        let options: Vec<Named> =
            pending.choice.candidates.iter().map(|candidate| candidate_label(catalog, battle, candidate)).collect();
        json!({ "prompt": pending.choice.prompt, "options": options, "optional": pending.choice.optional })
    });
    let on_cell = |cell: &CellCounters| json!({ "at": cell.at, "counters": shown(catalog, &cell.counters) });
    let rest = json!({
        "outcome": battle.outcome, "round": battle.round, "tiles": position.tiles, "delayed": position.delayed,
        "counters": shown(catalog, &position.counters), "run_counters": position.run_counters,
        "cell_counters": position.cell_counters.iter().map(on_cell).collect::<Value>(), "choice": choice,
        "piles": pile_ids(catalog, |pile| pile.shared, &[&position.piles]), "turn": position.turn,
    });
    state.extend(rest.as_object().cloned().unwrap_or_default());
    state.into()
}

/// What `expect` is compared with: the fight's state, or between fights the party's, and the `run` if there is one.
pub fn whole_state(game: &Game, position: &Position) -> Value {
    let mut whole = position.fight.as_ref().map_or(json!({}), |fight| state(&game.catalog, fight));
    if let Some(run) = &position.run {
        let run = summary(game, run);
        for (number, hero) in
            (1..).zip(run["heroes"].as_array().into_iter().flatten()).filter(|_| position.fight.is_none())
        {
            whole[format!("H{number}")] = hero.clone();
        }
        whole["run"] = run;
    }
    whole
}

/// The digest of the fight, or between fights that of the party, the counters and the choices.
pub fn digest(game: &Game, position: &Position) -> String {
    if let Some(fight) = &position.fight {
        return digest_of_fight(&game.catalog, fight);
    }
    let run = position.run.as_ref().map(|run| summary(game, run)).unwrap_or_default();
    let each = |list: &str, fields: &[&str]| -> String {
        let items = run[list].as_array().into_iter().flatten();
        items.flat_map(|item| fields.iter().map(move |&field| item[field].to_string())).collect()
    };
    let heroes = each("heroes", &["hp", "max_hp", "deck", "relics", "potions"]);
    let options = each("options", &["id", "cost", "enabled"]);
    short(&format!("{}{}{}{heroes}{options}", run["stage"], run["floor"], normalised("counters", &run["counters"])))
}

fn short(text: &str) -> String {
    format!("{:08x}", crate::rng::hash_text(text) as u32)
}

/// A short text that is equal for equal HP, block, cells, statuses and piles. Recordings keep it, so what it
/// covers is fixed.
fn digest_of_fight(catalog: &Catalog, fight: &Fight) -> String {
    let state = state(catalog, fight);
    let fields = ["hp", "block", "energy", "at", "statuses", "hand", "draw", "discard"];
    let text: String =
        fight.shown().all_ids().flat_map(|id| fields.map(|field| state[id.to_string()][field].to_string())).collect();
    short(&text)
}

impl Step {
    /// Whether the position is not as it was after this step, when that was recorded.
    pub fn differs(&self, game: &Game, position: &Position) -> bool {
        self.check.as_ref().is_some_and(|check| *check != digest(game, position))
    }
}
