//! Text that wraps, shrinks and at last shortens to stay inside its box.

use super::lines::{Block, Letter, line_width};
use super::{Color, Font, Painter, Rect, Vec2, vec2};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

const LEADING: f32 = 1.24;
const CAP_HEIGHT: f32 = 0.73;
/// How far text shrinks before it is cut short.
const SMALLEST: f32 = 0.66;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub color: Color,
    /// 0 is left, 1 is right.
    pub align: f32,
    pub shadowed: bool,
}

impl Style {
    pub const fn new(font: Font, size: f32, color: Color) -> Style {
        Style { font, size, color, align: 0.0, shadowed: false }
    }

    pub const fn centred(self) -> Style {
        Style { align: 0.5, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: 1.0, ..self }
    }

    pub const fn shadowed(self) -> Style {
        Style { shadowed: true, ..self }
    }

    pub fn run(self, text: &str) -> TextRun<'_> {
        TextRun { text, font: self.font, color: self.color }
    }
}

/// A part of a paragraph, in one font and colour.
#[derive(Clone, Copy, Debug)]
pub struct TextRun<'a> {
    pub text: &'a str,
    pub font: Font,
    pub color: Color,
}

/// A number that ends a sentence stays with the word before it, as in "range 1."
fn starts_with_last_number(text: &str) -> bool {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    rest.len() < text.len() && (rest == "." || rest.starts_with(". "))
}

impl Painter {
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        let block = self.wrap(&[style.run(text)], f32::INFINITY);
        block.iter().map(|line| line_width(line)).fold(0.0, f32::max) * style.size
    }

    pub fn text_height(&mut self, text: &str, width: f32, style: Style) -> f32 {
        self.paragraph_height(&[style.run(text)], width, style.size)
    }

    pub fn paragraph_height(&mut self, runs: &[TextRun], width: f32, size: f32) -> f32 {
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
        let size = style.size * (area.w / self.text_width(text, style).max(0.01)).clamp(0.8, 1.0);
        let runs = [style.run(text)];
        let mut line = self.wrap(&runs, f32::INFINITY).first().cloned().unwrap_or_default();
        if line_width(&line) * size > area.w + 0.1 {
            self.shorten(&mut line, &runs, area.w / size);
        }
        self.draw_line(&line, &runs, area.at(style.align, 0.5), Style { size, ..style });
    }

    /// Wrapped text in the middle of the height of `area`.
    pub fn text(&mut self, text: &str, area: Rect, style: Style) {
        self.paragraph(&[style.run(text)], area, style);
    }

    pub fn paragraph(&mut self, runs: &[TextRun], area: Rect, style: Style) {
        let (size, block) = self.fit(runs, area.size(), style.size);
        let pitch = LEADING * size;
        let shown = block.len().min(((area.h + 0.1) / pitch).max(1.0) as usize);
        for (index, line) in block.iter().take(shown).enumerate() {
            let at = area.at(style.align, 0.5) + vec2(0.0, (index as f32 - (shown - 1) as f32 / 2.0) * pitch);
            let mut line = line.clone();
            if index + 1 == shown && shown < block.len() {
                self.shorten(&mut line, runs, area.w / size);
            }
            self.draw_line(&line, runs, at, Style { size, ..style });
        }
    }

    pub fn icon(&mut self, icon: impl Into<char>, centre: Vec2, size: f32, color: Color) {
        let id = self.glyphs.id(Font::Icons, icon.into());
        let em = self.raster_size(size);
        if let Some(sprite) = self.glyphs.sprite(id, em) {
            let area = Rect::around(centre, sprite.texels.size() * size / f32::from(em));
            self.textured(area.corners().map(|corner| self.transform.transform_point2(corner)), sprite.texels, color);
        }
    }

    /// The largest size at which the runs fit, and their lines.
    fn fit(&mut self, runs: &[TextRun], room: Vec2, wanted: f32) -> (f32, Block) {
        let mut size = wanted;
        loop {
            let block = self.wrap(runs, room.x / size);
            if block.len() as f32 * LEADING * size <= room.y + 0.1 || size * 0.95 < wanted * SMALLEST {
                return (size, block);
            }
            size *= 0.95;
        }
    }

    fn shorten(&self, line: &mut Vec<Letter>, runs: &[TextRun], width: f32) {
        let Some(&Letter { run, .. }) = line.last() else { return };
        let id = self.glyphs.id(runs[run].font, '…');
        let (_, advance) = self.glyphs.spacing(None, id);
        line.retain(|letter| letter.x + letter.advance + advance <= width);
        line.push(Letter { id, run, x: line_width(line), advance });
    }

    fn wrap(&mut self, runs: &[TextRun], width: f32) -> Block {
        let mut hasher = DefaultHasher::new();
        width.to_bits().hash(&mut hasher);
        for run in runs {
            (run.text, run.font).hash(&mut hasher);
        }
        if let Some(block) = self.blocks.get(&hasher.finish()) {
            return block.clone();
        }
        if self.blocks.len() > 4096 {
            self.blocks.clear();
        }
        let block = Rc::new(self.break_lines(runs, width));
        self.blocks.insert(hasher.finish(), block.clone());
        block
    }

    fn break_lines(&self, runs: &[TextRun], width: f32) -> Vec<Vec<Letter>> {
        let mut lines = Vec::new();
        let mut line = Vec::<Letter>::new();
        let mut last_space = None;
        for (run, &TextRun { text, font, .. }) in runs.iter().enumerate() {
            for (place, character) in text.char_indices() {
                if character == '\n' {
                    lines.push(std::mem::take(&mut line));
                    last_space = None;
                    continue;
                }
                let blank = character.is_whitespace() || character.is_control();
                let id = self.glyphs.id(font, if blank { ' ' } else { character });
                let previous = line.last().filter(|letter| letter.run == run).map(|letter| letter.id);
                let (kerning, advance) = self.glyphs.spacing(previous, id);
                line.push(Letter { id, run, x: line_width(&line) + kerning, advance });
                if blank && !(character == ' ' && starts_with_last_number(&text[place + 1..])) {
                    last_space = Some(line.len() - 1);
                } else if !blank && line_width(&line) > width && line.len() > 1 {
                    let mut rest = line.split_off(last_space.map_or(line.len() - 1, |space| space + 1));
                    line.truncate(last_space.take().unwrap_or(line.len()));
                    let start = rest[0].x;
                    for letter in &mut rest {
                        letter.x -= start;
                    }
                    lines.push(std::mem::replace(&mut line, rest));
                }
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    /// Small text is rasterised at twice its size, so that it can sit between pixels and tilt.
    /// Sizes come in steps, so that a zoom does not flood the atlas.
    fn raster_size(&self, size: f32) -> u16 {
        match size * self.pixels_per_unit() {
            pixels if pixels < 22.0 => (pixels.round().max(4.0) * 2.0) as u16,
            pixels => (pixels * 1.25 / 12.0).ceil().min(20.0) as u16 * 12,
        }
    }

    fn draw_line(&mut self, line: &[Letter], runs: &[TextRun], at: Vec2, style: Style) {
        let em = self.raster_size(style.size);
        let pen = at + vec2(-line_width(line) * style.align, CAP_HEIGHT / 2.0) * style.size;
        let baseline = self.transform.transform_point2(pen).y;
        let level = self.transform.matrix2.x_axis.y.abs() < 0.001;
        let snap = vec2(0.0, if level { baseline.round() - baseline } else { 0.0 });
        let drop = (style.size * 0.06).max(1.0);
        let shadows = [vec2(-drop, 0.0), vec2(drop, 0.0), vec2(0.0, -drop * 0.7), vec2(0.0, drop * 1.4)];
        let passes = shadows.into_iter().filter(|_| style.shadowed).map(Some).chain([None]);
        for shadow in passes {
            for letter in line {
                let run = runs[letter.run];
                let Some(sprite) = self.glyphs.sprite(letter.id, em) else { continue };
                let scale = style.size / f32::from(em);
                let corner =
                    pen + vec2(letter.x * style.size, 0.0) + sprite.offset * scale + shadow.unwrap_or_default();
                let area = Rect::around(corner + sprite.texels.size() * scale / 2.0, sprite.texels.size() * scale);
                let color = if shadow.is_some() { Color::BLACK.alpha(0.7 * run.color.0[3]) } else { run.color };
                let pixels = area.corners().map(|corner| self.transform.transform_point2(corner) + snap);
                self.textured(pixels, sprite.texels, color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::rect;
    use super::*;

    const STYLE: Style = Style::new(Font::Body, 14.0, Color::WHITE);

    #[test]
    fn lines_break_between_words() {
        let mut painter = Painter::new();
        let width = painter.text_width("Deal 6 dam", STYLE) / STYLE.size;
        let lengths: Vec<usize> = painter.wrap(&[STYLE.run("Deal 6 damage.")], width).iter().map(Vec::len).collect();
        assert_eq!(lengths, ["Deal 6".len(), "damage.".len()]);
        let width = painter.text_width("within range ", STYLE) / STYLE.size;
        assert_eq!(painter.wrap(&[STYLE.run("within range 1.")], width)[1].len(), "range 1.".len());
    }

    #[test]
    fn text_of_any_length_stays_inside_its_box() {
        let area = rect(10.0, 10.0, 120.0, 60.0);
        for text in ["Short.".to_string(), "many words ".repeat(80), "W".repeat(300), "a\n".repeat(40)] {
            let mut painter = Painter::new();
            painter.begin(1.0);
            painter.text(&text, area, STYLE.centred());
            painter.label_in(&text, area, STYLE);
            assert!(!painter.batch.vertices.is_empty());
            let inside = |vertex: &ggez::graphics::Vertex| area.inset(-2.5).contains(vertex.position.into());
            assert!(painter.batch.vertices.iter().all(inside), "{text}");
        }
    }
}
