//! The parts of the window, and those of a fight.

use crate::draw::paint::{Rect, Vec2, rect, vec2};

/// The smallest screen in layout units. A window of another shape has more of one side.
pub const DESIGN: Vec2 = vec2(1280.0, 720.0);
/// The same for a window that is about as tall as it is wide, such as half of a screen.
const TALL_DESIGN: Vec2 = vec2(1024.0, 1100.0);
pub const TOP_BAR: f32 = 44.0;
/// The size of the monsters' decks, which is also that of a dock of tools.
const PANEL: Vec2 = vec2(400.0, 344.0);
pub const GAP: f32 = 8.0;
const LEAST_LOG: f32 = 102.0;
const LEAST_DECKS: f32 = 150.0;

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
