//! Collects a frame as triangles. Shapes and glyphs share one texture, so that most frames are one draw call.

mod fonts;
pub(super) mod geometry;
mod glyphs;
mod lines;
mod painter;
mod pictures;
mod raster;
mod shapes;
mod style;
mod text;

pub use fonts::Font;
pub use geometry::{Affine2, Color, Fill, Rect, Vec2, rect, scatter, vec2};
pub use glyphs::ATLAS_WIDTH;
pub use lines::Letter;
pub use painter::{Batch, Lettering, Painter, Vertex};
pub use style::{Style, TextRun, body, bold, title};
