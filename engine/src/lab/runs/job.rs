//! Runs that are written to a log as they end. A job that is stopped goes on from its log.

use super::logs::each_line;
use crate::ai::Agent;
use crate::content::{Game, fingerprint};
use crate::diagnostic::{Checked, Diagnostic};
use crate::lab::threads::on_each_thread;
use crate::lab::trial::Trial;
use crate::lab::{Shard, Study, Totals};
use crate::model::Worded;
use crate::play::{Chronicle, Note, RunLog, SimNote};
use crate::rng::{combine, hash_text};
use crate::source::append_line;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Mutex;

pub struct Job {
    /// The runs go round these, which differ only in their choices.
    studies: Vec<Study>,
    shard: Shard,
    content: String,
    /// A hash of all that a run depends on, but for its number.
    pub id: String,
}

/// Takes results in any order, and passes them on in the order of their numbers.
struct Gatherer<'a> {
    log: Option<&'a Path>,
    early: BTreeMap<usize, (u64, Checked<(Trial, RunLog)>)>,
    passed: usize,
    totals: Totals,
}

impl Gatherer<'_> {
    fn take(&mut self, turn: usize, number: u64, result: Checked<(Trial, RunLog)>) -> Checked<()> {
        self.early.insert(turn, (number, result));
        while let Some((number, result)) = self.early.remove(&self.passed) {
            if let (Some(path), Ok((_, log))) = (self.log, &result) {
                append_line(path, &log.to_line())?;
            }
            self.totals.add(number, result.map(|(trial, _)| trial));
            self.passed += 1;
        }
        Ok(())
    }
}

fn trial_of(log: &RunLog, sim: &SimNote) -> Trial {
    Trial {
        won: log.won,
        stalled: sim.stalled,
        hp_lost: log.fights.iter().map(|fight| i64::from(fight.hp_lost)).sum(),
        turns: log.fights.iter().map(|fight| u64::from(fight.rounds)).sum(),
        floors: log.floor.into(),
        acts: log.acts_finished.into(),
        actions: sim.actions,
        nodes: sim.nodes,
        ..Trial::default()
    }
}

impl Job {
    /// If it `mixes`, the runs go round every party and difficulty that the study leaves open.
    pub fn new(game: &Game, study: &Study, mixes: bool, shard: Shard) -> Job {
        let parties = study.choices.with_each_party(&game.catalog);
        let mixed = parties.iter().flat_map(|choices| choices.with_each_level(&game.catalog));
        let choices = if mixes { mixed.collect() } else { vec![study.choices.clone()] };
        let content = fingerprint(&game.sources, game.id());
        let Study { deck, agent, effort, seed, .. } = study;
        let asked =
            serde_json::json!([env!("CARGO_PKG_VERSION"), content, choices, deck, agent, effort.to_string(), seed]);
        let studies = choices.into_iter().map(|choices| Study { choices, ..study.clone() }).collect();
        Job { studies, shard, content, id: format!("{:016x}", hash_text(&asked.to_string())) }
    }

    fn numbers(&self) -> impl Iterator<Item = u64> + Send + '_ {
        (0..self.studies[0].trials).filter(|&number| self.shard.takes(number))
    }

    pub fn size(&self) -> u64 {
        (self.studies[0].trials + (self.shard.count - self.shard.index) as u64) / self.shard.count as u64
    }

    fn play_one(&self, game: &Game, number: u64) -> Checked<(Trial, RunLog)> {
        let study = &self.studies[number as usize % self.studies.len()];
        // An agent's buffers only ever grow, so each run has a new one.
        let agent = &mut Agent::new(study.agent, study.effort, 0);
        let mut chronicle = Chronicle::default();
        let mut witness = |run: &_, told: crate::play::Told| chronicle.add(Note::of(&game.catalog, run, told));
        let (trial, run) = study.run(game, &study.party(game)?, agent, combine(study.seed, number), &mut witness)?;
        game.vm.verify()?;
        let Trial { stalled, actions, nodes, .. } = trial;
        let player = if trial.fallback.is_some() { crate::ai::AgentKind::Simple } else { study.agent };
        let log = RunLog {
            id: format!("{}-{number}", self.id),
            content: self.content.clone(),
            player: player.word().into(),
            sim: Some(SimNote { job: self.id.clone(), number, runs: study.trials, stalled, actions, nodes }),
            ..chronicle.log(game, &run)
        };
        Ok((trial, log))
    }

    /// The runs of this job that a log has already. A file that holds something else is not added to.
    fn recall(&self, path: &Path) -> Checked<(BTreeSet<u64>, Totals)> {
        let (mut known, mut totals, mut stranger) = (BTreeSet::new(), Totals::default(), None);
        let study = &self.studies[0];
        let mut has_runs = false;
        each_line(path, |origin, log| {
            let Ok(log) = log.map_err(|problem| _ = stranger.get_or_insert(problem.at(&origin))) else { return };
            has_runs = true;
            let is_ours =
                |sim: &&SimNote| sim.job == self.id && sim.number < study.trials && self.shard.takes(sim.number);
            if let Some(sim) = log.sim.as_ref().filter(is_ours)
                && log.player == study.agent.word()
                && known.insert(sim.number)
            {
                totals.add(sim.number, Ok(trial_of(&log, sim)));
            }
        })?;
        match stranger.filter(|_| !has_runs) {
            Some(problem) => {
                Err(problem.with_help("runs are added only to a log of runs: name another file, or delete this one"))
            }
            None => Ok((known, totals)),
        }
    }

    /// Plays the runs that `log` lacks, and adds them to it. Also returns how many it had.
    pub fn play(
        &self,
        game: &Game,
        threads: usize,
        log: Option<&Path>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<(Totals, u64), Vec<Diagnostic>> {
        let recalled = log.filter(|path| path.is_file()).map(|path| self.recall(path)).transpose();
        let (known, recalled) = recalled.map_err(|problem| vec![problem])?.unwrap_or_default();
        progress(known.len() as u64);
        let waiting = Mutex::new(self.numbers().filter(|number| !known.contains(number)).enumerate());
        let gatherer = Mutex::new(Gatherer { log, early: BTreeMap::new(), passed: 0, totals: Totals::default() });
        let work = |game: &Game| {
            while let Some((turn, number)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                let result = self.play_one(game, number);
                gatherer.lock().map_or(Ok(()), |mut gatherer| gatherer.take(turn, number, result))?;
                progress(1);
            }
            Ok(())
        };
        on_each_thread(&game.sources, game.id(), threads, work)?;
        let played = gatherer.into_inner().map(|gatherer| gatherer.totals).unwrap_or_default();
        Ok((recalled.merged(played), known.len() as u64))
    }
}
