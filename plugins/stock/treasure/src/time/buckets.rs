//! A queue for times that never go back: a ring with a bucket for each minute (Dial, 1969). What lies beyond the ring,
//! such as a long flight or the far side of a very deep sea, waits in a heap.

use std::{cmp::Reverse, collections::BinaryHeap};

use pathlab_sdk::Cost;

pub struct Buckets<T> {
    ring: Vec<Vec<T>>,
    in_ring: usize,
    later: BinaryHeap<Reverse<(Cost, T)>>,
    now: Cost,
}

impl<T: Copy + Ord> Buckets<T> {
    /// For items that are mostly due within `span` of the last that was taken.
    pub fn new(span: Cost) -> Self {
        let ring = vec![Vec::new(); (span as usize + 1).next_power_of_two().clamp(32, 1024)];
        Self { ring, in_ring: 0, later: BinaryHeap::new(), now: 0 }
    }

    /// Empties the queue, and sets the time back to 0.
    pub fn clear(&mut self) {
        self.ring.iter_mut().for_each(Vec::clear);
        self.later.clear();
        (self.in_ring, self.now) = (0, 0);
    }

    #[inline]
    pub fn push(&mut self, time: Cost, item: T) {
        let length = self.ring.len();
        if time - self.now < length as Cost {
            self.ring[time as usize & (length - 1)].push(item);
            self.in_ring += 1;
        } else {
            self.later.push(Reverse((time, item)));
        }
    }

    /// Replaces `due` by the earliest items, and gives their time.
    #[inline]
    pub fn take(&mut self, due: &mut Vec<T>) -> Option<Cost> {
        due.clear();
        loop {
            let bucket = self.now as usize & (self.ring.len() - 1);
            if !self.ring[bucket].is_empty() {
                std::mem::swap(&mut self.ring[bucket], due);
                self.in_ring -= due.len();
            }
            while let Some(&Reverse((_, item))) = self.later.peek().filter(|next| next.0.0 == self.now) {
                due.push(item);
                self.later.pop();
            }
            if !due.is_empty() {
                return Some(self.now);
            }
            self.now = if self.in_ring > 0 { self.now + 1 } else { self.later.peek()?.0.0 };
        }
    }
}
