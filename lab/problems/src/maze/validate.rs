//! The rules that cells must keep to be a maze.

use anyhow::{Result, bail, ensure};
use pathlab_core::Point;

use super::{
    lattice::{Lattice, Topology, Xyz},
    model::{ABSENT, UNDER_EAST_WEST, UNDER_NORTH_SOUTH},
};

/// A rule that one cell breaks.
#[derive(Debug)]
pub struct BadCell {
    pub at: Xyz,
    cause: String,
}

impl std::fmt::Display for BadCell {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.cause)
    }
}

pub fn levels(Lattice { topology, size }: Lattice) -> Result<()> {
    ensure!(
        size.depth == 1 || topology == Topology::ThreeD,
        "a {} maze has one level, so it cannot be {size}; the topology with levels is 3d",
        topology.name()
    );
    Ok(())
}

/// Says which cell first breaks which rule.
pub fn cells(lattice: Lattice, cells: &[u8]) -> Result<()> {
    levels(lattice)?;
    ensure!(cells.len() == lattice.size.cells(), "{} cells do not fill {}", cells.len(), lattice.size);
    lattice.cells().try_for_each(|at| byte(lattice, at, cells[lattice.index(at)]))?;
    lattice.cells().try_for_each(|at| sides(lattice, at, cells))
}

fn byte(lattice: Lattice, at: Xyz, byte: u8) -> Result<()> {
    let weave = lattice.topology == Topology::Weave;
    match byte {
        _ if byte >> lattice.sides().end == 0 => Ok(()),
        ABSENT => Ok(()),
        UNDER_NORTH_SOUTH | UNDER_EAST_WEST if weave => Ok(()),
        ..64 if weave => {
            bail!(BadCell {
                at,
                cause: format!(
                    "the crossing at {} needs four open sides and one lower passage",
                    point(lattice, at)
                )
            })
        }
        _ => bail!(BadCell {
            at,
            cause: format!(
                "cell {} holds {byte}, which means nothing in a {} maze",
                point(lattice, at),
                lattice.topology.name()
            )
        }),
    }
}

fn sides(lattice: Lattice, at: Xyz, cells: &[u8]) -> Result<()> {
    let is_open = |at, side| cells[lattice.index(at)] >> side & 1 != 0;
    for side in lattice.sides() {
        let beside = lattice.beside(at, side);
        let open_beyond = beside.is_some_and(|other| is_open(other, lattice.opposite(side)));
        if is_open(at, side) & !open_beyond {
            let fault = match beside {
                None => "leads off the maze".to_owned(),
                Some(other) if cells[lattice.index(other)] == ABSENT => "leads to an absent cell".to_owned(),
                Some(other) => format!("{} has a wall there", point(lattice, other)),
            };
            bail!(BadCell {
                at,
                cause: format!(
                    "the {} side of {} is open, but {fault}",
                    lattice.side_name(side),
                    point(lattice, at)
                )
            });
        }
    }
    Ok(())
}

pub fn point(lattice: Lattice, [x, y, z]: Xyz) -> Point {
    Point { z: (lattice.topology == Topology::ThreeD).then_some(z.into()), ..Point::flat(x, y) }
}
