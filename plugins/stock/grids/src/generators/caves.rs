//! Caves: random rock, smoothed by a cellular automaton in which each cell follows the majority of the nine around
//! it. Time is O(cells × rounds).

use pathlab_sdk::{
    Generator, Grid, Info, Param, Probe, Setup, Unsupported,
    grid::{GridDraft, cell},
};

pub struct Caves;

impl Generator<Grid> for Caves {
    fn info() -> Info {
        Info::new("caves", "Smooths random rock into caves")
            .param(Param::number("rock", "The chance that a cell starts as rock", 0.45, 0.0..=1.0))
            .param(Param::integer("rounds", "How often the rock is smoothed", 5, 0..=100))
    }

    fn generate(draft: &mut GridDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let (mut rng, rock, width) = (setup.rng(), setup.number("rock"), draft.width() as usize);
        let cells = draft.cells_mut();
        cells.fill_with(|| if rng.chance(rock) { cell::BLOCKED } else { cell::OPEN });
        for _ in 0..setup.integer("rounds") {
            smooth(cells, width);
        }
        super::keep_one_open(cells);
        Ok(())
    }
}

/// What lies beyond the edge counts as rock.
fn smooth(cells: &mut [u8], width: usize) {
    let before = cells.to_vec();
    let mut open_by_column = vec![0; width + 2];
    for (y, row) in cells.chunks_mut(width).enumerate() {
        open_by_column.fill(0);
        for near in before.chunks(width).take(y + 2).skip(y.saturating_sub(1)) {
            for (open, &byte) in open_by_column[1..].iter_mut().zip(near) {
                *open += u8::from(byte == cell::OPEN);
            }
        }
        for (byte, open) in row.iter_mut().zip(open_by_column.windows(3)) {
            *byte = if open[0] + open[1] + open[2] >= 5 { cell::OPEN } else { cell::BLOCKED };
        }
    }
}
