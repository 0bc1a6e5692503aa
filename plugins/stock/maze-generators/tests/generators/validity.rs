//! Every generator makes what it promises, at every size and in every shape.

use pathlab_sdk::{
    Info, Rng, Setup, Unsupported,
    maze::{Carver, Carving, Topology, cell::ABSENT},
};

use crate::{
    catalogue::{ALL, Entry, entry, named, pairs, size},
    made::Made,
};

/// Judges what a generator makes of a draft. `None` if it refuses, which only two may.
fn judge(generator: &Entry, draft: &Made, seed: u64) -> Option<Made> {
    let order = format!("{} on {:?} {:?}, seed {seed}", generator.name, draft.topology, draft.size);
    let shaped = draft.present() < draft.cells.len();
    let made = match generator.fill(draft.clone(), seed, &[]) {
        Ok(made) => made,
        Err(refusal) => {
            let thin = draft.size.iter().filter(|&&length| length > 1).count() == 1;
            let allowed =
                generator.name == "braid" && (thin || shaped) || generator.name == "unicursal" && shaped;
            assert!(allowed && !refusal.0.is_empty(), "{order}: {refusal:?}");
            return None;
        }
    };
    assert!(draft.cells.iter().zip(&made.cells).all(|(&was, &is)| was != ABSENT || is == ABSENT), "{order}");
    let (dead_ends, junctions) = made.dead_ends_and_junctions();
    assert!(made.loops() == 0 || generator.name == "braid", "{order} has loops");
    match generator.name {
        "braid" => assert_eq!(dead_ends, 0, "{order}"),
        "unicursal" => assert_eq!(junctions, 0, "{order}"),
        _ => {}
    }
    match generator.name {
        "sparse" => {}
        "braid" | "unicursal" if shaped => {}
        _ => assert_eq!(made.present(), draft.present(), "{order} drops cells"),
    }
    Some(made)
}

/// The piece of a random shape that holds its middle cell.
fn random_shape(topology: Topology, size: [u32; 3], holes: f64, rng: &mut Rng) -> Made {
    let mut draft = Made::draft(topology, size);
    let open: Vec<_> = draft.cells.iter().map(|_| !rng.chance(holes)).collect();
    draft.cells.fill(ABSENT);
    let mut found = vec![open.len() / 2];
    while let Some(cell) = found.pop() {
        draft.cells[cell] = 0;
        let around = (0..6).filter_map(|side| draft.beyond(cell, 1 << side)).map(|(next, _)| next);
        found.extend(around.filter(|&next| open[next] && draft.cells[next] == ABSENT));
    }
    draft
}

#[test]
fn every_size_up_to_6x6() {
    for (generator, topology) in pairs() {
        for depth in 1..=if topology == Topology::ThreeD { 6 } else { 1 } {
            for (width, height) in (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height))) {
                for seed in 0..4 {
                    judge(generator, &Made::draft(topology, [width, height, depth]), seed);
                }
            }
        }
    }
}

#[test]
fn a_corridor_of_a_million_cells() {
    for (generator, _) in pairs().filter(|&(_, topology)| topology == Topology::Square) {
        judge(generator, &Made::draft(Topology::Square, [1, 1_000_000, 1]), 1);
    }
}

#[test]
fn long_corridors_in_every_direction() {
    for (generator, topology) in pairs() {
        let sizes = [[70_000, 1, 1], [1, 70_000, 1], [1, 1, 70_000]];
        for size in sizes.into_iter().filter(|size| size[2] == 1 || topology == Topology::ThreeD) {
            judge(generator, &Made::draft(topology, size), 1);
        }
    }
}

#[test]
fn mazes_of_several_bands() {
    for (name, flat, solid) in [
        ("kruskal", [400, 400, 1], [40, 40, 100]),
        ("eller", [131, 70, 1], [67, 9, 15]),
        ("division", [131, 70, 1], [67, 9, 15]),
        ("binary-tree", [131, 70, 1], [67, 9, 15]),
        ("sidewinder", [131, 70, 1], [67, 9, 15]),
    ] {
        for &topology in named(name).topologies {
            judge(
                named(name),
                &Made::draft(topology, if topology == Topology::ThreeD { solid } else { flat }),
                1,
            );
        }
    }
}

#[test]
fn shapes_with_holes_and_spurs() {
    let mut rng = Rng::new(1);
    for (generator, topology) in pairs() {
        let mut made = 0;
        for seed in 0..60 {
            let (side, holes) = (2 + seed as u32 % 23, [0.02, 0.1, 0.35][seed as usize % 3]);
            let draft = random_shape(topology, size(topology, side), holes, &mut rng);
            made += usize::from(judge(generator, &draft, seed).is_some());
        }
        let takes_masks = (generator.name, topology) != ("unicursal", Topology::ThreeD);
        assert!(made >= 45 || !takes_masks, "{} made only {made} on {topology:?}", generator.name);
    }
}

#[test]
fn a_weave_of_10x10_always_has_crossings() {
    for (generator, topology) in pairs().filter(|&(_, topology)| topology == Topology::Weave) {
        for seed in 0..100 {
            let made = judge(generator, &Made::draft(topology, [10 + seed as u32 % 2, 10, 1]), seed).unwrap();
            let rare = generator.make(topology, [10, 10, 1], seed, &[("crossings", "0.001")]);
            assert!(made.crossings() > 0 && rare.crossings() > 0, "{}, seed {seed}", generator.name);
        }
    }
}

#[test]
fn the_probe_hears_just_the_maze_that_is_made() {
    let mut rng = Rng::new(2);
    for (generator, topology) in pairs() {
        for (seed, holes) in (0..8).zip([0.0, 0.0, 0.0, 0.1].into_iter().cycle()) {
            let draft = random_shape(topology, size(topology, 14 + seed as u32), holes, &mut rng);
            let Ok(unwatched) = generator.fill(draft.clone(), seed, &[]) else { continue };
            let (made, replay) = generator.watch(draft, seed);
            assert_eq!(made, unwatched, "{} differs when it is watched", generator.name);
            assert_eq!(replay.0, made.passages().into_iter().collect(), "{} on {topology:?}", generator.name);
        }
    }
}

/// No stock generator closes a wall through the carving view, but a plugin may.
#[test]
fn a_carver_can_close_walls_again() {
    struct Regretful;

    impl Carver for Regretful {
        fn info() -> Info {
            Info::new("regretful", "Opens every wall, and closes each from its other side")
        }

        fn carve(maze: &impl Carving, _: &Setup) -> Result<(), Unsupported> {
            let walls =
                || maze.rooms().flat_map(|room| maze.onward_sides(room).iter().map(move |side| (room, side)));
            walls().for_each(|(room, side)| _ = maze.carve(room, side));
            assert!(maze.rooms().all(|room| maze.open_sides(room) == maze.sides(room)));
            assert!(maze.rooms().all(|room| maze.room_at(maze.point(room)) == Some(room)));
            walls().for_each(|(room, side)| maze.wall(maze.neighbour(room, side), maze.opposite(room, side)));
            Ok(())
        }
    }

    for &topology in ALL {
        let (made, replay) =
            entry::<Regretful>("regretful", ALL).watch(Made::draft(topology, size(topology, 12)), 1);
        assert_eq!((made.passages().len(), replay.0.len()), (4 * made.crossings(), 4 * made.crossings()));
    }
}
