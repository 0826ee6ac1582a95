//! Hands a painted frame to ggez.

mod damage;

use crate::draw::paint::{ATLAS_WIDTH, Batch, Painter};
use damage::Tiles;
use ggez::graphics::{Canvas, DrawParam, Image, ImageFormat, Mesh, MeshData, Rect, Vertex};
use ggez::{Context, GameResult};
use image::RgbaImage;
use std::sync::Arc;

#[derive(Default)]
pub struct Textures {
    shown: Tiles,
    atlas: Option<Image>,
    pictures: Vec<(Arc<RgbaImage>, Image)>,
}

impl Textures {
    pub fn present(&mut self, ctx: &mut Context, painter: &mut Painter) -> GameResult {
        let height = (painter.glyphs.atlas.len() / ATLAS_WIDTH) as u32;
        if std::mem::take(&mut painter.glyphs.changed) {
            let texels = painter.glyphs.atlas.as_flattened();
            self.atlas = Some(Image::from_pixels(ctx, texels, ImageFormat::Rgba8Unorm, ATLAS_WIDTH as u32, height));
        }
        self.pictures.retain(|(picture, _)| Arc::strong_count(picture) > 1);
        let mut tiles = Tiles::new(ctx.gfx.frame().width(), ctx.gfx.frame().height());
        let batches: Vec<&Batch> = painter.batches().collect();
        let identity = |batch: &Batch| batch.picture.as_ref().map_or(0, |picture| picture.as_ptr() as u64);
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
            let image = batch.picture.as_ref().map(|picture| self.picture(ctx, picture));
            let Some(image) = image.or(self.atlas.clone()) else { continue };
            let texels = [image.width() as f32, image.height() as f32];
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

    fn picture(&mut self, ctx: &Context, picture: &Arc<RgbaImage>) -> Image {
        if let Some((_, image)) = self.pictures.iter().find(|(known, _)| Arc::ptr_eq(known, picture)) {
            return image.clone();
        }
        let image = Image::from_pixels(ctx, picture, ImageFormat::Rgba8UnormSrgb, picture.width(), picture.height());
        self.pictures.push((picture.clone(), image.clone()));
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
            let uv = [vertex.uv[0] / texels[0], vertex.uv[1] / texels[1]];
            vertices.push(Vertex { position: vertex.position, uv, color: vertex.color });
            *number = vertices.len() as u32;
        }
        indices.push(*number - 1);
    }
    Mesh::from_data(ctx, MeshData { vertices: &vertices, indices: &indices })
}
