//! Shows a wrong answer or a crash: both paths, and the command that repeats it.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use pathlab_core::{Instance, Problems, files::hash_bytes};
use pathlab_results::{Exhibit, FAILURES, shell};

use super::{
    call_arguments, generate_arguments,
    marked::{failure_pictures, made_picture},
    save_instance, subject,
};
use crate::{
    measure::FailedRow,
    plan::{InstanceSource, Participant, PlannedInstance},
};

/// How many failures are shown for each algorithm on each problem, and in all.
const SHOWN_EACH: usize = 40;
const SHOWN: usize = 200;
/// A large board takes seconds to draw, so an algorithm gets pictures of only about this many cells in all.
const CELLS_EACH: usize = 3_000_000;

pub(crate) struct FailureExhibits<'a> {
    problems: Problems,
    folder: &'a Path,
    shown: Mutex<HashMap<(String, &'static str), usize>>,
}

impl<'a> FailureExhibits<'a> {
    pub(crate) fn new(problems: Problems, folder: &'a Path) -> Self {
        Self { problems, folder, shown: Mutex::default() }
    }

    /// `None` if enough are shown already.
    pub(crate) fn exhibit(&self, planned: &PlannedInstance, failed: &FailedRow) -> Option<Exhibit> {
        let FailedRow { participant, instance, fault } = failed;
        let has_pictures = self.admit(participant, planned)? * planned.size().cells() <= CELLS_EACH;
        let instance = instance.as_ref();
        let [given, right] = match (instance, &fault.made) {
            _ if !has_pictures => [None, None],
            (Some(Instance { board, queries, .. }), _) => {
                let pictures = failure_pictures(&**board, &queries[fault.query.unwrap_or(0)], fault);
                pictures.map_or([None, None], |pictures| pictures.map(Some))
            }
            (None, made) => [made.as_ref().and_then(|made| made_picture(&*made.board)), None],
        };
        let program = participant.algorithm().and_then(|algorithm| algorithm.plugin.program());
        let command = match self.arguments(planned, failed, instance) {
            Ok(_) if program.is_some_and(|program| program.is_unsaved) => {
                "# run it again with --save to get the command that repeats this".into()
            }
            Ok(arguments) => format!("pathlab {}", shell::join(&arguments)),
            Err(error) => format!(
                "# the instance was not saved: {}",
                pathlab_core::text::printable(&format!("{error:#}"))
            ),
        };
        Some(Exhibit::Failure {
            subject: subject(planned.problem(), planned.variant(), planned.name.clone()),
            algorithm: participant.name.clone(),
            cause: fault.failure.cause.clone(),
            given,
            right,
            command,
        })
    }

    /// How many of the algorithm's failures were shown before, if there is room for this one.
    fn admit(&self, participant: &Participant, planned: &PlannedInstance) -> Option<usize> {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        let total: usize = shown.values().sum();
        let own = shown.entry((participant.name.clone(), planned.problem().name())).or_default();
        let has_room = *own == 0 || (*own < SHOWN_EACH && total < SHOWN);
        *own += usize::from(has_room);
        has_room.then(|| *own - 1)
    }

    /// Those of the `solve` or `generate` that repeats it.
    fn arguments(
        &self,
        planned: &PlannedInstance,
        failed: &FailedRow,
        instance: Option<&Instance>,
    ) -> Result<Vec<String>> {
        let (participant, settings) = (&failed.participant, planned.settings());
        let (mut arguments, seed) = match (instance, &planned.source) {
            (Some(instance), _) => {
                (self.solving(planned, instance, failed.fault.query.unwrap_or(0))?, settings.seed)
            }
            (None, InstanceSource::Generated { seed, .. }) => (generating(planned)?, *seed),
            (None, InstanceSource::File { .. }) => unreachable!("only a generator fails with no instance"),
        };
        if let Some(algorithm) = participant.algorithm() {
            arguments.extend(call_arguments(algorithm, &participant.params, seed, settings.limits));
        }
        Ok(arguments)
    }

    /// Saves the instance with one of its queries.
    fn solving(&self, planned: &PlannedInstance, instance: &Instance, query: usize) -> Result<Vec<String>> {
        let name = hash_bytes(format!("{} {query}", instance.hash()).as_bytes());
        let stem = self.folder.join(FAILURES).join(name);
        let kept =
            save_instance(self.problems, planned.problem(), instance, &instance.queries[query], &stem)?;
        Ok([vec!["solve".into()], kept].concat())
    }
}

fn generating(planned: &PlannedInstance) -> Result<Vec<String>> {
    let problem = planned.problem();
    let out = vec!["-o".into(), format!("failure.{}", problem.saving()?.own_ending())];
    Ok([generate_arguments(problem, planned.variant(), planned.size()), out].concat())
}
