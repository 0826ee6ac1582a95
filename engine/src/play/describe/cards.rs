//! Cards, with their numbers worked out.

use super::numbers::{span, tone};
use super::*;
use crate::battle::{Frame, Rule};

/// A card as printed, with the counters of its copy.
pub fn card_at_rest(game: &Game, card: &DeckCard) -> CardView {
    let mut describer = Describer::at_rest(game, game.catalog.game.party[0]);
    let hero = UnitId::hero(0);
    let copy = describer.battle.add_card(&game.catalog, hero, card, Pile::Gone);
    describer.battle.listeners = Listeners::default();
    CardView { copy: None, ..describer.card(hero, CardRef::Copy(copy), None) }
}

pub fn potion_badge(game: &Game, potion: PotionId) -> Badge {
    Describer::at_rest(game, game.catalog.game.party[0]).potion(UnitId::hero(0), potion)
}

pub fn aim_kind(aim: &Aim) -> AimKind {
    match aim.chosen() {
        None => AimKind::Nothing,
        Some(Among::Cells | Among::FreeCells) => AimKind::Cell,
        Some(_) => AimKind::Unit,
    }
}

/// A term as a card's text uses it: with the number that stands before it, or else with the X that its words have.
fn glossed(about: &About, text: &[Span]) -> Badge {
    let words: String = text.iter().map(|span| span.text.as_str()).collect();
    let number_before = |(at, _)| words[..at].split_whitespace().next_back()?.parse().ok();
    match words.match_indices(&about.name).find_map(number_before) {
        _ if !about.text.contains("{stacks}") => badge(about, None),
        None => Badge { holding: Some("X".into()), ..badge(about, None) },
        number => badge(about, number),
    }
}

impl Describer<'_> {
    /// Why a card or potion cannot be used now at any target.
    pub(super) fn refusal(&mut self, command: Command) -> Option<String> {
        let mut resolver = self.game.rules().on(&mut self.battle);
        let (_, playable) = resolver.playable_of(command)?;
        let verdict =
            if playable.aim.chosen().is_none() { resolver.check(command) } else { resolver.check_unaimed(command) };
        verdict.ok()?.err().map(|refusal| refusal.describe(self.catalog))
    }

    pub(super) fn potion(&mut self, hero: UnitId, potion: PotionId) -> Badge {
        let frame = Frame { rule: Rule::Potion(potion), ..Frame::of(hero) };
        let (spans, _) = self.spans(&self.catalog.potions[potion].playable.text, frame, None);
        let text = spans.into_iter().map(|span| span.text).collect();
        Badge { text, ..badge(self.catalog.potions.about(potion), None) }
    }

    /// Without a target, a hero's card is shown against the last monster left, if there is just one.
    pub fn card(&mut self, owner: UnitId, card: CardRef, target: Option<UnitId>) -> CardView {
        let catalog = self.catalog;
        let (copy, id, upgrades) = match card {
            CardRef::Copy(copy) => (Some(copy), self.battle[copy].card, self.battle[copy].upgrades),
            CardRef::Printed(id, upgrades) => (None, id, upgrades),
            CardRef::This => unreachable!("only a recording holds this card"),
        };
        let about = catalog.cards.about(id);
        let definition = &catalog.cards[id];
        let face = catalog.face(id, upgrades);
        let in_hand = copy.filter(|&copy| self.battle[copy].pile == Pile::Hand);
        let mut enemies = self.battle.living(owner.side.other());
        let lone_enemy = enemies.next().filter(|_| enemies.next().is_none() && in_hand.is_some());
        drop(enemies);
        let at_lone_enemy = lone_enemy.filter(|_| face.playable.aim.chosen() == Some(Among::Enemies));
        let aimed = target
            .filter(|_| face.playable.aim.chosen().is_some())
            .or(at_lone_enemy)
            .map_or(Target::None, Target::Unit);
        let cost =
            copy.and_then(|copy| self.game.rules().on(&mut self.battle).cost_at(copy, aimed).ok()).unwrap_or(face.cost);
        let added: Vec<KeywordId> = copy.iter().flat_map(|&copy| self.battle.added_keywords(catalog, copy)).collect();
        let x = if let Cost::Energy(energy) = cost { energy } else { self.battle[owner].energy };
        let frame = Frame { target: target.or(lone_enemy), x, ..Frame::of_card(&self.battle, owner, card) };
        let is_stowed = copy.is_some_and(|copy| matches!(self.battle[copy].pile, Pile::Custom(_)));
        let is_live = in_hand.is_some() || (!self.battle[owner].commanded && !is_stowed);
        let (mut text, workings) = if about.missing {
            (vec![span(&about.text, Tone::Plain)], Vec::new())
        } else {
            let foresight = is_live.then(|| self.foresee(&face.playable, frame, card));
            self.spans(&face.playable.text, frame, foresight)
        };
        for &keyword in &added {
            let name = &catalog.keywords.about(keyword).name;
            text.extend([span(" ", Tone::Plain), span(name, Tone::Term), span(".", Tone::Plain)]);
        }
        let mention = |mention: &Mention| {
            let about = match *mention {
                Mention::Status(id) => catalog.statuses.about(id),
                Mention::Tile(id) => catalog.tiles.about(id),
                Mention::Counter(id) => catalog.counters.about(id),
            };
            glossed(about, &text)
        };
        let glossary = face.playable.mentions.iter().map(mention).collect::<Vec<_>>();
        let keywords = face.keywords.iter().chain(&added).map(|&keyword| badge(catalog.keywords.about(keyword), None));
        let is_a_monsters = definition.card_type.is_none() && !(about.missing && self.battle[owner].commanded);
        CardView {
            id: catalog.card_label(definition.scope, id, upgrades),
            name: catalog.card_name(id, upgrades),
            copy,
            card_type: definition
                .card_type
                .map(|id| catalog.card_types.about(id).name.clone())
                .or((!is_a_monsters).then(|| "Missing".into())),
            rarity: (definition.rarity.as_ref().and_then(|id| catalog.rarities.find(id)))
                .map(|id| badge(catalog.rarities.about(id), catalog.rarities[id].rank)),
            flavor: definition.flavor.clone(),
            cost: match (cost, face.cost) {
                (Cost::Energy(now), Cost::Energy(printed)) => Some(span(now, tone(printed - now))),
                (Cost::X, _) => Some(span("X", Tone::Plain)),
                _ => None,
            },
            resource_costs: face
                .resource_costs
                .iter()
                .map(|&(id, amount)| badge(catalog.counters.about(id), Some(amount)))
                .collect(),
            initiative: face.initiative.map(i32::from),
            target_text: is_a_monsters.then(|| face.playable.aim.text.clone()),
            text,
            workings,
            glossary: glossary.into_iter().chain(keywords).collect(),
            counters: copy.map(|copy| self.counters(Holder::Card(copy))).unwrap_or_default(),
            upgraded: upgrades > 0,
            missing: about.missing,
            refusal: in_hand.and_then(|card| self.refusal(Command::Play { card, target: Target::None })),
            aim: aim_kind(&face.playable.aim),
            look: about.look.clone(),
            origin: about.origin.clone(),
        }
    }
}
