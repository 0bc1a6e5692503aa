//! A map with no sea, on which every step takes 5 minutes. Time is O(tiles).

use pathlab_sdk::{Generator, Info, Probe, Setup, Treasure, Unsupported, treasure::TreasureDraft};

use super::settle;

pub struct Dry;

impl Generator<Treasure> for Dry {
    fn info() -> Info {
        settle::with_params(Info::new("dry", "One island that fills the map"))
    }

    fn generate(draft: &mut TreasureDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let width = draft.width() as usize;
        settle::settle(draft.tiles_mut(), width, setup, &mut setup.rng())
    }
}
