//! Finds the shortcuts that taking out a node calls for: one for each two neighbours with no other path as short.
//!
//! Only paths of a few edges are tried. That may add a needless shortcut, but never loses a path.

use pathlab_sdk::Cost;

use super::graph::{Edge, Node, UNREACHED};

/// The most edges on a path that is tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Hops {
    Two,
    Three,
}

pub struct Witnesses {
    /// From the neighbour at hand.
    costs: Vec<Cost>,
    reached: Vec<Node>,
    unwitnessed: Vec<Edge>,
    /// How many edges have been looked at.
    pub work: usize,
}

impl Witnesses {
    pub fn new(nodes: usize) -> Self {
        Self { costs: vec![UNREACHED; nodes], reached: Vec::new(), unwitnessed: Vec::new(), work: 0 }
    }

    /// Lists the pairs of edges from `node` that need a shortcut between their far ends.
    pub fn shortcuts(&mut self, edges: &[Vec<Edge>], node: Node, hops: Hops, pairs: &mut Vec<[Edge; 2]>) {
        pairs.clear();
        let around = &edges[node as usize];
        for (index, first) in around.iter().enumerate().skip(1) {
            self.unwitnessed.clear();
            self.unwitnessed.extend(&around[..index]);
            let onward = &edges[first.to as usize];
            self.spread(onward, 0, UNREACHED);
            self.strike_off(edges, node, first);
            if hops == Hops::Three
                && let Some(limit) = self.unwitnessed.iter().map(|other| first.cost + other.cost).max()
            {
                for edge in onward.iter().filter(|edge| edge.to != node && edge.cost < limit) {
                    self.spread(&edges[edge.to as usize], edge.cost, limit);
                }
                self.strike_off(edges, node, first);
            }
            pairs.extend(self.unwitnessed.iter().map(|&other| [*first, other]));
            for reached in self.reached.drain(..) {
                self.costs[reached as usize] = UNREACHED;
            }
        }
    }

    fn spread(&mut self, edges: &[Edge], spent: Cost, limit: Cost) {
        self.work += edges.len();
        for edge in edges {
            let known = &mut self.costs[edge.to as usize];
            if spent + edge.cost < limit.min(*known) {
                *known = spent + edge.cost;
                self.reached.push(edge.to);
            }
        }
    }

    /// Forgets the neighbours that are reached cheaply enough, or would be by one more edge.
    fn strike_off(&mut self, edges: &[Vec<Edge>], avoided: Node, first: &Edge) {
        let Self { costs, unwitnessed, work, .. } = self;
        costs[avoided as usize] = UNREACHED;
        unwitnessed.retain(|other| {
            let (through, last_edges) = (first.cost + other.cost, &edges[other.to as usize]);
            if costs[other.to as usize] <= through {
                return false;
            }
            *work += last_edges.len();
            last_edges.iter().all(|edge| costs[edge.to as usize] + edge.cost > through)
        });
    }
}
