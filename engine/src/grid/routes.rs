//! Searches over ground that is slow or dangerous.

use super::cell::Cell;
use super::distances::Distances;
use super::floor::{CLOSED, Grid, UNREACHED};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Of two routes, the one with fewer hazards is the better, whatever it costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Price {
    pub hazards: i32,
    pub cost: i32,
}

impl Price {
    pub const STEP: Price = Price { hazards: 0, cost: 1 };
}

impl std::ops::Add for Price {
    type Output = Price;

    fn add(self, other: Price) -> Price {
        Price { hazards: self.hazards + other.hazards, cost: self.cost + other.cost }
    }
}

/// Whether the routes of a search lead out of its cells, or into them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Out,
    In,
}

/// What it takes to enter each cell.
pub struct Ground<'a> {
    grid: &'a Grid,
    /// A closed cell has none. A route may still start on one.
    prices: Vec<Option<Price>>,
}

impl<'a> Ground<'a> {
    /// Every floor cell takes one step.
    pub fn new(grid: &'a Grid) -> Ground<'a> {
        Ground { grid, prices: grid.terrain.iter().map(|&place| (place != CLOSED).then_some(Price::STEP)).collect() }
    }

    pub fn close(&mut self, cell: Cell) {
        if let Some(index) = self.grid.index(cell) {
            self.prices[index] = None;
        }
    }

    /// Raises each part of an open cell's price to at least that.
    pub fn raise(&mut self, cell: Cell, least: Price) {
        if let Some(price) = self.grid.index(cell).and_then(|index| self.prices[index].as_mut()) {
            *price = Price { hazards: price.hazards.max(least.hazards), cost: price.cost.max(least.cost) };
        }
    }

    pub fn price(&self, cell: Cell) -> Option<Price> {
        self.prices[self.grid.index(cell)?]
    }

    /// The best route between every cell and the nearest of `ends`, as far as `limit` in cost.
    pub fn routes(&self, ends: impl IntoIterator<Item = Cell>, heading: Heading, limit: i32) -> Routes<'a> {
        let grid = self.grid;
        let mut routes = Routes { grid, links: vec![None; self.prices.len()], reached: Vec::new() };
        let ends = ends.into_iter().filter_map(|cell| grid.index(cell));
        let mut open: BinaryHeap<_> = ends.map(|index| Reverse((Price::default(), index, index))).collect();
        while let Some(Reverse((price, index, before))) = open.pop() {
            if routes.links[index].is_some() {
                continue;
            }
            routes.links[index] = Some((price, before));
            routes.reached.push(index);
            for next in grid.beyond(index).filter(|&next| routes.links[next].is_none() && grid.terrain[next] != CLOSED)
            {
                let step = match heading {
                    Heading::Out => self.prices[next],
                    Heading::In => self.prices[index].or((index == before).then_some(Price::STEP)),
                };
                let total = step.map(|step| price + step).filter(|total| total.cost <= limit);
                open.extend(total.map(|total| Reverse((total, next, index))));
            }
        }
        routes
    }

    /// The cost of each route, without the closed cells that one could start on. The ground must have no hazards.
    pub fn distances(&self, ends: impl IntoIterator<Item = Cell>, heading: Heading, limit: i32) -> Distances<'a> {
        let routes = self.routes(ends, heading, limit.min(i32::from(CLOSED) - 1));
        let mut found = Distances { grid: self.grid, steps: vec![UNREACHED; self.prices.len()], reached: Vec::new() };
        for (index, (price, before)) in routes.reached.iter().filter_map(|&index| Some((index, routes.links[index]?))) {
            if self.prices[index].is_some() || index == before {
                found.steps[index] = price.cost as u16;
                found.reached.push(index as u16);
            }
        }
        found
    }
}

pub struct Routes<'a> {
    grid: &'a Grid,
    /// For each place, its price and the place before it in the search.
    links: Vec<Option<(Price, usize)>>,
    reached: Vec<usize>,
}

impl Routes<'_> {
    pub fn price(&self, cell: Cell) -> Option<Price> {
        self.links[self.grid.index(cell)?].map(|(price, _)| price)
    }

    /// Every cell that was reached, the best first, and then in reading order.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, Price)> + '_ {
        self.reached.iter().filter_map(|&index| Some((self.grid.cell(index), self.links[index]?.0)))
    }

    /// The cells to enter on the way out to `goal`.
    pub fn route(&self, goal: Cell) -> Option<Vec<Cell>> {
        let mut index = self.grid.index(goal)?;
        let mut route = Vec::new();
        while self.links[index]?.1 != index {
            route.push(self.grid.cell(index));
            index = self.links[index]?.1;
        }
        route.reverse();
        Some(route)
    }
}
