//! Hands a run to Slurm: an array with a task for each shard, and a job that merges them when all have ended.

use std::{
    env::current_dir,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use pathlab_bench::{Existing, Plan, has_rows};

use pathlab_host::Catalog;

use super::{
    Args,
    sbatch::{self, Sbatch},
};
use crate::{
    Exit,
    common::{print, program},
};

/// Within the run's folder: one folder for each shard; and the scripts, the logs and the ids of the last jobs.
const SHARDS: &str = "shards";
const SLURM: &str = "slurm";

#[derive(clap::Args)]
#[command(next_help_heading = "Slurm")]
pub struct Slurm {
    /// Submit the run to Slurm as this many shards, with a job that merges them and reports
    #[arg(long = "slurm", value_name = "N", conflicts_with = "shard", value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub shards: Option<u32>,
    /// Pass an option on to sbatch, as in --sbatch=--time=2:00:00
    #[arg(long, value_name = "OPTION", requires = "shards", allow_hyphen_values = true)]
    sbatch: Vec<String>,
    /// Wait for the jobs, and print the results
    #[arg(long, requires = "shards")]
    wait: bool,
}

pub fn submit(args: &Args, count: u32, plan: &Plan, catalog: &Catalog, out: &Path) -> Result<Exit> {
    ensure!(!args.inputs.contains(&"-".into()), "a job cannot read standard input; save it in a file");
    let out = std::path::absolute(out)?;
    make_room(&out, count, args.existing())?;
    let shard_folder = |index: u32| out.join(SHARDS).join(format!("{index}-of-{count}"));
    let tasks: Vec<String> = (0..count)
        .filter(|&index| !pathlab_bench::is_up_to_date(&shard_folder(index), plan, catalog))
        .map(|index| index.to_string())
        .collect();

    let (run, merge) = (shard_script(args, count, &out)?, merge_script(&out)?);
    let mut batch = Sbatch::new(out.join(SLURM), &args.slurm.sbatch)?;
    let mut after = Vec::new();
    if !tasks.is_empty() {
        let job = batch.submit("shard", "shard-%a.log", &run, &[batch.array_option(&tasks)])?;
        print::line(format_args!(
            "job {job} runs {} of {count} shards; their logs are in {}",
            tasks.len(),
            batch.folder.display()
        ))?;
        after.push(format!("--dependency=afterany:{job}"));
    }
    after.extend(args.slurm.wait.then(|| "--wait".to_owned()));
    let job = batch.submit("merge", "merge.log", &merge, &after)?;
    if !args.slurm.wait {
        print::line(format_args!(
            "job {job} will merge them, and write {}",
            out.join("report.html").display()
        ))?;
        return Ok(Exit::Done);
    }
    let is_whole = pathlab_bench::is_up_to_date(&out, plan, catalog);
    if !is_whole {
        print::warning("some shards did not finish; the same command with --resume submits those");
    }
    if !has_rows(&out) {
        return Ok(Exit::Faulty);
    }
    Ok(crate::cmd::report::write(&out, &pathlab_report::Options { full: args.full, ..Default::default() })?
        .max(Exit::faulty_if(!is_whole)))
}

fn shard_script(args: &Args, count: u32, out: &Path) -> Result<String> {
    let (here, program, shards) =
        (quoted([current_dir()?])?, quoted([program::path()?])?, quoted([out.join(SHARDS)])?);
    let (flags, inputs) = (quoted(args.measuring_flags())?, quoted(&args.inputs)?);
    Ok(format!(
        "cd {here} || exit 2\nexec {program} run {flags} --resume --shard \"$SLURM_ARRAY_TASK_ID/{count}\" \
         --out {shards}/\"$SLURM_ARRAY_TASK_ID-of-{count}\" -- {inputs}"
    ))
}

fn merge_script(out: &Path) -> Result<String> {
    let (program, shards) = (quoted([program::path()?])?, quoted([out.join(SHARDS)])?);
    Ok(format!("exec {program} merge {shards}/* --overwrite --out {}", quoted([out])?))
}

fn make_room(out: &Path, count: u32, existing: Existing) -> Result<()> {
    if let Some(jobs) = sbatch::unfinished_jobs(&out.join(SLURM)) {
        bail!("{}: its jobs {jobs} have not ended; wait for them, or use scancel", out.display());
    }
    let shards: Vec<PathBuf> =
        fs::read_dir(out.join(SHARDS)).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    let is_of_this_split = |shard: &PathBuf| shard.to_string_lossy().ends_with(&format!("-of-{count}"));
    match existing {
        Existing::Refuse if has_rows(out) || shards.iter().any(|shard| has_rows(shard)) => {
            bail!(
                "{} holds results already; add --resume or --overwrite, or choose another --out",
                out.display()
            )
        }
        Existing::Resume if !shards.iter().all(is_of_this_split) || (shards.is_empty() && has_rows(out)) => {
            bail!(
                "{} was not started with --slurm {count}; resume it with the flags that started it",
                out.display()
            )
        }
        Existing::Resume => Ok(()),
        _ => {
            let mut old = shards.iter().filter(|shard| shard.join(pathlab_results::RESULTS).exists());
            old.try_for_each(fs::remove_dir_all)?;
            // If the jobs are cancelled, the old run must not pass for their result.
            pathlab_bench::clear(out)
        }
    }
}

/// The words as a shell needs them, and with nothing lost.
fn quoted(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<String> {
    let quote = |word: &OsStr| {
        let text = word.to_str().with_context(|| format!("{} is not UTF-8", word.display()))?;
        Ok(shlex::try_quote(text)?.into_owned())
    };
    Ok(words.into_iter().map(|word| quote(word.as_ref())).collect::<Result<Vec<_>>>()?.join(" "))
}
