//! Chain algorithm: follows the straight line to the goal. At a wall it sends wall followers both ways, and goes with
//! the first to meet the line nearer the goal. On a flat maze, one does unless the goal is sealed off. Time is
//! O(places × the line's length) at worst. Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Setup,
    maze::{MazeSolver, Passages, Side, Topology},
};

use super::{
    compass::{self, Hand},
    trail::Trail,
};

pub struct Chain(Trail);

impl MazeSolver for Chain {
    fn info() -> Info {
        Info::new("chain", "Follows the straight line to the goal, and sends wall followers round each wall")
            .complete()
            .only(&[Topology::Square, Topology::Hex])
    }

    fn prepare(maze: &impl Passages, _: &Setup) -> Self {
        Self(Trail::new(maze))
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self(trail) = self;
        let mut goals = query.goals.to_vec();
        goals.sort_by_key(|&goal| maze.estimate(query.start, goal));
        for goal in goals {
            trail.begin(query.start, probe);
            let line = Line::between(maze, query.start, goal);
            while let Some(ahead) = line.side_ahead(maze, trail.here()) {
                if maze.exits(trail.here()).contains(ahead) {
                    trail.step(maze, ahead, probe);
                    continue;
                }
                let Some((hand, moves)) = race(maze, &line, trail.here(), ahead, probe) else { break };
                let mut touching = ahead;
                for _ in 0..moves {
                    touching = trail.step(maze, hand.next_exit(maze, trail.here(), touching), probe);
                }
            }
            if trail.here() == goal {
                return trail.answer(maze);
            }
        }
        Answer::NoPath
    }
}

/// A straight line of cells, through walls and all.
struct Line {
    goal: Place,
    /// Each cell but the goal, with the side by which the line leaves it. The nearest to the goal comes first.
    cells: Vec<(Place, Side)>,
}

impl Line {
    fn between(maze: &impl Passages, start: Place, goal: Place) -> Self {
        let (mut cells, mut place) = (Vec::new(), start);
        while let Some((side, next)) = compass::towards(maze, start, place, goal) {
            cells.push((place, side));
            place = next;
        }
        cells.reverse();
        Self { goal, cells }
    }

    /// `None` at the goal, and off the line.
    fn side_ahead(&self, maze: &impl Passages, place: Place) -> Option<Side> {
        let &(cell, side) = self.cells.get((maze.estimate(place, self.goal) as usize).checked_sub(1)?)?;
        (cell == place).then_some(side)
    }
}

/// The hand of the first follower to meet the line nearer the goal, and its moves. `None` if they complete a lap.
fn race(
    maze: &impl Passages,
    line: &Line,
    from: Place,
    wall: Side,
    probe: &mut impl Probe,
) -> Option<(Hand, usize)> {
    if maze.exits(from).is_empty() {
        return None;
    }
    let distance = maze.estimate(from, line.goal);
    let mut followers = [Hand::Left, Hand::Right].map(|hand| (hand, from, hand.next_exit(maze, from, wall)));
    let first_exit = followers[0].2;
    let mut moves = 0;
    loop {
        moves += 1;
        for (hand, place, exit) in &mut followers {
            *place = maze.through(*place, *exit);
            *exit = hand.next_exit(maze, *place, maze.opposite(*exit));
            probe.visit(*place);
            let is_nearer = maze.estimate(*place, line.goal) < distance;
            if *place == line.goal || is_nearer && line.side_ahead(maze, *place).is_some() {
                return Some((*hand, moves));
            }
        }
        if (followers[0].1, followers[0].2) == (from, first_exit) {
            return None;
        }
    }
}
