//! The ways in which a mouse can move.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    #[serde(rename = "N")]
    North,
    #[serde(rename = "NE")]
    NorthEast,
    #[serde(rename = "E")]
    East,
    #[serde(rename = "SE")]
    SouthEast,
    #[serde(rename = "S")]
    South,
    #[serde(rename = "SW")]
    SouthWest,
    #[serde(rename = "W")]
    West,
    #[serde(rename = "NW")]
    NorthWest,
    #[serde(rename = "U")]
    Up,
    #[serde(rename = "D")]
    Down,
}

impl Direction {
    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::NorthEast => Self::SouthWest,
            Self::East => Self::West,
            Self::SouthEast => Self::NorthWest,
            Self::South => Self::North,
            Self::SouthWest => Self::NorthEast,
            Self::West => Self::East,
            Self::NorthWest => Self::SouthEast,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    pub fn is_stairs(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// From a cell's centre to its neighbour's, in columns and rows.
    pub fn offset(self) -> [f64; 2] {
        match self {
            Self::North => [0.0, -1.0],
            Self::NorthEast => [1.0, -0.5],
            Self::East => [1.0, 0.0],
            Self::SouthEast => [1.0, 0.5],
            Self::South => [0.0, 1.0],
            Self::SouthWest => [-1.0, 0.5],
            Self::West => [-1.0, 0.0],
            Self::NorthWest => [-1.0, -0.5],
            Self::Up | Self::Down => [0.0, 0.0],
        }
    }
}
