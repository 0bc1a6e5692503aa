//! The speed of something that the player watches.

const STEPS_A_SECOND: [u32; 16] =
    [1, 2, 5, 10, 20, 40, 80, 150, 300, 600, 1500, 4000, 10_000, 40_000, 200_000, 1_000_000];

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    gear: usize,
    is_paused: bool,
    owed: f64,
}

impl Pace {
    /// A pace at which so many steps take about this long, or less if they are few.
    pub fn to_fit(steps: usize, seconds: f64) -> Self {
        let gear = STEPS_A_SECOND.partition_point(|&speed| f64::from(speed) * seconds < steps as f64);
        Self { gear: gear.clamp(3, STEPS_A_SECOND.len() - 1), is_paused: false, owed: 0.0 }
    }

    pub fn stroll() -> Self {
        Self { gear: 2, is_paused: false, owed: 0.0 }
    }

    pub fn shift(&mut self, gears: isize) {
        self.gear = self.gear.saturating_add_signed(gears).min(STEPS_A_SECOND.len() - 1);
        self.is_paused = false;
    }

    pub fn hurry(&mut self) {
        self.shift(STEPS_A_SECOND.len() as isize);
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    /// How many steps are due after this much more time. A stall is not made up for.
    pub fn due(&mut self, seconds: f64) -> usize {
        if !self.is_paused {
            self.owed += f64::from(STEPS_A_SECOND[self.gear]) * seconds.min(0.1);
        }
        let due = self.owed.floor();
        self.owed -= due;
        due as usize
    }

    pub fn label(&self) -> String {
        if self.is_paused { "paused".into() } else { format!("{}/s", STEPS_A_SECOND[self.gear]) }
    }
}
