//! `pathlab gate`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pathlab_bench::{Existing, Options, Plan, has_rows};
use pathlab_core::text;
use pathlab_host::{Algorithm, Catalog, Limits};
use pathlab_kit::BuildTool;
use pathlab_report::Changes;
use pathlab_results::RunFolder;

use super::{
    compare,
    run::{self, MeasureFlags},
};
use crate::{
    Exit,
    common::{catalog, flags, print, program},
};

const LABELS: [&str; 2] = ["old", "new"];

/// Time two builds of a plugin side by side, and fail if the new one is slower or wrong
///
/// It exits with 1 if an algorithm of the old build is missing from the new, newly fails, or is significantly
/// slower by over PERCENT. A project's folder is copied and built several times, with its code at different
/// addresses, since that alone changes its speed.
#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub struct Args {
    /// The earlier build: a project's folder, a shared library, or any other plugin
    #[arg(value_name = "OLD_PLUGIN")]
    old: PathBuf,
    /// The later build, in the same form
    #[arg(value_name = "NEW_PLUGIN")]
    new: PathBuf,
    /// Scenario files, problem files, folders of them, or stock scenarios
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    /// Fail only if an algorithm is slower by more than this
    #[arg(long, value_name = "PERCENT", default_value = "5", value_parser = compare::percentage, allow_negative_numbers = true)]
    fail_slower: f64,
    /// Compare only these algorithms
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = flags::name)]
    only: Vec<String>,
    /// The folder for the results, which replace those of an earlier gate [default: a new one in reports/]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    plugin_flags: flags::PluginFlags,
    #[command(flatten)]
    measuring: MeasureFlags,
}

pub fn run(args: Args) -> Result<Exit> {
    let (scratch, mut request) = (tempfile::tempdir()?, args.measuring.request(&args.inputs)?);
    let Some(catalog) = load(&args, scratch.path(), request.limits())? else { return Ok(Exit::Faulty) };
    let [old, new] = LABELS.map(|label| {
        let is_chosen = |algorithm: &&Algorithm| {
            args.only.is_empty() || args.only.iter().any(|name| algorithm.id.matches(name))
        };
        let all = catalog.algorithms.iter().map(|algorithm| &**algorithm);
        Vec::from_iter(all.filter(|algorithm| algorithm.id.label.as_deref() == Some(label)).filter(is_chosen))
    });
    for name in &args.only {
        let known = catalog
            .algorithms
            .iter()
            .filter(|algorithm| algorithm.id.label.is_some())
            .map(|algorithm| &algorithm.id.name);
        ensure!(
            old.iter().chain(&new).any(|algorithm| algorithm.id.matches(name)),
            text::unknown("algorithm", name, known)
        );
    }
    ensure!(!old.is_empty(), "{} has no algorithm to compare with", args.old.display());

    request.only = old.iter().chain(&new).map(|algorithm| algorithm.name.clone()).collect();
    let plan = Plan::new(request, &catalog)?;
    plan.notes.iter().for_each(print::note);
    let out =
        args.out.clone().unwrap_or_else(|| run::usual_folder(&format!("gate {}", plan.name), None, false));
    // Only a gate's own results are replaced unasked.
    ensure!(
        !has_rows(&out) || holds_a_gate(&out),
        "{} holds the results of a run; choose another --out",
        out.display()
    );
    let options = Options { out: out.clone(), existing: Existing::Overwrite, ..Options::default() };
    let (_lock, interrupted) = args.measuring.measure(&plan, &catalog, options)?;
    if let Some(exit) = interrupted {
        return Ok(exit);
    }

    let folder = RunFolder::open(&out)?;
    pathlab_report::write(
        &folder,
        &pathlab_report::Options { problems: Some(catalog.problems), ..Default::default() },
    )?;
    let mut changes = Changes::between_builds(&folder, Some(args.fail_slower))?;
    let key = |algorithm: &Algorithm| (algorithm.problem.name(), algorithm.role, algorithm.id.name.clone());
    for (problem, role, name) in
        old.into_iter().map(key).filter(|old| !new.iter().any(|new| key(new) == *old))
    {
        changes.add_missing(problem, role, name);
    }
    ensure!(
        !changes.has_nothing_to_judge(),
        "the inputs hold no instance that the two builds support, so there is nothing to judge"
    );
    compare::finish(&changes, changes.terminal(), &out, true)
}

fn holds_a_gate(folder: &Path) -> bool {
    let manifest = RunFolder::open(folder).and_then(|folder| folder.manifest());
    manifest.is_ok_and(|manifest| manifest.command.first().is_some_and(|command| command == "gate"))
}

/// The installed algorithms and both builds, or `None` if a plugin would not build or load.
fn load(args: &Args, scratch: &Path, limits: Limits) -> Result<Option<Catalog>> {
    let places = [&args.old, &args.new];
    for place in places {
        ensure!(place.exists(), "{}: there is no such file or folder", place.display());
    }
    let (mut given, mut layouts) = (args.plugin_flags.clone(), Vec::new());
    for (label, place) in LABELS.into_iter().zip(places) {
        let mut files = vec![place.clone()];
        if let Some(tool) = BuildTool::of(place) {
            let launcher = pathlab_host::for_plugins(&program::launcher()?)?;
            print::progress(&text::printable(&format!("building {}", place.display())));
            files = match pathlab_kit::build_layouts(&launcher, tool, place, &scratch.join(label)) {
                Ok(libraries) => libraries,
                Err(error) => {
                    print::error(format_args!("{}: {error:#}", place.display()));
                    return Ok(None);
                }
            };
            if files.len() == 1 {
                print::warning(format_args!(
                    "{} could not be built in several layouts, so it is timed as one library, and small changes may be missed",
                    place.display()
                ));
            }
        }
        given.plugins.push(format!("{label}={}", files[0].display()).into());
        layouts.extend((files.len() > 1).then_some((label, files)));
    }
    let mut catalog = catalog::installed(&given, limits)?;
    layouts.iter().try_for_each(|(label, files)| catalog.use_layouts(label, files))?;
    Ok(catalog.refused.is_empty().then_some(catalog))
}
