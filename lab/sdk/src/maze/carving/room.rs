//! Rooms, and a value for each.

use std::ops::{Index, IndexMut};

/// A room of a [`Carving`](super::Carving).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room(pub(super) u32);

impl Room {
    /// A number of the room's own, which grows in reading order. It is not a place: some numbers are skipped.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A value for each room, made by [`Carving::map`](super::Carving::map).
#[derive(Clone, Debug)]
pub struct RoomMap<T>(pub(super) Vec<T>);

impl<T> Index<Room> for RoomMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, room: Room) -> &T {
        &self.0[room.index()]
    }
}

impl<T> IndexMut<Room> for RoomMap<T> {
    #[inline]
    fn index_mut(&mut self, room: Room) -> &mut T {
        &mut self.0[room.index()]
    }
}
