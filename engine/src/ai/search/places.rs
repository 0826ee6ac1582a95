//! A grid offers dozens of cells for each walk or throw, and a crowd as many targets. The search tries only those that stand for the rest.

use super::dials::Dials;
use super::sim::Sim;
use crate::ai::heuristics::Dial;
use crate::battle::Resolver;
use crate::grid::{Body, Cell};
use crate::model::*;
use smallvec::SmallVec;
use std::cmp::Reverse;

/// The steps from each cell to the nearest monster.
#[derive(Default)]
pub(super) struct Approach {
    width: usize,
    steps: Vec<u16>,
}

const UNREACHABLE: u16 = 99;

impl Approach {
    pub fn of(resolver: &Resolver) -> Approach {
        let battle = &*resolver.battle;
        let Some(grid) = &battle.grid else { return Approach::default() };
        let width = grid.width() as usize;
        let mut steps = vec![UNREACHABLE; width * grid.height() as usize];
        let monsters = battle.living(Side::Monsters).flat_map(|unit| battle.cells_of(unit));
        for (cell, taken) in grid.distances_from(monsters, resolver.barred_cells(Travel::Walk), i32::MAX).reached() {
            steps[cell.y as usize * width + cell.x as usize] = taken as u16;
        }
        Approach { width, steps }
    }

    pub fn steps(&self, from: Cell) -> i32 {
        self.steps.get(from.y as usize * self.width + from.x as usize).map_or(0, |&steps| steps.into())
    }
}

/// The shortest and the longest range among the attacks in a hand.
pub(super) fn attack_ranges(catalog: &Catalog, battle: &Battle, hero: UnitId) -> Option<(i32, i32)> {
    let playable = |&copy: &CopyId| &catalog.face(battle[copy].card, battle[copy].upgrades).playable;
    let hand = battle[hero].pile(Pile::Hand).iter().map(playable);
    let is_attack =
        |playable: &&Playable| playable.attacks || matches!(playable.aim.chosen(), Some(Among::Enemies | Among::Cells));
    let mut ranges = hand.filter(is_attack).map(|attack| attack.aim.range);
    let first = ranges.next()?;
    Some(ranges.fold((first, first), |(shortest, longest), range| (shortest.min(range), longest.max(range))))
}

pub(super) fn reaches(resolver: &Resolver, from: Body, to: Body, range: i32) -> bool {
    resolver.out_of_reach(from, to, range).is_none()
}

/// The cell on which a hero would be furthest towards the objectives, if that is further than now.
pub(super) fn best_for_objective(
    resolver: &mut Resolver,
    rules: &[RuleId],
    hero: UnitId,
    cells: &[Cell],
) -> Option<Cell> {
    if rules.is_empty() {
        return None;
    }
    let home = resolver.battle[hero].at;
    let mut best = (resolver.progress(rules).ok()?, None);
    for &cell in cells {
        resolver.battle[hero].at = cell;
        let Ok(progress) = resolver.progress(rules) else { break };
        if progress > best.0 {
            best = (progress, Some(cell));
        }
    }
    resolver.battle[hero].at = home;
    best.1
}

struct Spot {
    cell: Cell,
    /// Something waits to land there, or lies there.
    marked: bool,
    /// How many monsters stand next to it.
    beside: usize,
    /// The range to the nearest monster.
    nearest: i32,
}

/// The safest cell, the closest, one to strike each of the weakest monsters from, and one on each sort of tile.
fn standing_places(resolver: &Resolver, approach: &Approach, hero: UnitId, cells: &[Cell], most: usize) -> Vec<Cell> {
    let battle = &*resolver.battle;
    let mut monsters: SmallVec<[&Unit; 8]> = battle.living(Side::Monsters).map(|unit| &battle[unit]).collect();
    monsters.sort_by_key(|unit| unit.hp);
    let spot = |&cell: &Cell| Spot {
        cell,
        marked: !battle.tiles_at(cell).is_empty() || battle.scheduled.iter().any(|effect| effect.cells.contains(&cell)),
        beside: monsters.iter().filter(|unit| battle.range(unit.body(), cell) == 1).count(),
        nearest: monsters.iter().map(|unit| battle.range(unit.body(), cell)).min().unwrap_or(0),
    };
    let spots: Vec<Spot> = cells.iter().map(spot).collect();
    let safety = |spot: &&Spot| (spot.marked, spot.beside, Reverse(spot.nearest));
    let mut kept = Vec::with_capacity(most);
    let mut keep = |spot: Option<&Spot>| {
        if let Some(spot) = spot.filter(|spot| kept.len() < most && !kept.contains(&spot.cell)) {
            kept.push(spot.cell);
        }
    };
    keep(spots.iter().min_by_key(safety));
    keep(spots.iter().min_by_key(|spot| (spot.marked, approach.steps(spot.cell), spot.beside)));
    let (shortest, longest) = attack_ranges(resolver.catalog, battle, hero).unwrap_or((0, 0));
    for monster in &monsters {
        for range in [longest, shortest].into_iter().skip(usize::from(longest == shortest)) {
            keep(
                spots
                    .iter()
                    .filter(|spot| reaches(resolver, spot.cell.into(), monster.body(), range))
                    .min_by_key(safety),
            );
        }
    }
    keep(spots.iter().filter(|spot| spot.beside > 1).max_by_key(|spot| (!spot.marked, spot.beside)));
    let mut sorts: SmallVec<[TileId; 4]> = SmallVec::new();
    for spot in &spots {
        if let Some(tile) = battle.tiles_at(spot.cell).first().filter(|tile| !sorts.contains(&tile.id)) {
            sorts.push(tile.id);
            keep(Some(spot));
        }
    }
    // Where the scripts ask for a wide search, an attack may have a shape that only trying each cell can find.
    if 2 * most >= cells.len() {
        for spot in &spots {
            keep(Some(spot));
        }
    }
    kept
}

/// The cells with most monsters and fewest heroes about them, and the best of those that hold a tile.
fn landing_places(battle: &Battle, cells: &[Cell], dials: &Dials) -> Vec<Cell> {
    let most = dials.count(Dial::Places);
    let [splash, lure, friendly_fire] =
        [Dial::Splash, Dial::Lure, Dial::FriendlyFire].map(|dial| dials.count(dial) as i32);
    let crowd = |cell: Cell| -> i32 {
        let weight = |unit: UnitId| match (unit.side, battle.range(battle[unit].body(), cell)) {
            (Side::Monsters, range @ 0..=1) => splash - range * splash / 8,
            (Side::Monsters, range) => (lure - range).max(0),
            (Side::Heroes, range) => -friendly_fire * i32::from(range <= 1),
        };
        battle.all_living().map(weight).sum()
    };
    let mut ranked = cells.to_vec();
    ranked.sort_by_cached_key(|&cell| Reverse(crowd(cell)));
    let on_tile = ranked.iter().copied().find(|&cell| !battle.tiles_at(cell).is_empty());
    let on_monster =
        ranked.iter().copied().find(|&cell| battle.unit_at(cell).is_some_and(|unit| unit.side == Side::Monsters));
    ranked.truncate(most.div_ceil(2));
    ranked.extend(on_tile.into_iter().chain(on_monster));
    ranked
}

fn target_cell(command: &Command) -> Option<Cell> {
    if let Target::Cell(cell) = command.target() { Some(cell) } else { None }
}

/// Of the targets of one card or potion: one of each that differs, and of those the weakest and the healthiest.
fn telling_targets(battle: &Battle, group: &[Command], most: usize) -> Vec<Command> {
    let unit = |command: &Command| if let Target::Unit(unit) = command.target() { Some(&battle[unit]) } else { None };
    let looks = |command: &Command| {
        unit(command).map(|unit| (unit.hp + unit.block, unit.kind, unit.intent, &unit.statuses, unit.at))
    };
    let mut kept = group.to_vec();
    kept.sort_by_key(|command| looks(command).map(|(toughness, kind, ..)| (toughness, kind)));
    kept.dedup_by(|one, other| looks(one) == looks(other));
    let healthiest = kept.pop();
    kept.truncate(most.saturating_sub(1));
    kept.extend(healthiest);
    kept
}

/// Adds the commands of a hero that are worth trying.
pub(super) fn promising_moves(
    sim: &mut Sim,
    approach: &Approach,
    dials: &Dials,
    battle: &mut Battle,
    hero: UnitId,
    commands: &mut Vec<Command>,
) {
    let start = commands.len();
    let mut resolver = sim.rules.on(battle);
    let listed = resolver.commands_of(hero, commands);
    sim.passed(listed);
    let most = dials.count(Dial::Places);
    let most_targets = dials.count(Dial::Targets);
    if resolver.battle.grid.is_none() && resolver.battle.side(Side::Monsters).len() <= most_targets {
        return;
    }
    let unaimed = |command: &Command| command.aimed_at(Target::Cell(Cell::default()));
    for group in commands.split_off(start).chunk_by(|one, other| unaimed(one) == unaimed(other)) {
        let cells: Vec<Cell> = group.iter().filter_map(target_cell).collect();
        if group.len() > most_targets && matches!(group[0].target(), Target::Unit(_)) {
            commands.extend(telling_targets(resolver.battle, group, most_targets));
            continue;
        }
        if cells.len() <= most {
            commands.extend(group);
            continue;
        }
        let is_thrown =
            resolver.playable_of(group[0]).is_some_and(|(_, playable)| playable.aim.chosen() == Some(Among::Cells));
        let kept = if is_thrown {
            landing_places(resolver.battle, &cells, dials)
        } else {
            let onward = best_for_objective(&mut resolver, &sim.objectives, hero, &cells);
            standing_places(&resolver, approach, hero, &cells, most).into_iter().chain(onward).collect()
        };
        commands.extend(group.iter().filter(|command| target_cell(command).is_some_and(|cell| kept.contains(&cell))));
    }
}
