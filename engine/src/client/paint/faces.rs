//! The built-in fonts, and the system's for letters that they lack, such as Chinese and Japanese.

use ab_glyph::{Font as _, FontArc, FontRef, FontVec, GlyphId};
use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Body,
    Bold,
    Title,
    Code,
    Icons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub face: usize,
    pub id: GlyphId,
}

pub struct Faces {
    /// One for each `Font`, and then those that have been borrowed.
    loaded: RefCell<Vec<FontArc>>,
    borrowed: RefCell<HashMap<char, Option<Glyph>>>,
    /// Listing them takes a while, so it waits for the first letter that is missing.
    system: LazyCell<fontdb::Database>,
}

fn system_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts
}

/// A font of coloured pictures has the letter, but no outline to draw.
fn outlined(face: &impl ab_glyph::Font, letter: char) -> Option<GlyphId> {
    Some(face.glyph_id(letter)).filter(|&id| id.0 != 0 && face.outline(id).is_some())
}

impl Faces {
    pub fn new() -> Faces {
        let files = [
            dejavu::sans_condensed::regular(),
            dejavu::sans_condensed::bold(),
            dejavu::serif_condensed::bold(),
            dejavu::sans_mono::regular(),
            lucide_icons::LUCIDE_FONT_BYTES,
        ];
        let loaded = files.map(|bytes| FontArc::try_from_slice(bytes).expect("the embedded fonts are valid"));
        Faces { loaded: RefCell::new(loaded.into()), borrowed: RefCell::default(), system: LazyCell::new(system_fonts) }
    }

    pub fn face(&self, glyph: Glyph) -> FontArc {
        self.loaded.borrow()[glyph.face].clone()
    }

    pub fn glyph(&self, font: Font, letter: char) -> Glyph {
        let own = Glyph { face: font as usize, id: self.loaded.borrow()[font as usize].glyph_id(letter) };
        if own.id.0 != 0 || font == Font::Icons {
            return own;
        }
        self.borrowed.borrow_mut().entry(letter).or_insert_with(|| self.find(letter)).unwrap_or(own)
    }

    fn find(&self, letter: char) -> Option<Glyph> {
        let mut loaded = self.loaded.borrow_mut();
        let at_hand =
            loaded.iter().enumerate().find_map(|(face, font)| Some(Glyph { face, id: outlined(font, letter)? }));
        at_hand.or_else(|| {
            let (font, id) = self.system_font_with(letter)?;
            loaded.push(font.into());
            Some(Glyph { face: loaded.len() - 1, id })
        })
    }

    /// The one that is most like the body text.
    fn system_font_with(&self, letter: char) -> Option<(FontVec, GlyphId)> {
        let mut faces: Vec<&fontdb::FaceInfo> = self.system.faces().collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != fontdb::Style::Normal,
                face.weight.0.abs_diff(400),
                name.contains("Serif"),
                face.monospaced,
                name,
            )
        });
        faces.iter().find_map(|face| {
            self.system.with_face_data(face.id, |bytes, index| {
                let id = outlined(&FontRef::try_from_slice_and_index(bytes, index).ok()?, letter)?;
                Some((FontVec::try_from_vec_and_index(bytes.to_vec(), index).ok()?, id))
            })?
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_one_font_lacks_comes_from_another() {
        let faces = Faces::new();
        let hebrew = faces.glyph(Font::Code, 'א');
        assert_eq!((hebrew.face, hebrew.id.0 == 0), (Font::Body as usize, false));
        assert_eq!(faces.glyph(Font::Code, 'a').face, Font::Code as usize);
    }
}
