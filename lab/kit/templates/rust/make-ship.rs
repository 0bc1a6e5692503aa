//! A ship generator for pathlab. It starts out as scattered bulkheads: change `generate` to try your own idea.

use pathlab_sdk::{
    Generator, Info, Param, Probe, Setup, Ship, Unsupported,
    ship::{LIFEBOATS, ShipDraft, section},
};

struct Maker;

impl Generator<Ship> for Maker {
    fn info() -> Info {
        // Users set a parameter with `--param` or in a scenario, and the lab keeps it within its range.
        Info::new("@NAME@", "Scatters bulkheads, and springs one leak")
            .param(Param::number("bulkheads", "The chance that a section is a bulkhead", 0.1, 0.0..=1.0))
    }

    fn generate(draft: &mut ShipDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        // Take every random choice from here, so that a seed fixes the instance.
        let mut rng = setup.rng();
        let bulkheads = setup.number("bulkheads");
        // Section (x, y) is at `x + draft.width() * y`.
        let sections = draft.sections_mut();
        sections.fill_with(|| if rng.chance(bulkheads) { section::BULKHEAD } else { section::OPEN });
        sections[rng.below(sections.len())] = section::FLOODED;
        // The start must be open. A ship need not have an escape.
        let start = sections.len() - 1;
        (sections[start], sections[LIFEBOATS as usize]) = (section::OPEN, section::OPEN);
        draft.set_start(start as u32);
        draft.set_boats(draft.width() + draft.height());
        draft.set_period(4);
        Ok(())
    }
}

// One library may list any number of algorithms.
pathlab_sdk::export!(|plugin| plugin.generator::<Ship, Maker>());
