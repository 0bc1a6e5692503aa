//! The one implementation of [`Carving`], with a type for each topology.
//!
//! A room is the slot of its cell. A weave's room of two cells is the slot of its head; sides 0 to 3 are the
//! head's, and 4 to 7 the tail's.

use std::cell::{Cell, RefCell};

use super::{
    Carver, Carving, Room, RoomMap,
    crossings::{self, Crossings, PLAIN, SOUTH_END},
    layout::{Layout, TAKEN},
    steps::{Steps, WEAVE_DRAWS},
};
use crate::{
    Probe, Rng, Setup, Unsupported,
    maze::{
        MazeDraft, Side, Sides, Topology, cell,
        topology::{HEX, THREE_D, WEAVE},
    },
    problem::Sealed,
};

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
        steps: Steps::of(draft.topology(), &layout),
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
    #[inline(always)]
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
    #[inline(always)]
    fn gather(&self, room: Room, sides_of: impl Fn(u32) -> u8) -> Sides {
        if TOPOLOGY != WEAVE {
            return Sides(sides_of(room.0));
        }
        let tail = self.tail(room);
        Sides(sides_of(room.0) | sides_of(tail) << 4 & u8::from(tail != room.0).wrapping_neg())
    }

    /// The sides whose neighbouring slots pass a test.
    #[inline(always)]
    fn sides_where(&self, room: Room, test: impl Fn(u8) -> bool) -> Sides {
        let sides = self.gather(room, |slot| {
            let bit = |side| u8::from(test(self.byte(self.across(slot, Side(side))))) << side;
            (0..Self::CELL_SIDES).fold(0, |sides, side| sides | bit(side))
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
        (self.layout.origin as u32..(self.layout.slots - self.layout.origin) as u32)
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
    fn point(&self, room: Room) -> [u32; 3] {
        self.layout.point(room.index())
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

    #[inline(always)]
    fn sides(&self, room: Room) -> Sides {
        self.sides_where(room, |byte| byte < cell::ABSENT)
    }

    #[inline(always)]
    fn fresh_sides(&self, room: Room) -> Sides {
        self.sides_where(room, |byte| byte < TAKEN)
    }

    #[inline(always)]
    fn reached_sides(&self, room: Room) -> Sides {
        self.sides_where(room, |byte| byte as i8 >= TAKEN as i8)
    }

    #[inline]
    fn open_sides(&self, room: Room) -> Sides {
        self.gather(room, |slot| self.byte(slot) & !TAKEN)
    }

    #[inline(always)]
    fn onward_sides(&self, room: Room) -> Sides {
        let onward = match TOPOLOGY {
            HEX => cell::HEX_NORTH_EAST | cell::HEX_SOUTH_EAST | cell::HEX_SOUTH,
            THREE_D => cell::EAST | cell::SOUTH | cell::UP,
            _ => (cell::EAST | cell::SOUTH) * 0x11,
        };
        self.sides(room) & Sides(onward)
    }

    #[inline(always)]
    fn neighbour(&self, room: Room, side: Side) -> Room {
        self.head(self.ends(room, side).1)
    }

    #[inline(always)]
    fn opposite(&self, room: Room, side: Side) -> Side {
        let in_tail = self.part(self.ends(room, side).1) >= SOUTH_END;
        Side(Self::faces(side).1 + 4 * u8::from(in_tail))
    }

    #[inline]
    fn walk(&self, start: Room, rng: &mut Rng) -> impl Iterator<Item = (Side, Room)> {
        let flat = TOPOLOGY == THREE_D && self.layout.level == 0;
        let sides = if flat { 4 } else { usize::from(Self::CELL_SIDES) };
        let mut slot = start.0;
        std::iter::from_fn(move || {
            // Nearly every room has all its neighbours, so it is quickest to try a side, and if need be another.
            loop {
                let (side, to) = if TOPOLOGY == WEAVE {
                    let (side, step) = self.steps.leap(self.part(slot), rng.below(WEAVE_DRAWS));
                    (side, slot.wrapping_add(step))
                } else {
                    let side = Side(rng.below(sides) as u8);
                    (side, self.across(slot, side))
                };
                if self.byte(to) < cell::ABSENT {
                    slot = to;
                    return Some((side, self.head(to)));
                }
                std::hint::cold_path();
                if self.room_count == 1 {
                    return None;
                }
            }
        })
    }

    #[inline]
    fn is_fresh(&self, room: Room) -> bool {
        self.byte(room.0) & TAKEN == 0
    }

    #[inline(always)]
    fn reach(&self, room: Room) {
        self.set(room.0, TAKEN);
        if TOPOLOGY == WEAVE {
            self.set(self.tail(room), TAKEN);
        }
    }

    #[inline(always)]
    fn carve(&self, room: Room, side: Side) -> Room {
        let ((from, to), (near, far)) = (self.ends(room, side), Self::faces(side));
        self.set(from, TAKEN | 1 << near);
        self.set(to, TAKEN | 1 << far);
        let beyond = self.head(to);
        if TOPOLOGY == WEAVE {
            // Each room's other cell, if it has one.
            self.set(room.0 ^ self.tail(room) ^ from, TAKEN);
            self.set(to.wrapping_add(self.steps.to_other[usize::from(self.part(to))]), TAKEN);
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
