//! Random blocks: each cell is blocked by its own throw. The many small obstacles leave little to jump over, so this
//! is the hardest kind of map for jump point search. Time is O(cells).

use pathlab_sdk::{
    Generator, Grid, Info, Param, Probe, Setup, Unsupported,
    grid::{GridDraft, cell},
};

pub struct RandomBlocks;

impl Generator<Grid> for RandomBlocks {
    fn info() -> Info {
        let blocked = Param::number("blocked", "The chance that a cell is blocked", 0.2, 0.0..=1.0);
        Info::new("random-blocks", "Blocks cells at random").param(blocked)
    }

    fn generate(draft: &mut GridDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let (mut rng, blocked) = (setup.rng(), setup.number("blocked"));
        draft.cells_mut().fill_with(|| if rng.chance(blocked) { cell::BLOCKED } else { cell::OPEN });
        super::keep_one_open(draft.cells_mut());
        Ok(())
    }
}
