//! Who hears an event, and in what order.
//!
//! Hooks run by `order`. Ties go to the game and its rules, then to tiles in events that all tiles hear, then to
//! each unit in number order, heroes first. Within a unit they go by `Seat`.

use super::pending::DueHook;
use super::*;

/// One rule that a unit holds.
#[derive(Clone, Copy)]
pub(super) struct Held<'a> {
    pub rule: Rule,
    pub passive: &'a Passive,
    pub stacks: i32,
}

/// The hooks found so far for one event.
pub(super) struct Audience<'a> {
    topic: Topic,
    pub hooks: SmallVec<[DueHook<'a>; 2]>,
}

/// What the owner of a rule is to an event.
#[derive(Clone, Copy)]
struct Part {
    is_subject: bool,
    is_source: bool,
}

impl Part {
    fn of(owner: UnitId, trigger: &Trigger) -> Part {
        let row = trigger.kind.row();
        let is_subject = owner == trigger.unit || row.is_about_everyone || (row.asks_everyone && trigger.open);
        Part { is_subject, is_source: Some(owner) == trigger.source }
    }

    fn fits(self, role: Role) -> bool {
        role.fits(self.is_subject, self.is_source)
    }
}

impl<'a> Audience<'a> {
    #[inline]
    pub fn new(topic: Topic) -> Audience<'a> {
        Audience { topic, hooks: SmallVec::new() }
    }

    #[inline]
    fn add(&mut self, passive: &'a Passive, rank: (Option<UnitId>, Seat), part: Part, frame: impl Fn() -> Frame) {
        for hook in &passive.hooks {
            if hook.name.topic() == self.topic && part.fits(hook.name.role) {
                self.hooks.push(DueHook { hook, lingers: passive.lingers, frame: frame(), rank });
            }
        }
    }
}

impl<'a> Resolver<'a> {
    /// The rule in a seat of a unit's. The seats of tiles and cards stand for many rules, and give none.
    #[inline(always)]
    pub(super) fn held(&self, owner: UnitId, seat: Seat) -> Option<Held<'a>> {
        let catalog = self.catalog;
        let unit = &self.battle[owner];
        let (rule, passive, stacks) = match seat {
            Seat::Game => (Rule::Game, &catalog.game.passive, 1),
            Seat::Rule(id) => (Rule::Extra(id), &catalog.rules[id].passive, 1),
            Seat::Kind => (Rule::Kind(unit.kind), &catalog.kinds[unit.kind].passive, 1),
            Seat::Relic(place) => {
                let id = *unit.relics.get(usize::from(place))?;
                (Rule::Relic(id), &catalog.relics[id].passive, 1)
            }
            Seat::Status(id) => (Rule::Status(id), &catalog.statuses[id].passive, unit.status(id)),
            Seat::Counter(id) => {
                (Rule::Counter(id), &catalog.counters[id].passive, self.battle.stacks_of(catalog, owner, id))
            }
            Seat::Potion(slot) => {
                let id = *unit.potions.get(usize::from(slot))?;
                (Rule::Potion(id), &catalog.potions[id].passive, 1)
            }
            Seat::Tiles | Seat::Cards => return None,
        };
        (stacks != 0).then_some(Held { rule, passive, stacks })
    }

    /// The rules of the tiles that a unit stands on.
    pub(super) fn underfoot(&self, unit: UnitId) -> impl Iterator<Item = Held<'a>> {
        let tiles = &self.catalog.tiles;
        let held =
            |tile: &Tile| Held { rule: Rule::Tile(tile.id), passive: &tiles[tile.id].passive, stacks: tile.stacks };
        let Body { at, size } = self.battle[unit].body();
        let tiling = self.battle.tiling();
        let near = if size == 1 { self.battle.tiles_at(at) } else { &self.battle.tiles[..] };
        let is_under = move |tile: &&Tile| tiling.covers(Body { at, size }, tile.cell);
        // A large unit is on each sort of tile once.
        let is_first = move |tile: &&Tile| {
            size == 1 || near.iter().filter(is_under).find(|other| other.id == tile.id) == Some(tile)
        };
        near.iter().filter(is_under).filter(is_first).map(held)
    }

    pub(super) fn frame_of(&self, owner: UnitId, held: Held) -> Frame {
        let cell = match held.rule {
            Rule::Tile(id) => self.battle.cells_of(owner).find(|&cell| self.battle.tile(cell, id) > 0),
            _ => None,
        };
        Frame { rule: held.rule, stacks: held.stacks, cell, ..Frame::of(owner) }
    }

    /// Fills an audience with the hooks that hear an event, in the order that they run.
    #[inline(always)]
    pub(super) fn find_hooks(&self, trigger: &Trigger, audience: &mut Audience<'a>) {
        for listener in self.battle.listeners.of(audience.topic) {
            match (listener.owner, listener.seat) {
                (None, Seat::Game) => {
                    let part = Part { is_subject: true, is_source: trigger.source.is_some() };
                    audience.add(&self.catalog.game.passive, (None, Seat::Game), part, || Frame::of(trigger.unit));
                }
                (None, Seat::Rule(id)) => {
                    let part = Part { is_subject: true, is_source: trigger.source.is_some() };
                    let frame = || Frame { rule: Rule::Extra(id), ..Frame::of(trigger.unit) };
                    audience.add(&self.catalog.rules[id].passive, (None, listener.seat), part, frame);
                }
                (None, _) if trigger.kind.row().reaches_all_tiles => self.find_on_all_tiles(trigger, audience),
                (None, _) => self.find_underfoot(trigger, listener.role, audience),
                (Some(owner), _)
                    if !listener.may_hear(trigger.unit, trigger.source) || !self.may_listen(owner, trigger) => {}
                (Some(owner), Seat::Cards) => self.find_on_cards(trigger, owner, audience),
                (Some(owner), seat) => {
                    if let Some(held) = self.held(owner, seat) {
                        let mut part = Part::of(owner, trigger);
                        if let (Seat::Status(id), Some(lost)) = (seat, trigger.lost_status()) {
                            part.is_subject = lost == (owner, id);
                        }
                        audience.add(held.passive, (Some(owner), seat), part, || self.frame_of(owner, held));
                    }
                }
            }
        }
        if let Some((owner, id)) = trigger.lost_status().filter(|_| !trigger.open) {
            let frame = || Frame { rule: Rule::Status(id), ..Frame::of(owner) };
            audience.add(
                &self.catalog.statuses[id].passive,
                (Some(owner), Seat::Status(id)),
                Part::of(owner, trigger),
                frame,
            );
        }
        if audience.hooks.len() > 1 {
            audience.hooks.sort_by_key(|due| (due.hook.order, due.rank));
        }
    }

    fn may_listen(&self, unit: UnitId, trigger: &Trigger) -> bool {
        self.is_present(unit) || (trigger.kind.row().asks_everyone && trigger.open && !self.battle[unit].escaped)
    }

    /// A unit's rules stay in the battle until what killed it has been settled.
    fn is_present(&self, unit: UnitId) -> bool {
        self.battle[unit].alive || self.just_died.contains(&unit)
    }

    fn find_on_all_tiles(&self, trigger: &Trigger, audience: &mut Audience<'a>) {
        for tile in &self.battle.tiles {
            let is_here = matches!(trigger.detail, Detail::Tile { cell, .. } if cell == tile.cell);
            let part = Part { is_subject: is_here || trigger.kind.row().is_about_everyone, is_source: false };
            let frame = || Frame { rule: Rule::Tile(tile.id), cell: Some(tile.cell), ..Frame::of(trigger.unit) };
            audience.add(&self.catalog.tiles[tile.id].passive, (None, Seat::Tiles), part, frame);
        }
    }

    fn find_underfoot(&self, trigger: &Trigger, role: Role, audience: &mut Audience<'a>) {
        for unit in self.battle.all_ids().take_while(|_| !self.battle.tiles.is_empty()) {
            let part = Part::of(unit, trigger);
            if part.fits(role) && self.is_present(unit) {
                for held in self.underfoot(unit) {
                    audience.add(held.passive, (Some(unit), Seat::Tiles), part, || self.frame_of(unit, held));
                }
            }
        }
    }

    fn find_on_cards(&self, trigger: &Trigger, owner: UnitId, audience: &mut Audience<'a>) {
        let is_about_a_card = trigger.kind.row().is_about_a_card;
        let mut part = Part::of(owner, trigger);
        let stowed = self.battle.stowed.iter().filter(|&&copy| self.battle[copy].owner == owner);
        for &copy in self.battle[owner].all_cards().iter().chain(stowed) {
            let CardCopy { card, upgrades, pile, .. } = self.battle[copy];
            let face = self.catalog.face(card, upgrades);
            let mut hear = |passive: &'a Passive, anywhere: bool| {
                let is_this = is_about_a_card && trigger.card == Some(CardRef::Copy(copy));
                let is_at_rest = matches!(pile, Pile::Draw | Pile::Discard | Pile::Custom(_));
                if is_about_a_card {
                    part.is_subject = is_this;
                }
                if is_this || pile == Pile::Hand || (anywhere && is_at_rest) {
                    let frame = || Frame::of_card(self.battle, owner, CardRef::Copy(copy));
                    audience.add(passive, (Some(owner), Seat::Cards), part, frame);
                }
            };
            if !face.passive.hooks.is_empty() {
                hear(&face.passive, face.listens_anywhere);
            }
            for keyword in self.battle.added_keywords(self.catalog, copy).map(|id| &self.catalog.keywords[id]) {
                hear(&keyword.passive, keyword.listens_anywhere);
            }
        }
    }
}
