//! Who is to act in a scenario's position, and what each monster will play.

use super::*;
use crate::model::*;

fn entry(scenario: &Scenario, unit: UnitId) -> Option<&UnitEntry> {
    [&scenario.heroes, &scenario.monsters][unit.side as usize].get(usize::from(unit.index))
}

/// Without `turn`, it is the turn of the first hero in the order, and the units before that one have acted.
pub(super) fn set_turn(game: &Game, battle: &mut Battle, scenario: &Scenario) -> Result<(), FieldError> {
    let by_initiative = game.catalog.game.by_initiative;
    if scenario.turn.is_some() && !by_initiative && !scenario.is_save() {
        return Err(FieldError::error("turn", "`turn` is for a game whose `turn_order` is \"initiative\""));
    }
    let mut resolver = game.rules().on(battle);
    for unit in resolver.battle.all_ids() {
        resolver.battle[unit].acted &= by_initiative;
        let shown = resolver.show_intent(unit);
        shown.map_err(|interrupt| FieldError::new("monsters", game.vm.quote(interrupt.into_problem())))?;
        if !scenario.is_save() && entry(scenario, unit).is_some_and(|entry| entry.initiative.is_none()) {
            resolver.take_initiative_of_intent(unit);
        }
    }
    drop(resolver);
    if !by_initiative || (battle.is_over() && scenario.turn.is_none()) {
        return Ok(());
    }
    let order = battle.by_initiative();
    let can_act = |hero: UnitId| battle[hero].commanded && (battle[hero].alive || battle.is_over());
    battle.turn = match scenario.turn.as_ref().map(|label| find_unit(battle, label, "turn")).transpose()? {
        Some(hero) if can_act(hero) => Some(hero),
        Some(unit) if !scenario.is_save() => {
            return Err(FieldError::error("turn", format!("{unit} is not a living hero")));
        }
        _ => order.iter().copied().filter(|&hero| can_act(hero)).min_by_key(|&hero| battle[hero].acted),
    };
    let is_spelt_out = battle.all_ids().any(|unit| battle[unit].acted);
    let turn = battle.turn;
    for unit in order.into_iter().take_while(|&unit| Some(unit) != turn && !is_spelt_out).chain(turn) {
        battle[unit].acted = true;
    }
    Ok(())
}
