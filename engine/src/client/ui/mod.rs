//! An immediate-mode interface. Drawing a thing also says where it can be pointed at, and a click
//! or a key is resolved against the spots of the last frame.

mod click_guard;
mod controls;
mod tooltip;
mod widgets;

pub use click_guard::ClickGuard;
pub use controls::{Filter, Key, MenuItem, Page, Spot, StartItem};
pub use tooltip::{Tip, beside};

use super::layout;
use super::settings::{Settings, Shortcut};
use crate::diagnostic::Origin;
use crate::draw::paint::{Painter, Rect, Vec2};
use crate::draw::palette;

pub struct Ui {
    pub paint: Painter,
    pub settings: Settings,
    /// What a screen may use of the `whole` window. It is less while there is a `dock` for tools beside it.
    pub screen: Rect,
    pub whole: Rect,
    pub dock: Option<Rect>,
    /// Seconds since the window opened.
    pub time: f32,
    /// The mouse moves it, and so do the arrow keys.
    pub pointer: Vec2,
    pub by_keyboard: bool,
    /// Tooltips also give ids, places and the working of every number.
    pub inspecting: bool,
    /// The page or the line that a long list starts at.
    pub scroll: usize,
    /// The files and lines of this frame that can be clicked.
    pub sources: Vec<Origin>,
    /// Where the thing under the pointer is defined.
    pub pointed_source: Option<Origin>,
    scale: f32,
    hovered: Option<(Rect, Spot)>,
    spots: Vec<(Rect, Spot)>,
    tooltip: Option<(tooltip::Anchor, Vec<Tip>)>,
}

impl Ui {
    pub fn new() -> Ui {
        Ui {
            paint: Painter::default(),
            settings: Settings::default(),
            screen: layout::screen(layout::DESIGN, false).content,
            whole: Rect::default(),
            dock: None,
            time: 0.0,
            pointer: Vec2::NEG_ONE,
            by_keyboard: false,
            inspecting: false,
            scroll: 0,
            sources: Vec::new(),
            pointed_source: None,
            scale: 1.0,
            hovered: None,
            spots: Vec::new(),
            tooltip: None,
        }
    }

    pub fn begin(&mut self, pixels: Vec2, has_dock: bool) {
        let layout::Screen { scale, whole, content, dock } = layout::screen(pixels, has_dock);
        self.hovered = self.topmost();
        if !self.by_keyboard {
            self.pointer *= self.scale / scale;
        }
        (self.scale, self.whole, self.screen, self.dock) = (scale, whole, content, dock);
        self.spots.clear();
        self.sources.clear();
        self.paint.text_scale = f32::from(self.settings.text_size) / 100.0;
        self.paint.begin(self.scale);
    }

    pub fn end(&mut self) {
        if let Some((area, spot)) = self.hovered.filter(|_| self.by_keyboard)
            && !matches!(spot, Spot::Cover | Spot::Card(_) | Spot::Cell(_))
        {
            self.paint.outline(area.inset(-3.0), 9.0, 2.0, palette::light());
        }
        self.explain_cut_text();
        let (anchor, tips) = self.tooltip.take().unwrap_or((tooltip::Anchor::Beside(self.screen), Vec::new()));
        self.pointed_source = tips.iter().find_map(|tip| tip.origin.clone());
        let tips: Vec<Tip> = tips.into_iter().filter_map(|tip| tip.shown(self.inspecting)).collect();
        tooltip::draw(&mut self.paint, self.whole, anchor, &tips);
    }

    /// A text that was cut short can be pointed at, and then stands whole in the tooltip.
    fn explain_cut_text(&mut self) {
        let control = self.hovered.filter(|&(area, spot)| spot != Spot::Cover && area != self.screen);
        for (pixels, text) in std::mem::take(&mut self.paint.cuts) {
            let area = Rect::around(pixels.centre() / self.scale, pixels.size() / self.scale);
            let under = self.spots.iter().rfind(|(place, _)| place.contains(area.centre()));
            if under.is_none_or(|&(place, spot)| spot == Spot::Cover || place == self.screen) {
                self.spots.push((area, Spot::Info));
            }
            if area.contains(self.pointer) || control.is_some_and(|(place, _)| place.contains(area.centre())) {
                let (_, tips) = self
                    .tooltip
                    .get_or_insert((tooltip::Anchor::Beside(control.map_or(area, |(place, _)| place)), Vec::new()));
                if tips.iter().all(|tip| !tip.says(&text)) {
                    tips.insert(0, Tip::new("", text));
                }
            }
        }
    }

    /// The time for what pulses or sways, which stands still for reduced motion.
    pub fn sway(&self) -> f32 {
        if self.settings.reduced_motion { 0.0 } else { self.time }
    }

    /// The letter of a shortcut, as its key shows it.
    pub fn key(&self, shortcut: Shortcut) -> char {
        self.settings.keys.letter(shortcut).to_ascii_uppercase()
    }

    /// The tooltip of a button that has a shortcut.
    pub fn keyed_tip(&self, heading: &str, text: &str, shortcut: Shortcut) -> Tip {
        Tip::new(heading, format!("{text} ({})", self.key(shortcut)).trim())
    }

    /// Draws without the theme's words.
    pub fn verbatim(&mut self, draw: impl FnOnce(&mut Ui)) {
        let outer = std::mem::replace(&mut self.paint.is_verbatim, true);
        draw(self);
        self.paint.is_verbatim = outer;
    }

    /// Makes `area` open a file at a line, and says whether the pointer is on it.
    pub fn source(&mut self, area: Rect, origin: Origin) -> bool {
        self.sources.push(origin);
        self.spot(area, Spot::Source(self.sources.len() - 1))
    }

    /// Makes `area` answer to the pointer, and says whether the pointer is on it.
    pub fn spot(&mut self, area: Rect, spot: Spot) -> bool {
        self.spots.push((area, spot));
        if spot == Spot::Cover {
            self.paint.cuts.retain(|(cut, _)| !area.contains(cut.centre() / self.scale));
        }
        self.hovered.is_some_and(|(_, hovered)| hovered == spot) && area.contains(self.pointer)
    }

    pub fn tip(&mut self, anchor: Rect, tips: Vec<Tip>) {
        self.tooltip = Some((tooltip::Anchor::Beside(anchor), tips)).filter(|(_, tips)| !tips.is_empty());
    }

    pub fn tip_over(&mut self, card: Rect, tips: Vec<Tip>) {
        self.tooltip = Some((tooltip::Anchor::Over(card), tips)).filter(|(_, tips)| !tips.is_empty());
    }

    /// A tooltip that grows upwards from its lower left corner.
    pub fn tip_above(&mut self, corner: Vec2, tips: Vec<Tip>) {
        self.tooltip = Some((tooltip::Anchor::Above(corner), tips)).filter(|(_, tips)| !tips.is_empty());
    }

    /// A tooltip that goes to the left of `anchor` sooner than reach past `limit`.
    pub fn tip_before(&mut self, limit: f32, anchor: Rect, tips: Vec<Tip>) {
        let fits = anchor.right() + tooltip::ROOM <= limit;
        self.tip(if fits { anchor } else { Rect { w: self.whole.w, ..anchor } }, tips);
    }

    /// Dims everything drawn so far, and puts it out of reach.
    pub fn cover(&mut self, darkness: f32, click: Spot) {
        self.paint.block(self.whole, palette::background().alpha(darkness));
        self.spots.clear();
        self.paint.cuts.clear();
        self.spots.push((self.screen, click));
        self.tooltip = None;
    }

    /// What the pointer was on as this frame began, for what is drawn before that.
    pub fn hovered(&self) -> Option<Spot> {
        self.hovered.map(|(_, spot)| spot)
    }

    pub fn pointed_at(&self) -> Option<Spot> {
        self.topmost().map(|(_, spot)| spot)
    }

    pub fn move_mouse(&mut self, pixel: Vec2) {
        self.pointer = pixel / self.scale;
        self.by_keyboard = false;
    }

    pub fn area_of(&self, wanted: Spot) -> Option<Rect> {
        self.spots.iter().find(|(_, spot)| *spot == wanted).map(|&(area, _)| area)
    }

    pub fn focus(&mut self, wanted: Spot) {
        if let Some(area) = self.area_of(wanted) {
            self.pointer = area.centre();
            self.by_keyboard = true;
        }
    }

    /// The first of `wanted` that is on screen.
    pub fn first_shown(&self, wanted: impl Fn(Spot) -> bool) -> Option<Spot> {
        self.spots.iter().map(|&(_, spot)| spot).find(|&spot| wanted(spot))
    }

    /// Moves the pointer to the nearest spot in a direction.
    pub fn step(&mut self, direction: Vec2) {
        let usable = |&(area, spot): &(Rect, Spot)| spot != Spot::Cover && area != self.screen;
        let current = self.topmost().filter(usable);
        let from = current.map_or(self.screen.centre(), |(area, _)| area.centre());
        let cost =
            |point: &Vec2| (*point - from).dot(direction).abs() + 2.5 * (*point - from).perp_dot(direction).abs();
        let centres = self.spots.iter().filter(|entry| usable(entry)).map(|(area, _)| area.centre());
        let ahead = centres.filter(|&centre| current.is_none() || (centre - from).dot(direction) > 2.0);
        if let Some(next) = ahead.min_by(|a, b| cost(a).total_cmp(&cost(b))) {
            self.pointer = next;
            self.by_keyboard = true;
        }
    }

    fn topmost(&self) -> Option<(Rect, Spot)> {
        self.spots.iter().rev().find(|(area, _)| area.contains(self.pointer)).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::paint::{rect, vec2};

    fn three_buttons() -> Ui {
        let mut ui = Ui::new();
        ui.begin(layout::DESIGN * 2.0, false);
        ui.spot(rect(0.0, 0.0, 50.0, 50.0), Spot::Undo);
        ui.spot(rect(200.0, 0.0, 50.0, 50.0), Spot::Log);
        ui.spot(rect(60.0, 300.0, 50.0, 50.0), Spot::Menu);
        ui
    }

    #[test]
    fn arrow_keys_go_to_the_nearest_spot_in_line() {
        let mut ui = three_buttons();
        ui.focus(Spot::Undo);
        ui.step(Vec2::X);
        assert_eq!(ui.pointed_at(), Some(Spot::Log));
        ui.step(Vec2::Y);
        assert_eq!(ui.pointed_at(), Some(Spot::Menu));
    }

    #[test]
    fn a_text_that_is_cut_short_can_be_reached_and_read_whole() {
        let (mut ui, text) = (Ui::new(), "long words ".repeat(360));
        for _ in 0..2 {
            ui.begin(layout::DESIGN, false);
            ui.paint.text(&text, rect(600.0, 300.0, 80.0, 40.0), crate::draw::paint::body(13.0, palette::text()));
            ui.explain_cut_text();
            ui.step(Vec2::X);
        }
        assert!(ui.tooltip.as_ref().unwrap().1[0].says(&text));
        ui.end();
        assert_eq!(ui.paint.cuts, [], "the tooltip cuts nothing");
    }

    #[test]
    fn a_cover_hides_the_spots_under_it() {
        let mut ui = three_buttons();
        ui.move_mouse(vec2(420.0, 20.0));
        assert_eq!(ui.pointed_at(), Some(Spot::Log));
        ui.cover(0.5, Spot::Close);
        assert_eq!(ui.pointed_at(), Some(Spot::Close));
    }
}
