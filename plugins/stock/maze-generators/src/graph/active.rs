//! The list of rooms from which a growing tree may carve, and the choice among them.

use std::collections::VecDeque;

use pathlab_sdk::{
    Info, Param, Rng, Setup,
    maze::{Carving, Room, Side},
};

#[derive(Clone, Copy)]
enum Pick {
    Newest,
    Oldest,
    Random,
    /// The newest with this chance, and otherwise a random one.
    Mix(f64),
}

/// Rooms in the order in which they were reached. One that has no fresh neighbour left is spent. Taking it
/// out of the middle would be slow or change the order, so spent rooms are skipped, and later removed
/// together.
pub struct Active {
    rooms: VecDeque<Room>,
    pick: Pick,
    misses: usize,
}

impl Active {
    /// Declares the parameters that [`Active::new`] reads.
    pub fn with_params(info: Info) -> Info {
        let picks = ["mix", "newest", "oldest", "random"];
        let mix = "With pick=mix, the chance of the newest cell rather than a random one";
        info.param(Param::choice("pick", "Which active cell to carve from", &picks)).param(Param::number(
            "mix",
            mix,
            0.75,
            0.0..=1.0,
        ))
    }

    pub fn new(setup: &Setup) -> Self {
        let pick = match setup.text("pick") {
            "newest" => Pick::Newest,
            "oldest" => Pick::Oldest,
            "random" => Pick::Random,
            _ => Pick::Mix(setup.number("mix")),
        };
        Self { rooms: VecDeque::new(), pick, misses: 0 }
    }

    #[inline]
    pub fn push(&mut self, room: Room) {
        self.rooms.push_back(room);
    }

    /// A room that is not spent, and a random side of it that leads to a fresh room.
    #[inline(always)]
    pub fn choose(&mut self, maze: &impl Carving, rng: &mut Rng) -> Option<(Room, Side)> {
        let pick = match self.pick {
            Pick::Mix(chance) if rng.chance(chance) => Pick::Newest,
            pick => pick,
        };
        loop {
            let room = *match pick {
                Pick::Newest => self.rooms.back(),
                Pick::Oldest => self.rooms.front(),
                _ => self.rooms.get(rng.below(self.rooms.len())),
            }?;
            if let Some(side) = maze.fresh_sides(room).pick(rng) {
                return Some((room, side));
            }
            match pick {
                Pick::Newest => drop(self.rooms.pop_back()),
                Pick::Oldest => drop(self.rooms.pop_front()),
                _ => self.miss(maze),
            }
        }
    }

    #[inline]
    fn miss(&mut self, maze: &impl Carving) {
        self.misses += 1;
        if self.misses > self.rooms.len() / 4 {
            let (rooms, mut kept) = (self.rooms.make_contiguous(), 0);
            for index in 0..rooms.len() {
                rooms[kept] = rooms[index];
                kept += usize::from(!maze.fresh_sides(rooms[index]).is_empty());
            }
            self.rooms.truncate(kept);
            self.misses = 0;
        }
    }
}
