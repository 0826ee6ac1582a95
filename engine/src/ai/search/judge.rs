//! Picks the lines that deserve a closer look, and lets the scripts weigh and narrow them.

use super::beam::NodeId;
use super::measure::{Measures, hero_total, struck};
use super::ply::Means;
use super::{Got, Search};
use crate::model::*;
use crate::script::heuristics::{Datum, Dial, Given, Measure, Terms};
use std::sync::Arc;

/// How many lines may join the race just to give a card with a lasting effect its chance.
const WILD_CARDS: usize = 3;

pub(super) struct Contender {
    pub node: NodeId,
    pub lethal: bool,
    /// It is raced even if others score better at a glance.
    pub seeded: bool,
    /// What the scripts' `score` functions say of it.
    pub terms: Terms,
    pub ruled_out: Option<Arc<str>>,
}

impl Search<'_> {
    fn means_in(&self, id: NodeId) -> impl Iterator<Item = Means> + '_ {
        self.path(id).into_iter().map(|id| self.came(id).1.means)
    }

    /// The best lines, one for each set of plays, and those that are best at something that a rule may ask for.
    pub(super) fn shortlist(&mut self) -> Vec<Contender> {
        let mut lines: Vec<NodeId> = (0..self.nodes.len()).filter(|&id| !self.nodes[id].improved).collect();
        lines.sort_by(|&one, &other| self.nodes[other].score.total_cmp(&self.nodes[one].score));
        let mut sets = Vec::with_capacity(lines.len());
        lines.retain(|&id| {
            let set = (self.nodes[id].trail.origin, self.nodes[id].trail.aimed_key, self.nodes[id].battle.is_over());
            !sets.contains(&set) && {
                sets.push(set);
                true
            }
        });
        let candidates = self.dials.count(Dial::Candidates).max(1);
        let mut picked: Vec<(NodeId, bool)> = lines.iter().take(candidates * 3 / 2).map(|&id| (id, false)).collect();
        let mut pick = |id: NodeId, seeded: bool| match picked.iter_mut().find(|(own, _)| *own == id) {
            Some((_, own)) => *own |= seeded,
            None => picked.push((id, seeded)),
        };
        // Each start and each first potion has champions of its own.
        let family = |id: NodeId| {
            let potion = self.means_in(id).next().filter(|means| matches!(means, Means::Potion(_)));
            (self.nodes[id].trail.origin, potion)
        };
        let families: Vec<_> = lines.iter().map(|&id| family(id)).collect();
        for (place, own) in families.iter().enumerate().filter(|(place, own)| !families[..*place].contains(own)) {
            pick(lines[place], true);
            let members = || lines.iter().zip(&families).filter(|(_, other)| *other == own).map(|(&id, _)| id).rev();
            for measure in [Measure::Hp, Measure::Damage, Measure::Kills] {
                members()
                    .max_by_key(|&id| self.nodes[id].measures[measure] as i64)
                    .into_iter()
                    .for_each(|id| pick(id, false));
            }
            let blocked = |&id: &NodeId| hero_total(&self.nodes[id].battle, |unit| unit.block);
            members()
                .filter(|&id| self.nodes[id].measures[Measure::Defeat] > 0.0)
                .max_by_key(blocked)
                .into_iter()
                .for_each(|id| pick(id, false));
        }
        lines.iter().filter(|&&id| self.nodes[id].battle.is_over()).take(candidates).for_each(|&id| pick(id, false));
        self.wild_cards(&lines, candidates).into_iter().for_each(|id| pick(id, true));
        let contender = |(node, seeded)| Contender {
            node,
            seeded,
            lethal: self.is_lethal(node),
            terms: Terms::new(),
            ruled_out: None,
        };
        picked.into_iter().map(contender).collect()
    }

    /// A glance cannot price what a new status does later, so each card that leaves something behind gets one line.
    fn wild_cards(&mut self, lines: &[NodeId], candidates: usize) -> Vec<NodeId> {
        let (mut met, mut found) = (Vec::new(), Vec::new());
        for (place, &id) in lines.iter().enumerate() {
            for step in self.path(id) {
                let (before, ply) = self.came(step);
                let Command::Play { card, .. } = ply.command else { continue };
                let Some(&copy) = before.battle.copies.get(usize::from(card.0)).filter(|own| !met.contains(&own.card))
                else {
                    continue;
                };
                met.push(copy.card);
                if place >= candidates && found.len() < WILD_CARDS && self.probe(copy).lingers {
                    found.push(id);
                }
            }
        }
        found
    }

    fn play_datum(&self, id: NodeId) -> Datum {
        let (catalog, (before, ply), after) = (self.sim.rules.catalog, self.came(id), &*self.nodes[id].battle);
        let before = &*before.battle;
        let change = Measures::of(catalog, after).since(&Measures::of(catalog, before));
        let gain = |of: fn(&Unit) -> i32| hero_total(after, of) - hero_total(before, of);
        let foe = match ply.command.target() {
            Target::Unit(unit) if unit.side == Side::Monsters => Some(before[unit].hp),
            _ => None,
        };
        let sort = match ply.means {
            Means::Card { .. } => "card",
            Means::Potion(_) => "potion",
            Means::Walk => "walk",
        };
        Datum::record(vec![
            ("sort", sort.into()),
            ("target_hp", foe.into()),
            ("damage", (change[Measure::Damage] + change[Measure::Broken].max(0.0)).into()),
            ("struck", struck(before, after).into()),
            ("kills", change[Measure::Kills].into()),
            ("debuffs", change[Measure::Debuffs].into()),
            ("buffs", change[Measure::Buffs].into()),
            ("block", gain(|unit| unit.block).into()),
            ("hp", change[Measure::Hp].into()),
            ("energy", gain(|unit| unit.energy).into()),
            ("cards", (gain(|unit| unit.pile(Pile::Hand).len() as i32) + i32::from(sort == "card")).into()),
            ("fled", after.fled.into()),
        ])
    }

    fn given_line(&self, contender: &Contender) -> Given {
        let (node, path) = (&self.nodes[contender.node], self.path(contender.node));
        let key = |of_potions: bool| {
            let plies = path.iter().map(|&id| self.came(id).1);
            let own = plies.filter(|ply| matches!(ply.means, Means::Potion(_)) == of_potions);
            (own.map(|ply| crate::rng::combine(1, ply.means_key())).fold(0, u64::wrapping_add) >> 16) as f64
        };
        let mut fields = Vec::with_capacity(Measure::ALL.len() + 7);
        fields.extend([
            ("lethal", contender.lethal.into()),
            ("steps", path.iter().map(|&id| self.play_datum(id)).collect()),
            ("card_set", key(false).into()),
            ("potion_set", key(true).into()),
            ("block", hero_total(&node.battle, |unit| unit.block).into()),
            ("energy", node.battle[self.hero].energy.into()),
            (
                "struck",
                path.iter()
                    .map(|&id| struck(&self.came(id).0.battle, &self.nodes[id].battle))
                    .max()
                    .unwrap_or(0)
                    .into(),
            ),
        ]);
        fields.extend(Measure::ALL.iter().map(|&measure| (measure.word(), node.measures[measure].into())));
        self.heuristics.give(fields)
    }

    /// Runs the rules in order, and then the `score` terms.
    pub(super) fn judge(&self, contenders: &mut [Contender], turn: &Given) -> Got<()> {
        let scripts = self.heuristics;
        let lines: Vec<Given> = contenders.iter().map(|own| self.given_line(own)).collect();
        for rule in &scripts.tuning.rules {
            if rule.applies.as_ref().map_or(Ok(1.0), |applies| scripts.number(applies, &[turn]))? == 0.0 {
                continue;
            }
            let mut rated = Vec::with_capacity(lines.len());
            for (place, line) in lines.iter().enumerate().filter(|(place, _)| contenders[*place].ruled_out.is_none()) {
                let group = rule.among.as_ref().map_or(Ok(1), |among| scripts.key(among, &[line, turn]))?;
                if group != 0 {
                    rated.push((place, group, scripts.number(&rule.prefer, &[line, turn])?));
                }
            }
            for &(place, group, rating) in &rated {
                if rated.iter().any(|&(_, other, better)| other == group && better > rating) {
                    contenders[place].ruled_out = Some(rule.name.clone());
                }
            }
        }
        for (contender, line) in contenders.iter_mut().zip(&lines) {
            for term in &scripts.tuning.terms {
                if let Some(score) = &term.score {
                    contender.terms.push((term.name.clone(), scripts.number(score, &[line, turn])?));
                }
            }
        }
        Ok(())
    }
}
