//! Hunt and kill: carves onwards into fresh rooms; when it is stuck, it scans row by row for a fresh room beside the
//! maze, joins that, and goes on from there. It needs no stack. Each scan starts where the last one stopped, so
//! time is O(rooms). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Info, Rng, Setup, Unsupported,
    maze::{Carver, Carving, Room},
};

pub struct HuntAndKill;

impl Carver for HuntAndKill {
    fn info() -> Info {
        Info::new("hunt-and-kill", "Carves onwards, and scans for a new start when it is stuck").perfect()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        if let Some(first) = maze.rooms().next() {
            maze.reach(first);
            kill(maze, first, &mut rng);
        }
        let mut missed = Vec::new();
        for room in maze.rooms() {
            if !hunt(maze, room, &mut rng) {
                missed.push(room);
            }
        }
        // In a shape, the scan can pass a room before the maze comes near it. Sweep those to and fro.
        while !missed.is_empty() {
            missed.reverse();
            missed.retain(|&room| !hunt(maze, room, &mut rng));
        }
        Ok(())
    }
}

/// Starts a walk here if the room is fresh and beside the maze. False if it stays fresh.
#[inline(always)]
fn hunt(maze: &impl Carving, room: Room, rng: &mut Rng) -> bool {
    if maze.is_fresh(room) {
        let Some(side) = maze.reached_sides(room).pick(rng) else { return false };
        maze.carve(room, side);
        kill(maze, room, rng);
    }
    true
}

#[inline(always)]
fn kill(maze: &impl Carving, mut room: Room, rng: &mut Rng) {
    while let Some(side) = maze.fresh_sides(room).pick(rng) {
        room = maze.carve(room, side);
    }
}
