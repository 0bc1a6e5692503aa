//! Puts treasures and airports on a map.

use pathlab_sdk::{Info, Param, Rng, Setup, Unsupported, treasure::AIRPORT};

/// Adds the parameters that [`settle`] reads.
pub fn with_params(info: Info) -> Info {
    let airports =
        "How many airports there are, or -1 for one to every 5 columns or 5 rows, whichever is fewer";
    let treasures = "The chance that a tile of land holds a treasure";
    info.param(Param::integer("airports", airports, -1, -1..=1 << 28)).param(Param::number(
        "treasures",
        treasures,
        0.05,
        0.0..=1.0,
    ))
}

/// Airports go on land. Once that is full, each further one is an island of its own making.
pub fn settle(tiles: &mut [i32], width: usize, setup: &Setup, rng: &mut Rng) -> Result<(), Unsupported> {
    let airports = usize::try_from(setup.integer("airports")).unwrap_or(width.min(tiles.len() / width) / 5);
    if airports > tiles.len() {
        return Err(Unsupported::because(format!("{airports} airports do not fit on {} tiles", tiles.len())));
    }
    let (treasures, mut land) = (setup.number("treasures"), 0);
    for tile in tiles.iter_mut().filter(|tile| **tile == 0) {
        land += 1;
        if rng.chance(treasures) {
            *tile = 2 + rng.below(8) as i32;
        }
    }
    // Selection sampling (Knuth's Algorithm S), over the land and the sea side by side.
    let mut wanted = [airports.min(land), airports.saturating_sub(land)];
    let mut left = [land, tiles.len() - land];
    for tile in tiles {
        let kind = usize::from(*tile < 0);
        if wanted[kind] > 0 && rng.below(left[kind]) < wanted[kind] {
            *tile = AIRPORT;
            wanted[kind] -= 1;
        }
        left[kind] -= 1;
    }
    Ok(())
}
