//! What the menu has been set to.

use anyhow::{Context, Result, ensure};
use pathlab_core::Size;

use crate::{rules::Shape, store, workshop::Recipe};

/// Each preset's name, generator, flat size and 3D size. Short dead ends make a maze easy, and long ones hard.
const PRESETS: [(&str, &str, &str, &str); 4] = [
    ("easy", "prim-simplified", "13x9", "7x5x2"),
    ("normal", "backtracker", "23x15", "11x7x3"),
    ("hard", "wilson", "51x35", "17x13x4"),
    ("huge", "kruskal", "201x151", "41x31x7"),
];

#[derive(Clone, Debug)]
pub struct Choices {
    pub shape: Shape,
    pub size: String,
    pub generator: String,
    /// Empty for a new seed each time.
    pub seed: String,
    pub fog: bool,
    pub watch_carving: bool,
}

impl Choices {
    /// The preset "normal".
    pub fn new(shape: Shape) -> Self {
        let (size, generator, seed) = Default::default();
        let mut choices = Self { shape, size, generator, seed, fog: false, watch_carving: false };
        choices.use_preset(1);
        choices
    }

    pub fn preset_name(&self) -> &'static str {
        self.preset().map_or("custom", |preset| PRESETS[preset].0)
    }

    pub fn name_preset(&mut self, name: &str) {
        if let Some(preset) = PRESETS.iter().position(|(own, ..)| own.eq_ignore_ascii_case(name)) {
            self.use_preset(preset);
        }
    }

    pub fn turn_preset(&mut self, by: isize) {
        self.use_preset(self.preset().map_or(0, |preset| turned(preset, by, PRESETS.len())));
    }

    /// Changes the shape, and the size with it where the old one would not do.
    pub fn turn_shape(&mut self, by: isize) {
        let preset = self.preset();
        self.shape = Shape::ALL[turned(self.shape as usize, by, Shape::ALL.len())];
        match (preset, self.size.parse::<Size>()) {
            (Some(preset), _) => self.size = self.preset_size(preset).into(),
            (None, Ok(size)) => {
                let depth = if self.shape == Shape::ThreeD { size.depth.max(3) } else { 1 };
                self.size = Size { depth, ..size }.to_string();
            }
            (None, Err(_)) => {}
        }
    }

    pub fn recipe(&self) -> Result<Recipe> {
        let size: Size = self.size.parse()?;
        let has_levels = self.shape == Shape::ThreeD;
        ensure!(has_levels || size.depth == 1, "a {} maze has one level; write its size as WxH", self.shape);
        ensure!(size.cells() > 1, "a maze needs at least two cells");
        let seed = match self.seed.trim() {
            // Short enough to read out to a friend.
            "" => store::random() % 1_000_000,
            seed => {
                seed.parse().ok().with_context(|| format!("{seed:?} is not a seed; write a whole number"))?
            }
        };
        Ok(Recipe { shape: self.shape, size, generator: self.generator.clone(), seed })
    }

    fn preset(&self) -> Option<usize> {
        (0..PRESETS.len()).find(|&preset| self.preset_size(preset) == self.size)
    }

    fn preset_size(&self, preset: usize) -> &'static str {
        if self.shape == Shape::ThreeD { PRESETS[preset].3 } else { PRESETS[preset].2 }
    }

    fn use_preset(&mut self, preset: usize) {
        self.size = self.preset_size(preset).into();
        self.generator = PRESETS[preset].1.into();
    }
}

/// An index moved round a ring.
pub fn turned(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}
