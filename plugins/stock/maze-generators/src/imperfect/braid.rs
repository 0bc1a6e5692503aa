//! A braid: a maze of the backtracker's in which dead ends are opened into loops, into another dead end where one is
//! at hand. Time and memory are O(cells). Pullen, "Think Labyrinth".

use pathlab_sdk::{
    Generator, Info, Maze, Param, Probe, Setup, Unsupported,
    maze::{MazeDraft, Sides, cell::ABSENT, crossings_param},
};

use crate::{
    Backtracker,
    cells::{Cells, each},
};

pub struct Braid;

impl Generator<Maze> for Braid {
    fn info() -> Info {
        Info::new("braid", "Opens dead ends into loops")
            .param(Param::number("braid", "The share of dead ends that are braided away", 1.0, 0.0..=1.0))
            .param(crossings_param())
    }

    fn generate(draft: &mut MazeDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        let share = setup.number("braid");
        if share == 1.0 {
            trim_spurs(&mut Cells::of(draft))?;
        }
        Backtracker::generate(draft, setup, probe)?;

        let (mut cells, mut rng) = (Cells::of(draft), setup.rng());
        let mut dead_ends = cells.dead_ends();
        if share < 1.0 {
            rng.shuffle(&mut dead_ends);
        }
        let (wanted, mut gone) = ((share * dead_ends.len() as f64).round() as usize, 0);
        for cell in dead_ends {
            if gone >= wanted || !cells.is_dead_end(cell) {
                continue;
            }
            let closed = cells.sides(cell) & !cells.bytes[cell as usize];
            let best = cells.those(cell, closed, |next| cells.is_dead_end(next));
            if let Some(side) = Sides::of(if best == 0 { closed } else { best }).pick(&mut rng) {
                cells.flip(cell, 1 << side.index(), probe);
                gone += 1 + usize::from(best != 0);
            }
        }
        Ok(())
    }
}

/// Takes out the cells that are dead ends in any maze: those that a mask leaves with one neighbour, and so on.
fn trim_spurs(cells: &mut Cells) -> Result<(), Unsupported> {
    let thick = cells.size.iter().filter(|&&length| length > 1).count() > 1;
    if cells.bytes.len() == 1 || thick && !cells.bytes.contains(&ABSENT) {
        return Ok(());
    }
    for start in 0..cells.bytes.len() as u32 {
        let mut cell = start;
        while cells.bytes[cell as usize] != ABSENT && cells.sides(cell).count_ones() < 2 {
            cells.bytes[cell as usize] = ABSENT;
            let Some(side) = each(cells.sides(cell)).next() else {
                return Err(Unsupported::because(
                    "a maze that is one cell wide has no space for a loop, so it must have dead ends; \
                     make it wider, or set `braid` below 1",
                ));
            };
            cell = cells.beyond(cell, side);
        }
    }
    Ok(())
}
