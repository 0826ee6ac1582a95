//! How far a recording has been played.

use crate::play::scenario::{Scenario, ScenarioFile, Step};

pub(super) struct Playback {
    pub file: ScenarioFile,
    /// Each with its number in the file. One that must be refused changes nothing, so it is left out.
    pub steps: Vec<(usize, Step)>,
    /// How many of the steps have been played. Undo and redo keep it in step with the fight.
    pub made: usize,
    /// Only the first difference is told, and none in a part that was played by other rules.
    pub tells_difference: bool,
}

impl Playback {
    pub fn new(file: ScenarioFile, scenario: &Scenario) -> Playback {
        let steps = (1..).zip(scenario.steps.iter().cloned()).filter(|(_, step)| !step.refused).collect();
        Playback { file, steps, made: 0, tells_difference: !scenario.outdated }
    }
}
