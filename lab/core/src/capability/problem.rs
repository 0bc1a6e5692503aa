//! The capabilities of a problem to write its instances to files, and to offer instances for `plugin check`.

use anyhow::{Context, Result};

use crate::{Instance, Overlay, Problem};

pub trait Save {
    /// The endings that [`Save::write`] takes, apart from those of pictures. The first saves a board whole.
    fn endings(&self) -> &'static [&'static str];

    fn own_ending(&self) -> &'static str {
        self.endings()[0]
    }

    /// Writes instances in the format of a lower-case ending such as `txt` or `graph.json`. Gives `None` if the
    /// problem has no writer for that ending.
    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>>;
}

pub struct Written {
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub warnings: Vec<String>,
    /// Other files that this one names, each with its name. They belong in the same folder.
    pub companions: Vec<(String, Vec<u8>)>,
}

pub trait TestInstances {
    /// An endless, fixed series of small instances: the edge cases first, then seeded random ones. It uses no plugin.
    fn instance(&self, variant: usize, index: u64) -> Instance;
}

impl dyn Problem {
    pub fn saving(&self) -> Result<&(dyn Save + 'static)> {
        self.capability().with_context(|| format!("pathlab cannot write {} files", self.name()))
    }

    pub fn test_instances(&self) -> Result<&(dyn TestInstances + 'static)> {
        self.capability().with_context(|| format!("pathlab has no test instances for {}", self.name()))
    }
}
