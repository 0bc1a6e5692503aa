//! Where two waves meet: the best move from a tile of the first to one of the second.

use std::collections::HashMap;

use pathlab_sdk::Cost;

use super::marks::Spot;

#[derive(Default)]
pub struct Meeting {
    /// The route's minutes with those of leaving the second wave's source, and the two ends of the move.
    best: Option<(Cost, [Spot; 2])>,
    /// When each tile that touches the other wave was left, and the earliest such time.
    left: HashMap<Spot, Cost>,
    first_touch: Option<Cost>,
}

impl Meeting {
    pub fn offer(&mut self, minutes: Cost, wave: usize, own: Spot, other: Spot) {
        if self.best.is_none_or(|(best, _)| minutes < best) {
            self.best = Some((minutes, if wave == 0 { [own, other] } else { [other, own] }));
        }
    }

    /// Notes that a tile is left, which touches these of the other wave. A step is priced once both its ends are left.
    pub fn touch(&mut self, now: Cost, wave: usize, own: Spot, others: impl Iterator<Item = Spot>) {
        self.first_touch.get_or_insert(now);
        self.left.insert(own, now);
        for other in others {
            if let Some(&then) = self.left.get(&other) {
                self.offer(then + now, wave, own, other);
            }
        }
    }

    /// Whether nothing after this minute can beat the best move.
    pub fn is_settled(&self, now: Cost) -> bool {
        self.best.is_some_and(|(best, _)| best <= self.first_touch.unwrap_or(now + 1) + now + 1)
    }

    pub fn ends(&self) -> Option<[Spot; 2]> {
        self.best.map(|(_, ends)| ends)
    }
}
