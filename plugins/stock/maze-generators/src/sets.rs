//! Disjoint sets of the numbers below some bound.

/// A forest with union by size and path halving (Tarjan and van Leeuwen, 1984). Each entry is its number's parent
/// or, at a root, minus the size of the set.
pub struct Sets(Vec<i32>);

impl Sets {
    pub fn new(bound: usize) -> Self {
        Self(vec![-1; bound])
    }

    #[inline]
    pub fn find(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[member]) {
            let Ok(grandparent) = usize::try_from(self.0[parent]) else { return parent };
            self.0[member] = grandparent as i32;
            member = grandparent;
        }
        member
    }

    /// Joins the sets of two numbers. False if they were one already.
    #[inline]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        if one == other {
            return false;
        }
        let (large, small) = if self.0[one] <= self.0[other] { (one, other) } else { (other, one) };
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
        true
    }
}
