//! Hands a painted frame to ggez.

use super::damage::Tiles;
use super::glyphs::ATLAS_WIDTH;
use super::{Batch, Painter};
use ggez::graphics::{Canvas, DrawParam, Image, ImageFormat, Mesh, MeshData, Rect, Vertex};
use ggez::{Context, GameResult};
use std::sync::Arc;

const LARGEST_PICTURE: u32 = 8192;

#[derive(Default)]
pub struct Textures {
    shown: Tiles,
    atlas: Option<Image>,
    /// A file that cannot be decoded has no image, and the card shows its plain picture.
    pictures: Vec<(Arc<[u8]>, Option<Image>)>,
}

impl Textures {
    pub fn present(&mut self, ctx: &mut Context, painter: &mut Painter) -> GameResult {
        let height = (painter.glyphs.atlas.len() / ATLAS_WIDTH) as u32;
        if std::mem::take(&mut painter.glyphs.changed) {
            let texels = painter.glyphs.atlas.as_flattened();
            self.atlas = Some(Image::from_pixels(ctx, texels, ImageFormat::Rgba8Unorm, ATLAS_WIDTH as u32, height));
        }
        self.pictures.retain(|(png, _)| Arc::strong_count(png) > 1);
        let mut tiles = Tiles::new(ctx.gfx.frame().width(), ctx.gfx.frame().height());
        let batches: Vec<&Batch> = painter.finished.iter().chain([&painter.batch]).collect();
        let identity = |batch: &Batch| batch.picture.as_ref().map_or(0, |png| png.as_ptr() as u64);
        let extents: Vec<_> =
            batches.iter().map(|batch| tiles.record(&batch.vertices, &batch.indices, identity(batch))).collect();
        let patches = tiles.changed_since(&self.shown);
        let mut patch_of = vec![None; tiles.count()];
        for (number, patch) in patches.iter().enumerate() {
            tiles.visit(patch, |tile| patch_of[tile] = Some(number));
        }

        // With no colour to clear to, the canvas keeps the last frame.
        let mut canvas = Canvas::from_frame(ctx, None);
        for (batch, extents) in batches.into_iter().zip(extents) {
            let (image, texels) = match &batch.picture {
                Some(png) => (self.picture(ctx, png), [1.0, 1.0]),
                None => (self.atlas.clone(), [ATLAS_WIDTH as f32, height as f32]),
            };
            let Some(image) = image else { continue };
            let mut touching = vec![Vec::new(); patches.len()];
            for (triangle, extent) in extents.iter().enumerate() {
                tiles.visit(extent, |tile| {
                    if let Some(patch) = patch_of[tile].filter(|&patch| touching[patch].last() != Some(&triangle)) {
                        touching[patch].push(triangle);
                    }
                });
            }
            for (patch, triangles) in patches.iter().zip(touching).filter(|(_, triangles)| !triangles.is_empty()) {
                let [x, y, width, height] = patch.pixels();
                canvas.set_scissor_rect(Rect::new(x, y, width, height))?;
                canvas.draw_textured_mesh(mesh(ctx, batch, &triangles, texels), image.clone(), DrawParam::new());
            }
        }
        self.shown = tiles;
        canvas.finish(ctx)
    }

    /// Call when the window's image has been replaced.
    pub fn forget_frame(&mut self) {
        self.shown = Tiles::default();
    }

    fn picture(&mut self, ctx: &Context, png: &Arc<[u8]>) -> Option<Image> {
        if let Some((_, image)) = self.pictures.iter().find(|(known, _)| Arc::ptr_eq(known, png)) {
            return image.clone();
        }
        let fits = super::png_size(png).is_some_and(|size| size.max_element() <= LARGEST_PICTURE as f32);
        let image = fits.then(|| Image::from_bytes(ctx, png).ok()).flatten();
        self.pictures.push((png.clone(), image.clone()));
        image
    }
}

/// Some of a batch's triangles, with only the vertices that they use.
fn mesh(ctx: &Context, batch: &Batch, triangles: &[usize], texels: [f32; 2]) -> Mesh {
    let mut renumbered = vec![0_u32; batch.vertices.len()];
    let mut vertices = Vec::new();
    let mut indices = Vec::with_capacity(3 * triangles.len());
    for &index in triangles.iter().flat_map(|triangle| &batch.indices[3 * triangle..][..3]) {
        let vertex = batch.vertices[index as usize];
        let number = &mut renumbered[index as usize];
        if *number == 0 {
            vertices.push(Vertex { uv: [vertex.uv[0] / texels[0], vertex.uv[1] / texels[1]], ..vertex });
            *number = vertices.len() as u32;
        }
        indices.push(*number - 1);
    }
    Mesh::from_data(ctx, MeshData { vertices: &vertices, indices: &indices })
}
