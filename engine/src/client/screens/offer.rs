//! A question between fights. What it offers decides its shape: a page of a story, a row of rewards, or a shop.

use super::{Shown, goods, page, rows};
use crate::client::ui::{Spot, Ui};
use crate::draw::art::figure;
use crate::draw::paint::{Rect, Vec2, rect, vec2};
use crate::draw::palette;
use crate::play::view::{OfferOptionView, OfferView, RunView};

/// More letters than this are a story, and need a page.
const LONGEST_CAPTION: usize = 240;
const MOST_ON_A_PAGE: usize = 5;

#[derive(Debug, PartialEq)]
enum Shape {
    Page,
    Rewards,
    Shop,
}

/// Whether its own face says all that there is to say.
fn is_goods(option: &OfferOptionView) -> bool {
    usize::from(option.card.is_some()) + option.gifts.len() == 1 && !option.has_label && !option.has_text
}

fn shape(offer: &OfferView) -> Shape {
    let options = &offer.options;
    let is_story = offer.look.art.is_some() || offer.text.chars().count() > LONGEST_CAPTION;
    let is_for_sale = options.iter().any(|option| is_goods(option) && !option.cost.is_empty());
    let is_few = options.len() <= MOST_ON_A_PAGE && !is_for_sale && !offer.is_deck_picker;
    match options.iter().filter(|option| is_goods(option)).count() {
        0 => Shape::Page,
        count if is_few && (is_story || count < options.len()) => Shape::Page,
        count if count == options.len() && !is_for_sale => Shape::Rewards,
        _ => Shape::Shop,
    }
}

pub fn draw(ui: &mut Ui, shown: Shown, room: Rect) {
    let offer = shown.offer;
    let shape = shape(offer);
    if shape == Shape::Page {
        return page::draw(ui, shown, room);
    }
    let top = ui.heading(room.y + 30.0, &offer.title, &offer.text);
    let area = rect(20.0, top + 6.0, room.w - 40.0, room.bottom() - top - 6.0);
    let (wares, services): (Vec<usize>, Vec<usize>) =
        (0..offer.options.len()).partition(|&index| is_goods(&offer.options[index]));
    let way_out = match shape {
        Shape::Shop => "Leave",
        _ if offer.is_deck_picker => "Back",
        _ => "Skip",
    };
    let above_button = |area: Rect| area.row(0.0, area.h - if offer.skippable { 46.0 } else { 0.0 });
    let mut foot = area;
    if services.is_empty() {
        if shape == Shape::Rewards && wares.len() <= 3 && room.w > 1200.0 {
            draw_scene(ui, shown.run);
        }
        goods::draw(ui, shown, &wares, above_button(area), 1);
    } else {
        foot = rect(area.right() - 370.0, area.y, 350.0, area.h);
        let list = above_button(foot);
        let pages = rows::pages(list, services.len());
        goods::draw(ui, shown, &wares, Rect { w: area.w - 380.0, ..area }, pages);
        rows::draw(ui, shown, &services, list, ui.scroll.min(pages - 1));
    }
    if offer.skippable {
        ui.button(Rect::around(foot.at(0.5, 1.0) - vec2(0.0, 19.0), vec2(160.0, 38.0)), way_out, Spot::Pick(None));
    }
}

/// The party on one side of the options, and the emblem of its room on the other.
fn draw_scene(ui: &mut Ui, run: &RunView) {
    let ground = ui.screen.at(0.5, 0.81);
    let size = if run.party.len() == 1 { 200.0 } else { 110.0 };
    for (place, hero) in run.party.iter().filter(|hero| hero.hp > 0).take(3).enumerate() {
        let feet = ground - vec2(340.0 + size * (0.55 + 0.7 * place as f32), 0.0);
        ui.paint.glow(feet, vec2(0.7, 0.18) * size, palette::light().alpha(0.3));
        figure::draw(&mut ui.paint, hero, Rect::around(feet - vec2(0.0, size * 0.43), Vec2::splat(size)), 0.0);
    }
    let Some(look) = run.room().map(|room| &room.look) else { return };
    let Some(icon) = look.icon else { return };
    let feet = ground + vec2(460.0, 0.0);
    let tint = palette::accent().unless(look.color);
    ui.paint.glow(feet, vec2(140.0, 34.0), tint.alpha(0.4));
    ui.paint.glow(feet - vec2(0.0, 54.0), Vec2::splat(130.0), tint.alpha(0.45));
    ui.paint.icon(icon, feet - vec2(0.0, 54.0), 110.0, tint.shade(0.3));
}
