//! Which generator makes the hardest instances, and the command that makes the hardest of all again.

use pathlab_results::shell;
use pathlab_stats::{Ranking, param_texts};
use serde::Serialize;

use crate::{ranked_run::RankedRun, units};

#[derive(Serialize)]
pub struct Hardest {
    /// Names the generator whose instances are hardest on average.
    pub on_average: String,
    /// Names the hardest single instance, and leads up to the command.
    pub of_all: String,
    pub command: String,
}

impl Hardest {
    pub fn of(results: &RankedRun, ranking: &Ranking) -> Option<Self> {
        let (problem, difficulty) = (&ranking.key.problem, results.difficulty(&ranking.key.problem)?);
        // Difficulty grows with size, so only instances of one size are compared.
        let size = ranking.timed().next()?.1.texture_size.as_ref()?;
        let of_size = || ranking.timed().filter(|(_, figures)| figures.texture_size.as_ref() == Some(size));
        let means = of_size()
            .filter_map(|(own, figures)| Some((figures.measure(difficulty.measure.key)?, &own.name)));
        // Times must not break a tie, or the answer would change from run to run.
        let (mean, generator) = means.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))?;
        let (most, row) = results.hardest.get(&(ranking.key.clone(), size.clone()))?;
        let seed = row.seed.filter(|_| of_size().count() > 1 && *most > 0.0)?.to_string();

        let (name, params) = (row.id().without_params().to_string(), Vec::from_iter(param_texts(row)));
        let mut words =
            vec!["pathlab", "generate", problem, "--size", size, "--generator", &name, "--seed", &seed];
        words.extend(row.topology.iter().flat_map(|topology| ["--topology", topology]));
        words.extend(params.iter().flat_map(|param| ["--param", param]));
        let is_users = ranking.algorithm(&row.algorithm)?.is_users();
        let plugins = if is_users { ", give `generate` any --plugins that the run had" } else { "" };
        let [mean, most] = [mean, *most].map(units::whole);
        let (measure, purpose) = (difficulty.measure.words, difficulty.purpose);
        let (file, arguments) = (difficulty.file, difficulty.arguments.join(" "));
        Some(Self {
            on_average: format!(
                "The hardest {problem}s are from {generator}: at {size}, they average {mean} {measure}."
            ),
            of_all: format!(
                "The hardest of all, with {most}, is seed {seed} of {}. To {purpose}{plugins}:",
                row.algorithm
            ),
            command: format!("{} -o {file} && pathlab {arguments} {file}", shell::join(&words)),
        })
    }
}
