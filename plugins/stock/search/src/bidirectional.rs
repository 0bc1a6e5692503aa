//! Bidirectional search: Dijkstra's algorithm from the start and from the goals at once. It stops when the two
//! frontiers together cost as much as the best meeting found. Time is O(moves · log places) at worst, and two small
//! circles cover less than one large one. Nicholson, 1966; Pohl, 1971.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::{Answer, Cost, Graph, GraphKind, GraphSolver, Info, Place, Probe, Query, Setup};

use crate::tree::CostTree;

pub struct Bidirectional {
    forward: Side,
    backward: Side,
}

struct Side {
    best: CostTree,
    open: BinaryHeap<Reverse<(Cost, Place)>>,
}

/// The cheapest whole path known, and the place on it where the two sides meet.
type Meeting = Option<(Cost, Place)>;

impl Side {
    fn restart(&mut self, roots: &[Place]) {
        self.best.tree.clear();
        self.open.clear();
        roots.iter().for_each(|&root| self.reach(root, root, 0));
    }

    fn reach(&mut self, place: Place, parent: Place, spent: Cost) {
        if self.best.improve(place, parent, spent) {
            self.open.push(Reverse((spent, place)));
        }
    }

    fn expand<Moves: Iterator<Item = (Place, Cost)>>(
        &mut self,
        other: &Side,
        moves: impl FnOnce(Place) -> Moves,
        meeting: &mut Meeting,
    ) {
        let Some(Reverse((spent, place))) = self.open.pop() else { return };
        if self.best.cost(place) != Some(spent) {
            return;
        }
        for (next, step) in moves(place) {
            self.reach(next, place, spent + step);
            if let Some(rest) = other.best.cost(next)
                && meeting.is_none_or(|(known, _)| spent + step + rest < known)
            {
                *meeting = Some((spent + step + rest, next));
            }
        }
    }
}

impl GraphSolver for Bidirectional {
    fn info(_: GraphKind) -> Info {
        Info::new("bidirectional", "Dijkstra's algorithm from both ends, meeting in the middle").optimal()
    }

    fn prepare(graph: &impl Graph, _: &Setup) -> Self {
        let side = || Side { best: CostTree::new(graph), open: BinaryHeap::new() };
        Self { forward: side(), backward: side() }
    }

    fn solve(&mut self, graph: &impl Graph, query: &Query, probe: &mut impl Probe) -> Answer {
        let Self { forward, backward } = self;
        if !graph.in_time(query.start, 0) {
            return Answer::NoPath;
        }
        forward.restart(&[query.start]);
        backward.restart(query.goals);
        let mut meeting = query.is_goal(query.start).then_some((0, query.start));
        while let (Some(&Reverse((ahead, _))), Some(&Reverse((behind, _)))) =
            (forward.open.peek(), backward.open.peek())
            && meeting.is_none_or(|(known, _)| ahead + behind < known)
        {
            let mut visit = |place| {
                probe.visit(place);
                place
            };
            if ahead <= behind {
                forward.expand(backward, |place| graph.neighbours(visit(place)), &mut meeting);
            } else {
                backward.expand(forward, |place| graph.predecessors(visit(place)), &mut meeting);
            }
        }
        let Some((_, middle)) = meeting else { return Answer::NoPath };
        let mut path: Vec<Place> = forward.best.tree.way_back(middle).collect();
        path.reverse();
        path.extend(backward.best.tree.way_back(middle).skip(1));
        Answer::along(graph, path)
    }
}
