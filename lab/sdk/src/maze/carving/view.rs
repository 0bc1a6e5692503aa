//! The one implementation of [`Carving`], with a type for each topology.
//!
//! A room is the slot of its cell. A weave's room of two cells is the slot of its head; sides 0 to 3 are the
//! head's, and 4 to 7 the tail's.

use std::cell::{Cell, RefCell};

pub(super) use pathlab_abi::{
    PATHLAB_MAZE_3D as THREE_D, PATHLAB_MAZE_HEX as HEX, PATHLAB_MAZE_SQUARE as SQUARE,
    PATHLAB_MAZE_WEAVE as WEAVE,
};

use super::{
    Carver, Carving, Room, RoomMap, Side, Sides,
    crossings::{self, Crossings, EAST_END, NORTH_END, PLAIN, SOUTH_END, WEST_END},
    layout::{Layout, TAKEN},
};
use crate::{
    Probe, Rng, Setup, Unsupported,
    maze::{MazeDraft, Topology, cell},
};

pub trait Sealed {}

pub(super) fn run<C: Carver, P: Probe, const TOPOLOGY: u32>(
    draft: &mut MazeDraft,
    setup: &Setup,
    probe: &mut P,
) -> Result<(), Unsupported> {
    let layout = Layout::of(draft);
    let (mut slots, cells) = layout.copy_in(draft.cells_mut());
    let mut crossings = Crossings::default();
    if TOPOLOGY == WEAVE {
        let mut rng = Rng::new(setup.rng().bits());
        crossings = Crossings::lay(&layout, &mut slots, setup.number(crossings::PARAM), &mut rng);
        if P::LISTENING {
            crossings.tell(&layout, probe);
        }
    }
    let view = View::<P, TOPOLOGY> {
        slots: Cell::from_mut(&mut slots[..]).as_slice_of_cells(),
        parts: &crossings.parts,
        steps: Steps::of::<TOPOLOGY>(&layout),
        layout,
        room_count: cells - 3 * crossings.laid.len(),
        probe: &RefCell::new(probe),
    };
    if view.room_count > 0 {
        carve::<C>(&view, setup)?;
    }
    crossings.open(&mut slots, layout.row);
    layout.copy_out(&slots, draft.cells_mut());
    Ok(())
}

/// As an argument of a real call, the view is known not to change, so its fields stay in registers.
#[inline(never)]
fn carve<C: Carver>(view: &impl Carving, setup: &Setup) -> Result<(), Unsupported> {
    C::carve(view, setup)
}

/// What to add to a slot. Sums wrap, so some of these stand for negative numbers.
struct Steps {
    /// To go through each side, from an even and from an odd column.
    across: [[u32; 8]; 2],
    /// For each part of a crossing, to go to the room's tail and to its head.
    to_tail: [u32; 8],
    to_head: [u32; 8],
}

impl Steps {
    fn of<const TOPOLOGY: u32>(layout: &Layout) -> Self {
        let row = layout.row as i32;
        let across = match TOPOLOGY {
            HEX => [[-row, 1 - row, 1, row, -1, -1 - row, 0, 0], [-row, 1, 1 + row, row, row - 1, -1, 0, 0]],
            THREE_D => [[-row, 1, row, -1, layout.level as i32, -(layout.level as i32), 0, 0]; 2],
            _ => [[-row, 1, row, -1, -row, 1, row, -1]; 2],
        };
        let (mut to_tail, mut to_head) = ([0; 8], [0; 8]);
        for (head, tail, span) in [(NORTH_END, SOUTH_END, 2 * row), (WEST_END, EAST_END, 2)] {
            to_tail[usize::from(head)] = span as u32;
            to_head[usize::from(tail)] = -span as u32;
        }
        Self { across: across.map(|steps| steps.map(|step| step as u32)), to_tail, to_head }
    }
}

struct View<'a, 'p, P, const TOPOLOGY: u32> {
    slots: &'a [Cell<u8>],
    parts: &'a [u8],
    steps: Steps,
    layout: Layout,
    room_count: usize,
    probe: &'a RefCell<&'p mut P>,
}

impl<P: Probe, const TOPOLOGY: u32> View<'_, '_, P, TOPOLOGY> {
    const CELL_SIDES: u8 = if TOPOLOGY == HEX || TOPOLOGY == THREE_D { 6 } else { 4 };

    #[inline]
    fn byte(&self, slot: u32) -> u8 {
        self.slots[slot as usize].get()
    }

    #[inline]
    fn set(&self, slot: u32, bits: u8) {
        self.slots[slot as usize].update(|byte| byte | bits);
    }

    #[inline]
    fn part(&self, slot: u32) -> u8 {
        if TOPOLOGY == WEAVE { self.parts[slot as usize] % 8 } else { PLAIN }
    }

    #[inline]
    fn head(&self, slot: u32) -> Room {
        Room(if TOPOLOGY == WEAVE {
            slot.wrapping_add(self.steps.to_head[usize::from(self.part(slot))])
        } else {
            slot
        })
    }

    #[inline]
    fn tail(&self, Room(slot): Room) -> u32 {
        if TOPOLOGY == WEAVE { slot + self.steps.to_tail[usize::from(self.part(slot))] } else { slot }
    }

    #[inline]
    fn is_room(&self, slot: u32) -> bool {
        (self.byte(slot) & cell::ABSENT == 0) & (self.part(slot) < SOUTH_END)
    }

    #[inline]
    fn across(&self, slot: u32, side: Side) -> u32 {
        slot.wrapping_add(
            self.steps.across[if TOPOLOGY == HEX { slot as usize % 2 } else { 0 }][side.index()],
        )
    }

    /// The cells before and behind a wall.
    #[inline]
    fn ends(&self, room: Room, side: Side) -> (u32, u32) {
        let from = std::hint::select_unpredictable(side.0 < 4, room.0, self.tail(room));
        (from, self.across(from, side))
    }

    /// A wall's side number in each of its two cells.
    #[inline]
    fn faces(side: Side) -> (u8, u8) {
        match TOPOLOGY {
            HEX => (side.0, [3, 4, 5, 0, 1, 2, 0, 0][side.index()]),
            THREE_D => (side.0, [2, 3, 0, 1, 5, 4, 0, 0][side.index()]),
            _ => (side.0 % 4, (side.0 % 4) ^ 2),
        }
    }

    /// Joins what `sides_of` says of each of a room's cells.
    #[inline]
    fn gather(&self, room: Room, sides_of: impl Fn(u32) -> u8) -> Sides {
        if TOPOLOGY != WEAVE {
            return Sides(sides_of(room.0));
        }
        let tail = self.tail(room);
        Sides(sides_of(room.0) | sides_of(tail) << 4 & u8::from(tail != room.0).wrapping_neg())
    }

    /// The sides beyond which a flag is not set.
    #[inline]
    fn sides_without(&self, room: Room, flag: u8) -> Sides {
        let sides = self.gather(room, |slot| {
            let flagged = |side| u32::from(self.byte(self.across(slot, Side(side))) & flag) << side;
            let all = (0..Self::CELL_SIDES).fold(0, |all, side| all | flagged(side));
            (all / u32::from(flag)) as u8 ^ ((1 << Self::CELL_SIDES) - 1)
        });
        // A single level has no margin above and below.
        if TOPOLOGY == THREE_D && self.layout.level == 0 { Sides(sides.0 & 15) } else { sides }
    }
}

impl<P, const TOPOLOGY: u32> Sealed for View<'_, '_, P, TOPOLOGY> {}

impl<P: Probe, const TOPOLOGY: u32> Carving for View<'_, '_, P, TOPOLOGY> {
    #[inline]
    fn topology(&self) -> Topology {
        Topology::from_tag(TOPOLOGY)
    }

    #[inline]
    fn size(&self) -> [u32; 3] {
        self.layout.size
    }

    #[inline]
    fn room_count(&self) -> usize {
        self.room_count
    }

    #[inline]
    fn rooms(&self) -> impl Iterator<Item = Room> {
        self.rooms_from(Room(self.layout.origin as u32))
    }

    #[inline]
    fn rooms_from(&self, first: Room) -> impl Iterator<Item = Room> {
        (first.0..(self.layout.slots - self.layout.origin) as u32)
            .filter(|&slot| self.is_room(slot))
            .map(Room)
    }

    #[inline]
    fn room_at(&self, point: [u32; 3]) -> Option<Room> {
        let inside = (0..3).all(|axis| point[axis] < self.layout.size[axis]);
        let slot = inside.then(|| self.layout.slot(point) as u32)?;
        (self.byte(slot) & cell::ABSENT == 0).then(|| self.head(slot))
    }

    #[inline]
    fn random_room(&self, rng: &mut Rng) -> Room {
        loop {
            let slot = self.layout.slot(self.layout.size.map(|length| rng.below(length as usize) as u32));
            if self.is_room(slot as u32) {
                return Room(slot as u32);
            }
        }
    }

    #[inline]
    fn map<T: Clone>(&self, value: T) -> RoomMap<T> {
        RoomMap(vec![value; self.slots.len()])
    }

    #[inline]
    fn sides(&self, room: Room) -> Sides {
        self.sides_without(room, cell::ABSENT)
    }

    #[inline]
    fn fresh_sides(&self, room: Room) -> Sides {
        self.sides_without(room, TAKEN)
    }

    #[inline]
    fn open_sides(&self, room: Room) -> Sides {
        self.gather(room, |slot| self.byte(slot) & !TAKEN)
    }

    #[inline]
    fn own_sides(&self, room: Room) -> Sides {
        let onward = match TOPOLOGY {
            HEX => cell::HEX_NORTH_EAST | cell::HEX_SOUTH_EAST | cell::HEX_SOUTH,
            THREE_D => cell::EAST | cell::SOUTH | cell::UP,
            _ => (cell::EAST | cell::SOUTH) * 0x11,
        };
        self.sides(room) & Sides(onward)
    }

    #[inline]
    fn neighbour(&self, room: Room, side: Side) -> Room {
        self.head(self.ends(room, side).1)
    }

    #[inline]
    fn opposite(&self, room: Room, side: Side) -> Side {
        let in_tail = self.part(self.ends(room, side).1) >= SOUTH_END;
        Side(Self::faces(side).1 + 4 * u8::from(in_tail))
    }

    #[inline]
    fn wander(&self, room: Room, rng: &mut Rng) -> (Side, Room) {
        if TOPOLOGY != WEAVE {
            // Nearly every cell has all its neighbours, so try a side before looking which there are.
            let side = Side(rng.below(usize::from(Self::CELL_SIDES)) as u8);
            let to = self.across(room.0, side);
            if self.byte(to) & cell::ABSENT == 0 && (TOPOLOGY != THREE_D || to != room.0) {
                return (side, Room(to));
            }
        }
        let side = self.sides(room).pick(rng).expect("a room with no neighbour has nowhere to wander");
        (side, self.neighbour(room, side))
    }

    #[inline]
    fn is_fresh(&self, room: Room) -> bool {
        self.byte(room.0) & TAKEN == 0
    }

    #[inline]
    fn is_dead_end(&self, room: Room) -> bool {
        (self.byte(room.0) & !TAKEN).is_power_of_two() & (self.part(room.0) == PLAIN)
    }

    #[inline]
    fn reach(&self, room: Room) {
        self.set(room.0, TAKEN);
        if TOPOLOGY == WEAVE {
            self.set(self.tail(room), TAKEN);
        }
    }

    #[inline]
    fn carve(&self, room: Room, side: Side) -> Room {
        let ((from, to), (near, far)) = (self.ends(room, side), Self::faces(side));
        self.set(from, TAKEN | 1 << near);
        self.set(to, TAKEN | 1 << far);
        let beyond = self.head(to);
        if TOPOLOGY == WEAVE {
            self.reach(room);
            self.reach(beyond);
        }
        if P::LISTENING {
            self.probe.borrow_mut().carve(self.layout.place(from as usize), self.layout.place(to as usize));
        }
        beyond
    }

    #[inline]
    fn wall(&self, room: Room, side: Side) {
        let ((from, to), (near, far)) = (self.ends(room, side), Self::faces(side));
        self.slots[from as usize].update(|byte| byte & !(1 << near));
        self.slots[to as usize].update(|byte| byte & !(1 << far));
        if P::LISTENING {
            self.probe.borrow_mut().wall(self.layout.place(from as usize), self.layout.place(to as usize));
        }
    }
}
