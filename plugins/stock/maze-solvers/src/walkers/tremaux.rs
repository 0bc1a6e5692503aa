//! Trémaux's algorithm: marks each passage that it walks. It turns back when a new passage leads to a place where it
//! has been; otherwise it takes an unmarked passage, or else the one that is marked once. No passage is walked more
//! than twice, so time is O(places), open rooms included. Lucas, "Récréations mathématiques", 1882.

use pathlab_sdk::{
    Answer, Info, Place, Probe, Query, Rng, Setup,
    maze::{MazeSolver, Passages, Side, Sides},
};

use super::trail::Trail;

pub struct Tremaux {
    rng: Rng,
    marks: Vec<Marks>,
    trail: Trail,
}

/// The marks at the entrances of one place's passages.
#[derive(Clone, Copy, Default)]
struct Marks {
    once: Sides,
    twice: Sides,
}

impl MazeSolver for Tremaux {
    fn info() -> Info {
        Info::new("tremaux", "Marks the passages that it walks, and walks none more than twice").complete()
    }

    fn prepare(maze: &impl Passages, setup: &Setup) -> Self {
        Self { rng: setup.rng(), marks: vec![Marks::default(); maze.places()], trail: Trail::new(maze) }
    }

    fn solve(&mut self, maze: &impl Passages, query: &Query, probe: &mut impl Probe) -> Answer {
        let mut rng = self.rng.clone();
        self.marks.fill(Marks::default());
        self.trail.begin(query.start, probe);
        let mut turn_back = None;
        while !query.is_goal(self.trail.here()) {
            let Marks { once, twice } = self.marks[self.trail.here() as usize];
            let unmarked = maze.exits(self.trail.here()) - once - twice;
            let Some(exit) = turn_back.or_else(|| unmarked.pick(&mut rng)).or_else(|| once.iter().next())
            else {
                return Answer::NoPath;
            };
            self.mark(self.trail.here(), exit);
            let entrance = self.trail.step(maze, exit, probe);
            let found = self.mark(self.trail.here(), entrance);
            let has_been_here = !(found.once | found.twice).is_empty();
            turn_back = (unmarked.contains(exit) && has_been_here).then_some(entrance);
        }
        self.trail.answer(maze)
    }
}

impl Tremaux {
    /// Adds a mark, and returns those that were there before.
    fn mark(&mut self, place: Place, side: Side) -> Marks {
        let (marks, mouth) = (&mut self.marks[place as usize], Sides::of(1 << side.index()));
        let Marks { once, twice } = *marks;
        std::mem::replace(marks, Marks { once: (once | mouth) - (once & mouth), twice: twice | once & mouth })
    }
}
