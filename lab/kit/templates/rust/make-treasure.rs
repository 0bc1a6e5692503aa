//! A treasure generator for pathlab. It starts out as scattered tiles: change `generate` to try your own idea.

use pathlab_sdk::{
    Generator, Info, Param, Probe, Setup, Treasure, Unsupported,
    treasure::{AIRPORT, TreasureDraft},
};

struct Maker;

impl Generator<Treasure> for Maker {
    fn info() -> Info {
        // Users set a parameter with `--param` or in a scenario, and the lab keeps it within its range.
        Info::new("@NAME@", "Scatters sea, treasure and airports")
            .param(Param::number("sea", "The chance that a tile is sea", 0.55, 0.0..=1.0))
    }

    fn generate(draft: &mut TreasureDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        // Take every random choice from here, so that a seed fixes the instance.
        let mut rng = setup.rng();
        let sea = setup.number("sea");
        // The tile in column x of row r is at `x + draft.width() * r`, and starts as bare land.
        for tile in draft.tiles_mut() {
            if rng.chance(sea) {
                *tile = -1 - rng.below(200) as i32;
            } else if rng.chance(0.002) {
                *tile = AIRPORT;
            } else if rng.chance(0.05) {
                *tile = 2 + rng.below(8) as i32;
            }
        }
        Ok(())
    }
}

// One library may list any number of algorithms.
pathlab_sdk::export!(|plugin| plugin.generator::<Treasure, Maker>());
