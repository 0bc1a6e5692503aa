//! Each generator that knossos has, beside ours of the same method. Both sides allocate, carve and free a square
//! maze, with a new seed each time.

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, SamplingMode};
use knossos::maze::{self as peer, Algorithm, OrthogonalMazeBuilder};
use pathlab_sdk::{
    Generator, Maze, Silent,
    maze::{MazeDraft, Topology},
};
use stock_maze_generators::*;

/// Where knossos cannot make one maze of this side in the ten seconds that the lab allows, the race is on a smaller one.
const SIDE: u32 = 1000;

/// The backtracker of knossos recurses once for each cell of its trail.
const STACK_BYTES: usize = 1 << 30;

fn race<G: Generator<Maze>, A: Algorithm + 'static>(
    criterion: &mut Criterion,
    name: &str,
    side: u32,
    theirs: fn() -> A,
) {
    let mut group = criterion.benchmark_group(format!("{name} {side}x{side}"));
    group.sampling_mode(SamplingMode::Flat);
    let mut seed = 0;
    group.bench_function("pathlab", |bencher| {
        bencher.iter(|| {
            seed += 1;
            let mut cells = vec![0; (side * side) as usize];
            MazeDraft::fill::<G>(Topology::Square, [side, side, 1], &mut cells, seed, &[], &mut Silent)
                .expect("every square can be carved");
            black_box(cells)
        })
    });
    group.bench_function("knossos", |bencher| {
        bencher.iter(|| {
            seed += 1;
            let builder = OrthogonalMazeBuilder::new().width(side as usize).height(side as usize);
            builder.algorithm(Box::new(theirs())).seed(Some(seed)).build()
        })
    });
    group.finish();
}

fn race_all() {
    let criterion = &mut Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    race::<Backtracker, _>(criterion, "backtracker", SIDE, || peer::RecursiveBacktracking);
    race::<Kruskal, _>(criterion, "kruskal", 160, || peer::Kruskal);
    // The Prim of knossos draws cells of the frontier, not walls.
    race::<PrimModified, _>(criterion, "prim-modified", SIDE, peer::Prim::new);
    race::<AldousBroder, _>(criterion, "aldous-broder", SIDE, || peer::AldousBroder);
    race::<HuntAndKill, _>(criterion, "hunt-and-kill", SIDE, peer::HuntAndKill::new);
    // Our preset is the same mix.
    race::<GrowingTree, _>(criterion, "growing-tree", 300, || {
        peer::GrowingTree::new(peer::Method::Newest75Random25)
    });
    race::<Eller, _>(criterion, "eller", SIDE, || peer::Eller);
    race::<Division, _>(criterion, "division", SIDE, || peer::RecursiveDivision);
    race::<BinaryTree, _>(criterion, "binary-tree", SIDE, || peer::BinaryTree::new(peer::Bias::SouthEast));
    race::<Sidewinder, _>(criterion, "sidewinder", SIDE, || peer::Sidewinder);
    criterion.final_summary();
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(race_all);
    thread.expect("cannot start a thread").join().expect("the benchmark failed");
}
