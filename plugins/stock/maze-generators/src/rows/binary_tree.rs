//! The binary tree: each cell opens one of its onward sides, east or south on square cells. So every passage drains
//! to the last corner, and two edges of the maze are straight corridors. Time is O(cells), with no memory of its
//! own. Pullen, "Think Labyrinth".

use pathlab_sdk::{Generator, Info, Maze, Probe, Setup, Unsupported, maze::MazeDraft};

use super::{TOPOLOGIES, dice::Dice, finish::finish};
use crate::cells::Cells;

pub struct BinaryTree;

impl Generator<Maze> for BinaryTree {
    fn info() -> Info {
        Info::new("binary-tree", "Opens each cell to the east or to the south").perfect().only(TOPOLOGIES)
    }

    fn generate(draft: &mut MazeDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        let (mut cells, mut rng) = (Cells::of(draft), setup.rng());
        let [width, height, _] = cells.size;
        for row in 0..cells.bytes.len() as u32 / width {
            let onward = |x| cells.inside([x, row % height, row / height]) & cells.onward();
            let (by_parity, at_end) = ([onward(0), onward(1)], onward(width - 1));
            let (rest, end) = cells.bytes[(row * width) as usize..].split_at_mut(width as usize - 1);
            for group in rest.chunks_mut(8) {
                let mut dice = Dice::new(&mut rng);
                for (x, byte) in group.iter_mut().enumerate() {
                    *byte |= dice.side(by_parity[x % 2]);
                }
            }
            end[0] |= Dice::new(&mut rng).side(at_end);
        }
        finish(&mut cells, &mut rng, probe);
        Ok(())
    }
}
