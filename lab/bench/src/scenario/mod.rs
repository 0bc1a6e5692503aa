//! The scenario file. The doc comments here are the descriptions in its JSON Schema.

mod located;
mod marking;
mod read_keys;

use std::collections::BTreeMap;

use anyhow::Result;
use pathlab_core::{Problems, Source, limits};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::value::RawValue;

pub(crate) use self::{
    located::{Many, One},
    read_keys::{CaseReading, readings},
};

use self::marking::{Require, Speed};

const FORMAT: u32 = 1;

/// What `pathlab run` measures.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an object with the keys \"format\" and \"cases\"")]
pub(crate) struct Scenario<'a> {
    /// For editors; pathlab ignores it.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The version of this format.
    #[serde(rename = "format")]
    #[schemars(range(min = 1, max = 1))]
    _format: u32,
    /// The report's title.
    pub name: Option<String>,
    /// A note for readers; pathlab ignores it.
    #[serde(rename = "about")]
    _about: Option<String>,
    /// The seed of each series' first instance; the next ones count up from it. The default is 1.
    pub seed: Option<u64>,
    #[serde(borrow)]
    pub limits: Option<Limits<'a>>,
    #[serde(borrow)]
    pub require: Option<Require<'a>>,
    #[serde(borrow)]
    pub cases: Many<'a, Case<'a>>,
}

/// Bounds on time and memory. The command line overrides a case's, which override the scenario's.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"seconds\": 10}")]
pub(crate) struct Limits<'a> {
    /// For each single call: a query, a preparation or a generation. The default is 10.
    #[serde(borrow)]
    pub seconds: Option<One<'a, f64>>,
    /// For each algorithm. The default is 2048.
    #[serde(borrow)]
    pub memory_mb: Option<One<'a, u64>>,
    /// For sampling one row, once it has its first few samples. The default is 0.2.
    #[serde(borrow)]
    pub sample_seconds: Option<One<'a, f64>>,
    /// For all the work of one row. A solver that has not answered every query by then times out. There is no default.
    #[serde(borrow)]
    pub row_seconds: Option<One<'a, f64>>,
}

/// Generated instances of a `problem`, or `files`. Where keys hold lists, every combination is run.
#[derive(Deserialize, JsonSchema)]
// The reading flags are keys too, so `read_keys` refuses the unknown ones.
#[schemars(deny_unknown_fields)]
#[serde(expecting = "an object with the key \"problem\" or \"files\"")]
pub(crate) struct Case<'a> {
    /// Its title in the report.
    pub name: Option<String>,
    /// A note for readers; pathlab ignores it.
    #[serde(rename = "about")]
    _about: Option<String>,
    /// maze, grid, terrain, dynamic, ship, treasure or mouse.
    #[serde(borrow)]
    pub problem: Option<Many<'a, String>>,
    /// Of a maze: square, hex, weave or 3d.
    #[serde(borrow)]
    pub topology: Option<Many<'a, String>>,
    /// On a treasure map: value, time, time-known or adjacent.
    #[serde(borrow)]
    pub task: Option<Many<'a, String>>,
    /// WxH or WxHxD. The default is 20x20.
    #[serde(borrow)]
    pub size: Option<Many<'a, String>>,
    /// Names; "*" for all that support the case; "@user" for those of them that did not come with pathlab. The
    /// default is one fixed stock generator.
    #[serde(borrow)]
    pub generators: Option<Many<'a, String>>,
    /// Names, "*" or "@user", as for generators. The default is "*", and an empty list measures only generators.
    #[serde(borrow)]
    pub solvers: Option<Many<'a, String>>,
    /// Names that "*" is not to include.
    #[serde(borrow)]
    pub except: Option<Many<'a, String>>,
    /// Values for each generator or solver that has a parameter of that name. With a list, each value is run.
    #[serde(borrow, default)]
    pub params: BTreeMap<String, Many<'a, Scalar>>,
    /// How many seeds to take for each combination. The default is 1.
    #[serde(borrow)]
    pub instances: Option<One<'a, u64>>,
    /// How many queries each generated instance gets, or how many of a file's to use, evenly spaced.
    #[serde(borrow)]
    pub queries: Option<One<'a, u64>>,
    /// Problem files, folders or patterns, relative to this file.
    #[serde(borrow)]
    pub files: Option<Many<'a, String>>,
    /// What the case is worth in `pathlab grade`. The default is 1 for each instance.
    #[serde(borrow)]
    pub points: Option<One<'a, f64>>,
    /// Whether `pathlab grade` gives students only the case's result, and not its instances.
    pub hidden: Option<bool>,
    #[serde(borrow)]
    pub speed: Option<Speed<'a>>,
    /// Overrides the scenario's seed.
    pub seed: Option<u64>,
    #[serde(borrow)]
    pub limits: Option<Limits<'a>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a parameter's value must be a number or a string")]
pub(crate) enum Scalar {
    Number(f64),
    Text(String),
    Flag(bool),
}

impl Scalar {
    /// As it would be written on the command line.
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Flag(flag) => flag.to_string(),
        }
    }
}

impl<'a> Scenario<'a> {
    pub(crate) fn read(source: &'a Source) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned<'a> {
            #[serde(borrow)]
            format: One<'a, u32>,
        }
        if source.bytes().len() as u64 > limits::SCENARIO_BYTES {
            let limit = limits::SCENARIO_BYTES >> 20;
            return Err(source.whole_error(format!("it is past the limit of {limit} MiB for a scenario")));
        }
        // The version comes first, since a later format may have other keys.
        if let Ok(Versioned { format }) = serde_json::from_str(source.text()) {
            let found = format.get(source)?;
            if found != FORMAT {
                return Err(
                    format.error(source, format!("this pathlab reads format {FORMAT}, and not {found}"))
                );
            }
        }
        located::parse(source, source.text())
    }
}

/// Whether a file is meant as a scenario. One that the user named gets the benefit of the doubt.
pub(crate) fn is_scenario(source: &Source, named: bool) -> bool {
    let has_ending = source.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let opening = Source::new("", &source.bytes()[..source.bytes().len().min(256)]);
    if !has_ending && !opening.text().trim_start().starts_with('{') {
        return false;
    }
    match serde_json::from_str::<BTreeMap<String, &RawValue>>(source.text()) {
        Ok(keys) => {
            // Problem files in JSON hold their rows, layers or nodes in a list.
            let may_be_problem =
                !keys.contains_key("format") && keys.values().any(|value| value.get().starts_with('['));
            keys.contains_key("cases") || (named && !may_be_problem)
        }
        Err(_) if opening.text().trim_start().starts_with('[') => false,
        Err(_) => named || (has_ending && source.text().contains("\"cases\"")),
    }
}

/// The JSON Schema of a scenario file.
pub fn schema(problems: Problems) -> String {
    let mut schema = schemars::schema_for!(Scenario).to_value();
    for (key, value) in read_keys::schemas(problems) {
        schema["$defs"]["Case"]["properties"][key] = value;
    }
    format!("{schema:#}\n")
}
