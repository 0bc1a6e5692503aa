//! The maze that a generator carves.

use pathlab_abi as abi;

use super::{Maze, Topology};
use crate::{Generator, Probe, Setup, Unsupported, Variant, problem::size_methods};

/// A maze to be made. Each cell starts with every side closed, or as [`ABSENT`](super::cell::ABSENT) if it is
/// outside the maze's shape. The cells of the shape are connected.
///
/// A [`Carver`](super::Carver) never sees these bytes, and is the easier way to write a generator.
#[repr(transparent)]
pub struct MazeDraft(abi::PathlabMazeDraft);

impl MazeDraft {
    /// Runs a generator on cells of your own, as for a test. Parameters that are not named keep their presets.
    ///
    /// Panics unless the cells number `width * height * depth`, at least one, and the parameters are valid.
    pub fn fill<G: Generator<Maze>>(
        topology: Topology,
        [width, height, depth]: [u32; 3],
        cells: &mut [u8],
        seed: u64,
        params: &[(&str, &str)],
        probe: &mut impl Probe,
    ) -> Result<(), Unsupported> {
        assert_eq!(cells.len(), width as usize * height as usize * depth as usize, "one byte for each cell");
        assert!(!cells.is_empty(), "a maze has at least one cell");
        let (cells, cell_count, topology) = (cells.as_mut_ptr(), cells.len(), topology.tag());
        let mut draft = Self(abi::PathlabMazeDraft { cells, cell_count, topology, width, height, depth });
        Setup::lend(G::info(), seed, params, |setup| G::generate(&mut draft, setup, probe))
    }

    /// A byte of [`cell`](super::cell) bits for each cell.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [u8] {
        // SAFETY: a draft has at least one cell, and is only ever lent out while its cells are the borrower's alone.
        unsafe { std::slice::from_raw_parts_mut(self.0.cells, self.0.cell_count) }
    }

    /// How the cells lie.
    #[inline]
    pub fn topology(&self) -> Topology {
        Topology::from_tag(self.0.topology)
    }

    size_methods!("Cells from west to east.", "Cells from north to south.");

    /// Levels, which is 1 unless the maze is 3D.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.0.depth
    }
}
