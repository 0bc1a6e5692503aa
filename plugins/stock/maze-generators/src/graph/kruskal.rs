//! Kruskal's method: takes the walls in random order, and opens each that parts two rooms not yet connected.
//! Time is nearly O(rooms). Kruskal, 1956.
//!
//! The trick: a large maze is worked in bands of rows that fit in the cache. Within a band, a wall that
//! closes a loop stays shut whatever the other bands hold, and one that joins a set with no way out of the
//! band is opened whatever they hold. Only the few others are put off to a last pass. The maze is just the
//! one that the plain method makes when the bands' shuffled walls are interleaved evenly into one list.

use pathlab_sdk::{
    Info, Rng, Setup, Unsupported,
    maze::{Carver, Carving, Room, Side},
};

use crate::sets::Sets;

pub struct Kruskal;

impl Carver for Kruskal {
    fn info() -> Info {
        Info::new("kruskal", "Opens walls in random order, unless that would close a loop").perfect()
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let [width, height, depth] = maze.size();
        let slice = width as usize * if depth > 1 { height as usize } else { 1 };
        carve_in_bands(maze, (32 * slice).max(1 << 16), &mut setup.rng());
        Ok(())
    }
}

/// A wall that other bands may cause to stay shut.
struct PutOff {
    turn: u32,
    wall: (Room, Side),
    /// Two rooms that will by its turn be connected to the wall's own, each with a way out of its band.
    gates: [u32; 2],
}

const NO_GATE: u32 = u32::MAX;

fn carve_in_bands(maze: &impl Carving, rooms_in_band: usize, rng: &mut Rng) {
    let (mut rooms, mut band, mut walls) = (maze.rooms(), Vec::new(), Vec::new());
    let (mut put_off, mut bound) = (Vec::new(), 0);
    loop {
        band.clear();
        band.extend(rooms.by_ref().take(rooms_in_band));
        let Some(last) = band.last() else { break };
        bound = last.index() + 1;
        shuffle_walls(maze, &band, &mut walls, rng);
        carve_band(maze, &band, &walls, &mut put_off);
    }
    put_off.sort_unstable_by_key(|wall| (wall.turn, wall.wall));
    let mut sets = Sets::new(bound);
    for PutOff { wall: (room, side), gates: [one, other], .. } in put_off {
        if sets.join(one as usize, other as usize) {
            maze.carve(room, side);
        }
    }
}

fn shuffle_walls(maze: &impl Carving, band: &[Room], walls: &mut Vec<(Room, Side)>, rng: &mut Rng) {
    walls.clear();
    for &room in band {
        for side in maze.onward_sides(room).iter() {
            walls.push((room, side));
        }
    }
    rng.shuffle(walls);
}

/// The position of a band's wall in the interleaved list.
fn turn(rank: usize, walls: usize) -> u32 {
    ((rank as u64) * (1 << 32) / walls as u64) as u32
}

fn carve_band(maze: &impl Carving, band: &[Room], walls: &[(Room, Side)], put_off: &mut Vec<PutOff>) {
    let first = band[0].index();
    let span = band[band.len() - 1].index() + 1 - first;
    let local = |room: Room| room.index().wrapping_sub(first);
    // For each set's root, a member with a wall that leads out of the band.
    let mut gate = vec![NO_GATE; span];
    for &room in band {
        if maze.sides(room).iter().any(|side| local(maze.neighbour(room, side)) >= span) {
            gate[local(room)] = room.index() as u32;
        }
    }
    let mut sets = Sets::new(span);
    for (rank, &(room, side)) in walls.iter().enumerate() {
        let beyond = maze.neighbour(room, side);
        let gates = if local(beyond) < span {
            let (one, other) = (sets.find(local(room)), sets.find(local(beyond)));
            if one == other {
                continue;
            }
            let gates = [gate[one], gate[other]];
            gate[sets.unite(one, other)] = gates[0].min(gates[1]);
            gates
        } else {
            [room.index() as u32, beyond.index() as u32]
        };
        if gates[0].max(gates[1]) == NO_GATE {
            maze.carve(room, side);
        } else {
            put_off.push(PutOff { turn: turn(rank, walls.len()), wall: (room, side), gates });
        }
    }
}

#[cfg(test)]
mod tests {
    use pathlab_sdk::{
        Silent,
        maze::{MazeDraft, Topology},
    };

    use super::*;

    const ROOMS_IN_BAND: usize = 150;

    struct Method<const BANDED: bool>;

    impl<const BANDED: bool> Carver for Method<BANDED> {
        fn info() -> Info {
            Info::new("test", "")
        }

        fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
            let method = if BANDED { carve_in_bands } else { carve_plainly };
            method(maze, ROOMS_IN_BAND, &mut setup.rng());
            Ok(())
        }
    }

    fn carve_plainly(maze: &impl Carving, rooms_in_band: usize, rng: &mut Rng) {
        let (rooms, mut walls, mut pile) = (Vec::from_iter(maze.rooms()), Vec::new(), Vec::new());
        for band in rooms.chunks(rooms_in_band) {
            shuffle_walls(maze, band, &mut walls, rng);
            pile.extend(walls.iter().enumerate().map(|(rank, &wall)| (turn(rank, walls.len()), wall)));
        }
        pile.sort();
        let mut sets = Sets::new(rooms[rooms.len() - 1].index() + 1);
        for (_, (room, side)) in pile {
            if sets.join(room.index(), maze.neighbour(room, side).index()) {
                maze.carve(room, side);
            }
        }
    }

    #[test]
    fn bands_give_the_maze_of_the_plain_method() {
        let flat = [Topology::Square, Topology::Hex, Topology::Weave].map(|topology| (topology, [15, 60, 1]));
        for (topology, size) in flat.into_iter().chain([(Topology::ThreeD, [5, 6, 30])]) {
            for seed in 0..20 {
                let (mut banded, mut plain) = ([0; 900], [0; 900]);
                MazeDraft::fill::<Method<true>>(topology, size, &mut banded, seed, &[], &mut Silent).unwrap();
                MazeDraft::fill::<Method<false>>(topology, size, &mut plain, seed, &[], &mut Silent).unwrap();
                assert_eq!(banded, plain, "{topology:?}, seed {seed}");
            }
        }
    }
}
