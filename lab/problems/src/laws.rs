//! What must hold for every problem, tried on its own trials.

use pathlab_core::{
    Board, Instance, Mutate, Overlay, Problem, Query, ReadOptions, Source, capability::GraphView, load,
};

use crate::ALL;

/// The first trials of every variant of every problem.
fn trials(count: u64) -> impl Iterator<Item = (&'static dyn Problem, Instance)> {
    let variants =
        ALL.iter().flat_map(|problem| (0..problem.variant_count()).map(move |variant| (problem, variant)));
    // The task `adjacent` has no paths and no picture, so it has tests of its own.
    let variants = variants.filter(|(problem, variant)| problem.variant_name(*variant) != Some("adjacent"));
    variants.flat_map(move |(problem, variant)| {
        // The time that a problem takes here does not grow beyond that of four variants.
        let count = count.div_ceil(problem.variant_count().div_ceil(4) as u64);
        (0..count).map(move |index| (problem, problem.test_instances().unwrap().instance(variant, index)))
    })
}

#[test]
fn the_checker_accepts_the_reference_at_its_cost() {
    for (problem, Instance { board, queries, .. }) in trials(300) {
        for query in &queries {
            if let Some((path, cost)) = board.reference(query) {
                assert_eq!(board.check(query, &path), Ok(cost), "{}", problem.name());
            }
        }
    }
}

#[test]
fn the_checker_rejects_an_answer_that_lacks_an_end_or_has_a_place_too_many() {
    for (problem, Instance { board, queries, .. }) in trials(100) {
        let Some((path, _)) = board.reference(&queries[0]) else { continue };
        for wrong in [&[][..], &path[1..], &path[..path.len() - 1], &[&path[..], &[u32::MAX]].concat()] {
            assert!(board.check(&queries[0], wrong).is_err(), "{}: {wrong:?}", problem.name());
        }
    }
}

#[test]
fn a_mutation_is_a_valid_board_of_the_same_size_on_which_the_query_holds() {
    let (mut rng, mut changed) = (pathlab_sdk::Rng::new(1), std::collections::BTreeMap::new());
    for (problem, Instance { board, queries, .. }) in trials(60) {
        let Some(mutate) = board.capability::<dyn Mutate>() else { continue };
        let count = changed.entry((problem.name(), board.variant())).or_insert(0);
        for mutated in (0..5).filter_map(|_| mutate.mutated(&queries[0], &mut rng)) {
            assert_eq!((mutated.size(), mutated.variant()), (board.size(), board.variant()));
            assert_eq!(problem.board(mutated.fields()).unwrap().fields(), mutated.fields());
            if let Some((path, cost)) = mutated.reference(&queries[0]) {
                assert_eq!(mutated.check(&queries[0], &path), Ok(cost));
            }
            *count += usize::from(mutated.fields() != board.fields());
        }
    }
    assert!(changed.len() >= 11 && changed.values().all(|&count| count >= 10), "{changed:?}");
}

#[test]
fn a_board_survives_the_abi() {
    for (problem, Instance { board, .. }) in trials(100) {
        assert_eq!(problem.board(board.fields()).unwrap().fields(), board.fields());
    }
}

#[test]
fn a_board_survives_its_own_file_and_is_known_by_its_content() {
    for (problem, mut instance) in trials(200) {
        // A `.map` and a `.csv` hold no query.
        instance
            .queries
            .truncate(usize::from(!["map", "csv"].contains(&problem.saving().unwrap().own_ending())));
        let written = problem.saving().unwrap().write(
            &[instance.clone()],
            problem.saving().unwrap().own_ending(),
            &Overlay::default(),
        );
        let flags = problem
            .posing()
            .map(|posing| [vec![("problem", problem.name().into())], (posing.flags_of)(&instance)].concat());
        let options = ReadOptions::parse(ALL, flags.unwrap_or_default()).unwrap();
        let source = Source::new("file", written.unwrap().unwrap().bytes).with_options(options);
        let (known, mut loaded) = load(ALL, &source).unwrap();
        // A table of only zeros and ones always has a second reading.
        loaded.warnings.retain(|warning| !warning.contains("0 is blocked and 1 is open"));
        assert_eq!((known.name(), loaded.instances[0].hash()), (problem.name(), instance.hash()));
        assert_eq!(loaded.warnings, [""; 0]);
    }
}

#[test]
fn a_problem_writes_each_ending_that_it_lists() {
    for (problem, instance) in trials(1) {
        let (saving, instances) = (problem.saving().unwrap(), [instance]);
        let has_writer = |ending| !matches!(saving.write(&instances, ending, &Overlay::default()), Ok(None));
        assert!(saving.endings().iter().copied().all(has_writer), "{}", problem.name());
        assert!(!has_writer("unknown"), "{}", problem.name());
    }
}

#[test]
fn a_wild_answer_can_be_drawn_and_sketched() {
    for (_, Instance { board, queries, .. }) in
        trials(24).filter(|(_, trial)| trial.board.size().cells() <= 60)
    {
        let path: Vec<u32> = [u32::MAX].into_iter().chain(0..=2 * board.size().cells() as u32).collect();
        let drawing = pathlab_draw::drawing(&*board).unwrap();
        let drawn =
            drawing.draw(&Overlay { query: queries.first(), path: &path, fault: Some(path.len()) }).unwrap();
        assert!(pathlab_draw::parse(&drawn.svg()).is_ok());
        for &place in &path {
            let is_on_page = drawing.centre(place).is_some_and(|[x, y]| x < drawn.width && y < drawn.height);
            assert_eq!(is_on_page, board.point(place).is_some());
        }
        assert!(drawing.sketch(&queries[0], &path).lines().count() >= board.size().height as usize);
    }
}

#[test]
fn every_step_of_shrinking_is_valid_and_every_chain_ends() {
    type Case = (Box<dyn Board>, Query);
    for (problem, trial) in trials(60).filter(|(_, trial)| trial.board.size().cells() <= 30) {
        let first =
            || Some((problem.board(trial.board.fields()).unwrap(), trial.queries.last().unwrap().clone()));
        for (board, query) in trial.board.simpler(trial.queries.last().unwrap()) {
            assert!(problem.board(board.fields()).is_ok());
            assert!(query.goals.iter().chain([&query.start]).all(|&end| board.point(end).is_some()));
        }
        let boldest = std::iter::successors(first(), |(board, query): &Case| board.simpler(query).next());
        assert_eq!(boldest.last().unwrap().0.size().cells(), 1, "{}", problem.name());
        let timid = std::iter::successors(first(), |(board, query): &Case| board.simpler(query).last());
        // A ship's numbers may fall from 2^32 by one a step.
        assert!(
            timid.take(2000).count() < 2000
                || trial.board.fields().numbers.iter().any(|(_, number)| *number == u32::MAX)
        );
    }
}

/// `analyze --json` and the rows of generators hold these keys, so none may go or change its name.
#[test]
fn the_measures_keep_their_keys() {
    let maze = "places passages dead_ends_percent straights_percent turns_percent junctions_percent \
                mean_straight_run east_west_percent loops pieces solution_length solution_percent solution_forks";
    let treasure = "land_percent islands treasures airports greatest_depth";
    let promised = [
        maze.to_owned(),
        maze.replace("east_west", "north_south"),
        maze.replace("pieces", "pieces crossings"),
        maze.replace("pieces", "pieces stairs_percent"),
        "cells open_percent pieces largest_piece_percent solution_length".to_owned(),
        "cells open_percent pieces largest_piece_percent least_cost mean_cost greatest_cost solution_length"
            .to_owned(),
        "boats period flooded_percent bulkheads_percent solution_length".to_owned(),
        treasure.to_owned(),
        "cells walls dead_ends_percent reachable_percent best_possible_run".to_owned(),
        "cells open_percent pieces largest_piece_percent solution_length changes cells_per_change".to_owned(),
    ];
    let keys = |(_, trial): (_, Instance)| {
        let measures = trial.board.measures(trial.queries.first());
        assert!(measures.iter().all(|measure| measure.value.is_finite()));
        measures.iter().map(|measure| measure.key).collect::<Vec<_>>().join(" ")
    };
    let mut found: Vec<_> = trials(1).map(keys).collect();
    found.dedup();
    assert_eq!(found, promised);
}

/// A search over the graph, with its estimate, must be able to find what the reference finds.
#[test]
fn a_graph_has_the_best_paths_and_a_consistent_estimate() {
    for (problem, Instance { board, queries, .. }) in trials(60) {
        let Some(graph) = board.capability::<dyn GraphView>().and_then(|view| view.graph(&queries)) else {
            continue;
        };
        let moves = |from: usize| {
            let indices = graph.offsets[from] as usize..graph.offsets[from + 1] as usize;
            indices.map(|index| (graph.targets[index] as usize, graph.costs[index]))
        };
        let estimate = |from: usize, to: usize| {
            let [from, to] = [from, to].map(|place| graph.estimate.centre(&*board, place as u32));
            let sum =
                |weights: [f64; 3]| (0..3).map(|axis| weights[axis] * (from[axis] - to[axis]).abs()).sum();
            graph.estimate.weights.map(sum).into_iter().fold(0.0, f64::max)
        };
        let query = &queries[0];
        let mut best = vec![f64::INFINITY; graph.open.len()];
        let mut improved = Vec::new();
        if graph.open[query.start as usize] == 1 {
            best[query.start as usize] = 0.0;
            improved.push(query.start as usize);
        }
        while !improved.is_empty() {
            for from in std::mem::take(&mut improved) {
                for (to, cost) in moves(from) {
                    assert!(estimate(from, to) <= cost + 1e-9, "{}", problem.name());
                    if best[from] + cost < best[to] - 1e-9 {
                        best[to] = best[from] + cost;
                        improved.push(to);
                    }
                }
            }
        }
        if let Some(found) = query.goals.iter().map(|&goal| best[goal as usize]).reduce(f64::min) {
            let right = board.reference(query).and_then(|(_, cost)| cost.length()).unwrap_or(f64::INFINITY);
            assert!(found == right || (found - right).abs() < 1e-6, "{}: {found}, {right}", problem.name());
        }
    }
}
