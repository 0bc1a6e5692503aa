//! The public items of version 1 of the SDK, each with its type. Compiling this is the check. Never edit it.

#![allow(dead_code, reason = "it only has to compile")]

use std::{ffi::CStr, fmt::Debug, hash::Hash};

use pathlab_sdk::{
    Answer, Borrowed, Cost, Graph, GraphKind, GraphTask, Grid, Info, Maze, Param, Place, Probe, Problem,
    Query, Rng, Searchable, Setup, Ship, Silent, Treasure, Unsupported, Variant,
    grid::{GridDraft, MOVES},
    maze::{Carving, MazeDraft, Passages, Room, RoomMap, Side, Sides, Topology, cell::*, crossings_param},
    ship::{LIFEBOATS, ShipDraft, ShipTables},
    treasure::{Task, TreasureDraft, TreasureTables, flight_cost, step_cost},
};

/// A user's own graph and probe need only these methods.
struct Own;

impl Graph for Own {
    const KIND: GraphKind = <Maze as Searchable>::KIND;

    fn places(&self) -> usize {
        1
    }

    fn neighbours(&self, _: u32) -> impl Iterator<Item = (u32, u64)> {
        std::iter::empty()
    }

    fn estimate(&self, _: Place, _: Place) -> Cost {
        0
    }

    fn length(&self, _: &[Place]) -> f64 {
        0.0
    }
}

impl Probe for Own {
    const LISTENING: bool = !Silent::LISTENING;

    fn carve(&mut self, _: Place, _: Place) {}
    fn wall(&mut self, _: Place, _: Place) {}
    fn count(&mut self, _: &CStr, _: u64) {}
}

impl GraphTask for Own {
    type Output = Option<(Place, Cost)>;

    fn run(self, graph: &impl Graph) -> Self::Output {
        graph.predecessors(0).next()
    }
}

fn is_key(_: impl Copy + Debug + Eq + Hash + Send + Sync) {}
fn is_data(_: impl Clone + Debug + Send + Sync) {}

fn general<P: Problem + Searchable>(instance: &P, _: &P::Draft, variant: impl Variant) {
    let (tables, GraphKind { unit_costs, deadlines, .. }): (P::Tables, _) = (instance.tables(), P::KIND);
    let _: (Option<(Place, Cost)>, bool) = (instance.with_graph(&tables, Own), unit_costs && deadlines);
    let query @ Query { start, goals, .. } = Query::new(0, &[1]);
    let _: (Place, &[Place]) = (start, goals);
    let answer = Answer::Found { path: vec![0], cost: 0.0 };
    let info = Info::new("", "").uniform().only(&[variant]);
    let mut rng: Rng = Setup::lend(info.clone(), 1u64, &[("", "")], |setup: &Setup| setup.rng());
    let _: (u64, bool) = (Rng::new(rng.bits()).bits(), answer == Answer::GaveUp);
    let _: Box<dyn std::error::Error> = Box::new(Unsupported(String::new()));
    is_data((query, answer, info, rng, crossings_param() as Param, Silent, P::KIND));
}

fn maze(draft: &mut MazeDraft, passages: &impl Passages) -> Result<(), Unsupported> {
    let _: [u8; 9] = [NORTH, EAST, SOUTH, WEST, UP, DOWN, UNDER_NORTH_SOUTH, UNDER_EAST_WEST, ABSENT];
    let _: [u8; 6] = [HEX_NORTH, HEX_NORTH_EAST, HEX_SOUTH_EAST, HEX_SOUTH, HEX_SOUTH_WEST, HEX_NORTH_WEST];
    let (topology, size) = (draft.topology(), [draft.width(), draft.height(), draft.depth()]);
    let maze: Borrowed<Maze> = Maze::borrow(passages.topology(), passages.size(), passages.cells());
    let _: (&[u8], Topology, [u32; 3]) =
        (maze.cells(), maze.topology(), [maze.width(), maze.height(), maze.depth()]);
    let _: ([u32; 3], [i32; 3]) =
        (passages.point(0), passages.offset(0u32, passages.opposite(Side::default())));
    is_key(topology);
    MazeDraft::fill::<super::Maker>(topology, size, draft.cells_mut(), 1u64, &[("", "")], &mut Silent)
}

fn carving(maze: &impl Carving) {
    const SIDE: Side = Side::of(NORTH);
    const BITS: u8 = Sides::of(NORTH).bits();
    let room: Room = maze.rooms().chain(maze.room_at(maze.size())).max().unwrap();
    let mut values: RoomMap<usize> = maze.map(room.index());
    values[room] = values[maze.neighbour(room, SIDE)] + maze.opposite(room, SIDE).max(SIDE).index();
    let sides: Sides =
        (maze.sides(room) & maze.reached_sides(room)) | (maze.open_sides(room) - maze.onward_sides(room));
    let _: (usize, bool) = (sides.without(SIDE).len(), sides.filter(|side| sides.contains(side)).is_empty());
    let _: (Topology, [u32; 3], u8) = (maze.topology(), maze.point(room), BITS);
    maze.wall(room, SIDE);
    is_key((room, SIDE, Sides::default()));
    is_data(values);
}

fn grid(draft: &mut GridDraft) {
    let grid: Borrowed<Grid> = Grid::borrow([draft.width(), draft.height()], draft.cells_mut());
    let _: (&[u8], [u32; 2], bool) = (grid.cells(), [grid.width(), grid.height()], grid.is_open(0));
    let _: (Place, f64) = (grid.place(grid.point(0)), grid.length(&[0]));
    let _: (Vec<u8>, Vec<u8>, [[i32; 2]; 8]) = (grid.legal_moves(), grid.tables(), MOVES);
}

fn ship(draft: &ShipDraft) {
    let made: Borrowed<Ship> = draft.ship();
    let ship = Ship::borrow([made.width(), made.height()], made.sections(), made.boats(), made.period());
    let tables: ShipTables = ship.tables();
    let _: (u32, Option<Place>) = (tables.closing(LIFEBOATS), ship.beside(0).next());
}

fn treasure(draft: &mut TreasureDraft) {
    let map: Borrowed<Treasure> =
        Treasure::borrow(Task::Time, [draft.width(), draft.height()], draft.tiles_mut(), &[]);
    let _: (&[Place], Vec<Place>, TreasureTables) = (map.known_airports(), map.find_airports(), map.tables());
    let _: [u32; 3] = [map.width(), map.height(), map.distance(0, 0)];
    let _: [Cost; 5] =
        [map.cheapest_step(), map.dearest_step(), map.minutes(&[0]), step_cost(0i32), flight_cost(0u32)];
    is_key([map.task(), Task::TimeKnown]);
}
