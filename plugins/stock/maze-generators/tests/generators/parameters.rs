//! Each parameter does what it says.

use pathlab_sdk::maze::{Topology, cell::ABSENT};

use crate::{
    catalogue::{ALL, Params, named, size},
    made::Made,
};

fn make(name: &str, topology: Topology, params: Params) -> Made {
    named(name).make(topology, size(topology, 60), 5, params)
}

#[test]
fn each_pick_gives_a_perfect_maze_with_its_own_texture() {
    for name in ["growing-tree", "growing-forest"] {
        let [newest, mix, random, oldest] = ["newest", "mix", "random", "oldest"].map(|pick| {
            assert!(ALL.iter().all(|&topology| make(name, topology, &[("pick", pick)]).loops() == 0));
            make(name, Topology::Square, &[("pick", pick)]).dead_end_percent()
        });
        assert!((9.0..11.5).contains(&newest), "{name}: the newest is the backtracker, but has {newest}%");
        assert!(newest + 3.0 < mix && mix + 3.0 < random, "{name}: {newest}, {mix}, {random}");
        // The oldest makes long straight corridors, which in a forest stop short where the trees meet.
        assert!(oldest < if name == "growing-tree" { newest } else { random - 3.0 }, "{name}: {oldest}");
        assert!(make(name, Topology::Square, &[("mix", "0.2")]).dead_end_percent() > mix + 3.0);
    }
}

#[test]
fn a_forest_of_any_number_of_trees_becomes_one() {
    for &topology in ALL {
        let [few, many] = ["1", "65535"].map(|trees| make("growing-forest", topology, &[("trees", trees)]));
        assert_eq!((few.loops(), many.loops()), (0, 0));
        assert!(many.dead_end_percent() > few.dead_end_percent() + 3.0, "a tree in each cell is Kruskal");
    }
}

#[test]
fn braid_takes_away_its_share_of_dead_ends() {
    for &topology in ALL {
        let dead_ends = |share| make("braid", topology, &[("braid", share)]).dead_ends_and_junctions().0;
        assert_eq!(make("braid", topology, &[("braid", "0")]).loops(), 0);
        assert!(dead_ends("0.75").abs_diff(dead_ends("0") / 4) <= 2, "{topology:?}");
    }
}

#[test]
fn sparse_leaves_its_share_solid_and_spares_the_corners() {
    for &topology in ALL {
        for (share, left) in [("0", 3600), ("0.25", 2700), ("0.9375", 225)] {
            let made = make("sparse", topology, &[("uncarved", share)]);
            assert_eq!((made.present(), made.loops()), (left, 0), "{topology:?}");
            assert!(left == 225 || made.cells[0] != ABSENT && made.cells[3599] != ABSENT);
        }
    }
}

#[test]
fn crossings_go_from_none_to_a_sixth_of_the_cells() {
    for name in ["kruskal", "braid", "unicursal"] {
        let [none, some, most] = ["0", "0.1", "1"].map(|chance| {
            let made = make(name, Topology::Weave, &[("crossings", chance)]);
            assert!(made.loops() == 0 || name == "braid");
            made.crossings()
        });
        assert!(
            none == 0 && (120..300).contains(&some) && (480..720).contains(&most),
            "{name}: {some}, {most}"
        );
    }
}

#[test]
fn storeys_has_as_many_stairs_as_it_is_asked_for() {
    let flights = |params| {
        let made = named("storeys").make(Topology::ThreeD, [20, 20, 4], 1, params);
        made.cells.iter().filter(|&&cell| cell & 1 << 4 != 0).count()
    };
    assert_eq!(flights(&[("stairs", "0")]), 3);
    assert!((40..160).contains(&flights(&[])));
    assert!(flights(&[("stairs", "1")]) > 800);
}
