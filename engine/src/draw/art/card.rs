//! The faces of cards.

use super::{backdrop, badge};
use crate::draw::paint::{Color, Fill, Font, Painter, Rect, Style, TextRun, Vec2, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::view::{Badge, CardView, Span, Tone};
use lucide_icons::Icon;
use std::sync::Arc;

/// The sizes in which a hero's card and a monster's are designed. The first is the shape of a poker card.
pub const CARD: Vec2 = vec2(140.0, 196.0);
pub const MONSTER_CARD: Vec2 = vec2(200.0, 300.0);
/// For words on a card's own colour, which is dark in every theme.
const CREAM: Color = Color::hex(0xf1ece0);

pub fn color(card: &CardView) -> Color {
    match card {
        CardView { missing: true, .. } => palette::edge(),
        CardView { target_text: Some(_), .. } => palette::enemy().unless(card.look.color),
        _ => palette::ally().unless(card.look.color),
    }
}

pub fn icon(card: &CardView) -> char {
    let fallback = if card.target_text.is_some() { Icon::Skull } else { Icon::Sparkles };
    if card.missing { Icon::FileQuestionMark.into() } else { card.look.icon.unwrap_or(fallback.into()) }
}

pub fn face(paint: &mut Painter, card: &CardView, area: Rect) {
    if card.target_text.is_some() {
        let size = vec2(MONSTER_CARD.y * (area.w / area.h).clamp(0.66, 0.72), MONSTER_CARD.y);
        paint.within(area, size, |paint| monster_face(paint, card, size));
    } else {
        paint.within(area, CARD, |paint| hero_face(paint, card));
    }
}

/// The colour of a tone, among words of that ink.
fn tone_color(tone: Tone, ink: Color) -> Color {
    let color = match tone {
        Tone::Plain => return ink,
        Tone::Better => palette::good(),
        Tone::Worse => palette::harm(),
        Tone::Term => palette::accent(),
    };
    if ink.is_dark() && !palette::text().is_dark() { color.shade(-0.62) } else { color }
}

/// A changed number has an arrow as well as a colour.
fn arrow(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Better => Some("▴"),
        Tone::Worse => Some("▾"),
        Tone::Plain | Tone::Term => None,
    }
}

fn runs(spans: &[Span], ink: Color) -> Vec<TextRun<'_>> {
    let mut runs = Vec::new();
    for Span { text, tone } in spans {
        let font =
            if arrow(*tone).is_some() || (*tone == Tone::Term && ink.is_dark()) { Font::Bold } else { Font::Body };
        let texts = std::iter::once(text.as_str()).chain(arrow(*tone));
        runs.extend(texts.map(|text| TextRun { text, font, color: tone_color(*tone, ink) }));
    }
    runs
}

fn frame(paint: &mut Painter, size: Vec2, tint: Color, rim: Option<Color>, art: Option<Arc<[u8]>>) {
    let whole = rect(0.0, 0.0, size.x, size.y);
    let radius = paint.theme.cards.corners.unwrap_or(10.0);
    paint.halo(whole, radius, 11.0, Color::BLACK.alpha(0.6));
    paint.rounded(whole, radius, Fill(tint.shade(-0.3), tint.shade(-0.66)));
    match art {
        Some(art) => paint.stretched_picture(&art, whole),
        None => {
            let trim = rim.unwrap_or(tint.shade(0.12).unless(paint.theme.cards.trim));
            paint.outline(whole.inset(0.8), radius, if rim.is_some() { 1.7 } else { 1.2 }, trim);
        }
    }
}

/// What the rules are written on. Returns the ink for that. A frame from a file brings its own.
fn paper(paint: &mut Painter, area: Rect, tint: Color, has_own_frame: bool) -> Color {
    let style = paint.theme.cards.clone();
    let usual = Fill(palette::panel().mix(tint, 0.07), palette::deep());
    let given = style.paper.map(Color::bytes);
    if given.is_some() || !has_own_frame {
        let fill = given.map_or(usual, |paper| Fill(paper, paper.mix(tint, 0.1).shade(-0.08)));
        paint.rounded(area, style.corners.unwrap_or(10.0) * 0.6, fill);
    }
    given.map_or(palette::text(), |paper| if paper.is_dark() { CREAM } else { Color::hex(0x201a14) }).unless(style.ink)
}

/// The rules, over the flavour text if both fit. If not, the latter is left to the tooltip.
fn words(paint: &mut Painter, card: &CardView, area: Rect, style: Style) {
    let rules = runs(&card.text, style.color);
    let flavor = Style::new(Font::Flavor, style.size * 0.76, style.color.alpha(0.8)).centred();
    let scales = (0..)
        .map(|step| 0.95_f32.powi(step) / paint.text_scale)
        .take_while(|scale| scale * paint.text_scale > paint.smallest + 0.14);
    for scale in scales.filter(|_| !card.flavor.is_empty()).collect::<Vec<_>>() {
        let flavor = Style { size: flavor.size * scale, ..flavor };
        let below = paint.text_height(&card.flavor, area.w, flavor);
        let above = area.row(0.0, area.h - below - 4.0);
        if paint.paragraph_height(&rules, area.w, style.size * scale) <= above.h {
            paint.paragraph(&rules, above, style);
            paint.line(&[above.at(0.3, 1.0), above.at(0.7, 1.0)], 0.6, style.color.alpha(0.4));
            return paint.text(&card.flavor, area.row(area.h - below - 1.5, below), flavor);
        }
    }
    paint.paragraph(&rules, area, style);
    if !card.flavor.is_empty() {
        paint.note_cut(card.flavor.clone(), area);
    }
}

fn hero_face(paint: &mut Painter, card: &CardView) {
    let tint = color(card);
    let art = paint.theme.cards.frame.clone();
    let metal = card.rarity.as_ref().and_then(|rarity| rarity.look.color).map(Color::bytes);
    frame(paint, CARD, tint, metal, art.clone());
    picture(paint, card, rect(7.0, 29.0, 126.0, 70.0));
    let name = title(13.5, if card.upgraded { tone_color(Tone::Better, CREAM) } else { CREAM }).centred().shadowed();
    // A short name is centred on the card, and a long one in the room beside the cost.
    let left =
        if card.cost.is_some() && paint.text_width(&card.name, name) * paint.text_scale > 80.0 { 30.0 } else { 7.0 };
    paint.label_in(&card.name, rect(left, 5.0, 133.0 - left, 21.0), name);

    let ink = paper(paint, rect(7.0, 102.0, 126.0, 87.0), tint, art.is_some());
    words(paint, card, rect(11.0, 109.0, 118.0, 78.0), body(13.0, ink).centred());
    ribbon(paint, card, metal.unwrap_or(CREAM.shade(-0.2)));
    if let Some(cost) = &card.cost {
        badge::orb(paint, vec2(15.0, 15.0), 12.5, palette::accent());
        let ink = tone_color(cost.tone, Color::WHITE);
        paint.label_in(&cost.text, rect(4.0, 7.0, 22.0, 16.0), title(16.0, ink).centred().shadowed());
        paint.label(arrow(cost.tone).unwrap_or_default(), vec2(26.0, 24.0), bold(14.0, ink).centred().shadowed());
    }
    for (index, cost) in card.resource_costs.iter().take(3).enumerate() {
        badge::resource(paint, cost, vec2(15.0, 43.0 + 26.0 * index as f32), 11.5);
    }
    initiative(paint, card, vec2(27.0, 84.0), 10.0);
    badge_column(paint, &card.counters, vec2(110.0, 33.0));
}

/// Its type, after its rarity if rewards offer that or it has a colour.
fn ribbon(paint: &mut Painter, card: &CardView, metal: Color) {
    let Some(kind) = &card.card_type else { return };
    let rarity = card.rarity.as_ref().filter(|rarity| rarity.amount.is_some() || rarity.look.color.is_some());
    let words = rarity.map_or(kind.clone(), |rarity| format!("{} {kind}", rarity.name)).to_uppercase();
    let style = bold(8.5, metal).centred();
    let area = Rect::around(
        vec2(CARD.x / 2.0, 100.5),
        vec2((paint.text_width(&words, style) + 16.0).clamp(60.0, 124.0), 14.0),
    );
    let radius = paint.theme.cards.corners.unwrap_or(10.0);
    paint.rounded(area, radius, color(card).shade(-0.88));
    paint.outline(area, radius, 1.0, metal.shade(-0.25));
    paint.label_in(&words, area.pad(6.0, 2.5), style);
}

fn initiative(paint: &mut Painter, card: &CardView, centre: Vec2, size: f32) {
    let Some(number) = card.initiative.map(|number| number.to_string()) else { return };
    let style = bold(size, CREAM);
    let plate = Rect::around(centre, vec2(paint.text_width(&number, style) + size * 2.0, size * 1.5));
    paint.rounded(plate, size, Color::BLACK.alpha(0.8));
    paint.outline(plate, size, 1.0, CREAM.alpha(0.45));
    paint.icon(Icon::Hourglass, vec2(plate.x + size * 0.9, centre.y), size * 0.95, palette::accent());
    paint.label(&number, vec2(plate.x + size * 1.5, centre.y), style);
}

fn badge_column(paint: &mut Painter, badges: &[Badge], top: Vec2) {
    for (index, shown) in badges.iter().take(3).enumerate() {
        badge::draw(paint, shown, rect(top.x, top.y + index as f32 * 21.0, 19.0, 19.0));
    }
}

fn monster_face(paint: &mut Painter, card: &CardView, size: Vec2) {
    let tint = color(card);
    let art = paint.theme.cards.monster_frame.clone();
    let inner = rect(9.0, 0.0, size.x - 18.0, size.y);
    frame(paint, size, tint.mix(palette::enemy(), 0.35), None, art.clone());
    paint.label_in(&card.name, inner.pad(3.0, 0.0).row(7.0, 27.0), title(17.0, CREAM).centred().shadowed());
    picture(paint, card, inner.row(37.0, 84.0));
    let ink = paper(paint, inner.row(126.0, 165.0), tint, art.is_some());
    let accent = tone_color(Tone::Term, ink);
    for (heading, y) in [("TARGET", 140.0), ("ACTION", 191.0)] {
        paint.label_in(heading, Rect::around(vec2(size.x / 2.0, y), vec2(64.0, 11.0)), bold(10.5, accent).centred());
        for x in [22.0, size.x - 64.0] {
            paint.line(&[vec2(x, y), vec2(x + 42.0, y)], 1.0, accent.alpha(0.4));
        }
    }
    let (column, style) = (inner.pad(7.0, 0.0), body(15.0, ink).centred());
    paint.text(card.target_text.as_deref().unwrap_or_default(), column.row(148.0, 34.0), style);
    words(paint, card, column.row(200.0, 86.0), style);
    initiative(paint, card, vec2(38.0, 52.0), 14.0);
    badge_column(paint, &card.counters, vec2(size.x - 32.0, 42.0));
}

/// The card's icon over the theme's scenery, unless it has art of its own.
fn picture(paint: &mut Painter, card: &CardView, area: Rect) {
    let tint = color(card);
    let seed = card.id.trim_end_matches('+').bytes().fold(0_i32, |sum, byte| sum.wrapping_mul(31) ^ i32::from(byte));
    backdrop::draw_small(paint, area, tint, seed);
    match &card.look.art {
        Some(art) => paint.picture(art, area),
        None => {
            paint.icon(icon(card), area.at(0.5, 0.46) + vec2(0.0, 1.8), area.h * 0.6, Color::BLACK.alpha(0.6));
            paint.icon(icon(card), area.at(0.5, 0.46), area.h * 0.6, tint.shade(0.8));
        }
    }
    paint.outline(area, 1.5, 1.5, tint.shade(-0.75));
}

/// A card too small for its text: its name, under its icon where there is room.
pub fn token(paint: &mut Painter, card: &CardView, area: Rect) {
    let tint = color(card);
    paint.rounded(area, 5.0, Fill(tint.shade(-0.52), tint.shade(-0.8)));
    paint.outline(area, 5.0, 1.0, tint.shade(-0.1));
    let mut words = area.pad(3.0, 0.0);
    if area.h > 48.0 {
        paint.icon(icon(card), vec2(area.centre().x, area.y + (area.h - 24.0) / 2.0), area.h * 0.36, tint.shade(0.7));
        words = words.row(area.h - 31.0, 28.0);
    }
    paint.text(&card.name, words, body(11.0, CREAM).centred());
}
