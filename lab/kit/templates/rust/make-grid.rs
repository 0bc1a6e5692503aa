//! A grid generator for pathlab. It starts out as scattered blocks: change `generate` to try your own idea.

use pathlab_sdk::{
    Generator, Grid, Info, Param, Probe, Setup, Unsupported,
    grid::{GridDraft, cell},
};

struct Maker;

impl Generator<Grid> for Maker {
    fn info() -> Info {
        // Users set a parameter with `--param` or in a scenario, and the lab keeps it within its range.
        Info::new("@NAME@", "Blocks cells at random")
            .param(Param::number("blocked", "The chance that a cell is blocked", 0.25, 0.0..=1.0))
    }

    fn generate(draft: &mut GridDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        // Take every random choice from here, so that a seed fixes the instance.
        let mut rng = setup.rng();
        let blocked = setup.number("blocked");
        // Cell (x, y) is at `x + draft.width() * y`.
        let cells = draft.cells_mut();
        cells.fill_with(|| if rng.chance(blocked) { cell::BLOCKED } else { cell::OPEN });
        // A grid must have an open cell.
        cells[0] = cell::OPEN;
        Ok(())
    }
}

// One library may list any number of algorithms.
pathlab_sdk::export!(|plugin| plugin.generator::<Grid, Maker>());
