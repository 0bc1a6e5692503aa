//! One repeat of an algorithm that speaks the protocol: prepare, answer every query and release; or generate.

use pathlab_core::{Answer, Board, Change, Instance, Query};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{
    clock::CallTimes,
    connection::Connection,
    messages::{Kind, Reply, Request, Setup, Watch, list_elements},
};
use crate::{Failure, FailureKind, Limits, Output, RawMeasurement, SharedInstance};

const MOST_COUNTERS: usize = 16;
const UNDERSTATED: &str =
    "it reports far less time than the lab saw, so its times are taken from the lab's clock";

/// What the repeats of one job on one instance have shown.
pub(super) struct Record {
    prepare: CallTimes,
    release: CallTimes,
    /// For each query, or for the one call of a generator.
    queries: Vec<QueryRecord>,
}

#[derive(Clone, Default)]
struct QueryRecord {
    /// The change before the query, if there is one.
    change: Option<CallTimes>,
    solve: CallTimes,
    /// The hash of the last answer that was passed on.
    passed_on: Option<u64>,
}

impl QueryRecord {
    fn calls(&self) -> impl Iterator<Item = &CallTimes> {
        self.change.iter().chain([&self.solve])
    }
}

impl Record {
    pub(super) fn new(queries: usize) -> Self {
        let (prepare, release) = Default::default();
        Self { prepare, release, queries: vec![QueryRecord::default(); queries.max(1)] }
    }

    pub(super) fn begin_pass(&mut self, passes_every_answer_on: bool) {
        self.prepare.restart();
        self.release.restart();
        for query in &mut self.queries {
            query.change.iter_mut().for_each(CallTimes::restart);
            query.solve.restart();
            query.passed_on.take_if(|_| passes_every_answer_on);
        }
    }

    pub(super) fn fill_in(&self, done: &mut RawMeasurement) {
        (done.prepare_ns, done.release_ns) = (self.prepare.counted_ns(), self.release.counted_ns());
        done.query_ns = self
            .queries
            .iter()
            .map(|query| query.calls().map(CallTimes::counted_ns).sum::<f64>() as f32)
            .collect();
        let calls = [&self.prepare, &self.release]
            .into_iter()
            .chain(self.queries.iter().flat_map(QueryRecord::calls));
        let reported_ns: f64 = calls.map(CallTimes::reported_ns).sum();
        done.warning = (done.total_ns() > 2.0 * reported_ns).then(|| UNDERSTATED.into());
    }
}

pub(super) struct Repeat<'a> {
    pub connection: &'a mut Connection,
    pub setup: Setup,
    pub limits: Limits,
    pub shared: &'a SharedInstance,
    pub record: &'a mut Record,
    pub each: &'a mut dyn FnMut(Output) -> Result<(), Failure>,
    pub is_warm_up: bool,
    pub measures_memory: bool,
    /// Gathers the counters and the memory.
    pub done: RawMeasurement,
}

impl Repeat<'_> {
    /// Returns the time that the program reports for its queries, or for generating.
    pub(super) fn once(&mut self) -> Result<f64, Failure> {
        let base = self.measures_memory.then(|| self.connection.process.tree.reset_peak()).flatten();
        let reported_ns = match &self.shared.instance {
            Some(instance) => self.solve_all(instance, base)?,
            None => self.generate()?,
        };
        if let Some(base) = base {
            self.connection.process.check_memory()?;
            self.done.peak_bytes = self.connection.process.tree.peak().map(|peak| peak.saturating_sub(base));
        }
        Ok(reported_ns)
    }

    fn solve_all(&mut self, instance: &Instance, base_bytes: Option<u64>) -> Result<f64, Failure> {
        let (reply, seen_ns) = self.call(&Request::Prepare(self.setup.clone()))?;
        self.record.prepare.add(reply.ns, seen_ns, 0);
        self.done.kept_bytes =
            base_bytes.and_then(|base| Some(self.connection.process.tree.measure()?.saturating_sub(base)));
        let (mut reported_ns, mut changes) = (0.0, instance.changes().peekable());
        let solved = instance.queries.iter().enumerate().try_for_each(|(index, query)| {
            if let Some((_, change)) = changes.next_if(|(before, _)| *before == index) {
                reported_ns += self.change(index, &change)?;
            }
            self.solve(&*instance.board, index, query).map(|ns| reported_ns += ns)
        });
        // After any other failure the process is replaced, and the state may not be fit to release.
        if solved.as_ref().err().is_none_or(|failure| failure.kind == FailureKind::Unsupported) {
            let (reply, seen_ns) = self.call(&Request::Release)?;
            self.record.release.add(reply.ns, seen_ns, 0);
        }
        solved.map(|()| reported_ns)
    }

    fn change(&mut self, index: usize, change: &Change) -> Result<f64, Failure> {
        let values = list_elements(&self.shared.outline.arrays[0], &change.bytes);
        let (reply, seen_ns) = self.call(&Request::Change { nodes: &change.places, values })?;
        let times = self.record.queries[index].change.get_or_insert_default();
        // The program reads a node and a value for each place, and stores the value, before its clock starts.
        times.add(reply.ns, seen_ns, 4 * change.places.len());
        Ok(reply.ns.unwrap_or(seen_ns))
    }

    fn solve(&mut self, board: &dyn Board, index: usize, query: &Query) -> Result<f64, Failure> {
        let (reply, seen_ns) = self.call(&Request::Solve { start: query.start, goals: &query.goals })?;
        let path =
            if reply.kind == Kind::Path { reply.parse_path().map_err(Failure::wrong)? } else { Vec::new() };
        if self.setup.watch == Watch::Counters {
            let count = |name: &str| reply.counters.get(name).map_or(0, |&amount| amount as u64);
            self.done.query_counts.push([count("expanded"), count("generated")]);
        }
        let record = &mut self.record.queries[index];
        record.solve.add(reply.ns, seen_ns, path.len() + query.goals.len());
        let hash = xxh3_64_with_seed(
            bytemuck::cast_slice(&path),
            reply.cost.unwrap_or(-1.0).to_bits() ^ reply.kind as u64,
        );
        if record.passed_on.replace(hash) != Some(hash) {
            let answer = match reply.kind {
                Kind::Path => {
                    // A program need not state a cost. If the path is illegal, the referee says why.
                    let cost = reply.cost.or_else(|| board.check(query, &path).ok()?.length());
                    Answer::Found { path, cost: cost.unwrap_or(0.0) }
                }
                Kind::NoPath => Answer::NoPath,
                _ => Answer::GaveUp,
            };
            (self.each)(Output::Answer { query: index, answer, is_warm_up: self.is_warm_up })?;
        }
        Ok(reply.ns.unwrap_or(seen_ns))
    }

    fn generate(&mut self) -> Result<f64, Failure> {
        let (reply, seen_ns) = self.call(&Request::Generate(self.setup.clone()))?;
        let made = reply.parse_made(self.shared.fields().map_err(Failure::lab)?).map_err(Failure::wrong)?;
        let record = &mut self.record.queries[0];
        record.solve.add(reply.ns, seen_ns, made.arrays.iter().map(|array| array.count).sum());
        let hash = xxh3_64_with_seed(made.hash().as_bytes(), 0);
        if record.passed_on.replace(hash) != Some(hash) {
            (self.each)(Output::Made(made))?;
        }
        Ok(reply.ns.unwrap_or(seen_ns))
    }

    /// Also returns the time that the call took on the lab's clock.
    fn call(&mut self, request: &Request) -> Result<(Reply, f64), Failure> {
        let (watch, each) = (self.setup.watch, &mut *self.each);
        let mut show = |events| if watch == Watch::Events { each(Output::Events(events)) } else { Ok(()) };
        let reply = self.connection.call(request, self.limits, &mut show)?;
        let seen_ns = self.connection.process.reply_time().as_nanos() as f64;
        self.connection.process.check_memory_if_due()?;
        for (name, &amount) in reply.counters.iter().filter(|_| watch == Watch::Counters) {
            let (counters, name) = (&mut self.done.counters, pathlab_core::text::shortened(name, 200));
            if counters.len() < MOST_COUNTERS || counters.contains_key(&name) {
                let counter = counters.entry(name).or_default();
                *counter = counter.saturating_add(amount as u64);
            }
        }
        Ok((reply, seen_ns))
    }
}
