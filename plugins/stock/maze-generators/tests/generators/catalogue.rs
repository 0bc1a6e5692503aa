//! The generators under test.

use pathlab_sdk::{
    Generator, Maze, Place, Probe, Silent, Unsupported,
    maze::{MazeDraft, Topology},
};
use stock_maze_generators::*;

use crate::made::{Made, passage};

pub const ALL: &[Topology] = &[Topology::Square, Topology::Hex, Topology::Weave, Topology::ThreeD];

const UNWOVEN: &[Topology] = &[Topology::Square, Topology::Hex, Topology::ThreeD];

pub type Params<'a> = &'a [(&'a str, &'a str)];
type Fill<P> = fn(Topology, [u32; 3], &mut [u8], u64, Params, &mut P) -> Result<(), Unsupported>;

pub struct Entry {
    pub name: &'static str,
    pub topologies: &'static [Topology],
    silent: Fill<Silent>,
    watched: Fill<Replay>,
}

pub const fn entry<G: Generator<Maze>>(name: &'static str, topologies: &'static [Topology]) -> Entry {
    Entry { name, topologies, silent: MazeDraft::fill::<G>, watched: MazeDraft::fill::<G> }
}

pub const GENERATORS: &[Entry] = &[
    entry::<Backtracker>("backtracker", ALL),
    entry::<Kruskal>("kruskal", ALL),
    entry::<PrimTrue>("prim-true", ALL),
    entry::<PrimSimplified>("prim-simplified", ALL),
    entry::<PrimModified>("prim-modified", ALL),
    entry::<AldousBroder>("aldous-broder", ALL),
    entry::<Wilson>("wilson", ALL),
    entry::<HuntAndKill>("hunt-and-kill", ALL),
    entry::<GrowingTree>("growing-tree", ALL),
    entry::<GrowingForest>("growing-forest", ALL),
    entry::<Eller>("eller", UNWOVEN),
    entry::<Division>("division", UNWOVEN),
    entry::<BinaryTree>("binary-tree", UNWOVEN),
    entry::<Sidewinder>("sidewinder", UNWOVEN),
    entry::<Braid>("braid", ALL),
    entry::<Unicursal>("unicursal", ALL),
    entry::<Sparse>("sparse", ALL),
    entry::<Storeys>("storeys", &[Topology::ThreeD]),
];

pub fn named(name: &str) -> &'static Entry {
    GENERATORS.iter().find(|entry| entry.name == name).expect(name)
}

/// A size of about `side`² cells.
pub fn size(topology: Topology, side: u32) -> [u32; 3] {
    if topology == Topology::ThreeD { [side / 2, side / 2, 4] } else { [side, side, 1] }
}

/// Each generator with each topology that it declares.
pub fn pairs() -> impl Iterator<Item = (&'static Entry, Topology)> {
    GENERATORS.iter().flat_map(|entry| entry.topologies.iter().map(move |&topology| (entry, topology)))
}

impl Entry {
    pub fn fill(&self, mut draft: Made, seed: u64, params: Params) -> Result<Made, Unsupported> {
        (self.silent)(draft.topology, draft.size, &mut draft.cells, seed, params, &mut Silent).map(|()| draft)
    }

    pub fn make(&self, topology: Topology, size: [u32; 3], seed: u64, params: Params) -> Made {
        self.fill(Made::draft(topology, size), seed, params).expect(self.name)
    }

    pub fn watch(&self, mut draft: Made, seed: u64) -> (Made, Replay) {
        let mut replay = Replay::default();
        (self.watched)(draft.topology, draft.size, &mut draft.cells, seed, &[], &mut replay)
            .expect(self.name);
        (draft, replay)
    }
}

/// The passages that a viewer would be showing.
#[derive(Default)]
pub struct Replay(pub std::collections::BTreeSet<[Place; 2]>);

impl Probe for Replay {
    fn carve(&mut self, from: Place, to: Place) {
        assert!(self.0.insert(passage(from, to)), "{from} to {to} is carved twice");
    }

    fn wall(&mut self, from: Place, to: Place) {
        assert!(self.0.remove(&passage(from, to)), "{from} to {to} is not open");
    }
}
