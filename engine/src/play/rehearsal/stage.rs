//! The positions that content is rehearsed in.

use crate::ai::rig::{DUMMY, Layout, Rig};
use crate::battle::Flow;
use crate::content::Game;
use crate::model::*;

/// Between them they reach the branches that go wrong most: nobody in reach, empty piles, a kill, the last kill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// A hurt party among four monsters, of which two stand side by side.
    Crowded,
    /// One hero with no other card, and one monster.
    Bare,
    /// The nearest monster has 1 HP, and another stands far off.
    Kill,
    /// The only monster has 1 HP.
    LastKill,
}

pub const SETTINGS: [Setting; 4] = [Setting::Crowded, Setting::Bare, Setting::Kill, Setting::LastKill];

const HERO_HP: i32 = 300;

/// Monsters to play against: those of the game's first fight, where they have no fault of their own.
pub fn extras(catalog: &Catalog, is_sound: impl Fn(&About) -> bool) -> Vec<KindId> {
    let first = catalog.game.encounter.iter().filter_map(|id| catalog.encounters.get(id));
    let slots = first.chain(catalog.encounters.values()).flat_map(|encounter| encounter.line_ups.iter().flatten());
    let met = slots.flat_map(|slot| slot.from.iter().copied());
    let kinds = met.chain(catalog.kinds.ids().filter(|&kind| !catalog.kinds[kind].commanded));
    kinds.filter(|&kind| is_sound(catalog.kinds.about(kind))).take(3).collect()
}

impl Setting {
    fn layout(self) -> Layout {
        let monsters: &[(i16, i16)] = match self {
            Setting::Crowded => &[(3, 2), (2, 3), (5, 2), (3, 1)],
            Setting::Kill => &[(3, 2), (10, 5)],
            Setting::Bare | Setting::LastKill => &[(3, 2)],
        };
        Layout { width: 11, height: 6, walls: &[(4, 2), (6, 4)], heroes: &[(2, 2), (1, 2)], monsters }
    }

    fn party(self, catalog: &Catalog, lead: Adventurer) -> Vec<Adventurer> {
        let mut party = vec![lead];
        match self {
            Setting::Bare => party[0].deck.clear(),
            Setting::Crowded => party.extend(catalog.game.party.get(1).map(|&kind| Adventurer::new(catalog, kind))),
            Setting::Kill | Setting::LastKill => {}
        }
        for hero in &mut party {
            hero.max_hp = HERO_HP;
            hero.hp = if self == Setting::Crowded { HERO_HP / 3 } else { HERO_HP };
        }
        party
    }

    /// Begins a fight in which `lead` stands first in the party.
    pub fn stage<'a>(self, game: &'a Game, lead: Adventurer, foes: &[KindId], seed: u64) -> Flow<Rig<'a>> {
        self.stage_under(game, lead, foes, seed, Vec::new())
    }

    pub fn stage_under<'a>(
        self,
        game: &'a Game,
        lead: Adventurer,
        foes: &[KindId],
        seed: u64,
        rules: Vec<RuleId>,
    ) -> Flow<Rig<'a>> {
        let encounter = Encounter { rules, ..self.layout().encounter(&game.catalog, foes) };
        let mut rig = Rig::begin(game.rules(), &encounter, &self.party(&game.catalog, lead), seed)?;
        if matches!(self, Setting::Kill | Setting::LastKill) && rig.battle[DUMMY].alive {
            rig.battle[DUMMY].hp = 1;
            rig.battle[DUMMY].block = 0;
        }
        Ok(rig)
    }
}
