//! Carries out the host's primitives, whether a script has just called one or it was recorded.

use super::*;

#[cold]
fn nobody(unit: Option<UnitId>) -> Flow<UnitId> {
    fault(Diagnostic::error(unit.map_or("there is no target".into(), |unit| format!("{unit} is not in this fight"))))
}

impl Resolver<'_> {
    #[inline(always)]
    pub fn unit(&self, who: Who) -> Flow<UnitId> {
        match who {
            Who::Unit(unit) if self.battle.contains(unit) => Ok(unit),
            Who::Unit(unit) => nobody(Some(unit)),
            Who::Actor => Ok(self.frame.actor),
            Who::Recipient => Ok(self.frame.recipient),
            Who::Target => self.frame.target.map_or_else(|| nobody(None), Ok),
        }
    }

    pub fn cell(&self, place: Place) -> Flow<Cell> {
        match place {
            Place::Cell(cell) => Ok(cell),
            Place::Of(who) => Ok(self.battle[self.unit(who)?].at),
        }
    }

    pub fn body(&self, place: Place) -> Flow<Body> {
        match place {
            Place::Cell(cell) => Ok(cell.into()),
            Place::Of(who) => Ok(self.battle[self.unit(who)?].body()),
        }
    }

    pub fn card_ref(&self, card: CardRef) -> Flow<CardRef> {
        match card {
            CardRef::This => Ok(self.frame.card.unwrap_or(CardRef::This)),
            CardRef::Copy(copy) if usize::from(copy.0) >= self.battle.copies.len() => {
                fault(Diagnostic::error("that card is not in this fight"))
            }
            other => Ok(other),
        }
    }

    fn copy(&self, card: CardRef) -> Flow<CopyId> {
        if let CardRef::Copy(copy) = self.card_ref(card)? {
            return Ok(copy);
        }
        let id = self.catalog.card_id(self.printed(card)?.0);
        fault(Diagnostic::error(format!("card \"{id}\" has no copy here")).with_help("make one with ctx:create"))
    }

    /// Who holds a counter. The run holds its own, whoever is named.
    pub fn holder(&self, holder: HolderRef, counter: CounterId) -> Flow<Holder> {
        Ok(match holder {
            _ if self.catalog.counters[counter].is_of_run => Holder::Run,
            HolderRef::Run => {
                let id = &self.catalog.counters.about(counter).id;
                let problem = Diagnostic::error(format!("counter \"{id}\" is not one of the run's")).about(id);
                return fault(problem.with_help("give its definition scope = \"run\""));
            }
            HolderRef::Battle => Holder::Battle,
            HolderRef::Cell(cell) => Holder::Cell(cell),
            HolderRef::Unit(who) => Holder::Unit(self.unit(who)?),
            HolderRef::Card(card) => Holder::Card(self.copy(card)?),
        })
    }

    pub fn may_change(&self) -> Flow {
        if self.is_only_looking() {
            let help = "amounts, areas, modifiers and a card's conditions run for previews too; change things in an action or a hook";
            return fault(Diagnostic::error("this function may only look at the fight, not change it").with_help(help));
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn has_lost_its_actor(&self) -> bool {
        self.frame.stops_at_death && !self.battle[self.frame.actor].alive
    }

    pub fn perform(&mut self, effect: Effect) -> Flow<Yield> {
        self.spend()?;
        let is_too_late =
            self.battle.is_over() && (self.battle.outcome == Outcome::Defeat || !effect.outlasts_victory());
        if is_too_late || self.has_lost_its_actor() {
            let is_hit = matches!(effect, Effect::Attack(..) | Effect::Damage(..) | Effect::LoseHp(..));
            return Ok(if is_hit { Yield::Number(0) } else { Yield::Nothing });
        }
        match effect {
            Effect::Attack(who, n) => return self.hit(self.unit(who)?, n, Cause::Attack).map(Yield::Number),
            Effect::Damage(who, n) => return self.hit(self.unit(who)?, n, Cause::Damage).map(Yield::Number),
            Effect::LoseHp(who, n) => return self.hit(self.unit(who)?, n, Cause::Loss).map(Yield::Number),
            Effect::Block(who, n) => {
                let unit = self.unit(who)?;
                let amount = self.modified(unit, Stat::BlockGained, n)?;
                self.gain_block(unit, amount)?;
            }
            Effect::FlatBlock(who, n) => self.gain_block(self.unit(who)?, n)?,
            Effect::Heal(who, n) => self.heal(self.unit(who)?, n)?,
            Effect::GainMaxHp(who, n) => self.gain_max_hp(self.unit(who)?, n)?,
            Effect::GainEnergy(who, n) => self.gain_energy(self.unit(who)?, n)?,
            Effect::Apply(who, status, n) => self.apply(self.unit(who)?, status, n)?,
            Effect::Draw(who, n) => self.draw(self.unit(who)?, n)?,
            other => return self.perform_rarer(other),
        }
        Ok(Yield::Nothing)
    }

    #[inline(never)]
    fn perform_rarer(&mut self, effect: Effect) -> Flow<Yield> {
        match effect {
            Effect::Remove(who, status, n) => {
                let unit = self.unit(who)?;
                let stacks = self.battle[unit].status(status);
                let taken = n.map_or(stacks, |n| n.clamp(0, stacks.abs()) * stacks.signum());
                self.change_status(unit, status, -taken, false)?;
            }
            Effect::SetHp(who, n) => self.set_hp_quietly(self.unit(who)?, n),
            Effect::Refresh(who, status) => {
                let unit = self.unit(who)?;
                self.battle[unit].statuses.iter_mut().for_each(|stack| stack.fresh |= stack.id == status);
            }
            Effect::AddCounter(holder, counter, n) => self.add_to_counter(self.holder(holder, counter)?, counter, n)?,
            Effect::SetCounter(holder, counter, n) => {
                let holder = self.holder(holder, counter)?;
                self.add_to_counter(holder, counter, n - self.battle.counter(holder, counter))?;
            }
            Effect::Reshuffle(who) => self.reshuffle(self.unit(who)?)?,
            Effect::Create(who, card, pile, position) => {
                return self.create(self.unit(who)?, self.card_ref(card)?, pile, position);
            }
            Effect::DrawFrom(who, n, pile) => self.draw_from(self.unit(who)?, n, pile)?,
            Effect::Shuffle(who, pile) => self.shuffle(self.unit(who)?, pile)?,
            Effect::AddKeyword(card, keyword) => self.add_keyword(self.copy(card)?, keyword),
            Effect::MoveCard(card, pile, position, owner) => {
                // A monster's card from a move table has no copy, and so nowhere to go.
                if let CardRef::Copy(copy) = self.card_ref(card)? {
                    self.send_card(copy, pile, position, owner.map(|who| self.unit(who)).transpose()?)?;
                }
            }
            Effect::Upgrade(card) => self.upgrade(self.copy(card)?)?,
            Effect::SetCost(card, n) => {
                let copy = self.copy(card)?;
                if let Cost::Energy(printed) =
                    self.catalog.face(self.battle[copy].card, self.battle[copy].upgrades).cost
                {
                    self.battle[copy].cost_change = n.max(0) - printed;
                    self.battle[copy].free = false;
                }
            }
            Effect::ChangeCost(card, n) => {
                let copy = self.copy(card)?;
                let change = &mut self.battle[copy].cost_change;
                *change = clamp_amount(*change + n);
            }
            Effect::MakeFree(card) => {
                let copy = self.copy(card)?;
                self.battle[copy].free = true;
            }
            Effect::Play { card, target, pile } => {
                let target = target.map(|who| self.unit(who)).transpose()?;
                self.queue_play(self.card_ref(card)?, target, pile)?;
            }
            Effect::Spawn { kind, at, hp, side, at_once } => {
                let near = self.cell(at.unwrap_or(Place::Of(Who::Actor)))?;
                let summoned = self.spawn(kind, side.unwrap_or(self.usual_side(kind)), near, hp)?;
                if let (Yield::Unit(unit), true) = (summoned, at_once) {
                    self.queue_turn(unit);
                }
                return Ok(summoned);
            }
            Effect::Revive { who, at, hp } => {
                return self.revive(self.unit(who)?, self.cell(at.unwrap_or(Place::Of(who)))?, hp);
            }
            Effect::Dismiss(who) => self.dismiss(self.unit(who)?)?,
            Effect::Win => self.battle.outcome = Outcome::Victory,
            Effect::Lose => (self.battle.outcome, self.battle.fled) = (Outcome::Defeat, false),
            Effect::EndTurn => self.ends_turn = true,
            Effect::SetInitiative(who, n) => {
                let unit = self.unit(who)?;
                self.battle[unit].initiative = n.clamp(-MAX_INITIATIVE, MAX_INITIATIVE) as i16;
            }
            Effect::Flee => {
                self.battle.outcome = Outcome::Victory;
                self.battle.fled = true;
            }
            Effect::SetIntent(who, card) => {
                let unit = self.unit(who)?;
                self.set_intent(unit, card);
                self.take_initiative_of_intent(unit);
            }
            Effect::GainPotion(who, potion) => {
                let unit = self.unit(who)?;
                if self.battle[unit].potions.len() < self.catalog.game.slots_with(self.battle[unit].extra_slots) {
                    self.battle.add_potion(self.catalog, unit, potion);
                }
            }
            Effect::LosePotion(who, potion) => {
                let unit = self.unit(who)?;
                if let Some(slot) = self.battle[unit].potions.iter().position(|&held| held == potion) {
                    self.battle.take_potion(self.catalog, unit, slot);
                    self.emit(|| Event::PotionUsed { unit, potion });
                }
            }
            Effect::PlaceTile(place, tile, stacks) => {
                self.lay_tile(self.cell(place)?, tile, stacks.unwrap_or(self.catalog.tiles[tile].stacks))?;
            }
            Effect::MoveTowards(who, to, n) => self.move_towards(self.unit(who)?, self.body(to)?, n)?,
            Effect::MoveAway(who, from, n) => self.move_away(self.unit(who)?, self.body(from)?, n)?,
            Effect::Walk(who, to) => self.walk(self.unit(who)?, self.cell(to)?, i32::MAX)?,
            Effect::Travel(who, to, travel) => self.travel(self.unit(who)?, self.cell(to)?, travel)?,
            Effect::Push(who, from, n) => return self.push(self.unit(who)?, self.body(from)?, n),
            Effect::Teleport(who, to) => self.teleport(self.unit(who)?, self.cell(to)?)?,
            Effect::Swap(one, other) => self.swap(self.unit(one)?, self.unit(other)?)?,
            Effect::Stop(who) => self.stopped.push(self.unit(who)?),
            Effect::Cancel => self.change_event(None, |event| event.cancelled = true)?,
            _ => unreachable!("`perform` handles the common effects"),
        }
        Ok(Yield::Nothing)
    }

    pub fn schedule(&mut self, scheduled: Scheduled) -> Flow {
        if self.has_lost_its_actor() {
            return Ok(());
        }
        let marked = self.battle.scheduled.iter().chain([&scheduled]).map(|waiting| waiting.cells.len()).sum::<usize>();
        if marked > MAX_MARKED_CELLS {
            return fault(Diagnostic::error(format!(
                "delayed effects can mark at most {MAX_MARKED_CELLS} cells at once"
            )));
        }
        if self.battle.scheduled.len() >= MAX_PILE {
            return fault(Diagnostic::error(format!("at most {MAX_PILE} delayed effects can wait at once")));
        }
        self.emit(|| Event::Scheduled { unit: scheduled.actor, effect: scheduled.id });
        self.battle.scheduled.push(scheduled);
        Ok(())
    }
}
