//! Turns a battle and its events into views.

mod beats;
mod cards;
mod gallery;
mod preview;

pub use cards::card_at_rest;
pub use gallery::gallery;
pub use preview::{preview, reach};

use super::Fight;
use super::view::*;
use crate::battle::{Adventurer, Candidate, Choice, Event};
use crate::content::Game;
use crate::model::*;

/// It works on a copy, since live numbers are worked out by the rules.
pub struct Describer<'a> {
    game: &'a Game,
    catalog: &'a Catalog,
    battle: Battle,
}

pub fn badge(about: &About, amount: Option<i32>) -> Badge {
    let stacks = amount.map_or("X".to_string(), |amount| amount.to_string());
    Badge {
        name: about.name.clone(),
        text: about.text.replace("{stacks}", &stacks),
        amount,
        harmful: false,
        look: about.look.clone(),
        origin: about.origin.clone(),
    }
}

pub fn fight_view(game: &Game, fight: &Fight, title: &str) -> FightView {
    let mut describer = Describer::new(game, fight.shown());
    let (catalog, battle) = (describer.catalog, fight.shown());
    let shown = |counter: &&Counter| catalog.counters[counter.id].shown;
    let on_cell = |counter: &Counter| match counter.holder {
        Holder::Cell(cell) => Some((cell, badge(catalog.counters.about(counter.id), Some(counter.value)))),
        _ => None,
    };
    let mut units: Vec<UnitView> = battle.all_ids().map(|id| describer.unit(id)).collect();
    if fight.pending.is_none() {
        describer.add_intents(&mut units);
    }
    FightView {
        title: title.to_string(),
        round: battle.round,
        outcome: battle.outcome,
        grid: battle.grid.clone(),
        units,
        tiles: battle.tiles.iter().map(|tile| (tile.cell, describer.tile(tile.id, tile.stacks))).collect(),
        marks: battle.scheduled.iter().map(|waiting| (waiting.cells.to_vec(), describer.mark(waiting))).collect(),
        cell_counters: battle.counters.iter().filter(shown).filter_map(on_cell).collect(),
        battle_counters: describer.counters(Holder::Battle),
        walk: catalog.game.walk.filter(|_| battle.grid.is_some()),
        choice: fight.pending.as_ref().map(|pending| describer.choice(fight, &pending.choice)),
    }
}

/// A hero between fights, with its deck as its draw pile.
pub fn adventurer_view(game: &Game, place: usize, hero: &Adventurer) -> UnitView {
    let mut describer = Describer::at_rest(game, hero.kind);
    let unit = &mut describer.battle[UnitId::hero(0)];
    (unit.hp, unit.max_hp, unit.alive) = (hero.hp, hero.max_hp, hero.hp > 0);
    (unit.relics, unit.potions) = (hero.relics.clone(), hero.potions.clone());
    let mut view = describer.unit(UnitId::hero(0));
    view.id = UnitId::hero(place as u8);
    view.draw = hero.deck.iter().map(|card| card_at_rest(game, card)).collect();
    view.draw.sort_by(|a, b| a.name.cmp(&b.name));
    view
}

pub fn potion_badge(game: &Game, potion: PotionId) -> Badge {
    Describer::at_rest(game, game.catalog.game.party[0]).potion(UnitId::hero(0), potion)
}

impl<'a> Describer<'a> {
    pub fn new(game: &'a Game, battle: &Battle) -> Describer<'a> {
        Describer { game, catalog: &game.catalog, battle: battle.clone() }
    }

    /// With a lone hero who has nothing, so that numbers show as printed.
    fn at_rest(game: &'a Game, kind: KindId) -> Describer<'a> {
        let mut battle = Battle::default();
        battle.sides[0].push(Unit::new(kind, true, game.catalog.kinds[kind].hp.1.max(1)));
        Describer { game, catalog: &game.catalog, battle }
    }

    fn status(&self, id: StatusId, stacks: i32) -> Badge {
        let definition = &self.catalog.statuses[id];
        let badge = badge(self.catalog.statuses.about(id), Some(stacks));
        Badge {
            harmful: definition.harms(if stacks == 0 { 1 } else { stacks }),
            amount: badge.amount.filter(|_| !definition.flag),
            ..badge
        }
    }

    fn tile(&self, id: TileId, stacks: i32) -> Badge {
        let badge = badge(self.catalog.tiles.about(id), Some(stacks));
        Badge { amount: badge.amount.filter(|&stacks| stacks > 1 || self.catalog.tiles[id].decays), ..badge }
    }

    fn mark(&self, waiting: &Scheduled) -> Badge {
        let badge = badge(self.catalog.delayed.about(waiting.id), Some(waiting.stacks));
        Badge {
            harmful: waiting.actor.side == Side::Monsters,
            amount: badge.amount.filter(|&stacks| stacks != 0),
            ..badge
        }
    }

    fn counters(&self, holder: Holder) -> Vec<Badge> {
        let shown =
            self.battle.counters_of(holder).iter().filter(|counter| {
                self.catalog.counters[counter.id].shown && !self.catalog.counters[counter.id].resource
            });
        shown.map(|counter| badge(self.catalog.counters.about(counter.id), Some(counter.value))).collect()
    }

    /// Those that the unit has, or that one of its cards costs or names.
    fn resources(&self, id: UnitId) -> Vec<Badge> {
        let value = |counter| self.battle.counter(Holder::Unit(id), counter);
        let faces = || {
            self.battle[id]
                .all_cards()
                .iter()
                .map(|&copy| self.catalog.face(self.battle[copy].card, self.battle[copy].upgrades))
        };
        let uses = |counter| {
            faces().any(|face| {
                face.playable.terms.contains(&Term::Counter(counter))
                    || face.resource_costs.iter().any(|cost| cost.0 == counter)
            })
        };
        let relevant = self
            .catalog
            .counters
            .ids()
            .filter(|&counter| self.catalog.counters[counter].resource && (value(counter) != 0 || uses(counter)));
        relevant.map(|counter| badge(self.catalog.counters.about(counter), Some(value(counter)))).collect()
    }

    fn pile(&mut self, id: UnitId, pile: Pile) -> Vec<CardView> {
        self.battle[id].pile(pile).to_vec().into_iter().map(|copy| self.card(id, CardRef::Copy(copy), None)).collect()
    }

    pub fn unit(&mut self, id: UnitId) -> UnitView {
        let (catalog, unit) = (self.catalog, self.battle[id].clone());
        let (about, kind) = (catalog.kinds.about(unit.kind), &catalog.kinds[unit.kind]);
        let known_on_top = unit.pile(Pile::Draw).iter().rev().take_while(|&&copy| self.battle[copy].known).count();
        let (mut draw, mut discard) = (self.pile(id, Pile::Draw), self.pile(id, Pile::Discard));
        draw.reverse();
        draw[known_on_top..].sort_by(|a, b| a.name.cmp(&b.name));
        if !matches!(kind.deck, Deck::Cards(_)) {
            draw.extend(kind.own_cards.iter().map(|&card| self.card(id, CardRef::Printed(card, 0), None)));
            discard.extend(unit.last_card.map(|card| self.card(id, CardRef::Printed(card, 0), None)));
        }
        let potion = |(slot, &potion): (usize, &PotionId)| PotionView {
            id: catalog.potions.about(potion).id.clone(),
            badge: self.potion(id, potion),
            aim: cards::aim_kind(&catalog.potions[potion].playable.aim),
            refusal: self.refusal(Command::Potion { hero: id, slot: slot as u8, target: Target::None }),
        };
        let potions = unit.potions.iter().enumerate().map(potion).collect();
        UnitView {
            id,
            name: about.name.clone(),
            text: about.text.clone(),
            look: about.look.clone(),
            commanded: unit.commanded,
            alive: unit.alive,
            at: self.battle.grid.as_ref().map(|_| unit.at),
            hp: unit.hp,
            max_hp: unit.max_hp,
            block: unit.block,
            energy: unit.energy,
            statuses: unit
                .statuses
                .iter()
                .map(|stack| self.status(stack.id, stack.stacks))
                .chain(self.counters(Holder::Unit(id)))
                .collect(),
            resources: self.resources(id),
            relics: unit.relics.iter().map(|&relic| badge(catalog.relics.about(relic), None)).collect(),
            potions,
            potion_slots: if unit.commanded && catalog.potions.ids().next().is_some() {
                catalog.game.potion_slots
            } else {
                0
            },
            hand: self.pile(id, Pile::Hand),
            draw,
            known_on_top,
            discard,
            exhaust: self.pile(id, Pile::Exhaust),
            intent: None,
            origin: about.origin.clone(),
        }
    }

    /// Reads each intent off an end of turn, run on a copy on which nobody can die of it.
    fn add_intents(&mut self, units: &mut [UnitView]) {
        if units.iter().all(|unit| self.battle[unit.id].intent.is_none()) || self.battle.is_over() {
            return;
        }
        let (mut future, mut events) = (crate::ai::blindfolded(self.catalog, &self.battle), Vec::new());
        for hero in self.battle.heroes() {
            (future[hero].hp, future[hero].block) = (self.battle[hero].hp, MAX_AMOUNT / 2);
        }
        let mut luck = crate::rng::Rng(0);
        let mut resolver = self.game.rules().on(&mut future);
        resolver.events = Some(&mut events);
        resolver.chooser = Some(&mut luck);
        let _ = resolver.execute(Command::EndTurn);
        drop(resolver);
        let first_hero = self.battle.heroes().next();
        for view in units {
            let Some(card) = self.battle[view.id].intent else { continue };
            let card = self.card(view.id, CardRef::Printed(card, 0), first_hero);
            let mut intent =
                IntentView { card, attack: None, blocks: false, buffs: false, debuffs: false, summons: false };
            let from_reveal =
                events.iter().skip_while(|event| !matches!(event, Event::Revealed { unit, .. } if *unit == view.id));
            for event in from_reveal.take_while(|event| !matches!(event, Event::Resolved { .. })) {
                match *event {
                    Event::Hit { source, cause: crate::battle::Cause::Attack, amount, .. }
                        if source == Some(view.id) =>
                    {
                        intent.attack = Some(intent.attack.map_or((amount, 1), |(first, hits)| (first, hits + 1)));
                    }
                    Event::BlockChanged { amount: 1.., unit, .. } if unit.side == view.id.side => intent.blocks = true,
                    Event::StatusChanged { unit, amount: 1.., .. } if unit.side == view.id.side => intent.buffs = true,
                    Event::StatusChanged { unit, .. } if unit.side != view.id.side => intent.debuffs = true,
                    Event::CardMoved { from: Pile::Gone, .. } => intent.debuffs = true,
                    Event::Spawned { .. } => intent.summons = true,
                    _ => {}
                }
            }
            view.intent = Some(intent);
        }
    }

    /// Tries the answer on a copy of the fight, to see whether it upgrades the card that it names.
    fn upgrade_by(&self, fight: &Fight, answer: usize, candidate: &Candidate) -> Option<CardView> {
        let &Candidate::Card(card @ CardRef::Copy(copy)) = candidate else { return None };
        let (before, mut tried) = (self.battle[copy], fight.clone());
        self.catalog
            .is_upgradable(before.card, before.upgrades)
            .then(|| tried.answer(self.game, Some(answer)))?
            .ok()?;
        let upgrades = tried.shown().copies.get(usize::from(copy.0))?.upgrades;
        let mut after = Describer::new(self.game, &self.battle);
        after.battle[copy].upgrades = upgrades;
        (upgrades > before.upgrades).then(|| CardView { refusal: None, ..after.card(before.owner, card, None) })
    }

    fn choice(&mut self, fight: &Fight, choice: &Choice) -> ChoiceView {
        /// Each try runs the whole move again.
        const MOST_TRIED: usize = 40;
        let tried = choice.candidates.iter().enumerate().filter(|_| choice.candidates.len() <= MOST_TRIED);
        let upgrades = tried.map(|(answer, candidate)| self.upgrade_by(fight, answer, candidate)).collect();
        let option = |candidate: &Candidate| match *candidate {
            Candidate::Card(card) => {
                let owner = if let CardRef::Copy(copy) = card { self.battle[copy].owner } else { choice.actor };
                OptionView::Card(Box::new(CardView { refusal: None, ..self.card(owner, card, None) }))
            }
            Candidate::Unit(unit) => OptionView::Unit(unit),
            Candidate::Cell(cell) => OptionView::Cell(cell),
            Candidate::Text(ref text) => OptionView::Text(text.clone()),
        };
        ChoiceView {
            prompt: choice.prompt.clone(),
            options: choice.candidates.iter().map(option).collect(),
            upgrades,
            optional: choice.optional,
        }
    }
}
