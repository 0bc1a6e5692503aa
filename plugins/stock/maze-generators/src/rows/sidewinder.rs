//! The sidewinder: cuts each row into runs by the toss of a coin, and opens one random cell of each run to a later
//! row. The last row is one corridor. Time is O(cells), with no memory of its own. Pullen, "Think Labyrinth".

use std::hint::select_unpredictable as select;

use pathlab_sdk::{
    Info, Setup, Unsupported,
    maze::{Carver, Carving},
};

use super::{
    TOPOLOGIES,
    block::{Block, X, Y, Z},
    pieces::join_pieces,
};

pub struct Sidewinder;

impl Carver for Sidewinder {
    fn info() -> Info {
        Info::new("sidewinder", "Carves runs along each row, each with one way to the next")
            .perfect()
            .only(TOPOLOGIES)
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let (block, mut rng) = (Block::of(maze), setup.rng());
        let ([width, height, depth], last) = (maze.size(), block.whole.last);
        for (y, z) in (0..depth).flat_map(|z| (0..height).map(move |y| (y, z))) {
            let exits = match (y < last[Y], z < last[Z]) {
                (true, true) => [Y, Z],
                (true, false) => [Y, Y],
                (false, true) => [Z, Z],
                (false, false) => break,
            };
            let mut run = 0;
            for x in 0..width {
                // Both outcomes are worked out and one is kept, since a processor cannot predict a coin.
                let bits = rng.bits();
                let ends = (bits & 1 == 1) | (x == last[X]);
                let exit = [x - (((bits >> 32) * (run + 1)) >> 32) as u32, y, z];
                let out = block.any_side(exit, exits[(bits >> 1 & 1) as usize], &block.whole, &mut rng);
                block.open([select(ends, exit[X], x), y, z], select(ends, out, block.straight([x, y, z], X)));
                run = select(ends, 0, run + 1);
            }
        }
        for point in (0..last[X]).map(|x| [x, last[Y], last[Z]]) {
            block.open(point, block.straight(point, X));
        }
        join_pieces(maze, &mut rng);
        Ok(())
    }
}
