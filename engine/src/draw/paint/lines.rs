//! Shapes text and breaks it into lines, in any script and direction.

use super::fonts::{Font, Fonts, Glyph};
use crate::draw::words::Marked;
use cosmic_text::{Align, Buffer, LayoutGlyph, LayoutRun, Metrics, Shaping};
use std::ops::Range;
use std::rc::Rc;

/// The size at which text is laid out.
const EM: f32 = 100.0;

/// Its measures are in ems.
#[derive(Clone)]
pub struct Letter {
    pub glyph: Glyph,
    pub run: usize,
    pub x: f32,
    /// Below the baseline.
    pub y: f32,
    pub advance: f32,
    /// What it stands for in the text of its line.
    pub bytes: Range<usize>,
}

#[derive(Clone, Default)]
pub struct Line {
    pub letters: Vec<Letter>,
    pub width: f32,
    pub is_right_to_left: bool,
    /// That of the whole paragraph.
    pub text: Rc<str>,
}

/// A number that ends a sentence stays with the word before it, as in "range 1."
fn starts_with_last_number(text: &[Marked]) -> bool {
    let digits = text.iter().take_while(|(letter, _)| letter.is_ascii_digit()).count();
    digits > 0 && matches!(text[digits..], [('.', _)] | [('.', _), (' ', _), ..])
}

fn line_of(run: LayoutRun) -> Line {
    let left = run.glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
    let letter = |glyph: &LayoutGlyph| Letter {
        glyph: Glyph { face: glyph.font_id, id: glyph.glyph_id },
        run: glyph.metadata,
        x: (glyph.x - left) / EM + glyph.x_offset,
        y: glyph.y / EM - glyph.y_offset,
        advance: glyph.w / EM,
        bytes: glyph.start..glyph.end,
    };
    let width = run.glyphs.iter().map(|glyph| glyph.x + glyph.w - left).fold(0.0, f32::max) / EM;
    Line { letters: run.glyphs.iter().map(letter).collect(), width, is_right_to_left: run.rtl, text: run.text.into() }
}

/// `width` is in ems, and may be infinite. `font_of` gives the font of a run.
pub fn break_lines(fonts: &mut Fonts, text: &[Marked], font_of: impl Fn(usize) -> Font, width: f32) -> Vec<Line> {
    let mut spans: Vec<(String, usize)> = Vec::new();
    for (at, &(letter, run)) in text.iter().enumerate() {
        if spans.last().is_none_or(|&(_, last)| last != run) {
            spans.push((String::new(), run));
        }
        let shown = match letter {
            ' ' if starts_with_last_number(&text[at + 1..]) => '\u{a0}',
            '\u{2028}' | '\u{2029}' | '\n' => '\n',
            _ if letter.is_control() => ' ',
            _ => letter,
        };
        if let Some((span, _)) = spans.last_mut() {
            span.push(shown);
        }
    }
    if spans.is_empty() {
        return Vec::new();
    }
    let mut buffer = Buffer::new_empty(Metrics::new(EM, EM));
    buffer.set_size(width.is_finite().then_some(width * EM), None);
    let styled = spans.iter().map(|(span, run)| (span.as_str(), font_of(*run).attributes().metadata(*run)));
    buffer.set_rich_text(styled, &font_of(0).attributes(), Shaping::Advanced, Some(Align::Left));
    buffer.shape_until_scroll(&mut fonts.system, false);
    buffer.layout_runs().map(line_of).collect()
}

impl Line {
    /// As much of it as fits a width, ending in the `ellipsis`.
    pub fn shortened(&self, ellipsis: &Letter, width: f32) -> Line {
        let room = (width - ellipsis.advance).max(0.0);
        let hidden = if self.is_right_to_left { (self.width - room).max(0.0) } else { 0.0 };
        let fits = |letter: &&Letter| letter.x >= hidden - 0.001 && letter.x + letter.advance <= hidden + room;
        let shift = if self.is_right_to_left { ellipsis.advance - hidden } else { 0.0 };
        let mut letters: Vec<Letter> =
            self.letters.iter().filter(fits).map(|letter| Letter { x: letter.x + shift, ..letter.clone() }).collect();
        let end = letters.iter().map(|letter| letter.x + letter.advance).fold(0.0, f32::max);
        let (x, width) =
            if self.is_right_to_left { (0.0, end.max(ellipsis.advance)) } else { (end, end + ellipsis.advance) };
        letters.push(Letter { x, run: letters.last().map_or(0, |last| last.run), bytes: 0..0, ..ellipsis.clone() });
        Line { letters, width, ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, width: f32) -> Vec<Line> {
        break_lines(
            &mut Fonts::new(),
            &text.chars().map(|letter| (letter, 0)).collect::<Vec<_>>(),
            |_| Font::Title,
            width,
        )
    }

    #[test]
    fn hebrew_runs_from_the_right_in_a_font_that_has_it() {
        let line = &lines("אב", f32::INFINITY)[0];
        let at = |byte| line.letters.iter().find(|letter| letter.bytes.start == byte).unwrap();
        assert!(line.is_right_to_left && at(0).x > at(2).x && at(0).glyph.id != 0);
    }

    #[test]
    fn an_arabic_letter_takes_the_form_that_its_neighbours_ask_for() {
        let forms: std::collections::HashSet<u16> =
            lines("ههه", f32::INFINITY)[0].letters.iter().map(|letter| letter.glyph.id).collect();
        assert_eq!(forms.len(), 3);
    }

    #[test]
    fn a_last_number_stays_with_its_word() {
        let width = lines("within range 1", f32::INFINITY)[0].width;
        assert_eq!(lines("within range 1.", width)[1].letters.len(), "range 1.".len());
    }
}
