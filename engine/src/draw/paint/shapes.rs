//! Shapes with edges that fade over one pixel, which is far cheaper than multisampling.

use super::geometry::{Color, Fill, Rect, Vec2, vec2};
use super::painter::Painter;
use lyon_tessellation::geometry_builder::simple_builder;
use lyon_tessellation::math::point;
use lyon_tessellation::path::Polygon;
use lyon_tessellation::{FillOptions, FillTessellator, VertexBuffers};
use std::f32::consts::{FRAC_PI_2, TAU};

impl Painter {
    pub fn polygon(&mut self, points: &[Vec2], fill: impl Into<Fill>) {
        let Fill(top, bottom) = fill.into();
        let pixels = self.to_pixels(points);
        if pixels.len() < 3 {
            return;
        }
        let (high, low) = pixels.iter().fold((f32::MAX, f32::MIN), |(high, low), p| (high.min(p.y), low.max(p.y)));
        let color_at = |pixel: Vec2| top.mix(bottom, (pixel.y - high) / (low - high).max(0.001));
        let count = pixels.len();
        let edge = |index: usize| pixels[(index + 1) % count] - pixels[index % count];
        let winding = (0..count).map(|index| (pixels[index] - pixels[0]).perp_dot(edge(index))).sum::<f32>().signum();
        let convex = (0..count).all(|index| edge(index).perp_dot(edge(index + 1)) * winding >= -0.01);

        let first = self.next_index();
        for (index, &pixel) in pixels.iter().enumerate() {
            let outward = mitre(&pixels, index, true) * winding;
            self.vertex(pixel - outward * if convex { 0.5 } else { 0.0 }, color_at(pixel));
            self.vertex(pixel + outward * 0.6, color_at(pixel).alpha(0.0));
        }
        self.join_rings(first, count, 2, true);
        if convex {
            self.fan(first, count, 2);
            return;
        }
        let corners: Vec<_> = pixels.iter().map(|pixel| point(pixel.x, pixel.y)).collect();
        let mut inside = VertexBuffers::new();
        let outline = Polygon { points: &corners, closed: true };
        if FillTessellator::new()
            .tessellate_polygon(outline, &FillOptions::default(), &mut simple_builder(&mut inside))
            .is_ok()
        {
            let first = self.next_index();
            for corner in inside.vertices {
                self.vertex(vec2(corner.x, corner.y), color_at(vec2(corner.x, corner.y)));
            }
            self.batch.indices.extend(inside.indices.iter().map(|&index| first + u32::from(index)));
        }
    }

    /// A rectangle with hard edges, for shapes that must meet without a seam.
    pub fn block(&mut self, area: Rect, fill: impl Into<Fill>) {
        let Fill(top, bottom) = fill.into();
        let first = self.next_index();
        for (corner, color) in area.corners().into_iter().zip([top, top, bottom, bottom]) {
            self.vertex(self.transform.transform_point2(corner), color);
        }
        self.quad([first, first + 1, first + 2, first + 3]);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, fill: impl Into<Fill>) {
        if area.w > 0.0 && area.h > 0.0 {
            self.polygon(&self.rounded_path(area, radius), fill);
        }
    }

    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.stroke(&self.rounded_path(area, radius), true, width, color);
    }

    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, fill: impl Into<Fill>) {
        self.polygon(&self.ellipse_path(centre, radii), fill);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, fill: impl Into<Fill>) {
        self.ellipse(centre, Vec2::splat(radius), fill);
    }

    pub fn ring(&mut self, centre: Vec2, radii: Vec2, width: f32, color: Color) {
        self.stroke(&self.ellipse_path(centre, radii), true, width, color);
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    pub fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, color: Color) {
        let pixels = self.to_pixels(points);
        if pixels.len() < 2 {
            return;
        }
        let width = width * self.pixels_per_unit();
        let core = (width - 1.0).max(0.0) / 2.0;
        let color = color.alpha(width.min(1.0));
        let first = self.next_index();
        for (index, &pixel) in pixels.iter().enumerate() {
            let side = mitre(&pixels, index, closed);
            for (offset, opacity) in [(-core - 1.0, 0.0), (-core, 1.0), (core, 1.0), (core + 1.0, 0.0)] {
                self.vertex(pixel + side * offset, color.alpha(opacity));
            }
        }
        self.join_rings(first, pixels.len(), 4, closed);
    }

    /// A soft pool of light, or of shadow.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        const FALLOFF: [(f32, f32); 6] = [(0.0, 1.0), (0.2, 0.86), (0.4, 0.55), (0.6, 0.25), (0.8, 0.07), (1.0, 0.0)];
        let spokes = if radii.max_element() > 60.0 { 32 } else { 14 };
        let first = self.next_index();
        for spoke in 0..spokes {
            let reach = Vec2::from_angle(TAU * spoke as f32 / spokes as f32) * radii;
            for (distance, opacity) in FALLOFF {
                self.vertex(self.transform.transform_point2(centre + reach * distance), color.alpha(opacity));
            }
        }
        self.join_rings(first, spokes, FALLOFF.len() as u32, true);
    }

    /// A shadow or a glow that spreads outward from a rounded rectangle, and leaves its inside alone.
    pub fn halo(&mut self, area: Rect, radius: f32, spread: f32, color: Color) {
        let pixels = self.to_pixels(&self.rounded_path(area.inset(0.5), radius));
        let spread = spread * self.pixels_per_unit();
        let first = self.next_index();
        for (index, &pixel) in pixels.iter().enumerate() {
            let outward = mitre(&pixels, index, true) * spread;
            for (distance, opacity) in [(0.0, 1.0), (0.3, 0.48), (0.62, 0.14), (1.0, 0.0)] {
                self.vertex(pixel + outward * distance, color.alpha(opacity));
            }
        }
        self.join_rings(first, pixels.len(), 4, true);
    }

    fn to_pixels(&self, points: &[Vec2]) -> Vec<Vec2> {
        let placed = points.iter().map(|&point| self.transform.transform_point2(point));
        // A script's figure can hold any numbers.
        let mut pixels: Vec<Vec2> = placed.filter(|pixel| pixel.is_finite() && pixel.length() < 1e6).collect();
        pixels.dedup_by(|a, b| a.distance_squared(*b) < 0.001);
        if pixels.len() > 2 && pixels[0].distance_squared(pixels[pixels.len() - 1]) < 0.001 {
            pixels.pop();
        }
        pixels
    }

    fn quarter_steps(&self, radius: f32) -> usize {
        ((radius.abs() * self.pixels_per_unit()).sqrt() as usize + 1).clamp(2, 16)
    }

    fn ellipse_path(&self, centre: Vec2, radii: Vec2) -> Vec<Vec2> {
        let steps = 4 * self.quarter_steps(radii.max_element());
        (0..steps).map(|step| centre + Vec2::from_angle(TAU * step as f32 / steps as f32) * radii).collect()
    }

    fn rounded_path(&self, area: Rect, radius: f32) -> Vec<Vec2> {
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0).max(0.0);
        let steps = self.quarter_steps(radius);
        let mut path = Vec::with_capacity(4 * steps + 4);
        for (quarter, centre) in area.inset(radius).corners().into_iter().enumerate() {
            let angle = |step| FRAC_PI_2 * (quarter as f32 + 2.0 + step as f32 / steps as f32);
            path.extend((0..=steps).map(|step| centre + Vec2::from_angle(angle(step)) * radius));
        }
        path
    }

    /// Joins `count` groups of `rings` vertices into bands.
    fn join_rings(&mut self, first: u32, count: usize, rings: u32, closed: bool) {
        for index in 0..count.saturating_sub(usize::from(!closed)) {
            let here = first + index as u32 * rings;
            let next = first + ((index + 1) % count) as u32 * rings;
            for ring in 0..rings - 1 {
                self.quad([here + ring, next + ring, next + ring + 1, here + ring + 1]);
            }
        }
    }

    pub(super) fn fan(&mut self, first: u32, count: usize, stride: u32) {
        for index in 2..count as u32 {
            self.batch.indices.extend([first, first + (index - 1) * stride, first + index * stride]);
        }
    }
}

/// The offset that moves a corner one unit away from both of its edges: outward on a clockwise path.
fn mitre(path: &[Vec2], index: usize, closed: bool) -> Vec2 {
    let last = path.len() - 1;
    let before = if index > 0 { index - 1 } else { last * usize::from(closed) };
    let after = if index < last { index + 1 } else { last * usize::from(!closed) };
    let normal = |edge: Vec2| vec2(edge.y, -edge.x).try_normalize();
    match (normal(path[index] - path[before]), normal(path[after] - path[index])) {
        (Some(a), Some(b)) => (a + b) / ((a + b).length_squared() / 2.0).max(0.6),
        (a, b) => a.or(b).unwrap_or_default(),
    }
}
