//! Breadth-first search from both ends, with no branch that depends on the walls.
//!
//! A plain search spends most of its time on mispredicted branches, since a maze's walls are random. Here a cell's
//! byte looks up a row of steps; the whole row is added and stored at once, and the end of the queue moves on by the
//! number that were real. A cell that was reached before looks up an empty row. Both searches share one queue, so they
//! take turns level by level with no code for it. The only large array is a copy of the cells, in which each byte is
//! overwritten with the way back. Time is O(cells).

use std::hint::select_unpredictable;

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Setup,
    maze::{MazeSolver, Passages, Side, Topology, cell},
};

/// A move into a cell: `cell << 4`, then `FROM_GOAL` or not, then the side by which it enters.
type Move = u32;
const FROM_GOAL: u8 = 8;
/// In place of a side, where a search began.
const SOURCE: u8 = 7;

/// In a place's mark. The low four bits are then those of the move that reached it; before, the mark is its cell.
const REACHED: u8 = 128;
/// In the mark of a hex cell that is not reached.
const ODD_COLUMN: u8 = 64;

pub struct Wavefront {
    /// For each mark, less the side behind: what to add to a move, less its side, to get each next move. The last of
    /// the lanes in use holds their number.
    steps: Box<[[Move; 8]; 256]>,
    /// One for each cell, or in a weave two: the second is 0, or that of a crossing's east-west passage.
    marks: Vec<u8>,
    queue: Vec<Move>,
}

impl MazeSolver for Wavefront {
    fn info() -> Info {
        Info::new(
            "wavefront",
            "Breadth-first search from both ends, without branches: the fastest for one query",
        )
        .optimal()
    }

    fn prepare(maze: &impl Passages, _: &Setup) -> Self {
        let mut steps: Box<[[Move; 8]; 256]> = vec![[0; 8]; 256].try_into().expect("it has that length");
        let (count, columns) = (lanes(maze) - 1, if maze.topology() == Topology::Hex { 2 } else { 1 });
        for (x, rows) in (0..columns).zip(steps.chunks_mut(ODD_COLUMN.into())) {
            // Each row is the row without its first side, and that side's step. No row has every side.
            for ahead in 1..if count == 3 { 15 } else { 63 } {
                let mut row = rows[ahead & (ahead - 1)];
                row[row[count] as usize] = step(maze, x, Side::of(ahead as u8));
                row[count] += 1;
                rows[ahead] = row;
            }
        }
        Self { steps, marks: Vec::with_capacity(maze.places()), queue: Vec::new() }
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        if query.is_goal(query.start) {
            return Answer::along(maze, vec![query.start]);
        }
        self.reset(maze);
        self.begin(maze, query.start, 0, probe);
        query.goals.iter().for_each(|&goal| self.begin(maze, goal, FROM_GOAL, probe));
        // Each search has reached all that is within its radius, so the first meeting is on a shortest path.
        let Some(meeting) = self.flood(maze, probe) else { return Answer::NoPath };
        let (met, entrance) = entered(maze, meeting);
        let mut ends = [maze.through(met, entrance), met];
        ends.rotate_left(usize::from(meeting as u8 & FROM_GOAL != 0));
        let path = self.trace_back(maze, ends);
        Answer::along(maze, path)
    }
}

impl Wavefront {
    fn reset(&mut self, maze: &impl Passages) {
        self.queue.clear();
        self.marks.clear();
        if maze.topology() == Topology::Weave {
            let crossing = u16::from_le_bytes([cell::NORTH | cell::SOUTH, cell::EAST | cell::WEST]);
            let marks = |&byte: &u8| (if byte > 15 { crossing } else { byte.into() }).to_le_bytes();
            return self.marks.extend(maze.cells().iter().flat_map(marks));
        }
        self.marks.extend_from_slice(maze.cells());
        if maze.topology() == Topology::Hex {
            for row in self.marks.chunks_mut(maze.size()[0] as usize) {
                for pair in row.as_chunks_mut().0 {
                    *pair = (u16::from_le_bytes(*pair) | u16::from(ODD_COLUMN) << 8).to_le_bytes();
                }
            }
        }
    }

    fn begin(&mut self, maze: &impl Passages, source: Place, search: u8, probe: &mut impl Probe) {
        probe.visit(source);
        self.marks[slot(maze, source)] = REACHED | search | SOURCE;
        let (base, x) =
            ((source % maze.cells().len() as u32) << 4 | Move::from(search), maze.point(source)[0]);
        self.queue.extend(maze.exits(source).iter().map(|exit| base.wrapping_add(step(maze, x, exit))));
    }

    /// Makes moves until one enters a place that the other search has reached, and gives that one.
    #[inline]
    fn flood<P: Probe>(&mut self, maze: &impl Passages, probe: &mut P) -> Option<Move> {
        let (steps, marks, lanes) = (&*self.steps, &mut self.marks[..], lanes(maze));
        let (mut head, mut tail) = (0, self.queue.len());
        while head < tail {
            // The queue slides back when it reaches its end, so that it stays in the cache.
            self.queue.copy_within(head..tail, 0);
            (head, tail) = (0, tail - head);
            self.queue.resize(self.queue.len().max(4 * tail).max(512), 0);
            let queue = &mut self.queue[..];
            while let Some((waiting, free)) = queue.split_at_mut_checked(tail)
                && let (Some(&entering), Some(free)) = (waiting.get(head), free.get_mut(..lanes))
            {
                head += 1;
                let (cell, bits) = ((entering >> 4) as usize, entering as u8 & 15);
                let mark = if maze.topology() == Topology::Weave {
                    // Both marks are stored, so that the address need not wait for the load.
                    let pair = &mut marks.as_chunks_mut().0[cell];
                    let both = u16::from_le_bytes(*pair);
                    let shift = 8 * (u8::from(both > 255) & bits);
                    let mark = (both >> shift) as u8;
                    // A product, since the compiler would turn a choice into a branch.
                    let change =
                        u16::from(mark ^ (REACHED | bits)) * ((!both & u16::from(REACHED) << shift) >> 7);
                    *pair = (both ^ change).to_le_bytes();
                    mark
                } else {
                    let mark = marks[cell];
                    marks[cell] = select_unpredictable(mark < REACHED, REACHED | bits, mark);
                    mark
                };
                if (mark ^ bits) & (REACHED | FROM_GOAL) == REACHED | FROM_GOAL {
                    return Some(entering);
                }
                if P::LISTENING && mark < REACHED {
                    probe.visit(entered(maze, entering).0);
                }
                let row = &steps[usize::from(mark & !(1 << (bits & 7)))];
                let moves = row.map(|step| (entering & !7).wrapping_add(step));
                free.copy_from_slice(&moves[..lanes]);
                tail += row[lanes - 1] as usize;
            }
        }
        None
    }

    /// Joins the ways back from the two ends of the meeting. Each step waits on a load, so both go at once.
    fn trace_back(&self, maze: &impl Passages, ends: [Place; 2]) -> Vec<Place> {
        let back = |&place: &Place| match self.marks[slot(maze, place)] & 7 {
            SOURCE => None,
            side => Some(maze.through(place, Side::of(1 << side))),
        };
        let [mut to_start, mut to_goal] = ends.map(|end| std::iter::successors(Some(end), back));
        let (mut path, mut rest) = (Vec::new(), Vec::new());
        for place in &mut to_start {
            path.push(place);
            rest.extend(to_goal.next());
        }
        path.reverse();
        path.extend(rest.into_iter().chain(to_goal));
        path
    }
}

/// A cell has at most three sides ahead, or five.
#[inline]
fn lanes(maze: &impl Passages) -> usize {
    if matches!(maze.topology(), Topology::Square | Topology::Weave) { 4 } else { 8 }
}

/// Where a place's mark is.
#[inline]
fn slot(maze: &impl Passages, place: Place) -> usize {
    if maze.topology() != Topology::Weave {
        return place as usize;
    }
    let cell = (place as usize).checked_sub(maze.cells().len()).unwrap_or(place as usize);
    let is_crossing = maze.cells()[cell] > 15;
    2 * cell + usize::from(is_crossing & maze.exits(place).contains(Side::of(cell::EAST)))
}

/// The place that a move enters, and the side by which it does.
fn entered(maze: &impl Passages, entering: Move) -> (Place, Side) {
    let (cell, side) = (entering >> 4, Side::of(1 << (entering & 7)));
    (if maze.exits(cell).contains(side) { cell } else { cell + maze.cells().len() as Place }, side)
}

/// What to add to a move into a cell of column `x`, less its side, to get the move out through a side.
fn step(maze: &impl Passages, x: u32, side: Side) -> Move {
    let ([width, height, _], [dx, dy, dz]) = (maze.size(), maze.offset(x, side));
    let cells = dx + width as i32 * (dy + height as i32 * dz);
    (cells as u32) << 4 | maze.opposite(side).index() as u32
}
