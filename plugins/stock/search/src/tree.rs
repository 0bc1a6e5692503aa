//! The record that every search keeps: which places it has reached, and from where.

use pathlab_sdk::{Answer, Cost, Graph, Place};

/// Starting again costs only as much as the last search reached, so short queries on a large map stay quick.
pub struct Tree {
    /// One more than each place's parent, so that 0 can mean "not reached". The root is its own parent.
    parents: Vec<Place>,
    reached: Vec<Place>,
}

impl Tree {
    pub fn new(graph: &impl Graph) -> Self {
        Self { parents: vec![0; graph.places()], reached: Vec::new() }
    }

    pub fn clear(&mut self) {
        for place in self.reached.drain(..) {
            self.parents[place as usize] = 0;
        }
    }

    #[inline]
    pub fn has(&self, place: Place) -> bool {
        self.parents[place as usize] != 0
    }

    #[inline]
    pub fn attach(&mut self, place: Place, parent: Place) {
        if std::mem::replace(&mut self.parents[place as usize], parent + 1) == 0 {
            self.reached.push(place);
        }
    }

    /// The places from this one back to its root.
    pub fn way_back(&self, place: Place) -> impl Iterator<Item = Place> {
        std::iter::successors(Some(place), |&place| {
            Some(self.parents[place as usize] - 1).filter(|&parent| parent != place)
        })
    }

    pub fn answer(&self, graph: &impl Graph, goal: Place) -> Answer {
        let mut path: Vec<Place> = self.way_back(goal).collect();
        path.reverse();
        Answer::along(graph, path)
    }
}

/// A tree that also knows the cheapest cost found so far to each of its places.
pub struct CostTree {
    pub tree: Tree,
    costs: Vec<Cost>,
}

impl CostTree {
    pub fn new(graph: &impl Graph) -> Self {
        Self { tree: Tree::new(graph), costs: vec![0; graph.places()] }
    }

    #[inline]
    pub fn cost(&self, place: Place) -> Option<Cost> {
        self.tree.has(place).then(|| self.costs[place as usize])
    }

    /// Records this way to the place, if it is the first or the cheapest so far.
    #[inline]
    pub fn improve(&mut self, place: Place, parent: Place, cost: Cost) -> bool {
        let is_better = self.cost(place).is_none_or(|known| cost < known);
        if is_better {
            self.tree.attach(place, parent);
            self.costs[place as usize] = cost;
        }
        is_better
    }
}
