//! The greedy agent. The host measures what each move would do, and Lua says what that is worth.

use super::appraisal::Appraisal;
use super::change::{Change, living_total};
use super::sight::{blindfolded, is_overlong};
use crate::battle::{Answer, Candidate, Choice, Chooser, Flow};
use crate::content::Game;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::rng::Rng;

/// A move that has asked this often for a word, or for anything, may ask until it gets another answer.
const PATIENCE_WITH_WORDS: u32 = 8;
const PATIENCE: u32 = 60;

fn priorities(game: &Game) -> Checked<AgentDef> {
    game.catalog.agents.get("simple").copied().ok_or_else(|| {
        Diagnostic::error("no script defines the simple agent")
            .with_help("add agent { id = \"simple\", play = ..., offer = ... }")
    })
}

/// Answers questions as `best_answer` does.
struct Unthinking;

impl Chooser for Unthinking {
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        Some(best_answer(catalog, battle, choice))
    }
}

fn after(game: &Game, battle: &Battle, command: Command) -> Flow<Battle> {
    let mut battle = battle.clone();
    let mut chooser = Unthinking;
    let mut resolver = game.rules().on(&mut battle);
    resolver.chooser = Some(&mut chooser);
    resolver.execute(command)?;
    Ok(battle)
}

/// How well placed a hero is. With no grid, only its progress counts.
#[derive(Clone, Copy, Default)]
struct Standing {
    /// The steps to the nearest monster.
    steps: i32,
    /// How many cards in the hand could be aimed at a monster.
    openings: i32,
    progress: f64,
}

fn standing(game: &Game, battle: &mut Battle, hero: UnitId) -> Standing {
    let mut resolver = game.rules().on(battle);
    let progress = resolver.progress(&resolver.objectives()).unwrap_or(0.0);
    drop(resolver);
    if battle.grid.is_none() || !battle[hero].alive {
        return Standing { progress, ..Standing::default() };
    }
    let monsters: Vec<UnitId> = battle.living(Side::Monsters).collect();
    let hand = battle[hero].pile(Pile::Hand).to_vec();
    let mut resolver = game.rules().on(battle);
    let steps =
        monsters.iter().filter_map(|&monster| resolver.walking_distance(hero, resolver.battle[monster].body())).min();
    let mut openings = 0;
    for card in hand {
        let play = Command::Play { card, target: Target::None };
        let is_aimed_attack =
            resolver.playable_of(play).is_some_and(|(_, playable)| playable.attacks && playable.aim.chosen().is_some());
        let reaches = |&monster: &UnitId| matches!(resolver.check(play.aimed_at(Target::Unit(monster))), Ok(Ok(())));
        openings += i32::from(is_aimed_attack && monsters.iter().any(reaches));
    }
    Standing { steps: steps.unwrap_or(0), openings, progress }
}

/// What the script is told of a move. `idle` is the battle after a turn in which the heroes did nothing.
fn measure(
    catalog: &Catalog,
    command: Command,
    change: Change,
    idle: &Battle,
    stood: Standing,
    stands: Standing,
    life: i32,
) -> [(&'static str, f64); 16] {
    let heroes_gain = |of: fn(&Unit) -> i32| change.living_gain(Side::Heroes, of);
    let monsters_loss = |of: fn(&Unit) -> i32| -change.living_gain(Side::Monsters, of);
    let useful_block = |hero: UnitId| {
        let incoming = (change.before[hero].hp - idle[hero].hp).max(0);
        change.unit_gain(hero, |unit| unit.block).min(incoming)
    };
    let total = |of: fn(&Unit) -> i32| f64::from(living_total(change.before, Side::Heroes, of));
    let won = change.after.outcome == Outcome::Victory;
    let cards_played = i32::from(matches!(command, Command::Play { .. }));
    [
        ("cost", (-heroes_gain(|unit| unit.energy)).into()),
        ("damage", monsters_loss(|unit| unit.hp).into()),
        ("broken", monsters_loss(|unit| unit.block).into()),
        ("kills", monsters_loss(|_| 1).into()),
        ("victory", (won && !change.after.fled).into()),
        ("hp", (heroes_gain(|unit| unit.hp) + life * heroes_gain(|unit| unit.commanded.into())).into()),
        ("block", change.before.heroes().map(useful_block).sum::<i32>().into()),
        ("cards", (heroes_gain(|unit| unit.pile(Pile::Hand).len() as i32) + cards_played).into()),
        ("buffs", change.swing(catalog).into()),
        ("lasting", change.placed().into()),
        ("closer", if won { 0.0 } else { (stood.steps - stands.steps).into() }),
        ("openings", (stands.openings - stood.openings).into()),
        ("progress", stands.progress - stood.progress),
        ("had_opening", (stood.openings > 0).into()),
        ("potion", matches!(command, Command::Potion { .. }).into()),
        ("health", total(|unit| unit.hp) / total(|unit| unit.max_hp).max(1.0)),
    ]
}

/// A move whose script fails is passed over. `nodes` counts the moves that it simulates.
pub fn best_command(game: &Game, battle: &Battle, nodes: &mut u64) -> Checked<Command> {
    let priorities = priorities(game)?;
    let mut battle = blindfolded(&game.catalog, battle);
    let mut commands = Vec::new();
    game.rules().on(&mut battle).legal_commands(&mut commands).map_err(|stop| stop.into_problem())?;
    if commands.len() <= 1 || is_overlong(&battle) {
        return Ok(Command::EndTurn);
    }
    *nodes += commands.len() as u64;
    let idle = after(game, &battle, Command::EndTurn).unwrap_or_else(|_| battle.clone());
    let standings: Vec<Standing> = battle.ids(Side::Heroes).map(|hero| standing(game, &mut battle, hero)).collect();
    let mut best = Command::EndTurn;
    let mut best_worth = 0.0;
    for command in commands {
        let Some(hero) = command.actor(&battle) else { continue };
        let Ok(mut now) = after(game, &battle, command) else { continue };
        let stood = standings[usize::from(hero.index)];
        let stands = standing(game, &mut now, hero);
        let change = Change { before: &battle, after: &now };
        let measures = measure(&game.catalog, command, change, &idle, stood, stands, priorities.life);
        let worth = game.vm.score(priorities.play, &measures)?;
        if worth > best_worth {
            best = command;
            best_worth = worth;
        }
    }
    Ok(best)
}

/// Whether a move has asked so much that the same answers might keep it going for ever.
pub fn goes_in_circles(choice: &Choice) -> bool {
    let is_for_a_word = matches!(choice.candidates.first(), Some(Candidate::Text(_)));
    choice.earlier >= if is_for_a_word { PATIENCE_WITH_WORDS } else { PATIENCE }
}

/// Takes the weakest monster, parts with clutter first, and else takes the first candidate.
pub fn best_answer(catalog: &Catalog, battle: &Battle, choice: &Choice) -> Answer {
    if goes_in_circles(choice) {
        return Rng::stream(choice.earlier.into(), 7).answer(catalog, battle, choice).flatten();
    }
    let rank = |candidate: &Candidate| match *candidate {
        Candidate::Unit(unit) => battle[unit].hp,
        Candidate::Card(CardRef::Copy(copy)) if catalog.is_clutter(battle[copy].card) => {
            if battle[copy].pile == Pile::Hand { -1 } else { 1 }
        }
        _ => 0,
    };
    let (index, best) = choice.candidates.iter().map(rank).enumerate().min_by_key(|&(_, rank)| rank)?;
    (!choice.optional || best < 0).then_some(index)
}

/// `allowed` says which options can be taken.
pub fn appraise(game: &Game, run: &RunState, offer: &Offer, allowed: &[bool]) -> Checked<Appraisal> {
    let catalog = &game.catalog;
    let priorities = priorities(game)?;
    let sum = |of: &dyn Fn(&Adventurer) -> i32| f64::from(run.party.iter().map(of).sum::<i32>());
    let is = |truth: bool| f64::from(u8::from(truth));
    let measures = |option: &OfferOption| {
        let card = option.card.as_ref().and_then(|label| catalog.parse_card(None, label).ok());
        let rarity = card.and_then(|(card, _)| catalog.pool_rank(catalog.cards[card].rarity.as_deref()));
        [
            ("card", is(option.card.is_some())),
            ("rarity", rarity.map_or(0.0, f64::from)),
            ("deck_size", run.party.get(option.hero.unwrap_or(0)).map_or(0.0, |hero| hero.deck.len() as f64)),
            ("relic", is(option.relic.is_some())),
            ("potion", is(option.potion.is_some())),
            ("heal", sum(&|hero| option.heal.unwrap_or(0).min(hero.max_hp - hero.hp)) / run.party.len() as f64),
            ("upgrade", is(option.upgrade)),
            ("remove", is(option.remove)),
            ("health", sum(&|hero| hero.hp) / sum(&|hero| hero.max_hp).max(1.0)),
        ]
    };
    let terms = |option| Ok(vec![("Worth".into(), game.vm.score(priorities.offer, &measures(option))?)]);
    Ok(Appraisal::of_offer(offer, allowed, None, offer.options.iter().map(terms).collect::<Result<_, _>>()?))
}
