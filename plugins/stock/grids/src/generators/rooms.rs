//! Rooms: equal squares, joined by doors one cell wide. The doors of a spanning tree connect them all, and each other
//! wall has one by chance. Time is O(cells).

use pathlab_sdk::{Generator, Grid, Info, Param, Probe, Setup, Unsupported, grid::GridDraft};

use super::lattice::Lattice;

pub struct Rooms;

impl Generator<Grid> for Rooms {
    fn info() -> Info {
        Info::new("rooms", "Square rooms with narrow doors")
            .param(Param::integer("room", "The cells along a room's side", 15, 1..=4096))
            .param(Param::number("doors", "The chance of a door where none is needed", 0.6, 0.0..=1.0))
    }

    fn generate(draft: &mut GridDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        let (mut rng, doors) = (setup.rng(), setup.number("doors"));
        let mut lattice = Lattice::new(draft, setup.integer("room") as usize);
        for wall in lattice.spanning_tree(&mut rng) {
            lattice.pierce(wall, rng.below(lattice.length(wall)), probe);
        }
        for wall in lattice.walls() {
            if !lattice.is_pierced(wall) && rng.chance(doors) {
                lattice.pierce(wall, rng.below(lattice.length(wall)), probe);
            }
        }
        Ok(())
    }
}
