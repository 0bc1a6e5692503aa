//! Pledge's algorithm: heads one way, and follows each wall that it meets until its turns sum to zero. That takes it
//! past any island to the outer wall, and so to any goal there. It gives up after a lap of the outer wall. Turns have
//! a sum only on flat mazes. Time is O(places²) at worst. Abelson and diSessa, "Turtle Geometry", 1981.

use pathlab_sdk::{
    Answer, Info, Probe, Query, Setup,
    maze::{MazeSolver, Passages, Topology},
};

use super::{compass, trail::Trail};

pub struct Pledge(Trail);

impl MazeSolver for Pledge {
    fn info() -> Info {
        Info::new(
            "pledge",
            "Heads one way, and follows walls until its turns sum to zero; finds the outer wall",
        )
        .only(&[Topology::Square, Topology::Hex])
    }

    fn prepare(maze: &impl Passages, _: &Setup) -> Self {
        Self(Trail::new(maze))
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let (Self(trail), sides) = (self, compass::side_count(maze));
        let goal = query.goals.iter().min_by_key(|&&goal| maze.estimate(query.start, goal));
        let heading = goal.and_then(|&goal| compass::towards(maze, query.start, query.start, goal));
        let facing = |turns| compass::numbered((heading.map_or(0, |(side, _)| side.index()) + turns) % sides);

        trail.begin(query.start, probe);
        // Turns to the right of the heading. While there are any, the left hand is on a wall.
        let mut turns: usize = 0;
        // The first move along the present wall, and the turns there.
        let mut lap = None;
        while !query.is_goal(trail.here()) {
            let exits = maze.exits(trail.here());
            if exits.is_empty() {
                return Answer::NoPath;
            }
            turns = turns.saturating_sub(sides / 2 - 1);
            let is_free = turns == 0;
            while !exits.contains(facing(turns)) {
                turns += 1;
            }
            let this_move = (trail.here(), facing(turns));
            match lap {
                _ if is_free => lap = Some((this_move, turns)),
                // A lap of an island unwinds the turns; only the outer wall winds them up.
                Some((first_move, before)) if first_move == this_move && turns >= before => {
                    return Answer::GaveUp;
                }
                _ => {}
            }
            trail.step(maze, facing(turns), probe);
        }
        trail.answer(maze)
    }
}
