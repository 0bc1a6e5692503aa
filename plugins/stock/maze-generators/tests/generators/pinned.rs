//! A seed gives the same maze on every machine and in every release. If this fails, saved scenarios and results no
//! longer mean what they did: undo the change, or give the new method a new name.

use pathlab_sdk::maze::cell::ABSENT;

use crate::{
    catalogue::{GENERATORS, size},
    made::Made,
};

/// FNV-1a.
fn hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn each_seed_still_gives_its_maze() {
    let mut lines = Vec::new();
    for generator in GENERATORS {
        for &topology in generator.topologies {
            let mut shaped = Made::draft(topology, size(topology, 20));
            shaped.cells[..3].fill(ABSENT);
            // The largest spans several of the bands and batches in which some generators work.
            let large = if generator.name == "aldous-broder" { 60 } else { 270 };
            let [small, large] = [11, large].map(|side| Made::draft(topology, size(topology, side)));
            let hashes = [(small, 1), (shaped, 2), (large, u64::MAX)].map(|(draft, seed)| {
                let made = generator.fill(draft, seed, &[]);
                made.map_or("refused".into(), |made| format!("{:016x}", hash(made.cells)))
            });
            lines.push(format!("{} {topology:?} {}", generator.name, hashes.join(" ")));
        }
    }
    let pinned: Vec<_> = include_str!("pinned.txt").lines().collect();
    let changed: Vec<_> = lines.iter().map(String::as_str).filter(|line| !pinned.contains(line)).collect();
    assert!(changed.is_empty(), "these are not in pinned.txt:\n{}", changed.join("\n"));
    assert_eq!(lines.len(), pinned.len());
}
