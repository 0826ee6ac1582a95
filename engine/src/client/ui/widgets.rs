//! Panels, buttons and the other parts that screens share.

use super::{Spot, Tip, Ui};
use crate::client::layout;
use crate::draw::art::{badge, card};
use crate::draw::paint::{Color, Fill, Painter, Rect, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::{Badge, CardView};
use lucide_icons::Icon;

impl Painter {
    pub fn panel(&mut self, area: Rect, edge: Color) {
        self.halo(area, 9.0, 14.0, Color::BLACK.alpha(0.45));
        self.rounded(area, 9.0, Fill(palette::panel(), palette::deep()));
        self.outline(area, 9.0, 1.0, edge);
    }

    /// A rule with a diamond in its middle.
    pub fn flourish(&mut self, centre: Vec2, width: f32, color: Color) {
        for side in [-1.0, 1.0] {
            let blade = [vec2(10.0, -0.9), vec2(width / 2.0, 0.0), vec2(10.0, 0.9)];
            self.polygon(&blade.map(|point| centre + point * vec2(side, 1.0)), color.alpha(0.75));
        }
        self.polygon(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|point| centre + point * 4.0), color);
    }

    /// A few words on a dark lozenge.
    pub fn pill(&mut self, text: &str, centre: Vec2, size: f32, color: Color) {
        let style = bold(size, color).centred();
        let area = Rect::around(centre, vec2(self.text_width(text, style) + size * 1.1, size * 1.55));
        self.rounded(area, size, palette::background().alpha(0.92));
        self.outline(area, size, 1.0, color.alpha(0.7));
        self.label(text, centre, style);
    }
}

impl Ui {
    pub fn button(&mut self, area: Rect, text: &str, spot: Spot) {
        self.tinted_button(
            area,
            text,
            spot,
            palette::edge().shade(if palette::edge().is_dark() { 0.0 } else { -0.3 }),
            Color::WHITE.shade(-0.08),
        );
    }

    /// The button that a player most likely wants.
    pub fn main_button(&mut self, area: Rect, text: &str, spot: Spot) {
        self.tinted_button(area, text, spot, palette::accent().shade(-0.42), palette::accent().shade(0.75));
    }

    /// One of a row of buttons. That which is on has a bar under its words, as well as another colour.
    pub fn tab(&mut self, area: Rect, text: &str, spot: Spot, is_on: bool) {
        if !is_on {
            return self.button(area, text, spot);
        }
        self.main_button(area, text, spot);
        self.paint.rounded(area.pad(area.w * 0.3, 0.0).row(area.h - 6.0, 2.5), 1.0, palette::accent().shade(0.75));
    }

    fn tinted_button(&mut self, area: Rect, text: &str, spot: Spot, tint: Color, ink: Color) {
        let tint = tint.shade(if self.spot(area, spot) { 0.16 } else { 0.0 });
        self.paint.halo(area, 8.0, 8.0, Color::BLACK.alpha(0.4));
        self.paint.rounded(area, 8.0, Fill(tint, tint.shade(-0.5)));
        self.paint.outline(area, 8.0, 1.2, tint.shade(0.3));
        self.paint.label_in(text, area.pad(10.0, 0.0), title((area.h * 0.4).min(18.0), ink).centred());
    }

    pub fn icon_button(&mut self, area: Rect, icon: Icon, ink: Color, spot: Spot, tip: Tip) {
        if self.spot(area, spot) {
            self.paint.rounded(area, 7.0, palette::edge());
            self.tip(area, vec![tip]);
        }
        self.paint.icon(icon, area.centre(), 18.0, ink);
    }

    /// Badges with tooltips, in rows inside `area`. They shrink to fit.
    pub fn badges(&mut self, area: Rect, largest: f32, badges: &[Badge]) {
        let mut pitch = largest + 4.0;
        while pitch > 8.0 && (((area.w + 4.0) / pitch).floor() * ((area.h + 4.0) / pitch).floor()) < badges.len() as f32
        {
            pitch -= 1.0;
        }
        let columns = (((area.w + 4.0) / pitch) as usize).max(1);
        for (index, shown) in badges.iter().enumerate() {
            let x = (index % columns) as f32 * pitch;
            let y = (index / columns) as f32 * pitch;
            let place = rect(area.x + x, area.y + y, pitch - 4.0, pitch - 4.0);
            badge::draw(&mut self.paint, shown, place);
            if self.spot(place, Spot::Info) {
                self.tip(place, vec![Tip::of(shown)]);
            }
        }
    }

    /// A heading over the middle of the screen, with some explanation. Returns where it ends.
    pub fn heading(&mut self, y: f32, heading: &str, text: &str) -> f32 {
        let column = self.screen.pad(self.screen.w * 0.18, 0.0);
        self.paint.label_in(heading, column.row(y - 20.0, 40.0), title(30.0, palette::accent()).centred().shadowed());
        self.paint.flourish(vec2(column.centre().x, y + 28.0), 380.0, palette::accent());
        let style = body(15.0, palette::light()).centred().shadowed();
        let height = self.paint.text_height(text, column.w, style).clamp(38.0, 150.0);
        self.paint.text(text, column.row(y + 36.0, height), style);
        y + 36.0 + height
    }

    /// A framed window over everything else. A click outside closes it. Returns the room inside.
    pub fn dialog(&mut self, size: Vec2, heading: &str) -> Rect {
        self.cover(0.72, Spot::Close);
        let area = Rect::around(self.screen.centre(), size.min(self.screen.size() - 24.0));
        self.spot(area, Spot::Cover);
        self.paint.panel(area, palette::accent().shade(-0.5));
        self.paint.label_in(heading, area.pad(60.0, 0.0).row(14.0, 34.0), title(23.0, palette::accent()).centred());
        self.paint.flourish(vec2(area.centre().x, area.y + 56.0), 300.0, palette::accent());
        let corner = rect(area.right() - 44.0, area.y + 12.0, 32.0, 32.0);
        self.icon_button(corner, Icon::X, palette::muted(), Spot::Close, Tip::new("Close", "Esc"));
        rect(area.x + 28.0, area.y + 74.0, area.w - 56.0, area.h - 96.0)
    }

    /// The places of the cards on the current page, with buttons to turn it if there are more.
    pub fn shelf(&mut self, area: Rect, count: usize, caption: f32) -> Vec<(usize, Rect)> {
        self.shelf_of(area, count, caption, &layout::CARD_SCALES[..3], 1)
    }

    /// As `shelf`, with cards of the largest of these scales that shows the most.
    pub fn shelf_of(
        &mut self,
        area: Rect,
        count: usize,
        caption: f32,
        scales: &[f32],
        least_pages: usize,
    ) -> Vec<(usize, Rect)> {
        let inner = area.pad(34.0, 0.0);
        let places = layout::shelf(inner, count, caption, scales);
        let per_page = places.len().max(1);
        let pages = count.div_ceil(per_page).max(1);
        let first = self.pager(area, pages.max(least_pages)).min(pages - 1) * per_page;
        if count > per_page {
            let words = format!("Page {} of {}", first / per_page + 1, pages);
            let style = bold(12.0, palette::muted());
            self.paint.label(&words, area.at(1.0, 1.0) + vec2(-6.0, 4.0), style.right().shadowed());
        }
        (first..count).zip(places).collect()
    }

    /// Buttons at the sides of `area` that turn pages. Returns the page to show.
    pub fn pager(&mut self, area: Rect, pages: usize) -> usize {
        self.scroll = self.scroll.min(pages.saturating_sub(1));
        let turns =
            [(-1, 0.0, Icon::ChevronLeft, self.scroll > 0), (1, 1.0, Icon::ChevronRight, self.scroll + 1 < pages)];
        for (step, side, icon, _) in turns.into_iter().filter(|turn| turn.3) {
            let place = Rect::around(area.pad(10.0, 0.0).at(side, 0.5), vec2(30.0, 64.0));
            self.button(place, "", Spot::Scroll(step));
            self.paint.icon(icon, place.centre(), 20.0, palette::text());
        }
        self.scroll
    }

    /// A card that swells under the pointer and explains its words.
    pub fn card(&mut self, area: Rect, shown: &CardView, spot: Spot) {
        let hovered = self.spot(area, spot);
        let area = Rect::around(area.centre(), area.size() * if hovered { 1.04 } else { 1.0 });
        if hovered {
            self.paint.halo(area, 12.0, 18.0, palette::accent().alpha(0.6));
            self.tip_over(area, Tip::of_card(shown));
        }
        card::face(&mut self.paint, shown, area);
    }
}
