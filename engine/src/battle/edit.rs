//! Changes that a designer makes by hand, outside the rules.

use super::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// A hero's kind joins the heroes, and any other the monsters. Without a cell, it stands near its side.
    Spawn(KindId, Option<Cell>),
    /// More than its maximum raises that too, and 0 kills.
    SetHp(UnitId, i32),
    /// Cards for the top of a draw pile, the first uppermost.
    Stack(UnitId, Vec<(CardId, u16)>),
}

impl Resolver<'_> {
    /// Runs `change` as a whole move of the actor's, so that what it sets off is settled.
    pub fn improvise(&mut self, actor: UnitId, change: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let was_over = self.battle.is_over();
        self.within(Frame::of(actor), change)?;
        if was_over { Ok(()) } else { self.finish_move() }
    }

    pub fn edit(&mut self, edit: &Edit) -> Flow {
        match *edit {
            Edit::Spawn(kind, at) => {
                let side = if self.catalog.kinds[kind].commanded { Side::Heroes } else { Side::Monsters };
                let host = self.battle.living(side).next().unwrap_or(self.frame.actor);
                self.improvise(host, |resolver| resolver.join(kind, side, at.unwrap_or(resolver.battle[host].at)))
            }
            Edit::SetHp(unit, hp) => self.improvise(unit, |resolver| resolver.set_hp(unit, hp)),
            Edit::Stack(unit, ref cards) => self.improvise(unit, |resolver| resolver.stack(unit, cards)),
        }
    }

    fn join(&mut self, kind: KindId, side: Side, near: Cell) -> Flow {
        let Yield::Unit(unit) = self.spawn(kind, side, near, None)? else {
            return fault(Diagnostic::error("nothing was spawned: there is no room, or a rule forbids it"));
        };
        // Unlike a summons, it is there to be seen acting.
        (self.battle[unit].waiting, self.battle[unit].acted) = (false, false);
        self.show_intent(unit)?;
        self.take_initiative_of_intent(unit);
        Ok(())
    }

    fn set_hp(&mut self, unit: UnitId, hp: i32) -> Flow {
        let edited = &mut self.battle[unit];
        edited.hp = hp;
        edited.max_hp = edited.max_hp.max(hp);
        self.emit(|| Event::Printed(format!("{unit} now has {hp} HP")));
        if hp == 0 { self.die(unit) } else { Ok(()) }
    }

    /// Takes each card from the draw or discard pile, and makes a copy only where there is none.
    fn stack(&mut self, unit: UnitId, cards: &[(CardId, u16)]) -> Flow {
        let mut stacked = Vec::new();
        for &(card, upgrades) in cards {
            let piles = [Pile::Draw, Pile::Discard].map(|pile| self.battle[unit].pile(pile));
            let spare = piles.into_iter().flatten().copied().find(|&copy| {
                (self.battle[copy].card, self.battle[copy].upgrades) == (card, upgrades) && !stacked.contains(&copy)
            });
            let copy = spare.map_or_else(|| self.new_copy(unit, card, upgrades), Ok)?;
            self.battle.relocate(copy, Pile::Draw, None);
            stacked.push(copy);
        }
        for &copy in stacked.iter().rev() {
            self.battle.relocate(copy, Pile::Draw, None);
            self.battle[copy].known = true;
        }
        let names: Vec<_> = cards.iter().map(|&(card, upgrades)| self.catalog.card_name(card, upgrades)).collect();
        self.emit(|| Event::Printed(format!("Next for {unit}: {}", names.join(", "))));
        self.battle[unit].intent = None;
        self.show_intent(unit)?;
        self.take_initiative_of_intent(unit);
        Ok(())
    }
}
