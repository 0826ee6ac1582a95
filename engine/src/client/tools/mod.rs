//! The designer's tools: the console, the timeline and the gallery.

pub mod console;
mod field;
pub mod gallery;
pub mod timeline;
