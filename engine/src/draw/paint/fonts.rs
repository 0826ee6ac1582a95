//! The fonts of a theme, and the system's for the letters that they lack.

use crate::model::{BuiltInFont, FontRole, Typeface};
use cosmic_text::fontdb::{self, FaceInfo, Language, Source};
use cosmic_text::{Attrs, Family, FontSystem};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Body,
    Bold,
    Title,
    Flavor,
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub face: fontdb::ID,
    pub id: u16,
}

pub struct Fonts {
    pub system: FontSystem,
    icons: Option<fontdb::ID>,
    /// The faces of the theme, and what they were loaded from.
    own: (Vec<fontdb::ID>, BTreeMap<FontRole, Typeface>),
}

impl Font {
    /// A name that no font of the system has.
    fn family(self) -> &'static str {
        ["moonhand body", "moonhand bold", "moonhand title", "moonhand flavor", "moonhand code"][self as usize]
    }

    pub(super) fn attributes(self) -> Attrs<'static> {
        Attrs::new().family(Family::Name(self.family()))
    }
}

fn built_in(family: BuiltInFont, role: FontRole) -> &'static [u8] {
    use dejavu::{sans_condensed, sans_mono, serif_condensed};
    match (family, role) {
        (BuiltInFont::Sans, FontRole::Body) => sans_condensed::regular(),
        (BuiltInFont::Sans, FontRole::Flavor) => sans_condensed::oblique(),
        (BuiltInFont::Sans, _) => sans_condensed::bold(),
        (BuiltInFont::Serif, FontRole::Body) => serif_condensed::regular(),
        (BuiltInFont::Serif, FontRole::Flavor) => serif_condensed::italic(),
        (BuiltInFont::Serif, _) => serif_condensed::bold(),
        (BuiltInFont::Mono, FontRole::Body) => sans_mono::regular(),
        (BuiltInFont::Mono, FontRole::Flavor) => sans_mono::oblique(),
        (BuiltInFont::Mono, _) => sans_mono::bold(),
    }
}

impl Fonts {
    pub fn new() -> Fonts {
        let mut fonts = Fonts { system: FontSystem::new(), icons: None, own: Default::default() };
        fonts.icons = fonts.add("moonhand icons", Arc::new(lucide_icons::LUCIDE_FONT_BYTES));
        fonts.add(Font::Code.family(), Arc::new(dejavu::sans_mono::regular()));
        // It has Greek, Cyrillic, Arabic and Hebrew, for a system with no fonts at all.
        fonts.add("moonhand fallback", Arc::new(dejavu::sans_condensed::regular()));
        fonts.wear(&BTreeMap::new());
        fonts
    }

    /// Files it as the plain face of a family of its own, so that it is found whatever it calls itself.
    fn add(&mut self, family: &str, bytes: Arc<dyn AsRef<[u8]> + Send + Sync>) -> Option<fontdb::ID> {
        let mut alone = fontdb::Database::new();
        alone.load_font_source(Source::Binary(bytes));
        Some(self.system.db_mut().push_face_info(FaceInfo {
            families: vec![(family.into(), Language::English_UnitedStates)],
            style: Default::default(),
            weight: Default::default(),
            stretch: Default::default(),
            monospaced: false,
            ..alone.faces().next()?.clone()
        }))
    }

    pub fn wear(&mut self, given: &BTreeMap<FontRole, Typeface>) {
        if !self.own.0.is_empty() && self.own.1 == *given {
            return;
        }
        for face in std::mem::take(&mut self.own.0) {
            self.system.db_mut().remove_face(face);
        }
        for (font, role, usual) in [
            (Font::Body, FontRole::Body, BuiltInFont::Sans),
            (Font::Bold, FontRole::Bold, BuiltInFont::Sans),
            (Font::Title, FontRole::Title, BuiltInFont::Serif),
            (Font::Flavor, FontRole::Flavor, BuiltInFont::Serif),
        ] {
            let of_body = given.get(&FontRole::Body).filter(|_| role == FontRole::Bold);
            let face = match given.get(&role).or(of_body).unwrap_or(&Typeface::BuiltIn(usual)) {
                Typeface::BuiltIn(family) => self.add(font.family(), Arc::new(built_in(*family, role))),
                Typeface::File(bytes) => self.add(font.family(), Arc::new(bytes.clone())),
            };
            self.own.0.extend(face);
        }
        self.own.1 = given.clone();
    }

    pub fn icon(&mut self, icon: char) -> Option<Glyph> {
        let face = self.icons?;
        Some(Glyph { face, id: self.system.get_font(face, Default::default())?.as_swash().charmap().map(icon) })
    }

    /// The bytes of a face's file, and its place in that.
    pub fn file_of(&self, face: fontdb::ID) -> Option<(Vec<u8>, u32)> {
        self.system.db().with_face_data(face, |bytes, index| (bytes.to_vec(), index))
    }
}
