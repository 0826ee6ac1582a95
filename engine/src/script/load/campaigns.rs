//! Which of a game's campaigns is meant where none is named.

use super::definition::{Definition, Sort};
use crate::model::Catalog;
use crate::script::lua::Read;
use std::cmp::Reverse;

/// A campaign with this id or alias is the one that an unnamed patch means.
const UNNAMED: &str = "campaign";

/// Ids of campaigns, each with the layer that chose it.
#[derive(Default)]
pub struct Preferred {
    unnamed: Option<String>,
    /// The last one that a pack defined, or that was patched without an id.
    latest: Option<(usize, String)>,
    first: Option<String>,
}

fn is_unnamed(campaign: &Definition) -> bool {
    let aliases = campaign.fields.get("aliases").and_then(|aliases| aliases.list("").ok()).unwrap_or_default();
    campaign.id == UNNAMED || aliases.iter().any(|alias| alias.text("").is_ok_and(|alias| alias == UNNAMED))
}

/// A pack's own campaign, or else the game's original one, as the files up to a layer see it.
fn unnamed_in<'a>(campaigns: &[&'a Definition], layer: usize) -> Option<&'a Definition> {
    let seen = campaigns.iter().copied().filter(|campaign| campaign.layer <= layer);
    seen.min_by_key(|campaign| (Reverse(campaign.layer), !is_unnamed(campaign))).or(campaigns.first().copied())
}

impl Preferred {
    /// Also gives an id to each patch of a campaign that has none. `all` is in the order that the files ran.
    pub fn among(all: &[Definition], patches: &mut [Definition]) -> Preferred {
        let campaigns: Vec<&Definition> = all.iter().filter(|definition| definition.sort == Sort::Campaign).collect();
        let unnamed = unnamed_in(&campaigns, usize::MAX);
        let mut latest = unnamed.filter(|own| own.layer > 0).map(|own| (own.layer, own.id.clone()));
        for patch in patches.iter_mut().filter(|patch| patch.sort == Sort::Campaign && patch.id.is_empty()) {
            patch.id = unnamed_in(&campaigns, patch.layer).map_or(UNNAMED.into(), |campaign| campaign.id.clone());
            if latest.as_ref().is_none_or(|(layer, _)| *layer < patch.layer) {
                latest = Some((patch.layer, patch.id.clone()));
            }
        }
        let id = |campaign: &Definition| campaign.id.clone();
        Preferred { unnamed: unnamed.map(id), latest, first: campaigns.first().copied().map(id) }
    }

    /// The game's own `campaign` stands, unless a later layer has chosen another.
    pub fn fill_in(&self, catalog: &mut Catalog, definitions: &[Definition]) {
        let game = definitions.iter().find(|definition| definition.sort == Sort::Game);
        let stated_in = game.map_or(0, |game| game.patched.get("campaign").map_or(game.layer, |(_, layer)| *layer));
        let stated = catalog.game.campaign;
        let latest = self.latest.as_ref().filter(|(layer, _)| stated.is_none() || *layer > stated_in);
        let find = |id: Option<&String>| catalog.campaigns.find(id?);
        catalog.game.campaign = find(latest.map(|(_, id)| id)).or(stated).or(find(self.first.as_ref()));
        catalog.game.unnamed_campaign = find(self.unnamed.as_ref());
    }
}
