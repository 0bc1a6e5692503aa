//! A priority queue for small whole weights.

/// Weights are below this.
pub const WEIGHTS: usize = 32 * 32;

/// A stack for each weight, and two levels of bits that say which stacks hold anything.
pub struct Buckets<T> {
    stacks: Vec<Vec<T>>,
    used: [u32; 32],
    used_words: u32,
}

impl<T: Clone> Buckets<T> {
    pub fn new() -> Self {
        Self { stacks: vec![Vec::new(); WEIGHTS], used: [0; 32], used_words: 0 }
    }

    #[inline]
    pub fn push(&mut self, weight: usize, item: T) {
        self.stacks[weight].push(item);
        self.used[weight / 32] |= 1 << (weight % 32);
        self.used_words |= 1 << (weight / 32);
    }

    /// Takes out an item of the least weight.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let word = self.used_words.trailing_zeros() as usize;
        let bit = self.used.get(word)?.trailing_zeros() as usize;
        let stack = &mut self.stacks[32 * word + bit];
        let item = stack.pop();
        self.used[word] ^= u32::from(stack.is_empty()) << bit;
        self.used_words ^= u32::from(self.used[word] == 0) << word;
        item
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lightest_comes_first() {
        let mut buckets = Buckets::new();
        for weight in [700, 31, WEIGHTS - 1, 0, 32, 31] {
            buckets.push(weight, weight);
        }
        let order: Vec<_> = std::iter::from_fn(|| buckets.pop()).collect();
        assert_eq!(order, [0, 31, 31, 32, 700, WEIGHTS - 1]);
    }
}
