//! Hierarchical path-finding A* (HPA*). Preparing cuts the map into square clusters, picks a few crossings on
//! each border, and stores the best path within a cluster between each two of its crossings. A query joins
//! its ends to the crossings of their clusters, and searches that small graph. Paths must pass through
//! crossings, so they are usually a few percent too long; they are not smoothed. Botea, Müller and Schaeffer,
//! 2004.

mod clusters;

use pathlab_sdk::{Answer, Info, Param, Place, Probe, Query, Setup, Solver, Terrain, Unsupported};

use self::clusters::Clusters;
use crate::search::{Direction, Map, Queue, Search, open_ends};

pub struct HpaStar {
    map: Map,
    clusters: Clusters,
    from_start: Search,
    from_goal: Search,
    labels: Vec<Label>,
    reached: Vec<u32>,
    open: Queue,
}

/// What the current query knows of a node.
#[derive(Clone, Copy)]
struct Label {
    cost: f64,
    /// `None` if the way to it lies within the start's cluster.
    parent: Option<u32>,
    is_closed: bool,
}

const UNREACHED: Label = Label { cost: f64::INFINITY, parent: None, is_closed: false };

impl Solver<Terrain> for HpaStar {
    fn info() -> Info {
        let spacing = "The most cells of a border that share one crossing";
        Info::new("hpa-star", "A* over stored paths between clusters of cells; not optimal")
            .complete()
            .param(Param::integer("cluster", "The cells along a side of a cluster", 16, 2..=256))
            .param(Param::integer("spacing", spacing, 6, 1..=256))
    }

    fn prepare(terrain: &Terrain, setup: &Setup) -> Result<Self, Unsupported> {
        let map = Map::new(terrain);
        let clusters =
            Clusters::new(&map, setup.integer("cluster") as i32, setup.integer("spacing") as usize);
        Ok(Self {
            from_start: Search::new(&map),
            from_goal: Search::new(&map),
            labels: vec![UNREACHED; clusters.nodes.len()],
            reached: Vec::new(),
            open: Queue::new(map.typical * 8.0),
            map,
            clusters,
        })
    }

    fn solve(&mut self, terrain: &Terrain, query: &Query, probe: &mut impl Probe) -> Answer {
        let Some((start, goal)) = open_ends(terrain, query) else { return Answer::NoPath };
        let Self { map, clusters, from_start, from_goal, labels, reached, open } = self;
        from_start.flood(map, start, &clusters.inner_moves, Direction::Forward, probe);
        from_goal.flood(map, goal, &clusters.inner_moves, Direction::Backward, probe);

        reached.drain(..).for_each(|node| labels[node as usize] = UNREACHED);
        open.clear();
        let target = map.point(goal);
        let mut reach = |labels: &mut [Label], open: &mut Queue, node: u32, parent, cost: f64| {
            let label = &mut labels[node as usize];
            if cost < label.cost && !label.is_closed {
                (label.cost, label.parent) = (cost, parent);
                reached.push(node);
                open.push(cost + map.estimate(clusters.nodes[node as usize].point, target), node);
            }
        };
        for &node in clusters.nodes_around(map.point(start)) {
            reach(labels, open, node, None, from_start.cost(clusters.nodes[node as usize].place));
        }
        // The two ends may share a cluster, and then a path within it is the first to beat.
        let (mut best, mut last) = (from_start.cost(goal), None);
        while let Some((_, index)) = open.pop().filter(|&(key, _)| key < best) {
            if std::mem::replace(&mut labels[index as usize].is_closed, true) {
                continue;
            }
            let (node, spent) = (&clusters.nodes[index as usize], labels[index as usize].cost);
            probe.visit(node.place);
            if spent + from_goal.cost(node.place) < best {
                (best, last) = (spent + from_goal.cost(node.place), Some(index));
            }
            for edge in &node.edges {
                reach(labels, open, edge.to, Some(index), spent + edge.cost);
            }
        }
        if best == f64::INFINITY {
            return Answer::NoPath;
        }
        Answer::Found { path: self.path(goal, last), cost: best }
    }
}

impl HpaStar {
    /// The path whose last node is `last`, built from the goal backwards.
    fn path(&self, goal: Place, last: Option<u32>) -> Vec<Place> {
        let nodes: Vec<u32> =
            std::iter::successors(last, |&node| self.labels[node as usize].parent).collect();
        let place = |node: Option<&u32>| node.map_or(goal, |&node| self.clusters.nodes[node as usize].place);
        let mut path = self.from_goal.path_to_root(&self.map, place(nodes.first()));
        path.reverse();
        path.extend(nodes.windows(2).flat_map(|pair| self.clusters.turns_back(pair[1], pair[0])));
        path.extend(self.from_start.path_to_root(&self.map, place(nodes.last())));
        path.dedup();
        path.reverse();
        path
    }
}
