//! Where each event of a move happened.

use super::*;
use crate::grid::Cell;
use std::collections::BTreeMap;

/// Follows the units through a move.
pub(super) struct Tracker {
    /// Empty in a fight with no board.
    cells: BTreeMap<UnitId, Cell>,
    /// The steps of the walk in progress, which has one line in the log.
    walk: (Option<UnitId>, Vec<Cell>),
}

impl Tracker {
    /// `after` is the battle at the end of the events.
    pub fn before(after: &Battle, events: &[Event]) -> Tracker {
        let units = after.all_ids().filter(|_| after.grid.is_some());
        let mut cells: BTreeMap<UnitId, Cell> = units.map(|unit| (unit, after[unit].at)).collect();
        for event in events.iter().rev() {
            if let Event::Moved { unit, from, .. } = *event {
                cells.insert(unit, from);
            }
        }
        Tracker { cells, walk: Default::default() }
    }

    pub fn follow(&mut self, event: &Event) -> Places {
        let (walker, mut steps) = std::mem::take(&mut self.walk);
        let (units, mut cells) = match *event {
            Event::Moved { unit, from, to, .. } => {
                steps.retain(|_| walker == Some(unit));
                steps.push(from);
                self.cells.insert(unit, to);
                self.walk = (Some(unit), steps.clone());
                (vec![unit], steps)
            }
            Event::Hit { source, target, .. } => (source.into_iter().chain([target]).collect(), Vec::new()),
            Event::OutOfRange { unit, target } => (vec![unit, target], Vec::new()),
            Event::Landed { ref cells, .. } => (Vec::new(), cells.clone()),
            Event::Said { unit, cell, .. } => (Vec::from_iter(unit), Vec::from_iter(cell)),
            Event::Spawned { unit, at, .. } | Event::Revived { unit, at, .. } => {
                self.cells.entry(unit).and_modify(|cell| *cell = at);
                (vec![unit], Vec::new())
            }
            Event::Reshuffled(unit)
            | Event::HeroBegan(unit)
            | Event::Died(unit)
            | Event::Left(unit)
            | Event::Peeked(unit, _) => (vec![unit], Vec::new()),
            Event::Revealed { unit, .. }
            | Event::Played { unit, .. }
            | Event::PotionUsed { unit, .. }
            | Event::Healed { unit, .. }
            | Event::MaxHpChanged { unit, .. }
            | Event::BlockChanged { unit, .. }
            | Event::EnergyChanged { unit, .. }
            | Event::StatusChanged { unit, .. }
            | Event::Scheduled { unit, .. }
            | Event::CounterChanged { holder: Holder::Unit(unit), .. } => (vec![unit], Vec::new()),
            _ => Default::default(),
        };
        cells.extend(units.iter().filter_map(|unit| self.cells.get(unit)));
        Places { cells, units }
    }
}
