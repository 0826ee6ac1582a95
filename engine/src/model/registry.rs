//! Definitions of one sort, found by a small id or by name.

use super::Look;
use crate::diagnostic::{Diagnostic, Origin};
use rustc_hash::FxHashMap;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub trait Id: Copy {
    /// What messages call a definition of this sort.
    const SORT: &'static str;

    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($name:ident = $sort:literal),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u16);

        impl Id for $name {
            const SORT: &'static str = $sort;

            fn from_index(index: usize) -> Self {
                $name(index as u16)
            }

            fn index(self) -> usize {
                self.0.into()
            }
        }
    )+};
}

ids!(
    CardId = "card",
    StatusId = "status",
    KindId = "unit",
    PotionId = "potion",
    RelicId = "relic",
    TileId = "tile",
    CounterId = "counter",
    DelayedId = "delayed effect",
    KeywordId = "keyword",
    CardTypeId = "card type",
    RarityId = "rarity",
    CampaignId = "campaign",
    EventId = "event",
    RoomId = "room",
    RuleId = "rule",
    PileId = "pile",
    SoundId = "sound"
);

/// What every definition has.
#[derive(Clone, Debug, Default)]
pub struct About {
    pub id: String,
    pub name: String,
    pub text: String,
    pub tags: Vec<String>,
    pub look: Arc<Look>,
    pub origin: Origin,
    /// An inert stand-in for a definition that a fight or a save names, but the content lacks.
    pub missing: bool,
}

impl About {
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|held| held == tag)
    }
}

/// Ids follow the alphabetical order of names, so nothing depends on which file defines what.
#[derive(Clone, Debug)]
pub struct Registry<I, T> {
    abouts: Vec<About>,
    definitions: Vec<T>,
    names: FxHashMap<Box<[u8]>, u16>,
    id: PhantomData<I>,
}

impl<I, T> Default for Registry<I, T> {
    fn default() -> Self {
        Registry { abouts: Vec::new(), definitions: Vec::new(), names: FxHashMap::default(), id: PhantomData }
    }
}

impl<I: Id, T: Default> Registry<I, T> {
    pub const CAPACITY: usize = 30_000;

    /// Reserves a name, so that definitions can refer to each other before any is filled in.
    pub fn declare(&mut self, about: About) -> I {
        let index = self.abouts.len();
        self.names.insert(about.id.as_bytes().into(), index as u16);
        self.abouts.push(about);
        self.definitions.push(T::default());
        I::from_index(index)
    }

    /// A real id wins over an alias.
    pub fn alias(&mut self, alias: &str, id: I) {
        self.names.entry(alias.as_bytes().into()).or_insert(id.index() as u16);
    }

    pub fn find(&self, name: &str) -> Option<I> {
        self.names.get(name.as_bytes()).map(|&index| I::from_index(index.into()))
    }

    /// As `find`, but not a stand-in.
    #[inline]
    pub fn defined(&self, name: &[u8]) -> Option<I> {
        self.names.get(name).map(|&index| I::from_index(index.into())).filter(|&id| !self.about(id).missing)
    }

    pub fn get(&self, name: &str) -> Result<I, Diagnostic> {
        self.defined(name.as_bytes()).ok_or_else(|| {
            let known = self.abouts.iter().filter(|about| !about.missing).map(|about| &about.id);
            Diagnostic::unknown(I::SORT, name, known)
        })
    }

    pub fn find_or_stand_in(&mut self, name: &str) -> Result<I, Diagnostic> {
        match self.find(name) {
            Some(id) => Ok(id),
            None if self.abouts.len() >= 2 * Self::CAPACITY => self.get(name),
            None => {
                let text = format!("This {} is missing. It returns when its file does.", I::SORT);
                Ok(self.declare(About {
                    id: name.into(),
                    name: title_of(name),
                    text,
                    missing: true,
                    ..About::default()
                }))
            }
        }
    }

    pub fn about(&self, id: I) -> &About {
        &self.abouts[id.index()]
    }

    pub fn about_mut(&mut self, id: I) -> &mut About {
        &mut self.abouts[id.index()]
    }

    /// Every real definition, in order of name.
    pub fn ids(&self) -> impl Iterator<Item = I> + '_ {
        (0..self.abouts.len()).filter(|&index| !self.abouts[index].missing).map(I::from_index)
    }

    pub fn abouts(&self) -> &[About] {
        &self.abouts
    }
}

impl<I: Id, T> Index<I> for Registry<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.definitions[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Registry<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.definitions[id.index()]
    }
}

/// `Gambler's Cut` is `gamblers_cut`.
pub fn snake_case(name: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    // Combining accents count as letters, so that a name splits the same however it was typed.
    let separates = |c: char| !c.is_alphanumeric() && !('\u{300}'..='\u{36f}').contains(&c);
    lower.split(separates).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}

/// `jaw_worm` is `Jaw Worm`.
pub fn title_of(id: &str) -> String {
    id.split('_').map(capitalised).collect::<Vec<_>>().join(" ")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
