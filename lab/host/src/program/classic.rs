//! The back end for a classic program, which is started for each query, reads it as text, and prints the answer.

use std::{
    os::unix::process::ExitStatusExt,
    process::ExitStatus,
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::{Context, Result, bail, ensure};
use pathlab_core::{
    Answer, Instance, Problems, Role,
    capability::{BestAnswer, Classic, OutputLines},
};

use super::{
    Manifest,
    process::{Launch, Process},
};
use crate::{
    Backend, Failure, FailureKind, Job, Launcher, Output, Pass, RawMeasurement, SharedInstance,
    backend::Description,
};

/// The longest output, before the room that an instance adds.
const OUTPUT_BYTES: usize = 4 << 20;
const OUTPUT_BYTES_AN_ELEMENT: usize = 100;

pub(super) fn describe(manifest: &Manifest, name: String, problems: Problems) -> Result<Description> {
    let problem =
        problems.named(manifest.problem.as_deref().context(r#"a classic program needs a "problem""#)?)?;
    let variant = match (problem.variants(), &manifest.task) {
        (Some((kind, _)), Some(task)) => Some(problem.variant_named(kind, task)?),
        (None, Some(_)) => bail!("the problem {} has no tasks", problem.name()),
        (_, None) => None,
    };
    let example = problem.test_instances()?.instance(variant.unwrap_or(0), 0);
    ensure!(
        example.board.capability::<dyn Classic>().is_some(),
        "the problem {} has no classic form",
        problem.name()
    );
    if let (Some((_, names)), None) = (problem.variants(), variant) {
        bail!(r#"it needs a "task": {}"#, names.join(", "));
    }
    Ok(Description {
        saves_preprocessing: false,
        name,
        about: manifest
            .about
            .clone()
            .unwrap_or("A program that reads standard input and prints the answer".into()),
        problem: problem.abi_id().to_string_lossy().into(),
        role: Role::Solver,
        variants: variant.map_or(0, |variant| 1 << variant),
        claims: pathlab_abi::PATHLAB_CLAIM_OPTIMAL,
        params: Vec::new(),
    })
}

pub(super) struct ClassicRunner {
    pub launcher: Launcher,
    pub launch: Launch,
    pub counted: bool,
    pub cancel: Arc<AtomicBool>,
    /// The id of the last instance, and the reference's answers to its first queries.
    pub best: (u64, Vec<BestAnswer>),
}

impl Backend for ClassicRunner {
    /// Every process starts cold, so no pass has a warm-up or a second repeat.
    fn run(
        &mut self,
        job: &Job,
        shared: &SharedInstance,
        pass: Pass,
        each: &mut dyn FnMut(Output) -> Result<(), Failure>,
    ) -> Result<RawMeasurement, Failure> {
        let Some((Instance { board, queries, .. }, classic)) = shared
            .instance
            .as_ref()
            .and_then(|instance| Some((instance, instance.board.capability::<dyn Classic>()?)))
        else {
            return Err(Failure::new(FailureKind::Unsupported, "this instance has no classic form"));
        };
        if self.best.0 != shared.id {
            self.best = (shared.id, Vec::new());
        }
        let elements: usize = shared.layout.arrays.iter().map(|array| array.count).sum();
        let output_limit = OUTPUT_BYTES + OUTPUT_BYTES_AN_ELEMENT * elements;
        let mut done = RawMeasurement::default();
        for (index, query) in queries.iter().enumerate() {
            let input = classic.classic_input(query);
            let mut process = Process::start(&self.launcher, &self.launch, self.cancel.clone())?;
            process.begin(job.limits, "while solving");
            process.send(&input, output_limit)?;
            let ending = process.finish(output_limit)?;
            if !ExitStatus::from_raw(ending.status).success() {
                return Err(process.death());
            }
            done.query_ns.push(ending.ns as f32);
            done.peak_bytes = done.peak_bytes.max(ending.peak_bytes.filter(|_| pass == Pass::Memory));
            done.printed_bytes += process.printed.bytes;
            done.was_suspended |= process.was_suspended;

            if self.best.1.len() == index {
                self.best.1.push(board.reference(query));
            }
            let (best, output) = (&self.best.1[index], String::from_utf8_lossy(process.unfinished_line()));
            let path = classic.read_classic_output(query, best, self.counted, &mut OutputLines::new(&output));
            let cost = best.as_ref().and_then(|(_, cost)| cost.length()).unwrap_or(0.0);
            each(match path {
                Ok(path) => {
                    let answer = path.map_or(Answer::NoPath, |path| Answer::Found { path, cost });
                    Output::Answer { query: index, answer, is_warm_up: false }
                }
                Err(wrong) => Output::WrongOutput { query: index, wrong },
            })?;
        }
        Ok(done)
    }
}
