//! `moonhand reward`.

use super::{Done, Setting, output};
use crate::ai::{Agent, AgentKind, Effort};
use crate::diagnostic::Diagnostic;
use crate::model::typed_id;
use crate::model::{Adventurer, Offer, OfferOption, RunState};
use crate::run::{Choices, Run};
use serde_json::{Map, json};

#[derive(clap::Args)]
pub struct Options {
    /// The deck so far: a comma list of deck ids and card ids [default: the first hero's own]
    #[arg(long, value_name = "D")]
    deck: Option<String>,
    /// The cards on offer, as a comma list
    #[arg(long, value_name = "A,B,C")]
    offer: String,
    /// The floor of the run
    #[arg(long, value_name = "N", default_value = "1")]
    floor: u16,
}

pub fn run(setting: &Setting, options: Options) -> Done {
    let game = setting.load()?;
    let catalog = &game.catalog;
    let floor = usize::from(options.floor);
    let mut ids: Vec<String> = Vec::new();
    for typed in options.offer.split(',').map(typed_id).filter(|id| !id.is_empty()) {
        let (card, upgrades) = catalog.parse_card(None, &typed)?;
        let id = catalog.card_label(None, card, upgrades);
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    if ids.is_empty() {
        return Err(Diagnostic::error("--offer names no card").into());
    }
    let party = Adventurer::party(catalog, &[], options.deck.as_deref())?;
    // A floor is counted in the game's original campaign.
    let campaign = catalog.game.unnamed_campaign.map(|id| catalog.campaigns.about(id).id.clone());
    let begun = Choices { campaign, ..Choices::default() }
        .for_run(catalog)
        .and_then(|setup| Run::start(game.run_rules(), &setup, party.clone(), 0));
    let floors = begun.map_or(floor, |(run, _)| run.length(catalog)).max(floor);
    let option = |id: &String| OfferOption { card: Some(id.clone()), ..OfferOption::default() };
    let offer = Offer { options: ids.iter().map(option).collect(), skippable: true, ..Offer::default() };
    let mut agent = Agent::new(AgentKind::Optimized, Effort::default(), 0);
    agent.introduce(&game, party.iter().take(1).map(|hero| hero.kind));
    let run = RunState { floor, party, ..RunState::default() };
    let choice = agent.option(&game, &run, floors, &offer, &vec![true; ids.len()])?.map(|place| &ids[place]);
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
    output::say(format_args!("Choice: {}", choice.map_or("skip, since no card scores above 0", String::as_str)));
    Ok(())
}
