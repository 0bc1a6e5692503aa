//! The search from one end of a query up the hierarchy, as far as the core.

use std::collections::BinaryHeap;

use pathlab_sdk::Cost;

use super::{
    corners::Corners,
    graph::{Graph, Node, UNREACHED},
    routes::Route,
};
use crate::octile::Point;

const NO_PARENT: Node = Node::MAX;

#[derive(Clone, Copy)]
struct Label {
    cost: Cost,
    parent: Node,
    /// From the parent to here.
    route: Route,
}

pub struct Climb {
    core: Node,
    labels: Vec<Label>,
    /// Every edge leads to a lower number, so when the highest comes out, its cost is final.
    open: BinaryHeap<Node>,
    below_core: Vec<Node>,
    entries: Vec<(Node, Cost)>,
}

impl Climb {
    pub fn new(nodes: usize, core: usize) -> Self {
        Self {
            core: core as Node,
            labels: vec![Label { cost: UNREACHED, parent: NO_PARENT, route: Route::default() }; nodes],
            open: BinaryHeap::new(),
            below_core: Vec::new(),
            entries: Vec::new(),
        }
    }

    #[inline]
    pub fn run(&mut self, from: Point, corners: &Corners, graph: &Graph, mut visit: impl FnMut(Node)) {
        for node in self.below_core.drain(..).chain(self.entries.drain(..).map(|(node, _)| node)) {
            self.labels[node as usize].cost = UNREACHED;
        }
        let mut seed = |node, point| {
            self.reach(
                node,
                Label { cost: from.distance(point), parent: NO_PARENT, route: Route::default() },
            );
        };
        match corners.node_at(from) {
            Some(node) => seed(node, from),
            None => corners.each_in_reach(from, seed),
        }
        while let Some(node) = self.open.pop() {
            self.below_core.push(node);
            let (spent, edges) = (self.cost(node), graph.edges(node));
            // No best path climbs through a node that is reached more cheaply from above.
            if edges.iter().any(|edge| self.cost(edge.to) + edge.cost < spent) {
                continue;
            }
            visit(node);
            for edge in edges {
                self.reach(edge.to, Label { cost: spent + edge.cost, parent: node, route: edge.route });
            }
        }
        for (node, cost) in &mut self.entries {
            visit(*node);
            *cost = self.labels[*node as usize].cost;
        }
    }

    #[inline]
    fn reach(&mut self, node: Node, label: Label) {
        let known = &mut self.labels[node as usize];
        if known.cost == UNREACHED {
            if node < self.core { self.entries.push((node, 0)) } else { self.open.push(node) }
        }
        if label.cost < known.cost {
            *known = label;
        }
    }

    #[inline]
    pub fn cost(&self, node: Node) -> Cost {
        self.labels[node as usize].cost
    }

    /// The nodes reached that are not in the core.
    pub fn below_core(&self) -> &[Node] {
        &self.below_core
    }

    /// The nodes reached in the core, with their costs.
    pub fn entries(&self) -> &[(Node, Cost)] {
        &self.entries
    }

    /// Gives each route that led up to a node, the last first. Returns the subgoal at which they began.
    #[inline]
    pub fn descend(&self, mut node: Node, mut each: impl FnMut(Route)) -> Node {
        while let Label { parent, route, .. } = self.labels[node as usize]
            && parent != NO_PARENT
        {
            each(route);
            node = parent;
        }
        node
    }
}
