//! Eller's method: makes one row at a time, and remembers only which of its cells are connected. It joins
//! neighbours of different sets at random, and then sends each set on to the next row at least once. The last row
//! joins all that is still apart. In 3D a "row" is a whole level. Time is nearly O(cells), and memory is that of one
//! row. Eller, 1982, as told in Pullen's "Think Labyrinth".

use std::hint::select_unpredictable as select;

use pathlab_sdk::{
    Generator, Info, Maze, Probe, Rng, Setup, Unsupported,
    maze::{MazeDraft, Topology, cell::*},
};

use super::{
    TOPOLOGIES, columns,
    dice::{Dice, for_each_head},
    finish::finish,
};
use crate::cells::Cells;

pub struct Eller;

impl Generator<Maze> for Eller {
    fn info() -> Info {
        Info::new("eller", "Makes one row at a time, and remembers only that row").perfect().only(TOPOLOGIES)
    }

    fn generate(draft: &mut MazeDraft, setup: &Setup, probe: &mut impl Probe) -> Result<(), Unsupported> {
        let (mut cells, mut rng) = (Cells::of(draft), setup.rng());
        let (mut walls, mut descent) = (walls_in_row(&cells), Descent::of(&cells));
        let length = descent.sides.len();
        let mut sets = Leaders((0..length as u32).collect());
        let (rows, last_row) = cells.bytes.split_at_mut(cells.bytes.len() - length);
        for row in rows.chunks_exact_mut(length) {
            for_each_head(walls.len(), &mut rng, |wall, _| walls[wall].open_if_apart(row, &mut sets));
            descent.descend(row, &mut sets, &mut rng);
        }
        rng.shuffle(&mut walls);
        walls.iter().for_each(|wall| wall.open_if_apart(last_row, &mut sets));
        finish(&mut cells, &mut rng, probe);
        Ok(())
    }
}

/// Disjoint sets, in which each member points to an earlier one or is the leader. A row's sets are so shallow that
/// two steps nearly always find the leader, so there is no branch to mispredict.
struct Leaders(Vec<u32>);

impl Leaders {
    #[inline(always)]
    fn find(&mut self, member: u32) -> u32 {
        let mut at = self.0[self.0[member as usize] as usize] as usize;
        while self.0[at] != at as u32 {
            self.0[at] = self.0[self.0[at] as usize];
            at = self.0[at] as usize;
        }
        at as u32
    }

    /// False if the two were in one set already.
    #[inline(always)]
    fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        self.0[one.max(other) as usize] = one.min(other);
        one != other
    }
}

struct Wall {
    cell: u32,
    beyond: u32,
    side: u8,
}

impl Wall {
    #[inline(always)]
    fn open_if_apart(&self, row: &mut [u8], sets: &mut Leaders) {
        row[self.cell as usize] |= u8::from(sets.join(self.cell, self.beyond)) * self.side;
    }
}

fn walls_in_row(cells: &Cells) -> Vec<Wall> {
    let [width, height, depth] = cells.size;
    let length = if depth > 1 { width * height } else { width };
    let along = (0..length).zip(columns::along(cells).into_iter().cycle()).filter(|&(_, side)| side != 0);
    let south = (0..length - width).map(|cell| Wall { cell, beyond: cell + width, side: SOUTH });
    along.map(|(cell, side)| Wall { cell, beyond: cell + 1, side }).chain(south).collect()
}

const NOWHERE: u32 = u32::MAX;

/// The step from one row to the next.
struct Descent {
    hex: bool,
    /// For each cell, its ways to the next row, and a random number, its ticket.
    sides: Vec<u8>,
    tickets: Vec<u32>,
    /// For each leader, its set's highest ticket, and a cell of the next row that the set has reached.
    highest: Vec<u32>,
    landing: Vec<u32>,
    winners: Vec<u32>,
    next: Leaders,
}

impl Descent {
    fn of(cells: &Cells) -> Self {
        let [width, height, depth] = cells.size;
        let sides = if depth > 1 { vec![UP; (width * height) as usize] } else { columns::down(cells) };
        let [tickets, highest, landing, winners, next] = [(); 5].map(|()| vec![0; sides.len()]);
        let hex = cells.topology == Topology::Hex;
        Self { hex, sides, tickets, highest, landing, winners, next: Leaders(next) }
    }

    /// Each cell draws a ticket, and goes on to the next row if that is in the upper half or is its set's highest.
    fn descend(&mut self, row: &mut [u8], sets: &mut Leaders, rng: &mut Rng) {
        let (leaders, highest, winners) = (&mut sets.0[..], &mut self.highest[..], &mut self.winners[..]);
        for pair in self.tickets.chunks_mut(2) {
            let bits = rng.bits();
            (pair[0], pair[pair.len() - 1]) = (bits as u32, (bits >> 32) as u32);
        }
        highest.fill(0);
        for (cell, &ticket) in self.tickets.iter().enumerate() {
            leaders[cell] = leaders[leaders[cell] as usize];
            highest[leaders[cell] as usize] = highest[leaders[cell] as usize].max(ticket);
        }
        let mut count = 0;
        for (cell, (&ticket, &leader)) in self.tickets.iter().zip(&*leaders).enumerate() {
            winners[count] = cell as u32;
            count += usize::from(ticket >= highest[leader as usize].min(1 << 31));
        }

        self.landing.fill(NOWHERE);
        self.next.0.iter_mut().zip(0..).for_each(|(leader, cell)| *leader = cell);
        for &cell in &winners[..count] {
            let (mut side, mut below) = (self.sides[cell as usize], cell);
            if self.hex {
                side = Dice::new(rng).side(side);
                below = below + u32::from(side == HEX_SOUTH_EAST) - u32::from(side == HEX_SOUTH_WEST);
            }
            // Two hexagons can land on one, so a second way down may close a loop.
            let earlier = std::mem::replace(&mut self.landing[leaders[cell as usize] as usize], below);
            let is_first = earlier == NOWHERE;
            let apart = self.next.join(select(is_first, below, earlier), below);
            row[cell as usize] |= u8::from(is_first | apart) * side;
        }
        std::mem::swap(sets, &mut self.next);
    }
}
