//! Feeds arbitrary bytes to the reader that `READER` names. It must give an error or a sound result, and never panic.
//! `scripts/fuzz.sh` runs it in a scratch folder.

#![no_main]

mod problem_file;

use std::{env, fs, path::Path, sync::LazyLock};

use pathlab_bench::{Plan, Request};
use pathlab_host::{Catalog, Launcher, Limits, Search};
use pathlab_play::store::{OpenOptions, Store};
use pathlab_problems::ALL;
use pathlab_results::{EXHIBITS, MANIFEST, RESULTS, RunFolder};

static READER: LazyLock<String> = LazyLock::new(|| env::var("READER").expect("READER names a reader"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match READER.as_str() {
    "replies" => _ = pathlab_host::read_replies(bytes),
    "scenario" => scenario(bytes),
    "results" => results(bytes),
    "game" => game(bytes),
    "cost-file" => problem_file::try_costs(bytes),
    kinds => kinds.split(',').for_each(|kind| problem_file::try_reader(kind, bytes)),
});

fn scenario(bytes: &[u8]) {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
        let launcher = Launcher::Program(env::var("PATHLAB").expect("PATHLAB names the program").into());
        Catalog::discover(launcher, ALL, &Search::default(), Limits::default()).unwrap()
    });
    if !problem_file::leaves_the_folder(bytes) {
        fs::write("input.json", bytes).unwrap();
        if let Ok(plan) =
            Plan::new(Request { inputs: vec!["input.json".into()], ..Request::default() }, &CATALOG)
        {
            assert!(plan.listing(None).next().is_some());
        }
    }
}

fn results(bytes: &[u8]) {
    for name in [RESULTS, MANIFEST, EXHIBITS] {
        fs::write(name, bytes).unwrap();
    }
    let folder = RunFolder::open(Path::new(".")).unwrap();
    let (manifest, _) = (folder.manifest().unwrap_or_default(), folder.exhibits());
    let mut rows = pathlab_stats::RunBuilder::default();
    let read = folder.for_each_row(|row| {
        rows.add(&row);
        Ok(())
    });
    if read.is_ok() {
        let run = rows.finish();
        for group in &run.groups {
            pathlab_stats::rank(&run, &manifest, group, &[]);
        }
    }
}

fn game(bytes: &[u8]) {
    fs::create_dir_all("data/scores").unwrap();
    for name in ["input.game", "data/scores/input.json"] {
        fs::write(name, bytes).unwrap();
    }
    let store = Store::at("data");
    let _ = (store.open(Path::new("input.game"), &OpenOptions::default(), false), store.high_scores());
    problem_file::try_reader("game", bytes);
}
