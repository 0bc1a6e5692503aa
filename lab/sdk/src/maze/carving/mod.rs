//! A maze under construction, seen as rooms and the walls between them.

mod crossings;
mod layout;
mod room;
mod steps;
mod view;

pub use crossings::crossings_param;
pub use room::{Room, RoomMap};

use super::{
    Maze, MazeDraft, Side, Sides, Topology,
    topology::{HEX, SQUARE, THREE_D, WEAVE},
};
use crate::{Generator, Info, Probe, Rng, Setup, Unsupported, Variant, problem::Sealed};

/// A maze generator that sees only a [`Carving`]. It is compiled once for each topology, so it loses no speed by
/// that, and it follows masks and tells the [`Probe`] of its work with no code of its own.
///
/// Every `Carver` is a [`Generator`] of mazes. One that makes weaves gains [`crossings_param`].
///
/// ```
/// use pathlab_sdk::{Info, Maze, Setup, Unsupported, maze::{Carver, Carving}};
///
/// struct Backtracker;
///
/// impl Carver for Backtracker {
///     fn info() -> Info {
///         Info::new("my-backtracker", "Carves onwards, and backs up when it is stuck").perfect()
///     }
///
///     fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
///         let mut rng = setup.rng();
///         let mut trail = vec![maze.random_room(&mut rng)];
///         while let Some(room) = trail.pop() {
///             if let Some(side) = maze.fresh_sides(room).pick(&mut rng) {
///                 trail.extend([room, maze.carve(room, side)]);
///             }
///         }
///         Ok(())
///     }
/// }
///
/// pathlab_sdk::export!(|plugin| plugin.generator::<Maze, Backtracker>());
/// ```
pub trait Carver: 'static {
    /// Its name, claims and parameters.
    fn info() -> Info;

    /// Opens passages. Take every random choice from [`Setup::rng`], so that a seed fixes the result.
    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported>;
}

/// The rooms of a maze that is being made. There is at least one, they are connected, and all walls start closed.
///
/// A room is a cell, except in a weave. There the crossings are laid beforehand, and each of a crossing's two
/// passages, with the cell at either end, is one room with up to six neighbours. So any spanning tree of the rooms
/// is a perfect maze, and a uniform one is uniform among the mazes with those crossings. Two rooms may share more
/// than one wall.
///
/// A room is *fresh* until it is *reached*, by [`carve`](Self::carve) or [`reach`](Self::reach).
///
/// Every method takes `&self`, so that a loop over [`rooms`](Self::rooms) can carve. A method that takes a room and
/// a side expects one of that room's [`sides`](Self::sides); any other spoils the maze or panics.
pub trait Carving: Sealed {
    /// How the cells lie.
    fn topology(&self) -> Topology;

    /// The width, height and depth in cells.
    fn size(&self) -> [u32; 3];

    /// How many rooms there are.
    fn room_count(&self) -> usize;

    /// The rooms in reading order, which is also their order by `<`.
    fn rooms(&self) -> impl Iterator<Item = Room>;

    /// The room that holds a cell, unless the cell is off the maze, absent or a crossing.
    fn room_at(&self, point: [u32; 3]) -> Option<Room>;

    /// The first cell of a room.
    fn point(&self, room: Room) -> [u32; 3];

    /// Any room, each as likely as any other.
    fn random_room(&self, rng: &mut Rng) -> Room;

    /// A value for each room.
    fn map<T: Clone>(&self, value: T) -> RoomMap<T>;

    /// The sides of a room that have a neighbour. There are at most six.
    fn sides(&self, room: Room) -> Sides;

    /// The sides whose neighbour is fresh.
    fn fresh_sides(&self, room: Room) -> Sides;

    /// The sides whose neighbour has been reached.
    fn reached_sides(&self, room: Room) -> Sides;

    /// The sides that have been carved.
    fn open_sides(&self, room: Room) -> Sides;

    /// The sides that face east, south or up. Each wall of the maze is an onward side of just one of its rooms.
    fn onward_sides(&self, room: Room) -> Sides;

    /// The room beyond a side.
    fn neighbour(&self, room: Room, side: Side) -> Room;

    /// The same wall, as a side of the neighbour.
    fn opposite(&self, room: Room, side: Side) -> Side;

    /// A random walk, which ends only if there is no other room. Each step takes any side, each as likely as any
    /// other, and gives that side and the room beyond it.
    fn walk(&self, start: Room, rng: &mut Rng) -> impl Iterator<Item = (Side, Room)>;

    /// Whether a room has yet to be reached.
    fn is_fresh(&self, room: Room) -> bool;

    /// Marks a room as reached.
    fn reach(&self, room: Room);

    /// Opens a wall, marks both of its rooms as reached, and returns the neighbour.
    fn carve(&self, room: Room, side: Side) -> Room;

    /// Closes a wall again.
    fn wall(&self, room: Room, side: Side);
}

impl<C: Carver> Generator<Maze> for C {
    fn info() -> Info {
        let info = <C as Carver>::info();
        let weaves = info.variants & 1 << Topology::Weave.tag() != 0;
        if weaves { info.param(crossings_param()) } else { info }
    }

    fn generate(draft: &mut MazeDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        match draft.topology() {
            Topology::Square => view::run::<C, _, SQUARE>(draft, setup, probe),
            Topology::Hex => view::run::<C, _, HEX>(draft, setup, probe),
            Topology::Weave => view::run::<C, _, WEAVE>(draft, setup, probe),
            Topology::ThreeD => view::run::<C, _, THREE_D>(draft, setup, probe),
        }
    }
}
