//! Eller's method: makes one row at a time, and remembers only which of its cells are connected. It joins
//! neighbours of different sets at random, and then sends each set on to the next row at least once. The last row
//! joins all that is still apart. In 3D a "row" runs through every level. Time is nearly O(cells), and memory is
//! that of one row. Eller, 1982, as told in Pullen's "Think Labyrinth".

use pathlab_sdk::{
    Info, Rng, Setup, Unsupported,
    maze::{Carver, Carving, Side, Topology, cell},
};

use super::{
    TOPOLOGIES,
    block::{Block, Point, X, Y, Z},
    pieces::join_pieces,
};
use crate::sets::Sets;

pub struct Eller;

impl Carver for Eller {
    fn info() -> Info {
        Info::new("eller", "Makes one row at a time, and remembers only that row").perfect().only(TOPOLOGIES)
    }

    fn carve(maze: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
        let (block, mut rng) = (Block::of(maze), setup.rng());
        let mut row = Row::new(maze.size());
        let mut walls = row.walls();
        let mut tossed = walls.clone();
        for y in 0..block.whole.last[Y] {
            let heads = keep(&walls, &mut tossed, |_| rng.bits() >> 63 == 1);
            row.join(&block, y, heads);
            row.descend(&block, y, &mut rng);
        }
        rng.shuffle(&mut walls);
        row.join(&block, block.whole.last[Y], &walls);
        join_pieces(maze, &mut rng);
        Ok(())
    }
}

/// The items that pass a test, found without a branch, since a processor cannot predict a coin.
#[inline]
fn keep<'a, T: Copy>(items: &[T], space: &'a mut [T], mut test: impl FnMut(T) -> bool) -> &'a [T] {
    let mut kept = 0;
    for &item in items {
        space[kept] = item;
        kept += usize::from(test(item));
    }
    &space[..kept]
}

/// A cell's x and z.
type Spot = [u32; 2];

struct Row {
    width: u32,
    spots: Vec<Spot>,
    sets: Sets,
    next_sets: Sets,
    /// For each cell, its set's root and its lottery ticket.
    tickets: Vec<(u32, u32)>,
    /// For each root, its set's highest ticket, and a cell of the next row that the set has reached.
    highest: Vec<u32>,
    landing: Vec<Option<u32>>,
    winners: Vec<Spot>,
}

impl Row {
    fn new([width, _, depth]: Point) -> Self {
        let spots: Vec<_> = (0..depth).flat_map(|z| (0..width).map(move |x| [x, z])).collect();
        let (sets, next_sets) = (Sets::new(spots.len()), Sets::new(spots.len()));
        Self {
            width,
            spots,
            sets,
            next_sets,
            tickets: vec![],
            highest: vec![],
            landing: vec![],
            winners: vec![],
        }
    }

    /// The walls within a row, each as a cell and whether it leads up rather than east.
    fn walls(&self) -> Vec<(Spot, bool)> {
        let east = self.spots.iter().filter(|[x, _]| x + 1 < self.width).map(|&spot| (spot, false));
        let below_top = &self.spots[..self.spots.len() - self.width as usize];
        east.chain(below_top.iter().map(|&spot| (spot, true))).collect()
    }

    fn join(&mut self, block: &Block<impl Carving>, y: u32, walls: &[(Spot, bool)]) {
        for &([x, z], up) in walls {
            let (cell, (axis, step)) = (x + z * self.width, if up { (Z, self.width) } else { (X, 1) });
            if self.sets.join(cell as usize, (cell + step) as usize) {
                block.open([x, y, z], block.straight([x, y, z], axis));
            }
        }
    }

    /// Each cell draws a ticket, and goes on to the next row if that is in the upper half or is its set's highest.
    fn descend(&mut self, block: &Block<impl Carving>, y: u32, rng: &mut Rng) {
        let (width, cells) = (self.width, self.spots.len());
        self.tickets.clear();
        self.highest.clear();
        self.highest.resize(cells, 0);
        for cell in 0..cells {
            let (root, ticket) = (self.sets.find(cell), rng.bits() as u32);
            self.highest[root] = self.highest[root].max(ticket);
            self.tickets.push((root as u32, ticket));
        }
        self.winners.resize(cells, [0; 2]);
        let winners = keep(&self.spots, &mut self.winners, |[x, z]| {
            let (root, ticket) = self.tickets[(x + z * width) as usize];
            ticket >= self.highest[root as usize].min(1 << 31)
        });
        self.landing.clear();
        self.landing.resize(cells, None);
        self.next_sets.clear();
        for &[x, z] in winners {
            let (cell, side) = (x + z * width, block.any_side([x, y, z], Y, &block.whole, rng));
            let below = cell.wrapping_add_signed(drift(block.maze.topology(), side));
            // Two hexagons can land on one, so a second way down may close a loop.
            let earlier = self.landing[self.tickets[cell as usize].0 as usize].replace(below);
            if earlier.is_none_or(|earlier| self.next_sets.join(earlier as usize, below as usize)) {
                block.open([x, y, z], side);
            }
        }
        std::mem::swap(&mut self.sets, &mut self.next_sets);
    }
}

/// What a step to the next row adds to x.
#[inline]
fn drift(topology: Topology, side: Side) -> i32 {
    let is = |bit| i32::from(topology == Topology::Hex && side == Side::of(bit));
    is(cell::HEX_SOUTH_EAST) - is(cell::HEX_SOUTH_WEST)
}
