//! Tries the readers of problem files.

use pathlab_core::{Instance, Overlay, Problem, ReadOptions, Source};
use pathlab_problems::ALL;

const FLAGS: [&[(&str, &str)]; 4] =
    [&[], &[], &[("invert", "true")], &[("legend", "2=start,space=wall,#ff0000=goal")]];

/// `kind` is a word of a format's name, such as `treasure`.
pub fn try_reader(kind: &str, bytes: &[u8]) {
    let is_named = |name: &str| name == kind || kind != "scen" && name.split('-').any(|word| word == kind);
    let can_pose = |problem: &&dyn Problem| {
        problem.posing().is_some_and(|posing| posing.formats.iter().any(|format| is_named(format.kind)))
    };
    // The length picks the flags, and the problem that the file is read as, so that the seed files stay whole.
    let choices = Vec::from_iter(ALL.iter().filter(can_pose).map(|problem| problem.name()));
    let posed = choices.get(bytes.len() / FLAGS.len() % (2 * choices.len()).max(1)).copied();
    let flags = FLAGS[bytes.len() % FLAGS.len()].iter().copied().chain(posed.map(|name| ("problem", name)));
    let source = Source::new("input", bytes).with_options(ReadOptions::parse(ALL, flags).unwrap());
    let names_files = matches!(kind, "scen" | "dynamic" | "ros") && leaves_the_folder(bytes);
    if names_files || kind == "tiled" && source.text().contains("source") {
        return;
    }
    let _ = pathlab_core::recognise(ALL, &source);
    if kind == "treasure" {
        let _ = pathlab_problems::treasure::adjacent(&source);
    }
    for problem in ALL.iter().filter(|problem| posed.is_none_or(|name| name == problem.name())) {
        let posing = problem.posing().filter(|_| posed.is_some());
        let formats = posing.map_or(problem.formats(), |posing| posing.formats);
        for format in formats.iter().filter(|format| is_named(format.kind)) {
            let loaded = (format.read)(&source).and_then(|loaded| match posing {
                Some(posing) => (posing.convert)(&source, loaded),
                None => Ok(loaded),
            });
            let instances = loaded.map(|loaded| loaded.instances).unwrap_or_default();
            let small = instances.into_iter().filter(|instance| instance.board.size().cells() <= 4096);
            small.take(2).for_each(|instance| check(problem, instance));
        }
    }
}

/// The file of `--costs`, which is read beside a map.
pub fn try_costs(bytes: &[u8]) {
    std::fs::write("input.costs", bytes).unwrap();
    let options = ReadOptions::parse(ALL, [("costs", "input.costs")]).unwrap();
    let source = Source::new("map", "type octile\nheight 2\nwidth 2\nmap\nab\n.a\n").with_options(options);
    let _ = pathlab_core::load(ALL, &source);
}

/// Whatever is read must also be solvable, and the reference's answer must pass the checker.
fn check(problem: &dyn Problem, instance: Instance) {
    for query in instance.queries.iter().take(2) {
        if let Some((path, cost)) = instance.board.reference(query) {
            assert_eq!(instance.board.check(query, &path), Ok(cost));
        }
    }
    if let Ok(saving) = problem.saving() {
        let _ = saving.write(&[instance], saving.own_ending(), &Overlay::default());
    }
}

/// Some files name other files, and none outside the scratch folder is to be read.
pub fn leaves_the_folder(bytes: &[u8]) -> bool {
    let source = Source::new("", bytes);
    source.text().contains(['/', '\\']) || source.text().contains("..")
}
