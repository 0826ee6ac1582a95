//! Collects a frame as triangles. Shapes and glyphs share one texture, so that a frame is one draw
//! call, and nothing but `gpu` needs a window.

mod damage;
mod faces;
mod geometry;
mod glyphs;
pub mod gpu;
mod lines;
mod shapes;
mod text;

pub use faces::Font;
pub use geometry::{Affine2, Color, Fill, Rect, Vec2, rect, scatter, vec2};
pub use text::{Style, TextRun};

use ggez::graphics::Vertex;
use std::sync::Arc;

/// Triangles that share a texture: a PNG file, or else the glyph atlas.
#[derive(Default)]
struct Batch {
    picture: Option<Arc<[u8]>>,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

pub struct Painter {
    finished: Vec<Batch>,
    batch: Batch,
    /// From the coordinates in use to pixels.
    transform: Affine2,
    opacity: f32,
    glyphs: glyphs::Glyphs,
    blocks: lines::Blocks,
}

impl Painter {
    pub fn new() -> Painter {
        Painter {
            finished: Vec::new(),
            batch: Batch::default(),
            transform: Affine2::IDENTITY,
            opacity: 1.0,
            glyphs: glyphs::Glyphs::new(),
            blocks: lines::Blocks::default(),
        }
    }

    /// Starts a frame with `scale` pixels to a layout unit.
    pub fn begin(&mut self, scale: f32) {
        self.finished.clear();
        self.batch.vertices.clear();
        self.batch.indices.clear();
        self.transform = Affine2::from_scale(Vec2::splat(scale));
        self.glyphs.make_room();
    }

    pub fn with(&mut self, transform: Affine2, draw: impl FnOnce(&mut Painter)) {
        let outer = self.transform;
        self.transform = outer * transform;
        draw(self);
        self.transform = outer;
    }

    /// Draws a design of the given size, with its origin at the top left, stretched over `area`.
    pub fn within(&mut self, area: Rect, design: Vec2, draw: impl FnOnce(&mut Painter)) {
        self.with(Affine2::from_scale_angle_translation(area.size() / design, 0.0, area.at(0.0, 0.0)), draw);
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Painter)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        draw(self);
        self.opacity = outer;
    }

    /// Fills `area` with the middle of a PNG file.
    pub fn picture(&mut self, png: &Arc<[u8]>, area: Rect) {
        let Some(size) = png_size(png) else { return };
        let cover = area.size() / size;
        let source = Rect::around(Vec2::splat(0.5), cover / cover.max_element());
        let pictured = Batch { picture: Some(png.clone()), ..Batch::default() };
        self.finished.push(std::mem::replace(&mut self.batch, pictured));
        self.textured(area.corners().map(|corner| self.transform.transform_point2(corner)), source, Color::WHITE);
        self.finished.push(std::mem::take(&mut self.batch));
    }

    /// All of a PNG file, as large as fits, standing on the bottom of `area`.
    pub fn whole_picture(&mut self, png: &Arc<[u8]>, area: Rect) {
        let Some(size) = png_size(png).map(|size| size * (area.size() / size).min_element()) else { return };
        self.picture(png, Rect::around(area.at(0.5, 1.0) - vec2(0.0, size.y / 2.0), size));
    }

    fn pixels_per_unit(&self) -> f32 {
        self.transform.matrix2.y_axis.length().max(0.001)
    }

    fn next_index(&self) -> u32 {
        self.batch.vertices.len() as u32
    }

    fn vertex(&mut self, pixel: Vec2, color: Color) {
        let color = color.alpha(self.opacity).linear();
        self.batch.vertices.push(Vertex { position: pixel.into(), uv: glyphs::WHITE_TEXEL, color });
    }

    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.batch.indices.extend([a, b, c, a, c, d]);
    }

    fn textured(&mut self, pixels: [Vec2; 4], source: Rect, color: Color) {
        let first = self.next_index();
        let color = color.alpha(self.opacity).linear();
        for (pixel, uv) in pixels.into_iter().zip(source.corners()) {
            self.batch.vertices.push(Vertex { position: pixel.into(), uv: uv.into(), color });
        }
        self.quad([first, first + 1, first + 2, first + 3]);
    }
}

/// The width and height in the header of a PNG file.
fn png_size(png: &[u8]) -> Option<Vec2> {
    let side = |at: usize| png.get(at..)?.first_chunk().map(|&bytes| u32::from_be_bytes(bytes).max(1) as f32);
    Some(vec2(side(16)?, side(20)?)).filter(|_| png.starts_with(b"\x89PNG"))
}
