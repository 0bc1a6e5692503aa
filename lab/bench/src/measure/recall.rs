//! Catches an algorithm that keeps its answers between calls, and so looks fast when it is timed again and again.
//!
//! A fresh worker is warmed on other instances, and then meets this one twice under the same conditions. An honest
//! algorithm takes about as long both times.

use std::{
    collections::HashSet,
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use pathlab_core::{Instance, text};
use pathlab_host::{Measurement, Pass, Role, Runner, Shared};

use super::{
    contender::Contender,
    rounds::{MOST_PROCESSES, median},
};
use crate::plan::{Supply, Unit};

/// How much slower unseen work must be than the samples. The branch predictor alone can make it 3 or 4 times.
const WARM_GAP: f64 = 6.0;
/// How much slower it must be than the second meeting, beyond `NOISE_NS`.
const SECOND_GAP: f64 = 3.0;
const NOISE_NS: f64 = 500.0;
/// Within this of the second meeting, it is cleared at once.
const HONEST_GAP: f64 = 1.5;
/// The most that a page fault takes, as in a virtual machine.
const PAGE_FAULT_NS: f64 = 20_000.0;
/// This many trials must show it, before as many do not.
const TRIALS: usize = 3;
const SLOT: usize = MOST_PROCESSES;

/// The algorithms that passed, each with the rough size and gap at which it did, so that a trial is seldom needed.
#[derive(Default)]
pub(crate) struct Cleared(Mutex<HashSet<String>>);

type Part = fn(&Measurement) -> f64;

/// If the contender remembers, it gets a warning, and its samples are replaced by times on unseen work.
pub(super) fn examine(
    contender: &mut Contender,
    unit: &Unit,
    instance: &Instance,
    runner: &mut Runner,
    cleared: &Cleared,
) -> Result<()> {
    if !contender.is_sound() || contender.call.algorithm.library.stock {
        return Ok(());
    }
    // What is saved in preparing must matter beside the queries: a bare allocation is always far slower at first.
    let work_ns = median(contender.samples.iter().map(|done| done.work_ns));
    let parts: [(Part, f64); 2] =
        [(|done| done.work_ns, NOISE_NS), (|done| done.prepare_ns, PAGE_FAULT_NS + work_ns)];
    for (part, slack) in parts {
        let warm = median(contender.samples.iter().map(part)).max(1.0);
        let first = part(&contender.first);
        let (label, cells) = (&contender.entrant.label, unit.size().cells().ilog2());
        let class = format!(
            "{label} {} {} {cells} {:.0}",
            unit.problem().name(),
            unit.variant(),
            (first / warm).log(4.0)
        );
        let lock = || cleared.0.lock().unwrap_or_else(PoisonError::into_inner);
        if first < WARM_GAP * warm + slack || lock().contains(&class) {
            continue;
        }
        let shows_recall = |[unseen, again]: &[Measurement; 2]| {
            let faults = unseen.page_faults.saturating_sub(again.page_faults);
            part(unseen) > WARM_GAP * warm + slack
                && part(unseen) > SECOND_GAP * part(again) + slack
                && (faults == 0 || part(unseen) > SECOND_GAP * part(again) + faults as f64 * PAGE_FAULT_NS)
        };
        let wanted = unit.terms().samples.map_or(TRIALS, |samples| samples as usize);
        let (mut unseen, mut doubts) = (Vec::new(), 0);
        while unseen.len() < wanted.max(TRIALS) && doubts < TRIALS {
            let Some(pair) = trial(contender, unit, instance, runner)? else { return Ok(()) };
            let [first, again] = &pair;
            if unseen.len() >= TRIALS || shows_recall(&pair) {
                unseen.push(first.clone());
            } else if unseen.is_empty() && part(first) < HONEST_GAP * part(again) + slack {
                lock().insert(class);
                break;
            } else {
                doubts += 1;
            }
        }
        if unseen.len() < TRIALS {
            continue;
        }
        let (cold, warm) = (text::duration(median(unseen.iter().map(part))), text::duration(warm));
        contender.warning = Some(format!(
            "it seems to keep results between calls: {cold} on work that it has not seen, and {warm} when that is \
             repeated, so its times are those on unseen work"
        ));
        unseen.truncate(wanted);
        (contender.processes, contender.samples) = (unseen.len(), unseen);
        break;
    }
    Ok(())
}

fn trial(
    contender: &mut Contender,
    unit: &Unit,
    instance: &Instance,
    runner: &mut Runner,
) -> Result<Option<[Measurement; 2]>> {
    // Each meeting maps a copy of its own, so that both find the caches equally cold.
    let (mut decoy_call, mut meetings) = (contender.call.clone(), Vec::new());
    let share = |instance: &Instance| match (&unit.supply, contender.entrant.role) {
        (Supply::Generated { series, seed }, Role::Generator) => {
            Ok(Shared::new(&unit.problem().draft(&series.recipe.order(series.size, *seed))?, &[])?)
        }
        _ => anyhow::Ok(Shared::new(&instance.board.flat(), &instance.queries)?),
    };
    let [decoy, first, second] = [&unit.problem().trial(unit.variant(), 1000), instance, instance].map(share);
    decoy_call.seed = !decoy_call.seed;
    // Whatever it does with the decoy is no part of this row.
    let _ =
        runner.run(&decoy_call, SLOT, &decoy?, Pass::Timed { warm_up_ns: 0, batch_ns: 100_000 }, &mut |_| {
            Ok(())
        });
    let pass = Pass::FirstSight { heap_bytes: 2 * contender.first.peak_bytes + (1 << 20) };
    for copy in [first?, second?] {
        meetings.extend(contender.pass_over(runner, SLOT, &copy, pass)?);
    }
    runner.retire_slot(SLOT);
    Ok(meetings.try_into().ok())
}
