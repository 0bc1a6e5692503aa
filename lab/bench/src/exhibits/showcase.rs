//! A sample of each case, a gallery of the generators, and traces of the solvers, on instances small enough to see.

use std::collections::HashSet;

use pathlab_core::{Instance, Overlay, Role, Size};
use pathlab_host::{Call, Runner};
use pathlab_results::{Exhibit, Subject};

use super::{picture, replay, stage, subject};
use crate::{
    Plan,
    plan::{Entrant, Recipe, Supply, Unit},
    store::{Identity, Ledger},
};

const SAMPLES: usize = 32;
const GALLERY: usize = 48;
const REPLAYS: usize = 25;
const EVENTS: usize = 3000;
/// The cells of a sample, and of a gallery's or a player's picture.
const SAMPLE_CELLS: usize = 1600;
const SMALL_CELLS: usize = 400;
/// The largest instance from a file that the player shows.
const PLAYED_CELLS: usize = 4096;
/// No algorithm is waited for longer than this here.
const SECONDS: f64 = 1.0;

/// Whatever fails here is left out: the rows say what is wrong with an algorithm.
pub(crate) fn showcase(plan: &Plan, ledger: &Ledger, runner: &mut Runner) -> Vec<Exhibit> {
    let (mut sampled, mut shown, mut played) = (HashSet::new(), HashSet::new(), HashSet::new());
    let (mut curator, mut exhibits) = (Curator { ledger, runner }, Vec::new());
    for unit in plan.groups.iter().filter_map(|group| group.work().next()?.into_iter().next()) {
        let kind = (unit.problem().name(), unit.variant());
        if sampled.len() < SAMPLES
            && !sampled.contains(&(unit.terms().case, kind))
            && let Some(sample) = curator.sample(&unit)
        {
            sampled.insert((unit.terms().case, kind));
            exhibits.push(sample);
        }
        if let Supply::Generated { series, .. } = &unit.supply {
            let key = (kind.0, series.recipe.generator.label.clone());
            if series.times_generator
                && shown.len() < GALLERY
                && !shown.contains(&key)
                && let Some(piece) = curator.gallery(&unit, &series.recipe)
            {
                shown.insert(key);
                exhibits.push(piece);
            }
        }
        if !played.contains(&kind)
            && !unit.solvers().is_empty()
            && let Some((subject, instance)) = curator.instance(&unit, SMALL_CELLS, PLAYED_CELLS)
        {
            played.insert(kind);
            exhibits.extend(curator.player(&unit, subject, &instance));
        }
    }
    exhibits
}

struct Curator<'a> {
    ledger: &'a Ledger,
    runner: &'a mut Runner,
}

impl Curator<'_> {
    fn sample(&mut self, unit: &Unit) -> Option<Exhibit> {
        let (subject, instance) = self.instance(unit, SAMPLE_CELLS, super::DRAWN_CELLS)?;
        let query = telling_query(&instance);
        let path = instance.board.reference(query).map(|(path, _)| path).unwrap_or_default();
        let picture = picture(&*instance.board, &Overlay { query: Some(query), path: &path, fault: None })?;
        Some(Exhibit::Sample { subject, picture })
    }

    fn gallery(&mut self, unit: &Unit, recipe: &Recipe) -> Option<Exhibit> {
        let (subject, instance) = self.instance(unit, SMALL_CELLS, 0)?;
        let picture = picture(&*instance.board, &Overlay::default())?;
        Some(Exhibit::Gallery { subject, generator: recipe.generator.label.clone(), picture })
    }

    fn player(&mut self, unit: &Unit, subject: Subject, instance: &Instance) -> Option<Exhibit> {
        let (query, mut replays) = (telling_query(instance), Vec::new());
        let mut solvers: Vec<&Entrant> = unit.solvers().iter().collect();
        solvers.sort_by_key(|solver| solver.algorithm().is_none_or(|algorithm| algorithm.library.stock));
        for solver in solvers {
            let Some(call) = self.hurried(unit, solver).filter(|_| replays.len() < REPLAYS) else { continue };
            let replay = replay(self.runner, &call, instance, query, EVENTS).ok();
            let told = replay.filter(|replay| !replay.events.is_empty());
            replays.extend(
                told.map(|replay| pathlab_results::Replay { algorithm: solver.label.clone(), ..replay }),
            );
        }
        let stage = stage(&*instance.board, query).ok().filter(|_| !replays.is_empty())?;
        Some(Exhibit::Player { subject, stage, replays })
    }

    /// The unit's instance: generated with at most `cells`, or from its file if that has at most `file_cells`.
    fn instance(&mut self, unit: &Unit, cells: usize, file_cells: usize) -> Option<(Subject, Instance)> {
        let (name, instance) = match &unit.supply {
            Supply::File { .. } if unit.size().cells() > file_cells => return None,
            Supply::File { file, contents, index } => {
                (unit.name.clone(), file.instance(contents, *index).ok()?)
            }
            Supply::Generated { series, seed } => {
                let (recipe, size) = (&series.recipe, shrunk(series.size, cells));
                let call = self.hurried(unit, &recipe.generator)?;
                let instance = self.runner.generate(&call, &recipe.order(size, *seed), None).ok()?;
                (format!("{}/seed={seed}", recipe.name(size)), instance)
            }
        };
        Some((subject(unit.problem(), unit.variant(), name), instance))
    }

    /// The entrant's call with a short limit, unless it has failed on this unit.
    fn hurried(&self, unit: &Unit, entrant: &Entrant) -> Option<Call> {
        let row = self.ledger.get(Identity::new(entrant.role, &entrant.label, &unit.name));
        let is_trusted = |call: &&Call| {
            (call.algorithm.library.stock && entrant.role == Role::Generator)
                || row
                    .is_none_or(|row| row.total_ns.is_some() || row.status == pathlab_results::Status::GaveUp)
        };
        let mut call = entrant.call.as_ref().ok().filter(is_trusted)?.clone();
        call.limits.seconds = call.limits.seconds.min(SECONDS);
        Some(call)
    }
}

/// Benchmark sets put their long queries last.
fn telling_query(instance: &Instance) -> &pathlab_core::Query {
    &instance.queries[instance.queries.len() - 1]
}

/// About the same shape, with at most this many cells.
fn shrunk(size: Size, cells: usize) -> Size {
    if size.cells() <= cells {
        return size;
    }
    let depth = size.depth.min(3);
    let area = cells as f64 / f64::from(depth);
    let aspect = (f64::from(size.width) / f64::from(size.height)).clamp(0.25, 4.0);
    let side = |most: u32, squared: f64| (squared.sqrt() as u32).clamp(1, most);
    Size { width: side(size.width, area * aspect), height: side(size.height, area / aspect), depth }
}
