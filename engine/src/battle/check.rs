//! Whether a command is legal.

use super::*;

type Verdict = Flow<Result<(), Refusal>>;

macro_rules! require {
    ($verdict:expr) => {
        if let Err(refusal) = $verdict {
            return Ok(Err(refusal));
        }
    };
}

impl Rules<'_> {
    /// Says whether a command is legal. The scripts that have a say see a copy of the battle.
    pub fn check(self, battle: &Battle, command: Command) -> Verdict {
        self.on(&mut battle.clone()).check(command)
    }
}

impl<'a> Resolver<'a> {
    /// As `Rules::check`, without the copy. It changes nothing, and is `&mut` only because scripts need a frame.
    pub fn check(&mut self, command: Command) -> Verdict {
        require!(self.check_unaimed(command)?);
        match command {
            Command::Play { target, .. } | Command::Potion { target, .. } => {
                let Some((frame, playable)) = self.playable_of(command) else { return Ok(Ok(())) };
                require!(self.looking(frame, |resolver| resolver.check_target(playable, target))?);
                match command {
                    Command::Play { card, .. } if self.cost_may_vary(card) => self.check_energy(card, target),
                    _ => Ok(Ok(())),
                }
            }
            Command::Walk { hero, to } => self.check_route(hero, to),
            Command::EndTurn if self.battle.round >= MAX_ROUNDS => Ok(Err(Refusal::TooLong)),
            Command::EndTurn => Ok(Ok(())),
        }
    }

    /// The part of `check` that does not depend on the target.
    pub fn check_unaimed(&mut self, command: Command) -> Verdict {
        if self.battle.is_over() {
            return Ok(Err(Refusal::FightOver));
        }
        match command {
            Command::Play { card, .. } => {
                let held = self.battle.copies.get(usize::from(card.0)).filter(|copy| copy.pile == Pile::Hand);
                let Some(copy) = held else { return Ok(Err(Refusal::NotInHand)) };
                require!(self.check_hero(copy.owner));
                self.check_costs(card)
            }
            Command::Potion { hero, slot, .. } => {
                require!(self.check_hero(hero));
                Ok(match self.battle[hero].potions.get(usize::from(slot)) {
                    None => Err(Refusal::NoSuchPotion),
                    Some(&potion) if !self.catalog.potions[potion].by_hand => Err(Refusal::PotionWorksAlone),
                    Some(_) => Ok(()),
                })
            }
            Command::Walk { hero, .. } => {
                require!(self.check_hero(hero));
                let held = self.battle[hero].energy;
                Ok(match self.catalog.game.walk.filter(|_| self.battle.grid.is_some()) {
                    None => Err(Refusal::NoWalking),
                    Some((needed, _)) if needed > held => Err(Refusal::Energy { needed, held }),
                    Some(_) => Ok(()),
                })
            }
            Command::EndTurn => Ok(Ok(())),
        }
    }

    fn check_hero(&self, hero: UnitId) -> Result<(), Refusal> {
        match self.battle.contains(hero).then(|| &self.battle[hero]) {
            Some(unit) if unit.alive && unit.commanded && self.battle.has_the_turn(hero) => Ok(()),
            Some(unit) if unit.alive && unit.commanded => Err(Refusal::OutOfTurn(hero)),
            Some(unit) if unit.alive => Err(Refusal::NotCommanded(hero)),
            _ => Err(Refusal::NotInFight(hero)),
        }
    }

    #[inline]
    fn check_energy(&mut self, copy: CopyId, target: Target) -> Verdict {
        let held = self.battle[self.battle[copy].owner].energy;
        Ok(match self.cost_at(copy, target)? {
            Cost::Unplayable => Err(Refusal::Unplayable),
            Cost::Energy(needed) if needed > held => Err(Refusal::Energy { needed, held }),
            _ => Ok(()),
        })
    }

    fn is_affordable_somewhere(&mut self, card: CopyId) -> Flow<bool> {
        let Some((frame, playable)) = self.playable_of(Command::Play { card, target: Target::None }) else {
            return Ok(false);
        };
        for target in self.looking(frame, |resolver| resolver.choices(&playable.aim))? {
            if self.check_energy(card, target)?.is_ok() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn check_costs(&mut self, copy: CopyId) -> Verdict {
        let CardCopy { card, upgrades, owner, .. } = self.battle[copy];
        if let Err(refusal) = self.check_energy(copy, Target::None)?
            && !(self.cost_may_vary(copy) && self.is_affordable_somewhere(copy)?)
        {
            return Ok(Err(refusal));
        }
        for &(id, needed) in &self.catalog.face(card, upgrades).resource_costs {
            let held = self.battle.counter_for(self.catalog, Holder::Unit(owner), id);
            if needed > held {
                return Ok(Err(Refusal::Resource { id, needed, held }));
            }
        }
        if !self.is_modified(owner, Stat::Forbid) {
            return Ok(Ok(()));
        }
        Ok(self.forbidden(copy)?.map_or(Ok(()), |why| Err(Refusal::Forbidden(why))))
    }

    fn check_target(&mut self, playable: &Playable, target: Target) -> Verdict {
        require!(self.check_aim(&playable.aim, target)?);
        let Some((test, words)) = &playable.condition else { return Ok(Ok(())) };
        (self.frame.target, self.frame.cell) = match target {
            Target::Unit(unit) if self.battle.contains(unit) => (Some(unit), Some(self.battle[unit].at)),
            Target::Cell(cell) => (self.battle.unit_at(cell), Some(cell)),
            _ => (None, None),
        };
        Ok(if self.scripts.test(self, *test)? { Ok(()) } else { Err(Refusal::Condition(words.clone())) })
    }

    /// The frame and the rules of the card or potion that a command names.
    pub fn playable_of(&self, command: Command) -> Option<(Frame, &'a Playable)> {
        match command {
            Command::Play { card: copy, .. } => {
                let &CardCopy { card, upgrades, owner, .. } = self.battle.copies.get(usize::from(copy.0))?;
                Some((
                    Frame::of_card(self.battle, owner, CardRef::Copy(copy)),
                    &self.catalog.face(card, upgrades).playable,
                ))
            }
            Command::Potion { hero, slot, .. } if self.battle.contains(hero) => {
                let potion = *self.battle[hero].potions.get(usize::from(slot))?;
                Some((Frame { rule: Rule::Potion(potion), ..Frame::of(hero) }, &self.catalog.potions[potion].playable))
            }
            _ => None,
        }
    }
}
