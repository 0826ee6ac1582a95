//! Where things go, as pure functions of the window's size and of how many there are.

use crate::draw::art::card::{CARD, MONSTER_CARD};
use crate::draw::paint::{Rect, Vec2, rect, vec2};
use crate::grid::{Body, Cell, Tiling};

/// The smallest screen in layout units. A window of another shape has more of one side.
pub const DESIGN: Vec2 = vec2(1280.0, 720.0);
/// The same for a window that is about as tall as it is wide, such as half of a screen.
const TALL_DESIGN: Vec2 = vec2(1024.0, 1100.0);
/// The sizes that a shelf tries, largest first. The last two are for a shop or a whole deck.
pub const CARD_SCALES: [f32; 5] = [1.45, 1.2, 1.0, 0.9, 0.8];
pub const TOP_BAR: f32 = 44.0;
/// The size of the monsters' decks, which is also that of a dock of tools.
const PANEL: Vec2 = vec2(400.0, 344.0);
pub const GAP: f32 = 8.0;
const LEAST_LOG: f32 = 102.0;
const LEAST_DECKS: f32 = 150.0;
const LEAST_DECK_ROW: f32 = 25.6;

/// The window in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    /// The pixels to a unit.
    pub scale: f32,
    pub whole: Rect,
    /// What a dock leaves.
    pub content: Rect,
    pub dock: Option<Rect>,
}

/// A dock is beside the content, or under it in a tall window.
pub fn screen(pixels: Vec2, has_dock: bool) -> Screen {
    let pixels = pixels.max(Vec2::ONE);
    let is_tall = pixels.x < 1.15 * pixels.y;
    let beside = vec2(TALL_DESIGN.x + PANEL.x + 10.0, DESIGN.y);
    let scale = (pixels
        / if is_tall {
            TALL_DESIGN
        } else if has_dock {
            beside
        } else {
            DESIGN
        })
    .min_element();
    let whole = rect(0.0, 0.0, pixels.x / scale, pixels.y / scale);
    let (content, dock) = if is_tall {
        (whole.row(0.0, whole.h - PANEL.y - 10.0), whole.pad(10.0, 0.0).row(whole.h - PANEL.y - 10.0, PANEL.y))
    } else {
        let dock = rect(whole.w - PANEL.x - 10.0, TOP_BAR + GAP, PANEL.x, whole.h - TOP_BAR - GAP - 10.0);
        (Rect { w: dock.x, ..whole }, dock)
    };
    Screen { scale, whole, content: if has_dock { content } else { whole }, dock: has_dock.then_some(dock) }
}

#[derive(Clone, Copy, Debug)]
pub struct FightLayout {
    pub party: Rect,
    pub arena: Rect,
    /// One line under the arena that says what to do.
    pub prompt: Rect,
    /// Where tools and notices stand, from its bottom up. It never touches the arena.
    pub dock: Rect,
    /// The decks are beside the dock, and not in it.
    is_tall: bool,
    pub hand: Rect,
    pub energy: Rect,
    pub draw: Rect,
    pub discard: Rect,
    pub exhaust: Rect,
    pub end_turn: Rect,
}

impl FightLayout {
    pub fn new(screen: Rect) -> FightLayout {
        let top = TOP_BAR + GAP;
        let floor = screen.h - 214.0;
        let is_tall = screen.w < DESIGN.x - 0.5;
        let (arena, dock) = if is_tall {
            let band = rect(10.0, floor - PANEL.y * 0.86 - GAP, screen.w - PANEL.x - 30.0, PANEL.y * 0.86);
            (rect(194.0, top, screen.w - 204.0, (band.y - top - 26.0).max(60.0)), band)
        } else {
            let column = rect(screen.w - PANEL.x - 10.0, top, PANEL.x, floor - top);
            (rect(194.0, top, column.x - 204.0, floor - top - 24.0), column)
        };
        FightLayout {
            party: rect(10.0, top, 174.0, arena.h + 20.0),
            arena,
            prompt: arena.row(arena.h + 2.0, 20.0),
            dock,
            is_tall,
            hand: rect(170.0, floor, screen.w - 350.0, 214.0),
            energy: rect(46.0, floor + 16.0, 80.0, 80.0),
            draw: rect(60.0, screen.h - 98.0, 52.0, 72.0),
            discard: rect(screen.w - 152.0, screen.h - 98.0, 52.0, 72.0),
            exhaust: rect(screen.w - 80.0, screen.h - 98.0, 52.0, 72.0),
            end_turn: rect(screen.w - 166.0, floor + 42.0, 152.0, 50.0),
        }
    }

    /// The places of the monsters' decks and of the log, as far as `taken` of the dock leaves room for them.
    pub fn decks_and_log(&self, taken: f32) -> (Option<Rect>, Option<Rect>) {
        let free = self.dock.row(0.0, self.dock.h - taken - if taken > 0.0 { GAP } else { 0.0 });
        let (decks, log) = if self.is_tall {
            (rect(self.dock.right() + 10.0, self.dock.y, PANEL.x, self.dock.h), free)
        } else {
            let decks = free.row(0.0, free.h.min(PANEL.y));
            (decks, free.row(decks.h + GAP, free.h - decks.h - GAP))
        };
        (Some(decks).filter(|decks| decks.h >= LEAST_DECKS), Some(log).filter(|log| log.h >= LEAST_LOG / 2.0))
    }

    /// Toasts lie over the decks or the log, whichever the panels that have `taken` some of the dock leave.
    pub fn toasts(&self, taken: f32) -> Rect {
        let decks = self.decks_and_log(taken).0.filter(|_| self.is_tall && self.dock.h - taken < LEAST_DECKS);
        decks.unwrap_or(self.dock.row(0.0, self.dock.h - taken - GAP))
    }

    /// The whole log, which leaves the board in view.
    pub fn whole_log(&self) -> Rect {
        let bottom = self.hand.bottom() - 10.0;
        Rect { h: bottom - self.dock.y, w: self.exhaust.right() + 18.0 - self.dock.x, ..self.dock }
    }
}

/// A grid, centred in the arena.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub area: Rect,
    /// The height of a cell.
    pub cell: f32,
    pub tiling: Tiling,
}

/// From one column of hexes to the next, for hexes of height 1.
const HEX_PITCH: f32 = 0.866;

impl BoardLayout {
    pub fn new(arena: Rect, tiling: Tiling, width: i16, height: i16) -> BoardLayout {
        let mut cells = vec2(f32::from(width), f32::from(height)).max(Vec2::ONE);
        if tiling == Tiling::Hex {
            cells = vec2((cells.x + 1.0 / 3.0) * HEX_PITCH, cells.y + 0.5);
        }
        // The margin holds the rim, and the heads of the top row.
        let cell = ((arena.size() - vec2(14.0, 26.0)) / cells).min_element().min(76.0);
        BoardLayout { area: Rect::around(arena.centre() + vec2(0.0, 2.0), cells * cell), cell, tiling }
    }

    /// The square that a figure or an emblem on a cell is drawn in.
    pub fn square(&self, cell: Cell) -> Rect {
        let (x, y) = (f32::from(cell.x), f32::from(cell.y));
        let centre = match self.tiling {
            Tiling::Square => vec2(x + 0.5, y + 0.5),
            Tiling::Hex => vec2((x + 2.0 / 3.0) * HEX_PITCH, y + 0.5 + 0.5 * f32::from(cell.x & 1)),
        };
        Rect::around(self.area.at(0.0, 0.0) + centre * self.cell, Vec2::splat(self.cell))
    }

    /// Where the pointer is on a cell. For hexes these lie as bricks do, with no gaps.
    pub fn touch(&self, cell: Cell) -> Rect {
        let width = if self.tiling == Tiling::Hex { HEX_PITCH } else { 1.0 };
        Rect::around(self.square(cell).centre(), vec2(width, 1.0) * self.cell)
    }

    pub fn body(&self, body: Body) -> Rect {
        let centres = || self.tiling.cells_of(body).map(|cell| self.square(cell).centre());
        let growth = if self.tiling == Tiling::Hex { 0.7 } else { 1.0 };
        let side = self.cell * (1.0 + growth * f32::from(body.size - 1));
        Rect::around(centres().sum::<Vec2>() / centres().count() as f32, Vec2::splat(side))
    }

    /// Side `n` runs from corner `n` to the next, and is crossed by the tiling's step `n`.
    pub fn corners(&self, cell: Cell, scale: f32) -> Vec<Vec2> {
        let half = HEX_PITCH / 3.0;
        let shape: &[(f32, f32)] = match self.tiling {
            Tiling::Square => &[(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)],
            Tiling::Hex => {
                &[(2.0 * half, 0.0), (half, 0.5), (-half, 0.5), (-2.0 * half, 0.0), (-half, -0.5), (half, -0.5)]
            }
        };
        let centre = self.square(cell).centre();
        shape.iter().map(|&(x, y)| centre + vec2(x, y) * self.cell * scale).collect()
    }
}

/// How many rows the units of one side stand in, in a game with no grid.
pub fn stage_rows(heroes: bool, count: usize) -> usize {
    match (heroes, count) {
        (true, _) => count.div_ceil(2).max(1),
        (false, ..=5) => 1,
        (false, _) => (count as f32 / 3.5).sqrt().ceil().max(2.0) as usize,
    }
}

/// The square of the `index`th of `count` units of one side, in a game with no grid.
/// The feet of a row are level, whatever the size of its units.
pub fn stage_square(arena: Rect, heroes: bool, index: usize, count: usize) -> Rect {
    let (left, width) = match (heroes, count) {
        (true, _) => (0.0, 0.23),
        (false, ..=2) => (0.34, 0.6),
        (false, _) => (0.24, 0.76),
    };
    let rows = stage_rows(heroes, count);
    let columns = count.div_ceil(rows).max(1);
    let pitch = vec2(arena.w * width / columns as f32, arena.h / rows as f32);
    let x = arena.x + arena.w * left + pitch.x * ((index % columns) as f32 + 0.5);
    let (tallest, bottom) = if rows == 1 {
        (arena.h * 0.336, arena.y + arena.h * 0.82)
    } else {
        let tallest = ((pitch.y - ABOVE_A_UNIT - BELOW_A_UNIT) / 1.24).max(pitch.y * 0.2);
        (tallest, arena.y + pitch.y * (index / columns + 1) as f32 - BELOW_A_UNIT.min(pitch.y * 0.45))
    };
    let side = (pitch.x * 0.9).min(tallest);
    rect(x - side / 2.0, bottom - side, side, side)
}

/// The room on a stage for a unit's intent, and for its bar, name and statuses.
pub const ABOVE_A_UNIT: f32 = 36.0;
pub const BELOW_A_UNIT: f32 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Vec2,
    pub angle: f32,
    pub scale: f32,
}

impl Pose {
    pub fn lerp(self, to: Pose, t: f32) -> Pose {
        let mix = |from: f32, to: f32| from + (to - from) * t;
        Pose {
            centre: self.centre.lerp(to.centre, t),
            angle: mix(self.angle, to.angle),
            scale: mix(self.scale, to.scale),
        }
    }

    pub fn bounds(self) -> Rect {
        Rect::around(self.centre, CARD * self.scale)
    }
}

/// A card's place in the fan. A full hand shrinks, so that no card hides another's text.
pub fn fan(hand: Rect, index: usize, count: usize) -> Pose {
    let pitch = ((hand.w - 16.0) / count.max(1) as f32).min(CARD.x + 4.0);
    let scale = (pitch / (CARD.x + 4.0)).max(0.62);
    let x = (index as f32 - (count as f32 - 1.0) / 2.0) * pitch;
    let lean = x / (hand.w / 2.0);
    Pose { centre: hand.at(0.5, 0.0) + vec2(x, 102.0 + lean * lean * 12.0), angle: lean * 0.07, scale }
}

/// A card of the fan, lifted to be read.
pub fn lifted(hand: Rect, resting: Pose) -> Pose {
    let scale = 1.25;
    Pose { centre: vec2(resting.centre.x, hand.bottom() - CARD.y * scale / 2.0 - 9.0), angle: 0.0, scale }
}

/// A card of the fan, moved aside for the one at `read`. Short of room, the cards of a side close ranks.
pub fn making_way(hand: Rect, index: usize, count: usize, read: usize) -> Pose {
    let resting = fan(hand, index, count);
    let first = fan(hand, 0, count).bounds();
    let overhang = (lifted(hand, resting).bounds().w - first.w) / 2.0;
    let room = overhang.min(first.x - hand.x).max(0.0);
    let (side, beyond) = if index < read { (-1.0, index) } else { (1.0, count - 1 - index) };
    let nearness = beyond as f32 / (beyond + index.abs_diff(read)).saturating_sub(1).max(3) as f32;
    Pose { centre: resting.centre + vec2(side * (room + (overhang - room) * nearness), 0.0), ..resting }
}

#[derive(Clone, Copy, Debug)]
pub struct DeckRow {
    pub area: Rect,
    pub label: Rect,
    pub deck: Rect,
    pub count: Rect,
    pub discard: Rect,
}

/// The shared place where a monster's card is turned over.
pub fn active_card(decks: Rect) -> Rect {
    Rect::around(decks.centre() + vec2(0.0, 12.0), MONSTER_CARD * ((decks.h - 44.0) / MONSTER_CARD.y).min(1.0))
}

pub fn most_deck_rows(decks: Rect) -> usize {
    (((decks.h - 36.0) / LEAST_DECK_ROW) as usize).max(1)
}

/// Few rows stand tall, with a name above the deck. Many lie flat, with a label beside it.
pub fn deck_row(decks: Rect, index: usize, count: usize) -> DeckRow {
    let height = ((decks.h - 36.0) / count.max(1) as f32).min(102.0);
    let area = decks.pad(5.0, 0.0).row(30.0 + index as f32 * height, height - 2.0);
    let discard = rect(area.right() - 89.0, area.y + 2.0, 85.0, area.h - 4.0);
    if height >= 60.0 {
        let tall = area.h - 34.0;
        let deck = rect(area.x + 8.0, area.y + 30.0, tall * 2.0 / 3.0, tall);
        let count = rect(deck.right() + 9.0, deck.y, area.x + 91.0 - deck.right() - 9.0, deck.h);
        let discard = Rect::around(discard.centre(), vec2(74.0, discard.h - 4.0));
        return DeckRow { area, label: rect(area.x + 5.0, area.y + 1.0, 88.0, 24.0), deck, count, discard };
    }
    let tall = (area.h - 7.0).min(36.0);
    let deck = Rect::around(vec2(area.x + 48.0, area.centre().y + 1.5), vec2(tall * 2.0 / 3.0, tall));
    let label = rect(area.x + 4.0, area.y, 30.0, area.h);
    let count = rect(area.x + 68.0, area.y, 22.0, area.h);
    DeckRow { area, label, deck, count, discard }
}

/// The places of one page of cards, each with `caption` of room below it.
pub fn shelf(area: Rect, count: usize, caption: f32, scales: &[f32]) -> Vec<Rect> {
    const GAP: f32 = 18.0;
    let capacity = |size: Vec2| ((area.size() + GAP) / (size + vec2(GAP, GAP + caption))).floor().max(Vec2::ONE);
    let sizes = || scales.iter().map(|&scale| CARD * scale);
    let holds = |size: Vec2| count.min(capacity(size).element_product() as usize);
    let most = sizes().map(holds).max().unwrap_or(0);
    let size = sizes().find(|&size| holds(size) == most).unwrap_or(CARD);
    let shown = count.min(capacity(size).element_product() as usize);
    let rows = shown.div_ceil(capacity(size).x as usize).max(1);
    let columns = shown.div_ceil(rows);
    let pitch = size + vec2(GAP, GAP + caption);
    let place = |index: usize| {
        let row = index / columns;
        let column = index % columns;
        let in_row = columns.min(shown - row * columns);
        let offset = vec2(column as f32 - (in_row - 1) as f32 / 2.0, row as f32 - (rows - 1) as f32 / 2.0);
        Rect::around(area.centre() + offset * pitch - vec2(0.0, caption / 2.0), size)
    };
    (0..shown).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_apart(inside: Rect, areas: &[Rect]) {
        for (index, area) in areas.iter().enumerate() {
            assert!(inside.encloses(*area), "{area:?} leaves {inside:?}");
            assert!(areas[..index].iter().all(|other| !other.overlaps(*area)), "{area:?} overlaps another");
        }
    }

    fn standard() -> FightLayout {
        FightLayout::new(screen(DESIGN, false).content)
    }

    #[test]
    fn the_parts_of_a_fight_never_overlap_whatever_the_tools_take() {
        for (width, height) in [(1280, 720), (1920, 1080), (960, 1050), (1024, 768), (3440, 1440), (1100, 1000)] {
            let pixels = vec2(width as f32, height as f32);
            let l = FightLayout::new(screen(pixels, false).content);
            for taken in [0.0, 102.0, 250.0, l.dock.h] {
                let (decks, log) = l.decks_and_log(taken);
                let parts = [l.party, l.arena, l.prompt, l.hand, l.energy, l.draw, l.discard, l.end_turn];
                let tools = l.dock.row(l.dock.h - taken, taken);
                assert_apart(
                    screen(pixels, false).whole,
                    &Vec::from_iter(parts.into_iter().chain(decks).chain(log).chain([tools])),
                );
            }
            let Screen { whole, content, dock, .. } = screen(pixels, true);
            assert_apart(whole, &[content.inset(0.1), dock.unwrap()]);
        }
    }

    #[test]
    fn half_a_screen_has_a_larger_board_than_the_smallest_wide_window() {
        let cell = |pixels| {
            let Screen { scale, content, .. } = screen(pixels, false);
            scale * BoardLayout::new(FightLayout::new(content).arena, Tiling::Square, 11, 7).cell
        };
        assert!(cell(vec2(960.0, 1050.0)) > cell(DESIGN));
    }

    #[test]
    fn deck_rows_keep_clear_of_the_active_card() {
        let decks = standard().decks_and_log(0.0).0.unwrap();
        for count in 1..=most_deck_rows(decks) {
            let rows = (0..count).map(|index| deck_row(decks, index, count));
            let parts = rows.flat_map(|row| [row.label, row.deck, row.count, row.discard]);
            assert_apart(decks, &parts.chain([active_card(decks)]).collect::<Vec<_>>());
        }
        assert_eq!(active_card(decks).size(), vec2(200.0, 300.0));
        assert!(deck_row(decks, 0, 10).discard.h >= 24.0, "two lines of a title fit");
    }

    #[test]
    fn ten_cards_in_hand_hide_none_of_each_other() {
        let hand = standard().hand;
        for count in 1..=10 {
            assert_apart(hand, &(0..count).map(|index| fan(hand, index, count).bounds()).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_lifted_card_hides_none_of_a_hand_of_six() {
        let hand = standard().hand;
        for read in 0..6 {
            let raised = lifted(hand, fan(hand, read, 6)).bounds();
            let mut others = (0..6).filter(|&index| index != read).map(|index| making_way(hand, index, 6, read));
            assert!(others.all(|pose| !pose.bounds().overlaps(raised)));
        }
    }

    #[test]
    fn a_card_lifted_from_the_middle_of_ten_hides_neither_neighbour() {
        let hand = standard().hand;
        let raised = lifted(hand, fan(hand, 4, 10)).bounds().inset(0.5);
        assert!([3, 5].iter().all(|&index| !making_way(hand, index, 10, 4).bounds().overlaps(raised)));
    }

    #[test]
    fn any_board_fits_the_arena() {
        let arena = standard().arena;
        for (width, height) in [(1, 1), (13, 9), (64, 64), (128, 2)] {
            for tiling in [Tiling::Square, Tiling::Hex] {
                let board = BoardLayout::new(arena, tiling, width, height);
                assert!(arena.encloses(board.area) && arena.encloses(board.touch(Cell::new(width - 1, height - 1))));
            }
        }
    }

    #[test]
    fn units_without_a_grid_stand_apart() {
        let arena = standard().arena;
        for count in 1..=12 {
            let monsters = (0..count).map(|index| stage_square(arena, false, index, count));
            let with_intent_and_statuses = |square: Rect| {
                square.row(-ABOVE_A_UNIT - 0.23 * square.h, 1.23 * square.h + ABOVE_A_UNIT + BELOW_A_UNIT)
            };
            assert_apart(
                arena,
                &monsters.chain([stage_square(arena, true, 0, 1)]).map(with_intent_and_statuses).collect::<Vec<_>>(),
            );
        }
    }

    #[test]
    fn a_shelf_holds_as_many_cards_as_fit() {
        let area = rect(0.0, 0.0, 1100.0, 480.0);
        for count in 0..40 {
            let places = shelf(area, count, 24.0, &CARD_SCALES[..3]);
            assert_eq!(places.len(), count.min(14));
            assert_apart(area, &places);
        }
    }
}
