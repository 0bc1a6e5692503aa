//! A plugin that uses each item that the second release added to the SDK. Never edit it: if it stops compiling, so do
//! users' plugins. Its solvers are right only on what its generators make.

use std::{fmt::Debug, hash::Hash};

use pathlab_sdk::{
    Answer, Borrowed, Dynamic, Generator, Grid, Info, Mouse, Place, Probe, Query, Searchable, Setup, Solver,
    Terrain, Unsupported,
    dynamic::{DOOR, Incremental},
    grid::{GridDraft, cell},
    mouse::{Heading, Look, MouseDraft, MouseSolver, Robot, Stopped, Turn},
    terrain::{BLOCKED, Diagonals, Rules, StepCost, TerrainDraft},
};

fn is_data(_: impl Copy + Debug + Eq + Send + Sync) {}
fn is_key(_: impl Copy + Debug + Eq + Hash + Send + Sync) {}
fn is_searchable(_: &impl Searchable) {}

/// The places of one row, from the start to the goal.
fn along_row(query: &Query) -> Vec<Place> {
    let (start, goal) = (query.start, query.goals[0]);
    if start <= goal { (start..=goal).collect() } else { (goal..=start).rev().collect() }
}

struct Slope;

impl Generator<Terrain> for Slope {
    fn info() -> Info {
        Info::new("frozen-slope", "Three cells in a row")
    }

    fn generate(draft: &mut TerrainDraft, _: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        assert_eq!([draft.width(), draft.height()], [3u32, 1]);
        assert_eq!(draft.costs_mut(), [BLOCKED; 3]);
        draft.costs_mut().copy_from_slice(&[1.0, 5.0, 2.0]);
        Ok(())
    }
}

struct Straight;

impl Solver<Terrain> for Straight {
    fn info() -> Info {
        let rules: Option<Rules> = Rules::new(Diagonals::Never, StepCost::Ends);
        Info::new("frozen-straight", "Walks along the row").optimal().only(&[rules.unwrap()])
    }

    fn prepare(terrain: &Terrain, _: &Setup) -> Result<Self, Unsupported> {
        let (rules, size) = (terrain.rules(), [terrain.width(), terrain.height()]);
        let copy: Borrowed<Terrain> = Terrain::borrow(rules, size, terrain.costs());
        assert_eq!((copy.place([2, 0]), copy.point(2), copy.is_open(2)), (2, [2u32, 0], true));
        assert_eq!((copy.legal_moves(), copy.step(0, 1usize)), (vec![2u8, 10, 8], 3.0));
        assert!(Rules::all().count() == 10 && Rules::new(Diagonals::One, StepCost::Cells).is_none());
        match (rules.diagonals(), rules.step_cost()) {
            (Diagonals::Never, StepCost::Ends) => {}
            (Diagonals::Clear | Diagonals::One | Diagonals::Always, _)
            | (_, StepCost::Enter | StepCost::Cells) => panic!("it did not declare {rules:?}"),
        }
        is_key((rules, rules.diagonals(), rules.step_cost()));
        is_searchable(terrain);
        Ok(Self)
    }

    fn solve(&mut self, terrain: &Terrain, query: &Query, _: &mut impl Probe) -> Answer {
        let path = along_row(query);
        Answer::Found { cost: terrain.length(&path), path }
    }
}

struct Door;

impl Generator<Dynamic> for Door {
    fn info() -> Info {
        Info::new("frozen-door", "A row with one door")
    }

    fn generate(draft: &mut GridDraft, _: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        draft.cells_mut().fill(cell::OPEN);
        draft.cells_mut()[4] = DOOR;
        Ok(())
    }
}

/// Answers from its own copy of the cells, so it is right only if it hears of every change.
struct Row(Vec<bool>);

impl Solver<Dynamic> for Row {
    fn info() -> Info {
        Info::new("frozen-row", "Walks along the row").optimal()
    }

    fn prepare(grid: &Dynamic, _: &Setup) -> Result<Self, Unsupported> {
        let copy: Borrowed<Dynamic> = Dynamic::borrow([grid.width(), grid.height()], grid.cells());
        is_searchable(grid);
        let plain: &Grid = &copy;
        Ok(Self((0..plain.width()).map(|place| plain.is_open(place)).collect()))
    }

    fn solve(&mut self, grid: &Dynamic, query: &Query, _: &mut impl Probe) -> Answer {
        let path = along_row(query);
        if path.iter().all(|&place| self.0[place as usize]) {
            Answer::Found { cost: grid.length(&path), path }
        } else {
            Answer::NoPath
        }
    }
}

impl Incremental for Row {
    fn change(&mut self, _: &Dynamic, places: &[Place]) {
        places.iter().for_each(|&place| self.0[place as usize] ^= true);
    }
}

struct Hook;

impl Generator<Mouse> for Hook {
    fn info() -> Info {
        Info::new("frozen-hook", "Leads north, and then east to the centre")
    }

    fn generate(draft: &mut MouseDraft, _: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        assert_eq!([draft.width(), draft.height()], [3u32, 3]);
        draft.open([0, 0], Heading::North);
        draft.open([0, 1], Heading::East);
        Ok(())
    }
}

fn directions() {
    use {Heading::*, Look::*};
    assert_eq!(Heading::ALL, [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]);
    assert_eq!(Heading::STRAIGHT.map(|heading| heading as usize), [0, 2, 4, 6]);
    assert_eq!((NorthWest.offset(), North.turned(-1i32)), ([-1i32, 1], NorthWest));
    let looks = [Front, FrontRight, Right, BackRight, Back, BackLeft, Left, FrontLeft];
    assert_eq!(Heading::ALL.map(|target| Look::towards(North, target)), looks);
    is_key(North);
    is_data((Front, Turn::Left));
}

struct Hooked;

impl MouseSolver for Hooked {
    fn info() -> Info {
        Info::new("frozen-mouse", "Follows the hook").complete()
    }

    fn run(robot: &mut Robot, _: &Setup) -> Result<(), Stopped> {
        directions();
        assert_eq!((robot.size(), robot.stat("best-run-turns")?), ([3u32, 3], None::<f64>));
        assert!(robot.wall(Look::Left)? && !robot.wall_within(Look::Front, 2u32)?);
        assert!(robot.wall_within(Look::Front, 3)?);
        for turn in [Turn::Left, Turn::Left45, Turn::Right45, Turn::Right] {
            robot.turn(turn)?;
        }
        assert!(robot.forward(1u32)?);
        robot.face(Heading::East)?;
        assert!(robot.forward_half(2u32)? && robot.is_goal(robot.cell()));
        assert_eq!((robot.position(), robot.heading()), ([3u32, 3], Heading::East));
        assert_eq!(robot.stat("score")?, Some(5.9));
        if robot.is_recorded() {
            robot.draw_wall([0, 0], Heading::East, true);
            robot.draw_colour([0, 0], Some('g'));
            robot.draw_text([0, 0], "start");
            robot.clear_drawing();
        }
        robot.reset()
    }
}

struct Quitter;

impl MouseSolver for Quitter {
    fn info() -> Info {
        Info::new("frozen-quitter", "Gives up")
    }

    fn run(robot: &mut Robot<'_>, _: &Setup) -> Result<(), Stopped> {
        robot.give_up().inspect_err(|&stopped| {
            is_data(stopped);
            let _: Box<dyn std::error::Error> = Box::new(stopped);
        })
    }
}

pathlab_sdk::export!(|plugin| {
    plugin.generator::<Terrain, Slope>();
    plugin.solver::<Terrain, Straight>();
    plugin.generator::<Dynamic, Door>();
    plugin.incremental_solver::<Row>();
    plugin.generator::<Mouse, Hook>();
    plugin.mouse::<Hooked>();
    plugin.mouse::<Quitter>();
});
