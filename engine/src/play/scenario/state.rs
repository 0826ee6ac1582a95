//! The state that commands print, and the digests that recordings keep.

use super::expect::normalised;
use super::*;
use crate::model::*;
use crate::play::run::summary;
use serde_json::{Map, json};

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
            "counters": unit.counters, "intent": unit.intent, "potions": unit.potions, "relics": unit.relics,
        });
        let mut card_counters = Vec::new();
        for (pile, cards) in unit.piles().into_iter().filter(|(pile, _)| !matches!(pile, Pile::Playing | Pile::Gone)) {
            fields[pile.word()] = cards.iter().map(|card| card.0.id.as_str()).collect();
            let counted = cards.iter().filter(|card| !card.0.counters.is_empty());
            card_counters
                .extend(counted.map(|card| json!({ "pile": pile, "id": card.0.id, "counters": card.0.counters })));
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
    let rest = json!({
        "outcome": battle.outcome, "round": battle.round, "tiles": position.tiles, "delayed": position.delayed,
        "counters": position.counters, "run_counters": position.run_counters, "cell_counters": position.cell_counters,
        "choice": choice,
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
