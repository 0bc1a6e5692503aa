//! An installed algorithm.

use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use pathlab_core::{Claims, Params, Problem, Role, text};

use super::Library;
use crate::ParamSpec;

pub struct Algorithm {
    pub name: String,
    /// The label under which its library was loaded. The name begins with it.
    pub label: Option<String>,
    pub about: String,
    pub role: Role,
    pub problem: &'static dyn Problem,
    pub claims: Claims,
    pub params: Vec<ParamSpec>,
    pub library: Arc<Library>,
    pub(super) variants: u32,
    /// Its position in the library's table.
    pub(crate) index: usize,
}

impl Algorithm {
    pub fn supports(&self, variant: usize) -> bool {
        self.problem.variants().is_none() || self.variants >> variant & 1 == 1
    }

    /// The topologies or tasks that it supports.
    pub fn variant_names(&self) -> Vec<&'static str> {
        let variants = (0..self.problem.variant_count()).filter(|&variant| self.supports(variant));
        variants.filter_map(|variant| self.problem.variant_name(variant)).collect()
    }

    /// Why it cannot run on this variant, if it cannot.
    pub fn lack_of_support(&self, variant: usize) -> Option<String> {
        let wanted = self.problem.variant_name(variant).filter(|_| !self.supports(variant))?;
        Some(match &self.variant_names()[..] {
            [] => format!("it declares no support for {wanted}, nor for anything else"),
            names => format!("it supports {}, and not {wanted}", names.join(", ")),
        })
    }

    /// Whether it is a problem's reference solver, which runs only when it is named.
    pub fn is_reference(&self) -> bool {
        self.library.is_reference()
    }

    pub fn has_param(&self, name: &str) -> bool {
        self.params.iter().any(|param| param.name == name)
    }

    /// A value for each declared parameter. For a generator, `params` may also hold those that the lab handles.
    pub(crate) fn values(&self, params: &Params) -> Result<Vec<(f64, String)>> {
        let of_lab =
            self.problem.params().iter().map(|(name, _)| *name).filter(|_| self.role == Role::Generator);
        let known: Vec<&str> = of_lab.chain(self.params.iter().map(|param| param.name.as_str())).collect();
        if let Some(name) = params.keys().find(|name| !known.contains(&name.as_str())) {
            bail!("{}: {}", self.name, text::unknown("parameter", name, known));
        }
        let value = |param: &ParamSpec| param.value(params.get(&param.name).unwrap_or(&param.preset));
        self.params
            .iter()
            .map(|param| value(param).map_err(|error| anyhow!("{}: {error}", self.name)))
            .collect()
    }
}
