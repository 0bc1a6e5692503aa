//! Writes down what is run, where and with what.

use pathlab_core::{
    files::{self, hash_bytes},
    text,
};
use pathlab_host::{Catalog, os::System};
use pathlab_results::{AlgorithmRecord, FORMAT, Invocation, Machine, Manifest, Refusal};

use super::{Options, jobs::Cores};
use crate::Plan;

pub(super) fn algorithms(plan: &Plan, catalog: &Catalog) -> Vec<AlgorithmRecord> {
    let file_name =
        |path: &std::path::Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let algorithms = plan.algorithms().into_iter().map(|algorithm| AlgorithmRecord {
        name: algorithm.name.clone(),
        role: algorithm.role,
        problem: algorithm.problem.name().into(),
        about: algorithm.about.clone(),
        claims: algorithm.claims.names().into_iter().map(String::from).collect(),
        file: algorithm.plugin.path().map(file_name),
        plugin_hash: algorithm.plugin.hash(&catalog.launcher).map(str::to_owned),
        stock: algorithm.is_stock(),
        language: algorithm.plugin.language().map(str::to_owned),
        includes_startup: algorithm.plugin.is_classic(),
    });
    algorithms.collect()
}

pub(super) fn manifest(plan: &Plan, catalog: &Catalog, options: &Options, cores: &Cores) -> Manifest {
    let refused = (catalog.refused.iter())
        .map(|refused| Refusal { file: refused.path.display().to_string(), cause: refused.cause.clone() });
    let system = System::describe();
    let invocation = Invocation {
        started: humantime::format_rfc3339_seconds(std::time::SystemTime::now()).to_string(),
        pathlab_version: env!("CARGO_PKG_VERSION").into(),
        debug_build: cfg!(debug_assertions),
        machine: machine(&system),
        jobs: cores.jobs as u32,
        load: system.load,
        shard: options.shard,
        ..Invocation::default()
    };
    Manifest {
        format: FORMAT,
        name: plan.name.clone(),
        inputs: plan.request.inputs.iter().map(|input| input.display().to_string()).collect(),
        command: options.command.clone(),
        command_folder: files::path_between(&options.out, ".".as_ref())
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned(),
        input_hashes: plan.input_hashes.clone(),
        scenarios: plan.scenarios.clone(),
        plan_hash: plan.hash(),
        settings: plan.request.settings.clone(),
        shard: options.shard,
        finished: false,
        rows: None,
        tag: options.tag.clone(),
        algorithms: algorithms(plan, catalog),
        refused: refused.collect(),
        warnings: [plan.warnings.clone(), timing_warnings(&system, cores)].concat(),
        invocations: vec![invocation],
    }
}

pub fn this_machine() -> Machine {
    machine(&System::describe())
}

fn machine(system: &System) -> Machine {
    let System { name, cpu, cores, memory_mb, system, .. } = system;
    let id = hash_bytes(format!("{name} {cpu} {cores} {system}").as_bytes());
    Machine { id, cpu: cpu.clone(), cores: *cores, memory_mb: *memory_mb, system: system.clone() }
}

/// Reasons not to trust the times.
fn timing_warnings(system: &System, cores: &Cores) -> Vec<String> {
    let mut warnings = Vec::new();
    if cfg!(debug_assertions) {
        warnings.push("this is a debug build, whose times mean little; build with --release".into());
    }
    let all = text::count(system.cores as usize, "core");
    if let Some(busy) =
        System::busy_cores().filter(|&busy| busy >= 0.5 && busy >= 0.25 * f64::from(system.cores))
    {
        warnings.push(format!("the machine was busy (load {busy:.1} on {all}), so times are noisy"));
    } else if cores.claimed.len() < cores.jobs {
        let (jobs, free) = (text::count(cores.jobs, "job"), cores.claimed.len());
        warnings.push(format!(
            "there were more jobs than free cores ({jobs}, {free} of {all} free), so times are noisy"
        ));
    }
    warnings
}

/// Keeps what an earlier invocation knew, since some of its rows stay.
pub(super) fn carry_over(manifest: &mut Manifest, earlier: Manifest) {
    let is_listed = |old: &AlgorithmRecord| {
        manifest.algorithms.iter().any(|new| (&new.name, &new.problem) == (&old.name, &old.problem))
    };
    let unlisted: Vec<_> = earlier.algorithms.into_iter().filter(|old| !is_listed(old)).collect();
    manifest.algorithms.extend(unlisted);
    manifest.tag = manifest.tag.take().or(earlier.tag);
    manifest.invocations.splice(..0, earlier.invocations);
    let lasting =
        earlier.warnings.into_iter().filter(|warning| !warning.starts_with(crate::store::INCOMPLETE));
    add_warnings(manifest, lasting.collect());
}

pub(super) fn add_warnings(manifest: &mut Manifest, warnings: Vec<String>) {
    // One that differs only in its figures says nothing new.
    let gist = |warning: &str| warning.split(" (").next().unwrap_or_default().to_owned();
    for warning in warnings {
        if !manifest.warnings.iter().any(|known| gist(known) == gist(&warning)) {
            manifest.warnings.push(warning);
        }
    }
}
