//! A walk that erases its loops as it makes them.

use pathlab_sdk::{
    Answer, Place, Probe,
    maze::{Passages, Side},
};

pub struct Trail {
    path: Vec<Place>,
    is_on_path: Vec<bool>,
    here: Place,
}

impl Trail {
    pub fn new(maze: &impl Passages) -> Self {
        Self { path: Vec::new(), is_on_path: vec![false; maze.places()], here: 0 }
    }

    pub fn begin(&mut self, start: Place, probe: &mut impl Probe) {
        for place in self.path.drain(..) {
            self.is_on_path[place as usize] = false;
        }
        self.arrive(start, probe);
    }

    #[inline]
    pub fn here(&self) -> Place {
        self.here
    }

    /// Leaves by an exit, and returns the side by which it arrives.
    #[inline]
    pub fn step(&mut self, maze: &impl Passages, exit: Side, probe: &mut impl Probe) -> Side {
        self.arrive(maze.through(self.here, exit), probe);
        maze.opposite(exit)
    }

    pub fn answer(&self, maze: &impl Passages) -> Answer {
        Answer::along(maze, self.path.clone())
    }

    #[inline]
    fn arrive(&mut self, place: Place, probe: &mut impl Probe) {
        probe.visit(place);
        self.here = place;
        if !std::mem::replace(&mut self.is_on_path[place as usize], true) {
            return self.path.push(place);
        }
        while let Some(erased) = self.path.pop_if(|last| *last != place) {
            self.is_on_path[erased as usize] = false;
        }
    }
}
