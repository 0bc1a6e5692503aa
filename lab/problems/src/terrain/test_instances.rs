//! Small terrains for testing solvers.

use pathlab_core::{Instance, Place, Query, Size};
use pathlab_sdk::{Rng, terrain::BLOCKED};

use super::{model::Terrain, rules::Rules};

/// Rows of digits, each a cost or 0 for blocked. Every query between two of their cells is asked.
const EDGE_CASES: &[&[&str]] = &[
    // The cheapest way is round the swamp, and has more steps.
    &["191", "191", "111"],
    &["1"],
    &["0"],
    // Under `enter`, the two directions cost different amounts.
    &["13"],
    &["1", "0", "1"],
    // Each rule for diagonals gives other answers on these.
    &["10", "01"],
    &["11", "01"],
    // Under `cells`, the diagonal pays for the cells beside it.
    &["19", "91"],
    // The end of one row is no neighbour of the start of the next.
    &["001", "100"],
    // Few steps through costly cells, against many through cheap ones.
    &["2222", "1001", "1111"],
];

/// Costs below 1 catch an estimate that is too high, and fractions catch whole-number arithmetic.
const PALETTES: &[&[f64]] =
    &[&[1.0], &[1.0, 2.0, 5.0], &[1.0, 1.5, 2.0, 4.0], &[0.25, 0.4, 1.0], &[0.7, 3.1, 250.0]];

pub fn instance(rules: Rules, index: u64) -> Instance {
    match EDGE_CASES.get(index as usize) {
        Some(rows) => edge_case(rules, rows),
        None => random(rules, index),
    }
}

fn edge_case(rules: Rules, rows: &[&str]) -> Instance {
    let costs: Vec<f64> =
        rows.iter().flat_map(|row| row.bytes()).map(|digit| f64::from(digit - b'0')).collect();
    let places = 0..costs.len() as Place;
    let from = |start| places.clone().rev().map(move |goal| Query::between(start, goal));
    let queries = places.clone().flat_map(from).collect();
    Instance::new(Terrain::new(Size::flat(rows[0].len() as u32, rows.len() as u32), rules, costs), queries)
}

/// Patches of one cost, which give a search room to jump, and scattered cells.
fn random(rules: Rules, seed: u64) -> Instance {
    let mut rng = Rng::new(seed);
    let longest = if seed.is_multiple_of(8) { 40 } else { 10 };
    let [width, height] = [(); 2].map(|()| 1 + rng.below(longest));
    let (palette, blocked) = (PALETTES.get(rng.below(PALETTES.len() + 1)), [0.0, 0.15, 0.4][rng.below(3)]);
    let cost = |rng: &mut Rng| match palette {
        _ if rng.chance(blocked) => BLOCKED,
        Some(palette) => palette[rng.below(palette.len())],
        None => (50 + rng.below(450)) as f64 / 100.0,
    };
    let mut costs = vec![palette.map_or(1.0, |palette| palette[0]); width * height];
    for _ in 0..rng.below(8) {
        let [x, across, y, down] = [width, width, height, height].map(|side| rng.below(side));
        let cost = cost(&mut rng);
        costs
            .chunks_mut(width)
            .skip(y)
            .take(1 + down)
            .for_each(|row| row[x..width.min(x + 1 + across)].fill(cost));
    }
    let scattered = [0.05, 0.3, 1.0][rng.below(3)];
    for cell in &mut costs {
        if rng.chance(scattered) {
            *cell = cost(&mut rng);
        }
    }
    let mut place = || rng.below(width * height) as Place;
    let queries = (0..8).map(|_| Query::between(place(), place())).collect();
    Instance::new(Terrain::new(Size::flat(width as u32, height as u32), rules, costs), queries)
}
