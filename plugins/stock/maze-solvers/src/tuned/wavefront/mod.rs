//! Breadth-first search from both ends, with no branch that depends on the walls.
//!
//! A plain search spends most of its time on mispredicted branches, since a maze's walls are random. Here a cell's
//! [mark](marks) looks up a row of steps; the whole row is added and stored at once, and the end of the queue moves on
//! by the number that were real. A cell that was reached before looks up an empty row. Both searches share one queue,
//! so they take turns level by level with no code for it. The only large array is a copy of the cells, in which each
//! byte is overwritten with the way back. Time is O(cells).

mod marks;

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Setup,
    maze::{MazeSolver, Passages, Side, Topology, cell},
};

use marks::{Axis, Entry, FROM_GOAL, Marks, ODD_COLUMN, SOURCE};

/// A move into a cell: `cell << 4`, and an [`Entry`].
type Move = u32;

/// For each set of sides ahead: what to add to a move, less its side, to get each next move.
type Steps = [[Move; 8]; 256];

/// On a narrow front, a read from the queue waits until the processor knows where the last move wrote to it. So up to
/// this many moves are read at once.
const BATCH: usize = 4;

pub struct Wavefront {
    steps: Box<Steps>,
    marks: Vec<u8>,
    queue: Vec<Move>,
}

impl MazeSolver for Wavefront {
    fn info() -> Info {
        let about = "Breadth-first search from both ends, without branches: the fastest for one query";
        Info::new("wavefront", about).optimal()
    }

    fn prepare(maze: &impl Passages, _: &Setup) -> Self {
        let mut steps: Box<Steps> = vec![[0; 8]; 256].try_into().expect("it has that length");
        let columns = if maze.topology() == Topology::Hex { 2 } else { 1 };
        let sets = if lanes(maze) == 4 { 16 } else { 64 };
        for (x, rows) in (0..columns).zip(steps.chunks_mut(ODD_COLUMN.into())) {
            // Each row is the row without its first side, and that side's step.
            for ahead in 1..sets {
                let rest: usize = ahead & (ahead - 1);
                rows[ahead] = rows[rest];
                rows[ahead][rest.count_ones() as usize] = step(maze, x, Side::of(ahead as u8));
            }
        }
        Self { steps, marks: Vec::new(), queue: Vec::new() }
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
        if meeting as Entry & FROM_GOAL != 0 {
            ends.reverse();
        }
        Answer::along(maze, self.trace_back(maze, ends))
    }
}

impl Wavefront {
    fn reset(&mut self, maze: &impl Passages) {
        self.queue.clear();
        maze.cells().clone_into(&mut self.marks);
        if maze.topology() == Topology::Hex {
            for row in self.marks.chunks_mut(maze.size()[0] as usize) {
                for pair in row.as_chunks_mut().0 {
                    *pair = (u16::from_le_bytes(*pair) | u16::from(ODD_COLUMN) << 8).to_le_bytes();
                }
            }
        }
    }

    fn begin(&mut self, maze: &impl Passages, source: Place, search: Entry, probe: &mut impl Probe) {
        probe.visit(source);
        let (cell, x) = (cell_of(maze, source), maze.point(source)[0]);
        let mark = &mut self.marks[cell as usize];
        *mark = Marks::of(maze.topology()).reach(*mark, axis(maze, source), search | SOURCE);
        let base = cell << 4 | Move::from(search);
        self.queue.extend(maze.exits(source).iter().map(|exit| base.wrapping_add(step(maze, x, exit))));
    }

    /// Makes moves until one enters a place that the other search has reached, and gives that one.
    #[inline(never)]
    fn flood(&mut self, maze: &impl Passages, probe: &mut impl Probe) -> Option<Move> {
        let (steps, marks, lanes) = (&*self.steps, &mut self.marks[..], lanes(maze));
        let (mut head, mut tail) = (0, self.queue.len());
        while head < tail {
            // The queue slides back when it reaches its end, so that it stays in the cache.
            self.queue.copy_within(head..tail, 0);
            (head, tail) = (0, tail - head);
            self.queue.resize(self.queue.len().max(4 * tail).max(512), 0);
            let queue = &mut self.queue[..];
            while head < tail && tail + BATCH * lanes <= queue.len() {
                let meeting = match tail - head {
                    ..BATCH => advance::<1, _>(maze, steps, marks, queue, [&mut head, &mut tail], probe),
                    _ => advance::<BATCH, _>(maze, steps, marks, queue, [&mut head, &mut tail], probe),
                };
                if meeting.is_some() {
                    return meeting;
                }
            }
        }
        None
    }

    /// Joins the ways back from the two ends of the meeting. Each step waits on a load, so both go at once.
    fn trace_back(&self, maze: &impl Passages, [mut near, mut far]: [Place; 2]) -> Vec<Place> {
        let (mut path, mut rest) = (vec![near], vec![far]);
        while let (Some(earlier), Some(later)) = (self.back(maze, near), self.back(maze, far)) {
            (near, far) = (earlier, later);
            path.push(near);
            rest.push(far);
        }
        // One way may be a move longer than the other.
        path.extend(self.back(maze, near));
        rest.extend(self.back(maze, far));
        path.reverse();
        path.append(&mut rest);
        path
    }

    /// The place from which one was reached, unless a search began there.
    #[inline(always)]
    fn back(&self, maze: &impl Passages, place: Place) -> Option<Place> {
        let (kind, mark) = (Marks::of(maze.topology()), self.marks[cell_of(maze, place) as usize]);
        let axis = if kind.is_crossing(mark) { axis(maze, place) } else { 0 };
        let side = kind.entry(mark, axis)? & 7;
        (side != SOURCE).then(|| maze.through(place, Side::of(1 << side)))
    }
}

/// Makes the first `N` moves of the queue, unless one is the meeting.
#[inline(always)]
fn advance<const N: usize, P: Probe>(
    maze: &impl Passages,
    steps: &Steps,
    marks: &mut [u8],
    queue: &mut [Move],
    [head, tail]: [&mut usize; 2],
    probe: &mut P,
) -> Option<Move> {
    let (effects, lanes) = (Marks::of(maze.topology()).effects(), lanes(maze));
    let batch: [Move; N] = queue[*head..*head + N].try_into().expect("it has that length");
    let (free, mut added) = (&mut queue[*tail..][..N * lanes], 0);
    for entering in batch {
        let mark = &mut marks[(entering >> 4) as usize];
        let effect = &effects[usize::from(*mark)][entering as usize & 15];
        if effect.meets {
            return Some(entering);
        }
        if P::LISTENING && effect.mark != *mark {
            probe.visit(entered(maze, entering).0);
        }
        *mark = effect.mark;
        let moves = steps[usize::from(effect.ahead)].map(|step| (entering & !7).wrapping_add(step));
        free[added..added + lanes].copy_from_slice(&moves[..lanes]);
        // The remainder changes nothing, but proves to the compiler that the next row fits.
        added += usize::from(effect.count) % lanes;
    }
    (*head, *tail) = (*head + N, *tail + added);
    None
}

/// How much of a row of steps can be in use.
#[inline]
fn lanes(maze: &impl Passages) -> usize {
    if matches!(maze.topology(), Topology::Square | Topology::Weave) { 4 } else { 8 }
}

/// A weave's lower passages are numbered after its cells.
#[inline]
fn cell_of(maze: &impl Passages, place: Place) -> u32 {
    let cells = maze.cells().len() as u32;
    if maze.topology() == Topology::Weave && place >= cells { place - cells } else { place }
}

/// Which of a crossing's passages a place is.
fn axis(maze: &impl Passages, place: Place) -> Axis {
    Axis::from(maze.exits(place).contains(Side::of(cell::EAST)))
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
