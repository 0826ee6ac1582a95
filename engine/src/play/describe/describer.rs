//! The copy of a battle that views are made from, and its badges.

use super::*;

/// Makes views of a battle. It works on a copy, since live numbers are worked out by the rules.
pub struct Describer<'a> {
    pub(super) game: &'a Game,
    pub(super) catalog: &'a Catalog,
    pub(super) battle: Battle,
}

pub fn badge(about: &About, amount: Option<i32>) -> Badge {
    let stacks = amount.map_or("X".to_string(), |amount| amount.to_string());
    Badge {
        name: about.name.clone(),
        text: about.text.replace("{stacks}", &stacks),
        amount,
        holding: None,
        harmful: false,
        look: about.look.clone(),
        origin: about.origin.clone(),
    }
}

impl<'a> Describer<'a> {
    pub fn new(game: &'a Game, battle: &Battle) -> Describer<'a> {
        Describer { game, catalog: &game.catalog, battle: battle.clone() }
    }

    /// A battle of one hero who has nothing, so that numbers show as printed.
    pub(super) fn at_rest(game: &'a Game, kind: KindId) -> Describer<'a> {
        let mut battle = Battle::default();
        battle.sides[0].push(Unit::new(kind, true, game.catalog.kinds[kind].hp.1.max(1)));
        Describer { game, catalog: &game.catalog, battle }
    }

    pub(super) fn status(&self, id: StatusId, stacks: i32) -> Badge {
        let definition = &self.catalog.statuses[id];
        let badge = badge(self.catalog.statuses.about(id), Some(stacks));
        Badge {
            harmful: definition.harms(if stacks == 0 { 1 } else { stacks }),
            amount: badge.amount.filter(|_| !definition.flag),
            ..badge
        }
    }

    pub(super) fn tile(&self, id: TileId, stacks: i32) -> Badge {
        let badge = badge(self.catalog.tiles.about(id), Some(stacks));
        Badge { amount: badge.amount.filter(|&stacks| stacks > 1 || self.catalog.tiles[id].decays), ..badge }
    }

    pub(super) fn mark(&self, waiting: &Scheduled) -> Badge {
        let badge = badge(self.catalog.delayed.about(waiting.id), Some(waiting.stacks));
        Badge {
            harmful: waiting.actor.side == Side::Monsters,
            amount: badge.amount.filter(|&stacks| stacks != 0),
            ..badge
        }
    }
}
