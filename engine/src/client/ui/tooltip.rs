//! Tooltips, which stand beside what they explain and stay on screen.

use crate::client::art::badge;
use crate::client::paint::{Color, Font, Painter, Rect, Style, Vec2, rect, vec2};
use crate::client::theme::{self, body, bold};
use crate::diagnostic::Origin;
use crate::play::view::{Badge, CardView};

const WIDTH: f32 = 236.0;
/// The width of a tooltip with its margins.
pub const ROOM: f32 = WIDTH + 16.0;
const PADDING: f32 = 10.0;
const HEADING: f32 = 18.0;
const PLACE: Style = Style::new(Font::Body, 11.0, theme::HINT);

pub struct Tip {
    heading: String,
    text: String,
    color: Color,
    icon: Option<char>,
    /// Where the thing is defined, for the inspector.
    place: String,
    only_inspected: bool,
}

impl Tip {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Tip {
        Tip {
            heading: heading.into(),
            text: text.into(),
            color: theme::GOLD,
            icon: None,
            place: String::new(),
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
            tip.colored(theme::MOON).only_inspected(working.parts.is_empty())
        })
    }

    pub fn colored(self, color: Color) -> Tip {
        Tip { color, ..self }
    }

    pub fn defined_at(self, origin: &Origin) -> Tip {
        Tip { place: origin.to_string(), ..self }
    }

    pub fn only_inspected(self, only_inspected: bool) -> Tip {
        Tip { only_inspected, ..self }
    }

    pub(super) fn shown(self, inspecting: bool) -> Option<Tip> {
        if inspecting { Some(self) } else { (!self.only_inspected).then(|| Tip { place: String::new(), ..self }) }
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
    Above(Vec2),
}

fn place(screen: Rect, anchor: Anchor, size: Vec2) -> Rect {
    let anchor = match anchor {
        Anchor::Beside(subject) => subject,
        Anchor::Above(corner) => {
            return rect(corner.x.min(screen.w - size.x - 6.0), (corner.y - size.y).max(6.0), size.x, size.y);
        }
    };
    let fits_right = anchor.right() + ROOM <= screen.w;
    let x = if fits_right { anchor.right() + 10.0 } else { anchor.x - size.x - 10.0 };
    let y = if anchor.bottom() < 50.0 { anchor.bottom() + 12.0 } else { anchor.y };
    rect(x.max(6.0), y.min(screen.h - size.y - 6.0).max(6.0), size.x, size.y)
}

pub fn draw(paint: &mut Painter, screen: Rect, anchor: Anchor, tips: &[Tip]) {
    let style = body(12.5, theme::TEXT);
    let inner = WIDTH - 2.0 * PADDING;
    let mut heights = Vec::new();
    let mut total = PADDING;
    for tip in tips {
        let height = paint.text_height(&tip.text, inner, style).min(260.0);
        let below = paint.text_height(&tip.place, inner, PLACE);
        if total + HEADING + height + below + 8.0 > screen.h - 12.0 {
            break;
        }
        total += HEADING + height + below + 8.0;
        heights.push((height, below));
    }
    if heights.is_empty() {
        return;
    }
    let area = place(screen, anchor, vec2(WIDTH, total));
    paint.panel(area, theme::GOLD.shade(-0.5));
    let mut y = area.y + PADDING - 2.0;
    for (tip, (height, below)) in tips.iter().zip(heights) {
        let indent = if tip.icon.is_some() { 19.0 } else { 0.0 };
        if let Some(icon) = tip.icon {
            paint.icon(icon, vec2(area.x + PADDING + 7.0, y + HEADING / 2.0), 14.0, tip.color);
        }
        paint.label_in(
            &tip.heading,
            rect(area.x + PADDING + indent, y, inner - indent, HEADING),
            bold(13.0, tip.color),
        );
        paint.text(&tip.text, rect(area.x + PADDING, y + HEADING, inner, height), style);
        paint.text(&tip.place, rect(area.x + PADDING, y + HEADING + height + 1.0, inner, below), PLACE);
        y += HEADING + height + below + 8.0;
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
            let area = place(screen, Anchor::Beside(anchor), vec2(WIDTH, 300.0));
            assert!(screen.encloses(area) && !area.overlaps(anchor));
        }
    }
}
