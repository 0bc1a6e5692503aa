//! Flood fill: from each tile of land that has no label yet, spreads a new one over its whole island. Time and memory
//! are O(tiles).

use pathlab_sdk::{Answer, Info, Probe, Query, Setup, Solver, Treasure, Unsupported, treasure::Task};

pub struct FloodFill;

impl Solver<Treasure> for FloodFill {
    fn info() -> Info {
        Info::new("flood-fill", "Labels one island at a time, tile by tile").optimal().only(&[Task::Value])
    }

    fn prepare(_: &Treasure, _: &Setup) -> Result<Self, Unsupported> {
        Ok(Self)
    }

    fn solve(&mut self, map: &Treasure, _: &Query, probe: &mut impl Probe) -> Answer {
        let tiles = map.tiles();
        let (mut labels, mut pending) = (vec![0; tiles.len()], Vec::new());
        for (first, _) in (0..).zip(tiles).filter(|&(_, &tile)| tile >= 0) {
            if labels[first as usize] != 0 {
                continue;
            }
            let label = first + 1;
            labels[first as usize] = label;
            pending.push(first);
            while let Some(place) = pending.pop() {
                probe.visit(place);
                for next in map.beside(place) {
                    if tiles[next as usize] >= 0 && labels[next as usize] == 0 {
                        labels[next as usize] = label;
                        pending.push(next);
                    }
                }
            }
        }
        Answer::Labels(labels)
    }
}
