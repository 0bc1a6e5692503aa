//! A fixed workload, timed beside the algorithms, by which two runs can allow for the drift of their machines.
//!
//! It floods a grid, so that it suffers from a busy neighbour as a search does. Changing it, or compiling it without
//! optimisation, would make earlier runs incomparable.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use pathlab_sdk::Rng;

const SIDE: usize = 64;
/// A time is used for this long, which keeps the workload's share of a run near 1%.
const FRESH: Duration = Duration::from_millis(25);

pub struct Calibration {
    open: Vec<bool>,
    last: Option<(Instant, f64)>,
}

impl Default for Calibration {
    fn default() -> Self {
        let mut rng = Rng::new(1);
        let is_inside = |cell: usize| [cell / SIDE, cell % SIDE].iter().all(|at| (1..SIDE - 1).contains(at));
        Self { open: (0..SIDE * SIDE).map(|cell| is_inside(cell) && rng.chance(0.75)).collect(), last: None }
    }
}

impl Calibration {
    /// Nanoseconds.
    pub fn recent(&mut self) -> f64 {
        if let Some((_, time)) = self.last.filter(|(taken, _)| taken.elapsed() < FRESH) {
            return time;
        }
        let time = |_| {
            let began = Instant::now();
            black_box(flood(black_box(&self.open)));
            began.elapsed().as_nanos() as f64
        };
        let time = pathlab_results::median((0..7).map(time)).unwrap_or(0.0);
        self.last = Some((Instant::now(), time));
        time
    }
}

#[inline(never)]
fn flood(open: &[bool]) -> usize {
    let (mut open, mut queue, mut head) = (open.to_vec(), Vec::with_capacity(open.len()), 0);
    queue.push(SIDE * SIDE / 2 + SIDE / 2);
    while let Some(&cell) = queue.get(head) {
        head += 1;
        for next in [cell - SIDE, cell - 1, cell + 1, cell + SIDE] {
            if std::mem::take(&mut open[next]) {
                queue.push(next);
            }
        }
    }
    head
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_workload_is_fixed() {
        assert_eq!(super::flood(&super::Calibration::default().open), 2919);
    }
}
