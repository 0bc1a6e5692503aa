//! Generators. Each lays out a deck, and then sets the scene: the leaks, the start, the boats and the flood period.

mod close_call;
mod corridors;
mod open_deck;
mod scene;

pub use close_call::CloseCall;
pub use corridors::Corridors;
pub use open_deck::OpenDeck;
