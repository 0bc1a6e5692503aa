//! A passenger deck: corridors from west to east, and between each two a row of cabins walled by bulkheads. Every
//! cabin has a door to one corridor and some to both, so all of the deck is connected. Time is O(sections).

use std::ops::Range;

use pathlab_sdk::{
    Generator, Info, Param, Probe, Rng, Setup, Ship, Unsupported,
    ship::{ShipDraft, section},
};

use super::scene;

pub struct Corridors;

impl Generator<Ship> for Corridors {
    fn info() -> Info {
        let info = Info::new("corridors", "Corridors, and rows of cabins walled by bulkheads")
            .param(Param::integer("cabin", "The longest side of a cabin", 4, 1..=1000))
            .param(Param::number("through", "The chance that a cabin has a second door", 0.5, 0.0..=1.0));
        scene::with_params(info)
    }

    fn generate(draft: &mut ShipDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let (width, height) = (draft.width() as usize, draft.height() as usize);
        let (mut rng, cabin) = (setup.rng(), setup.integer("cabin") as usize);
        let mut corridor = 0;
        // A row of cabins needs a corridor and a bulkhead on either side.
        while corridor + 4 < height {
            let next = (corridor + 3 + side(cabin, &mut rng)).min(height - 1);
            let rows = &mut draft.sections_mut()[(corridor + 1) * width..next * width];
            build_cabins(rows, width, cabin, setup.number("through"), &mut rng);
            corridor = next;
        }
        scene::set(draft, setup, &mut rng, (width + height) * 5 / 4);
        Ok(())
    }
}

fn side(longest: usize, rng: &mut Rng) -> usize {
    longest - rng.below(longest.div_ceil(2) + 1).min(longest - 1)
}

fn build_cabins(rows: &mut [u8], width: usize, longest: usize, through: f64, rng: &mut Rng) {
    let (mut cabins, mut west): (Vec<Range<usize>>, _) = (Vec::new(), 0);
    while west < width {
        let east = west + side(longest, rng);
        let east = if east + 1 >= width { width } else { east };
        cabins.push(west..east);
        west = east + 1;
    }
    rows.fill(section::BULKHEAD);
    let (south_wall, surely_through) = (rows.len() - width, rng.below(cabins.len()));
    for (index, cabin) in cabins.into_iter().enumerate() {
        for row in rows[width..south_wall].chunks_mut(width) {
            row[cabin.clone()].fill(section::OPEN);
        }
        let mut walls = [0, south_wall];
        rng.shuffle(&mut walls);
        let doors = 1 + usize::from(rng.chance(through) || index == surely_through);
        for wall in &walls[..doors] {
            rows[wall + cabin.start + rng.below(cabin.len())] = section::OPEN;
        }
    }
}
