//! Fills a frame's triangles in software, as the graphics card would.

use super::geometry::{Vec2, to_linear, vec2};
use super::glyphs::ATLAS_WIDTH;
use super::painter::{Batch, Painter, Vertex};
use glam::{Vec3, Vec4, Vec4Swizzles};
use image::{Rgba, RgbaImage};

/// Steps of linear light in the table that leads back to sRGB.
const STEPS: usize = 8_191;

struct Texture<'a> {
    texels: &'a [[u8; 4]],
    width: usize,
    /// From a byte of colour to linear light.
    light: [f32; 256],
}

impl<'a> Texture<'a> {
    fn of(batch: &'a Batch, atlas: &'a [[u8; 4]]) -> Texture<'a> {
        let share = |byte: usize| byte as f32 / 255.0;
        match &batch.picture {
            Some(picture) => Texture {
                texels: picture.as_chunks().0,
                width: picture.width() as usize,
                light: std::array::from_fn(|byte| to_linear(share(byte))),
            },
            None => Texture { texels: atlas, width: ATLAS_WIDTH, light: std::array::from_fn(share) },
        }
    }

    fn sample(&self, at: Vec2) -> Vec4 {
        let at = (at - 0.5).max(Vec2::ZERO);
        let texel = |across: usize, down: usize| {
            let x = (at.x as usize + across).min(self.width - 1);
            let y = (at.y as usize + down).min(self.texels.len() / self.width - 1);
            let [r, g, b, a] = self.texels[y * self.width + x].map(usize::from);
            Vec4::new(self.light[r], self.light[g], self.light[b], a as f32 / 255.0)
        };
        let row = |down| texel(0, down).lerp(texel(1, down), at.x.fract());
        row(0).lerp(row(1), at.y.fract())
    }
}

/// Pixels in linear light, with their colours multiplied by their opacity.
struct Canvas {
    pixels: Vec<Vec4>,
    width: usize,
}

impl Canvas {
    /// A pixel is the triangle's if its centre is inside, or on a top or left edge. So two that share an edge share no pixel.
    fn fill(&mut self, mut corners: [Vertex; 3], texture: &Texture) {
        corners.sort_by(|a, b| a.position[1].total_cmp(&b.position[1]));
        let [top, middle, bottom] = corners.map(|corner| Vec2::from(corner.position));
        let area = (middle - top).perp_dot(bottom - top);
        if area.abs() < 1e-6 {
            return;
        }
        let [colors, uvs] = [
            corners.map(|corner| Vec4::from(corner.color)),
            corners.map(|corner| Vec2::from(corner.uv).extend(0.0).extend(0.0)),
        ];
        let is_plain = uvs[0] == uvs[1] && uvs[0] == uvs[2];
        let first_pixel = |edge: f32, limit: usize| ((edge - 0.5).ceil().max(0.0) as usize).min(limit);
        let height = self.pixels.len() / self.width;
        for row in first_pixel(top.y, height)..first_pixel(bottom.y, height) {
            let y = row as f32 + 0.5;
            let crossing = |from: Vec2, to: Vec2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            let (long, short) =
                (crossing(top, bottom), if y < middle.y { crossing(top, middle) } else { crossing(middle, bottom) });
            for column in first_pixel(long.min(short), self.width)..first_pixel(long.max(short), self.width) {
                let offset = vec2(column as f32 + 0.5, y) - top;
                let weights = vec2(offset.perp_dot(bottom - top), (middle - top).perp_dot(offset)) / area;
                let between = |[a, b, c]: [Vec4; 3]| a + (b - a) * weights.x + (c - a) * weights.y;
                let color = between(colors) * if is_plain { Vec4::ONE } else { texture.sample(between(uvs).xy()) };
                let pixel = &mut self.pixels[row * self.width + column];
                *pixel = pixel.lerp(color.xyz().extend(1.0), color.w.clamp(0.0, 1.0));
            }
        }
    }
}

impl Painter {
    /// The frame as pixels. What nothing covers is clear.
    pub fn raster(&self, width: u32, height: u32) -> RgbaImage {
        let mut canvas = Canvas { pixels: vec![Vec4::ZERO; width as usize * height as usize], width: width as usize };
        for batch in self.batches() {
            let texture = Texture::of(batch, &self.glyphs.atlas);
            for triangle in batch.indices.as_chunks::<3>().0 {
                canvas.fill(triangle.map(|index| batch.vertices[index as usize]), &texture);
            }
        }
        let levels: [f32; 255] = std::array::from_fn(|byte| to_linear((byte as f32 + 0.5) / 255.0));
        let bytes: Vec<u8> =
            (0..=STEPS).map(|step| levels.partition_point(|&level| level < step as f32 / STEPS as f32) as u8).collect();
        RgbaImage::from_fn(width, height, |x, y| {
            let pixel = canvas.pixels[(y * width + x) as usize];
            let light = (pixel.xyz() / pixel.w.max(1e-4)).clamp(Vec3::ZERO, Vec3::ONE);
            let [r, g, b] = light.to_array().map(|channel| bytes[(channel * STEPS as f32 + 0.5) as usize]);
            Rgba([r, g, b, (pixel.w * 255.0 + 0.5) as u8])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Color, rect};
    use super::*;

    #[test]
    fn a_block_covers_its_own_pixels_once_each_and_keeps_its_colour() {
        let mut painter = Painter::default();
        painter.begin(1.0);
        painter.block(rect(0.0, 0.0, 4.0, 4.0), Color::hex(0x3366cc));
        painter.block(rect(4.0, 0.0, 4.0, 4.0), Color::WHITE.alpha(0.5));
        let image = painter.raster(9, 4);
        assert_eq!([image[(3, 3)].0, image[(8, 0)].0], [[0x33, 0x66, 0xcc, 255], [0; 4]]);
        assert!(
            (0..4).all(|along| image[(4 + along, along)] == image[(7, 0)]),
            "the seam of two triangles does not show"
        );
    }
}
