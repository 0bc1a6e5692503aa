//! Steps for shrinking a failing maze.
//!
//! Every chain of steps ends, because each lowers one of these and raises none before it: the cells, the goals, the
//! crossings, the passages, the distance from the start to the goal.

use pathlab_core::{Board, Place, Query, Shrink};

use super::{
    lattice::{Lattice, Topology},
    model::{ABSENT, Maze},
    reference,
};
use crate::shared::shrinking::{Cut, Steps, boxed, nearer_ends, simplified};

impl Shrink for Maze {
    fn simpler<'a>(&'a self, query: &'a Query) -> Steps<'a> {
        let cuts = Cut::all(self.size()).filter(|cut| self.topology() != Topology::Hex || cut.keeps_parity());
        let smaller = cuts.filter_map(|cut| {
            let smaller = repaired(Lattice { size: cut.size(), ..self.lattice() }, cut.apply(self.cells()))?;
            with_query(self, query, smaller, |cell| cut.carry(cell))
        });
        let nearer =
            std::iter::once_with(|| nearer_ends(query, reference::shortest_path(self, query))).flatten();
        let walled_up = simplified(self.cells(), |byte| byte & ABSENT).chain(with_one_passage_less(self));
        let plainer = walled_up
            .filter_map(|cells| with_query(self, query, repaired(self.lattice(), cells)?, |cell| cell));
        boxed(
            smaller.chain(fewer_goals(query).chain(nearer).map(|query| (self.clone(), query))).chain(plainer),
        )
    }
}

fn fewer_goals(query: &Query) -> impl Iterator<Item = Query> {
    (0..query.goals.len()).filter(|_| query.goals.len() > 1).map(|gone| {
        let mut query = query.clone();
        query.goals.remove(gone);
        query
    })
}

/// Copies of the cells in which one crossing is flattened, or one side is closed.
fn with_one_passage_less(maze: &Maze) -> impl Iterator<Item = Vec<u8>> {
    let (cells, sides) = (0..maze.cells().len(), maze.lattice().forward_sides());
    let crossings = cells.clone().filter(|&cell| maze.lower_sides(cell) != 0).map(|cell| (cell, !0b1111));
    let passages = cells.flat_map(move |cell| sides.iter().map(move |side| (cell, 1 << side)));
    crossings.chain(passages).filter(|&(cell, bits): &(usize, u8)| maze.cells()[cell] & bits != 0).map(
        |(cell, bits)| {
            let mut copy = maze.cells().to_vec();
            copy[cell] &= !bits;
            copy
        },
    )
}

/// Closes each side that is open in only one of its cells, and flattens each crossing that lost a side.
fn repaired(lattice: Lattice, cells: Vec<u8>) -> Option<Maze> {
    let byte = |at| cells[lattice.index(at)];
    let flat = Maze::with_passages(lattice, |at| byte(at) != ABSENT, |at, side| byte(at) >> side & 1 != 0);
    let may_cross = |at| lattice.topology == Topology::Weave && flat.byte(at) == 0b1111;
    Maze::new(
        lattice,
        lattice.cells().map(|at| if may_cross(at) { byte(at) } else { flat.byte(at) }).collect(),
    )
    .ok()
}

/// Another maze with the same query, if its places are still there.
fn with_query(old: &Maze, query: &Query, new: Maze, moved: impl Fn(Place) -> Place) -> Option<(Maze, Query)> {
    let carry = |place: Place| {
        let cell = moved(old.cell_of(place) as Place);
        let lower = old.is_beneath(place).then_some(cell + new.cells().len() as Place);
        lower.into_iter().chain([cell]).find(|&place| new.is_place(place))
    };
    let (start, mut goals) = (carry(query.start)?, Vec::new());
    for goal in query.goals.iter().filter_map(|&goal| carry(goal)) {
        if !goals.contains(&goal) {
            goals.push(goal);
        }
    }
    (!goals.is_empty()).then_some((new, Query::new(start, goals)))
}
