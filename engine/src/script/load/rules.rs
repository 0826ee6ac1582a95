//! Statuses, relics, tiles and the other small definitions.

use super::fields::Fields;
use super::hooks::{card_rules, listens_anywhere, passive};
use super::looks;
use crate::diagnostic::{Checked, Diagnostic, Severity, closest};
use crate::model::*;
use crate::script::lua::Read;

pub fn rarity_def(fields: &mut Fields) -> RarityDef {
    RarityDef { rank: fields.whole("rank", 1..=99) }
}

/// The `rarity` of a card, potion or relic. One that nothing defines still loads, unless it is a near miss.
pub fn rarity(fields: &mut Fields) -> Option<String> {
    let rarities = &fields.reader.names.rarities;
    let word = fields.text("rarity")?;
    let Err(mut problem) = rarities.get(&word) else { return Some(rarities.about(rarities.find(&word)?).id.clone()) };
    let built_in = rarities.abouts().iter().filter(|about| about.origin.file.ends_with("scripts/rarities.lua"));
    if closest(&word, built_in.map(|about| about.id.as_str())).is_none() {
        problem.severity = Severity::Warning;
        problem.message += ", so rewards never offer this";
        problem.help = Some(format!("define it, as in rarity {{ name = \"{}\", rank = 4 }}", title_of(&word)));
    }
    fields.report("rarity", problem);
    Some(word)
}

pub fn keyword(fields: &mut Fields) -> KeywordDef {
    KeywordDef {
        mark: None,
        after_play: fields.pile("after_play"),
        at_turn_end: fields.pile("at_turn_end"),
        starts_on_top: fields.flag("starts_on_top"),
        listens_anywhere: listens_anywhere(fields),
        passive: card_rules(fields),
    }
}

pub fn card_type(fields: &mut Fields) -> CardTypeDef {
    CardTypeDef {
        starts_in: fields.pile("starts_in"),
        after_play: fields.pile("after_play"),
        clutter: fields.flag("clutter"),
    }
}

pub fn pile(fields: &mut Fields) -> PileDef {
    let (names, id) = (fields.reader.names, &fields.definition.id);
    if Pile::built_in(id.as_bytes()).is_some() {
        fields.report("name", Diagnostic::error(format!("every unit already has a pile \"{id}\"")));
    }
    let deck = fields.get("deck", |value, what| {
        let id = value.text(what)?;
        names.decks.get(&id).cloned().ok_or_else(|| Diagnostic::unknown("deck", &id, names.decks.keys()))
    });
    PileDef { shared: fields.flag("shared"), hidden: fields.flag("hidden"), deck: deck.unwrap_or_default() }
}

pub fn status(fields: &mut Fields) -> StatusDef {
    StatusDef {
        passive: passive(fields),
        debuff: fields.flag("debuff"),
        flag: fields.flag("flag"),
        signed: fields.flag("signed"),
        decay: fields.word("decay", "moment"),
        expires: fields.word("expires", "moment"),
    }
}

pub fn relic(fields: &mut Fields) -> RelicDef {
    let counter = fields.reader.names.counters.find(&fields.definition.id);
    let start = fields.whole("counter", -MAX_AMOUNT..=MAX_AMOUNT);
    RelicDef {
        counter: counter.zip(start),
        passive: passive(fields),
        rarity: rarity(fields),
        campaign: fields.campaign(),
    }
}

pub fn symbol_and_stacks(fields: &mut Fields) -> (Option<char>, i32) {
    let symbol = fields.get("symbol", |value, what| match value.text(what)?.parse() {
        Ok(symbol) if symbol != '.' && symbol != '#' => Ok(symbol),
        _ => value.wrong(what, "one character other than . and #"),
    });
    (symbol, fields.whole("stacks", 1..=MAX_AMOUNT).unwrap_or(1))
}

pub fn tile(fields: &mut Fields) -> TileDef {
    let (symbol, stacks) = symbol_and_stacks(fields);
    let tiles = &fields.reader.names.tiles;
    let rival = tiles
        .ids()
        .find(|&id| symbol.is_some() && tiles[id].symbol == symbol && tiles.about(id).id < fields.definition.id);
    if let Some(rival) = rival.map(|id| tiles.about(id)) {
        fields.report(
            "symbol",
            Diagnostic::error(format!("tile \"{}\" ({}) has this symbol too", rival.id, rival.origin)),
        );
    }
    let decays = fields.is_second("decay", ["never", "round_end"]);
    TileDef {
        passive: passive(fields),
        symbol,
        stacks,
        solid: fields.flag("solid"),
        obstacle: fields.flag("obstacle"),
        hazard: fields.flag("hazard"),
        step_cost: fields.whole("step_cost", 1..=99).unwrap_or(1),
        decays,
    }
}

pub fn counter(fields: &mut Fields) -> CounterDef {
    let resource = fields.flag("resource");
    let is_of_run = fields.is_second("scope", ["holder", "run"]);
    let passive = passive(fields);
    if is_of_run && !passive.topics().is_empty() {
        let problem = Diagnostic::error("a counter of the run cannot have hooks or modifiers, since no unit holds it");
        fields.report("scope", problem.with_help("put them in a `rule` or a relic"));
    }
    let campaign = fields.campaign();
    if campaign.is_some() && !is_of_run {
        fields.report("campaign", Diagnostic::error("`campaign` is for a counter with scope = \"run\""));
    }
    let resets = fields.word("resets", "reset");
    if is_of_run && resets.is_some_and(|resets| resets != Resets::Never) {
        fields.report("resets", Diagnostic::error("a counter of the run never resets"));
    }
    let holds: Holds = fields.word("holds", "value of `holds`:").unwrap_or_default();
    let for_numbers = [("resource", resource), ("scope", is_of_run), ("resets", resets == Some(Resets::Never))];
    let bounds = ["min", "max"].map(|name| (name, fields.has(name)));
    for (name, _) in for_numbers.into_iter().chain(bounds).filter(|&(_, given)| given && holds != Holds::Number) {
        let problem =
            format!("this `{name}` is for a counter that holds a number, and this one holds a {}", holds.word());
        fields.report(name, Diagnostic::error(problem));
    }
    let [icon, text, color] =
        ["icon", "text", "color"].map(|name| fields.is_function(name).then(|| fields.function(name)).flatten());
    CounterDef {
        holds,
        keyword: None,
        icon,
        text,
        color,
        passive,
        is_of_run,
        campaign,
        resets: if is_of_run { Resets::Never } else { resets.unwrap_or_default() },
        inherit: fields.get("inherit", |value, what| value.truth(what)).unwrap_or(true),
        resource,
        shown: fields.flag("shown"),
        is_implicit: false,
        min: fields.whole("min", -MAX_AMOUNT..=0).or(resource.then_some(0)),
        max: fields.whole("max", 0..=MAX_AMOUNT),
    }
}

pub fn delayed(fields: &mut Fields) -> DelayedDef {
    DelayedDef { run: fields.required_function("run") }
}

pub fn game(fields: &mut Fields) -> GameDef {
    let names = fields.reader.names;
    let mut about = About::default();
    looks::about(fields, &mut about);
    let party = fields.require("party", |value, what| {
        let party = value.list(what)?.iter().map(|kind| kind.id(what, &names.kinds)).collect::<Checked<Vec<_>>>()?;
        let fits = (1..=MAX_PARTY).contains(&party.len()) && party.iter().all(|&kind| names.kinds[kind].commanded);
        if fits {
            Ok(party)
        } else {
            Err(Diagnostic::error(format!("`party` must list 1 to {MAX_PARTY} kinds of hero")))
        }
    });
    let walk = fields.get("walk", |value, what| {
        let [cost, steps] = value.options(what, ["cost", "steps"])?;
        Ok((cost.whole("`cost`", 0..=99)?, steps.whole("`steps`", 1..=99)?))
    });
    let game = GameDef {
        about,
        passive: passive(fields),
        party: party.unwrap_or_default(),
        encounter: fields.get("encounter", |value, what| names.encounter(&value.text(what)?).and(value.text(what))),
        campaign: fields.get("campaign", |value, what| value.id(what, &names.campaigns)),
        unnamed_campaign: None,
        energy: fields.whole("energy", 0..=999).unwrap_or(3),
        draw: fields.whole("draw", 0..=100).unwrap_or(5),
        hand_limit: fields.whole("hand_limit", 1..=100).unwrap_or(10) as usize,
        potion_slots: fields.whole("potion_slots", 0..=20).unwrap_or(3) as usize,
        walk,
        intents: fields.flag("intents"),
        by_initiative: fields.is_second("turn_order", ["sides", "initiative"]),
        monsters_lose_block_together: fields.is_second("monsters_lose_block", ["own_turn", "together"]),
        dying_finish_cards: fields.flag("dying_finish_cards"),
        lock_attacks: fields.flag("lock_attacks"),
        hero_word: fields.text("hero_word").unwrap_or(names.game.hero_word.clone()),
        monster_word: fields.text("monster_word").unwrap_or(names.game.monster_word.clone()),
    };
    if game.by_initiative && game.monsters_lose_block_together {
        let problem = Diagnostic::error("monsters that act by initiative have no turn together in which to lose block");
        fields.report("monsters_lose_block", problem);
    }
    game
}

pub fn agent(fields: &mut Fields) -> Option<AgentDef> {
    fields.text("id");
    let (play, offer) = (fields.required_function("play"), fields.required_function("offer"));
    let life = fields.whole("life", 0..=9_999).unwrap_or(100);
    Some(AgentDef { play: play?, offer: offer?, life })
}
