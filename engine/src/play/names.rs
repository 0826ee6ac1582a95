//! Targets and answers by name, as a player types them and a file keeps them.

use crate::battle::{Answer, Candidate, Choice};
use crate::content::Point;
use crate::model::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a target is a label such as \"M1\", or a cell such as [2, 3]")]
pub enum Named {
    Label(String),
    Cell(Point),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "an answer is a card's id, a label such as \"M1\", a cell such as [2, 3], or null to stop"
)]
pub enum Answered {
    Name(Named),
    /// The nth candidate of that name, from 1.
    Nth {
        id: String,
        copy: usize,
    },
    Stop,
}

pub fn candidate_label(catalog: &Catalog, battle: &Battle, candidate: &Candidate) -> Named {
    let card = |card, upgrades| Named::Label(catalog.card_label(catalog.cards[card].scope, card, upgrades));
    match candidate {
        Candidate::Card(CardRef::Copy(copy)) => card(battle[*copy].card, battle[*copy].upgrades),
        Candidate::Card(CardRef::Printed(id, upgrades)) => card(*id, *upgrades),
        Candidate::Card(CardRef::This) => Named::Label("this".into()),
        Candidate::Unit(unit) => Named::Label(unit.to_string()),
        Candidate::Cell(cell) => Named::Cell((*cell).into()),
        Candidate::Text(text) => Named::Label(text.clone()),
    }
}

impl Answered {
    pub fn typed(&self) -> String {
        match self {
            Answered::Name(Named::Label(id)) | Answered::Nth { id, .. } => id.clone(),
            Answered::Name(Named::Cell(Point(x, y))) => format!("{x} {y}"),
            Answered::Stop => "none".into(),
        }
    }

    pub fn of(catalog: &Catalog, battle: &Battle, choice: &Choice, answer: Answer) -> Answered {
        let Some(index) = answer else { return Answered::Stop };
        let label = |candidate| candidate_label(catalog, battle, candidate);
        let name = label(&choice.candidates[index]);
        match (choice.candidates[..index].iter().filter(|earlier| label(earlier) == name).count(), name) {
            (twins @ 1.., Named::Label(id)) => Answered::Nth { id, copy: twins + 1 },
            (_, name) => Answered::Name(name),
        }
    }

    /// `None` if it names no candidate.
    pub fn find(&self, catalog: &Catalog, battle: &Battle, choice: &Choice) -> Option<Answer> {
        let (name, nth) = match self {
            Answered::Stop => return choice.optional.then_some(None),
            Answered::Name(name) => (name.clone(), 0),
            Answered::Nth { id, copy } => (Named::Label(id.clone()), copy.checked_sub(1)?),
        };
        let labels: Vec<Named> =
            choice.candidates.iter().map(|candidate| candidate_label(catalog, battle, candidate)).collect();
        let is_named_exactly = labels.contains(&name);
        let matches = |label: &Named| match (label, &name) {
            // An id drops a sign, and "-2" is not "2".
            (Named::Label(label), Named::Label(name)) if !is_named_exactly && name.parse::<f64>().is_err() => {
                !typed_id(name).is_empty() && typed_id(label) == typed_id(name)
            }
            _ => *label == name,
        };
        (0..labels.len()).filter(|&index| matches(&labels[index])).nth(nth).map(Some)
    }
}
