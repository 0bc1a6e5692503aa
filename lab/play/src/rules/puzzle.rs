//! A maze with a start and goals, and the way out from every place.

use std::collections::VecDeque;

use anyhow::{Context, Result, ensure};

use super::{Direction, Maze, Place};

/// In the compass: no goal can be reached from here.
const LOST: u8 = 0;
/// In the compass: a goal.
const ARRIVED: u8 = 128;

/// A maze that can be won.
#[derive(Debug)]
pub struct Puzzle {
    maze: Maze,
    start: Place,
    goals: Vec<Place>,
    /// For each place, the bit of the side that leads towards the nearest goal.
    compass: Vec<u8>,
    difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// Moves on the shortest route.
    pub shortest: u64,
    /// Places on it where a wrong way leads on for more than one cell.
    pub forks: u64,
}

impl Puzzle {
    /// Refuses a maze that has no route, or nothing to walk.
    pub fn new(maze: Maze, start: Place, goals: Vec<Place>) -> Result<Self> {
        ensure!(maze.has(start), "the start is no place in the maze");
        ensure!(goals.iter().all(|&goal| maze.has(goal)), "a goal is no place in the maze");
        ensure!(!goals.contains(&start), "the start is a goal, so there is nothing to play");
        let compass = flood(&maze, &goals, |_| {});
        ensure!(compass[start as usize] != LOST, "there is no route from the start to a goal");
        let difficulty = Difficulty { shortest: 0, forks: 0 };
        let mut puzzle = Self { maze, start, goals, compass, difficulty };
        puzzle.difficulty = puzzle.measure();
        Ok(puzzle)
    }

    /// Starts on the free cell nearest the centre, with the exit at the cell of the outer wall that is the longest
    /// walk away. If no passage reaches that wall, the shortest tunnel to it is dug.
    ///
    /// Players share seeds, so a maze must get the same start and exit in every release.
    pub fn from_centre(mut maze: Maze) -> Result<Self> {
        let start = central_cell(&maze).context("the maze has no passage; it needs at least two cells")?;
        let (mut exit, side) = way_out(&maze, start).context("no passage leads towards the outer wall")?;
        while let Some(next) = maze.beside(exit, side) {
            maze.cells[next as usize] = 0;
            maze.set_passage(exit, next, true);
            exit = next;
        }
        Self::new(maze, start, vec![exit])
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn start(&self) -> Place {
        self.start
    }

    pub fn goals(&self) -> &[Place] {
        &self.goals
    }

    /// The level of the first goal.
    pub fn exit_level(&self) -> u32 {
        self.maze.level(self.goals[0])
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn is_goal(&self, place: Place) -> bool {
        self.compass[place as usize] == ARRIVED
    }

    /// The opening in the outer wall, if this is a goal beside it.
    pub fn door(&self, place: Place) -> Option<Direction> {
        let sides = if self.is_goal(place) { self.maze.topology.sides() } else { &[] };
        let outer = sides.iter().copied().filter(|&side| self.maze.beside(place, side).is_none());
        // A hexagon's top or bottom makes a plainer opening than a slanting side.
        outer.min_by_key(|side| side.offset()[0] != 0.0)
    }

    /// A shortest route to a goal: each place on it but the last, and the way to leave it.
    pub fn route(&self, from: Place) -> impl Iterator<Item = (Place, Direction)> {
        let leave = |place: Place| {
            Some((place, self.maze.topology.directions_in(self.compass[place as usize]).next()?))
        };
        std::iter::successors(leave(from), move |&(place, way)| leave(self.maze.step(place, way)?))
    }

    fn measure(&self) -> Difficulty {
        let mut difficulty = Difficulty { shortest: 0, forks: 0 };
        let mut back = None;
        for (place, on) in self.route(self.start) {
            let mut wrong = self.maze.ways(place).filter(|&(way, _)| way != on && Some(way) != back);
            difficulty.forks += u64::from(wrong.any(|(_, next)| self.maze.open_sides(next).count_ones() > 1));
            difficulty.shortest += 1;
            back = Some(on.opposite());
        }
        difficulty
    }
}

/// Meets places in order of their distance from the sources, and gives a compass that points back to those.
fn flood(maze: &Maze, sources: &[Place], mut meet: impl FnMut(Place)) -> Vec<u8> {
    let mut compass = vec![LOST; maze.places()];
    let mut queue: VecDeque<Place> = sources.iter().copied().collect();
    sources.iter().for_each(|&source| compass[source as usize] = ARRIVED);
    while let Some(place) = queue.pop_front() {
        meet(place);
        for (direction, next) in maze.ways(place) {
            if compass[next as usize] == LOST {
                compass[next as usize] = maze.topology.bit(direction.opposite());
                queue.push_back(next);
            }
        }
    }
    compass
}

/// The place and side with the fewest absent cells before the outer wall, and of those the furthest from the start.
fn way_out(maze: &Maze, start: Place) -> Option<(Place, Direction)> {
    let cells_to_dig = |place, side| -> Option<usize> {
        let beyond = std::iter::successors(maze.beside(place, side), |&cell| maze.beside(cell, side));
        beyond.map(|cell| maze.is_absent(cell).then_some(1)).sum()
    };
    let (mut best, mut fewest) = (None, usize::MAX);
    flood(maze, &[start], |place| {
        for &side in maze.topology.sides().iter().filter(|_| place != start) {
            if let Some(cells) = cells_to_dig(place, side).filter(|&cells| cells <= fewest) {
                (best, fewest) = (Some((place, side)), cells);
            }
        }
    });
    best
}

fn central_cell(maze: &Maze) -> Option<Place> {
    let middle = [maze.size.width, maze.size.height, maze.size.depth].map(|side| side / 2);
    let distance = |cell: &Place| -> u64 {
        (maze.position(*cell).iter().zip(middle)).map(|(at, mid)| u64::from(at.abs_diff(mid)).pow(2)).sum()
    };
    let is_free = |&cell: &Place| maze.open_sides(cell) != 0 && maze.beneath(cell).is_none();
    let centre = maze.cell_at(middle.map(i64::from)).filter(is_free);
    centre.or_else(|| (0..maze.cells.len() as Place).filter(is_free).min_by_key(distance))
}
