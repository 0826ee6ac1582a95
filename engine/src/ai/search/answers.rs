//! Answers a question in mid-move: plays the rest of the turn after each answer, and takes the one that leads furthest.

use super::ply::distinct_answers;
use super::secrets::{Question, Secrets, World};
use super::sim::Workspace;
use super::state::Search;
use super::tree::NodeId;
use crate::ai::heuristics::{Dial, Heuristics};
use crate::ai::sight::{blindfolded, position_key, visible_seed};
use crate::battle::Answer;
use crate::content::Game;
use crate::diagnostic::Checked;
use crate::model::*;
use crate::rng::combine;

/// A gamble is judged in so many worlds.
const WORLDS: u64 = 12;
/// A move that has rolled nothing is tried in so many, to see whether it has read a hidden card.
const WORLDS_FOR_A_GLANCE: u64 = 3;

pub fn plan_answer(game: &Game, question: &Question, effort: u64, space: &mut Workspace) -> Checked<Answer> {
    let heuristics = Heuristics::of(game)?;
    let catalog = &*game.catalog;
    let seed = visible_seed(catalog, question.so_far);
    let mut midway = Box::new(blindfolded(catalog, question.so_far));
    midway.outcome = Outcome::Ongoing;
    let (mut search, turn) = Search::new(game, &heuristics, midway, question.choice.actor, seed, effort, space)?;
    // The position in mid-move is only the yardstick: no line starts from it.
    search.nodes[0].improved = true;
    let most = search.dials.count(Dial::Answers).max(1);
    let answers = distinct_answers(catalog, question.so_far, question.choice, most);
    let answers: Vec<Answer> = answers.into_iter().map(|(answer, _)| answer).collect();
    if answers.len() == 1 {
        return Ok(answers[0]);
    }
    let worlds = search.telling_worlds(question, &answers);
    if let [(world, _)] = &worlds[..] {
        for (origin, &answer) in answers.iter().enumerate() {
            if let Some(root) = search.plant_answer(world, question, answer, origin) {
                search.explore(root);
            }
        }
        let best = if search.nodes.len() == 1 { 0 } else { search.conclude(&turn, effort)?.lines[0].origin };
        return Ok(answers[best]);
    }
    let best = search.best_gamble(&worlds, question, &answers);
    search.finish();
    Ok(answers[best])
}

impl Search<'_> {
    /// The worlds in which the answers lead to different ends, each with how often it came up.
    fn telling_worlds(&mut self, question: &Question, answers: &[Answer]) -> Vec<(World, f64)> {
        let secrets = Secrets::of(&mut self.sim, question);
        let mut worlds: Vec<(World, f64)> = Vec::new();
        let mut keys = Vec::new();
        for nth in 0..WORLDS {
            if nth == WORLDS_FOR_A_GLANCE && worlds.len() == 1 && !secrets.has_rolls() {
                break;
            }
            let world = secrets.guess(&mut self.sim, combine(self.seed, nth));
            let key = self.key_of_ends(&world, question, answers);
            match keys.iter().position(|&earlier| earlier == key) {
                Some(place) => worlds[place].1 += 1.0,
                None => {
                    keys.push(key);
                    worlds.push((world, 1.0));
                }
            }
        }
        worlds
    }

    fn key_of_ends(&mut self, world: &World, question: &Question, answers: &[Answer]) -> u64 {
        let mut key = 0;
        for &answer in answers {
            if let Some(battle) = world.after(&mut self.sim, question, answer, self.seed) {
                key = combine(key, position_key(self.sim.rules.catalog, &battle));
                self.sim.recycle(battle);
            }
        }
        key
    }

    /// The starting position that an answer leads to, unless its move fails.
    fn plant_answer(&mut self, world: &World, question: &Question, answer: Answer, origin: usize) -> Option<NodeId> {
        let battle = world.after(&mut self.sim, question, answer, self.seed)?;
        Some(self.plant(battle, origin))
    }

    /// The place of the answer whose best line scores most over all the worlds. Of equals, it is the first.
    fn best_gamble(&mut self, worlds: &[(World, f64)], question: &Question, answers: &[Answer]) -> usize {
        let mut totals = vec![0.0; answers.len()];
        for (world, times) in worlds {
            for (total, &answer) in totals.iter_mut().zip(answers) {
                if let Some(root) = self.plant_answer(world, question, answer, 0) {
                    self.search_from(root);
                }
                *total += times * self.nodes[1..].iter().map(|node| node.score).fold(f64::NEG_INFINITY, f64::max);
                self.by_key.clear();
                for node in self.nodes.split_off(1) {
                    self.sim.recycle(node.battle);
                }
            }
        }
        (0..answers.len()).rev().max_by(|&one, &other| totals[one].total_cmp(&totals[other])).unwrap_or(0)
    }
}
