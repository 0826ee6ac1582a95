//! Draws in a game's theme, with no window: `paint` turns shapes and text into triangles, and `art` is what is made
//! of them. The window hands the triangles to the graphics card, and `print` to `paint::raster`.

pub mod art;
pub mod paint;
pub mod palette;
pub mod words;
