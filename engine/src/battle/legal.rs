//! Lists the commands that are legal.

use super::*;

impl Resolver<'_> {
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
                let foes = self.battle.living(frame.actor.side.other());
                commands.extend(foes.map(|foe| command.aimed_at(Target::Unit(foe))));
            }
            Some(_) => self.looking(frame, |resolver| {
                resolver.each_choice(&playable.aim, |target| commands.push(command.aimed_at(target)))
            })?,
        }
        if playable.condition.is_some() || matches!(command, Command::Play { card, .. } if self.cost_may_vary(card)) {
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

    /// Adds the plays of a hand whose cards have no condition but their printed cost, which is the quick way.
    /// If any has another, it adds nothing and returns false.
    #[inline]
    fn add_plain_plays(&self, hero: UnitId, commands: &mut Vec<Command>) -> bool {
        let battle = &*self.battle;
        let start = commands.len();
        let is_ruled = self.is_modified(hero, Stat::CardCost)
            || self.is_modified(hero, Stat::Forbid)
            || self.is_modified(hero, Stat::UnplayableCost);
        if is_ruled || battle.grid.is_some() || battle.is_over() || !self.fast || !battle.has_the_turn(hero) {
            return false;
        }
        let hand = battle[hero].pile(Pile::Hand);
        let held = battle[hero].energy;
        // A bit for each card met so far, so that few need to be compared with the others.
        let mut met = 0u64;
        for (place, &card) in hand.iter().enumerate() {
            let copy = &battle[card];
            let face = self.catalog.face(copy.card, copy.upgrades);
            let is_affordable = match face.cost {
                Cost::Energy(energy) => copy.free || energy + copy.cost_change <= held,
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
                    for foe in battle.living(hero.side.other()) {
                        commands.push(Command::Play { card, target: Target::Unit(foe) });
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
