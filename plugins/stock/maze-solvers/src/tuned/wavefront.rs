//! Breadth-first search from both ends, with no branch that depends on the walls.
//!
//! A plain search spends most of its time on mispredicted branches, since a maze's walls are random. Here the open
//! sides of a cell look up a row of steps; the whole row is added and stored at once, and the end of the front moves
//! on by the number that were real. A cell that was reached before looks up the empty row. The only array is a copy
//! of the cells, in which each byte is overwritten with the way back, so 1000×1000 fits in a megabyte of cache.

use std::hint::select_unpredictable;

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Setup,
    maze::{MazeSolver, Passages, Side, Sides, Topology, cell},
};

/// The top bits of a reached place's byte name the search that reached it. The low three give the side to go back by.
const SEARCHES: [u8; 2] = [0x40, 0x80];
const REACHED: u8 = SEARCHES[0] | SEARCHES[1];
/// In place of a side, where a search began.
const SOURCE: u8 = 7;
/// A weave keeps these bits in a reached cell, for the crossing's other passage.
const CROSSING: u8 = cell::UNDER_NORTH_SOUTH | cell::UNDER_EAST_WEST;

/// A move into a cell: `cell << 4 | odd hex column << 3 | the side by which it enters`.
type Move = u32;

pub struct Wavefront {
    /// For the sides ahead, plus 64 in an odd hex column: what to add to `cell << 4` to get each move. The last of the
    /// lanes in use holds their number.
    steps: [[Move; 8]; 128],
    marks: Vec<u8>,
    /// The two searches' fronts.
    fronts: [Front; 2],
    next: Front,
}

#[derive(Default)]
struct Front {
    /// Longer than `len`, so that a whole row can always be stored.
    moves: Vec<Move>,
    len: usize,
}

/// A cell has at most three sides ahead, or five.
#[inline]
fn lanes(maze: &impl Passages) -> usize {
    if matches!(maze.topology(), Topology::Square | Topology::Weave) { 4 } else { 8 }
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
        let (mut steps, count) = ([[0; 8]; 128], lanes(maze) - 1);
        for column in 0..if maze.topology() == Topology::Hex { 2 } else { 1 } {
            // Each row is the row without its first side, and that side's step. No row has every side.
            for ahead in 1..if count == 3 { 15 } else { 63 } {
                let mut row: [Move; 8] = steps[64 * column + (ahead & (ahead - 1))];
                row[row[count] as usize] = step(maze, column as u32, Side::of(ahead as u8));
                row[count] += 1;
                steps[64 * column + ahead] = row;
            }
        }
        Self {
            steps,
            marks: Vec::with_capacity(maze.places()),
            fronts: Default::default(),
            next: Front::default(),
        }
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        if query.is_goal(query.start) {
            return Answer::along(maze, vec![query.start]);
        }
        self.marks.clear();
        self.marks.extend_from_slice(maze.cells());
        self.marks.resize(maze.places(), 0);
        self.begin(maze, 0, &[query.start], probe);
        self.begin(maze, 1, query.goals, probe);
        loop {
            let search = usize::from(self.fronts[1].len < self.fronts[0].len);
            if self.fronts[search].len == 0 {
                return Answer::NoPath;
            }
            // Each search has reached all that is within its radius, so the first meeting is on a shortest path.
            if let Some((met, entrance)) = self.advance(maze, search, probe) {
                let mut ends = [maze.through(met, entrance), met];
                ends.rotate_left(search);
                let mut path = Vec::new();
                self.trace_back(maze, ends[0], &mut path);
                path.reverse();
                self.trace_back(maze, ends[1], &mut path);
                return Answer::along(maze, path);
            }
        }
    }
}

impl Wavefront {
    fn begin(&mut self, maze: &impl Passages, search: usize, sources: &[Place], probe: &mut impl Probe) {
        let front = &mut self.fronts[search];
        front.moves.clear();
        for &source in sources {
            probe.visit(source);
            let mark = &mut self.marks[source as usize];
            *mark = SEARCHES[search] | crossing_bits(maze, *mark) | SOURCE;
            let (cell, x) = (source % maze.cells().len() as u32, maze.point(source)[0]);
            front
                .moves
                .extend(maze.exits(source).iter().map(|exit| (cell << 4).wrapping_add(step(maze, x, exit))));
        }
        front.len = front.moves.len();
    }

    /// Makes every move of one front. Stops at a place that the other search has reached, and says how it got in.
    #[inline]
    fn advance<P: Probe>(
        &mut self,
        maze: &impl Passages,
        search: usize,
        probe: &mut P,
    ) -> Option<(Place, Side)> {
        let (front, lanes) = (&mut self.fronts[search], lanes(maze));
        if self.next.moves.len() < front.len * lanes {
            self.next.moves.resize(2 * front.len * lanes, 0);
        }
        let (marks, next, mut len) = (&mut self.marks[..], &mut self.next.moves[..], 0);
        let (own, other) = (SEARCHES[search], SEARCHES[1 - search]);
        for &entering in &front.moves[..front.len] {
            let (mut place, entrance) = ((entering >> 4) as usize, entering as u8 & 7);
            let byte = marks[place];
            let (mut mark, mut ahead) = (byte, byte & !(1 << entrance));
            if maze.topology() == Topology::Weave {
                let is_beneath = byte & cell::UNDER_NORTH_SOUTH << (entrance & 1) != 0;
                place += select_unpredictable(is_beneath, maze.cells().len(), 0);
                mark = marks[place];
                ahead = select_unpredictable(byte & CROSSING == 0, ahead, 1 << (entrance ^ 2));
            }
            if mark & other != 0 {
                return Some((place as Place, Side::of(1 << entrance)));
            }
            let is_new = mark & REACHED == 0;
            if P::LISTENING && is_new {
                probe.visit(place as Place);
            }
            marks[place] = select_unpredictable(is_new, own | crossing_bits(maze, mark) | entrance, mark);
            let column = if maze.topology() == Topology::Hex { (entering as usize & 8) << 3 } else { 0 };
            let row =
                &self.steps[column + usize::from(Sides::of(select_unpredictable(is_new, ahead, 0)).bits())];
            let moves = row.map(|step| (entering & !15).wrapping_add(step));
            next[len..len + lanes].copy_from_slice(&moves[..lanes]);
            len += row[lanes - 1] as usize;
        }
        self.next.len = len;
        std::mem::swap(front, &mut self.next);
        None
    }

    /// Appends the places from this one back to where its search began.
    fn trace_back(&self, maze: &impl Passages, mut place: Place, path: &mut Vec<Place>) {
        loop {
            path.push(place);
            match self.marks[place as usize] & 7 {
                SOURCE => return,
                back => place = maze.through(place, Side::of(1 << back)),
            }
        }
    }
}

#[inline]
fn crossing_bits(maze: &impl Passages, byte: u8) -> u8 {
    if maze.topology() == Topology::Weave { byte & CROSSING } else { 0 }
}

/// What to add to `cell << 4` to get the move through a side, from a cell in column `x`.
fn step(maze: &impl Passages, x: u32, side: Side) -> Move {
    let ([width, height, _], [dx, dy, dz]) = (maze.size(), maze.offset(x, side));
    let cells = dx + width as i32 * (dy + height as i32 * dz);
    let is_odd_hex = maze.topology() == Topology::Hex && x.wrapping_add_signed(dx) % 2 == 1;
    (cells as u32) << 4 | u32::from(is_odd_hex) << 3 | maze.opposite(side).index() as u32
}
