//! Each generator leaves the share of dead ends that its method is known for.

use pathlab_sdk::maze::Topology;

use crate::catalogue::named;

fn dead_end_percent(name: &str, topology: Topology, size: [u32; 3], seeds: u64) -> f64 {
    (0..seeds).map(|seed| named(name).make(topology, size, seed, &[]).dead_end_percent()).sum::<f64>()
        / seeds as f64
}

/// The shares were measured on Walter Pullen's Daedalus, at 100×100.
#[test]
fn dead_ends_are_within_a_point_of_the_known_shares() {
    for (name, least, most) in [
        ("backtracker", 10.0, 10.0),
        ("hunt-and-kill", 9.3, 10.2),
        ("division", 23.2, 23.2),
        ("binary-tree", 25.0, 25.0),
        ("sidewinder", 27.6, 27.6),
        ("eller", 28.0, 30.0),
        ("wilson", 29.4, 29.4),
        ("aldous-broder", 29.4, 29.4),
        ("kruskal", 30.5, 30.5),
        ("prim-true", 30.5, 30.5),
        ("prim-modified", 35.5, 35.5),
    ] {
        let share = dead_end_percent(name, Topology::Square, [100, 100, 1], 10);
        assert!((least - 1.0..=most + 1.0).contains(&share), "{name} has {share}% dead ends");
    }
}

#[test]
fn uniform_trees_have_their_known_shares_on_hex_and_3d_cells() {
    for name in ["wilson", "aldous-broder"] {
        for (topology, size, known) in
            [(Topology::Hex, [150, 150, 1], 32.17), (Topology::ThreeD, [40; 3], 32.75)]
        {
            let share = dead_end_percent(name, topology, size, 3);
            assert!((share - known).abs() < 0.5, "{name} has {share}% dead ends on {topology:?}");
        }
    }
}
