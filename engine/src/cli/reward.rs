//! `moonhand reward`.

use super::{Done, Picks, Setting, output};
use crate::ai::{Agent, AgentKind, Effort};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::{Adventurer, Catalog, Offer, OfferOption, RunState, typed_id};
use crate::run::{Choices, Dice, Episode, Run, Supposed};
use serde_json::{Map, json};

#[derive(clap::Args)]
pub struct Options {
    /// The deck so far: a comma list of deck ids and card ids [default: the first hero's own]
    #[arg(long, value_name = "D")]
    deck: Option<String>,
    /// The cards, relics and potions on offer, as a comma list
    #[arg(long, value_name = "A,B,C")]
    offer: String,
    /// The floor of the run
    #[arg(long, value_name = "N", default_value = "1")]
    floor: u16,
    #[command(flatten)]
    picks: Picks,
    /// How hard the agent thinks: low, normal, high, max, or a number of nodes
    #[arg(long, value_name = "LEVEL or N", default_value_t)]
    effort: Effort,
}

/// A card, or else a relic or a potion.
fn option_for(catalog: &Catalog, typed: String) -> Checked<OfferOption> {
    let plain = OfferOption { id: typed.clone(), ..OfferOption::default() };
    match catalog.parse_card(None, &typed) {
        Ok((card, upgrades)) => {
            let id = catalog.card_label(None, card, upgrades);
            Ok(OfferOption { card: Some(id.clone()), id, ..plain })
        }
        Err(_) if catalog.relics.get(&typed).is_ok() => Ok(OfferOption { relic: Some(typed), ..plain }),
        Err(_) if catalog.potions.get(&typed).is_ok() => Ok(OfferOption { potion: Some(typed), ..plain }),
        Err(problem) => Err(problem),
    }
}

/// A party that has come to a floor by the first paths of its maps, and has met nothing on the way.
fn state_on_floor(game: &Game, start: &RunState, floor: usize) -> Option<RunState> {
    let mut state = start.clone();
    while state.floor < floor || state.act == 0 {
        let is_at_the_end = state.path.len() + 1 == state.map.len() && state.act == state.acts(&game.catalog);
        state = match state.exits().first() {
            // The last room stays ahead, or there would be nothing left to prepare for.
            _ if is_at_the_end => RunState { floor, ..state },
            Some(&place) if state.path.len() < state.map.len() => state.entering(place),
            _ if state.act >= state.acts(&game.catalog) => return None,
            _ => Supposed::begin(game.run_rules(), Episode::Act, state, Dice::default())?.state,
        };
    }
    Some(state)
}

/// A run that is asked the offer. In a game with no campaign, it is a party and nothing more.
fn run_at(game: &Game, options: Options, offer: &Offer) -> Checked<Run> {
    let catalog = &game.catalog;
    let mut choices = Choices::from(options.picks);
    // A floor is counted in the game's original campaign, unless a level of the usual one is asked for.
    let original = catalog.game.unnamed_campaign.filter(|_| choices.difficulty.is_none());
    choices.campaign = choices.campaign.or(original.map(|id| catalog.campaigns.about(id).id.clone()));
    let setup = choices.for_fight(catalog)?;
    let mut party = Adventurer::party(catalog, &setup.heroes, options.deck.as_deref())?;
    setup.equip(catalog, &mut party);
    let floor = usize::from(options.floor);
    let campaign = setup.campaign.or(catalog.game.campaign);
    let start = RunState { campaign, difficulty: setup.difficulty, party, ..RunState::default() };
    let asked = campaign.and_then(|_| state_on_floor(game, &start, floor)).and_then(|state| {
        let mut run = Run { seed: 0, state, visit: None };
        run.put_offer(game.run_rules(), offer.clone()).ok().filter(|_| run.offer().is_some()).map(|_| run)
    });
    Ok(asked.unwrap_or(Run { seed: 0, state: RunState { floor, campaign: None, ..start }, visit: None }))
}

pub fn run(setting: &Setting, options: Options) -> Done {
    let game = setting.load()?;
    let mut offer = Offer { skippable: true, ..Offer::default() };
    for typed in options.offer.split(',').map(typed_id).filter(|id| !id.is_empty()) {
        let option = option_for(&game.catalog, typed)?;
        if !offer.options.contains(&option) {
            offer.options.push(option);
        }
    }
    if offer.options.is_empty() {
        return Err(Diagnostic::error("--offer names no card").into());
    }
    let ids: Vec<String> = offer.options.iter().map(|option| option.id.clone()).collect();
    let mut agent = Agent::new(AgentKind::Optimized, options.effort, 0);
    let run = run_at(&game, options, &offer)?;
    agent.introduce(&game, run.state.party.iter().take(1).map(|hero| hero.kind));
    let choice = agent.option(&game, &run, &offer, &vec![true; ids.len()])?.map(|place| &ids[place]);
    if let Some(cause) = &agent.fallback {
        output::fallback(cause);
    }
    let appraisal = agent.appraisal.take().expect("an agent that is not random appraises every offer");
    if setting.json {
        let by_card = |of: &dyn Fn(usize) -> serde_json::Value| -> Map<_, _> {
            ids.iter().enumerate().map(|(place, id)| (id.clone(), of(place))).collect()
        };
        let terms =
            |place: usize| appraisal.terms[place].iter().map(|(name, part)| (name.to_string(), json!(part))).collect();
        output::json(&json!({
            "choice": choice, "archetype": appraisal.archetype, "scores": by_card(&|place| appraisal.score(place).into()),
            "terms": by_card(&|place| serde_json::Value::Object(terms(place))),
            "agent": agent.kind(), "fallback": agent.fallback.is_some(),
        }));
        return Ok(());
    }
    output::say(format_args!("Archetype: {}", appraisal.archetype.as_deref().unwrap_or("none")));
    for (place, id) in ids.iter().enumerate() {
        output::say(format_args!("{:>8.1}  {id}", appraisal.score(place)));
        for (term, part) in &appraisal.terms[place] {
            output::say(format_args!("{:8}  {part:>+8.1}  {term}", ""));
        }
    }
    output::say(format_args!("Choice: {}", choice.map_or("skip, since nothing scores above 0", String::as_str)));
    Ok(())
}
