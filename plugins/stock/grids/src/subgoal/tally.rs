//! The least cost to each node, in a table that is cleared in constant time.

use pathlab_sdk::Cost;
use stock_labels::graph::{Node, UNREACHED};

pub struct Tally {
    /// Each is a cost plus `floor` as it was then. A refill lowers `floor` by `longest`, so that old entries
    /// read as too high.
    entries: Vec<Cost>,
    floor: Cost,
    longest: Cost,
}

impl Tally {
    /// Every cost must be less than `longest`.
    pub fn new(nodes: usize, longest: Cost) -> Self {
        Self { entries: vec![UNREACHED; nodes], floor: UNREACHED, longest }
    }

    /// Takes these costs in place of all earlier ones.
    #[inline]
    pub fn refill(&mut self, costs: impl Iterator<Item = (Node, Cost)>) {
        if self.floor < self.longest {
            self.entries.fill(UNREACHED);
            self.floor = UNREACHED;
        }
        self.floor -= self.longest;
        let (entries, floor) = (&mut self.entries[..], self.floor);
        costs.for_each(|(node, cost)| entries[node as usize] = entries[node as usize].min(floor + cost));
    }

    /// At least `longest` for a node that has none.
    #[inline]
    pub fn cost(&self, node: Node) -> Cost {
        self.entries[node as usize] - self.floor
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_costs_are_forgotten_also_when_the_floor_starts_again() {
        let longest = UNREACHED / 3;
        let mut tally = Tally::new(2, longest);
        for node in [0, 1].repeat(5) {
            tally.refill([(node, 7), (node, 5), (node, 6)].into_iter());
            assert!(tally.cost(node) == 5 && tally.cost(1 - node) >= longest);
        }
    }
}
