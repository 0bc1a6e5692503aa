//! Seeded samples whose truth is known: how often are the intervals and verdicts right?

use std::f64::consts::TAU;

use pathlab_results::{Manifest, Row, Status};
use pathlab_sdk::Rng;
use pathlab_stats::{Ranking, Ratio, Run, RunBuilder, Verdict, compare, rank};

/// For the stated rates of 5% and 90%. Their standard errors are then 0.5 and 0.7 points.
const MANY_TRIALS: usize = 2000;

/// A machine. Each field is the standard deviation of one kind of noise, as a share of the time.
#[derive(Clone, Copy)]
struct Noise {
    build: f64,
    process: f64,
    instance: f64,
    /// It hits all the algorithms of a round alike.
    round: f64,
    sample: f64,
    /// The chance that a sample is interrupted, and takes up to three times as long.
    interruption: f64,
}

const QUIET: Noise =
    Noise { build: 0.007, process: 0.005, instance: 0.005, round: 0.01, sample: 0.01, interruption: 0.01 };
const BUSY: Noise = Noise { round: 0.3, sample: 0.02, interruption: 0.1, ..QUIET };

const INSTANCES: u64 = 6;
const PROCESSES: usize = 3;
const ROUNDS: usize = 24;

fn random_factor(rng: &mut Rng, spread: f64) -> f64 {
    (spread * (-2.0 * (1.0 - rng.fraction()).ln()).sqrt() * (TAU * rng.fraction()).cos()).exp()
}

fn row(algorithm: &str, instance: u64, samples_ns: Vec<u64>) -> Row {
    let mut sorted = samples_ns.clone();
    sorted.sort_unstable();
    Row {
        problem: "puzzle".into(),
        algorithm: algorithm.into(),
        instance: instance.to_string(),
        median_ns: Some(sorted[sorted.len() / 2]),
        samples_ns,
        processes: Some(PROCESSES as u32),
        ..Row::default()
    }
}

/// Times algorithms, each with its true amount of work.
fn measure(rng: &mut Rng, noise: Noise, algorithms: &[(&str, f64)]) -> Vec<Row> {
    let round_factors: Vec<Vec<f64>> =
        (0..INSTANCES).map(|_| (0..ROUNDS).map(|_| random_factor(rng, noise.round)).collect()).collect();
    let mut rows = Vec::new();
    for &(name, work) in algorithms {
        let (build, processes) =
            (random_factor(rng, noise.build), [(); PROCESSES].map(|()| random_factor(rng, noise.process)));
        for (instance, round_factors) in (0..).zip(&round_factors) {
            let time = 1e5 * (1 + instance) as f64 * work * build * random_factor(rng, noise.instance);
            let sample = |(round, round_factors): (usize, &f64)| {
                let interruption =
                    if rng.chance(noise.interruption) { 1.0 + 2.0 * rng.fraction() } else { 1.0 };
                (time
                    * processes[round % PROCESSES]
                    * round_factors
                    * random_factor(rng, noise.sample)
                    * interruption) as u64
            };
            rows.push(row(name, instance, round_factors.iter().enumerate().map(sample).collect()));
        }
    }
    rows
}

fn gather(rows: &[Row]) -> Run {
    let mut builder = RunBuilder::default();
    rows.iter().for_each(|row| builder.add(row));
    builder.finish()
}

fn ranking(rows: &[Row], baseline: &str) -> Ranking {
    let run = gather(rows);
    rank(&run, &Manifest::default(), &run.groups[0], &[baseline.into()])
}

/// The share of the trials in which something holds.
fn share(holds: impl FnMut(&mut Rng) -> bool) -> f64 {
    share_of(200, holds)
}

fn share_of(trials: usize, mut holds: impl FnMut(&mut Rng) -> bool) -> f64 {
    let mut rng = Rng::new(1);
    (0..trials).filter(|_| holds(&mut rng)).count() as f64 / trials as f64
}

fn two_builds(rng: &mut Rng, noise: Noise, work: f64) -> Ratio {
    ranking(&measure(rng, noise, &[("old:bfs", 1.0), ("new:bfs", work)]), "").builds[0].ratio
}

#[test]
fn equal_builds_are_seldom_called_different() {
    let called =
        |noise| share_of(MANY_TRIALS, |rng| two_builds(rng, noise, 1.0).verdict != Verdict::TooCloseToCall);
    for called in [QUIET, BUSY].map(called) {
        assert!(called <= 0.05, "{called}");
    }
    // It must hold too where one kind of noise swamps the rest.
    let lopsided =
        [Noise { process: 0.1, ..QUIET }, Noise { instance: 0.2, ..QUIET }, Noise { sample: 0.3, ..QUIET }];
    for called in lopsided.map(called) {
        assert!(called <= 0.05, "{called}");
    }
}

#[test]
fn five_percent_more_work_is_called_slower() {
    let called = |noise| share_of(MANY_TRIALS, |rng| two_builds(rng, noise, 1.05).verdict == Verdict::Slower);
    let [quiet, busy] = [QUIET, BUSY].map(called);
    assert!(quiet >= 0.9 && busy >= 0.9, "{quiet} and {busy}");
}

#[test]
fn intervals_hold_the_truth_and_are_not_far_too_wide() {
    let noise = Noise { instance: 0.1, ..BUSY };
    let holds = |truth: f64| {
        share(|rng| {
            let ratio = two_builds(rng, noise, 1.7);
            (ratio.low..ratio.high).contains(&truth)
        })
    };
    assert!(holds(1.7) >= 0.93 && holds(1.7 * 1.3) <= 0.15, "{} {}", holds(1.7), holds(1.7 * 1.3));
}

#[test]
fn a_table_of_equals_seldom_has_any_verdict() {
    let names: Vec<String> = (0..12).map(|number| number.to_string()).collect();
    let equals: Vec<(&str, f64)> = names.iter().map(|name| (name.as_str(), 1.0)).collect();
    let noise = Noise { instance: 0.2, ..QUIET };
    let (mut uncorrected, mut corrected) = (0, 0);
    for seed in 0..100 {
        let table = ranking(&measure(&mut Rng::new(seed), noise, &equals), "0");
        let ratios = || table.algorithms.iter().filter_map(|algorithm| algorithm.against_baseline);
        uncorrected += usize::from(ratios().any(|ratio| ratio.low > 1.0 || ratio.high < 1.0));
        corrected += usize::from(ratios().any(|ratio| ratio.verdict != Verdict::TooCloseToCall));
    }
    assert!(corrected <= 7 && uncorrected >= 15, "{corrected} against {uncorrected} of 100");
}

#[test]
fn single_samples_decide_only_large_gaps() {
    let verdict = |time| {
        ranking(&[row("a", 0, vec![1000]), row("b", 0, vec![time])], "a").algorithms[1].against_baseline
    };
    assert_eq!(
        [1200, 5000].map(|time| verdict(time).unwrap().verdict),
        [Verdict::TooCloseToCall, Verdict::Slower]
    );
}

#[test]
fn a_preparation_that_was_timed_once_is_a_single_sample() {
    let verdict = |prepared_once| {
        let rows = [row("a", 0, vec![1000; 6]), Row { prepared_once, ..row("b", 0, vec![1200; 6]) }];
        ranking(&rows, "a").algorithms[1].against_baseline.unwrap().verdict
    };
    assert_eq!([false, true].map(verdict), [Verdict::Slower, Verdict::TooCloseToCall]);
}

#[test]
fn losing_on_every_instance_decides_but_one_wild_round_does_not() {
    let verdict = |rows: &[Row]| ranking(rows, "a").algorithm("b").unwrap().against_baseline.unwrap().verdict;
    let pair = |(instance, time)| [row("a", instance, vec![1000; 6]), row("b", instance, vec![time; 6])];
    let unlike = |times: [u64; 3]| (0..).zip(times).flat_map(pair).collect::<Vec<_>>();
    assert_eq!(verdict(&unlike([2000, 3000, 90_000])), Verdict::Slower);
    assert_eq!(verdict(&unlike([900, 3000, 90_000])), Verdict::TooCloseToCall);
    let words =
        |times| ranking(&unlike(times), "a").algorithm("b").unwrap().against_baseline.unwrap().words();
    assert_eq!(
        [[2000, 2100, 2200], [2000, 3000, 90_000], [900, 3000, 90_000], [900, 1000, 1200]].map(words),
        ["slower", "slower on all 3", "too varied to call", "too close to call"]
    );
    assert_eq!(
        verdict(&[row("a", 0, vec![1000; 3]), row("b", 0, vec![8000, 1000, 8000])]),
        Verdict::TooCloseToCall
    );
}

#[test]
fn failing_the_hard_instances_never_pays() {
    let mut rows = measure(&mut Rng::new(1), QUIET, &[("quitter", 0.1), ("steady", 1.0), ("slow", 2.0)]);
    rows[INSTANCES as usize - 1].status = Status::Timeout;
    let table = ranking(&rows, "steady");
    let order: Vec<&str> = table.algorithms.iter().map(|algorithm| algorithm.name.as_str()).collect();
    assert_eq!((order, table.pick.as_deref()), (vec!["steady", "slow", "quitter"], Some("steady")));
    assert_eq!(table.algorithms[2].against_baseline.unwrap().verdict, Verdict::SolvedFewer);
    assert_eq!(table.common_instances, INSTANCES as usize);
}

#[test]
fn the_growth_exponent_is_found() {
    let exponent = |rng: &mut Rng| {
        let mut rows = Vec::new();
        // The two series differ a hundredfold in height, and cover different sizes.
        for (generator, height, sides) in
            [("low", 10.0, [8, 16, 32, 64]), ("high", 1000.0, [32, 64, 128, 256])]
        {
            for side in sides {
                let time = height * f64::from(side * side).powf(1.5) * random_factor(rng, 0.05);
                let (size, generator) = (Some(format!("{side}x{side}")), Some(generator.into()));
                rows.push(Row { size, generator, ..row("a", rows.len() as u64, vec![time as u64]) });
            }
        }
        ranking(&rows, "").algorithms[0].figures.as_ref().unwrap().time_growth.as_ref().unwrap().exponent
    };
    assert_eq!(share(|rng| (exponent(rng).value - 1.5).abs() < 0.05), 1.0);
    let held = share(|rng| {
        let fitted = exponent(rng);
        (fitted.low.unwrap()..fitted.high.unwrap()).contains(&1.5)
    });
    assert!((0.91..=0.99).contains(&held), "{held}");
}

/// The new run has `work` times the work, on a machine that is `drift` times as slow.
fn two_runs(rng: &mut Rng, noise: Noise, work: f64, drift: f64) -> Verdict {
    let [old, new] = [(1.0, 1.0), (work, drift)].map(|(work, drift)| {
        let mut rows = measure(rng, noise, &[("bfs", work * drift)]);
        rows.iter_mut()
            .for_each(|row| row.calibration_ns = Some((1e5 * drift * random_factor(rng, 0.01)) as u64));
        gather(&rows)
    });
    compare(&old, &new).time_changes[0].ratio.verdict
}

#[test]
fn drift_between_runs_is_not_a_change_and_does_not_hide_one() {
    for drift in [0.8, 1.0, 1.3] {
        let called = share(|rng| two_runs(rng, QUIET, 1.0, drift) != Verdict::TooCloseToCall);
        let caught = share(|rng| two_runs(rng, QUIET, 1.4, drift) == Verdict::Slower);
        assert!(called <= 0.05 && caught >= 0.95, "{called} and {caught} at a drift of {drift}");
    }
    assert!(share(|rng| two_runs(rng, QUIET, 1.1, 1.0) == Verdict::Slower) >= 0.9);
}

#[test]
fn variation_between_processes_is_not_a_change() {
    let called =
        share(|rng| two_runs(rng, Noise { process: 0.15, ..QUIET }, 1.0, 1.0) != Verdict::TooCloseToCall);
    assert!(called <= 0.05, "{called}");
}

#[test]
fn an_algorithm_that_was_wrong_gets_no_ratio_though_its_case_was_renamed() {
    let run = |case: &str, status| {
        let rows = [row("a", 0, vec![1000; 6]), Row { status, ..row("a", 1, vec![1000; 6]) }];
        gather(&rows.map(|row| Row { case_name: Some(case.into()), ..row }))
    };
    let ratios = |status| compare(&run("before", status), &run("after", Status::Ok)).time_changes.len();
    assert_eq!([Status::Ok, Status::Wrong].map(ratios), [1, 0]);
}

/// Each of `count` processes runs its own link layout, whose effect on the time `layout` draws.
fn two_projects(rng: &mut Rng, count: u32, layout: impl Fn(&mut Rng) -> f64, work: f64) -> Ratio {
    let mut rows =
        measure(rng, Noise { build: 0.0, process: 0.0, ..QUIET }, &[("old:bfs", 1.0), ("new:bfs", work)]);
    for build in rows.chunks_mut(INSTANCES as usize) {
        let layouts = Vec::from_iter((0..count).map(|_| layout(rng) * random_factor(rng, QUIET.process)));
        for row in build {
            (row.processes, row.layouts) = (Some(count), Some(count));
            for (round, sample) in row.samples_ns.iter_mut().enumerate() {
                *sample = (*sample as f64 * layouts[round % layouts.len()]) as u64;
            }
        }
    }
    ranking(&rows, "").builds[0].ratio
}

#[test]
fn several_layouts_measure_their_own_error_and_need_no_allowance() {
    let called = share_of(MANY_TRIALS, |rng| {
        two_projects(rng, 8, |rng| random_factor(rng, 0.1), 1.0).verdict != Verdict::TooCloseToCall
    });
    assert!(called <= 0.05, "{called}");
    let caught =
        share(|rng| two_projects(rng, 8, |rng| random_factor(rng, 0.015), 1.05).verdict == Verdict::Slower);
    assert!(caught >= 0.9, "{caught}");
    let steady = |name, layouts| Row { layouts, ..row(name, 0, vec![1000; 6]) };
    let high =
        |layouts| ranking(&[steady("old:a", layouts), steady("new:a", layouts)], "").builds[0].ratio.high;
    assert!(high(Some(3)) == 1.0 && high(None) > 1.02);
}

#[test]
fn a_few_slow_layouts_neither_hide_a_change_nor_cause_a_verdict() {
    let slow_by_chance =
        |chance| move |rng: &mut Rng| random_factor(rng, 0.01) * if rng.chance(chance) { 1.3 } else { 1.0 };
    let caught = share(|rng| two_projects(rng, 16, slow_by_chance(0.06), 1.05).verdict == Verdict::Slower);
    assert!(caught >= 0.9, "{caught}");
    let called = |layout: &dyn Fn(&mut Rng) -> f64| {
        share_of(MANY_TRIALS, |rng| two_projects(rng, 16, layout, 1.0).verdict != Verdict::TooCloseToCall)
    };
    let [few, some, half] = [0.06, 0.25, 0.5].map(|chance| called(&slow_by_chance(chance)));
    for called in [few, some, half, called(&|rng| random_factor(rng, 0.1))] {
        assert!(called <= 0.05, "{called}");
    }
}

/// `lean` ran on a machine that was 1.4 times as slow as it was for `wasteful`, which does 1.2 times the work.
fn resumed(rounds: [Option<&str>; 2], calibrations: [u64; 2], invocations: usize) -> Ranking {
    let mut rows = measure(&mut Rng::new(1), QUIET, &[("lean", 1.4), ("wasteful", 1.2)]);
    for row in &mut rows {
        let index = usize::from(row.algorithm == "wasteful");
        (row.rounds, row.calibration_ns) = (rounds[index].map(String::from), Some(calibrations[index]));
    }
    let (run, invocations) = (gather(&rows), vec![Default::default(); invocations]);
    rank(&run, &Manifest { invocations, ..Manifest::default() }, &run.groups[0], &[])
}

#[test]
fn samples_from_separate_rounds_are_not_paired() {
    for rounds in [[Some("second"), Some("first")], [Some("second"), None], [None, None]] {
        let table = resumed(rounds, [1400, 1000], 2);
        let ratio = table.algorithm("wasteful").unwrap().against_pick.unwrap();
        assert_eq!((table.pick.as_deref(), ratio.paired), (Some("lean"), false));
        assert!((ratio.ratio - 1.2).abs() < 0.03 && ratio.verdict == Verdict::TooCloseToCall, "{ratio:?}");
    }
    let is_paired = |table: Ranking| table.algorithms[1].against_pick.unwrap().paired;
    assert!(is_paired(resumed([Some("same"); 2], [1400, 1000], 2)));
    assert!(is_paired(resumed([None; 2], [1400, 1000], 1)) && is_paired(resumed([None; 2], [1000; 2], 2)));
}

#[test]
fn generators_are_paired_by_size_and_seed_whatever_the_order_of_their_rows() {
    let made = |name: &str, seed: u64, time: u64| Row {
        role: pathlab_core::Role::Generator,
        instance: format!("{name}/{seed}"),
        seed: Some(seed),
        rounds: Some(seed.to_string()),
        ..row(name, 0, vec![time; 6])
    };
    let rows = [made("a", 1, 1000), made("a", 2, 9000), made("b", 2, 10_800), made("b", 1, 1200)];
    let ratio = ranking(&rows, "a").algorithms[1].against_baseline.unwrap();
    assert_eq!((ratio.paired, ratio.verdict), (true, Verdict::Slower));
}
