//! Saves a finding, and works out the command that repeats it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use pathlab_bench::{keep_instance, plugin_arguments};
use pathlab_core::{Problems, files};
use pathlab_host::Limits;

use super::{Finding, Reach};
use crate::{Work, slug};

pub struct Kept {
    pub files: Vec<PathBuf>,
    /// The arguments of the `pathlab solve` or `generate` that repeats it, if one call does.
    pub arguments: Option<Vec<String>>,
}

impl Finding {
    pub fn keep(&self, problems: Problems, folder: &Path) -> Result<Kept> {
        let (trial, algorithm) = (&self.trial, &self.trial.algorithm);
        let (problem, variant) = (algorithm.problem, trial.variant());
        // Its content is in the name, so that no other finding is overwritten.
        let stem = |hash: &str| {
            let kind = problem.variant_name(variant).unwrap_or(problem.name());
            folder.join(slug(&format!("{}-{kind}", algorithm.name)) + "-" + &hash[..6])
        };
        let mut files = Vec::new();
        let mut save = |instance: &pathlab_core::Instance, query: usize| -> Result<Vec<String>> {
            let reading = keep_instance(
                problems,
                problem,
                instance,
                &instance.queries[query],
                &stem(&instance.hash()),
            )?;
            files.extend(reading.first().map(PathBuf::from));
            Ok(reading)
        };
        let mut arguments = match &trial.work {
            Work::Solve(instance) => [vec!["solve".into()], save(instance, self.fault.query)?].concat(),
            Work::Generate { size, .. } => {
                self.fault.made.as_ref().map(|made| save(made, 0)).transpose()?;
                let mut arguments: Vec<String> =
                    ["generate", problem.name(), "--size", &size.to_string()].map(String::from).into();
                arguments.extend(
                    problem
                        .variants()
                        .into_iter()
                        .flat_map(|(axis, names)| [format!("--{}", axis.key()), names[variant].into()]),
                );
                arguments
            }
        };
        arguments.extend(plugin_arguments(algorithm));
        for (name, value) in &trial.params {
            let mut value = value.clone();
            // Lines make a poor argument, and the lab takes a file for them just as well.
            if value.contains('\n') && !algorithm.has_param(name) {
                let path = std::path::absolute(
                    folder.join(format!("{name}-{}.txt", &files::hash_bytes(value.as_bytes())[..6])),
                )?;
                files::replace(&path, value.as_bytes())?;
                value = path.display().to_string();
                files.push(path);
            }
            arguments.extend(["--param".into(), format!("{name}={value}")]);
        }
        let (limits, usual) = (trial.limits, Limits::default());
        let needs_limits = self.fault.is_runaway();
        for (flag, value, is_needed) in [
            ("--seed", trial.seed.to_string(), trial.seed != 1),
            ("--seconds", limits.seconds.to_string(), needs_limits && limits.seconds != usual.seconds),
            (
                "--memory-mb",
                limits.memory_mb.to_string(),
                needs_limits && limits.memory_mb != usual.memory_mb,
            ),
        ] {
            arguments.extend([flag.to_owned(), value].into_iter().filter(|_| is_needed));
        }
        let is_one_call = self.reach != Reach::Unrepeatable && self.fault.query == 0 && !trial.traced;
        Ok(Kept { files, arguments: is_one_call.then_some(arguments) })
    }
}
