//! A unicursal maze, or labyrinth: one passage through every cell, with no junctions. It takes a perfect maze of half
//! the size, and splits each passage into two lanes, which makes one loop; then it cuts the loop at the first cell.
//! Time and memory are O(cells). Pullen, "Think Labyrinth".
//!
//! That is done on a flat sheet of squares. The sheet lies on hexagons as it is, with its rows in zigzags. To fill a
//! 3D maze it is folded along a second labyrinth, which runs through the y-z plane.

use pathlab_sdk::{
    Generator, Info, Maze, Probe, Setup, Unsupported,
    maze::{MazeDraft, Topology, cell::*, crossings_param},
};

use super::sheet;
use crate::cells::Cells;

pub struct Unicursal;

impl Generator<Maze> for Unicursal {
    fn info() -> Info {
        Info::new("unicursal", "One winding passage, with no junctions").param(crossings_param())
    }

    fn generate(draft: &mut MazeDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        let (mut cells, mut rng) = (Cells::of(draft), setup.rng());
        if cells.size[2] > 1 {
            fold(&mut cells, [rng.bits(), rng.bits()])?;
        } else {
            let topology = if cells.topology == Topology::Weave { Topology::Weave } else { Topology::Square };
            let mut flat = Cells { bytes: cells.bytes, topology, size: cells.size };
            sheet::carve(&mut flat, rng.bits(), setup.number("crossings"))?;
            if cells.topology == Topology::Hex {
                lay_on_hexagons(&mut cells);
            }
        }
        tell(&cells, probe);
        Ok(())
    }
}

/// For each byte of a square cell, the byte in which its north, east, south and west are these sides.
fn renaming(sides: [u8; 4]) -> [u8; 16] {
    std::array::from_fn(|byte| (0..4).filter(|side| byte >> side & 1 == 1).map(|side| sides[side]).sum())
}

fn lay_on_hexagons(cells: &mut Cells) {
    let columns = [
        renaming([HEX_NORTH, HEX_SOUTH_EAST, HEX_SOUTH, HEX_SOUTH_WEST]),
        renaming([HEX_NORTH, HEX_NORTH_EAST, HEX_SOUTH, HEX_NORTH_WEST]),
    ];
    for row in cells.bytes.chunks_exact_mut(cells.size[0] as usize) {
        for (x, byte) in row.iter_mut().enumerate() {
            *byte = *byte & ABSENT | columns[x % 2][usize::from(*byte & 15)];
        }
    }
}

fn fold(cells: &mut Cells, seeds: [u64; 2]) -> Result<(), Unsupported> {
    if cells.bytes.contains(&ABSENT) {
        return Err(Unsupported::because("in 3D the passage needs a full box, so it takes no mask"));
    }
    let [width, height, depth] = cells.size;
    let topology = Topology::Square;
    let mut flat =
        Cells { bytes: &mut vec![0; cells.bytes.len()], topology, size: [width, height * depth, 1] };
    let mut folds =
        Cells { bytes: &mut vec![0; (height * depth) as usize], topology, size: [height, depth, 1] };
    sheet::carve(&mut flat, seeds[0], 0.0)?;
    sheet::carve(&mut folds, seeds[1], 0.0)?;

    // Each cell of `folds` stands for a row of the maze, and takes the next row of the sheet.
    let in_space = renaming([DOWN, SOUTH, UP, NORTH]);
    let mut rows = flat.bytes.chunks_exact(width as usize);
    follow(&folds, |row, back, onward| {
        let sides = renaming([in_space[usize::from(back)], EAST, in_space[usize::from(onward)], WEST]);
        let bytes = cells.bytes[(row * width) as usize..].iter_mut();
        bytes.zip(rows.next().unwrap_or_default()).for_each(|(byte, &flat)| *byte = sides[usize::from(flat)]);
    });
    Ok(())
}

/// Walks the passage from its first end. Gives each cell with the side behind and the side ahead, or 0 for none.
fn follow(cells: &Cells, mut step: impl FnMut(u32, u8, u8)) {
    let first = (0..cells.bytes.len() as u32).find(|&cell| cells.is_dead_end(cell));
    let (mut cell, mut back) = (first.unwrap_or_default(), 0);
    loop {
        let onward =
            if cells.is_crossing(cell) { cells.opposite(back) } else { cells.bytes[cell as usize] & !back };
        step(cell, back, onward);
        if onward == 0 {
            return;
        }
        (cell, back) = (cells.beyond(cell, onward), cells.opposite(onward));
    }
}

fn tell<P: Probe>(cells: &Cells, probe: &mut P) {
    if P::LISTENING {
        follow(cells, |cell, _, onward| {
            if onward != 0 {
                probe.carve(cells.place(cell, onward), cells.place(cells.beyond(cell, onward), onward));
            }
        });
    }
}
