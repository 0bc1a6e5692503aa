//! Runs a plan: shares its work among jobs, and keeps the folder fit to be resumed at every moment.

mod jobs;
mod memory;
mod provenance;
mod recorder;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

use anyhow::{Result, ensure};
use pathlab_core::text;
use pathlab_host::Catalog;
use pathlab_referee::Referee;
use pathlab_results::{Exhibit, Manifest, RESULTS, RunFolder, Shard};

pub use self::provenance::this_machine;
use self::recorder::Recorder;
use crate::{
    Existing, Observer, Plan,
    exhibits::samples,
    measure::Bench,
    store::{RowIndex, Store, instance_id, queries},
};

#[derive(Default)]
pub struct Options {
    pub out: PathBuf,
    pub existing: Existing,
    /// `None` for one job on each physical core.
    pub jobs: Option<usize>,
    pub shard: Option<Shard>,
    /// The memory that all jobs together are expected to stay within. `None` for most of what is free.
    pub budget_mb: Option<u64>,
    /// Names the run in its report and its exports.
    pub tag: Option<String>,
    /// The arguments of the command, to be recorded.
    pub command: Vec<String>,
    /// Setting it ends the run early, with its folder in order.
    pub cancel: Arc<AtomicBool>,
}

pub struct Outcome {
    pub finished: bool,
    /// How many rows the folder holds, and how many of them this invocation measured.
    pub rows: usize,
    pub new_rows: u64,
    /// Keeps the folder locked, for as long as its report takes to write.
    _store: Store,
}

pub fn run(plan: &Plan, catalog: &Catalog, options: &Options, observer: &dyn Observer) -> Result<Outcome> {
    let began = Instant::now();
    let advice = "add --resume to keep them or --overwrite to replace them, or choose another --out";
    let store = Store::open(&options.out, options.existing, advice)?;
    let cores = jobs::Cores::claim(options.jobs);
    let mut manifest = provenance::manifest(plan, catalog, options, &cores);
    let stored = read_earlier_rows(&store, plan, &mut manifest, observer)?;
    let per_query = plan.request.settings.per_query;
    let tidy_queries = || match per_query {
        true => queries::rewrite(&store.folder()?, std::slice::from_ref(&store.path)),
        false => Ok(()),
    };
    if !per_query {
        store.remove_queries();
    }
    tidy_queries()?;
    manifest.warnings.iter().for_each(|warning| observer.warn(warning));
    store.write_manifest(&manifest)?;

    let machine =
        manifest.invocations.last().map(|invocation| invocation.machine.id.clone()).unwrap_or_default();
    let invocation = format!("{machine} {} {:?}", std::process::id(), std::time::SystemTime::now());
    let (launcher, cancel, (uniformity, cleared)) = (&catalog.launcher, &options.cancel, Default::default());
    let bench =
        Bench { launcher, cancel, observer, machine, invocation, stored: &stored, uniformity, cleared };
    let done = jobs::work(
        plan,
        &bench,
        options,
        cores,
        Recorder::new(&store, catalog.problems, per_query, observer)?,
    )?;
    drop(stored);

    let stored = RowIndex::read(&[store.folder()?])?;
    let rows = stored.write(&store.path.join(RESULTS), &ranks(plan, &stored))?;
    tidy_queries()?;
    let mut exhibits = store.folder()?.exhibits().unwrap_or_default();
    let finished = done.is_whole;
    if finished && options.shard.is_none_or(|shard| shard.index == 0) {
        let shown =
            samples(plan, &stored, &mut Referee::new(catalog.launcher.clone(), options.cancel.clone()));
        if !options.cancel.load(Relaxed) {
            exhibits.retain(|exhibit| matches!(exhibit, Exhibit::Failure { .. }));
            exhibits.extend(shown);
        }
    }
    store.write_exhibits(&stored.current_exhibits(exhibits))?;

    (manifest.finished, manifest.rows) = (finished, Some(rows));
    provenance::add_warnings(&mut manifest, done.warnings);
    if let Some(invocation) = manifest.invocations.last_mut() {
        (invocation.seconds, invocation.finished) = (began.elapsed().as_millis() as f64 / 1e3, finished);
    }
    store.write_manifest(&manifest)?;
    Ok(Outcome { finished, rows, new_rows: done.rows, _store: store })
}

/// Whether a folder holds a finished run, or shard, of this very plan with these very plugins.
pub fn is_up_to_date(folder: &Path, plan: &Plan, catalog: &Catalog) -> bool {
    RunFolder::open(folder).and_then(|folder| folder.manifest()).is_ok_and(|manifest| {
        let is_measured = |algorithm| manifest.algorithms.contains(&algorithm);
        manifest.finished
            && manifest.plan_hash == plan.hash()
            && provenance::algorithms(plan, catalog).into_iter().all(is_measured)
    })
}

/// Reads what earlier invocations left, and rewrites it with no torn line and no row twice.
fn read_earlier_rows(
    store: &Store,
    plan: &Plan,
    manifest: &mut Manifest,
    observer: &dyn Observer,
) -> Result<RowIndex> {
    let folders = [store.folder()?];
    let folder = &folders[0];
    let (earlier, exhibits) = (folder.manifest()?, folder.exhibits().unwrap_or_default());
    let stored = RowIndex::read(&folders)?;
    if let Some(aside) = folder.set_damage_aside()? {
        folder.warnings().iter().for_each(|warning| observer.warn(warning));
        observer.warn(&format!(
            "what was damaged is now in {}, and its rows are measured again",
            aside.display()
        ));
    }
    let instances = stored.instance_ids().len();
    if instances > 0 {
        let (path, ranks) = (store.path.display(), ranks(plan, &stored));
        ensure!(
            !ranks.is_empty(),
            "{path} holds a run of something else ({}); choose another --out",
            earlier.name
        );
        ensure!(
            earlier.shard == manifest.shard || manifest.shard.is_none() || earlier.invocations.is_empty(),
            "{path} holds another shard; each needs a folder of its own"
        );
        if ranks.len() < instances {
            let unplanned = text::count(instances - ranks.len(), "instance");
            manifest.warnings.push(format!("the results also hold {unplanned} from an earlier command"));
        }
        provenance::carry_over(manifest, earlier);
        stored.write(&store.path.join(RESULTS), &ranks)?;
    } else {
        pathlab_core::files::replace(&store.path.join(RESULTS), b"")?;
    }
    store.write_exhibits(&stored.current_exhibits(exhibits))?;
    Ok(stored)
}

/// The position in the plan of each instance that has rows.
fn ranks(plan: &Plan, stored: &RowIndex) -> HashMap<u64, u32> {
    let mut ranks: HashMap<u64, u32> = stored.instance_ids().map(|id| (id, u32::MAX)).collect();
    for (rank, planned) in (0..).zip(plan.instances()) {
        ranks.entry(instance_id(&planned.name)).and_modify(|own| *own = rank);
    }
    ranks.retain(|_, rank| *rank != u32::MAX);
    ranks
}
