//! A problem, as the rest of the lab sees it.

use std::{collections::BTreeMap, ffi::CStr, path::Path};

use anyhow::{Result, anyhow, bail};

use crate::{Board, Claims, Flat, Format, Instance, Overlay, Size, text};

/// Parameters as users write them, by name.
pub type Params = BTreeMap<String, String>;

pub trait Problem: Sync {
    /// Its name in commands and results.
    fn name(&self) -> &'static str;

    /// Its name in the ABI.
    fn abi_id(&self) -> &'static CStr;

    /// What its variants are called, and their names in the order of their ABI tags, if it has any.
    fn variants(&self) -> Option<(Axis, &'static [&'static str])>;

    /// The variant of an order that names none.
    fn default_variant(&self, _size: Size) -> usize {
        0
    }

    /// The stock generator that makes instances when none is named.
    fn default_generator(&self) -> &'static str;

    /// The fast optimal stock solver that answers this instance when none is named.
    fn default_solver(&self, instance: &Instance) -> &'static str;

    /// The kinds of file that hold it.
    fn formats(&self) -> &'static [Format];

    /// The parameters of an order that the lab handles itself, whatever the generator, each with a line of help.
    fn params(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The draft struct that a generator is given, or why the order makes no sense.
    fn draft(&self, order: &Order) -> Result<Flat<'static>>;

    /// Checks an untrusted finished draft against the order, the rules and the generator's claims, and gives it its
    /// first query. An error is the generator's fault.
    fn accept(&self, order: &Order, draft: Flat, claims: Claims) -> Result<Instance>;

    /// The inverse of [`Board::flat`].
    fn board(&self, flat: Flat) -> Result<Box<dyn Board>>;

    /// How to test a generator of this variant that claims to be uniform.
    fn census(&self, _variant: usize) -> Option<Census> {
        None
    }

    /// An endless, fixed series of small instances for testing solvers: the edge cases first, then seeded random
    /// ones. It uses no plugin.
    fn trial(&self, variant: usize, index: u64) -> Instance;

    /// The ending under which [`Problem::write`] saves a board whole.
    fn own_ending(&self) -> &'static str;

    /// Writes instances in the format of a lower-case ending such as `txt` or `graph.json`. `None` if the problem has
    /// no writer for it; for `svg` and `png` the caller then uses [`Board::draw`].
    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>>;
}

/// What a problem's variants are called in scenarios and results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Topology,
    Task,
}

impl Axis {
    pub fn key(self) -> &'static str {
        match self {
            Self::Topology => "topology",
            Self::Task => "task",
        }
    }
}

/// A request for a generated instance.
#[derive(Clone, Copy, Debug)]
pub struct Order<'a> {
    pub variant: usize,
    pub size: Size,
    pub seed: u64,
    /// Holds those of [`Problem::params`] that the user set, and may hold the generator's too.
    pub params: &'a Params,
    /// Where relative paths in `params` start from.
    pub folder: &'a Path,
}

/// A size so small that a uniform generator's results can all be counted.
#[derive(Clone, Copy, Debug)]
pub struct Census {
    pub size: Size,
    /// How many different results there are.
    pub outcomes: usize,
}

pub struct Written {
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub warnings: Vec<String>,
}

impl dyn Problem {
    /// How many variants there are, counting a problem that has none as having one.
    pub fn variant_count(&self) -> usize {
        self.variants().map_or(1, |(_, names)| names.len())
    }

    pub fn variant_name(&self, variant: usize) -> Option<&'static str> {
        self.variants().and_then(|(_, names)| names.get(variant).copied())
    }

    pub fn variant_named(&self, axis: Axis, name: &str) -> Result<usize> {
        match self.variants() {
            Some((own, names)) if own == axis => {
                (names.iter().position(|known| known.eq_ignore_ascii_case(name)))
                    .ok_or_else(|| anyhow!(text::unknown(axis.key(), name, names)))
            }
            _ => bail!("the problem {} has no {}", self.name(), axis.key()),
        }
    }
}

/// All the problems that a program knows.
#[derive(Clone, Copy)]
pub struct Problems(pub &'static [&'static dyn Problem]);

impl Problems {
    pub fn iter(self) -> impl Iterator<Item = &'static dyn Problem> {
        self.0.iter().copied()
    }

    pub fn named(self, name: &str) -> Result<&'static dyn Problem> {
        self.iter()
            .find(|problem| problem.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| anyhow!(text::unknown("problem", name, self.iter().map(Problem::name))))
    }
}
