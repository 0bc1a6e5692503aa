//! Storeys: a backtracker that keeps to its level, and only now and then takes stairs. Other generators make a third
//! of a 3D maze's passages stairs; here each level reads as a maze of its own. Time and memory are O(rooms).

use pathlab_sdk::{
    Info, Param, Setup, Unsupported,
    maze::{Carver, Carving, Topology},
};

pub struct Storeys;

impl Carver for Storeys {
    fn info() -> Info {
        Info::new("storeys", "Carves onwards on one level, and seldom takes stairs")
            .perfect()
            .only(&[Topology::ThreeD])
            .param(Param::number(
                "stairs",
                "The chance that a step takes stairs where it can",
                0.06,
                0.0..=1.0,
            ))
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let (mut rng, chance) = (setup.rng(), setup.number("stairs"));
        let mut trail = vec![maze.random_room(&mut rng)];
        // The rooms that were left with only stairs to take. They lead to the levels that chance has missed.
        let mut landings = Vec::new();
        loop {
            let is_stuck = trail.is_empty();
            let Some(room) = trail.pop().or_else(|| landings.pop()) else { return Ok(()) };
            let fresh = maze.fresh_sides(room);
            let stairs =
                fresh.filter(|side| maze.point(maze.neighbour(room, side))[2] != maze.point(room)[2]);
            let climbs = !stairs.is_empty() && (is_stuck || rng.chance(chance));
            match if climbs { stairs } else { fresh - stairs }.pick(&mut rng) {
                Some(side) => trail.extend([room, maze.carve(room, side)]),
                None if !stairs.is_empty() => landings.push(room),
                None => {}
            }
        }
    }
}
