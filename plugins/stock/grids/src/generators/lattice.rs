//! Square rooms in rows and columns, with walls one cell thick. The last row and column may be cut short.

use pathlab_sdk::{
    Place, Probe, Rng,
    grid::{GridDraft, cell},
};

pub struct Lattice<'a> {
    cells: &'a mut [u8],
    /// The grid's width and height.
    sides: [usize; 2],
    /// A room's side, with one wall.
    period: usize,
    /// Rooms across and down.
    counts: [usize; 2],
}

/// The wall east (axis 0) or south (axis 1) of a room.
#[derive(Clone, Copy)]
pub struct Wall {
    room: [usize; 2],
    axis: usize,
}

impl<'a> Lattice<'a> {
    /// Opens the inside of every room.
    pub fn new(draft: &'a mut GridDraft, room_side: usize) -> Self {
        let (sides, period) = ([draft.width() as usize, draft.height() as usize], room_side + 1);
        let cells = draft.cells_mut();
        for (_, row) in cells.chunks_mut(sides[0]).enumerate().filter(|(y, _)| y % period < room_side) {
            row.chunks_mut(period)
                .for_each(|room| room.iter_mut().take(room_side).for_each(|byte| *byte = cell::OPEN));
        }
        Self { cells, sides, period, counts: sides.map(|side| side.div_ceil(period)) }
    }

    /// Every wall between two rooms.
    pub fn walls(&self) -> impl Iterator<Item = Wall> + use<> {
        let counts = self.counts;
        let rooms = (0..counts[1]).flat_map(move |y| (0..counts[0]).map(move |x| [x, y]));
        let walls = rooms.flat_map(|room| [0, 1].map(|axis| Wall { room, axis }));
        walls.filter(move |wall| wall.room[wall.axis] + 1 < counts[wall.axis])
    }

    /// The walls that a random depth-first walk through all the rooms crosses.
    pub fn spanning_tree(&self, rng: &mut Rng) -> Vec<Wall> {
        let index = |[x, y]: [usize; 2]| x + y * self.counts[0];
        let mut seen = vec![false; self.counts[0] * self.counts[1]];
        let (mut trail, mut tree, mut choices) = (vec![[0, 0]], Vec::new(), Vec::new());
        while let Some(&room) = trail.last() {
            seen[index(room)] = true;
            choices.clear();
            for (axis, step) in [(0, 1), (0, -1), (1, 1), (1, -1)] {
                let mut next = room;
                next[axis] = next[axis].wrapping_add_signed(step);
                if next[axis] < self.counts[axis] && !seen[index(next)] {
                    choices.push((next, Wall { room: room.min(next), axis }));
                }
            }
            if let Some(&(next, wall)) = choices.get(rng.below(choices.len())) {
                trail.push(next);
                tree.push(wall);
            } else {
                trail.pop();
            }
        }
        tree
    }

    /// How many cells long a wall is.
    pub fn length(&self, Wall { room, axis }: Wall) -> usize {
        (self.period - 1).min(self.sides[1 - axis] - room[1 - axis] * self.period)
    }

    /// Whether a wall has an opening.
    pub fn is_pierced(&self, wall: Wall) -> bool {
        (0..self.length(wall)).any(|offset| self.cells[self.place(wall, offset)] == cell::OPEN)
    }

    /// Opens one cell of a wall.
    pub fn pierce(&mut self, wall: Wall, offset: usize, probe: &mut impl Probe) {
        let place = self.place(wall, offset);
        self.cells[place] = cell::OPEN;
        probe.carve((place - [1, self.sides[0]][wall.axis]) as Place, place as Place);
    }

    fn place(&self, Wall { room, axis }: Wall, offset: usize) -> usize {
        let mut point = room.map(|along| along * self.period);
        point[axis] += self.period - 1;
        point[1 - axis] += offset;
        point[0] + point[1] * self.sides[0]
    }
}
