//! Text that wraps, shrinks and at last shortens to stay inside its box. What is cut short is noted.

use super::fonts::Font;
use super::geometry::{Affine2, Color, Rect, Vec2, vec2};
use super::lines::{Line, break_lines};
use super::painter::{Lettering, Painter};
use super::style::{Style, TextRun};
use crate::draw::words::Marked;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

const LEADING: f32 = 1.24;
const CAP_HEIGHT: f32 = 0.73;
const MOST_WRAPPED: usize = 4_096;

impl Painter {
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        self.wrap(&[style.run(text)], f32::INFINITY).iter().map(|line| line.width).fold(0.0, f32::max) * style.size
    }

    pub fn text_height(&mut self, text: &str, width: f32, style: Style) -> f32 {
        self.paragraph_height(&[style.run(text)], width, style.size)
    }

    pub fn paragraph_height(&mut self, runs: &[TextRun], width: f32, size: f32) -> f32 {
        let size = size * self.text_scale;
        self.wrap(runs, width / size).len() as f32 * LEADING * size
    }

    /// One line, with the middle of its capitals at `at`.
    pub fn label(&mut self, text: &str, at: Vec2, style: Style) {
        let runs = [style.run(text)];
        if let Some(line) = self.wrap(&runs, f32::INFINITY).first() {
            self.draw_line(line, &runs, at, style);
        }
    }

    /// One line that stays inside `area`.
    pub fn label_in(&mut self, text: &str, area: Rect, style: Style) {
        let runs = [style.run(text)];
        let lines = self.wrap(&runs, f32::INFINITY);
        let Some(line) = lines.first() else { return };
        let largest = self.text_scale.min(area.h / style.size).max(1.0);
        let size = (area.w / line.width.max(0.01)).clamp(style.size * (self.smallest + 0.14), style.size * largest);
        let is_cut = line.width * size > area.w + 0.1 || lines.len() > 1;
        let line = if is_cut { &self.cut_short(line, &runs, area, size) } else { line };
        self.draw_line(line, &runs, area.at(style.align, 0.5), Style { size, ..style });
    }

    /// Wrapped text in the middle of the height of `area`.
    pub fn text(&mut self, text: &str, area: Rect, style: Style) {
        self.paragraph(&[style.run(text)], area, style);
    }

    pub fn paragraph(&mut self, runs: &[TextRun], area: Rect, style: Style) {
        let (size, lines) = self.fit(runs, area.size(), style.size);
        let pitch = LEADING * size;
        let shown = lines.len().min(((area.h + 0.1) / pitch).max(1.0) as usize);
        for (index, line) in lines.iter().take(shown).enumerate() {
            let align = if line.is_right_to_left { 1.0 - style.align } else { style.align };
            let at = area.at(align, 0.5) + vec2(0.0, (index as f32 - (shown - 1) as f32 / 2.0) * pitch);
            let line =
                if index + 1 == shown && shown < lines.len() { &self.cut_short(line, runs, area, size) } else { line };
            self.draw_line(line, runs, at, Style { size, align, ..style });
        }
    }

    pub fn icon(&mut self, icon: impl Into<char>, centre: Vec2, size: f32, color: Color) {
        let em = self.raster_size(size);
        if let Some(sprite) =
            self.fonts.icon(icon.into()).and_then(|glyph| self.glyphs.sprite(&mut self.fonts, glyph, em))
        {
            let area = Rect::around(centre, sprite.texels.size() * size / f32::from(em));
            self.textured(self.corners_in_pixels(area), sprite.texels, color);
        }
    }

    /// Says that a text which belongs in `area` cannot be read there.
    pub fn note_cut(&mut self, text: String, area: Rect) {
        let [first, _, last, _] = self.corners_in_pixels(area);
        self.cuts.push((Rect::around((first + last) / 2.0, (last - first).abs()), text));
    }

    /// The largest size at which the runs fit, and their lines.
    fn fit(&mut self, runs: &[TextRun], room: Vec2, usual: f32) -> (f32, Rc<[Line]>) {
        let mut size = usual * self.text_scale;
        loop {
            let lines = self.wrap(runs, room.x / size);
            if lines.len() as f32 * LEADING * size <= room.y + 0.1 || size * 0.95 < usual * self.smallest {
                return (size, lines);
            }
            size *= 0.95;
        }
    }

    fn cut_short(&mut self, line: &Line, runs: &[TextRun], area: Rect, size: f32) -> Line {
        self.note_cut(runs.iter().map(|run| run.text).collect(), area);
        let ellipsis = self.wrap(&[TextRun { text: "…", ..runs[0] }], f32::INFINITY);
        let ellipsis = ellipsis.first().and_then(|line| line.letters.first());
        ellipsis.map_or(line.clone(), |ellipsis| line.shortened(ellipsis, area.w / size))
    }

    /// `width` is in ems.
    fn wrap(&mut self, runs: &[TextRun], width: f32) -> Rc<[Line]> {
        let mut hasher = DefaultHasher::new();
        (width.to_bits(), self.is_verbatim).hash(&mut hasher);
        for run in runs {
            (run.text, run.font).hash(&mut hasher);
        }
        if let Some(lines) = self.wrapped.get(&hasher.finish()) {
            return lines.clone();
        }
        if self.wrapped.len() > MOST_WRAPPED {
            self.wrapped.clear();
        }
        let marked =
            runs.iter().enumerate().flat_map(|(place, run)| run.text.chars().map(move |letter| (letter, place)));
        let text: Vec<Marked> = marked.collect();
        let text = if self.is_verbatim { text } else { self.words.apply(&text) };
        let font_of = |run: usize| runs.get(run).map_or(Font::Body, |run| run.font);
        let lines: Rc<[Line]> = break_lines(&mut self.fonts, &text, font_of, width).into();
        self.wrapped.insert(hasher.finish(), lines.clone());
        lines
    }

    /// Small text is rasterised at twice its size, so that it can sit between pixels and tilt.
    /// Sizes come in steps, so that a zoom does not flood the atlas.
    fn raster_size(&self, size: f32) -> u16 {
        match size * self.pixels_per_unit() {
            pixels if pixels < 22.0 => (pixels.round().max(4.0) * 2.0) as u16,
            pixels => (pixels * 1.25 / 12.0).ceil().min(28.0) as u16 * 12,
        }
    }

    fn draw_line(&mut self, line: &Line, runs: &[TextRun], at: Vec2, style: Style) {
        let pen = at + vec2(-line.width * style.align, CAP_HEIGHT / 2.0) * style.size;
        let baseline = self.transform.transform_point2(pen).y;
        let is_level = self.transform.matrix2.x_axis.y.abs() < 0.001;
        let snap = Affine2::from_translation(vec2(0.0, if is_level { baseline.round() - baseline } else { 0.0 }));
        let outer = snap * self.transform;
        let from_ems =
            |offset: Vec2| outer * Affine2::from_scale_angle_translation(Vec2::splat(style.size), 0.0, pen + offset);
        let em = self.raster_size(style.size);
        let colors: Vec<Color> = runs.iter().map(|run| run.color).collect();
        if style.shadowed {
            let drop = (style.size * 0.06).max(1.0).min(3.0 / self.pixels_per_unit());
            let shade =
                |color: &Color| if color.is_dark() { Color::WHITE } else { Color::BLACK }.alpha(0.7 * color.0[3]);
            let shades: Vec<Color> = colors.iter().map(shade).collect();
            for offset in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -0.7), vec2(0.0, 1.4)] {
                self.draw_letters(line, &shades, from_ems(offset * drop), em);
            }
        }
        match &mut self.lettering {
            Some(kept) => kept.push(Lettering { line: line.clone(), transform: from_ems(Vec2::ZERO), colors }),
            None => self.draw_letters(line, &colors, from_ems(Vec2::ZERO), em),
        }
    }

    fn draw_letters(&mut self, line: &Line, colors: &[Color], from_ems: Affine2, em: u16) {
        for letter in &line.letters {
            let Some(sprite) = self.glyphs.sprite(&mut self.fonts, letter.glyph, em) else { continue };
            let size = sprite.texels.size() / f32::from(em);
            let area = Rect::around(vec2(letter.x, letter.y) + sprite.offset / f32::from(em) + size / 2.0, size);
            let color = colors[letter.run];
            let color = if sprite.is_colored { Color::WHITE.alpha(color.0[3]) } else { color };
            // Blending in linear light thins dark strokes, and a second coat makes up for it.
            for _ in 0..1 + usize::from(color.is_dark() && color.0[3] > 0.75) {
                self.textured(area.corners().map(|corner| from_ems.transform_point2(corner)), sprite.texels, color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{body, rect};
    use super::*;

    #[test]
    fn text_of_any_length_stays_inside_its_box_and_is_noted_if_it_is_cut() {
        let area = rect(10.0, 10.0, 120.0, 60.0);
        let mut painter = Painter::default();
        for text in
            ["Short.".to_string(), "many words ".repeat(80), "W".repeat(300), "a\n".repeat(40), "שלום ".repeat(90)]
        {
            painter.begin(1.0);
            painter.text(&text, area, body(14.0, Color::WHITE).centred());
            painter.label_in(&text, area, body(14.0, Color::WHITE));
            assert!(!painter.batch.vertices.is_empty());
            assert!(
                painter.batch.vertices.iter().all(|vertex| area.inset(-3.5).contains(vertex.position.into())),
                "{text}"
            );
            assert_eq!(painter.cuts, vec![(area, text.clone()); if text == "Short." { 0 } else { 2 }]);
        }
    }
}
