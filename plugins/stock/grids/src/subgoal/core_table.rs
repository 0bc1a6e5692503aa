//! The best path between every two nodes of the core, from one run of Dijkstra's algorithm for each.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::Cost;

use super::graph::{Graph, Node, UNREACHED};

pub struct CoreTable {
    size: usize,
    /// Both have a row for each destination.
    costs: Vec<Cost>,
    first_edges: Vec<u16>,
}

impl CoreTable {
    /// The core is the nodes below `size`.
    pub fn new(graph: &Graph, size: usize) -> Self {
        let mut table = Self { size, costs: vec![UNREACHED; size * size], first_edges: vec![0; size * size] };
        // For each edge, the index of its twin among the edges of its far end.
        let twins: Vec<Vec<u16>> = (0..size as Node)
            .map(|node| {
                let twin =
                    |to| graph.edges(to).iter().position(|back| back.to == node).expect("edges are paired");
                graph.edges(node).iter().map(|edge| twin(edge.to) as u16).collect()
            })
            .collect();
        let mut open = BinaryHeap::new();
        for destination in 0..size {
            let costs = &mut table.costs[destination * size..][..size];
            let first_edges = &mut table.first_edges[destination * size..][..size];
            costs[destination] = 0;
            open.push(Reverse((0, destination as Node)));
            while let Some(Reverse((spent, node))) = open.pop() {
                if spent > costs[node as usize] {
                    continue;
                }
                for (edge, &twin) in graph.edges(node).iter().zip(&twins[node as usize]) {
                    let (next, cost) = (edge.to as usize, spent + edge.cost);
                    if cost < costs[next] {
                        (costs[next], first_edges[next]) = (cost, twin);
                        open.push(Reverse((cost, edge.to)));
                    }
                }
            }
        }
        table
    }

    /// The cost from each node of the core.
    #[inline]
    pub fn costs_to(&self, destination: Node) -> &[Cost] {
        &self.costs[destination as usize * self.size..][..self.size]
    }

    /// Which of its edges a best path takes from a node.
    #[inline]
    pub fn first_edge(&self, from: Node, destination: Node) -> usize {
        self.first_edges[destination as usize * self.size + from as usize].into()
    }
}
