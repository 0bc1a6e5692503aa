//! A plan as an assignment: every instance, made at once, with the rules by which its case is marked.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Result, anyhow, ensure};
use pathlab_core::{Claims, Instance, Problem, Problems, Source};
use pathlab_host::{Catalog, Limits};
use pathlab_referee::Referee;

use super::{InstanceSource, Plan, PlannedInstance, Request, inputs};
use crate::scenario::{Case, Scenario};

/// An assignment's instances are all held in memory.
const MOST_CELLS: usize = 1 << 30;
const MOST_INSTANCES: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub struct MarkingRules {
    /// If this is set, the instances of other problems are left out.
    pub problem: Option<&'static str>,
    pub claims: Claims,
    pub points: Option<f64>,
    pub is_hidden: bool,
    pub speed: Option<SpeedRule>,
}

#[derive(Clone, Debug)]
pub struct SpeedRule {
    pub points: f64,
    pub baseline: String,
    /// The file and line that name the baseline. It is looked up only for marking, since `run` does not need it.
    pub baseline_at: String,
    pub within: f64,
}

pub struct AssignedInstance {
    pub name: String,
    pub problem: &'static dyn Problem,
    pub instance: Instance,
    pub file: Option<PathBuf>,
    /// The position of its case among those of all inputs.
    pub case: u32,
    pub case_name: Option<String>,
    pub rules: MarkingRules,
    /// The seed and the limits of a solver.
    pub seed: u64,
    pub limits: Limits,
}

impl MarkingRules {
    pub(super) fn of(source: &Source, scenario: &Scenario, case: &Case, problems: Problems) -> Result<Self> {
        let points = |points: f64| {
            ensure!((0.0..=1e6).contains(&points), "points must be from 0 to 1000000");
            Ok(points)
        };
        let mut rules = Self { is_hidden: case.hidden == Some(true), ..Self::default() };
        rules.points = case.points.as_ref().map(|given| given.check(source, points)).transpose()?;
        if let Some(name) = scenario.require.as_ref().and_then(|require| require.problem.as_ref()) {
            rules.problem = Some(name.check(source, |name| problems.named(&name))?.name());
        }
        if let Some(names) = scenario.require.as_ref().and_then(|require| require.claims.as_ref()) {
            for name in names.items(source)? {
                rules.claims = rules.claims.and(name.check(source, |name| Claims::named(&name))?);
            }
        }
        if let Some(speed) = &case.speed {
            let positive = |within: f64| {
                (within > 0.0).then_some(within).ok_or(anyhow!("\"within\" must be more than 0"))
            };
            rules.speed = Some(SpeedRule {
                points: speed.points.check(source, points)?,
                baseline: speed.baseline.get(source)?,
                baseline_at: speed.baseline.error(source, "the baseline").to_string(),
                within: speed.within.as_ref().map_or(Ok(1.0), |within| within.check(source, positive))?,
            });
        }
        Ok(rules)
    }
}

impl Plan {
    /// Reads the inputs, whatever solvers they name, and makes all their instances.
    pub fn for_marking(request: Request, catalog: &Catalog) -> Result<(Self, Vec<AssignedInstance>)> {
        let plan = inputs::gather(request, catalog, true)?;
        let is_wanted = |planned: &PlannedInstance| {
            planned.settings().marking.problem.is_none_or(|wanted| wanted == planned.problem().name())
        };
        let wanted: Vec<_> = plan.instances().filter(is_wanted).take(MOST_INSTANCES + 1).collect();
        let cells: usize = wanted.iter().map(|planned| planned.size().cells()).sum();
        ensure!(
            wanted.len() <= MOST_INSTANCES && cells <= MOST_CELLS,
            "an assignment may have at most {MOST_INSTANCES} instances, and {MOST_CELLS} cells in all"
        );
        ensure!(!wanted.is_empty(), "the assignment has no instances to mark");
        let mut referee = Referee::new(catalog.launcher.clone(), Arc::default());
        let made = wanted.into_iter().map(|planned| assign(planned, &mut referee)).collect::<Result<_>>()?;
        Ok((plan, made))
    }
}

fn assign(planned: PlannedInstance, referee: &mut Referee) -> Result<AssignedInstance> {
    let (instance, file) = match &planned.source {
        InstanceSource::File { file, contents, index } => {
            (file.instance(contents, *index)?, Some(file.path.clone()))
        }
        InstanceSource::Generated { series, seed } => {
            let cannot = |cause: &str| anyhow!("cannot make the instance {}: {cause}", planned.name);
            let call = series.spec.generator.call.as_ref().map_err(|cause| cannot(cause))?;
            let made = referee.generate(call, &series.spec.request(series.size, *seed), None)?;
            let mut instance = made.map_err(|fault| cannot(&fault.failure.cause))?;
            instance.add_random_queries(series.queries, *seed);
            instance.sample_queries(series.settings.query_sample.unwrap_or(usize::MAX));
            (instance, None)
        }
    };
    let (problem, settings) = (planned.problem(), planned.settings().clone());
    Ok(AssignedInstance {
        name: planned.name,
        problem,
        instance,
        file,
        case: settings.case,
        case_name: settings.case_name,
        rules: settings.marking,
        seed: settings.seed,
        limits: settings.limits,
    })
}
