//! Tooltips, which stand beside what they explain and stay on screen.

use crate::diagnostic::Origin;
use crate::draw::art::badge;
use crate::draw::paint::{Color, Painter, Rect, Vec2, body, bold, rect, vec2};
use crate::draw::palette;
use crate::play::view::{Badge, CardView};

const WIDTH: f32 = 236.0;
/// The width of a tooltip with its margins.
pub const ROOM: f32 = WIDTH + 16.0;
const PADDING: f32 = 10.0;
/// A tooltip that would be taller than the screen tries these widths and sizes of text in turn.
const FALLBACKS: [(f32, f32); 6] =
    [(WIDTH, 12.5), (380.0, 12.5), (620.0, 12.5), (1_000.0, 12.5), (1_000.0, 10.0), (1_000.0, 7.0)];

pub struct Tip {
    heading: String,
    text: String,
    color: Color,
    icon: Option<char>,
    /// Where the thing is defined, for the inspector.
    pub(super) origin: Option<Origin>,
    only_inspected: bool,
}

impl Tip {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Tip {
        Tip {
            heading: heading.into(),
            text: text.into(),
            color: palette::accent(),
            icon: None,
            origin: None,
            only_inspected: false,
        }
    }

    pub fn of_card(card: &CardView) -> Vec<Tip> {
        let identity = Tip::new(&card.name, format!("id: {}", card.id)).defined_at(&card.origin).only_inspected(true);
        let mut badges: Vec<&Badge> = Vec::new();
        for badge in card.resource_costs.iter().chain(&card.counters).chain(&card.glossary) {
            badges.extend(badges.iter().all(|known| known.name != badge.name).then_some(badge));
        }
        std::iter::once(identity).chain(Tip::of_workings(card)).chain(badges.into_iter().map(Tip::of)).collect()
    }

    /// A number that nothing has changed needs no explaining, but to the inspector.
    pub fn of_workings(card: &CardView) -> impl Iterator<Item = Tip> {
        card.workings.iter().map(|working| {
            let tip = Tip::new(format!("{} {}", working.what, working.value), working.sum());
            tip.colored(palette::light()).only_inspected(working.parts.is_empty())
        })
    }

    pub fn colored(self, color: Color) -> Tip {
        Tip { color, ..self }
    }

    pub fn defined_at(self, origin: &Origin) -> Tip {
        Tip { origin: Some(origin.clone()).filter(|origin| !origin.file.is_empty()), ..self }
    }

    pub fn only_inspected(self, only_inspected: bool) -> Tip {
        Tip { only_inspected, ..self }
    }

    pub(super) fn says(&self, text: &str) -> bool {
        !self.only_inspected && (self.heading == text || self.text.contains(text))
    }

    /// The heights of its heading, its text and its place, at that width and size.
    fn heights(&self, paint: &mut Painter, width: f32, size: f32) -> [f32; 3] {
        let heading = paint.text_height(&self.heading, width - self.indent(), bold(size + 0.5, self.color));
        let place = self.origin.as_ref().map(ToString::to_string).unwrap_or_default();
        let heading = if self.heading.is_empty() { 0.0 } else { heading + 2.0 };
        [
            heading,
            paint.text_height(&self.text, width, body(size, self.color)),
            paint.text_height(&place, width, body(size - 1.5, self.color)),
        ]
    }

    fn indent(&self) -> f32 {
        if self.icon.is_some() { 19.0 } else { 0.0 }
    }

    pub(super) fn shown(self, inspecting: bool) -> Option<Tip> {
        if inspecting { Some(self) } else { (!self.only_inspected).then_some(Tip { origin: None, ..self }) }
    }

    pub fn of(badge: &Badge) -> Tip {
        let tip =
            Tip::new(badge.words(), &badge.text).colored(badge::color(badge).shade(0.3)).defined_at(&badge.origin);
        Tip { icon: badge.look.icon, ..tip }
    }
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Beside(Rect),
    /// Over a card in a row, where beside it would lie on its neighbour.
    Over(Rect),
    Above(Vec2),
}

/// The lower left corner for a tooltip that stands beside a panel of the dock.
pub fn beside(panel: Rect) -> Vec2 {
    vec2(if panel.x > ROOM { panel.x - WIDTH - 10.0 } else { panel.right() + 10.0 }, panel.bottom())
}

fn place(screen: Rect, anchor: Anchor, size: Vec2) -> Rect {
    let anchor = match anchor {
        Anchor::Over(subject) if subject.y > size.y + 12.0 => {
            return rect(
                (subject.centre().x - size.x / 2.0).min(screen.w - size.x - 6.0).max(6.0),
                subject.y - size.y - 8.0,
                size.x,
                size.y,
            );
        }
        Anchor::Beside(subject) | Anchor::Over(subject) => subject,
        Anchor::Above(corner) => {
            return rect(corner.x.min(screen.w - size.x - 6.0), (corner.y - size.y).max(6.0), size.x, size.y);
        }
    };
    let fits_right = anchor.right() + size.x + 16.0 <= screen.w;
    let x = if fits_right { anchor.right() + 10.0 } else { anchor.x - size.x - 10.0 };
    let y = if anchor.bottom() < 50.0 { anchor.bottom() + 12.0 } else { anchor.y };
    rect(x.max(6.0), y.min(screen.h - size.y - 6.0).max(6.0), size.x, size.y)
}

pub fn draw(paint: &mut Painter, screen: Rect, anchor: Anchor, tips: &[Tip]) {
    if tips.is_empty() {
        return;
    }
    let mut height_at = |(width, size): (f32, f32)| {
        PADDING
            + tips
                .iter()
                .map(|tip| tip.heights(paint, width - 2.0 * PADDING, size).iter().sum::<f32>() + 8.0)
                .sum::<f32>()
    };
    let (width, size) =
        FALLBACKS.into_iter().find(|&tried| height_at(tried) <= screen.h - 12.0).unwrap_or(FALLBACKS[5]);
    let area = place(screen, anchor, vec2(width, height_at((width, size))));
    paint.panel(area, palette::accent().shade(-0.5));
    let mut row = area.inset(PADDING).row(-1.0, 0.0);
    for tip in tips {
        let [heading, text, below] = tip.heights(paint, row.w, size);
        if let Some(icon) = tip.icon {
            paint.icon(icon, vec2(row.x + 7.0, row.y + 9.0), 14.0, tip.color);
        }
        paint.text(
            &tip.heading,
            rect(row.x + tip.indent(), row.y, row.w - tip.indent(), heading),
            bold(size + 0.5, tip.color),
        );
        paint.text(&tip.text, row.row(heading, text), body(size, palette::text()));
        if let Some(origin) = &tip.origin {
            let outer = std::mem::replace(&mut paint.is_verbatim, true);
            paint.text(&origin.to_string(), row.row(heading + text + 1.0, below), body(size - 1.5, palette::hint()));
            paint.is_verbatim = outer;
        }
        row.y += heading + text + below + 8.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tooltip_stays_on_screen_and_off_its_subject() {
        let screen = rect(0.0, 0.0, 1280.0, 720.0);
        for corner in screen.inset(30.0).corners() {
            let anchor = Rect::around(corner, Vec2::splat(40.0));
            for area in [Anchor::Beside, Anchor::Over].map(|way| place(screen, way(anchor), vec2(WIDTH, 300.0))) {
                assert!(screen.encloses(area) && !area.overlaps(anchor));
            }
        }
    }
}
