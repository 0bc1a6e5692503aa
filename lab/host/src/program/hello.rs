//! The first message of a program, in which it declares its algorithms.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pathlab_abi as abi;
use pathlab_core::{Problem, Problems, Role, text};
use serde::Deserialize;
use serde_json::Value;

use super::session::Served;
use crate::{ParamKind, ParamSpec, backend::Description};

/// The latest version of the protocol that this lab speaks.
pub(super) const PROTOCOL: u64 = 1;
const NAME_LIMIT: usize = 200;
const TEXT_LIMIT: usize = 1000;

#[derive(Deserialize)]
pub(super) struct Hello {
    pub language: Option<String>,
    /// Whether its code is compiled while it runs, so that its first calls are slow.
    #[serde(default)]
    pub jit: bool,
    /// The files that its code came from.
    #[serde(default)]
    pub files: Vec<PathBuf>,
    pub algorithms: Vec<Declared>,
}

#[derive(Deserialize)]
pub(super) struct Declared {
    name: String,
    #[serde(default)]
    about: String,
    problem: String,
    #[serde(default)]
    role: Role,
    variants: Option<Vec<String>>,
    #[serde(default)]
    claims: Vec<String>,
    #[serde(default)]
    params: Vec<DeclaredParam>,
    /// Whether it wants the instance as a graph too.
    #[serde(default)]
    graph: bool,
}

#[derive(Deserialize)]
struct DeclaredParam {
    name: String,
    #[serde(default)]
    about: String,
    kind: String,
    default: Value,
    min: Option<f64>,
    max: Option<f64>,
    choices: Option<Vec<String>>,
}

impl Hello {
    pub(super) fn parse(line: &[u8]) -> Result<Self> {
        let message: Value =
            serde_json::from_slice(line).map_err(|error| anyhow!(text::json_cause(&error)))?;
        ensure!(message["type"] == "hello", "its type should be \"hello\"");
        // A later version may differ in all else, so its number is read first.
        match message["protocol"].as_u64() {
            Some(1..=PROTOCOL) => Ok(serde_json::from_value(message)?),
            Some(later @ 1..) => {
                bail!("it speaks protocol {later}, and this pathlab speaks up to {PROTOCOL}")
            }
            _ => bail!("it should have \"protocol\": {PROTOCOL}"),
        }
    }
}

impl Declared {
    pub(super) fn describe(&self, problems: Problems) -> Result<(Description, Served)> {
        let name = &self.name;
        check_name(name)?;
        let described = || -> Result<(Description, Served)> {
            let problem = problems.named(&self.problem)?;
            let params: Vec<_> = self.params.iter().map(DeclaredParam::describe).collect::<Result<_>>()?;
            let description = Description {
                saves_preprocessing: false,
                name: name.clone(),
                about: text::shortened(&self.about, TEXT_LIMIT),
                problem: problem.abi_id().to_string_lossy().into(),
                role: self.role,
                variants: self.variant_bits(problem)?,
                claims: self
                    .claims
                    .iter()
                    .try_fold(0, |bits, claim| claim_bit(claim).map(|bit| bits | bit))?,
                params: params.clone(),
            };
            Ok((description, Served { problem, params, wants_graph: self.graph }))
        };
        described().with_context(|| format!("in the declaration of {name:?}"))
    }

    fn variant_bits(&self, problem: &'static dyn Problem) -> Result<u32> {
        let variants: Vec<usize> = match (problem.variants(), &self.variants) {
            (None, None) => Vec::new(),
            (None, Some(names)) => {
                ensure!(names.is_empty(), "the problem {} has no variants", problem.name());
                Vec::new()
            }
            (Some((kind, _)), Some(names)) => {
                names.iter().map(|name| problem.variant_named(kind, name)).collect::<Result<_>>()?
            }
            (Some((_, all)), None) => {
                (0..all.len()).filter(|&variant| self.is_usual(problem, variant)).collect()
            }
        };
        Ok(variants.iter().fold(0, |bits, variant| bits | 1 << variant))
    }

    /// Whether an algorithm that names no variants gets this one. A solver gets those that ask for a path.
    fn is_usual(&self, problem: &'static dyn Problem, variant: usize) -> bool {
        match self.role {
            Role::Generator => problem.generator_variant(variant) == variant,
            Role::Solver => problem.test_instances().map_or(true, |instances| {
                instances.instance(variant, 0).queries.iter().all(|query| !query.goals.is_empty())
            }),
        }
    }
}

pub(super) fn check_name(name: &str) -> Result<()> {
    ensure!(
        !name.trim().is_empty() && name.len() <= NAME_LIMIT,
        "each algorithm needs a name of 1 to {NAME_LIMIT} bytes"
    );
    Ok(())
}

fn claim_bit(claim: &str) -> Result<u32> {
    let bits = [
        ("optimal", abi::PATHLAB_CLAIM_OPTIMAL),
        ("complete", abi::PATHLAB_CLAIM_COMPLETE),
        ("perfect", abi::PATHLAB_CLAIM_PERFECT),
        ("uniform", abi::PATHLAB_CLAIM_UNIFORM),
    ];
    let found = bits.iter().find(|(name, _)| *name == claim);
    found
        .map(|(_, bit)| *bit)
        .ok_or_else(|| anyhow!(text::unknown("claim", claim, bits.map(|(name, _)| name))))
}

impl DeclaredParam {
    fn describe(&self) -> Result<ParamSpec> {
        let name = &self.name;
        let range =
            || self.min.zip(self.max).with_context(|| format!("the parameter {name} needs min and max"));
        let kind = match self.kind.as_str() {
            "number" => range().map(|(least, most)| ParamKind::Number { least, most })?,
            "integer" => range().map(|(least, most)| ParamKind::Integer { least, most })?,
            "choice" => ParamKind::Choice(self.choices.clone().unwrap_or_default()),
            "text" => ParamKind::Text,
            other => {
                bail!(text::unknown("kind of parameter", other, ["number", "integer", "choice", "text"]))
            }
        };
        let preset = self.default.as_str().map_or_else(|| self.default.to_string(), str::to_owned);
        let mut spec =
            ParamSpec { name: name.clone(), about: text::shortened(&self.about, TEXT_LIMIT), kind, preset };
        spec.preset = spec.value(&spec.preset).context("a parameter has a bad default")?.1;
        Ok(spec)
    }
}
