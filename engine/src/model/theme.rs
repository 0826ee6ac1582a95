//! A game's own look, sounds and words. The rules never read it.

use super::{CampaignId, Cue, Room, Shape, SoundId, worded};
use crate::diagnostic::Origin;
use std::collections::BTreeMap;
use std::sync::Arc;

pub type Rgba = [u8; 4];

#[derive(Clone, Debug, Default)]
pub struct Theme {
    pub title: Option<String>,
    pub palette: BTreeMap<Tint, Rgba>,
    pub fonts: BTreeMap<FontRole, Typeface>,
    /// How it looks and sounds where none of the `places` applies.
    pub usual: Surroundings,
    pub places: Vec<(Whereabouts, Surroundings)>,
    /// The silhouette along the foot of a picture that has no art, in a box of 160 by 40.
    pub scenery: Vec<Shape>,
    pub cards: CardStyle,
    pub sounds: BTreeMap<Cue, SoundId>,
    pub words: BTreeMap<String, Rewording>,
    pub tips: Vec<(Occasion, String)>,
    /// The pages of the rules, each with its heading.
    pub rules: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rewording {
    pub text: String,
    pub origin: Origin,
}

worded! {
    /// What a colour of the palette is for.
    pub enum Tint {
        Background = "background", Panel = "panel", Edge = "edge", Text = "text", Muted = "muted", Light = "light",
        Accent = "accent", Ally = "ally", Enemy = "enemy", Harm = "harm", Good = "good", Block = "block",
        Magic = "magic", Hint = "hint",
    }
}

worded! {
    pub enum FontRole { Body = "body", Bold = "bold", Title = "title", Flavor = "flavor" }
}

worded! {
    pub enum BuiltInFont { Sans = "sans", Serif = "serif", Mono = "mono" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Typeface {
    BuiltIn(BuiltInFont),
    File(Arc<[u8]>),
}

worded! {
    /// When a tip is shown.
    pub enum Occasion {
        Fight = "fight", Aiming = "aiming", SecondRound = "second_round", Map = "map", Offer = "offer", Shop = "shop",
    }
}

/// Where the player is. As a condition, what it leaves out does not matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Whereabouts {
    pub campaign: Option<CampaignId>,
    pub act: Option<usize>,
    pub room: Option<Room>,
    pub encounter: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    pub backdrop: Option<Arc<Backdrop>>,
    pub board: BoardStyle,
    /// `Some(None)` is silence.
    pub music: Option<Option<SoundId>>,
}

#[derive(Debug, Default)]
pub struct Backdrop {
    /// The colours at the top and at the bottom of each.
    pub sky: Option<[Rgba; 2]>,
    pub ground: Option<[Rgba; 2]>,
    pub art: Option<Arc<[u8]>>,
    /// Across 160 units, with the horizon at a height of 60.
    pub shapes: Vec<Shape>,
}

worded! {
    pub enum Paving { Stone = "stone", Planks = "planks", Plain = "plain" }
}

/// Declares a style in which whatever is left out stays as it was.
macro_rules! style {
    ($name:ident { $($field:ident: $type:ty),+ }) => {
        #[derive(Clone, Debug, Default)]
        pub struct $name { $(pub $field: Option<$type>),+ }

        impl $name {
            pub fn cover_with(&mut self, over: &$name) {
                $(self.$field = over.$field.clone().or(self.$field.take());)+
            }
        }
    };
}

style!(BoardStyle { floor: Rgba, patches: Rgba, wall: Rgba, paving: Paving, floor_art: Arc<[u8]>, wall_art: Arc<[u8]> });
style!(CardStyle {
    paper: Rgba, ink: Rgba, trim: Rgba, corners: f32, frame: Arc<[u8]>, monster_frame: Arc<[u8]>,
    back: Arc<CardBack>, monster_back: Arc<CardBack>
});

#[derive(Debug, Default)]
pub struct CardBack {
    pub color: Option<Rgba>,
    pub icon: Option<char>,
    pub art: Option<Arc<[u8]>>,
    /// In a box of 100 by 140.
    pub shapes: Vec<Shape>,
}

impl Whereabouts {
    fn admits(&self, here: &Whereabouts) -> bool {
        fn fits<T: PartialEq>(wanted: &Option<T>, found: &Option<T>) -> bool {
            wanted.is_none() || wanted == found
        }
        fits(&self.campaign, &here.campaign)
            && fits(&self.act, &here.act)
            && fits(&self.room, &here.room)
            && fits(&self.encounter, &here.encounter)
    }
}

impl Surroundings {
    pub fn cover_with(&mut self, over: &Surroundings) {
        self.backdrop = over.backdrop.clone().or(self.backdrop.take());
        self.music = over.music.or(self.music);
        self.board.cover_with(&over.board);
    }
}

impl Theme {
    /// Of several places that apply, the later one wins.
    pub fn surroundings(&self, here: &Whereabouts) -> Surroundings {
        let mut found = self.usual.clone();
        for (_, surroundings) in self.places.iter().filter(|(wanted, _)| wanted.admits(here)) {
            found.cover_with(surroundings);
        }
        found
    }
}

/// The names between braces in a phrase, such as `who` in "{who} dies".
pub fn blanks_in(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}
