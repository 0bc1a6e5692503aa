//! Behind the menu, a mouse wanders out of a maze of the kind that is chosen.

use std::time::Duration;

use pathlab_core::Size;

use super::{Choices, Scene, new_game, pace::Pace, stage::Stage};
use crate::{
    rules::Topology,
    store::{self, Record},
    workshop::{Job, Recipe, Workshop},
};

#[derive(Default)]
pub struct Backdrop {
    /// The topology and generator last asked for.
    wanted: Option<(Topology, String)>,
    job: Option<Job<Record>>,
    stage: Option<Stage>,
}

impl Backdrop {
    pub fn tick(&mut self, workshop: &Workshop, choices: &Choices, time: Duration) {
        let wanted = Some((choices.topology, choices.generator.clone()));
        if wanted != self.wanted {
            self.wanted = wanted;
            self.job = Some(order(workshop.clone(), choices));
        }
        if let Some(outcome) = self.job.as_mut().and_then(Job::poll) {
            // A generator's fault is reported when the player asks it for a game.
            self.stage = outcome.ok().map(|record| {
                let mut stage = Stage::new(record);
                stage.walking = Some(Pace::stroll());
                stage
            });
            self.job = None;
        }
        let Some(stage) = &mut self.stage else { return };
        stage.play(time);
        stage.animate(time.as_secs_f64());
        if stage.game().is_over() && stage.walking.take().is_some() {
            self.wanted = None;
        }
    }

    pub fn scene(&self) -> Option<Scene<'_>> {
        Some(Scene::of_stage(self.stage.as_ref()?, true, false))
    }
}

fn order(workshop: Workshop, choices: &Choices) -> Job<Record> {
    let size =
        Size { width: 60, height: 40, depth: if choices.topology == Topology::ThreeD { 2 } else { 1 } };
    let recipe = Recipe {
        topology: choices.topology,
        size,
        generator: choices.generator.clone(),
        seed: store::random(),
    };
    Job::start(move |cancel| new_game(&workshop, &recipe, false, cancel))
}
