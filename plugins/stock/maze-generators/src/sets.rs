//! Disjoint sets of the numbers below some bound.

/// A forest with union by size and path halving (Tarjan and van Leeuwen, 1984).
///
/// An entry is how many others a root has in its set, or else the complement of its number's parent. So all start
/// as zeros, and the pages that are never used cost no memory.
pub struct Sets(Vec<i32>);

impl Sets {
    pub fn new(bound: usize) -> Self {
        Self(vec![0; bound])
    }

    /// The number that stands for a member's set.
    #[inline]
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] < 0 {
            let parent = !self.0[member] as usize;
            if self.0[parent] >= 0 {
                return parent;
            }
            self.0[member] = self.0[parent];
            member = !self.0[parent] as usize;
        }
        member
    }

    /// Joins two different sets, given by their roots, and returns the new root.
    #[inline]
    pub fn unite(&mut self, one: usize, other: usize) -> usize {
        let (large, small) = if self.0[one] >= self.0[other] { (one, other) } else { (other, one) };
        self.0[large] += self.0[small] + 1;
        self.0[small] = !(large as i32);
        large
    }

    /// Joins the sets of two members. False if they were one already.
    #[inline]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        if one != other {
            self.unite(one, other);
        }
        one != other
    }

    /// How many members the set of this root has.
    pub fn size(&self, root: usize) -> usize {
        self.0[root] as usize + 1
    }
}
