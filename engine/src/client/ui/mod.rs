//! An immediate-mode interface. Drawing a thing also says where it can be pointed at, and a click
//! or a key is resolved against the spots of the last frame.

mod controls;
mod tooltip;
mod widgets;

pub use controls::{Filter, Key, MenuItem, Spot, StartItem};
pub use tooltip::Tip;

use super::layout;
use super::paint::{Painter, Rect, Vec2};
use super::theme;

pub struct Ui {
    pub paint: Painter,
    pub screen: Rect,
    /// Seconds since the window opened.
    pub time: f32,
    /// The mouse moves it, and so do the arrow keys.
    pub pointer: Vec2,
    pub by_keyboard: bool,
    /// Tooltips also give ids, places and the working of every number.
    pub inspecting: bool,
    /// The page or the line that a long list starts at.
    pub scroll: usize,
    /// The cards of the last shelf, which their tooltips keep clear of.
    shelved: Rect,
    scale: f32,
    hovered: Option<(Rect, Spot)>,
    spots: Vec<(Rect, Spot)>,
    tooltip: Option<(tooltip::Anchor, Vec<Tip>)>,
}

impl Ui {
    pub fn new() -> Ui {
        Ui {
            paint: Painter::new(),
            screen: layout::screen(layout::DESIGN).1,
            time: 0.0,
            pointer: Vec2::NEG_ONE,
            by_keyboard: false,
            inspecting: false,
            scroll: 0,
            shelved: Rect::default(),
            scale: 1.0,
            hovered: None,
            spots: Vec::new(),
            tooltip: None,
        }
    }

    pub fn begin(&mut self, pixels: Vec2) {
        (self.scale, self.screen) = layout::screen(pixels);
        self.hovered = self.topmost();
        self.spots.clear();
        self.paint.begin(self.scale);
    }

    pub fn end(&mut self) {
        if let Some((area, spot)) = self.hovered.filter(|_| self.by_keyboard)
            && !matches!(spot, Spot::Cover | Spot::Card(_) | Spot::Cell(_))
        {
            self.paint.outline(area.inset(-3.0), 9.0, 2.0, theme::MOON);
        }
        if let Some((anchor, tips)) = self.tooltip.take() {
            let tips: Vec<Tip> = tips.into_iter().filter_map(|tip| tip.shown(self.inspecting)).collect();
            tooltip::draw(&mut self.paint, self.screen, anchor, &tips);
        }
    }

    /// Makes `area` answer to the pointer, and says whether the pointer is on it.
    pub fn spot(&mut self, area: Rect, spot: Spot) -> bool {
        self.spots.push((area, spot));
        self.hovered.is_some_and(|(_, hovered)| hovered == spot) && area.contains(self.pointer)
    }

    pub fn tip(&mut self, anchor: Rect, tips: Vec<Tip>) {
        self.tooltip = Some((tooltip::Anchor::Beside(anchor), tips)).filter(|(_, tips)| !tips.is_empty());
    }

    /// A tooltip that grows upwards from its lower left corner.
    pub fn tip_above(&mut self, corner: Vec2, tips: Vec<Tip>) {
        self.tooltip = Some((tooltip::Anchor::Above(corner), tips)).filter(|(_, tips)| !tips.is_empty());
    }

    /// A tooltip that goes to the left of `anchor` sooner than reach past `limit`.
    pub fn tip_before(&mut self, limit: f32, anchor: Rect, tips: Vec<Tip>) {
        let fits = anchor.right() + tooltip::ROOM <= limit;
        self.tip(if fits { anchor } else { Rect { w: self.screen.w, ..anchor } }, tips);
    }

    /// A tooltip beside a whole row of things if there is room, or else beside the one.
    pub fn tip_beside(&mut self, row: Rect, one: Rect, tips: Vec<Tip>) {
        self.tip(if row.right() + tooltip::ROOM <= self.screen.w { row } else { one }, tips);
    }

    /// A tooltip for one of the cards of the last shelf.
    pub fn tip_beside_shelf(&mut self, card: Rect, tips: Vec<Tip>) {
        self.tip_beside(Rect { y: card.y, ..self.shelved }, card, tips);
    }

    /// Dims everything drawn so far, and puts it out of reach.
    pub fn cover(&mut self, darkness: f32, click: Spot) {
        self.paint.block(self.screen, theme::NIGHT.alpha(darkness));
        self.spots.clear();
        self.spots.push((self.screen, click));
        self.tooltip = None;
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
    use super::super::paint::{rect, vec2};
    use super::*;

    fn three_buttons() -> Ui {
        let mut ui = Ui::new();
        ui.begin(layout::DESIGN * 2.0);
        ui.spot(rect(0.0, 0.0, 50.0, 50.0), Spot::Undo);
        ui.spot(rect(200.0, 0.0, 50.0, 50.0), Spot::Help);
        ui.spot(rect(60.0, 300.0, 50.0, 50.0), Spot::Menu);
        ui
    }

    #[test]
    fn arrow_keys_go_to_the_nearest_spot_in_line() {
        let mut ui = three_buttons();
        ui.focus(Spot::Undo);
        ui.step(Vec2::X);
        assert_eq!(ui.pointed_at(), Some(Spot::Help));
        ui.step(Vec2::Y);
        assert_eq!(ui.pointed_at(), Some(Spot::Menu));
    }

    #[test]
    fn a_cover_hides_the_spots_under_it() {
        let mut ui = three_buttons();
        ui.move_mouse(vec2(420.0, 20.0));
        assert_eq!(ui.pointed_at(), Some(Spot::Help));
        ui.cover(0.5, Spot::Close);
        assert_eq!(ui.pointed_at(), Some(Spot::Close));
    }
}
