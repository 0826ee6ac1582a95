//! The steps that change a fight by hand.

use super::*;
use crate::battle::Edit;
use crate::grid::Cell;
use crate::model::*;

/// As `order_of`, for a step with `spawn`, `hp` or `stack`.
pub fn edit_of(
    catalog: &Catalog,
    battle: &Battle,
    step: &Step,
    hero: UnitId,
) -> Result<Result<Edit, String>, FieldError> {
    if let Some(kind) = &step.spawn {
        let kind = Lookup::id(&catalog.kinds, kind, "spawn")?;
        let at: Option<Cell> = match &step.target {
            Some(Named::Label(_)) => return Err(FieldError::error("target", "the target of `spawn` is a cell")),
            Some(Named::Cell(cell)) => Some((*cell).into()),
            None => None,
        };
        return Ok(match (at, &battle.grid) {
            (Some(_), None) => Err("This fight has no board, so leave the cell out.".into()),
            (Some(at), Some(grid)) if !grid.is_floor(at) => Err(format!("{at} is a wall, or off the board.")),
            (Some(at), _) if battle.unit_at(at).is_some() => Err(format!("A unit already stands on {at}.")),
            _ => Ok(Edit::Spawn(kind, at)),
        });
    }
    let unit = match &step.target {
        Some(Named::Label(label)) => find_unit(battle, label, "target")?,
        Some(Named::Cell(_)) => {
            return Err(FieldError::error("target", "this step's target is a label, such as \"M1\""));
        }
        None => hero,
    };
    if !battle[unit].alive {
        return Ok(Err(format!("{unit} is out of the fight.")));
    }
    if let Some(hp) = step.hp {
        let fits = (0..=MAX_AMOUNT).contains(&hp);
        return Ok(fits.then_some(Edit::SetHp(unit, hp)).ok_or(format!("HP goes from 0 to {MAX_AMOUNT}.")));
    }
    let cards = step.stack.iter().map(|label| Lookup(catalog).card(Some(battle[unit].kind), label, "stack"));
    Ok(Ok(Edit::Stack(unit, cards.collect::<Result<_, _>>()?)))
}

pub fn step_of_edit(catalog: &Catalog, battle: &Battle, edit: &Edit) -> Step {
    let on = |unit: &UnitId| Step { target: Some(Named::Label(unit.to_string())), ..Step::default() };
    match edit {
        Edit::Spawn(kind, at) => Step {
            spawn: Some(catalog.kinds.about(*kind).id.clone()),
            target: at.map(|cell| Named::Cell(cell.into())),
            ..Step::default()
        },
        Edit::SetHp(unit, hp) => Step { hp: Some(*hp), ..on(unit) },
        Edit::Stack(unit, cards) => {
            let label =
                |&(card, upgrades): &(CardId, u16)| catalog.card_label(Some(battle[*unit].kind), card, upgrades);
            Step { stack: cards.iter().map(label).collect(), ..on(unit) }
        }
    }
}

impl Step {
    /// The command that takes this step, less its hero and its answers.
    pub fn typed(&self) -> String {
        let target = match self.target.clone().or(self.r#move.map(Named::Cell)) {
            None => String::new(),
            Some(Named::Label(label)) => format!(" {label}"),
            Some(Named::Cell(cell)) => format!(" {} {}", cell.0, cell.1),
        };
        let named = [
            ("play", &self.play),
            ("potion", &self.potion),
            ("give", &self.give),
            ("spawn", &self.spawn),
            ("lua", &self.lua),
            ("room", &self.room),
            ("event", &self.event),
            ("drop", &self.drop),
            ("set", &self.set),
        ];
        let target = self.to.map_or(target, |value| format!(" {value}"));
        match (named.into_iter().find_map(|(verb, name)| Some((verb, name.as_ref()?))), self.hp) {
            (Some((verb, name)), _) => format!("{verb} {name}{target}"),
            (_, Some(hp)) => format!("hp{target} {hp}"),
            _ if !self.stack.is_empty() => format!("stack{target} {}", self.stack.join(" ")),
            _ if self.r#move.is_some() => format!("move{target}"),
            _ if self.next => "next".into(),
            _ if self.end_turn || self.begin => "end".into(),
            _ => format!("choose {}", self.choose.iter().map(Answered::typed).collect::<Vec<_>>().join(", ")),
        }
    }
}
