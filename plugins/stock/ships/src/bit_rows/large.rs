//! Decks of any size. A front runs slantwise and so meets a long row in only a section or two. Here a word therefore holds
//! eight short rows, a block of 8×8, and only the blocks that a front is in are touched.

use pathlab_sdk::{Place, Probe, Ship};

use super::{phase, retrace};
use crate::masks::{Masks, ones};

const WEST_SIDE: u64 = 0x0101_0101_0101_0101;
const EAST_SIDE: u64 = WEST_SIDE << 7;

/// Where the blocks lie. Empty ones surround the deck.
#[derive(Clone, Copy)]
struct Blocks {
    width: u32,
    stride: usize,
}

impl Blocks {
    /// A point's block, and its bit there.
    #[inline]
    fn locate(self, [x, y]: [u32; 2]) -> (usize, u64) {
        let [column, row] = [x, y].map(|at| at.wrapping_add(8) as usize / 8);
        (column + self.stride * row, 1 << (x % 8 + y % 8 * 8))
    }

    fn places(self, block: usize, bits: u64) -> impl Iterator<Item = Place> {
        let [x, y] = [block % self.stride, block / self.stride].map(|at| (at as u32 - 1) * 8);
        ones(bits).map(move |bit| x + bit % 8 + self.width * (y + bit / 8))
    }
}

/// Something that spreads a step at a time.
struct Front {
    /// For each block, the sections that it may still enter, and those that it enters in the step under way.
    blocks: Vec<[u64; 2]>,
    /// The sections that it entered last.
    edge: Vec<(usize, u64)>,
    touched: Vec<usize>,
}

impl Front {
    fn new(free: &[u64], edge: Vec<(usize, u64)>) -> Self {
        Self { blocks: free.iter().map(|&free| [free, 0]).collect(), edge, touched: Vec::new() }
    }

    #[inline]
    fn free(&self, block: usize) -> u64 {
        self.blocks[block][0]
    }

    /// Spreads from the part of the edge that `keep` returns.
    #[inline]
    fn advance(&mut self, stride: usize, mut keep: impl FnMut(usize, u64) -> u64) {
        self.touched.resize(self.touched.len().max(5 * self.edge.len()), 0);
        let (blocks, touched, mut count) = (&mut self.blocks[..], &mut self.touched[..], 0);
        for (block, bits) in self.edge.drain(..) {
            let bits = keep(block, bits);
            // No branch, since whether a block is new to this step cannot be foreseen.
            let mut enter = |block: usize, near: u64| {
                let [free, entered] = &mut blocks[block];
                touched[count] = block;
                count += usize::from((*entered == 0) & (near & *free != 0));
                *entered |= near & *free;
            };
            enter(block, (bits & !EAST_SIDE) << 1 | (bits & !WEST_SIDE) >> 1 | bits << 8 | bits >> 8);
            enter(block - 1, (bits & WEST_SIDE) << 7);
            enter(block + 1, (bits & EAST_SIDE) >> 7);
            enter(block - stride, bits << 56);
            enter(block + stride, bits >> 56);
        }
        self.edge.extend(touched[..count].iter().map(|&block| {
            let [free, entered] = blocks[block];
            blocks[block] = [free ^ entered, 0];
            (block, entered)
        }));
    }
}

pub fn escape<P: Probe>(ship: &Ship, start: Place, last_move: u32, probe: &mut P) -> Option<Vec<Place>> {
    let width = ship.width();
    let layout = Blocks { width, stride: width.div_ceil(8) as usize + 1 };
    let (open, leaks) = read(ship, layout);
    let (corner, _) = layout.locate([0, 0]);
    let (start_block, start_bit) = layout.locate([start % width, start / width]);
    let mut water = Front::new(&open, leaks);
    let mut person = Front::new(&open, vec![(start_block, start_bit)]);
    person.blocks[start_block][0] ^= start_bit;
    let (mut trodden, mut moves) = (vec![[0; 2]; open.len()], 0);
    while open[corner] & !person.free(corner) & 1 == 0 {
        if moves > 0 && moves % ship.period() == 0 {
            water.advance(layout.stride, |_, bits| bits);
            for &(block, bits) in water.edge.iter().filter(|_| P::LISTENING) {
                layout.places(block, bits).for_each(|place| probe.discard(place));
            }
        }
        if person.edge.is_empty() || moves == last_move || water.free(corner) & 1 == 0 {
            return None;
        }
        person.advance(layout.stride, |block, bits| {
            let dry = bits & water.free(block);
            trodden[block][phase(moves)] |= dry;
            if P::LISTENING {
                layout.places(block, dry).for_each(|place| probe.visit(place));
            }
            dry
        });
        moves += 1;
    }
    Some(retrace(ship, moves, |phase, point| {
        let (block, bit) = layout.locate(point);
        trodden[block][phase] & bit != 0
    }))
}

/// The open sections of each block, and the flooded ones of the blocks that have any.
fn read(ship: &Ship, layout: Blocks) -> (Vec<u64>, Vec<(usize, u64)>) {
    let (width, height) = (ship.width(), ship.height());
    let mut open = vec![0; layout.stride * (height.div_ceil(8) as usize + 2) + 1];
    let mut leaks = Vec::new();
    for top in (0..height).step_by(8) {
        for x in (0..width).step_by(Masks::SECTIONS) {
            let deck = u32::MAX >> (32 - (width - x).min(Masks::SECTIONS as u32));
            let (mut dry, mut wet) = ([[0; 8]; 2], [[0; 8]; 2]);
            for (row, y) in (top..height).take(8).enumerate() {
                let masks = Masks::at(ship.sections(), (x + width * y) as usize);
                [dry[0][row], dry[1][row], ..] = (deck & !(masks.flooded | masks.bulkheads)).to_le_bytes();
                [wet[0][row], wet[1][row], ..] = (deck & masks.flooded).to_le_bytes();
            }
            for (block, half) in (layout.locate([x, top]).0..).zip(0..2) {
                open[block] = u64::from_le_bytes(dry[half]);
                leaks.extend((wet[half] != [0; 8]).then(|| (block, u64::from_le_bytes(wet[half]))));
            }
        }
    }
    (open, leaks)
}
