//! What the monsters may do: the threat of the one that is pointed at, and the damage that is on its way.

use super::aim::unit_at;
use crate::client::ui::{Spot, Tip};
use crate::draw::palette;
use crate::model::{Command, UnitId};
use crate::play::Session;
use crate::play::view::{Danger, FightView, Threat};

type Dangers = Vec<(UnitId, Danger)>;

/// Each part is kept for as long as what it was worked out for stays the same.
#[derive(Default)]
pub struct Outlook {
    /// For a monster, against a hero.
    threat: Option<((UnitId, UnitId), Option<Threat>)>,
    /// After the move under the pointer, if there is one.
    incoming: Option<(Option<Command>, Dangers)>,
}

pub fn pointed_unit(view: &FightView, spot: Option<Spot>) -> Option<UnitId> {
    match spot? {
        Spot::Pile(unit, _) => Some(unit),
        spot => unit_at(view, spot),
    }
}

impl Outlook {
    /// `pair` is the unit that is pointed at and the chosen hero. `first` is the move under the pointer.
    pub fn update(&mut self, session: &Session, pair: Option<(UnitId, UnitId)>, first: Option<Command>) {
        if pair != self.threat.as_ref().map(|(known, _)| *known) {
            self.threat = pair.map(|(unit, hero)| ((unit, hero), session.threat(unit, hero)));
        }
        if self.incoming.as_ref().is_none_or(|(known, _)| *known != first) {
            self.incoming = Some((first, session.incoming(first)));
        }
    }

    pub fn threat(&self) -> Option<&Threat> {
        self.threat.as_ref()?.1.as_ref()
    }

    pub fn incoming(&self) -> &[(UnitId, Danger)] {
        self.incoming.as_ref().map_or(&[], |(_, heroes)| heroes)
    }

    pub fn threat_tips(&self, view: &FightView) -> Vec<Tip> {
        let Some(threat) = self.threat() else { return Vec::new() };
        let mut cards = threat.cards.clone();
        cards.sort_by(|one, other| other.1.total_cmp(&one.1));
        let cards: Vec<String> = cards.iter().map(|(name, odds)| format!("{name} {:.0}%", odds * 100.0)).collect();
        let may_play = (cards.len() > 1).then(|| Tip::new("It may play", cards.join(", ")).colored(palette::muted()));
        may_play.into_iter().chain([dangers_tip("Threat, before block", view, &threat.heroes)]).collect()
    }
}

pub fn dangers_tip(heading: &str, view: &FightView, heroes: &[(UnitId, Danger)]) -> Tip {
    let line = |(hero, danger): &(UnitId, Danger)| {
        let death = if danger.odds_of_death > 0.0 {
            format!(", {:.0}% to fall", danger.odds_of_death * 100.0)
        } else {
            String::new()
        };
        let words = if danger.odds > 0.0 { danger.words() } else { "safe".into() };
        Some(format!("{}: {words}{death}", view.unit(*hero)?.name))
    };
    Tip::new(heading, heroes.iter().filter_map(line).collect::<Vec<_>>().join("\n")).colored(palette::harm())
}

/// The sum of what those heroes lose, such as `12`, or `≈7` where luck has a say.
pub fn total_words<'a>(dangers: impl Iterator<Item = &'a Danger> + Clone) -> String {
    let mean: f64 = dangers.clone().map(|danger| danger.mean).sum();
    if dangers.into_iter().all(Danger::is_certain) {
        format!("{:.0}", mean.abs())
    } else {
        format!("≈{:.0}", mean.max(1.0))
    }
}
