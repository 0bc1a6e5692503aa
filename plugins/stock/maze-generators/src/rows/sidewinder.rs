//! The sidewinder: cuts each row into runs by the toss of a coin, and opens one random cell of each run to a later
//! row. The last row is one corridor. Time is O(cells), and memory is that of one row. Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Generator, Info, Maze, Probe, Rng, Setup, Unsupported,
    maze::{MazeDraft, cell::ABSENT},
};

use super::{
    TOPOLOGIES, columns,
    dice::{Dice, for_each_head},
    finish::finish,
};
use crate::cells::Cells;

pub struct Sidewinder;

impl Generator<Maze> for Sidewinder {
    fn info() -> Info {
        Info::new("sidewinder", "Carves runs along each row, each with one way to the next")
            .perfect()
            .only(TOPOLOGIES)
    }

    fn generate(draft: &mut MazeDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        let (mut cells, mut rng) = (Cells::of(draft), setup.rng());
        let (along, down) = (columns::along(&cells), columns::down(&cells));
        let [width, height, depth] = cells.size;
        for row in 0..height * depth {
            // Only in 3D does a row other than the last lack some of the first row's ways out.
            let exits = if depth > 1 { cells.inside([0, row % height, row / height]) } else { u8::MAX };
            let bytes = &mut cells.bytes[(row * width) as usize..][..along.len()];
            bytes.iter_mut().zip(&along).for_each(|(byte, side)| *byte |= side);
            if row + 1 < height * depth {
                cut_into_runs(bytes, &down, exits, &mut rng);
            }
        }
        finish(&mut cells, &mut rng, probe);
        Ok(())
    }
}

#[inline(never)]
fn cut_into_runs(row: &mut [u8], down: &[u8], exits: u8, rng: &mut Rng) {
    let (last, down, mut start) = (row.len() - 1, &down[..row.len()], 0);
    let mut end_run = |end: usize, rng: &mut Rng| {
        let mut dice = Dice::new(rng);
        let exit = start + dice.below((end + 1 - start) as u32) as usize;
        row[end] &= ABSENT;
        row[exit] |= dice.side(down[exit] & exits);
        start = end + 1;
    };
    for_each_head(last, rng, &mut end_run);
    end_run(last, rng);
}
