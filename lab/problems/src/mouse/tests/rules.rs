//! One test for each rule. The expected figures are worked out by hand from the rules.

use pathlab_core::{Board, Interactive, Response};

use super::{FIVE, empty, maze, replies, scorecard, send};
use crate::mouse::model::middle_of;

/// 3 + 1 + 3 = 7.
const RUN: &str = "moveForward 2; turnRight; moveForward 2";
/// From the end of that run to the start, facing north: 2 + 3 + 1 + 3 + 2 = 11.
const BACK: &str = "turnLeft; turnLeft; moveForward 2; turnLeft; moveForward 2; turnLeft; turnLeft";

#[test]
fn the_mouse_starts_at_the_bottom_left_facing_north_and_is_shown_only_the_size() {
    assert_eq!(replies(&maze(FIVE), "wallFront; wallRight; wallBack; wallLeft"), "false true true true");
    let wide = empty(7, 4);
    assert_eq!(replies(&wide, "mazeWidth; mazeHeight"), "7 4");
    let shown = (&wide as &dyn Board).solver_fields();
    assert_eq!((shown.arrays.len(), shown.values()), (0, vec![7, 4]));
}

#[test]
fn the_goals_are_the_central_cells() {
    let goals = |width, height| {
        let maze = empty(width, height);
        maze.all_cells().filter(|&cell| maze.is_goal(middle_of(cell))).collect::<Vec<_>>()
    };
    assert_eq!(goals(16, 16), [[7, 7], [8, 7], [7, 8], [8, 8]]);
    assert_eq!(goals(5, 4), [[2, 1], [2, 2]]);
    assert_eq!(goals(5, 5), [[2, 2]]);
}

#[test]
fn a_maze_whose_centre_is_sealed_has_no_query() {
    let sealed = FIVE
        .replace("o   o   o   o---o", "o   o   o---o---o")
        .replace("|         G     ", "|       | G |   ");
    let instance = maze(&sealed).into_instance();
    assert_eq!((instance.queries.len(), instance.no_query_cause.is_some()), (0, true));
    assert_eq!(maze(FIVE).into_instance().queries.len(), 1);
}

#[test]
fn a_half_step_is_blocked_by_a_post_or_a_wall() {
    let diagonals = "wallFrontRight; wallBackRight; wallBackLeft; wallFrontLeft";
    assert_eq!(replies(&empty(5, 5), &format!("moveForward; {diagonals}")), "ack true true true true");
    // On the edge north of the start, there are posts to each side, and walls to the south-east and the west.
    let on_edge = format!("moveForwardHalf; wallLeft; wallRight; wallFront; wallBack; {diagonals}");
    assert_eq!(replies(&maze(FIVE), &on_edge), "ack true true false false false true true true");
}

#[test]
fn a_wall_command_looks_at_each_of_the_next_half_steps_and_at_least_one() {
    let five = maze(FIVE);
    assert_eq!(replies(&five, "wallFront 8; wallFront 9; wallFront 2000000000"), "false true true");
    assert_eq!(
        replies(&five, "wallFront 0; wallRight 0; wallRight -3; wallFront far"),
        "false true true false"
    );
    assert_eq!(replies(&five, "moveForward 2; wallRight 6; wallRight 7"), "ack false true");
}

#[test]
fn the_ranges_tell_just_what_wall_commands_do() {
    let names = ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"];
    let five = maze(FIVE);
    let mut simulation = five.simulate(false);
    for _ in 0..8 {
        send(&mut *simulation, "moveForwardHalf");
        let ranges = send(&mut *simulation, "pathlabRanges");
        let range =
            |name| (1..).find(|n| send(&mut *simulation, &format!("wall{name} {n}")) == "true").unwrap() - 1;
        assert_eq!(ranges, names.map(range).map(|range: u32| range.to_string()).join(" "));
    }
}

#[test]
fn turns_are_by_90_or_45_degrees_and_each_counts_one() {
    let open = empty(5, 5);
    for (turns, is_blocked, count) in [
        ("turnRight", false, 1),
        ("turnRight90", false, 1),
        ("turnRight45; turnRight45", false, 2),
        ("turnRight45", true, 1),
        ("turnLeft", true, 1),
        ("turnRight; turnLeft90", false, 2),
        ("turnRight; turnRight45; turnLeft45", false, 3),
    ] {
        let said = replies(&open, &format!("{turns}; wallFront; getStat total-turns"));
        assert_eq!(said, format!("{}{is_blocked} {count}", "ack ".repeat(count)), "{turns}");
    }
}

#[test]
fn a_move_that_cannot_begin_crashes_and_changes_nothing() {
    let five = maze(FIVE);
    let after = "getStat total-distance; wallFront 8; wallFront 9";
    for bad in ["moveForward 0", "moveForwardHalf -1", "moveForward x", "moveForward 99999999999"] {
        assert_eq!(replies(&five, &format!("{bad}; {after}")), "crash 0 false true", "{bad}");
    }
    assert_eq!(
        replies(&five, &format!("turnRight; moveForward; turnLeft; {after}")),
        "ack crash ack 0 false true"
    );
}

#[test]
fn a_later_crash_goes_as_far_as_it_can_is_charged_in_full_and_may_go_on() {
    let commands = "moveForward 10; getStat total-distance; getStat total-effective-distance; wallFront; \
                    turnRight; moveForward 4";
    assert_eq!(replies(&maze(FIVE), commands), "crash 20 11 true ack ack");
    let card = scorecard(&maze(FIVE), commands);
    assert_eq!((card.figures["crashes"], card.figures["cells_explored"]), (1.0, 9.0));
    assert_eq!(card.mistake.as_deref(), Some("its `moveForward 10` crashed in cell 0,4"));
}

#[test]
fn each_half_step_after_the_second_counts_half() {
    for (half_steps, effective) in [(1, "1"), (2, "2"), (3, "2.5"), (4, "3"), (7, "4.5")] {
        let commands = format!("moveForwardHalf {half_steps}; getStat total-effective-distance");
        assert_eq!(replies(&maze(FIVE), &commands), format!("ack {effective}"));
    }
}

#[test]
fn a_run_starts_with_its_first_move_and_not_with_the_turns_before() {
    let card = scorecard(&maze(FIVE), &format!("turnLeft; turnRight; {RUN}"));
    assert_eq!((card.figures["best_run"], card.figures["turns"], card.score), (7.0, 3.0, 7.9));
}

#[test]
fn a_run_finishes_only_if_a_move_or_turn_ends_in_a_goal_cell() {
    let five = maze(FIVE);
    let best = |commands: &str| scorecard(&five, commands).figures.get("best_run").copied();
    assert_eq!(best("moveForward 2; turnRight; moveForward 3"), None, "it drove through the centre");
    // The west edge of a cell belongs to it, and the east edge does not.
    assert_eq!(best("moveForward 2; turnRight; moveForwardHalf 3"), Some(6.5));
    assert_eq!(best("moveForward 2; turnRight; moveForwardHalf 5"), None);
    assert_eq!(scorecard(&empty(2, 2), "turnLeft").score, 0.1);
}

#[test]
fn the_best_run_is_the_cheapest_so_far() {
    let slow = "moveForward; moveForward; turnRight; moveForward; moveForward";
    for (first, second) in [(slow, RUN), (RUN, slow)] {
        let card = scorecard(&maze(FIVE), &format!("{first}; {BACK}; {second}"));
        // The totals are 9 + 11 + 7.
        assert_eq!((card.figures["best_run"], card.score), (7.0, 9.7));
    }
}

#[test]
fn a_run_that_ends_in_the_start_cell_is_dropped() {
    let aborted = "moveForward; turnLeft; turnLeft; moveForward; turnLeft; turnLeft";
    assert!(replies(&maze(FIVE), &format!("{aborted}; getStat current-run-turns")).ends_with(" 2"));
    let card = scorecard(&maze(FIVE), &format!("{aborted}; {RUN}"));
    assert_eq!((card.figures["best_run"], card.score), (7.0, 8.5));
}

#[test]
fn a_reset_goes_back_to_the_start_and_adds_15_once_to_the_next_run() {
    let five = maze(FIVE);
    let commands = "moveForward; turnRight; wasReset; ackReset; ackReset; getStat total-effective-distance";
    assert_eq!(replies(&five, commands), "ack ack false ack ack 2");
    let card = scorecard(&five, &format!("{commands}; {RUN}"));
    assert_eq!((card.figures["best_run"], card.score), (22.0, 24.5));
    assert_eq!(scorecard(&five, &format!("{commands}; {RUN}; {BACK}; {RUN}")).figures["best_run"], 7.0);
}

#[test]
fn statistics_have_no_best_run_and_a_score_of_2000_until_the_centre_is_reached() {
    let scopes = ["total", "best-run", "current-run"];
    let names = scopes
        .map(|scope| ["distance", "turns", "effective-distance"].map(|s| format!("getStat {scope}-{s};")));
    let all = names.as_flattened().concat() + "getStat score";
    let five = maze(FIVE);
    let mut simulation = five.simulate(false);
    assert_eq!(send(&mut *simulation, &all), "0 0 0 -1 -1 -1 0 0 0 2000");
    send(&mut *simulation, "turnLeft; turnRight; moveForward 2; turnRight; moveForwardHalf 3; turnLeft");
    assert_eq!(send(&mut *simulation, &all), "7 4 5.5 7 1 5.5 7 1 5.5 7.45");
}

#[test]
fn drawing_has_no_reply_and_no_effect() {
    let drawing = "setWall 0 0 n; clearWall 0 0 e; setColor 1 1 G; clearColor 1 1; clearAllColor; \
                   setText 99 -1 two words; clearText 0 0; clearAllText";
    assert_eq!(replies(&maze(FIVE), &format!("{drawing}; wallFront; wallRight")), "false true");
    assert_eq!(scorecard(&maze(FIVE), &format!("{drawing}; {RUN}")).warnings, [""; 0]);
}

#[test]
fn an_unknown_command_is_ignored_and_named_until_the_next_reply() {
    let five = maze(FIVE);
    let mut simulation = five.simulate(false);
    let unknown = "turnLeft 2; getStat speed; moveForward 1 2; setColor 0 0 pink; WallFront; moveFoward";
    assert_eq!(send(&mut *simulation, unknown), "");
    assert!(
        simulation.progress().ends_with("be waiting for a reply to `moveFoward`, which is not a command")
    );
    assert_eq!(send(&mut *simulation, "  moveForward   2\r"), "ack");
    assert!(simulation.progress().starts_with("it was in cell 0,2"));
    assert!(
        simulation
            .finish()
            .failure
            .unwrap()
            .ends_with("6 lines with no valid command, the first of them `turnLeft 2`")
    );
}

#[test]
fn a_mouse_is_stopped_after_200_replies_for_each_cell_and_scored_as_it_stands() {
    let five = maze(FIVE);
    let mut simulation = five.simulate(false);
    send(&mut *simulation, RUN);
    let turns = (0..).take_while(|_| simulation.request("turnLeft") != Response::Stop).count();
    let card = simulation.finish();
    assert_eq!((turns, card.score, card.failure), (200 * 25 - 3, 507.4, None));
    assert!(card.warnings[0].contains("stopped after 5000 replies"));
}

#[test]
fn a_mouse_that_only_draws_is_stopped() {
    let five = maze(FIVE);
    for line in ["setColor 0 0 r", "pathlabRanges", ""] {
        let mut simulation = five.simulate(true);
        assert_eq!((0..).take_while(|_| simulation.request(line) != Response::Stop).count(), 25_000);
        assert!(simulation.finish().failure.unwrap().contains("25000 lines in a row"));
    }
}

#[test]
fn a_mouse_that_never_reaches_a_goal_fails_and_scores_2000() {
    let card = scorecard(&maze(FIVE), "moveForward");
    assert_eq!(card.score, 2000.0);
    assert_eq!(card.failure.as_deref(), Some("it never reached the centre, and ended in cell 0,1"));
}
