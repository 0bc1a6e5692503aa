//! The trials for one algorithm on one variant: an endless, fixed sequence.

use pathlab_core::{Params, Role, Size};
use pathlab_host::ParamKind;
use pathlab_sdk::Rng;

use crate::{Trial, Work};

/// The first trials hold the edge cases, so they keep the usual settings and are never left out.
pub(super) const EDGE_CASES: u64 = 64;

const EDGE_SIZES: &[[u32; 3]] = &[
    [1, 1, 1],
    [2, 1, 1],
    [1, 2, 1],
    [1, 1, 2],
    [2, 2, 1],
    [2, 2, 2],
    [1, 9, 1],
    [9, 1, 1],
    [3, 3, 1],
    [3, 3, 3],
    [63, 2, 1],
    [64, 3, 1],
    [65, 2, 2],
    [3, 65, 1],
];

/// Shapes for a problem that takes a mask: one with a hole, and one with no corners.
const MASKS: [&str; 2] = [".....\n.....\n..#..\n.....\n.....\n", "#...#\n.....\n.....\n.....\n#...#\n"];

pub(super) struct Trials {
    /// Has the algorithm, the variant, the limits and the parameters that the user fixed.
    pub usual: Trial,
    /// Other values that the parameters may take, one at a time.
    pub variations: Vec<(String, String)>,
    has_levels: bool,
}

impl Trials {
    pub fn new(usual: Trial) -> Self {
        let algorithm = &usual.algorithm;
        let mut variations = Vec::new();
        for param in &algorithm.params {
            let values = match &param.kind {
                ParamKind::Number { least, most } => vec![least.to_string(), most.to_string()],
                ParamKind::Integer { least, most } => {
                    vec![least.ceil().to_string(), most.floor().to_string()]
                }
                ParamKind::Choice(words) => words.clone(),
                ParamKind::Text => Vec::new(),
            };
            variations.extend(
                values
                    .into_iter()
                    .filter(|value| *value != param.preset)
                    .map(|value| (param.name.clone(), value)),
            );
        }
        if algorithm.role == Role::Generator
            && algorithm.problem.params().iter().any(|(name, _)| *name == "mask")
        {
            variations.extend(MASKS.map(|mask| ("mask".to_owned(), mask.to_owned())));
        }
        variations.retain(|(name, _)| !usual.params.contains_key(name));
        let deep = Work::Generate { variant: usual.variant(), size: Size { width: 2, height: 2, depth: 2 } };
        let has_levels = algorithm.problem.generation().is_ok_and(|problem| {
            problem.draft(&Trial { params: Params::new(), ..usual.with(deep) }.request()).is_ok()
        });
        Self { usual, variations, has_levels }
    }

    pub fn trial(&self, index: u64) -> anyhow::Result<Trial> {
        let (algorithm, variant, mut rng) = (&self.usual.algorithm, self.usual.variant(), Rng::new(index));
        let mut trial = self.usual.with(match algorithm.role {
            Role::Solver => Work::Solve(algorithm.problem.test_instances()?.instance(variant, index)),
            Role::Generator => Work::Generate { variant, size: self.size(index, &mut rng) },
        });
        if index >= EDGE_CASES {
            (trial.seed, trial.traced) = (index, index % 8 == 7);
            if index.is_multiple_of(3) && !self.variations.is_empty() {
                trial.params.extend([self.variations[(index / 3) as usize % self.variations.len()].clone()]);
            }
        } else if algorithm.role == Role::Generator {
            trial.seed = [1, 0, u64::MAX][index as usize / EDGE_SIZES.len() % 3];
        }
        Ok(trial)
    }

    fn size(&self, index: u64, rng: &mut Rng) -> Size {
        let most = [4, 8, 8, 12, 12, 24][rng.below(6)];
        let random = [most, most, 4].map(|most| 1 + rng.below(most) as u32);
        let is_edge = (index as usize) < 3 * EDGE_SIZES.len();
        let [width, height, depth] =
            if is_edge { EDGE_SIZES[index as usize % EDGE_SIZES.len()] } else { random };
        Size { width, height, depth: if self.has_levels { depth } else { 1 } }
    }

    /// Sizes past a small fixed buffer, and past what 16 bits can number.
    pub fn large_sizes(&self) -> [Size; 2] {
        match self.has_levels {
            true => [17, 41].map(|side| Size { width: side, height: side, depth: side }),
            false => [Size::flat(75, 70), Size::flat(265, 255)],
        }
    }
}
