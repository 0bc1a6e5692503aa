//! Corridors: a maze with wide passages and thin walls, carved by a random depth-first walk. Its best paths wind far
//! from the straight line, so an estimate helps little. Time is O(cells).

use pathlab_sdk::{Generator, Grid, Info, Param, Probe, Setup, Unsupported, grid::GridDraft};

use super::lattice::Lattice;

pub struct Corridors;

impl Generator<Grid> for Corridors {
    fn info() -> Info {
        let corridor = Param::integer("corridor", "The cells across a corridor", 8, 1..=4096);
        Info::new("corridors", "A maze with wide corridors").param(corridor)
    }

    fn generate(draft: &mut GridDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        let mut lattice = Lattice::new(draft, setup.integer("corridor") as usize);
        for wall in lattice.spanning_tree(&mut setup.rng()) {
            for offset in 0..lattice.length(wall) {
                lattice.pierce(wall, offset, probe);
            }
        }
        Ok(())
    }
}
