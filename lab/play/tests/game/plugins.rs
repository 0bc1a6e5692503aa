//! Watching algorithms, and surviving them.

use std::{process::Command, sync::Arc};

use pathlab_play::{
    app::{Choices, Key},
    rules::{Maze, Topology},
    workshop::{Event, Recipe, Role, Step, Workshop},
};
use tempfile::TempDir;

use crate::support::{Player, WORKSHOP, eventually, fixture, pathlab, record, small_size, way_out};

#[test]
fn a_solver_is_watched_to_its_answer() {
    let mut player = Player::in_maze(record(Topology::Weave));
    let moves = way_out(player.game()).len();
    player.write("g");
    player.choose("Watch a solver");
    player.choose("bfs");
    let screen = player.wait_for(&format!("Found {moves} moves"));
    assert!(screen.contains('•') && !screen.contains("Visited 0") && player.game().tally().gave_up);
}

#[test]
fn carving_is_watched_before_the_game_begins() {
    let choices = Choices { size: "9x7".into(), watch_carving: true, ..Choices::new(Topology::Square) };
    let mut player = Player::at_menu(&WORKSHOP, choices);
    player.choose("Play");
    assert!(player.wait_for("Steps").contains('░'));
    assert!(!player.wait_for("Moves 0").contains('░'));
}

#[test]
fn the_carving_that_is_shown_ends_in_the_maze_that_is_played() {
    for topology in Topology::ALL {
        let recipe = Recipe {
            topology,
            size: small_size(topology).parse().unwrap(),
            generator: "kruskal".into(),
            seed: 3,
        };
        let maze: Maze = WORKSHOP.generate(&recipe, &Arc::default()).unwrap();
        let (mut shown, mut trace) = (maze.walled_up(), WORKSHOP.trace_carving(recipe));
        eventually(|| {
            loop {
                match trace.step() {
                    Step::Event(Event::Carve(from, to)) => shown.set_passage(from, to, true),
                    Step::Event(_) => {}
                    Step::Pending => return Err("the carving does not end".into()),
                    Step::End(outcome) => return Ok(outcome.unwrap()),
                }
            }
        });
        assert_eq!(shown, maze);
    }
}

#[test]
fn a_plugin_dropped_in_is_listed_and_its_faults_end_no_game() {
    let folder = TempDir::new().unwrap();
    let workshop = Workshop::new(pathlab(), &[folder.path().to_owned()], Some(2.0));
    workshop.check(&Choices::new(Topology::Square).recipe().unwrap()).unwrap();
    let mut compiler = Command::new("cc");
    compiler
        .args(["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-I"])
        .arg(fixture("../../../abi/include"));
    assert!(
        compiler
            .arg(fixture("faulty.c"))
            .arg("-o")
            .arg(folder.path().join("faulty.so"))
            .status()
            .unwrap()
            .success()
    );

    let mut player = Player::at_menu(&workshop, Choices::new(Topology::Square));
    player.choose("Generator");
    player.wait_for("crasher");
    assert!(workshop.catalogue().of(Role::Solver).any(|solver| solver.name == "bfs"));
    player.choose("crasher");
    player.choose("Play");
    player.wait_for("the generator crasher failed: it aborted");

    player.app.begin(record(Topology::Square), &[]);
    for (solver, message) in [("cheater", "cheater is wrong"), ("sleeper", "it took more than 2 s")] {
        player.write("g");
        player.choose("Watch a solver");
        player.choose(solver);
        player.wait_for(message);
        player.press(Key::Enter);
    }
    player.steer(&way_out(player.game()));
    assert!(player.game().is_over());
}
