//! A sparse maze: a maze of the backtracker's whose dead ends are filled in, a cell from each in turn, until a share
//! of the cells is solid. The first and last cells go only when nothing else can. Time and memory are O(cells).
//! Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Generator, Info, Maze, Param, Probe, Setup, Unsupported,
    maze::{MazeDraft, cell::ABSENT, crossings_param},
};

use crate::{
    Backtracker,
    cells::{Cells, each},
};

pub struct Sparse;

impl Generator<Maze> for Sparse {
    fn info() -> Info {
        Info::new("sparse", "Leaves a share of the cells uncarved")
            .param(Param::number("uncarved", "The share of the cells that are left solid", 0.3, 0.0..=0.95))
            .param(crossings_param())
    }

    fn generate(draft: &mut MazeDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        Backtracker::generate(draft, setup, probe)?;
        let (mut cells, mut rng) = (Cells::of(draft), setup.rng());
        let present = || (0..cells.bytes.len() as u32).filter(|&cell| cells.bytes[cell as usize] != ABSENT);
        let mut quota = (setup.number("uncarved") * present().count() as f64) as usize;
        let corners = [present().next(), present().next_back()];
        let mut crossings = present().filter(|&cell| cells.is_crossing(cell)).count();

        for spared in [corners, [None; 2]] {
            let mut tips = if quota > 0 { cells.dead_ends() } else { break };
            while quota > 0 && !tips.is_empty() {
                if tips.len() > quota {
                    rng.shuffle(&mut tips);
                }
                tips.retain_mut(|tip| {
                    if quota == 0 || spared.contains(&Some(*tip)) {
                        return false;
                    }
                    let Some(next) = fill(&mut cells, *tip, &mut crossings, probe) else { return false };
                    (*tip, quota) = (next, quota - 1);
                    cells.is_dead_end(next)
                });
            }
        }
        Ok(())
    }
}

/// Fills in a dead end, and returns the cell in which its passage now stops. A weave keeps its last crossing.
#[inline]
fn fill(cells: &mut Cells, tip: u32, crossings: &mut usize, probe: &mut impl Probe) -> Option<u32> {
    let side = cells.bytes[tip as usize];
    let mut next = cells.beyond(tip, side);
    if cells.is_crossing(next) {
        if *crossings == 1 {
            return None;
        }
        *crossings -= 1;
        // A passage cannot stop on a crossing, so the whole of it goes, and the other is laid again on the ground.
        let (middle, other) = (next, 15 & !side & !cells.opposite(side));
        each(15).for_each(|side| _ = cells.flip(middle, side, probe));
        cells.bytes[middle as usize] = 0;
        each(other).for_each(|side| _ = cells.flip(middle, side, probe));
        next = cells.beyond(middle, side);
    } else {
        cells.flip(tip, side, probe);
    }
    cells.bytes[tip as usize] = ABSENT;
    Some(next)
}
