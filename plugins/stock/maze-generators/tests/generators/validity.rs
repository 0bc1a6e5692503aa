use crate::{catalogue::pairs, made::Made};
use pathlab_sdk::maze::Topology;

#[test]
fn every_small_size_is_made() {
    for (generator, topology) in pairs() {
        for depth in 1..=if topology == Topology::ThreeD { 3 } else { 1 } {
            for (width, height) in (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height))) {
                let made = generator.make(topology, [width, height, depth], 1, &[]);
                assert_eq!(made.loops(), 0, "{}", generator.name);
                let (watched, replay) = generator.watch(Made::draft(topology, made.size), 1);
                assert_eq!(watched, made);
                assert_eq!(replay.0, made.passages().into_iter().collect());
            }
        }
    }
}
