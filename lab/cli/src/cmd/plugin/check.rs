//! `pathlab plugin check`

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use pathlab_core::{Claims, Params, text};
use pathlab_host::{Algorithm, Call, Catalog, Limits};
use pathlab_kit::{Counts, Effort, PluginTester, Verdict, misdeclared};

use super::check_report::Report;
use crate::{
    Exit,
    common::{catalog, commands, flags, stock},
};

/// The time for all the small trials together.
const TIME: Duration = Duration::from_secs(8);

/// Test a plugin on thousands of instances, and show a small example of any failure
#[derive(clap::Args)]
pub struct Args {
    /// A shared library, a Python or JavaScript file, or a folder that holds such plugins
    path: PathBuf,
    /// Test only these algorithms
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = flags::name)]
    only: Vec<String>,
    /// Try this many small instances on each topology or task [default: as many as fit in about ten seconds in all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    trials: Option<u64>,
    /// Test only this value of a parameter [default: try its default, and the ends of its range]
    #[arg(long = "param", value_name = "K=V", value_parser = flags::param)]
    params: Vec<(String, String)>,
    /// The time limit on each call of the algorithm, in seconds
    #[arg(long, value_name = "S", default_value = "2", value_parser = flags::seconds)]
    seconds: f64,
    /// The limit on an algorithm's memory, in MB
    #[arg(long, value_name = "M", default_value = "1024", value_parser = clap::value_parser!(u64).range(1..=u64::from(u32::MAX)))]
    memory_mb: u64,
    /// The folder in which failing instances are saved
    #[arg(long, value_name = "DIR", default_value = "failures")]
    out: PathBuf,
    /// Fail an algorithm that does not make these claims: optimal or complete for a solver, perfect or uniform for a generator
    #[arg(long, value_name = "CLAIM,...", value_delimiter = ',', value_parser = Claims::named)]
    require: Vec<Claims>,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let limits = Limits { seconds: args.seconds, memory_mb: args.memory_mb };
    let catalog = catalog::named(&args.path, limits)?;
    let chosen = choose(&catalog, &args, limits)?;
    let mut report = Report::new(args.json, &args.out);
    for refused in &catalog.refused {
        report.line(format_args!("FAILED  {} would not load: {}", refused.path.display(), refused.cause))?;
    }
    if chosen.is_empty() && catalog.refused.is_empty() {
        report.line(format_args!(
            "FAILED  {} has no algorithm that this pathlab can run",
            args.path.display()
        ))?;
    }

    let required = args.require.iter().copied().fold(Claims::default(), Claims::and);
    let suites: usize = chosen.iter().map(|(algorithm, _)| variants(algorithm).count()).sum();
    let effort = args.trials.map_or(Effort::Time(TIME / suites.max(1) as u32), Effort::Trials);
    let (mut tester, mut total, mut failed) =
        (PluginTester::new(&catalog, limits, effort), Counts::default(), Vec::new());
    for (algorithm, params) in &chosen {
        if !passes(&mut tester, algorithm, params, required, &mut report, &mut total)? {
            failed.push(algorithm.name.as_str());
        }
    }
    let algorithms = text::count(chosen.len(), "algorithm");
    if !failed.is_empty() {
        let share =
            if chosen.len() > 1 { format!(": {} of {algorithms}", failed.len()) } else { String::new() };
        report.line(format_args!("{} failed{share}.", failed.join(", ")))?;
    }
    let has_passed = !chosen.is_empty() && failed.is_empty() && catalog.refused.is_empty();
    if args.json || !has_passed {
        report.finish(has_passed, &catalog.refused)?;
        return Ok(Exit::faulty_if(!has_passed));
    }
    let who = if let [(only, _)] = &chosen[..] { &only.name } else { &algorithms };
    let instances = text::count(total.instances, "instance");
    let determinism = if total.repeated > 0 { ", determinism" } else { "" };
    report.line(format_args!("{who} passed: the ABI, the claims{determinism} and {instances}."))?;
    commands::offer("Next, rank it beside the stock algorithms:", &[ranking_command(&args.path, &chosen)])?;
    Ok(Exit::Done)
}

/// For a plugin with one algorithm, the command runs only the part of the scenario in which that competes.
fn ranking_command(place: &Path, chosen: &[(Arc<Algorithm>, Params)]) -> String {
    let (place, name) = (commands::path(place), &chosen[0].0.name);
    // A classic program need not handle the large instances of the tour.
    let scenario =
        if chosen[0].0.plugin.is_classic() { "classic" } else { stock::scenario_with(chosen[0].0.problem) };
    let mut arguments = vec!["run", scenario, "--plugins", &place];
    if chosen.iter().all(|(algorithm, _)| algorithm.name == text::slug(name)) {
        arguments.extend(["--focus", name]);
    }
    commands::pathlab(&arguments)
}

fn variants(algorithm: &Algorithm) -> impl Iterator<Item = usize> {
    (0..algorithm.problem.variant_count()).filter(|&variant| algorithm.supports(variant))
}

/// The algorithms to test, each with those of the given parameters that it has.
fn choose(catalog: &Catalog, args: &Args, limits: Limits) -> Result<Vec<(Arc<Algorithm>, Params)>> {
    let own: Vec<_> = catalog.algorithms.iter().filter(|algorithm| !algorithm.is_stock()).collect();
    if own.is_empty() {
        return Ok(Vec::new());
    }
    let only = &args.only;
    if let Some(name) = only.iter().find(|name| !own.iter().any(|algorithm| algorithm.name == **name)) {
        bail!(text::unknown("algorithm", name, own.iter().map(|algorithm| &algorithm.name)));
    }
    let mut chosen = Vec::new();
    for algorithm in own.into_iter().filter(|algorithm| only.is_empty() || only.contains(&algorithm.name)) {
        let params: Params = args.params.iter().filter(|(name, _)| algorithm.takes(name)).cloned().collect();
        Call::new(algorithm, &params, 1, limits)?;
        chosen.push((algorithm.clone(), params));
    }
    for (name, _) in &args.params {
        let known = chosen.iter().flat_map(|(algorithm, _)| &algorithm.params).map(|param| &param.name);
        ensure!(
            chosen.iter().any(|(_, params)| params.contains_key(name)),
            text::unknown("parameter", name, known)
        );
    }
    Ok(chosen)
}

/// Stops at the first variant that fails, since the later ones would mostly show the same fault.
fn passes(
    tester: &mut PluginTester,
    algorithm: &Arc<Algorithm>,
    params: &Params,
    required: Claims,
    report: &mut Report,
    total: &mut Counts,
) -> Result<bool> {
    let missing = algorithm.claims.missing(required, algorithm.role);
    let lacks_claim =
        missing.map(|claim| format!("it does not claim to be {claim}, which --require asks for"));
    if let Some(cause) = misdeclared(algorithm).or(lacks_claim) {
        return report.add(algorithm, None, &Verdict::Unusable(cause)).map(|()| false);
    }
    for variant in variants(algorithm) {
        let verdict = tester.check(algorithm, variant, params)?;
        report.add(algorithm, Some(variant), &verdict)?;
        let Verdict::Passed(counts, _) = verdict else { return Ok(false) };
        *total += counts;
    }
    Ok(true)
}
