//! Sizes a turn up, and asks the scripts how to search it.

use super::*;
use measure::hero_total;
use std::ops::Index;

#[derive(Default)]
pub(super) struct Dials(Vec<f64>);

impl Dials {
    /// Within what a search can bear, whatever a script asks for.
    pub fn count(&self, dial: Dial) -> usize {
        let most = match dial {
            Dial::LethalNodes | Dial::LongShotNodes => 1_000_000,
            Dial::Rollouts => 10_000,
            _ => 200,
        };
        (self[dial] as usize).min(most)
    }
}

impl Index<Dial> for Dials {
    type Output = f64;

    fn index(&self, dial: Dial) -> &f64 {
        &self.0[dial as usize]
    }
}

/// Copies count, and so does a card whose target is a walk away.
fn playable_cards(game: &Game, battle: &mut Battle, hero: UnitId) -> usize {
    let (hand, has_grid) = (battle[hero].pile(Pile::Hand).to_vec(), battle.grid.is_some());
    let (mut resolver, mut commands) = (game.rules().on(battle), Vec::new());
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

impl<'a> Search<'a> {
    /// Also returns the turn, as the scripts see it. The position becomes the first node.
    pub(super) fn new(
        game: &'a Game,
        mut battle: Box<Battle>,
        hero: UnitId,
        seed: u64,
        effort: u64,
        space: &'a mut Workspace,
    ) -> Got<(Search<'a>, Given)> {
        let (catalog, heuristics) = (&*game.catalog, game.heuristics()?);
        let (tuning, mut sim) = (&heuristics.tuning, sim::Sim::new(game.rules(), space));
        let (playable, monsters) = (playable_cards(game, &mut battle, hero), battle.living(Side::Monsters).count());
        let tier = tuning.tiers.iter().find(|tier| playable >= tier.cards || monsters >= tier.monsters);
        let health = f64::from(battle[hero].hp) / f64::from(battle[hero].max_hp.max(1));
        let risk =
            tuning.bands.iter().find(|band| health >= band.from).unwrap_or(&tuning.bands[tuning.bands.len() - 1]);

        let mut idle = sim.copy(&battle);
        idle.sides[0]
            .iter_mut()
            .filter(|unit| unit.alive)
            .for_each(|unit| (unit.block, unit.hp, unit.max_hp) = (0, 9_999, 9_999));
        let unhurt = hero_total(&idle, |unit| unit.hp);
        sim.end_round(&mut idle);
        let incoming = (unhurt - hero_total(&idle, |unit| unit.hp)).max(0);
        sim.recycle(idle);
        let foes = || battle.living(Side::Monsters).map(|unit| battle[unit].hp);
        let turn = heuristics.begin(vec![
            ("risk", risk.name.clone().into()),
            ("elite", (battle.room != Room::Monster).into()),
            ("incoming", incoming.into()),
            ("foreseen", catalog.game.intents.into()),
            ("monsters", monsters.into()),
            ("monster_hp", monster_hp(&battle).into()),
            ("weakest", foes().min().unwrap_or(0).into()),
            ("healthiest", foes().max().unwrap_or(0).into()),
            ("effort", (effort as f64).into()),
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
        ]);
        let ask = |formula| heuristics.number(formula, &[&turn]);
        let (mut now, mut later, mut weights) = (Measures::default(), Measures::default(), Vec::new());
        for (name, own) in tuning.terms.iter().filter_map(|term| Some((&term.name, term.weighted.as_ref()?))) {
            let weight = ask(&own.now)?;
            now[own.measure] += weight;
            later[own.measure] += ask(&own.later)?;
            weights.push((name.clone(), own.measure, weight));
        }
        let playable_of = |&copy: &CopyId| &catalog.face(battle[copy].card, battle[copy].upgrades).playable;
        let mut ranges: Vec<i32> = battle[hero]
            .all_cards()
            .iter()
            .map(playable_of)
            .filter(|own| own.attacks)
            .map(|own| own.aim.range)
            .collect();
        ranges.sort_unstable();
        let mut search = Search {
            dials: Dials(tuning.dials.iter().map(ask).collect::<Got<_>>()?),
            tier: *tier.unwrap_or(&tuning.tiers[tuning.tiers.len() - 1]),
            risk: risk.name.clone(),
            start: Measures::of(catalog, &battle),
            approach: places::Approach::of(&game.rules().on(&mut battle)),
            reach: ranges.get(ranges.len() / 2).copied().unwrap_or(1),
            nodes: Vec::with_capacity(64),
            placeholder: None,
            probes: vec![None; catalog.cards.abouts().len() * 2],
            cut_short: false,
            sim,
            heuristics,
            hero,
            seed,
            now,
            later,
            weights,
        };
        search.plant(battle, 0);
        Ok((search, turn))
    }
}
