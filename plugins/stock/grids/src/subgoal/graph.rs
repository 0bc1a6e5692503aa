//! The graph of subgoals.

use pathlab_sdk::Cost;

use super::routes::Route;

/// The number of a subgoal.
pub type Node = u32;

/// More than any path costs, and small enough to be added to.
pub const UNREACHED: Cost = 1 << 62;

#[derive(Clone, Copy)]
pub struct Edge {
    pub cost: Cost,
    pub to: Node,
    pub route: Route,
}

/// The finished graph, in which the most important node is 0.
pub struct Graph {
    edges: Vec<Edge>,
    /// Where the edges of each node begin, and at last where they all end.
    firsts: Vec<usize>,
}

impl Graph {
    /// Node `order[i]` of the lists becomes node `i`.
    pub fn new(mut lists: Vec<Vec<Edge>>, order: &[Node]) -> Self {
        let mut renamed = vec![0; order.len()];
        for (new, &old) in (0..).zip(order) {
            renamed[old as usize] = new;
        }
        let mut graph = Self { edges: Vec::with_capacity(lists.iter().map(Vec::len).sum()), firsts: vec![0] };
        for &old in order {
            let list = std::mem::take(&mut lists[old as usize]);
            graph.edges.extend(list.into_iter().map(|edge| Edge { to: renamed[edge.to as usize], ..edge }));
            graph.firsts.push(graph.edges.len());
        }
        graph
    }

    #[inline]
    pub fn edges(&self, node: Node) -> &[Edge] {
        &self.edges[self.firsts[node as usize]..self.firsts[node as usize + 1]]
    }
}
