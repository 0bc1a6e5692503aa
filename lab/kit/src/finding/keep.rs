//! Saves a finding, and works out the command that repeats it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use pathlab_bench::{call_arguments, keep_instance, order_arguments};
use pathlab_core::{Instance, Params, Problems, files};
use pathlab_host::Limits;

use super::{Finding, Reach};
use crate::{Work, slug};

pub struct Kept {
    pub files: Vec<PathBuf>,
    /// The arguments of the `pathlab solve` or `generate` that makes the call that failed.
    pub arguments: Vec<String>,
    /// Whether that call fails by itself, with no trace and no call before it.
    pub is_one_call: bool,
}

impl Finding {
    pub fn keep(&self, problems: Problems, folder: &Path) -> Result<Kept> {
        let (trial, mut files) = (&self.trial, Vec::new());
        let mut arguments = match &trial.work {
            Work::Solve(instance) => {
                let reading = self.save(problems, instance, folder, &mut files)?;
                [vec!["solve".into()], reading].concat()
            }
            Work::Generate { variant, size } => {
                if let Some(made) = &self.fault.made {
                    self.save(problems, made, folder, &mut files)?;
                }
                order_arguments(trial.algorithm.problem, *variant, *size)
            }
        };
        let params = self.params_with_files(folder, &mut files)?;
        let limits = if self.fault.is_runaway() { trial.limits } else { Limits::default() };
        arguments.extend(call_arguments(&trial.algorithm, &params, trial.seed, limits));
        let is_one_call = self.reach != Reach::Unrepeatable && self.fault.query == 0 && !trial.traced;
        Ok(Kept { files, arguments, is_one_call })
    }

    /// Gives the arguments that read it back. Its content is in its name, so that no other finding is overwritten.
    fn save(
        &self,
        problems: Problems,
        instance: &Instance,
        folder: &Path,
        saved: &mut Vec<PathBuf>,
    ) -> Result<Vec<String>> {
        let (name, problem) = (&self.trial.algorithm.name, self.trial.algorithm.problem);
        let kind = problem.variant_name(self.trial.variant()).unwrap_or(problem.name());
        let stem = folder.join(slug(&format!("{name}-{kind}")) + "-" + &instance.hash()[..6]);
        let reading = keep_instance(problems, problem, instance, &instance.queries[self.fault.query], &stem)?;
        saved.extend(reading.first().map(PathBuf::from));
        Ok(reading)
    }

    /// Lines make a poor argument, and the lab takes a file for them just as well.
    fn params_with_files(&self, folder: &Path, saved: &mut Vec<PathBuf>) -> Result<Params> {
        let mut params = self.trial.params.clone();
        for (name, value) in &mut params {
            if value.contains('\n') && !self.trial.algorithm.has_param(name) {
                let hash = files::hash_bytes(value.as_bytes());
                let path = std::path::absolute(folder.join(format!("{name}-{}.txt", &hash[..6])))?;
                files::replace(&path, value.as_bytes())?;
                *value = path.display().to_string();
                saved.push(path);
            }
        }
        Ok(params)
    }
}
