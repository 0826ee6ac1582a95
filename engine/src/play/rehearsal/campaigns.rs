//! Takes parties through each campaign, and then into every room and event.

use super::tour::Tour;
use crate::content::Game;
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::model::*;
use crate::play::view::Move;
use crate::run::{Aside, Choices, Detour, Run};

/// For each campaign: so many answers on its maps, and as many again off them.
const MOST_ANSWERS: usize = 6_000;
/// A save must not keep the designer waiting.
const MOST_ANSWERS_AFTER_A_SAVE: usize = 400;
const FEWEST_TOURS: usize = 6;
const MOST_TOURS: usize = 30;
/// Past this, each is played half as often.
const MANY_EVENTS: usize = 30;
const RICHES: i32 = 999;
/// Sets off each hook that listens between fights, but for those of rooms and offers.
const PROVOCATION: &str = "run:lose_hp(1, math.min(2, run.heroes[1].hp - 1)) run:heal(1, 1) \
    local card = run:cards(1)[1] if card then run:copy_card(card) end";

/// How a party is doing, which decides many a branch.
#[derive(Clone, Copy)]
enum Fortune {
    AsItComes,
    Rich,
    Hurt,
}

const FORTUNES: [Fortune; 3] = [Fortune::AsItComes, Fortune::Rich, Fortune::Hurt];

impl Fortune {
    fn given_to(self, catalog: &Catalog, mut run: Run) -> Run {
        match self {
            Fortune::AsItComes => {}
            Fortune::Rich => {
                for counter in catalog.run_counters().filter(|&counter| catalog.counters[counter].shown) {
                    let id = &catalog.counters.about(counter).id;
                    run.state.numbers.insert(id.clone(), catalog.bounded_for_run(id, RICHES));
                }
            }
            Fortune::Hurt => {
                for hero in &mut run.state.party {
                    hero.hp = hero.hp.min(hero.max_hp / 4 + 1);
                }
            }
        }
        run
    }
}

/// The lowest and then the highest, since a rule holds from its level up. With many levels, the rest are spread out.
fn level_of_tour(number: usize, levels: usize) -> usize {
    match number {
        0 => 0,
        1 => levels - 1,
        _ if levels > FEWEST_TOURS => (number - 1) * (levels / 2) % levels,
        _ => (number - 1) % levels,
    }
}

/// The tours take the heroes and the levels in turn. Returns the run on its first map.
fn set_out(game: &Game, tour: &mut Tour, id: CampaignId, number: usize) -> Option<Run> {
    let catalog = &game.catalog;
    let CampaignDef { heroes, party_size, difficulties, .. } = &catalog.campaigns[id];
    let party = heroes.iter().cycle().skip(number).take(*party_size);
    let choices = Choices {
        campaign: Some(catalog.campaigns.about(id).id.clone()),
        heroes: party.map(|&kind| catalog.kinds.about(kind).id.clone()).collect(),
        difficulty: Some(level_of_tour(number, difficulties.len().max(1)) as u16),
        relics: Vec::new(),
    };
    let start = || {
        let setup = choices.for_run(catalog)?;
        Run::start(game.run_rules(), &setup, setup.party(catalog, &[], None)?, number as u64 + 1)
    };
    let origin = &catalog.campaigns.about(id).origin;
    let (run, news) = start().map_err(|problem| tour.note(problem.or_at(origin))).ok()?;
    for warning in news.warnings {
        tour.note(warning.or_at(origin));
    }
    tour.explore(run)
}

/// Walks to the end of the run, and looks into every room of each floor on the way.
/// Returns the run at each stop on the map.
fn walk(game: &Game, tour: &mut Tour, mut run: Run, fortune: Fortune) -> Vec<Run> {
    let mut stops = Vec::new();
    loop {
        run = fortune.given_to(&game.catalog, run);
        stops.push(run.clone());
        let state = &run.state;
        let open = run.open_rooms();
        let Some(&way) = open.get(tour.dice.below(open.len().max(1))) else { return stops };
        let mut ahead = Vec::new();
        for (place, room) in state.map[state.path.len()].iter().enumerate() {
            let is_new = tour.is_new(&format!("a room of act {}", state.act), room.id());
            if place == way || is_new || (open.contains(&place) && ahead.is_empty()) {
                let after = tour.visit(&with_path_to(&run, place), Move::Pick(Some(place)));
                ahead.extend(after.map(|after| (place != way, after)));
            }
        }
        match ahead.into_iter().min_by_key(|(is_aside, _)| *is_aside) {
            Some((_, next)) => run = next,
            None => return stops,
        }
    }
}

/// The run as if the party had come by a way that leads to that room of the next floor.
fn with_path_to(run: &Run, place: usize) -> Run {
    let mut run = run.clone();
    let RunState { map, path, .. } = &mut run.state;
    if let Some(floor) = path.len().checked_sub(1)
        && !map[floor][path[floor]].exits.contains(&place)
        && let Some(other) = map[floor].iter().position(|room| room.exits.contains(&place))
    {
        path[floor] = other;
    }
    run
}

/// Plays a room or an event from a few stops, with each fortune and other dice.
/// One that is not always open may count on what these parties lack, so only an unknown name in it is an error.
fn look_into(game: &Game, tour: &mut Tour, stops: &[Run], detour: Detour, is_always_open: bool) {
    let told = tour.problems.len();
    let visits = if tour.is_hurried { FORTUNES.len() } else { FEWEST_TOURS };
    for (number, fortune) in FORTUNES.into_iter().cycle().take(visits).enumerate() {
        let mut run = fortune.given_to(&game.catalog, stops[number * stops.len() / visits].clone());
        run.state.rng.0 = run.state.rng.0.wrapping_add(tour.dice.below(1 << 30) as u64);
        tour.forget();
        tour.visit(&run, Move::Detour(detour.clone()));
    }
    for problem in tour.problems.iter_mut().skip(told) {
        if !is_always_open && problem.kind != Kind::UnknownName {
            problem.severity = Severity::Warning;
        }
    }
}

fn look_into_scenes(game: &Game, tour: &mut Tour, stops: &[Run], is_wanted: &dyn Fn(&str) -> bool) {
    let Catalog { events, rooms, .. } = &*game.catalog;
    tour.is_hurried = events.abouts().iter().filter(|about| is_wanted(&about.origin.file)).count() > MANY_EVENTS;
    let is_always_open = |scene: &SceneDef| scene.condition.is_none() && scene.weight > 0;
    for id in events.ids().filter(|&id| is_wanted(&events.about(id).origin.file)) {
        look_into(game, tour, stops, Detour::Event(events.about(id).id.clone()), is_always_open(&events[id]));
    }
    // One with no script of its own is the campaign's to play, on its map.
    for id in rooms.ids().filter(|&id| rooms[id].enter.is_some() && is_wanted(&rooms.about(id).origin.file)) {
        look_into(game, tour, stops, Detour::Room(rooms.about(id).id.clone()), is_always_open(&rooms[id]));
    }
}

/// The id of each relic, potion and card that has rules between fights.
fn carried_with_hooks(catalog: &Catalog, is_wanted: &dyn Fn(&str) -> bool) -> Vec<String> {
    let Catalog { relics, potions, cards, .. } = catalog;
    let acts_between = |id: &PotionId| !matches!(potions[*id].between_fights, BetweenFights::No);
    let relics = relics.ids().filter(|&id| !relics[id].passive.between.is_empty()).map(|id| relics.about(id));
    let potions = potions
        .ids()
        .filter(|id| !potions[*id].passive.between.is_empty() || acts_between(id))
        .map(|id| potions.about(id));
    let cards = cards.ids().filter(|&id| !catalog.face(id, 0).passive.between.is_empty()).map(|id| cards.about(id));
    relics
        .chain(potions)
        .chain(cards)
        .filter(|about| is_wanted(&about.origin.file))
        .map(|about| about.id.clone())
        .collect()
}

/// Gives the party a thing, and lets it hear each sort of happening.
fn carry(game: &Game, tour: &mut Tour, start: &Run, id: String) -> Option<()> {
    let catalog = &game.catalog;
    let start = Fortune::Rich.given_to(catalog, start.clone());
    let run = tour.visit(&start, Move::Aside(Aside::Give { hero: 0, id: id.clone() }))?;
    let mut lines = vec![PROVOCATION.to_string(), "run:lose_hp(1, run.heroes[1].hp)".into()];
    for counter in catalog.run_counters().map(|counter| &catalog.counters.about(counter).id) {
        lines.push(format!("run:add('{counter}', -1) run:add('{counter}', 2)"));
    }
    if catalog.relics.find(&id).is_some() {
        lines.push(format!("run:remove_relic(1, '{id}')"));
    }
    let hears_rooms = catalog.relics.find(&id).is_none_or(|relic| {
        let hooks = &catalog.relics[relic].passive.between;
        hooks.price.is_some() || hooks.functions.iter().any(|(hook, _)| matches!(hook, RunHook::Room | RunHook::Offer))
    });
    for aside in lines.into_iter().map(Aside::Lua).chain([Aside::UsePotion { hero: 0, potion: id }]) {
        tour.visit(&run, Move::Aside(aside));
    }
    for (room, _) in Detour::rooms(catalog, &run.state)
        .into_iter()
        .filter(|(id, _)| hears_rooms && run.state.map.iter().flatten().any(|room| room.id() == *id))
    {
        tour.visit(&run, Move::Detour(Detour::Room(room)));
    }
    Some(())
}

/// Walks each campaign. One whose file is not `is_wanted` is walked less often.
pub fn rehearse_campaigns(game: &Game, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Diagnostic> {
    let catalog = &game.catalog;
    let mut problems = Vec::new();
    for id in catalog.campaigns.ids() {
        let mut tour = Tour::new(game, MOST_ANSWERS);
        let CampaignDef { heroes, difficulties, .. } = &catalog.campaigns[id];
        let fewest = if difficulties.len() > FEWEST_TOURS { FORTUNES.len() } else { FEWEST_TOURS };
        let is_wanted = is_wanted(&catalog.campaigns.about(id).origin.file);
        let tours = if is_wanted { heroes.len().clamp(fewest, MOST_TOURS) } else { 2 };
        // `rehearse_stops` makes the first tour of the usual campaign.
        for number in usize::from(catalog.game.campaign == Some(id))..tours {
            tour.forget();
            if let Some(run) = set_out(game, &mut tour, id, number) {
                walk(game, &mut tour, run, FORTUNES[number % FORTUNES.len()]);
            }
        }
        problems.extend(tour.problems);
    }
    problems.extend(game.vm.verify().err());
    problems
}

/// Walks the usual campaign once. From its stops, it tries each room, event and carried thing that `is_wanted`.
pub fn rehearse_stops(game: &Game, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Diagnostic> {
    let Some(campaign) = game.catalog.game.campaign else { return Vec::new() };
    let mut walker = Tour::new(game, MOST_ANSWERS);
    let run = set_out(game, &mut walker, campaign, 0);
    let stops = run.map(|run| walk(game, &mut walker, run, FORTUNES[0])).unwrap_or_default();
    let mut tour = Tour::new(game, MOST_ANSWERS);
    if let Some(first) = stops.first() {
        look_into_scenes(game, &mut tour, &stops, is_wanted);
        for id in carried_with_hooks(&game.catalog, is_wanted) {
            carry(game, &mut tour, first, id);
        }
    }
    walker.problems.into_iter().chain(tour.problems).chain(game.vm.verify().err()).collect()
}

/// Plays each room and event whose file `is_wanted`.
pub fn rehearse_scenes(game: &Game, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Diagnostic> {
    let catalog = &game.catalog;
    let mut scenes = catalog.events.abouts().iter().chain(catalog.rooms.abouts());
    let Some(campaign) = catalog.game.campaign.filter(|_| scenes.any(|about| is_wanted(&about.origin.file))) else {
        return Vec::new();
    };
    let mut tour = Tour::new(game, MOST_ANSWERS_AFTER_A_SAVE);
    if let Some(run) = set_out(game, &mut tour, campaign, 0) {
        look_into_scenes(game, &mut tour, &[run], is_wanted);
    }
    tour.problems.extend(game.vm.verify().err());
    tour.problems
}
