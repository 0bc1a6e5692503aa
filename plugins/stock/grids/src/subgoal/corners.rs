//! The subgoals, which are the cells at the corners of obstacles, and which of them a cell can reach directly.

use pathlab_sdk::{Grid, Place, Unsupported};

use super::{
    graph::{Edge, Node},
    routes::Routes,
};
use crate::{
    jump::{Jump, JumpTable, Jumper},
    octile::{Point, sides},
    search::canonical,
};

const NO_NODE: Node = Node::MAX;

pub struct Corners {
    /// Its runs end on subgoals.
    table: JumpTable,
    /// The subgoal at each place.
    nodes: Vec<Node>,
    points: Vec<Point>,
    width: u32,
}

impl Corners {
    pub fn new(grid: &Grid) -> Result<Self, Unsupported> {
        let legal = grid.legal_moves();
        let table = JumpTable::new(grid, &legal, |_, legal| canonical::corners(legal) != 0)?;
        let places = (0..).zip(&legal).filter(|&(_, &legal)| canonical::corners(legal) != 0);
        let points = places.map(|(place, _)| Point::of(grid, place)).collect();
        let mut corners = Self { table, nodes: vec![NO_NODE; legal.len()], points, width: grid.width() };
        corners.number();
        Ok(corners)
    }

    /// Node `order[i]` becomes node `i`.
    pub fn renumber(&mut self, order: &[Node]) {
        self.points = order.iter().map(|&node| self.point(node)).collect();
        self.number();
    }

    fn number(&mut self) {
        for (node, point) in (0..).zip(&self.points) {
            self.nodes[point.place(self.width) as usize] = node;
        }
    }

    #[inline]
    pub fn point(&self, node: Node) -> Point {
        self.points[node as usize]
    }

    #[inline]
    pub fn place(&self, node: Node) -> Place {
        self.point(node).place(self.width)
    }

    #[inline]
    pub fn node_at(&self, point: Point) -> Option<Node> {
        Some(self.nodes[point.place(self.width) as usize]).filter(|&node| node != NO_NODE)
    }

    /// The edges of each node. Two subgoals need one only if each finds the other.
    pub fn edges(&self, routes: &mut Routes) -> Vec<Vec<Edge>> {
        let mut edges = vec![Vec::new(); self.points.len()];
        // For each node, the lower ones that found it, in order.
        let mut finders: Vec<Vec<Node>> = vec![Vec::new(); self.points.len()];
        for (node, &from) in (0..).zip(&self.points) {
            let found_by = std::mem::take(&mut finders[node as usize]);
            self.each_in_reach(from, |other, to| {
                if other > node {
                    finders[other as usize].push(node);
                } else if found_by.binary_search(&other).is_ok() {
                    let points = [Some(from), from.bend(to), Some(to)].into_iter().flatten();
                    let (route, cost) =
                        (routes.list(points.map(|point| point.place(self.width))), from.distance(to));
                    edges[node as usize].push(Edge { cost, to: other, route });
                    edges[other as usize].push(Edge { cost, to: node, route: route.reversed() });
                }
            });
        }
        edges
    }

    /// Finds subgoals to which the path that moves diagonally first is free. Among them are all that matter: those
    /// to which no equally short path leads through another subgoal.
    #[inline]
    pub fn each_in_reach(&self, from: Point, mut visit: impl FnMut(Node, Point)) {
        // Returns how far a later run that way may go: past that, this run's wall or subgoal lies on the way.
        let mut look = |here: Point, way, limit: i32| {
            let Jump { steps, found } = self.table.straight(here, way);
            if found && steps <= limit {
                let subgoal = here.moved(way, steps);
                visit(self.nodes[subgoal.place(self.width) as usize], subgoal);
            }
            limit.min(steps - i32::from(found))
        };
        let limits = [0, 1, 2, 3].map(|way| look(from, way, i32::MAX));
        let mut on_diagonals = [None; 4];
        for way in 4..8 {
            let (mut here, mut limits) = (from, sides(way).map(|side| limits[side]));
            while let steps @ 1.. = self.table.diagonal(here, way) {
                here = here.moved(way, steps);
                if let Some(node) = self.node_at(here) {
                    on_diagonals[way - 4] = Some((node, here));
                    break;
                }
                limits = [0, 1].map(|side| look(here, sides(way)[side], limits[side]));
            }
        }
        for (node, point) in on_diagonals.into_iter().flatten() {
            visit(node, point);
        }
    }

    /// True only if the path that moves diagonally first is free; and always so if no subgoal lies on it.
    #[inline]
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let diagonal = [[7, 6], [4, 5]][usize::from(dx > 0)][usize::from(dy > 0)];
        let straight =
            if dx.abs() > dy.abs() { [3, 1][usize::from(dx > 0)] } else { [0, 2][usize::from(dy > 0)] };
        let (diagonals, mut gone) = (dx.abs().min(dy.abs()), 0);
        if self.table.straight(from.moved(diagonal, diagonals), straight).steps < (dx.abs() - dy.abs()).abs()
        {
            return false;
        }
        while gone < diagonals {
            match self.table.diagonal(from.moved(diagonal, gone), diagonal) {
                0 => return false,
                steps => gone += steps,
            }
        }
        true
    }
}
