//! The greedy agent. The host measures what each move would do, and Lua says what that is worth.

use super::Appraisal;
use super::sight::{blindfolded, is_overlong};
use crate::battle::{Answer, Candidate, Choice, Chooser, Flow};
use crate::content::Game;
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::script::{Offer, OfferOption, RunState};

type Got<T> = Result<T, Diagnostic>;

fn priorities(game: &Game) -> Got<AgentDef> {
    game.catalog.agents.get("simple").copied().ok_or_else(|| {
        Diagnostic::error("no script defines the simple agent")
            .with_help("add agent { id = \"simple\", play = ..., offer = ... }")
    })
}

/// Answers questions as `best_answer` does.
pub struct Unthinking;

impl Chooser for Unthinking {
    fn answer(&mut self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        Some(best_answer(catalog, battle, choice))
    }
}

fn after(game: &Game, battle: &Battle, command: Command) -> Flow<Battle> {
    let (mut battle, mut chooser) = (battle.clone(), Unthinking);
    let mut resolver = game.rules().on(&mut battle);
    resolver.chooser = Some(&mut chooser);
    resolver.execute(command)?;
    Ok(battle)
}

fn total(battle: &Battle, side: Side, of: impl Fn(&Unit) -> i32) -> f64 {
    battle.side(side).iter().filter(|unit| unit.alive).map(|unit| f64::from(of(unit))).sum()
}

/// The stacks that favour the heroes, less those that favour the monsters.
fn buffs(catalog: &Catalog, battle: &Battle, still: &Battle) -> f64 {
    let favour = |id: UnitId, stack: &Stack| {
        let good = catalog.statuses[stack.id].harms(stack.stacks) != (id.side == Side::Heroes);
        f64::from(stack.stacks.abs().min(8)) * if good { 1.0 } else { -1.0 }
    };
    let both = battle.all_living().filter(|&id| still.contains(id) && still[id].alive);
    both.flat_map(|id| battle[id].statuses.iter().map(move |stack| favour(id, stack))).sum()
}

/// The steps to the nearest monster, and how many of the hero's cards could be aimed at one.
fn standing(game: &Game, battle: &mut Battle, hero: UnitId) -> (f64, f64) {
    if battle.grid.is_none() || !battle[hero].alive {
        return (0.0, 0.0);
    }
    let (monsters, hand) = (battle.living(Side::Monsters).collect::<Vec<_>>(), battle[hero].pile(Pile::Hand).to_vec());
    let mut resolver = game.rules().on(battle);
    let steps =
        monsters.iter().filter_map(|&monster| resolver.walking_distance(hero, resolver.battle[monster].at)).min();
    let mut opens = |&card: &CopyId| {
        let play = Command::Play { card, target: Target::None };
        resolver.playable_of(play).is_some_and(|(_, playable)| playable.attacks && playable.aim.chosen().is_some())
            && monsters
                .iter()
                .any(|&monster| matches!(resolver.check(play.aimed_at(Target::Unit(monster))), Ok(Ok(()))))
    };
    (steps.map_or(0.0, f64::from), hand.iter().filter(|card| opens(card)).count() as f64)
}

/// `threat` is the battle after an idle end of turn, and `stood` the hero's standing before the move.
fn measure(
    game: &Game,
    before: &Battle,
    threat: &Battle,
    now: &mut Battle,
    (hero, command): (UnitId, Command),
    stood: (f64, f64),
) -> Vec<(&'static str, f64)> {
    let (steps, openings) = standing(game, now, hero);
    let change = |side, of: &dyn Fn(&Unit) -> i32| total(now, side, of) - total(before, side, of);
    let useful = |id: UnitId| (now[id].block - before[id].block).min((before[id].hp - threat[id].hp).max(0));
    let things =
        |battle: &Battle| (battle.tiles.len() + battle.scheduled.len() + battle.side(Side::Heroes).len()) as f64;
    let is = |truth: bool| f64::from(u8::from(truth));
    let won = now.outcome == Outcome::Victory;
    vec![
        ("cost", -change(Side::Heroes, &|unit| unit.energy)),
        ("damage", -change(Side::Monsters, &|unit| unit.hp)),
        ("broken", -change(Side::Monsters, &|unit| unit.block)),
        ("kills", -change(Side::Monsters, &|_| 1)),
        ("victory", is(won && !now.fled)),
        ("hp", change(Side::Heroes, &|unit| unit.hp) + 100.0 * change(Side::Heroes, &|unit| unit.commanded.into())),
        ("block", before.heroes().map(useful).sum::<i32>().into()),
        (
            "cards",
            change(Side::Heroes, &|unit| unit.pile(Pile::Hand).len() as i32)
                + is(matches!(command, Command::Play { .. })),
        ),
        ("buffs", buffs(&game.catalog, now, before) - buffs(&game.catalog, before, now)),
        ("lasting", things(now) - things(before)),
        ("closer", if won { 0.0 } else { stood.0 - steps }),
        ("openings", openings - stood.1),
        ("had_opening", is(stood.1 > 0.0)),
        ("potion", is(matches!(command, Command::Potion { .. }))),
        (
            "health",
            total(before, Side::Heroes, |unit| unit.hp) / total(before, Side::Heroes, |unit| unit.max_hp).max(1.0),
        ),
    ]
}

/// A move whose script fails is passed over. `nodes` counts the moves that it simulates.
pub fn best_command(game: &Game, battle: &Battle, nodes: &mut u64) -> Got<Command> {
    let (priorities, mut battle, mut commands) = (priorities(game)?, blindfolded(&game.catalog, battle), Vec::new());
    game.rules().on(&mut battle).legal_commands(&mut commands).map_err(|stop| stop.into_problem())?;
    if commands.len() <= 1 || is_overlong(&battle) {
        return Ok(Command::EndTurn);
    }
    *nodes += commands.len() as u64;
    let threat = after(game, &battle, Command::EndTurn).unwrap_or_else(|_| battle.clone());
    let stood: Vec<(f64, f64)> = battle.ids(Side::Heroes).map(|hero| standing(game, &mut battle, hero)).collect();
    let mut best = (0.0, Command::EndTurn);
    for (hero, command) in commands.into_iter().filter_map(|command| Some((command.actor(&battle)?, command))) {
        let Ok(mut now) = after(game, &battle, command) else { continue };
        let measures = measure(game, &battle, &threat, &mut now, (hero, command), stood[usize::from(hero.index)]);
        let worth = game.vm.score(priorities.play, &measures)?;
        if worth > best.0 {
            best = (worth, command);
        }
    }
    Ok(best.1)
}

/// Takes the weakest monster, parts with clutter first, and else takes the first candidate.
pub fn best_answer(catalog: &Catalog, battle: &Battle, choice: &Choice) -> Answer {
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
pub fn appraise(game: &Game, run: &RunState, offer: &Offer, allowed: &[bool]) -> Got<Appraisal> {
    let (catalog, priorities) = (&game.catalog, priorities(game)?);
    let sum = |of: &dyn Fn(&crate::battle::Adventurer) -> i32| f64::from(run.party.iter().map(of).sum::<i32>());
    let is = |truth: bool| f64::from(u8::from(truth));
    let measures = |option: &OfferOption| {
        let card = option.card.as_ref().and_then(|label| catalog.parse_card(None, label).ok());
        let rarity = card.and_then(|(card, _)| pool_rank(catalog.cards[card].rarity.as_deref()));
        [
            ("card", is(option.card.is_some())),
            ("rarity", rarity.map_or(0.0, |place| place as f64 + 1.0)),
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
    Ok(Appraisal::new(offer, allowed, None, offer.options.iter().map(terms).collect::<Got<_>>()?))
}
