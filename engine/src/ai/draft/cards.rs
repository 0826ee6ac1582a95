//! Each card as the scripts see it: what it does when it is run, and its place in their list.

use crate::ai::heuristics::{Bench, Heuristics};
use crate::ai::tryout;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::script::host::{Datum, Fields};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A card's place in the priority list, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Rank {
    pub rank: usize,
    pub max_copies: Option<i32>,
}

fn card_fields(game: &Game, card: CardId, upgrades: u16) -> Checked<Fields> {
    let catalog = &game.catalog;
    let cost = match catalog.face(card, upgrades).cost {
        Cost::Energy(energy) => Some(energy),
        Cost::X => Some(catalog.game.energy),
        Cost::Unplayable => None,
    };
    Ok(vec![
        ("id", catalog.card_id(card).into()),
        ("does", tryout::try_out(game, &Bench::default(), card, upgrades)?),
        ("cost", cost.into()),
        ("type", catalog.card_type_id(card).into()),
        ("rarity", catalog.cards[card].rarity.as_deref().into()),
        ("upgrades", i32::from(upgrades).into()),
    ])
}

/// Every hero's card that is not clutter has a rank.
pub fn ranks(game: &Game) -> Checked<Rc<BTreeMap<CardId, Rank>>> {
    game.remember("ranks", || {
        let catalog = &game.catalog;
        let heuristics = Heuristics::of(game)?;
        let is_ranked = |&card: &CardId| catalog.cards[card].card_type.is_some() && !catalog.is_clutter(card);
        let cards = catalog.cards.ids().filter(is_ranked).map(|card| card_fields(game, card, 0));
        let mut ranks = BTreeMap::new();
        for entry in heuristics.rank(cards.collect::<Result<_, _>>()?)? {
            if let Some(card) = catalog.cards.find(&entry.id).filter(is_ranked) {
                let rank = Rank { rank: ranks.len() + 1, max_copies: entry.max_copies };
                ranks.entry(card).or_insert(rank);
            }
        }
        Ok(ranks)
    })
}

pub(super) fn card_datum(game: &Game, card: CardId, upgrades: u16) -> Checked<Datum> {
    let datum = game.remember(&format!("card {} {upgrades}", card.index()), || -> Checked<Datum> {
        let heuristics = Heuristics::of(game)?;
        let ranks = ranks(game)?;
        let mut fields = card_fields(game, card, upgrades)?;
        let on = |bench: &Bench| Ok((bench.id.clone(), tryout::try_out(game, bench, card, upgrades)?));
        fields.extend([
            ("on", Datum::Map(heuristics.tuning.benches.iter().map(on).collect::<Result<_, _>>()?)),
            ("rank", ranks.get(&card).map(|entry| entry.rank).into()),
            ("ranked", ranks.len().into()),
            ("max_copies", ranks.get(&card).and_then(|entry| entry.max_copies).into()),
        ]);
        Ok(Datum::record(fields))
    })?;
    Ok((*datum).clone())
}
