//! The atlas of the glyphs drawn so far.

use super::fonts::{Fonts, Glyph};
use super::geometry::{Rect, Vec2, rect, to_linear, vec2};
use cosmic_text::{CacheKey, CacheKeyFlags, SwashCache, SwashContent};
use std::collections::HashMap;

pub const ATLAS_WIDTH: usize = 1024;
/// Past this height the atlas starts afresh, well before a frame could reach the texture limit.
const CROWDED_HEIGHT: usize = 4096;
/// Shapes take their colour from here. Atlas coordinates are in texels until they are uploaded.
pub const WHITE_TEXEL: [f32; 2] = [2.0, 2.0];
const MARGIN: usize = 2;

#[derive(Clone, Copy)]
pub struct Sprite {
    pub texels: Rect,
    /// From the pen, on the baseline, to the top left.
    pub offset: Vec2,
    /// It has colours of its own, as an emoji does.
    pub is_colored: bool,
}

pub struct Glyphs {
    scaler: SwashCache,
    sprites: HashMap<(Glyph, u16), Option<Sprite>>,
    /// White RGBA texels, with the coverage as opacity.
    pub atlas: Vec<[u8; 4]>,
    pub changed: bool,
    pen: (usize, usize),
    shelf_height: usize,
}

impl Glyphs {
    pub fn new() -> Glyphs {
        Glyphs {
            scaler: SwashCache::new(),
            sprites: HashMap::new(),
            atlas: Vec::new(),
            changed: true,
            pen: (0, 0),
            shelf_height: 0,
        }
    }

    pub fn make_room(&mut self) {
        if self.atlas.is_empty() || self.atlas.len() > ATLAS_WIDTH * CROWDED_HEIGHT {
            self.sprites.clear();
            self.atlas.clear();
            self.pen = (0, 0);
            self.shelf_height = 0;
            self.reserve(4, 4);
            for row in 0..4 {
                self.atlas[row * ATLAS_WIDTH..][..4].fill([255; 4]);
            }
        }
    }

    /// The glyph at `em` texels to the em. A space has none.
    pub fn sprite(&mut self, fonts: &mut Fonts, glyph: Glyph, em: u16) -> Option<Sprite> {
        if let Some(&known) = self.sprites.get(&(glyph, em)) {
            return known;
        }
        let sprite = self.rasterise(fonts, glyph, em);
        self.sprites.insert((glyph, em), sprite);
        sprite
    }

    fn rasterise(&mut self, fonts: &mut Fonts, glyph: Glyph, em: u16) -> Option<Sprite> {
        let (key, ..) = CacheKey::new(
            glyph.face,
            glyph.id,
            em.into(),
            (0.0, 0.0),
            Default::default(),
            CacheKeyFlags::DISABLE_HINTING,
        );
        let image = self.scaler.get_image_uncached(&mut fonts.system, key).filter(|image| !image.data.is_empty())?;
        let columns = image.placement.width as usize;
        let (width, height) = (columns + 2 * MARGIN, image.placement.height as usize + 2 * MARGIN);
        // A few of the system's glyphs are whole phrases.
        if width.max(height) > ATLAS_WIDTH {
            return None;
        }
        let (left, top) = self.reserve(width, height);
        let is_colored = image.content != SwashContent::Mask;
        let byte = |share: f32| (share * 255.0) as u8;
        for (place, pixel) in image.data.chunks_exact(if is_colored { 4 } else { 1 }).enumerate() {
            let share = |channel: usize| f32::from(pixel[channel]) / 255.0;
            self.atlas[(top + MARGIN + place / columns) * ATLAS_WIDTH + left + MARGIN + place % columns] = if is_colored
            {
                [byte(to_linear(share(0))), byte(to_linear(share(1))), byte(to_linear(share(2))), pixel[3]]
            } else {
                // Light text on a dark ground swells when it is blended in linear light.
                [255, 255, 255, byte(share(0).powf(1.15))]
            };
        }
        let texels = rect(left as f32, top as f32, width as f32, height as f32);
        let offset = vec2(image.placement.left as f32, -image.placement.top as f32) - MARGIN as f32;
        Some(Sprite { texels, offset, is_colored })
    }

    fn reserve(&mut self, width: usize, height: usize) -> (usize, usize) {
        if self.pen.0 + width > ATLAS_WIDTH {
            self.pen = (0, self.pen.1 + self.shelf_height);
            self.shelf_height = 0;
        }
        let place = self.pen;
        self.pen.0 += width + 1;
        self.shelf_height = self.shelf_height.max(height + 1);
        self.atlas.resize((place.1 + self.shelf_height) * ATLAS_WIDTH, [255, 255, 255, 0]);
        self.changed = true;
        place
    }
}
