//! An archipelago: a fractal landscape, flooded until the wanted share of it is left dry. The sea is shallow
//! at the coasts, and is deepest far from them. Time is O(tiles).

use pathlab_sdk::{
    Generator, Info, Param, Probe, Setup, Treasure, Unsupported,
    treasure::{DEEPEST, TreasureDraft},
};

use super::{relief, settle};

pub struct Archipelago;

impl Generator<Treasure> for Archipelago {
    fn info() -> Info {
        let span = "About how many tiles lie between large islands, or 0 to suit the map";
        let info = Info::new("archipelago", "Islands with ragged coasts, shallows and deeps")
            .param(Param::number("land", "The share of tiles that are land", 0.35, 0.0..=1.0))
            .param(Param::integer("depth", "The depth of the deepest sea", 300, 1..=DEEPEST.into()))
            .param(Param::integer("span", span, 0, 0..=1_000_000));
        settle::with_params(info)
    }

    fn generate(draft: &mut TreasureDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let (width, height, mut rng) = (draft.width() as usize, draft.height() as usize, setup.rng());
        let span = match setup.integer("span") {
            0 => (4 + (width * height).isqrt() / 8).min(100) as f64,
            given => given as f64,
        };
        let heights = relief::heights(width, height, span, &mut rng);
        let sea = ((1.0 - setup.number("land")) * heights.len() as f64).round() as usize;
        if sea > 0 {
            let level = *heights.clone().select_nth_unstable_by(sea - 1, f32::total_cmp).1;
            let floor = heights.iter().copied().fold(level, f32::min);
            let (range, deepest) = ((level - floor).max(f32::MIN_POSITIVE), setup.number("depth"));
            for (tile, &height) in draft.tiles_mut().iter_mut().zip(&heights).filter(|(_, at)| **at <= level)
            {
                *tile = -1 - (f64::from((level - height) / range) * (deepest - 1.0)) as i32;
            }
        }
        settle::settle(draft.tiles_mut(), width, setup, &mut rng)
    }
}
