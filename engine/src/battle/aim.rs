//! Turns a targeting into units and cells.

use super::*;

impl Resolver<'_> {
    fn belongs(&self, unit: UnitId, among: Among) -> bool {
        let actor = self.frame.actor;
        match among {
            Among::Enemies => unit.side != actor.side,
            Among::Allies => unit.side == actor.side,
            Among::Others => unit.side == actor.side && unit != actor,
            Among::Itself => unit == actor,
            Among::Everyone | Among::Cells | Among::FreeCells => true,
        }
    }

    /// The cell of a unit that is nearest to the actor.
    fn near_side_of(&self, unit: UnitId) -> Cell {
        let (actor, body) = (self.battle[self.frame.actor].body(), self.battle[unit].body());
        self.battle.grid.as_ref().map_or(body.at, |grid| grid.nearest_cells(actor, body).1)
    }

    fn passes(&mut self, aim: &Aim, target: Option<UnitId>, cell: Option<Cell>) -> Flow<bool> {
        let Some(filter) = aim.filter else { return Ok(true) };
        self.looking(Frame { target, cell, ..self.frame }, |resolver| resolver.scripts.test(resolver, filter))
    }

    fn keep_passing(&mut self, aim: &Aim, units: &mut Units) -> Flow {
        if aim.filter.is_some() {
            for unit in std::mem::take(units) {
                if self.passes(aim, Some(unit), Some(self.battle[unit].at))? {
                    units.push(unit);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn among(&self, among: Among) -> Units {
        let actor = self.frame.actor;
        let mut units = Units::new();
        match among {
            Among::Itself => units.push(actor),
            Among::Enemies => {
                for foe in self.battle.living(actor.side.other()) {
                    units.push(foe);
                }
            }
            _ => units.extend(self.battle.all_living().filter(|&unit| self.belongs(unit, among))),
        }
        units
    }

    /// Why the actor may not choose a target.
    pub(super) fn check_aim(&mut self, aim: &Aim, target: Target) -> Flow<Result<(), Refusal>> {
        let Some(among) = aim.chosen() else { return Ok(Ok(())) };
        let wants_cell = matches!(among, Among::Cells | Among::FreeCells);
        let (unit, cell) = match target {
            Target::None => return Ok(Err(Refusal::NeedsTarget)),
            Target::Unit(unit) if !self.battle.contains(unit) || !self.battle[unit].alive => {
                return Ok(Err(Refusal::NotInFight(unit)));
            }
            Target::Unit(unit) => (Some(unit), self.near_side_of(unit)),
            Target::Cell(cell) => (self.battle.unit_at(cell), cell),
        };
        let refusal = if wants_cell && !self.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(cell)) {
            Some(Refusal::NotFloor)
        } else if among == Among::FreeCells && !self.is_free(cell) {
            Some(Refusal::Occupied)
        } else if !wants_cell && !unit.is_some_and(|unit| self.belongs(unit, among)) {
            Some(Refusal::WrongTarget(among))
        } else {
            let aimed = unit.filter(|_| !wants_cell).map_or(cell.into(), |unit| self.battle[unit].body());
            self.out_of_reach(self.battle[self.frame.actor].body(), aimed, aim.range)
        };
        Ok(match refusal {
            Some(refusal) => Err(refusal),
            None if (aim.area.is_some() && wants_cell) || self.passes(aim, unit, Some(cell))? => Ok(()),
            None => Err(Refusal::Filtered),
        })
    }

    /// Visits everything that the actor may choose.
    #[inline]
    pub(super) fn each_choice(&mut self, aim: &Aim, mut visit: impl FnMut(Target)) -> Flow {
        match aim.chosen() {
            None => visit(Target::None),
            Some(Among::Cells | Among::FreeCells) => {
                let Some(grid) = self.battle.grid.clone() else { return Ok(()) };
                for cell in grid.within(self.battle[self.frame.actor].body(), aim.range) {
                    if self.check_aim(aim, Target::Cell(cell))?.is_ok() {
                        visit(Target::Cell(cell));
                    }
                }
            }
            Some(among) => {
                let unrestricted = self.battle.grid.is_none() && aim.filter.is_none();
                for unit in self.among(among) {
                    if unrestricted || self.check_aim(aim, Target::Unit(unit))?.is_ok() {
                        visit(Target::Unit(unit));
                    }
                }
            }
        }
        Ok(())
    }

    pub fn choices(&mut self, aim: &Aim) -> Flow<Vec<Target>> {
        let mut targets = Vec::new();
        self.each_choice(aim, |target| targets.push(target))?;
        Ok(targets)
    }

    fn ask_for_target(&mut self, aim: &Aim) -> Flow<Target> {
        let targets = self.choices(aim)?;
        let candidate = |target: &Target| match *target {
            Target::Unit(unit) => Some(Candidate::Unit(unit)),
            Target::Cell(cell) => Some(Candidate::Cell(cell)),
            Target::None => None,
        };
        let candidates = targets.iter().filter_map(candidate).collect();
        let choice = Choice {
            actor: self.frame.actor,
            prompt: "Choose a target".into(),
            candidates,
            optional: false,
            earlier: 0,
        };
        Ok(self.choose(choice)?.map_or(Target::None, |index| targets[index]))
    }

    /// Makes a targeting's picks those of the running card. The usual ones need no search.
    #[inline]
    pub(super) fn aim_at(&mut self, aim: &Aim, chosen: Target) -> Flow {
        let actor = self.frame.actor;
        let only = match (aim.pick, chosen) {
            _ if self.battle.grid.is_some() || aim.filter.is_some() || !self.fast => None,
            (Pick::Among(_, Take::Chosen), Target::Unit(unit)) => Some(unit),
            (Pick::Among(_, Take::Chosen), _) => None,
            (Pick::Among(Among::Itself, _), _) => Some(actor),
            (Pick::Among(Among::Enemies, _), _) => match self.battle.side(actor.side.other()) {
                [foe] if foe.alive => Some(UnitId { side: actor.side.other(), index: 0 }),
                _ => None,
            },
            _ => None,
        };
        match only {
            Some(unit) if self.aimed.units.is_empty() => self.aimed.units.push(unit),
            _ => self.aimed = self.take_aim(aim, chosen)?,
        }
        Ok(())
    }

    /// Picks the targets. A chosen targeting asks, unless `chosen` has the answer.
    pub fn take_aim(&mut self, aim: &Aim, chosen: Target) -> Flow<Aimed> {
        let mut aimed = Aimed::default();
        match aim.pick {
            Pick::Among(_, Take::Chosen) => {
                match if chosen == Target::None { self.ask_for_target(aim)? } else { chosen } {
                    Target::Unit(unit) => aimed.units.push(unit),
                    Target::Cell(cell) => {
                        aimed.cell = Some(cell);
                        aimed.units.extend(self.battle.unit_at(cell));
                    }
                    Target::None => {}
                }
            }
            Pick::Among(among, take) => {
                aimed.units = self.among(among);
                if aim.area.is_none() {
                    self.keep_passing(aim, &mut aimed.units)?;
                }
                if take == Take::Random && aimed.units.len() > 1 {
                    let picked = aimed.units[self.roll(aimed.units.len())];
                    aimed.units.clear();
                    aimed.units.push(picked);
                }
            }
            Pick::Script(function) => {
                aimed.units = self.scripts.units(self, function)?;
                aimed.units.retain(|unit| self.battle[*unit].alive);
                self.keep_passing(aim, &mut aimed.units)?;
            }
        }
        if self.battle.grid.is_some() {
            aimed.cell = aimed.cell.or(aimed.units.first().map(|&unit| self.near_side_of(unit)));
            if let Some(area) = aim.area.filter(|_| aimed.cell.is_some()) {
                self.spread(aim, area, &mut aimed)?;
            }
        }
        Ok(aimed)
    }

    fn spread(&mut self, aim: &Aim, area: ScriptFn, aimed: &mut Aimed) -> Flow {
        let frame = Frame { target: aimed.units.first().copied(), cell: aimed.cell, ..self.frame };
        let mut cells = self.looking(frame, |resolver| resolver.scripts.cells(resolver, area))?;
        cells.retain(|&cell| self.battle.grid.as_ref().is_some_and(|grid| grid.is_floor(cell)));
        cells.sort_unstable();
        cells.dedup();
        let counts = |unit: UnitId| match aim.only {
            Among::Others => unit != self.frame.actor,
            only => self.belongs(unit, only),
        };
        let inside = |unit: UnitId| self.battle.stands_in(unit, &cells);
        aimed.units = self.battle.all_living().filter(|&unit| inside(unit) && counts(unit)).collect();
        aimed.area = Some(cells.into());
        self.keep_passing(aim, &mut aimed.units)
    }

    /// From 0 to `sides - 1`. Monsters roll on their own stream, so a hero's cards do not change what they do.
    pub fn roll(&mut self, sides: usize) -> usize {
        let luck = &mut self.battle.luck;
        let stream = if self.frame.actor.side == Side::Monsters { &mut luck.monsters } else { &mut luck.effects };
        let rolled = stream.below(sides);
        self.chooser.as_mut().map_or(rolled, |chooser| chooser.roll(sides, rolled))
    }
}
