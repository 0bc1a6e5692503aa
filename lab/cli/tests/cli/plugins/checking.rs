//! `plugin check` on faults that are more than one wrong answer.

use crate::support::{Ran, TestDir};

fn check(arguments: &str, edits: &[(&str, &str)]) -> (Ran, TestDir) {
    let dir = TestDir::new();
    dir.plant(arguments, "plugin.c", edits);
    (dir.run("plugin check mine --trials 200").exits(1), dir)
}

#[test]
fn state_that_one_query_leaves_for_the_next_is_named() {
    let clear = "memset(moves, 0xff, graph->places * sizeof *moves);";
    let once = "memset(search->moves = malloc(bytes), 0xff, bytes);";
    let (checked, _) = check("", &[(clear, ""), ("search->moves = malloc(bytes);", once)]);
    assert!(checked.offer("To debug it")[0].starts_with("valgrind"));
    assert_eq!(checked.prints("It fails only after it was asked from").cells(), 2);
}

#[test]
fn state_that_outlives_an_instance_is_named() {
    let (checked, _) = check(
        "",
        &[(
            "    (void)host;\n",
            "    static int calls;\n    if (++calls == 9) return PATHLAB_FAILED;\n    (void)host;\n",
        )],
    );
    checked.prints("in a new process it does not");
}

#[test]
fn a_fault_that_needs_a_large_instance_is_found() {
    let (checked, dir) = check(
        "--problem grid",
        &[(
            "    (void)instance;\n",
            "    if (((const PathlabGrid *)instance)->cell_count > 5000) abort();\n",
        )],
    );
    assert!((5001..=5250).contains(&checked.cells()), "{}", checked.out);
    dir.paste(&checked.offer("To repeat it")[0]).exits(1);
}

#[test]
fn a_fault_that_needs_the_trace_is_found() {
    let (checked, _) = check(
        "",
        &[("if (trace) trace->", "if (trace) return PATHLAB_NO_PATH;\n        if (trace) trace->")],
    );
    assert_eq!(checked.prints("Tracing was on").cells(), 1);
}

#[test]
fn a_generator_that_ignores_its_seed_is_caught() {
    let (checked, _) = check("--role generator", &[("uint64_t rng = host->seed;", "static uint64_t rng;")]);
    checked.prints("two different results");
}

#[test]
fn a_false_claim_to_be_uniform_is_caught() {
    let (checked, _) = check("--role generator", &[("PATHLAB_CLAIM_PERFECT", "PATHLAB_CLAIM_UNIFORM")]);
    checked.prints("it claims to be uniform, but");
}

#[test]
fn a_generator_is_tried_with_masks_and_with_the_ends_of_its_ranges() {
    let (checked, dir) =
        check("--role generator", &[("maze->cells[*next] == 0", "(maze->cells[*next] & 63) == 0")]);
    dir.paste(&checked.prints("--param mask=").offer("To repeat it")[0]).exits(1).says("absent");
    let (checked, dir) = check(
        "--role generator --problem grid",
        &[("grid->cells[0] = PATHLAB_GRID_OPEN;", "grid->cells[0] = blocked < 1;")],
    );
    dir.paste(&checked.prints("--param blocked=1").offer("To repeat it")[0])
        .exits(1)
        .says("every cell blocked");
    dir.run("plugin check mine --trials 200 --param blocked=0.5").exits(0);
    dir.run("plugin check mine --param bloked=0.5").exits(2).says("did you mean \"blocked\"");
}

#[test]
fn a_table_that_makes_no_sense_is_caught() {
    check("", &[("= GRAPH_VARIANTS", "= 0")]).0.prints("it supports no topology");
    check("", &[("= PATHLAB_CLAIM_OPTIMAL", "= PATHLAB_CLAIM_PERFECT")])
        .0
        .prints("more than a maze solver can claim");
    check("", &[("= GRAPH_PROBLEM", "= \"maze\"")]).0.says("does not know").prints("has no algorithm");
    check("", &[("= PATHLAB_ABI_VERSION", "= 2")]).0.prints("built for ABI version 2");
    check("", &[("    (void)host;\n", "    if (host) return PATHLAB_UNSUPPORTED;\n")])
        .0
        .prints("nothing was tested");
}

#[test]
fn a_loop_with_no_end_fails_and_leaves_no_process() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/faults.c", "faults.so", &[]);
    dir.run("plugin check faults.so --only endless-loop --seconds 0.3")
        .exits(1)
        .prints("timeout: ")
        .prints("1x1");
    assert_eq!(dir.processes(), 0);
}

#[test]
fn a_reader_that_stops_early_does_not_make_a_plugin_pass() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/faults.c", "faults.so", &[]);
    let (_, closed) = std::io::pipe().unwrap();
    assert!(!dir.command("plugin check faults.so --only no-path").stdout(closed).status().unwrap().success());
}

#[test]
fn a_cpp_exception_reaches_the_user_in_a_worker_and_in_the_process() {
    let dir = TestDir::new();
    let next = dir.run("plugin new mine --lang cpp").exits(0).offer("Next");
    dir.edit("mine/plugin.cpp", &[("probe.visit(place);", "parent.at(place + 1) += 0;")]);
    dir.paste(&next[0]).exits(0);
    let checked = dir.paste(&next[1]).exits(1).prints("crashed: vector");
    let debug = checked.offer("To debug it").remove(0);
    dir.paste(debug.split_once("--args ").unwrap().1).exits(1).prints("crashed: vector");
}
