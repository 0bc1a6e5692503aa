//! The four ways in which cells lie. A view takes a topology's tag as a constant, and so is compiled for each.

pub(super) use pathlab_abi::{
    PATHLAB_MAZE_3D as THREE_D, PATHLAB_MAZE_HEX as HEX, PATHLAB_MAZE_SQUARE as SQUARE,
    PATHLAB_MAZE_WEAVE as WEAVE,
};

use crate::{Variant, problem::Sealed};

/// How cells lie beside each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// Four sides.
    Square,
    /// Six sides; in columns, the odd ones half a cell lower.
    Hex,
    /// Four sides, and one passage may cross beneath another.
    Weave,
    /// Four sides, up and down.
    ThreeD,
}

impl Topology {
    #[inline]
    pub(super) fn from_tag(tag: u32) -> Self {
        // The lab sends only the topologies that an entry declares, and the SDK declares only these.
        match tag {
            HEX => Self::Hex,
            WEAVE => Self::Weave,
            THREE_D => Self::ThreeD,
            _ => Self::Square,
        }
    }
}

impl Sealed for Topology {}

impl Variant for Topology {
    fn tag(self) -> u32 {
        match self {
            Self::Square => SQUARE,
            Self::Hex => HEX,
            Self::Weave => WEAVE,
            Self::ThreeD => THREE_D,
        }
    }
}

/// What each side of a hexagon adds to a cell's number, in even and in odd columns, where a row adds `row`.
#[inline]
pub(super) fn hex_steps(row: i32) -> [[i32; 8]; 2] {
    [[-row, 1 - row, 1, row, -1, -1 - row, 0, 0], [-row, 1, 1 + row, row, row - 1, -1, 0, 0]]
}
