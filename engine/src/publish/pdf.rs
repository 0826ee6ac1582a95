//! Sheets of nine poker-sized cards, with cut marks. A card is a picture, under its words as real text.

use super::cards::Printed;
use super::press::{Press, Side};
use crate::diagnostic::{Checked, Diagnostic};
use crate::draw::paint::{Letter, Lettering, Vec2, vec2};
use cosmic_text::fontdb;
use image::codecs::jpeg::JpegEncoder;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, color::rgb, metadata::Metadata};
use std::collections::HashMap;

/// 2.5 by 3.5 inches, in points.
const POKER: Vec2 = vec2(180.0, 252.0);
/// 300 dots to the inch.
const PIXELS: u32 = 750;
const ACROSS: usize = 3;
const ON_A_PAGE: usize = ACROSS * ACROSS;
/// How far from the cards a cut mark begins and ends.
const MARK: (f32, f32) = (2.0, 16.0);

pub const A4: Vec2 = vec2(595.28, 841.89);
pub const LETTER: Vec2 = vec2(612.0, 792.0);

struct Plate {
    picture: Image,
    lettering: Vec<Lettering>,
}

fn failure(cause: impl std::fmt::Debug) -> Diagnostic {
    Diagnostic::error(format!("the PDF could not be made: {cause:?}"))
}

fn plate(press: &mut Press, side: Side) -> Checked<Plate> {
    press.paint.lettering = Some(Vec::new());
    let mut jpeg = Vec::new();
    press.draw(side, PIXELS).write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 93)).map_err(failure)?;
    Ok(Plate {
        picture: Image::from_jpeg(jpeg.into(), true).map_err(failure)?,
        lettering: press.paint.lettering.take().unwrap_or_default(),
    })
}

struct Typesetter<'a> {
    press: &'a Press,
    fonts: HashMap<fontdb::ID, Option<Font>>,
}

impl Typesetter<'_> {
    fn place(&mut self, surface: &mut Surface, plate: &Plate, corner: Vec2) {
        let scale = POKER.x / PIXELS as f32;
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y));
        Size::from_wh(POKER.x / scale, POKER.y / scale)
            .inspect(|&size| surface.draw_image(plate.picture.clone(), size));
        for lettering in &plate.lettering {
            self.set(surface, lettering);
        }
        surface.pop();
    }

    fn set(&mut self, surface: &mut Surface, Lettering { line, transform, colors }: &Lettering) {
        let size = transform.matrix2.y_axis.length();
        let [a, b, c, d, x, y] = transform.to_cols_array();
        surface.push_transform(&Transform::from_row(a / size, b / size, c / size, d / size, x, y));
        let mut letters: Vec<_> = line.letters.iter().collect();
        letters.sort_by(|one, other| one.x.total_cmp(&other.x));
        for alike in letters.chunk_by(|one, other| (one.glyph.face, one.run) == (other.glyph.face, other.run)) {
            let (first, fonts) = (alike[0], &self.press.paint.fonts);
            let load = || fonts.file_of(first.glyph.face).and_then(|(bytes, index)| Font::new(bytes.into(), index));
            let Some(font) = self.fonts.entry(first.glyph.face).or_insert_with(load).clone() else { continue };
            let [red, green, blue, opacity] = colors[first.run].0.map(|channel| channel.clamp(0.0, 1.0));
            let paint = rgb::Color::new((red * 255.0) as u8, (green * 255.0) as u8, (blue * 255.0) as u8).into();
            surface.set_fill(Some(Fill {
                paint,
                opacity: NormalizedF32::new(opacity).unwrap_or(NormalizedF32::ONE),
                ..Fill::default()
            }));
            let glyph = |(place, letter): (usize, &&Letter)| {
                let advance = alike.get(place + 1).map_or(letter.advance, |next| next.x - letter.x);
                KrillaGlyph::new(
                    GlyphId::new(letter.glyph.id.into()),
                    advance,
                    0.0,
                    -letter.y,
                    0.0,
                    letter.bytes.clone(),
                    None,
                )
            };
            let glyphs: Vec<KrillaGlyph> = alike.iter().enumerate().map(glyph).collect();
            surface.draw_glyphs(Point::from_xy(first.x * size, 0.0), &glyphs, font, &line.text, size, false);
        }
        surface.pop();
    }
}

fn draw_cut_marks(surface: &mut Surface, corner: Vec2) {
    let (mut marks, block) = (PathBuilder::new(), POKER * ACROSS as f32);
    for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        for cut in (0..=ACROSS).map(|cut| corner + along * POKER * cut as f32) {
            for (edge, outward) in [(cut, -across), (cut + across * block, across)] {
                let (from, to) = (edge + outward * MARK.0, edge + outward * MARK.1);
                marks.move_to(from.x, from.y);
                marks.line_to(to.x, to.y);
            }
        }
    }
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke { width: 0.5, ..Stroke::default() }));
    if let Some(marks) = marks.finish() {
        surface.draw_path(&marks);
    }
    surface.set_stroke(None);
}

/// The file, and how many pages it has. With `has_backs`, each page is followed by its backs, for a flip on the long edge.
pub fn sheets(
    press: &mut Press,
    title: &str,
    faces: &[Printed],
    paper: Vec2,
    has_backs: bool,
) -> Checked<(Vec<u8>, usize)> {
    let fronts: Vec<Plate> = faces.iter().map(|face| plate(press, Side::Face(face))).collect::<Checked<_>>()?;
    let backs = [plate(press, Side::Back { of_monster: false })?, plate(press, Side::Back { of_monster: true })?];
    let cards: Vec<usize> =
        faces.iter().enumerate().flat_map(|(place, face)| std::iter::repeat_n(place, face.copies)).collect();
    let corner = (paper - POKER * ACROSS as f32) / 2.0;
    let mut typesetter = Typesetter { press, fonts: HashMap::new() };
    let (mut document, mut pages) = (Document::new(), 0);
    document.set_metadata(Metadata::new().title(title.into()).creator("moonhand".into()));
    for sheet in cards.chunks(ON_A_PAGE) {
        for is_back in [false, true].into_iter().filter(|&is_back| has_backs || !is_back) {
            let mut page =
                document.start_page_with(PageSettings::from_wh(paper.x, paper.y).ok_or_else(|| failure(paper))?);
            let mut surface = page.surface();
            draw_cut_marks(&mut surface, corner);
            for (slot, &card) in sheet.iter().enumerate() {
                let column = if is_back { ACROSS - 1 - slot % ACROSS } else { slot % ACROSS };
                let plate = if is_back { &backs[usize::from(faces[card].is_a_monsters())] } else { &fronts[card] };
                typesetter.place(&mut surface, plate, corner + POKER * vec2(column as f32, (slot / ACROSS) as f32));
            }
            pages += 1;
        }
    }
    Ok((document.finish().map_err(failure)?, pages))
}
