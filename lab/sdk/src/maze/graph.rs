//! A maze as a graph, with a type for each topology.

use super::{
    Maze, Passages, Side, Sides, Topology, cell,
    divisor::Divisor,
    topology::{HEX, THREE_D, WEAVE, hex_steps},
};
use crate::{Cost, Graph, GraphKind, GraphTask, Place, Searchable, problem::Sealed};

/// Evaluates an expression with a name bound to the view that suits a maze.
macro_rules! with_view {
    ($maze:expr, |$view:ident| $work:expr) => {
        with_view!($maze, $view, $work, Square SQUARE, Hex HEX, Weave WEAVE, ThreeD THREE_D)
    };
    ($maze:expr, $view:ident, $work:expr, $($topology:ident $tag:ident),*) => {
        match $maze.topology() {
            $(Topology::$topology => {
                let $view = &$crate::maze::graph::View::<{ $crate::maze::topology::$tag }>::of($maze);
                $work
            })*
        }
    };
}
pub(super) use with_view;

impl Searchable for Maze {
    const KIND: GraphKind = GraphKind { unit_costs: true, deadlines: false };
    type Tables = ();

    fn tables(&self) {}

    #[inline]
    fn with_graph<T: GraphTask>(&self, _: &(), task: T) -> T::Output {
        with_view!(self, |view| task.run(view))
    }
}

pub(super) struct View<'a, const TOPOLOGY: u32> {
    cells: &'a [u8],
    size: [u32; 3],
    row: Divisor,
    level: Divisor,
    /// What each side adds to a place, in even and in odd columns.
    steps: [[u32; 8]; 2],
}

impl<'a, const TOPOLOGY: u32> View<'a, TOPOLOGY> {
    /// What each side adds to a point, in even and in odd columns.
    const OFFSETS: [[[i32; 3]; 8]; 2] = match TOPOLOGY {
        HEX => [
            [[0, -1, 0], [1, -1, 0], [1, 0, 0], [0, 1, 0], [-1, 0, 0], [-1, -1, 0], [0; 3], [0; 3]],
            [[0, -1, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [-1, 1, 0], [-1, 0, 0], [0; 3], [0; 3]],
        ],
        _ => [[[0, -1, 0], [1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1], [0; 3], [0; 3]]; 2],
    };

    #[inline]
    pub(super) fn of(maze: &'a Maze) -> Self {
        let (row, level) = (maze.width() as i32, (maze.width() * maze.height()) as i32);
        let steps = match TOPOLOGY {
            HEX => hex_steps(row),
            _ => [[-row, 1, row, -1, level, -level, 0, 0]; 2],
        };
        Self {
            cells: maze.cells(),
            size: [maze.width(), maze.height(), maze.depth()],
            row: Divisor::new(row as u32),
            level: Divisor::new(level as u32),
            steps: steps.map(|steps| steps.map(|step| step as u32)),
        }
    }

    #[inline]
    fn cell_of(&self, place: Place) -> u32 {
        if TOPOLOGY == WEAVE && place >= self.level.value { place - self.level.value } else { place }
    }

    #[inline]
    fn steps_from(&self, cell: u32) -> &[u32; 8] {
        &self.steps[if TOPOLOGY == HEX { self.row.divide(cell).1 as usize % 2 } else { 0 }]
    }

    /// The place that a move through a side enters in a cell.
    #[inline]
    fn entering(&self, cell: u32, side: Side) -> Place {
        let lower = cell::UNDER_NORTH_SOUTH << (side.index() % 2);
        if TOPOLOGY == WEAVE && self.cells[cell as usize] & lower != 0 {
            cell + self.level.value
        } else {
            cell
        }
    }
}

impl<const TOPOLOGY: u32> Sealed for View<'_, TOPOLOGY> {}

impl<const TOPOLOGY: u32> Passages for View<'_, TOPOLOGY> {
    #[inline]
    fn topology(&self) -> Topology {
        Topology::from_tag(TOPOLOGY)
    }

    #[inline]
    fn size(&self) -> [u32; 3] {
        self.size
    }

    #[inline]
    fn cells(&self) -> &[u8] {
        self.cells
    }

    #[inline]
    fn point(&self, place: Place) -> [u32; 3] {
        let (z, flat) = if TOPOLOGY == THREE_D { self.level.divide(place) } else { (0, self.cell_of(place)) };
        let (y, x) = self.row.divide(flat);
        [x, y, z]
    }

    #[inline]
    fn exits(&self, place: Place) -> Sides {
        const LOWER: [u8; 4] = [0, cell::NORTH | cell::SOUTH, cell::EAST | cell::WEST, 0];
        let cell = self.cell_of(place);
        let byte = self.cells[cell as usize];
        if TOPOLOGY != WEAVE {
            return Sides::of(byte);
        }
        let lower = LOWER[usize::from(byte >> 4 & 3)];
        Sides::of(if cell == place { byte & 15 & !lower } else { lower })
    }

    #[inline]
    fn through(&self, place: Place, exit: Side) -> Place {
        let from = self.cell_of(place);
        self.entering(from.wrapping_add(self.steps_from(from)[exit.index()]), exit)
    }

    #[inline]
    fn opposite(&self, side: Side) -> Side {
        let index = match TOPOLOGY {
            HEX => [3, 4, 5, 0, 1, 2, 6, 7][side.index()],
            THREE_D => [2, 3, 0, 1, 5, 4, 6, 7][side.index()],
            _ => side.index() ^ 2,
        };
        Side::of(1 << index)
    }

    #[inline]
    fn offset(&self, x: u32, side: Side) -> [i32; 3] {
        Self::OFFSETS[x as usize % 2][side.index()]
    }
}

impl<const TOPOLOGY: u32> Graph for View<'_, TOPOLOGY> {
    const KIND: GraphKind = <Maze as Searchable>::KIND;

    #[inline]
    fn places(&self) -> usize {
        self.cells.len() * if TOPOLOGY == WEAVE { 2 } else { 1 }
    }

    #[inline]
    fn neighbours(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        let from = self.cell_of(place);
        let steps = self.steps_from(from);
        self.exits(place)
            .iter()
            .map(move |side| (self.entering(from.wrapping_add(steps[side.index()]), side), 1))
    }

    #[inline]
    fn estimate(&self, from: Place, to: Place) -> Cost {
        let ([x0, y0, z0], [x1, y1, z1]) = (self.point(from), self.point(to));
        if TOPOLOGY == HEX {
            // Each move sideways also gains half a row.
            let (columns, half_rows) = (x0.abs_diff(x1), (2 * y0 + x0 % 2).abs_diff(2 * y1 + x1 % 2));
            return (columns + half_rows.saturating_sub(columns) / 2).into();
        }
        (x0.abs_diff(x1) + y0.abs_diff(y1) + z0.abs_diff(z1)).into()
    }

    #[inline]
    fn length(&self, path: &[Place]) -> f64 {
        path.len().saturating_sub(1) as f64
    }
}
