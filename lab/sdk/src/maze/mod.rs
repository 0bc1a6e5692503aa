//! Mazes on square, hex, weave and 3D cells. Every move costs 1.
//!
//! Point (x, y, z) is place `x + width * (y + height * z)`. The lower passage of a weave's crossing is a place of
//! its own, with z = 1.

mod carving;
mod divisor;
mod draft;
mod graph;
mod sides;
mod solver;
mod topology;

use pathlab_abi as abi;

pub use carving::{Carver, Carving, Room, RoomMap, crossings_param};
pub use draft::MazeDraft;
pub use sides::{Side, Sides};
pub use solver::{MazeSolver, Passages};
pub use topology::Topology;

use crate::{
    Borrowed, Problem, Variant,
    problem::{Sealed, array, size_methods},
};

/// The bits of a cell's byte, each of which stands for an open side.
pub mod cell {
    pub use pathlab_abi::{
        PATHLAB_HEX_NORTH as HEX_NORTH, PATHLAB_HEX_NORTH_EAST as HEX_NORTH_EAST,
        PATHLAB_HEX_NORTH_WEST as HEX_NORTH_WEST, PATHLAB_HEX_SOUTH as HEX_SOUTH,
        PATHLAB_HEX_SOUTH_EAST as HEX_SOUTH_EAST, PATHLAB_HEX_SOUTH_WEST as HEX_SOUTH_WEST,
        PATHLAB_MAZE_ABSENT as ABSENT, PATHLAB_MAZE_DOWN as DOWN, PATHLAB_MAZE_EAST as EAST,
        PATHLAB_MAZE_NORTH as NORTH, PATHLAB_MAZE_SOUTH as SOUTH,
        PATHLAB_MAZE_UNDER_EAST_WEST as UNDER_EAST_WEST, PATHLAB_MAZE_UNDER_NORTH_SOUTH as UNDER_NORTH_SOUTH,
        PATHLAB_MAZE_UP as UP, PATHLAB_MAZE_WEST as WEST,
    };
}

/// A maze. A side is open in both of its cells or in neither, and none leads off the maze.
#[repr(transparent)]
pub struct Maze(abi::PathlabMaze);

impl Sealed for Maze {}

// SAFETY: both types are transparent wrappers of the structs of "maze/1".
unsafe impl Problem for Maze {
    type Draft = MazeDraft;
    const ID: &'static std::ffi::CStr = abi::MAZE_ID;
    const VARIANTS: u32 = 0b1111;
}

impl Maze {
    /// A maze over cells of your own, for a test. Panics unless they number `width * height * depth`.
    pub fn borrow(topology: Topology, [width, height, depth]: [u32; 3], cells: &[u8]) -> Borrowed<'_, Self> {
        assert_eq!(cells.len(), width as usize * height as usize * depth as usize, "one byte for each cell");
        let (cells, cell_count, topology) = (cells.as_ptr(), cells.len(), topology.tag());
        Borrowed::new(Self(abi::PathlabMaze { cells, cell_count, topology, width, height, depth }))
    }

    /// A byte of [`cell`] bits for each cell.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        // SAFETY: a `Maze` is only ever lent out while its cells are alive and unchanged.
        unsafe { array(self.0.cells, self.0.cell_count) }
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
