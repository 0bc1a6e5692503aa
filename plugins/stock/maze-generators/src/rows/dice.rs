//! Many small random choices from one draw.

use pathlab_sdk::Rng;

/// 64 random bits, spent a few at a time. The product of the bounds must stay far below 2^64.
pub struct Dice(u64);

/// For each set of up to three sides, its members over and over.
static SIDES: [[u8; 8]; 64] = {
    let mut sides = [[0; 8]; 64];
    let mut set = 0;
    while set < 64 {
        let (mut roll, mut left) = (0, 0_u8);
        while roll < 6 {
            left = if left == 0 { set } else { left };
            sides[set as usize][roll] = left & left.wrapping_neg();
            left &= left.wrapping_sub(1);
            roll += 1;
        }
        set += 1;
    }
    sides
};

impl Dice {
    #[inline]
    pub fn new(rng: &mut Rng) -> Self {
        Self(rng.bits())
    }

    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        let product = u128::from(self.0) * u128::from(bound);
        self.0 = product as u64;
        (product >> 64) as u32
    }

    /// One of up to three sides, each as likely as any other, or 0 if there are none.
    #[inline]
    pub fn side(&mut self, sides: u8) -> u8 {
        SIDES[usize::from(sides % 64)][self.below(6) as usize]
    }
}

/// Tosses so many coins, and gives the numbers of those that fall heads, in order. A processor cannot predict a coin,
/// and this takes no branch on one.
#[inline(always)]
pub fn for_each_head(coins: usize, rng: &mut Rng, mut head: impl FnMut(usize, &mut Rng)) {
    for first in (0..coins).step_by(64) {
        let mut heads = rng.bits() >> (first + 64).saturating_sub(coins);
        while heads != 0 {
            head(first + heads.trailing_zeros() as usize, rng);
            heads &= heads - 1;
        }
    }
}
