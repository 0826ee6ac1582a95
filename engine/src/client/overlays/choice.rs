//! A question that a card asks in mid-effect.

use crate::client::arena::choice_targets;
use crate::client::layout::FightLayout;
use crate::client::settings::Shortcut;
use crate::client::ui::{Spot, Tip, Ui};
use crate::draw::paint::{Rect, rect, vec2};
use crate::play::view::{FightView, OptionView};

/// Units and cells are picked where they stand, and anything else in a dialog.
pub fn covers_fight(view: &FightView) -> bool {
    view.choice.as_ref().is_some_and(|choice| choice_targets(view, choice).is_none())
}

/// `is_aside` says that the player is looking at the board.
pub fn draw(ui: &mut Ui, view: &FightView, is_aside: bool) {
    let Some(choice) = &view.choice else { return };
    let (corner, key) = (FightLayout::new(ui.screen).end_turn, ui.key(Shortcut::Look));
    if is_aside {
        return ui.main_button(corner, &format!("Choose ({key})"), Spot::Look);
    }
    if !covers_fight(view) {
        if choice.optional {
            ui.main_button(corner, "Done", Spot::Answer(None));
        }
        return;
    }
    ui.cover(0.93, Spot::Cover);
    let upgrades = choice.upgrades.iter().any(Option::is_some);
    let top = ui.heading(
        80.0,
        &choice.prompt,
        if upgrades { "Each is shown as it would become. Point at one to see it as it is." } else { "" },
    );
    let area = rect(20.0, top, ui.screen.w - 40.0, ui.screen.h - top - 76.0);
    ui.button(
        rect(ui.screen.w - 240.0, area.bottom() + 20.0, 220.0, 40.0),
        &format!("Look at the board ({key})"),
        Spot::Look,
    );
    let has_cards = choice.options.iter().any(|option| matches!(option, OptionView::Card(_)));
    let places =
        if has_cards { ui.shelf(area, choice.options.len(), 0.0) } else { list(ui, area, choice.options.len()) };
    for (index, place) in places {
        let spot = Spot::Answer(Some(index));
        match &choice.options[index] {
            OptionView::Card(card) => {
                let upgraded = choice.upgrades.get(index).and_then(Option::as_ref);
                ui.card(place, upgraded.unwrap_or(card), spot);
                if upgraded.is_some() && ui.pointed_at() == Some(spot) {
                    ui.tip_over(place, vec![Tip::new(format!("Now: {}", card.name), card.plain_text())]);
                }
            }
            OptionView::Text(text) => ui.button(place, text, spot),
            OptionView::Cell(cell) => ui.button(place, &format!("Cell {}, {}", cell.x, cell.y), spot),
            OptionView::Unit(id) => {
                ui.button(place, &format!("{id} {}", view.unit(*id).map_or("", |unit| &unit.name)), spot);
            }
        }
    }
    if choice.optional {
        ui.main_button(
            Rect::around(area.at(0.5, 1.0) + vec2(0.0, 40.0), vec2(170.0, 44.0)),
            "Done",
            Spot::Answer(None),
        );
    }
}

fn list(ui: &mut Ui, area: Rect, count: usize) -> Vec<(usize, Rect)> {
    const PER_PAGE: usize = 8;
    let first = ui.pager(area, count.div_ceil(PER_PAGE)) * PER_PAGE;
    let shown = (count - first).min(PER_PAGE);
    let place = |row: usize| area.centre() + vec2(0.0, (row as f32 - (shown as f32 - 1.0) / 2.0) * 58.0);
    (0..shown).map(|row| (first + row, Rect::around(place(row), vec2(640.0, 46.0)))).collect()
}
