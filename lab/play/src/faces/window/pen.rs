//! Text and sizes, at the scale of the screen.

use super::letters::{Family, Font, Letters};

#[derive(Default)]
pub struct Pen {
    pub letters: Letters,
    pub scale: f32,
}

impl Pen {
    pub fn px(&self, length: i32) -> i32 {
        ((length as f32 * self.scale).round() as i32).max(1)
    }

    pub fn font(&self, family: Family, size: i32) -> Font {
        (family, self.px(size))
    }
}
