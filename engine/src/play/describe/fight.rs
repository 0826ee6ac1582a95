//! A whole fight, with the monsters' intents and any open question.

use super::*;

pub fn fight_view(game: &Game, fight: &Fight, title: &str) -> FightView {
    let mut describer = Describer::new(game, fight.shown());
    let catalog = describer.catalog;
    let battle = fight.shown();
    let shown = |counter: &&Counter| catalog.counters[counter.id].shown;
    let on_cell = |counter: &Counter| match counter.holder {
        Holder::Cell(cell) => Some((cell, describer.counter(counter.holder, counter.id))),
        _ => None,
    };
    let cell_counters = battle.counters.iter().filter(shown).filter_map(on_cell).collect();
    let mut units: Vec<UnitView> = battle.all_ids().map(|id| describer.unit(id)).collect();
    if fight.pending.is_none() {
        describer.add_intents(&mut units);
    }
    let rules = battle.rules(catalog).into_iter().filter(|&rule| catalog.rules[rule].progress.is_none());
    let rules = rules.map(|rule| badge(catalog.rules.about(rule), None));
    let of_run = catalog.run_counters_in(battle.campaign()).filter(|&id| catalog.counters[id].shown);
    let run_counters = of_run.map(|id| describer.counter(Holder::Run, id)).collect();
    FightView {
        title: title.to_string(),
        round: battle.round,
        outcome: battle.outcome,
        grid: battle.grid.clone(),
        units,
        tiles: battle.tiles.iter().map(|tile| (tile.cell, describer.tile(tile.id, tile.stacks))).collect(),
        marks: battle.scheduled.iter().map(|waiting| (waiting.cells.to_vec(), describer.mark(waiting))).collect(),
        cell_counters,
        objectives: describer.objectives(),
        piles: describer.custom_piles(None),
        order: if catalog.game.by_initiative { order_of_the_round(battle) } else { Vec::new() },
        turn: battle.turn,
        battle_counters: rules.filter(|rule| !rule.text.is_empty()).chain(describer.counters(Holder::Battle)).collect(),
        run_counters,
        walk: catalog.game.walk.filter(|_| battle.grid.is_some()),
        choice: fight.pending.as_ref().map(|pending| describer.choice(fight, &pending.choice)),
    }
}

/// Those who have acted, the hero whose turn it is, and then those to come.
fn order_of_the_round(battle: &Battle) -> Vec<UnitId> {
    let mut order = battle.by_initiative();
    order.retain(|&unit| battle[unit].alive);
    order.sort_by_key(|&unit| (!battle[unit].acted, battle.turn == Some(unit)));
    order
}

/// What happens between a unit turning its card over and finishing it.
fn turn_of(monster: UnitId, events: &[Event]) -> impl Iterator<Item = &Event> {
    let is_its_reveal = move |event: &Event| matches!(event, Event::Revealed { unit, .. } if *unit == monster);
    let from_reveal = events.iter().skip_while(move |event| !is_its_reveal(event));
    from_reveal.take_while(|event| !matches!(event, Event::Resolved { .. }))
}

fn intent_of(monster: UnitId, card: CardView, events: &[Event]) -> IntentView {
    let mut intent = IntentView { card, attack: None, blocks: false, buffs: false, debuffs: false, summons: false };
    for event in turn_of(monster, events) {
        match *event {
            Event::Hit { source, cause: crate::battle::Cause::Attack, amount, .. } if source == Some(monster) => {
                intent.attack = Some(intent.attack.map_or((amount, 1), |(first, hits)| (first, hits + 1)));
            }
            Event::BlockChanged { amount: 1.., unit, .. } if unit.side == monster.side => intent.blocks = true,
            Event::StatusChanged { unit, amount: 1.., .. } if unit.side == monster.side => intent.buffs = true,
            Event::StatusChanged { unit, .. } if unit.side != monster.side => intent.debuffs = true,
            Event::CardMoved { from: Pile::Gone, .. } => intent.debuffs = true,
            Event::Spawned { .. } => intent.summons = true,
            _ => {}
        }
    }
    intent
}

impl Describer<'_> {
    fn objectives(&mut self) -> Vec<(Badge, f32)> {
        let rules = self.game.rules();
        let objectives = rules.on(&mut self.battle).objectives();
        let view = |rule: RuleId| {
            let badge = badge(rules.catalog.rules.about(rule), None);
            let progress = rules.on(&mut self.battle).progress(&[rule]);
            match progress {
                Ok(progress) => (badge, progress as f32),
                Err(interrupt) => (self.faulty(badge, *interrupt), 0.0),
            }
        };
        objectives.into_iter().map(view).collect()
    }

    /// Gives each monster that shows its next card the intent that its coming turn amounts to.
    fn add_intents(&mut self, units: &mut [UnitView]) {
        if units.iter().all(|unit| self.battle[unit.id].intent.is_none())
            || self.battle.is_over()
            || self.battle.hides_intents()
        {
            return;
        }
        let events = self.coming_events();
        for view in units {
            let Some(card) = self.battle[view.id].intent else { continue };
            view.intent = Some(intent_of(view.id, self.intended_card(view.id, card, &events), &events));
        }
    }

    /// A unit's next card, against whoever it is going to attack, or else the first of its enemies.
    pub fn intended_card(&mut self, unit: UnitId, card: CardId, events: &[Event]) -> CardView {
        let victim = turn_of(unit, events).find_map(|event| match *event {
            Event::Hit { source, target, cause: crate::battle::Cause::Attack, .. } if source == Some(unit) => {
                Some(target)
            }
            _ => None,
        });
        let victim = victim.filter(|&victim| self.battle.contains(victim));
        let target = victim.or(self.battle.living(unit.side.other()).next());
        self.card(unit, CardRef::Printed(card, 0), target)
    }

    /// What ending the turn would bring, on a copy on which no hero can die of it.
    pub fn coming_events(&self) -> Vec<Event> {
        let mut future = crate::ai::blindfolded(self.catalog, &self.battle);
        for hero in self.battle.heroes() {
            future[hero].hp = self.battle[hero].hp;
            future[hero].block = MAX_AMOUNT / 2;
        }
        let mut events = Vec::new();
        let mut luck = crate::rng::Rng(0);
        let mut resolver = self.game.rules().on(&mut future);
        resolver.events = Some(&mut events);
        resolver.chooser = Some(&mut luck);
        // By initiative, the other heroes pass.
        let round = resolver.battle.round;
        for _ in self.battle.ids(Side::Heroes) {
            if resolver.execute(Command::EndTurn).is_err()
                || resolver.battle.round != round
                || resolver.battle.is_over()
            {
                break;
            }
        }
        drop(resolver);
        events
    }

    /// Tries the answer on a copy of the fight, to see whether it upgrades the card that it names.
    fn upgrade_by(&self, fight: &Fight, answer: usize, candidate: &Candidate) -> Option<CardView> {
        let &Candidate::Card(card @ CardRef::Copy(copy)) = candidate else { return None };
        let before = self.battle[copy];
        if !self.catalog.is_upgradable(before.card, before.upgrades) {
            return None;
        }
        let mut tried = fight.clone();
        tried.answer(self.game, Some(answer)).ok()?;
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
