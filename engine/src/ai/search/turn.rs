//! Sizes a turn up, and asks the scripts how to search it.

use super::dials::Dials;
use super::places::Approach;
use super::probe::Probes;
use super::sim::{Sim, Workspace, expose};
use super::state::{Search, Weights};
use crate::ai::change::{hero_total, monster_hp};
use crate::ai::heuristics::{Dial, Heuristics};
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::host::Given;

/// Copies count, and so does a card whose target is a walk away.
fn playable_cards(game: &Game, battle: &mut Battle, hero: UnitId) -> usize {
    let hand = battle[hero].pile(Pile::Hand).to_vec();
    let has_grid = battle.grid.is_some();
    let mut resolver = game.rules().on(battle);
    let mut commands = Vec::new();
    let mut is_playable = |card: CopyId| {
        let play = Command::Play { card, target: Target::None };
        commands.clear();
        if has_grid {
            matches!(resolver.check_unaimed(play), Ok(Ok(())))
        } else {
            resolver.aimed_commands(play, &mut commands).is_ok() && !commands.is_empty()
        }
    };
    hand.into_iter().filter(|&card| is_playable(card)).count()
}

/// The HP that the heroes would lose this round, if they did nothing and had no block.
fn incoming_damage(sim: &mut Sim, battle: &Battle) -> i32 {
    let mut idle = sim.copy(battle);
    for unit in idle.sides[Side::Heroes as usize].iter_mut().filter(|unit| unit.alive) {
        expose(unit);
    }
    let unhurt = hero_total(&idle, |unit| unit.hp);
    sim.end_round(&mut idle);
    let lost = unhurt - hero_total(&idle, |unit| unit.hp);
    sim.recycle(idle);
    lost.max(0)
}

/// The median range of the attacks among all of a hero's cards.
fn usual_range(catalog: &Catalog, battle: &Battle, hero: UnitId) -> i32 {
    let playable_of = |&copy: &CopyId| &catalog.face(battle[copy].card, battle[copy].upgrades).playable;
    let attacks = battle[hero].all_cards().iter().map(playable_of).filter(|playable| playable.attacks);
    let mut ranges: Vec<i32> = attacks.map(|attack| attack.aim.range).collect();
    ranges.sort_unstable();
    ranges.get(ranges.len() / 2).copied().unwrap_or(1)
}

fn ask_for_weights(heuristics: &Heuristics, turn: &Given) -> Checked<Weights> {
    let mut weights = Weights::default();
    for term in &heuristics.tuning.terms {
        let Some(weighted) = &term.weighted else { continue };
        let now = heuristics.host.number(&weighted.now, &[turn])?;
        weights.now[weighted.measure] += now;
        weights.later[weighted.measure] += heuristics.host.number(&weighted.later, &[turn])?;
        weights.by_term.push((term.name.clone(), weighted.measure, now));
    }
    Ok(weights)
}

fn ask_for_dials(heuristics: &Heuristics, turn: &Given) -> Checked<Dials> {
    let values = heuristics.tuning.dials.iter().map(|formula| heuristics.host.number(formula, &[turn]));
    values.collect::<Result<_, _>>().map(Dials)
}

impl<'a> Search<'a> {
    /// Also returns the turn, as the scripts see it. The position becomes the first node.
    pub(super) fn new(
        game: &'a Game,
        heuristics: &'a Heuristics,
        mut battle: Box<Battle>,
        hero: UnitId,
        seed: u64,
        effort: u64,
        space: &'a mut Workspace,
    ) -> Checked<(Search<'a>, Given)> {
        let catalog = &*game.catalog;
        let mut sim = Sim::new(game, space, &mut battle);
        let playable = playable_cards(game, &mut battle, hero);
        let monsters = battle.living(Side::Monsters).count();
        let health = f64::from(battle[hero].hp) / f64::from(battle[hero].max_hp.max(1));
        let risk = heuristics.tuning.band_for(health).name.clone();
        let each_monster_hp = || battle.living(Side::Monsters).map(|unit| battle[unit].hp);
        let turn = heuristics.host.begin(vec![
            ("risk", risk.clone().into()),
            ("elite", (battle.room != Room::Monster).into()),
            ("incoming", incoming_damage(&mut sim, &battle).into()),
            ("foreseen", catalog.game.intents.into()),
            ("monsters", monsters.into()),
            ("monster_hp", monster_hp(&battle).into()),
            ("weakest", each_monster_hp().min().unwrap_or(0).into()),
            ("healthiest", each_monster_hp().max().unwrap_or(0).into()),
            ("effort", (effort as f64).into()),
            ("objectives", sim.objectives.len().into()),
            ("grid", battle.grid.is_some().into()),
            ("hp", battle[hero].hp.into()),
            ("max_hp", battle[hero].max_hp.into()),
            ("health", health.into()),
            ("block", hero_total(&battle, |unit| unit.block).into()),
            ("energy", battle[hero].energy.into()),
            ("playable", playable.into()),
            ("potions", battle[hero].potions.len().into()),
            ("heroes", battle.heroes().count().into()),
            ("room", battle.room.word().into()),
            ("round", (battle.round as usize).into()),
            ("in_run", (battle.campaign().is_some() && !sim.space.is_outside_runs).into()),
            ("spends_potions", sim.space.spends_potions.into()),
            ("weights", heuristics.weights(sim.space.weights.as_deref())),
        ]);
        let dials = ask_for_dials(heuristics, &turn)?;
        sim.coin = dials[Dial::Coin];
        let mut search = Search {
            weights: ask_for_weights(heuristics, &turn)?,
            dials,
            tier: heuristics.tuning.tier_for(playable, monsters),
            start: sim.measures(&mut battle),
            moment: battle.moment(),
            approach: Approach::of(&game.rules().on(&mut battle)),
            reach: usual_range(catalog, &battle, hero),
            nodes: Vec::with_capacity(64),
            placeholder: None,
            probes: Probes::new(sim.copy(&battle), hero),
            cut_short: false,
            by_key: Default::default(),
            rounds: Default::default(),
            sim,
            heuristics,
            hero,
            seed,
            risk,
        };
        search.plant(battle, 0);
        Ok((search, turn))
    }
}
