use super::*;

fn grid(rows: &[&str]) -> Grid {
    tiled(Tiling::Square, rows)
}

fn tiled(tiling: Tiling, rows: &[&str]) -> Grid {
    Grid::new(tiling, rows[0].len() as i16, rows.len() as i16, |cell| {
        rows[cell.y as usize].as_bytes()[cell.x as usize] == b'#'
    })
}

fn sees(rows: &[&str], from: (i16, i16), to: (i16, i16)) -> bool {
    grid(rows).in_sight(Cell::new(from.0, from.1), Cell::new(to.0, to.1), |_| false)
}

#[test]
fn sight_grazes_one_corner_but_not_two() {
    assert!(sees(&[".#", ".."], (0, 0), (1, 1)));
    assert!(!sees(&[".#", "#."], (0, 0), (1, 1)));
}

#[test]
fn sight_is_blocked_by_any_wall_that_the_segment_enters() {
    assert!(!sees(&[".#.", "..."], (0, 0), (2, 1)));
    assert!(!sees(&["...", ".#."], (0, 0), (2, 1)));
    assert!(sees(&["..#", "#.."], (0, 0), (2, 1)));
}

#[test]
fn a_route_goes_around_walls_and_closed_cells() {
    let grid = grid(&["...", ".#.", "..."]);
    let route = grid.distances(Cell::new(0, 0), [Cell::new(1, 0)], 9).route(Cell::new(2, 1));
    let expected = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1)].map(|(x, y)| Cell::new(x, y));
    assert_eq!(route.as_deref(), Some(&expected[..]));
}

fn maze(tiling: Tiling) -> Grid {
    let mut grid = tiled(tiling, &["..#...", "....#.", ".#....", "...#..", "#....."]);
    grid.add_edge(Cell::new(2, 2), Cell::new(3, 2)).unwrap();
    grid.add_edge(Cell::new(5, 2), Cell::new(5, 3)).unwrap();
    grid
}

#[test]
fn sight_range_and_neighbours_are_the_same_in_both_directions() {
    for grid in [Tiling::Square, Tiling::Hex].map(maze) {
        let floor: Vec<Cell> = grid.cells().filter(|&cell| grid.is_floor(cell)).collect();
        for (a, b) in floor.iter().flat_map(|&a| floor.iter().map(move |&b| (a, b))) {
            assert_eq!(grid.in_plain_sight(a, b), grid.in_sight(b, a, |_| false), "{a} and {b}");
            assert_eq!(grid.range(a, b), grid.range(b, a));
            let is_a_step = grid.tiling().span(a, b) == 1 && !grid.has_edge(a, b);
            assert_eq!(grid.neighbours(a).any(|cell| cell == b), is_a_step, "{a} and {b}");
            assert_eq!(grid.within(a, 2).contains(&b), grid.range(a, b) <= 2);
        }
    }
}

#[test]
fn a_thin_wall_stops_steps_and_sight() {
    let (left, right) = (Cell::new(2, 2), Cell::new(3, 2));
    let squares = maze(Tiling::Square);
    assert!(!squares.in_plain_sight(left, right));
    assert_eq!(squares.distances(left, [], 9).to(right), Some(3));
    assert_eq!(maze(Tiling::Hex).range(left, right), 2);
    assert_eq!(squares.edges().count(), 2);
    assert!(!squares.fits(Body { at: Cell::new(2, 1), size: 2 }));
}

#[test]
fn each_step_is_its_own_direction() {
    for tiling in [Tiling::Square, Tiling::Hex] {
        for (from, &(dx, dy)) in
            [Cell::new(4, 4), Cell::new(5, 4)].into_iter().cycle().zip(tiling.steps().repeat(2).iter())
        {
            let to = tiling.offset(from, (3 * dx, 3 * dy));
            assert_eq!((tiling.direction(from, to), tiling.span(from, to)), ((dx, dy), 3));
        }
    }
}

#[test]
fn a_route_shuns_hazards_before_it_counts_the_cost() {
    let grid = grid(&["...", "..."]);
    let mut ground = Ground::new(&grid);
    ground.raise(Cell::new(1, 0), Price { hazards: 1, cost: 1 });
    ground.raise(Cell::new(1, 1), Price { hazards: 0, cost: 5 });
    let (start, goal) = (Cell::new(0, 0), Cell::new(2, 0));
    assert_eq!(ground.routes([start], Heading::Out, 99).price(goal), Some(Price { hazards: 0, cost: 8 }));
    assert_eq!(ground.routes([goal], Heading::In, 99).price(Cell::new(1, 1)), Some(Price { hazards: 0, cost: 2 }));
}
