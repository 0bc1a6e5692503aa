//! Reading an order for a generated instance.

use anyhow::{Context, Result, ensure};
use pathlab_core::{Array, Flat, Order, Size, text};

/// A draft of one level: zeroed cells of type `T`, the width and the height, and then `more` numbers that are 0.
pub fn flat_draft<T>(order: &Order, noun: &str, more: usize) -> Result<Flat<'static>> {
    let size = order.size;
    ensure!(size.depth == 1, "a {noun} has one level, so its size is WxH, not {size}");
    let numbers = [size.width, size.height].into_iter().chain(std::iter::repeat_n(0, more)).collect();
    Ok(Flat { arrays: vec![Array::zeroed::<T>(size.cells())], numbers })
}

/// The ordered size, if a finished draft still has it.
pub fn kept_size(order: &Order, width: u32, height: u32) -> Result<Size> {
    let size = Size::flat(width, height);
    ensure!(size == order.size, "it changed the size from {} to {size}", order.size);
    Ok(size)
}

/// Which of its words a parameter is set to, in any letter case. The first is the default.
pub fn choice(order: &Order, name: &str, words: &[&'static str]) -> Result<&'static str> {
    let Some(given) = order.params.get(name) else { return Ok(words[0]) };
    let word = words.iter().copied().find(|word| word.eq_ignore_ascii_case(given));
    word.with_context(|| text::unknown(&format!("value of {name}"), given, words))
}
