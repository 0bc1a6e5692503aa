//! What the POSIX back end does in place of that which it lacks.

use crate::{
    grading::{PYTHON_BFS, SHIPS},
    support::TestDir,
};

#[test]
fn whatever_asks_for_the_sandbox_is_refused_before_any_plugin_runs() {
    let dir = TestDir::new();
    dir.write("ships.txt", SHIPS);
    dir.write("class/ann.py", format!("open({:?}, 'w')\n{PYTHON_BFS}", dir.path("ran")));
    dir.run("ship ships.txt --solver mine --plugins class/ann.py --sandbox").exits(2).says("has no sandbox");
    dir.run("grade class ships.txt --out marks").exits(2).says("has no sandbox").says("--no-sandbox");
    assert!(!dir.path("ran").exists());
    dir.run("grade class ships.txt --out marks --no-sandbox").exits(0);
    assert!(dir.path("ran").exists());
}

#[test]
fn a_run_names_the_back_end_and_a_slow_preparation_is_done_for_each_sample() {
    let dir = TestDir::new();
    dir.compile("plugins/testing/costly.c", "costly.so", &[]);
    dir.write("a.map", "type octile\nheight 1\nwidth 9\nmap\n.........\n");
    dir.write("a.scen", "version 1\n0 a.map 9 1 0 0 4 0 4\n");
    let mut command = dir.command("run a.scen --plugins costly.so --only costly --samples 2 --out out");
    assert!(command.env("COSTLY_LOG", dir.path("log")).output().unwrap().status.success());
    let row = dir.rows("out").remove(0);
    assert!(row["status"] == "ok" && row["prepared_once"] != true && dir.read("log").len() >= 2, "{row}");
    assert!(dir.read("out/run.json").contains("(POSIX back end)"));
}
