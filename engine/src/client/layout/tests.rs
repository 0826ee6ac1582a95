use super::*;
use crate::draw::paint::{Rect, rect, vec2};
use crate::grid::{Cell, Tiling};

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
        let with_intent_and_statuses =
            |square: Rect| square.row(-ABOVE_A_UNIT - 0.23 * square.h, 1.23 * square.h + ABOVE_A_UNIT + BELOW_A_UNIT);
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
