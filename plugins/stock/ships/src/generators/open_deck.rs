//! The classic ship: a deck with no bulkheads, and the leaks and the start at random. Time is O(sections).

use pathlab_sdk::{Generator, Info, Probe, Setup, Ship, Unsupported, ship::ShipDraft};

use super::scene;

pub struct OpenDeck;

impl Generator<Ship> for OpenDeck {
    fn info() -> Info {
        scene::with_params(Info::new("open-deck", "A deck with no bulkheads, and a few leaks"))
    }

    fn generate(draft: &mut ShipDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let crossing = draft.width() + draft.height();
        scene::set(draft, setup, &mut setup.rng(), crossing as usize);
        Ok(())
    }
}
