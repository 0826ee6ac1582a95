//! How a definition is drawn. The rules never read it.

use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub color: Option<[u8; 4]>,
    /// A glyph of the Lucide font.
    pub icon: Option<char>,
    /// The bytes of a PNG or JPEG file.
    pub art: Option<Arc<[u8]>>,
    pub figure: Option<Arc<Figure>>,
}

/// What the functions of a counter say of it.
#[derive(Default)]
pub struct CounterLook {
    pub icon: Option<char>,
    pub text: Option<String>,
    pub color: Option<[u8; 4]>,
}

/// Shapes, back to front, in a box of 100 by 100.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub shapes: Vec<Shape>,
    pub scale: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub outline: Outline,
    /// With none, the shape takes the unit's colour.
    pub color: Option<[u8; 4]>,
    /// From -1 (black) to 1 (white), mixed into the colour.
    pub shade: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Ellipse {
        centre: [f32; 2],
        radii: [f32; 2],
    },
    /// A soft pool of light.
    Glow {
        centre: [f32; 2],
        radii: [f32; 2],
    },
    Polygon(Vec<[f32; 2]>),
    Line {
        points: Vec<[f32; 2]>,
        width: f32,
    },
}

super::worded! {
    /// An effect that a script can ask the client to show.
    pub enum Visual { Burst = "burst", Ring = "ring", Beam = "beam", Bolt = "bolt", Shake = "shake" }
}

/// A file names an icon, since its glyph may move in a later font. One that the font has lost is left out.
pub mod icon_by_name {
    use lucide_icons::Icon;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(glyph: &Option<char>, to: S) -> Result<S::Ok, S::Error> {
        glyph.and_then(|glyph| Icon::try_from(glyph).ok()).map(|icon| icon.to_string()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<char>, D::Error> {
        let name = Option::<String>::deserialize(from)?;
        Ok(name.and_then(|name| Icon::try_from(name.as_str()).ok()).map(Icon::unicode))
    }
}
