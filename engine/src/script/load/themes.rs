//! Reads each `theme`, and lays it over those before it. A table of fields is merged, and a list replaces the old one.

use super::definition::Definition;
use super::fields::Fields;
use super::reader::Reader;
use super::shapes::shapes;
use crate::diagnostic::{Checked, Diagnostic};
use crate::model::*;
use crate::script::lua::{Read, icon};
use crate::source::Asset;
use mlua::Value;
use std::sync::Arc;

const MOST_WORDS: usize = 2_000;
/// Of places, of tips and of the pages of the rules.
const MOST_LISTED: usize = 100;
const MOST_BLANKS: usize = 4;

pub fn read(reader: &Reader, definitions: &[Definition]) -> Theme {
    let mut theme = Theme::default();
    for definition in definitions {
        let mut fields = Fields::new(reader, definition, 0);
        Layer { reader, layer: definition.layer }.lay(&mut fields, &mut theme);
        fields.finish();
    }
    theme
}

/// Reads a value that may be left out. A problem with it is placed at its name.
fn field<T>(value: &Value, name: &str, read: impl FnOnce(&Value, &str) -> Checked<T>) -> Checked<Option<T>> {
    let placed = |problem: Diagnostic| if problem.word.is_some() { problem } else { problem.about(name) };
    value.optional(|value| read(value, &format!("`{name}`"))).map_err(placed)
}

fn color(value: &Value, name: &str) -> Checked<Option<Rgba>> {
    field(value, name, |value, what| value.color(what))
}

/// One colour, or those at the top and the bottom.
fn gradient(value: &Value, what: &str) -> Checked<[Rgba; 2]> {
    let colors = if value.is_table() { value.list(what)? } else { vec![value.clone(); 2] };
    match &colors[..] {
        [top, bottom] => Ok([top.color(what)?, bottom.color(what)?]),
        _ => value.wrong(what, "a colour, or a list of two"),
    }
}

fn listed<T>(value: &Value, what: &str, read: impl Fn(&Value) -> Checked<T>) -> Checked<Vec<T>> {
    match value.list(what)? {
        items if items.len() > MOST_LISTED => {
            Err(Diagnostic::error(format!("{what} has at most {MOST_LISTED} entries")))
        }
        items => items.iter().map(read).collect(),
    }
}

/// A table whose keys are fixed words.
fn keyed<K: Worded, T>(value: &Value, what: &str, read: impl Fn(&Value, &str) -> Checked<T>) -> Checked<Vec<(K, T)>> {
    let entry = |(key, value): &(String, Value)| {
        let known = K::from_word(&format!("field of {what}:"), key)?;
        field(value, key, &read).map(|read| read.map(|read| (known, read)))
    };
    value.entries(what)?.iter().map(entry).filter_map(Result::transpose).collect()
}

fn tip(value: &Value) -> Checked<(Occasion, String)> {
    let [when, text] = value.options("a tip", ["when", "text"])?;
    let when = field(&when, "when", |value, what| value.word(what, "moment for a tip:"))?;
    Ok((when.unwrap_or(Occasion::Fight), text.text("a tip's `text`")?))
}

fn page(value: &Value) -> Checked<(String, String)> {
    let [title, text] = value.options("a part of the rules", ["title", "text"])?;
    Ok((title.text("the `title` of a part of the rules")?, text.text("the `text` of a part of the rules")?))
}

fn rewording(phrase: &str, value: &Value) -> Checked<String> {
    let text = value.text(format!("the words for \"{phrase:.60}\"")).map_err(|problem| problem.about(phrase))?;
    let blanks: Vec<&str> = blanks_in(phrase).collect();
    let written = blanks.iter().map(|blank| blank.len() + 2).sum::<usize>();
    let refuse = |why: String| Err(Diagnostic::error(why).about(phrase));
    if phrase.trim().len() <= written || phrase.len() > 400 {
        return refuse("a phrase to replace needs from 1 to 400 bytes of words".into());
    }
    if blanks.len() > MOST_BLANKS || phrase.contains("}{") {
        return refuse(format!("a phrase has at most {MOST_BLANKS} blanks, with something between them"));
    }
    match blanks_in(&text).find(|blank| !blanks.contains(blank)) {
        Some(unknown) => Err(Diagnostic::unknown("blank", unknown, &blanks)),
        None => Ok(text.clone()),
    }
}

fn font_file(bytes: Arc<[u8]>) -> Result<Arc<[u8]>, String> {
    let mut fonts = cosmic_text::fontdb::Database::new();
    let faces = fonts.load_font_source(cosmic_text::fontdb::Source::Binary(Arc::new(bytes.clone())));
    let font = faces.first().and_then(|&face| cosmic_text::Font::new(&fonts, face, Default::default()));
    font.map(|_| bytes).ok_or("this is not a TrueType or OpenType font that can be read".into())
}

/// Reads the parts of a theme that name files or definitions.
struct Layer<'a> {
    reader: &'a Reader<'a>,
    layer: usize,
}

impl Layer<'_> {
    fn lay(&self, fields: &mut Fields, theme: &mut Theme) {
        theme.title = fields.text("title").or(theme.title.take());
        let palette = fields.get("palette", |value, what| keyed(value, what, |value, what| value.color(what)));
        theme.palette.extend(palette.into_iter().flatten());
        let fonts = fields.get("fonts", |value, what| keyed(value, what, |value, what| self.typeface(value, what)));
        theme.fonts.extend(fonts.into_iter().flatten());
        let usual = Surroundings {
            backdrop: fields.get("backdrop", |value, what| self.backdrop(value, what)),
            board: fields.get("board", |value, what| self.board(value, what)).unwrap_or_default(),
            music: fields.get("music", |value, what| self.sound(value, what)),
        };
        theme.usual.cover_with(&usual);
        if let Some(places) = fields.get("places", |value, what| listed(value, what, |place| self.place(place))) {
            theme.places = places;
        }
        if let Some(scenery) = fields.get("scenery", |value, what| shapes(value, what, 160.0)) {
            theme.scenery = scenery;
        }
        theme.cards.cover_with(&fields.get("cards", |value, what| self.cards(value, what)).unwrap_or_default());
        let sounds = fields.get("sounds", |value, what| keyed(value, what, |value, what| self.sound(value, what)));
        for (cue, sound) in sounds.into_iter().flatten() {
            theme.sounds.remove(&cue);
            theme.sounds.extend(sound.map(|sound| (cue, sound)));
        }
        let origin = &fields.definition.origin;
        let words = fields.get("words", |value, what| {
            let entries = value.entries(what)?;
            if theme.words.len() + entries.len() > MOST_WORDS {
                return Err(Diagnostic::error(format!("a theme replaces at most {MOST_WORDS} phrases")));
            }
            let entry = |(phrase, value): (String, Value)| {
                rewording(&phrase, &value).map(|text| (phrase, Rewording { text, origin: origin.clone() }))
            };
            entries.into_iter().map(entry).collect::<Checked<Vec<_>>>()
        });
        theme.words.extend(words.into_iter().flatten());
        if let Some(tips) = fields.get("tips", |value, what| listed(value, what, tip)) {
            theme.tips = tips;
        }
        if let Some(rules) = fields.get("rules", |value, what| listed(value, what, page)) {
            theme.rules = rules;
        }
    }

    fn art(&self, value: &Value, name: &str) -> Checked<Option<Arc<[u8]>>> {
        field(value, name, |path, what| self.reader.vm.sources.art(self.layer, &path.text(what)?))
    }

    fn typeface(&self, value: &Value, what: &str) -> Checked<Typeface> {
        let name = value.text(what)?;
        let from_file = |_| self.reader.vm.sources.asset(Asset::Font, self.layer, &name, font_file).map(Typeface::File);
        BuiltInFont::from_word("font", &name).map(Typeface::BuiltIn).or_else(from_file)
    }

    /// `false` is silence.
    fn sound(&self, value: &Value, what: &str) -> Checked<Option<SoundId>> {
        if value.as_boolean() == Some(false) { Ok(None) } else { value.id(what, &self.reader.names.sounds).map(Some) }
    }

    fn backdrop(&self, value: &Value, what: &str) -> Checked<Arc<Backdrop>> {
        let [sky, ground, art, drawn] = value.options(what, ["sky", "ground", "art", "shapes"])?;
        Ok(Arc::new(Backdrop {
            sky: field(&sky, "sky", gradient)?,
            ground: field(&ground, "ground", gradient)?,
            art: self.art(&art, "art")?,
            shapes: shapes(&drawn, "`shapes`", 160.0)?,
        }))
    }

    fn board(&self, value: &Value, what: &str) -> Checked<BoardStyle> {
        let [floor, patches, wall, paving, floor_art, wall_art] =
            value.options(what, ["floor", "patches", "wall", "paving", "floor_art", "wall_art"])?;
        Ok(BoardStyle {
            floor: color(&floor, "floor")?,
            patches: color(&patches, "patches")?,
            wall: color(&wall, "wall")?,
            paving: field(&paving, "paving", |value, what| value.word(what, "paving"))?,
            floor_art: self.art(&floor_art, "floor_art")?,
            wall_art: self.art(&wall_art, "wall_art")?,
        })
    }

    fn place(&self, value: &Value) -> Checked<(Whereabouts, Surroundings)> {
        let names = self.reader.names;
        let [campaign, act, room, encounter, backdrop, board, music] =
            value.options("a place", ["campaign", "act", "room", "encounter", "backdrop", "board", "music"])?;
        let whereabouts = Whereabouts {
            campaign: field(&campaign, "campaign", |value, what| value.id(what, &names.campaigns))?,
            act: field(&act, "act", |value, what| value.whole(what, 1..=1_000))?.map(|act| act as usize),
            room: field(&room, "room", |value, what| value.word(what, "kind of fight"))?,
            encounter: field(&encounter, "encounter", |value, what| {
                value.with_text(what, |id| names.encounter(id).map(|_| id.to_string()))
            })?,
        };
        let surroundings = Surroundings {
            backdrop: field(&backdrop, "backdrop", |value, what| self.backdrop(value, what))?,
            board: field(&board, "board", |value, what| self.board(value, what))?.unwrap_or_default(),
            music: field(&music, "music", |value, what| self.sound(value, what))?,
        };
        Ok((whereabouts, surroundings))
    }

    fn cards(&self, value: &Value, what: &str) -> Checked<CardStyle> {
        let names = ["paper", "ink", "trim", "corners", "frame", "monster_frame", "back", "monster_back"];
        let [paper, ink, trim, corners, frame, monster_frame, back, monster_back] = value.options(what, names)?;
        Ok(CardStyle {
            paper: color(&paper, "paper")?,
            ink: color(&ink, "ink")?,
            trim: color(&trim, "trim")?,
            corners: field(&corners, "corners", |value, what| value.within(what, 0.0..=20.0))?,
            frame: self.art(&frame, "frame")?,
            monster_frame: self.art(&monster_frame, "monster_frame")?,
            back: field(&back, "back", |value, what| self.back(value, what))?,
            monster_back: field(&monster_back, "monster_back", |value, what| self.back(value, what))?,
        })
    }

    fn back(&self, value: &Value, what: &str) -> Checked<Arc<CardBack>> {
        let [tint, emblem, art, drawn] = value.options(what, ["color", "icon", "art", "shapes"])?;
        Ok(Arc::new(CardBack {
            color: color(&tint, "color")?,
            icon: emblem.optional(icon)?,
            art: self.art(&art, "art")?,
            shapes: shapes(&drawn, "`shapes`", 100.0)?,
        }))
    }
}
