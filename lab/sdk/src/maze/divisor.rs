//! Divides by multiplying, exactly for all numbers below 2³¹. Lemire, Kaser and Kurz, 2019.

pub(super) struct Divisor {
    pub value: u32,
    inverse: u64,
}

impl Divisor {
    #[inline]
    pub fn new(value: u32) -> Self {
        Self { value, inverse: (1 << 63) / u64::from(value.max(1)) + 1 }
    }

    /// The quotient and the remainder.
    #[inline]
    pub fn divide(&self, number: u32) -> (u32, u32) {
        let quotient = ((u128::from(self.inverse) * u128::from(number << 1)) >> 64) as u32;
        (quotient, number - quotient * self.value)
    }
}

#[cfg(test)]
mod tests {
    use super::Divisor;

    #[test]
    fn dividing_by_multiplying_is_exact_at_the_edges() {
        const LAST: u32 = (1 << 31) - 1;
        for value in [1, 2, 3, 7, 1000, 65_537, (1 << 28) - 1, 1 << 28] {
            let multiple = LAST / value * value;
            for number in [0, 1, value - 1, value, value + 1, multiple - 1, multiple, LAST] {
                assert_eq!(Divisor::new(value).divide(number), (number / value, number % value));
            }
        }
    }
}
