//! What a command would do.

use super::*;
use crate::ai::blindfolded;
use crate::battle::Interrupt;
use crate::play::fight::check;

pub fn reach(game: &Game, battle: &Battle, command: Command) -> Reach {
    let mut battle = battle.clone();
    let mut resolver = game.rules().on(&mut battle);
    if let Command::Walk { hero, .. } = command {
        let allowed = matches!(resolver.check_unaimed(command), Ok(Ok(())));
        let cells = if allowed { resolver.walkable(hero).unwrap_or_default() } else { Vec::new() };
        return Reach { targets: cells.iter().copied().map(Target::Cell).collect(), cells };
    }
    let Some((frame, playable)) = resolver.playable_of(command).filter(|(_, playable)| playable.aim.chosen().is_some())
    else {
        return Reach::default();
    };
    let targets = resolver.looking(frame, |resolver| resolver.choices(&playable.aim)).unwrap_or_default();
    let at = resolver.battle[frame.actor].body();
    let in_range = resolver.battle.grid.iter().flat_map(|grid| grid.within(at, playable.aim.range));
    Reach {
        cells: in_range.filter(|&cell| resolver.out_of_reach(at, cell.into(), playable.aim.range).is_none()).collect(),
        targets,
    }
}

pub fn preview(game: &Game, battle: &Battle, command: Command) -> Result<Preview, Rejection> {
    let mut future = blindfolded(&game.catalog, battle);
    check(game, &future, command)?;
    let luck = future.luck;
    let mut events = Vec::new();
    let mut resolver = game.rules().on(&mut future);
    resolver.events = Some(&mut events);
    let asks = match resolver.execute(command).map_err(|interrupt| *interrupt) {
        Err(Interrupt::Fault(problem)) => return Err(game.vm.quote(problem).into()),
        result => result.is_err(),
    };
    drop(resolver);
    let mut preview = Preview {
        uncertain: asks || (luck.effects, luck.monsters) != (future.luck.effects, future.luck.monsters),
        ..Preview::default()
    };
    let mut aimed_at = None;
    for event in events {
        match event {
            Event::Aimed { area, targets, .. } => {
                preview.area.extend(area);
                aimed_at = aimed_at.or(Some(targets.first().copied().filter(|_| targets.len() == 1)));
            }
            Event::Moved { unit, to, .. } => match preview.paths.iter_mut().find(|(walker, _)| *walker == unit) {
                Some((_, path)) => path.push(to),
                None => preview.paths.push((unit, vec![to])),
            },
            _ => {}
        }
    }
    let mut describer = Describer::new(game, battle);
    let statuses = |unit: UnitId| {
        let changes =
            future[unit].statuses.iter().map(|stack| (stack.id, stack.stacks - battle[unit].status(stack.id)));
        let changes = changes.filter(|&(_, change)| change != 0 && future[unit].alive);
        changes.map(|(status, change)| describer.status(status, change)).collect()
    };
    let impact = |unit: UnitId| Impact {
        statuses: statuses(unit),
        unit,
        hp: future[unit].hp - battle[unit].hp,
        block: future[unit].block - battle[unit].block,
        dies: !future[unit].alive && !future[unit].escaped,
    };
    preview.impacts = battle
        .all_living()
        .map(impact)
        .filter(|impact| impact.hp != 0 || impact.block != 0 || !impact.statuses.is_empty())
        .collect();
    if let Command::Play { card, .. } = command {
        let target = aimed_at.flatten().filter(|_| command.target() != Target::None);
        preview.card = Some(describer.card(battle[card].owner, CardRef::Copy(card), target));
    }
    Ok(preview)
}
