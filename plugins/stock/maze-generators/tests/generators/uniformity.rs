//! The uniform generators give every spanning tree equally often.

use std::collections::HashMap;

use pathlab_sdk::maze::{Topology, cell::*};

use crate::{catalogue::named, made::Made};

/// Whether every one of so many trees comes up, with Pearson's χ² within five standard deviations of its mean.
fn is_uniform(name: &str, draft: &Made, trees: usize) -> bool {
    const EACH: usize = 150;
    let mut counts = HashMap::<_, usize>::new();
    for seed in 0..(EACH * trees) as u64 {
        let mut cells = named(name).fill(draft.clone(), seed, &[]).unwrap().cells;
        if draft.topology == Topology::Weave {
            // Which passage lies on top is no part of the tree.
            cells.iter_mut().for_each(|byte| *byte &= !(UNDER_NORTH_SOUTH | UNDER_EAST_WEST));
        }
        *counts.entry(cells).or_default() += 1;
    }
    let chi_squared =
        counts.values().map(|count| count.abs_diff(EACH).pow(2)).sum::<usize>() as f64 / EACH as f64;
    let freedom = (trees - 1) as f64;
    counts.len() == trees && chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt()
}

#[test]
fn wilson_and_aldous_broder_are_uniform_on_every_topology() {
    let mut notched = Made::draft(Topology::Square, [3, 3, 1]);
    notched.cells[0] = ABSENT;
    // The counts are by Kirchhoff's theorem. The weave's is of the trees that hold its one crossing.
    for (draft, trees) in [
        (Made::draft(Topology::Square, [3, 3, 1]), 192),
        (notched, 56),
        (Made::draft(Topology::Hex, [3, 2, 1]), 55),
        (Made::draft(Topology::ThreeD, [2, 2, 2]), 384),
        (Made::draft(Topology::Weave, [3, 3, 1]), 32),
    ] {
        for name in ["wilson", "aldous-broder"] {
            assert!(is_uniform(name, &draft, trees), "{name} on {:?}", draft.topology);
        }
    }
}

#[test]
fn the_test_tells_that_kruskal_is_not_uniform() {
    assert!(!is_uniform("kruskal", &Made::draft(Topology::Square, [3, 3, 1]), 192));
}
