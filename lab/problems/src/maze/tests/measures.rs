//! The figures of `analyze`, against counts that can be made from the fixtures' drawings.

use super::*;

fn assert_measures(file: &str, expected: &[(&str, f64)]) {
    let instance = read(file);
    let measures = instance.board.measures(instance.queries.first());
    for &(key, value) in expected {
        let measured = measures.iter().find(|measure| measure.key == key).unwrap().value;
        assert!((measured - value).abs() < 1e-9, "{key} is {measured}, not {value}");
    }
}

#[test]
fn a_square_maze_with_a_loop() {
    assert_measures(
        SQUARE,
        &[
            ("places", 11.0),
            ("passages", 11.0),
            ("dead_ends_percent", 100.0 / 11.0),
            ("straights_percent", 400.0 / 11.0),
            ("turns_percent", 500.0 / 11.0),
            ("junctions_percent", 100.0 / 11.0),
            ("mean_straight_run", 11.0 / 6.0),
            ("east_west_percent", 700.0 / 11.0),
            ("loops", 1.0),
            ("solution_length", 4.0),
            ("solution_percent", 500.0 / 11.0),
        ],
    );
}

#[test]
fn the_other_topologies() {
    assert_measures(HEX, &[("dead_ends_percent", 50.0), ("north_south_percent", 20.0), ("loops", 0.0)]);
    assert_measures(WEAVE, &[("places", 14.0), ("crossings", 2.0), ("pieces", 4.0), ("loops", 0.0)]);
    assert_measures(THREE_D, &[("stairs_percent", 200.0 / 7.0), ("pieces", 1.0)]);
}

#[test]
fn a_fork_needs_a_wrong_way_of_more_than_one_cell() {
    assert_measures(".S....G\n##.#.##\n####.##", &[("solution_forks", 1.0)]);
    assert_measures("..S...G\n#######\n#######", &[("solution_forks", 1.0)]);
}
