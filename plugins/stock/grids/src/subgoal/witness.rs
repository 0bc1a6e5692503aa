//! Finds the shortcuts that taking out a node calls for: one for each two neighbours with no other path as short.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::Cost;

use super::graph::{Edge, Node, UNREACHED};

/// A search gives up after so many nodes. That may add a needless shortcut, but never loses a path.
const MOST_SETTLED: usize = 40;

pub struct Witnesses {
    costs: Vec<Cost>,
    /// For each neighbour that has no witness yet, the cost that one must not exceed; otherwise 0.
    wanted: Vec<Cost>,
    reached: Vec<Node>,
    open: BinaryHeap<Reverse<(Cost, Node)>>,
}

impl Witnesses {
    pub fn new(nodes: usize) -> Self {
        Self {
            costs: vec![UNREACHED; nodes],
            wanted: vec![0; nodes],
            reached: Vec::new(),
            open: BinaryHeap::new(),
        }
    }

    /// Lists the pairs of edges from `node` that need a shortcut between their far ends.
    pub fn shortcuts(&mut self, edges: &[Vec<Edge>], node: Node, pairs: &mut Vec<[Edge; 2]>) {
        pairs.clear();
        let around = &edges[node as usize];
        for (index, first) in around.iter().enumerate().skip(1) {
            let others = &around[..index];
            for other in others {
                self.wanted[other.to as usize] = first.cost + other.cost;
            }
            self.search(edges, node, first, others);
            for other in others {
                if std::mem::take(&mut self.wanted[other.to as usize]) != 0 {
                    pairs.push([*first, *other]);
                }
            }
        }
    }

    /// Dijkstra's algorithm from the far end of `first`, round `avoided`, until no witness can still be found.
    fn search(&mut self, edges: &[Vec<Edge>], avoided: Node, first: &Edge, others: &[Edge]) {
        for node in self.reached.drain(..) {
            self.costs[node as usize] = UNREACHED;
        }
        for node in [avoided, first.to] {
            self.costs[node as usize] = 0;
            self.reached.push(node);
        }
        self.open.clear();
        self.open.push(Reverse((0, first.to)));
        let mut settled = 0;
        while let Some(Reverse((spent, node))) = self.open.pop() {
            if spent > self.costs[node as usize] {
                continue;
            }
            let limit = others.iter().map(|other| self.wanted[other.to as usize]).max().unwrap_or(0);
            if spent >= limit || settled == MOST_SETTLED {
                return;
            }
            settled += 1;
            for edge in &edges[node as usize] {
                let (next, cost) = (edge.to as usize, spent + edge.cost);
                if cost <= limit && cost < self.costs[next] {
                    self.costs[next] = cost;
                    self.reached.push(edge.to);
                    self.open.push(Reverse((cost, edge.to)));
                    if cost <= self.wanted[next] {
                        self.wanted[next] = 0;
                    }
                }
            }
        }
    }
}
