//! The frame that is being drawn, and the theme that it is drawn in.

use super::fonts::Fonts;
use super::geometry::{Affine2, Color, Rect, Vec2};
use super::glyphs::{Glyphs, WHITE_TEXEL};
use super::lines::Line;
use crate::draw::palette;
use crate::draw::words::Words;
use crate::model::{Surroundings, Theme};
use image::RgbaImage;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    /// In pixels.
    pub position: [f32; 2],
    /// In texels.
    pub uv: [f32; 2],
    /// In linear light.
    pub color: [f32; 4],
}

/// Triangles that share a texture: a picture, or else the glyph atlas.
#[derive(Default)]
pub struct Batch {
    pub picture: Option<Arc<RgbaImage>>,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// A line of text that is kept as letters, for a document to set.
pub struct Lettering {
    pub line: Line,
    /// From the ems of the line to pixels.
    pub transform: Affine2,
    /// That of each run.
    pub colors: Vec<Color>,
}

/// Those of a file, unless it cannot be decoded.
type Pixels = Option<Arc<RgbaImage>>;

pub struct Painter {
    pub(super) finished: Vec<Batch>,
    pub(super) batch: Batch,
    /// From the coordinates in use to pixels.
    pub(super) transform: Affine2,
    pub(super) opacity: f32,
    pub fonts: Fonts,
    pub glyphs: Glyphs,
    /// Text that has been wrapped before, by a hash of its runs and its width.
    pub(super) wrapped: HashMap<u64, Rc<[Line]>>,
    pub(super) pictures: Vec<(Arc<[u8]>, Pixels)>,
    pub theme: Arc<Theme>,
    pub surroundings: Surroundings,
    pub words: Words,
    /// The theme's words are not put in, as in a designer's tools.
    pub is_verbatim: bool,
    /// Text in a box is this much larger, as far as it fits.
    pub text_scale: f32,
    /// The share of its size to which text shrinks before it is cut short.
    pub smallest: f32,
    /// Each text of this frame that was cut short, with its place in pixels.
    pub cuts: Vec<(Rect, String)>,
    /// While this is there, text goes here and is not drawn.
    pub lettering: Option<Vec<Lettering>>,
}

impl Default for Painter {
    fn default() -> Painter {
        Painter {
            finished: Vec::new(),
            batch: Batch::default(),
            transform: Affine2::IDENTITY,
            opacity: 1.0,
            fonts: Fonts::new(),
            glyphs: Glyphs::new(),
            wrapped: HashMap::new(),
            pictures: Vec::new(),
            theme: Arc::default(),
            surroundings: Surroundings::default(),
            words: Words::default(),
            is_verbatim: false,
            text_scale: 1.0,
            smallest: 0.66,
            cuts: Vec::new(),
            lettering: None,
        }
    }
}

impl Painter {
    pub fn wear(&mut self, theme: &Arc<Theme>) {
        palette::set(&theme.palette);
        if !Arc::ptr_eq(&self.theme, theme) {
            self.theme = theme.clone();
            self.fonts.wear(&theme.fonts);
            self.words = Words::new(&theme.words);
            self.wrapped.clear();
        }
    }

    /// Starts a frame with `scale` pixels to a layout unit.
    pub fn begin(&mut self, scale: f32) {
        self.finished.clear();
        self.batch.vertices.clear();
        self.batch.indices.clear();
        self.cuts.clear();
        self.pictures.retain(|(file, _)| Arc::strong_count(file) > 1);
        self.transform = Affine2::from_scale(Vec2::splat(scale));
        self.glyphs.make_room();
    }

    /// The frame, back to front.
    pub fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.finished.iter().chain([&self.batch])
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

    pub(super) fn pixels_per_unit(&self) -> f32 {
        self.transform.matrix2.y_axis.length().max(0.001)
    }

    pub(super) fn corners_in_pixels(&self, area: Rect) -> [Vec2; 4] {
        area.corners().map(|corner| self.transform.transform_point2(corner))
    }

    pub(super) fn next_index(&self) -> u32 {
        self.batch.vertices.len() as u32
    }

    pub(super) fn vertex(&mut self, pixel: Vec2, color: Color) {
        let color = color.alpha(self.opacity).linear();
        self.batch.vertices.push(Vertex { position: pixel.into(), uv: WHITE_TEXEL, color });
    }

    pub(super) fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.batch.indices.extend([a, b, c, a, c, d]);
    }

    pub(super) fn textured(&mut self, pixels: [Vec2; 4], texels: Rect, color: Color) {
        let first = self.next_index();
        let color = color.alpha(self.opacity).linear();
        for (pixel, uv) in pixels.into_iter().zip(texels.corners()) {
            self.batch.vertices.push(Vertex { position: pixel.into(), uv: uv.into(), color });
        }
        self.quad([first, first + 1, first + 2, first + 3]);
    }
}
