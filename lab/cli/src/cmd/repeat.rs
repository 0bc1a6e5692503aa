//! `pathlab repeat`

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use pathlab_core::text;
use pathlab_host::{PYTHON_VARIABLE, SANDBOX_VARIABLE};
use pathlab_report::Changes;
use pathlab_results::{Manifest, RunFolder, shell};

use super::{Cli, Command, run};
use crate::{Exit, common::print};

/// How many differences of one kind are listed.
const LISTED: usize = 20;

/// Run an earlier run's command again, and say what differs
///
/// It exits with 1 if an input file, an instance, a status or a cost differs. A change in time does not count.
#[derive(clap::Args)]
pub struct Args {
    /// The folder of the earlier run
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The new run's folder [default: DIR-repeat]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The folder in which to run the command [default: the one in which it first ran]
    #[arg(long = "in", value_name = "DIR")]
    working_folder: Option<PathBuf>,
    /// Load these plugins in place of the command's. A run from another machine loads none without this
    #[arg(long, value_name = "PATH")]
    plugins: Vec<PathBuf>,
    /// Print the command, and stop
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let old = RunFolder::open(&args.folder)?;
    let (old, manifest) = (RunFolder::open(&old.path().canonicalize()?)?, old.manifest()?);
    let name = args.folder.display();
    ensure!(
        !manifest.command.is_empty(),
        "{name} records no command, so it cannot be repeated; release 1.0 recorded none"
    );
    let command = text::printable(&format!("pathlab {}", shell::join(&manifest.command)));
    if args.dry_run {
        print::out(command + "\n")?;
        return Ok(Exit::Done);
    }
    print::note(format_args!("repeating: {command}"));

    let out = std::path::absolute(args.out.unwrap_or_else(|| free_name_beside(old.path())))?;
    let recorded = parse(&manifest.command).with_context(|| format!("{name} cannot be repeated"))?;
    let mut again = recorded.repeated(&manifest, out.clone());
    if !args.plugins.is_empty() {
        again.plugin_flags.plugins =
            args.plugins.iter().map(|path| absolute_plugin(path)).collect::<Result<_>>()?;
    } else if let Some(plugin) = again.plugin_flags.plugins.first() {
        // A run's folder may come from anyone, and a plugin is code.
        ensure!(
            manifest
                .invocations
                .last()
                .is_some_and(|last| last.machine.id == pathlab_bench::this_machine().id),
            "{name} was run on another machine, and its command loads the plugin {}; name the plugins that you trust with --plugins",
            text::printable(&plugin.to_string_lossy())
        );
    }
    let recorded = Some(old.path().join(&manifest.command_folder)).filter(|folder| folder.is_dir());
    if let Some(folder) = args.working_folder.or(recorded) {
        std::env::set_current_dir(&folder).with_context(|| folder.display().to_string())?;
    }
    let exit = run::run(again)
        .context("the run cannot be repeated; if its files have moved, name their folder with --in")?;
    if let Exit::Interrupted(_) = exit {
        return Ok(exit);
    }

    let new = RunFolder::open(&out)?;
    let new_manifest = new.manifest()?;
    let inputs = differences(&manifest.input_hashes, &new_manifest.input_hashes, |_, _| {
        "its content has changed".into()
    });
    let tools =
        differences(&tools(&manifest), &tools(&new_manifest), |old, new| format!("{old} before, {new} now"));
    let results = differences(&results(&old)?, &results(&new)?, |old, new| match old.0 == new.0 {
        true => format!("{} before, {} now", old.1, new.1),
        false => format!("the instance is not the same; {} before, {} now", old.1, new.1),
    });
    let sections = [
        section("Input files", &inputs),
        section("Programs and machine", &tools),
        section("Results", &results),
    ];
    print::out(format!(
        "\nAgainst {name}:\n{}\n{}",
        sections.concat(),
        Changes::between(&old, &new, &[], None)?.terminal()
    ))?;
    Ok(Exit::faulty_if(exit == Exit::Faulty || !inputs.is_empty() || !results.is_empty()))
}

/// The flags that all commands share are not taken from the record, since an interpreter is code.
fn parse(words: &[String]) -> Result<run::Args> {
    let words = ["pathlab"].into_iter().chain(words.iter().map(String::as_str));
    let Cli { command: Command::Run(args), python, sandbox, .. } = Cli::try_parse_from(words)? else {
        bail!("its command is not `pathlab run`; `--dry-run` prints it");
    };
    for (was_given, variable, flag) in
        [(sandbox, SANDBOX_VARIABLE, "--sandbox"), (python.is_some(), PYTHON_VARIABLE, "--python")]
    {
        ensure!(
            !was_given || std::env::var_os(variable).is_some(),
            "its command has {flag}, so give that flag to `repeat` too"
        );
    }
    Ok(args)
}

fn free_name_beside(folder: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = folder.as_os_str().to_owned();
        name.push(if number == 1 { "-repeat".into() } else { format!("-repeat-{number}") });
        PathBuf::from(name)
    };
    (1..).map(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// The working folder is about to change. A `LABEL=` before the path stays.
fn absolute_plugin(given: &Path) -> Result<PathBuf> {
    Ok(match given.to_str().and_then(|given| given.split_once('=')).filter(|_| !given.exists()) {
        Some((label, path)) => format!("{label}={}", std::path::absolute(path)?.display()).into(),
        None => std::path::absolute(given)?,
    })
}

/// What did the measuring, by name.
fn tools(manifest: &Manifest) -> BTreeMap<String, String> {
    let builds = manifest.algorithms.iter().map(|algorithm| {
        let name = algorithm.file.clone().unwrap_or("the pathlab program".into());
        (name, format!("build {}", algorithm.plugin_hash.as_deref().unwrap_or("unknown")))
    });
    let setting = manifest.invocations.last().into_iter().flat_map(|last| {
        let machine =
            format!("{} with {} cores, {}", last.machine.cpu, last.machine.cores, last.machine.system);
        [
            ("the version", last.pathlab_version.clone()),
            ("the machine", machine),
            ("the jobs", last.jobs.to_string()),
        ]
    });
    builds.chain(setting.map(|(name, value)| (name.into(), value))).collect()
}

/// For each row, the hash of its instance, and its status and cost in words.
fn results(folder: &RunFolder) -> Result<BTreeMap<String, (Option<String>, String)>> {
    let mut results = BTreeMap::new();
    folder.for_each_row(|row| {
        let cost = row.cost.map(|cost| format!(" at cost {}", text::shortened(&cost.to_string(), 40)));
        let outcome = row.status.name().to_owned() + &cost.unwrap_or_default();
        results.insert(format!("{} on {}", row.algorithm, row.instance), (row.instance_hash, outcome));
        Ok(())
    })?;
    Ok(results)
}

/// A line for each name that only one side has, or whose values differ.
fn differences<T: PartialEq>(
    old: &BTreeMap<String, T>,
    new: &BTreeMap<String, T>,
    describe: impl Fn(&T, &T) -> String,
) -> Vec<String> {
    let earlier = old.iter().filter_map(|(name, old)| match new.get(name) {
        Some(new) => (old != new).then(|| format!("{name}: {}", describe(old, new))),
        None => Some(format!("{name}: only in the earlier run")),
    });
    let added = new.keys().filter(|name| !old.contains_key(*name));
    earlier.chain(added.map(|name| format!("{name}: only in this run"))).collect()
}

fn section(heading: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        return format!("{heading}: the same\n");
    }
    let listed: String =
        lines.iter().take(LISTED).map(|line| format!("  {}\n", text::printable(line))).collect();
    let more =
        if lines.len() > LISTED { format!("  and {} more\n", lines.len() - LISTED) } else { String::new() };
    format!("{heading}: {}\n{listed}{more}", text::count(lines.len(), "difference"))
}
