//! Wall follower: keeps one hand on the wall. That leads past every place of a perfect maze, on any topology: in 3D,
//! up and down are two more sides in the round. Elsewhere the wall may be an island's, and it gives up after one lap.
//! It walks each passage at most once each way. Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Answer, Info, Param, Place, Probe, Query, Setup,
    maze::{MazeSolver, Passages, Side},
};

use super::{
    compass::{self, Hand},
    trail::Trail,
};

pub struct WallFollower {
    hand: Hand,
    trail: Trail,
}

impl MazeSolver for WallFollower {
    fn info() -> Info {
        Info::new("wall-follower", "Keeps one hand on the wall; gives up after circling an island")
            .param(Param::choice("hand", "The hand that stays on the wall", &["left", "right"]))
    }

    fn prepare(maze: &impl Passages, setup: &Setup) -> Self {
        let hand = if setup.text("hand") == "left" { Hand::Left } else { Hand::Right };
        Self { hand, trail: Trail::new(maze) }
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self { hand, trail } = self;
        trail.begin(query.start, probe);
        // In the middle of an open room, it must first walk to a wall.
        let mut touching = loop {
            match wall(maze, trail.here()) {
                _ if query.is_goal(trail.here()) => return trail.answer(maze),
                _ if maze.exits(trail.here()).is_empty() => return Answer::NoPath,
                Some(wall) => break wall,
                None => trail.step(maze, compass::numbered(0), probe),
            };
        };
        let first_move = (trail.here(), hand.next_exit(maze, trail.here(), touching));
        let mut exit = first_move.1;
        loop {
            touching = trail.step(maze, exit, probe);
            if query.is_goal(trail.here()) {
                return trail.answer(maze);
            }
            exit = hand.next_exit(maze, trail.here(), touching);
            if (trail.here(), exit) == first_move {
                return Answer::GaveUp;
            }
        }
    }
}

/// A wall within reach: the outer one, if it is.
fn wall(maze: &impl Passages, place: Place) -> Option<Side> {
    let walls = compass::sides(maze).filter(|&side| !maze.exits(place).contains(side));
    walls.min_by_key(|&side| compass::beyond(maze, place, side).is_some())
}
