//! Saves a counterexample, and works out the command that repeats it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use pathlab_bench::{call_arguments, generate_arguments, save_instance};
use pathlab_core::{Instance, Params, Problems, files, text};
use pathlab_host::Limits;

use super::{Counterexample, Shrunk};
use crate::Work;

pub struct Saved {
    pub files: Vec<PathBuf>,
    /// The arguments of the `pathlab solve` or `generate` that makes the call that failed.
    pub arguments: Vec<String>,
    /// Whether that call fails by itself, with no trace and no call before it.
    pub is_one_call: bool,
}

impl Counterexample {
    pub fn save(&self, problems: Problems, folder: &Path) -> Result<Saved> {
        let (trial, mut files) = (&self.trial, Vec::new());
        let mut arguments = match &trial.work {
            Work::Solve(instance) => {
                let reading = self.save_instance(problems, instance, folder, &mut files)?;
                [vec!["solve".into()], reading].concat()
            }
            Work::Generate { variant, size } => {
                if let Some(made) = &self.fault.made {
                    self.save_instance(problems, made, folder, &mut files)?;
                }
                generate_arguments(trial.algorithm.problem, *variant, *size)
            }
        };
        let params = self.params_with_files(folder, &mut files)?;
        let limits = if self.fault.hit_limit() { trial.limits } else { Limits::default() };
        arguments.extend(call_arguments(&trial.algorithm, &params, trial.seed, limits));
        let is_one_call =
            self.shrunk != Shrunk::Unrepeatable && self.fault.query.unwrap_or(0) == 0 && !trial.traced;
        Ok(Saved { files, arguments, is_one_call })
    }

    /// Gives the arguments that read it back. Its content is in its name, so that no other counterexample is overwritten.
    fn save_instance(
        &self,
        problems: Problems,
        instance: &Instance,
        folder: &Path,
        saved: &mut Vec<PathBuf>,
    ) -> Result<Vec<String>> {
        let (name, problem) = (&self.trial.algorithm.name, self.trial.algorithm.problem);
        let kind = problem.variant_name(self.trial.variant()).unwrap_or(problem.name());
        let stem = folder.join(text::slug(&format!("{name}-{kind}")) + "-" + &instance.hash()[..6]);
        let reading = save_instance(
            problems,
            problem,
            instance,
            &instance.queries[self.fault.query.unwrap_or(0)],
            &stem,
        )?;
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
