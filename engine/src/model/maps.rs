//! Reads a map.

use super::*;
use crate::diagnostic::Diagnostic;
use crate::grid::{Cell, Grid, Tiling};
use std::sync::Arc;

/// Where in a map a mistake is.
#[derive(Clone, Copy, Debug)]
pub enum MapPart {
    Row(usize),
    Edge(usize),
}

impl MapPart {
    /// Its path in a file, whose rows are in that field.
    pub fn path(self, rows: &str) -> String {
        match self {
            MapPart::Row(row) => format!("{rows}/{row}"),
            MapPart::Edge(edge) => format!("edges/{edge}"),
        }
    }
}

impl Catalog {
    pub fn parse_board(
        &self,
        rows: &[String],
        tiling: Tiling,
        edges: &[[Cell; 2]],
    ) -> Result<Board, (MapPart, Diagnostic)> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let limit = Grid::MAX_SIDE;
        if !(1..=limit).contains(&width) || rows.len() > limit {
            return Err((
                MapPart::Row(0),
                Diagnostic::error(format!("a map has 1 to {limit} rows of 1 to {limit} cells")),
            ));
        }
        let mut walls = Vec::new();
        let mut tiles = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            let length = row.chars().count();
            if length != width {
                return Err((
                    MapPart::Row(y),
                    Diagnostic::error(format!("this row has {length} cells, but the first has {width}")),
                ));
            }
            for (x, symbol) in row.chars().enumerate() {
                walls.push(symbol == '#');
                if symbol == '#' || symbol == '.' {
                    continue;
                }
                let Some(id) = self.tiles.ids().find(|&tile| self.tiles[tile].symbol == Some(symbol)) else {
                    let help = "'.' is floor and '#' is wall; any other character needs a tile with that symbol";
                    return Err((
                        MapPart::Row(y),
                        Diagnostic::error(format!("unknown map symbol '{symbol}'")).with_help(help),
                    ));
                };
                tiles.push(Tile { cell: Cell::new(x as i16, y as i16), id, stacks: self.tiles[id].stacks });
            }
        }
        let mut grid =
            Grid::new(tiling, width as i16, rows.len() as i16, |cell| walls[cell.y as usize * width + cell.x as usize]);
        for (place, &[one, other]) in edges.iter().enumerate() {
            let help = "an edge is a thin wall, given as the two cells that it parts";
            grid.add_edge(one, other).map_err(|why| (MapPart::Edge(place), Diagnostic::error(why).with_help(help)))?;
        }
        Ok(Board { grid: Arc::new(grid), tiles })
    }
}
