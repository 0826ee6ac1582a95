//! Pictures from files. One that cannot be decoded draws nothing, so what lies under it shows.

use super::geometry::{Color, Rect, Vec2, vec2};
use super::painter::{Batch, Painter, Vertex};
use crate::source::decode_picture;
use image::RgbaImage;
use std::sync::Arc;

fn size_of(picture: &RgbaImage) -> Vec2 {
    vec2(picture.width() as f32, picture.height() as f32)
}

impl Painter {
    /// Fills `area` with the middle of a picture.
    pub fn picture(&mut self, file: &Arc<[u8]>, area: Rect) {
        let Some(picture) = self.decoded(file) else { return };
        let size = size_of(&picture);
        self.part_of(picture, Rect::around(size / 2.0, area.size() / (area.size() / size).max_element()), area);
    }

    /// All of a picture, as large as fits, standing on the bottom of `area`.
    pub fn whole_picture(&mut self, file: &Arc<[u8]>, area: Rect) {
        let Some(size) = self.decoded(file).as_deref().map(size_of) else { return };
        let size = size * (area.size() / size).min_element();
        self.picture(file, Rect::around(area.at(0.5, 1.0) - vec2(0.0, size.y / 2.0), size));
    }

    pub fn stretched_picture(&mut self, file: &Arc<[u8]>, area: Rect) {
        let Some(picture) = self.decoded(file) else { return };
        let size = size_of(&picture);
        self.part_of(picture, Rect::around(size / 2.0, size), area);
    }

    fn decoded(&mut self, file: &Arc<[u8]>) -> Option<Arc<RgbaImage>> {
        if let Some((_, picture)) = self.pictures.iter().find(|(known, _)| Arc::ptr_eq(known, file)) {
            return picture.clone();
        }
        // A reload reads every file again, and most are as they were.
        let same = self.pictures.iter().find(|(known, _)| known == file).map(|(_, picture)| picture.clone());
        let picture = same.unwrap_or_else(|| decode_picture(file).ok().map(Arc::new));
        self.pictures.push((file.clone(), picture.clone()));
        picture
    }

    /// Fills a convex shape with a picture that is stretched over its bounds.
    pub fn picture_in(&mut self, file: &Arc<[u8]>, corners: &[Vec2]) {
        let Some(picture) = self.decoded(file) else { return };
        let low = corners.iter().fold(Vec2::MAX, |low, &corner| low.min(corner));
        let scale = size_of(&picture) / (corners.iter().fold(Vec2::MIN, |high, &corner| high.max(corner)) - low);
        self.with_picture(picture, |paint| {
            let first = paint.next_index();
            for &corner in corners {
                let (position, uv) = (paint.transform.transform_point2(corner).into(), ((corner - low) * scale).into());
                paint.batch.vertices.push(Vertex { position, uv, color: Color::WHITE.alpha(paint.opacity).linear() });
            }
            paint.fan(first, corners.len(), 1);
        });
    }

    fn part_of(&mut self, picture: Arc<RgbaImage>, texels: Rect, area: Rect) {
        self.with_picture(picture, |paint| paint.textured(paint.corners_in_pixels(area), texels, Color::WHITE));
    }

    fn with_picture(&mut self, picture: Arc<RgbaImage>, draw: impl FnOnce(&mut Painter)) {
        // The tiles of a floor follow each other, and share a batch.
        let is_its_own = |batch: &mut Batch| batch.picture.as_ref().is_some_and(|own| Arc::ptr_eq(own, &picture));
        let last = self.finished.pop_if(|batch| self.batch.indices.is_empty() && is_its_own(batch));
        let before =
            std::mem::replace(&mut self.batch, last.unwrap_or(Batch { picture: Some(picture), ..Batch::default() }));
        self.finished.extend(Some(before).filter(|batch| !batch.indices.is_empty()));
        draw(self);
        self.finished.push(std::mem::take(&mut self.batch));
    }
}
