//! Which commands are legal, and why the others are not.

use super::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    FightOver,
    NotInFight(UnitId),
    NotCommanded(UnitId),
    NotInHand,
    Unplayable,
    Energy { needed: i32, held: i32 },
    Resource { id: CounterId, needed: i32, held: i32 },
    Condition(String),
    Forbidden(String),
    NeedsTarget,
    WrongTarget(Among),
    Filtered,
    OutOfRange { range: i32, distance: i32 },
    NoSight,
    NotFloor,
    Occupied,
    NoWalking,
    TooFar(i32),
    NoSuchPotion,
    PotionWorksAlone,
    TooLong,
}

impl Refusal {
    pub fn describe(&self, catalog: &Catalog) -> String {
        match self {
            Self::FightOver => "The fight is over.".into(),
            Self::NotInFight(unit) => format!("{unit} is not in the fight."),
            Self::NotCommanded(unit) => format!("{unit} is not yours to command."),
            Self::NotInHand => "That card is not in the hand.".into(),
            Self::Unplayable => "That card cannot be played.".into(),
            Self::Energy { needed, held } => format!("Not enough energy: that costs {needed}, and you have {held}."),
            Self::Resource { id, needed, held } => {
                format!("Not enough {}: that costs {needed}, and you have {held}.", catalog.counters.about(*id).name)
            }
            Self::Condition(words) => format!("That can be played only if {words}."),
            Self::Forbidden(why) => why.clone(),
            Self::NeedsTarget => "That needs a target.".into(),
            Self::WrongTarget(Among::Enemies) => "Aim that at an enemy.".into(),
            Self::WrongTarget(Among::Others) => "Aim that at another ally.".into(),
            Self::WrongTarget(Among::Allies) => "Aim that at an ally.".into(),
            Self::WrongTarget(_) | Self::Filtered => "That cannot be aimed there.".into(),
            Self::OutOfRange { range, distance } => {
                format!("Out of range: that is {distance} away, and the range is {range}.")
            }
            Self::NoSight => "A wall blocks the line of sight.".into(),
            Self::NotFloor => "That cell is not floor.".into(),
            Self::Occupied => "That cell is taken.".into(),
            Self::NoWalking => "There is no walking in this fight.".into(),
            Self::TooFar(steps) => format!("No route of {steps} steps or fewer leads there."),
            Self::NoSuchPotion => "There is no potion in that slot.".into(),
            Self::PotionWorksAlone => "That potion works by itself.".into(),
            Self::TooLong => format!("A fight lasts at most {MAX_ROUNDS} rounds."),
        }
    }
}

type Verdict = Flow<Result<(), Refusal>>;

macro_rules! require {
    ($verdict:expr) => {
        if let Err(refusal) = $verdict {
            return Ok(Err(refusal));
        }
    };
}

impl<'a> Resolver<'a> {
    /// Changes nothing.
    pub fn check(&mut self, command: Command) -> Verdict {
        require!(self.check_unaimed(command)?);
        match command {
            Command::Play { target, .. } | Command::Potion { target, .. } => {
                let Some((frame, playable)) = self.playable_of(command) else { return Ok(Ok(())) };
                self.looking(frame, |resolver| resolver.check_target(playable, target))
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
            Some(unit) if unit.alive && unit.commanded => Ok(()),
            Some(unit) if unit.alive => Err(Refusal::NotCommanded(hero)),
            _ => Err(Refusal::NotInFight(hero)),
        }
    }

    #[inline]
    fn check_costs(&mut self, copy: CopyId) -> Verdict {
        let CardCopy { card, upgrades, owner, .. } = self.battle[copy];
        let held = self.battle[owner].energy;
        match self.cost(copy)? {
            Cost::Unplayable => return Ok(Err(Refusal::Unplayable)),
            Cost::Energy(needed) if needed > held => return Ok(Err(Refusal::Energy { needed, held })),
            _ => {}
        }
        for &(id, needed) in &self.catalog.face(card, upgrades).resource_costs {
            let held = self.battle.counter(Holder::Unit(owner), id);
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

    /// Adds the command once for each of its legal targets.
    pub fn aimed_commands(&mut self, command: Command, commands: &mut Vec<Command>) -> Flow {
        if self.check_unaimed(command)?.is_err() {
            return Ok(());
        }
        if let Command::Walk { hero, .. } = command {
            commands.extend(self.walkable(hero)?.into_iter().map(|to| Command::Walk { hero, to }));
            return Ok(());
        }
        let Some((frame, playable)) = self.playable_of(command) else { return Ok(()) };
        let start = commands.len();
        match playable.aim.chosen() {
            None => commands.push(command.aimed_at(Target::None)),
            Some(Among::Enemies) if self.battle.grid.is_none() && playable.aim.filter.is_none() => {
                commands.extend(self.battle.living(Side::Monsters).map(|unit| command.aimed_at(Target::Unit(unit))));
            }
            Some(_) => self.looking(frame, |resolver| {
                resolver.each_choice(&playable.aim, |target| commands.push(command.aimed_at(target)))
            })?,
        }
        if playable.condition.is_some() {
            for command in commands.split_off(start) {
                if self.check(command)?.is_ok() {
                    commands.push(command);
                }
            }
        }
        Ok(())
    }

    /// Replaces `commands` with the distinct legal ones. Of cards that play alike, the leftmost
    /// stands for all. Ending the turn comes last.
    pub fn legal_commands(&mut self, commands: &mut Vec<Command>) -> Flow {
        commands.clear();
        if self.battle.is_over() {
            return Ok(());
        }
        for hero in self.battle.ids(Side::Heroes) {
            if self.battle[hero].alive && self.battle[hero].commanded {
                self.commands_of(hero, commands)?;
            }
        }
        commands.push(Command::EndTurn);
        Ok(())
    }

    /// The quick way, for a hand whose cards have no condition but their printed cost. If one has, it adds nothing.
    #[inline]
    fn add_plain_plays(&self, hero: UnitId, commands: &mut Vec<Command>) -> bool {
        let (battle, start) = (&*self.battle, commands.len());
        let is_ruled = self.is_modified(hero, Stat::CardCost) || self.is_modified(hero, Stat::Forbid);
        if is_ruled || battle.grid.is_some() || battle.is_over() || !self.fast {
            return false;
        }
        let (hand, held) = (battle[hero].pile(Pile::Hand), battle[hero].energy);
        // A bit for each card met so far, so that few need to be compared with the others.
        let mut met = 0u64;
        for (place, &card) in hand.iter().enumerate() {
            let copy = &battle[card];
            let face = self.catalog.face(copy.card, copy.upgrades);
            let is_affordable = match face.cost {
                Cost::Energy(energy) => copy.free || energy + i32::from(copy.cost_change) <= held,
                cost => cost == Cost::X,
            };
            let bit = 1 << (copy.card.index() % 64);
            let is_twin = |&other: &CopyId| {
                battle[other].card == copy.card
                    && battle.identity(self.catalog, other) == battle.identity(self.catalog, card)
            };
            if !is_affordable || (met & bit != 0 && hand[..place].iter().any(is_twin)) {
                continue;
            }
            met |= bit;
            let Playable { aim, condition, .. } = &face.playable;
            match (aim.chosen(), condition.is_none() && face.resource_costs.is_empty()) {
                (None, true) => commands.push(Command::Play { card, target: Target::None }),
                (Some(Among::Enemies), true) if aim.filter.is_none() => {
                    for (index, _) in battle.side(Side::Monsters).iter().enumerate().filter(|(_, unit)| unit.alive) {
                        commands.push(Command::Play { card, target: Target::Unit(UnitId::monster(index as u8)) });
                    }
                }
                _ => {
                    commands.truncate(start);
                    return false;
                }
            }
        }
        true
    }

    #[inline(never)]
    fn add_plays(&mut self, hero: UnitId, commands: &mut Vec<Command>) -> Flow {
        let mut seen: SmallVec<[u64; 10]> = SmallVec::new();
        for place in 0..self.battle[hero].pile(Pile::Hand).len() {
            let card = self.battle[hero].pile(Pile::Hand)[place];
            let identity = self.battle.identity(self.catalog, card);
            if !seen.contains(&identity) {
                seen.push(identity);
                self.aimed_commands(Command::Play { card, target: Target::None }, commands)?;
            }
        }
        Ok(())
    }

    /// Adds one hero's distinct legal commands: cards, then potions, then walks.
    #[inline]
    pub fn commands_of(&mut self, hero: UnitId, commands: &mut Vec<Command>) -> Flow {
        if !self.add_plain_plays(hero, commands) {
            self.add_plays(hero, commands)?;
        }
        for slot in 0..self.battle[hero].potions.len() {
            let potions = &self.battle[hero].potions;
            if !potions[..slot].contains(&potions[slot]) {
                self.aimed_commands(Command::Potion { hero, slot: slot as u8, target: Target::None }, commands)?;
            }
        }
        if self.battle.grid.is_some() {
            self.aimed_commands(Command::Walk { hero, to: Cell::default() }, commands)?;
        }
        Ok(())
    }
}
