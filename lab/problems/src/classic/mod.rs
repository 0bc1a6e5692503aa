//! What ships and treasure maps have in common: numbers in their files, and routes over one flat array.

pub(crate) mod canvas;
#[cfg(test)]
pub(crate) mod hunt;
pub(crate) mod route;
pub(crate) mod window;
pub(crate) mod words;
