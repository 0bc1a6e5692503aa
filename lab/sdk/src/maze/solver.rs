//! Solvers that see a maze's walls, and not only its graph.

use super::{Maze, Side, Sides, Topology, graph::with_view};
use crate::{Answer, Graph, Info, Place, Probe, Query, Setup, Solver, Unsupported, problem::Sealed};

/// A maze solver that sees [`Passages`]. It is compiled once for each topology, so it loses no speed by that.
///
/// Every `MazeSolver` is a [`Solver`] of mazes.
///
/// ```
/// use pathlab_sdk::{Answer, Info, Maze, Probe, Query, Setup, maze::{MazeSolver, Passages}};
///
/// /// Solves only the mazes that ask for no choice.
/// struct Corridor;
///
/// impl MazeSolver for Corridor {
///     fn info() -> Info {
///         Info::new("corridor", "Walks on until there is a choice to make")
///     }
///
///     fn prepare(_: &impl Passages, _: &Setup) -> Self {
///         Corridor
///     }
///
///     fn solve(&mut self, maze: &impl Passages, query: &Query, _: &mut impl Probe) -> Answer {
///         let (mut place, mut ahead) = (query.start, maze.exits(query.start));
///         let mut path = vec![place];
///         while !query.is_goal(place) {
///             let Some(side) = ahead.iter().find(|_| ahead.len() == 1) else { return Answer::GaveUp };
///             place = maze.through(place, side);
///             ahead = maze.exits(place).without(maze.opposite(side));
///             path.push(place);
///         }
///         Answer::along(maze, path)
///     }
/// }
///
/// pathlab_sdk::export!(|plugin| plugin.solver::<Maze, Corridor>());
/// ```
pub trait MazeSolver: Sized + 'static {
    /// Its name, claims and parameters.
    fn info() -> Info;

    /// Does the work that needs no query. It is timed apart from `solve`.
    fn prepare(maze: &impl Passages, setup: &Setup) -> Self;

    /// Answers one query on the maze that was prepared.
    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer;
}

/// A maze as a graph whose moves go through the sides of cells. The sides of a level are numbered clockwise from
/// north, by [`Side::index`]; in 3D, up and down follow.
pub trait Passages: Graph + Sealed {
    /// How the cells lie. It is known when compiling, so a branch on it costs nothing.
    fn topology(&self) -> Topology;

    /// The width, height and depth in cells.
    fn size(&self) -> [u32; 3];

    /// A byte of [`cell`](super::cell) bits for each cell.
    fn cells(&self) -> &[u8];

    /// The x, y and level of a place's cell. Both passages of a crossing are on level 0.
    fn point(&self, place: Place) -> [u32; 3];

    /// The sides by which a place can be left. A number below [`Graph::places`] that is no place has none.
    fn exits(&self, place: Place) -> Sides;

    /// Where one of a place's exits leads.
    fn through(&self, place: Place, exit: Side) -> Place;

    /// The side by which a move through this one arrives.
    fn opposite(&self, side: Side) -> Side;

    /// What a move through a side adds to the point of a cell in column `x`.
    fn offset(&self, x: u32, side: Side) -> [i32; 3];
}

impl<S: MazeSolver> Solver<Maze> for S {
    fn info() -> Info {
        <S as MazeSolver>::info()
    }

    fn prepare(maze: &Maze, setup: &Setup) -> Result<Self, Unsupported> {
        Ok(with_view!(maze, |view| <S as MazeSolver>::prepare(view, setup)))
    }

    fn solve(&mut self, maze: &Maze, query: &Query, probe: &mut impl Probe) -> Answer {
        with_view!(maze, |view| <S as MazeSolver>::solve(self, view, query, probe))
    }
}
