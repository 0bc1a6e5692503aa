//! The flags that say how a problem file is read. They are listed here and by the problems, as data, so that every
//! command and a scenario's cases offer the same ones.

use std::{collections::BTreeMap, fmt};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::{Format, Instance, Legend, Loaded, Problem, Problems, Source, text};

#[derive(Clone, Copy, Debug)]
pub struct ReadFlag {
    /// Its name after `--`, and as a key of a scenario's case.
    pub name: &'static str,
    pub value: FlagValue,
    pub help: &'static str,
}

/// What a flag takes. The texts are the names of the values in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlagValue {
    /// Nothing. Its value in [`ReadOptions::parse`] is `true` or `false`.
    Switch,
    Text(&'static str),
    /// Items with commas between them. The flag may be repeated.
    List(&'static str),
    Choice(&'static [&'static str]),
    /// A path, which in a scenario is relative to the scenario.
    File,
}

/// How a problem takes files that would otherwise be read as another problem.
pub struct Posing {
    /// Its own flags. Giving one of them poses a file as this problem.
    pub flags: &'static [ReadFlag],
    /// Whether a cost in the legend poses a file as this problem.
    pub takes_costs: bool,
    /// The formats that are tried, beside the problem's own, when a file is posed as it.
    pub formats: &'static [Format],
    /// Makes the problem's instances from what those formats read.
    pub convert: fn(&Source, Loaded) -> Result<Loaded>,
    /// The flags with which an instance that the problem saved reads back the same.
    pub flags_of: fn(&Instance) -> Vec<(&'static str, String)>,
}

const COMMON_FLAGS: [ReadFlag; 4] = [
    ReadFlag {
        name: "as",
        value: FlagValue::Text("KIND"),
        help: "The file's format, if pathlab guesses it wrongly, such as blocks or treasure-time",
    },
    ReadFlag {
        name: "legend",
        value: FlagValue::List("KEY=MEANING,..."),
        help: "What characters, numbers or #rrggbb colours mean: wall, floor, start, goal or a cost",
    },
    ReadFlag { name: "invert", value: FlagValue::Switch, help: "Swap walls and floor" },
    ReadFlag {
        name: "problem",
        value: FlagValue::Text("PROBLEM"),
        help: "Read the file as this problem, such as terrain or mouse",
    },
];

impl Problems {
    /// The flags that all problems share, and then each problem's own.
    pub fn read_flags(self) -> impl Iterator<Item = ReadFlag> {
        let own = self.iter().filter_map(Problem::posing).flat_map(|posing| posing.flags.iter().copied());
        COMMON_FLAGS.into_iter().chain(own)
    }
}

/// The reading flags that a user gave, checked.
#[derive(Clone, Default)]
pub struct ReadOptions {
    values: BTreeMap<&'static str, String>,
    legend: Legend,
    problem: Option<&'static dyn Problem>,
}

impl ReadOptions {
    /// Takes each flag's name and value. A later value replaces an earlier one, or adds to it in a list.
    pub fn parse(
        problems: Problems,
        given: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self> {
        let mut options = Self::default();
        for (name, value) in given {
            let (name, known) = (name.as_ref(), || problems.read_flags().map(|flag| flag.name));
            let flag = problems.read_flags().find(|flag| flag.name == name);
            options
                .set(flag.ok_or_else(|| anyhow!(text::unknown("flag", name, known())))?, value.as_ref())?;
        }
        options.legend = options.get("legend").unwrap_or_default().parse().context("in the legend")?;
        options.problem = options.posed_problem(problems)?;
        Ok(options)
    }

    fn set(&mut self, ReadFlag { name, value: takes, .. }: ReadFlag, value: &str) -> Result<()> {
        let choose = |choices: &[&str]| {
            let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(value));
            choice
                .map(|&choice| choice.to_owned())
                .ok_or_else(|| anyhow!(text::unknown(name, value, choices)))
        };
        let value = match (takes, self.values.remove(name)) {
            (FlagValue::Switch, _) if choose(&["true", "false"])? == "false" => return Ok(()),
            (FlagValue::Switch, _) => String::new(),
            (FlagValue::Choice(choices), _) => choose(choices)?,
            (FlagValue::List(_), Some(earlier)) => format!("{earlier},{value}"),
            _ => value.to_owned(),
        };
        self.values.insert(name, value);
        Ok(())
    }

    /// The problem that `--problem` names, or that another flag implies.
    fn posed_problem(&self, problems: Problems) -> Result<Option<&'static dyn Problem>> {
        let mut posed = self.get("problem").map(|name| problems.named(name)).transpose()?;
        let as_kind = self.kind().and_then(|kind| problems.named(kind).ok());
        posed = posed.or(as_kind.filter(|problem| problem.posing().is_some()));
        for (problem, posing) in problems.iter().filter_map(|problem| Some((problem, problem.posing()?))) {
            let flag = posing.flags.iter().find(|flag| self.values.contains_key(flag.name));
            let cause = match flag {
                Some(flag) => format!("--{}", flag.name),
                None if posing.takes_costs && self.legend.has_costs() => "a cost in the legend".to_owned(),
                None => continue,
            };
            if let Some(other) = posed.replace(problem).filter(|other| other.name() != problem.name()) {
                bail!("{cause} is for the problem {}, and not for {}", problem.name(), other.name());
            }
        }
        let takes_costs = posed.and_then(Problem::posing).is_some_and(|posing| posing.takes_costs);
        ensure!(takes_costs || !self.legend.has_costs(), "the legend has a cost, but this problem has none");
        Ok(posed)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn list(&self, name: &str) -> Vec<&str> {
        self.get(name).into_iter().flat_map(|items| items.split(',')).map(str::trim).collect()
    }

    pub fn kind(&self) -> Option<&str> {
        self.get("as")
    }

    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    pub fn inverts(&self) -> bool {
        self.values.contains_key("invert")
    }

    pub fn problem(&self) -> Option<&'static dyn Problem> {
        self.problem
    }

    /// The same options without one flag. The problem and the legend stay as they are.
    pub fn without(&self, name: &str) -> Self {
        let mut options = self.clone();
        options.values.remove(name);
        options
    }

    /// The words of a command that gives these options.
    pub fn arguments(&self) -> Vec<String> {
        let words = |(name, value): (&&str, &String)| match value.as_str() {
            "" => vec![format!("--{name}")],
            _ if value.starts_with('-') => vec![format!("--{name}={value}")],
            _ => vec![format!("--{name}"), value.clone()],
        };
        self.values.iter().flat_map(words).collect()
    }
}

impl fmt::Debug for ReadOptions {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.values.fmt(out)
    }
}
