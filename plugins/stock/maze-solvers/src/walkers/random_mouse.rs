//! Random mouse: follows the passage, turns at random at a junction, and turns back only at a dead end. It remembers
//! nothing, so it gives up after a set number of moves for each cell. Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Answer, Info, Param, Probe, Query, Rng, Setup,
    maze::{MazeSolver, Passages},
};

use super::trail::Trail;

pub struct RandomMouse {
    rng: Rng,
    most_moves: u64,
    trail: Trail,
}

impl MazeSolver for RandomMouse {
    fn info() -> Info {
        let patience = "How many moves it makes for each cell of the maze before it gives up";
        Info::new("random-mouse", "Follows the passage, and turns at random at junctions")
            .param(Param::integer("patience", patience, 100, 1..=1_000_000))
    }

    fn prepare(maze: &impl Passages, setup: &Setup) -> Self {
        let most_moves = setup.integer("patience") as u64 * maze.cells().len() as u64;
        Self { rng: setup.rng(), most_moves, trail: Trail::new(maze) }
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let (trail, mut rng) = (&mut self.trail, self.rng.clone());
        trail.begin(query.start, probe);
        let (mut ahead, mut behind, mut moves) = (maze.exits(query.start), None, 0);
        while !query.is_goal(trail.here()) {
            let Some(exit) = ahead.pick(&mut rng).or(behind) else { return Answer::NoPath };
            if moves == self.most_moves {
                return Answer::GaveUp;
            }
            let entrance = trail.step(maze, exit, probe);
            (ahead, behind, moves) = (maze.exits(trail.here()).without(entrance), Some(entrance), moves + 1);
        }
        trail.answer(maze)
    }
}
