//! How a problem tells a report which of its generated instances are hard.

/// The capability of a problem to say which of its [measures](super::Measure) make an instance hard for a person.
pub trait RateDifficulty {
    fn difficulty(&self) -> &'static Difficulty;
}

pub struct Difficulty {
    /// The measure that is higher for a harder instance.
    pub measure: NamedMeasure,
    /// The measure that a chart sets it against.
    pub length: NamedMeasure,
    /// That chart's caption.
    pub explanation: &'static str,
    /// What a user would do with the hardest instance, to follow "To".
    pub purpose: &'static str,
    /// The arguments of `pathlab` that do it, before the name of the instance's file.
    pub arguments: &'static [&'static str],
    /// A name for the file of the hardest instance.
    pub file: &'static str,
}

pub struct NamedMeasure {
    pub key: &'static str,
    pub words: &'static str,
}
