//! Prim's method: each wall has a random weight, and the lightest wall on the frontier is always opened next. The
//! weights are small whole numbers, so buckets take the place of a heap. Time and memory are O(rooms). Prim, 1957.

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving, Side},
};

use super::buckets::{Buckets, WEIGHTS};

pub struct PrimTrue;

impl Carver for PrimTrue {
    fn info() -> Info {
        Info::new("prim-true", "Opens the lightest wall of the frontier, of walls with random weights")
            .perfect()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        let mut frontier = Buckets::new();
        let mut lightest = maze.map(Wall::NONE);
        let mut room = maze.random_room(&mut rng);
        maze.reach(room);
        for _ in 1..maze.room_count() {
            // A wall comes to the frontier only once, so its weight can be drawn then.
            for side in maze.fresh_sides(room).iter() {
                let (next, weight) = (maze.neighbour(room, side), rng.below(WEIGHTS));
                if weight < lightest[next].weight() {
                    lightest[next] = Wall::new(weight, maze.opposite(room, side));
                    frontier.push(weight, next);
                }
            }
            while !maze.is_fresh(room) {
                room = frontier.pop().expect("the rooms are connected");
            }
            maze.carve(room, lightest[room].side());
        }
        Ok(())
    }
}

/// A weight and a side in two bytes.
#[derive(Clone, Copy)]
struct Wall(u16);

impl Wall {
    const NONE: Self = Self(u16::MAX);

    fn new(weight: usize, side: Side) -> Self {
        Self((weight * 8 + side.index()) as u16)
    }

    fn weight(self) -> usize {
        usize::from(self.0 / 8)
    }

    fn side(self) -> Side {
        Side::of(1 << (self.0 % 8))
    }
}
