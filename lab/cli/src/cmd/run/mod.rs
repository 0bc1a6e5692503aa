//! `pathlab run`

mod folder;
mod measuring;
pub mod mouse;
mod progress;
mod sbatch;
mod signals;
mod slurm;

use std::{
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use pathlab_bench::{Existing, Options, Plan, Request};
use pathlab_core::text;
use pathlab_results::{Exhibit, Manifest, RunFolder, Shard};

use self::measuring::flag;
pub(super) use self::{folder::usual as usual_folder, measuring::MeasureFlags};
use crate::{
    Exit,
    common::{
        catalog, commands,
        flags::{self, PluginFlags},
        print,
    },
};

/// Run algorithms side by side, check every answer, and write a report
#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub struct Args {
    /// Scenario files, problem files, folders of them, or stock scenarios: tour, mazes, generators, grids,
    /// terrain, dynamic, ships, treasure, classic, mice
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    /// The folder for the results and the report [default: a new one in reports/]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    pub plugin_flags: PluginFlags,
    /// Measure only these algorithms
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = flags::name)]
    only: Vec<String>,
    /// Run only the problems, topologies and tasks on which these algorithms compete
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = flags::name)]
    focus: Vec<String>,
    #[command(flatten)]
    measuring: MeasureFlags,
    /// Keep the results in the --out folder, and measure only what is missing or has changed
    #[arg(long)]
    resume: bool,
    /// Replace the results in the --out folder
    #[arg(long, conflicts_with = "resume", requires = "out")]
    overwrite: bool,
    /// Split the instances into N parts, and run only part I, from 0 to N-1. `pathlab merge` joins the parts
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    /// Print what would run, and stop
    #[arg(long)]
    dry_run: bool,
    /// Print every ranking at the end, however long the output gets
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    slurm: slurm::Slurm,
    /// The arguments to record, if they are not the program's own.
    #[arg(skip)]
    command: Option<Vec<String>>,
}

impl Args {
    /// The command of an earlier run, made to run here and now, into a new folder.
    pub fn repeated(mut self, manifest: &Manifest, out: PathBuf) -> Self {
        self.slurm.shards = None;
        let (out, command) = (Some(out), Some(manifest.command.clone()));
        // A merged run holds the command of one of its shards.
        Self { out, command, shard: manifest.shard, resume: false, overwrite: false, dry_run: false, ..self }
    }

    fn existing(&self) -> Existing {
        match (self.resume, self.overwrite) {
            (true, _) => Existing::Resume,
            (_, true) => Existing::Overwrite,
            _ => Existing::Refuse,
        }
    }

    /// The flags that each shard of this run needs too.
    fn measuring_flags(&self) -> Vec<String> {
        let plugins = self.plugin_flags.plugins.iter().map(|path| flag("plugins", Some(path.display())));
        let only = self.only.iter().map(|name| flag("only", Some(name)));
        let focus = self.focus.iter().map(|name| flag("focus", Some(name)));
        plugins.chain(only).chain(focus).flatten().chain(self.measuring.arguments()).collect()
    }
}

pub fn run(args: Args) -> Result<Exit> {
    let request = Request {
        only: args.only.clone(),
        focus: args.focus.clone(),
        ..args.measuring.request(&args.inputs)?
    };
    let catalog = catalog::installed(&args.plugin_flags, request.limits())?;
    let plan = Plan::new(request, &catalog)?;
    plan.notes.iter().for_each(print::note);
    if args.dry_run || args.slurm.shards.is_some() {
        plan.warnings.iter().for_each(print::warning);
    }
    if args.dry_run {
        list(&plan, args.shard)?;
        return Ok(Exit::faulty_if(!catalog.refused.is_empty()));
    }

    let out = args.out.clone().unwrap_or_else(|| usual_folder(&plan.name, args.shard, args.resume));
    if let Some(count) = args.slurm.shards {
        return slurm::submit(&args, count, &plan, &catalog, &out);
    }

    let command = args.command.clone().unwrap_or_default();
    let options = Options {
        out: out.clone(),
        existing: args.existing(),
        shard: args.shard,
        command,
        ..Options::default()
    };
    let (outcome, interrupted) = args.measuring.measure(&plan, &catalog, options)?;
    if args.resume {
        print::note(format_args!(
            "measured {}; the folder holds {}",
            text::count(outcome.new_rows as usize, "row"),
            outcome.rows
        ));
    }
    let exit =
        super::report::write(&out, &pathlab_report::Options { full: args.full, ..Default::default() })?;
    if exit == Exit::Faulty && args.plugin_flags.unsaved_manifest.is_none() {
        offer_shrinking(&out, &args.plugin_flags);
    }
    let Some(interrupted) = interrupted else { return Ok(exit) };
    print::warning("the run was interrupted; to continue it, give the same command with --resume");
    Ok(interrupted)
}

/// After a run that kept failures, says how to shrink them.
fn offer_shrinking(folder: &Path, plugin_flags: &PluginFlags) {
    let exhibits = RunFolder::open(folder).and_then(|run| run.exhibits()).unwrap_or_default();
    if exhibits.iter().any(|exhibit| matches!(exhibit, Exhibit::Failure { .. })) {
        let mut arguments = vec!["plugin".into(), "shrink".into(), commands::path(folder)];
        arguments.extend(
            plugin_flags.plugins.iter().flat_map(|place| ["--plugins".into(), place.display().to_string()]),
        );
        print::note(format_args!(
            "to cut each failure down to a small instance: {}",
            commands::pathlab(&arguments)
        ));
    }
}

fn list(plan: &Plan, shard: Option<Shard>) -> Result<()> {
    let (mut out, mut instances, mut rows) = (BufWriter::new(std::io::stdout().lock()), 0, 0);
    for planned in plan.listing(shard) {
        writeln!(
            out,
            "{}",
            text::printable(&format!("{}: {}", planned.instance, planned.algorithms.join(" ")))
        )?;
        (instances, rows) = (instances + 1, rows + planned.algorithms.len());
    }
    writeln!(out, "{} on {}", text::count(rows, "row"), text::count(instances, "instance"))?;
    Ok(out.flush()?)
}

fn shard(text: &str) -> Result<Shard> {
    let (index, count) = text.split_once('/').context("write it as I/N, such as 0/4")?;
    let shard = Shard { index: index.trim().parse()?, count: count.trim().parse()? };
    ensure!((1..=100_000).contains(&shard.count), "N must be from 1 to 100000");
    ensure!(shard.index < shard.count, "I runs from 0 to {}", shard.count - 1);
    Ok(shard)
}
