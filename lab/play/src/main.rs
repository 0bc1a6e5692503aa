//! The program `pathlab-play`.

mod options;

use std::{
    env,
    path::PathBuf,
    process::ExitCode,
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::{Result, ensure};
use clap::Parser;
use pathlab_core::text::printable;
use pathlab_play::{
    app::{App, Choices},
    faces::{terminal, window},
    rules::Shape,
    store::{Reading, Store},
    workshop::Workshop,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use crate::options::Options;

/// Steer a mouse out of a maze, in a window or a terminal
#[derive(Parser)]
#[command(version)]
struct Command {
    #[command(flatten)]
    options: Options,

    /// The `pathlab` program, in which plugins run. `pathlab play` names itself.
    #[arg(long, hide = true, env = "PATHLAB_WORKER")]
    worker: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            use std::io::Write;
            // The terminal may have gone, and `eprintln!` would then panic.
            let _ = writeln!(std::io::stderr(), "error: {}", printable(&format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}

fn run(Command { options, worker }: Command) -> Result<()> {
    let mut app = open(&options, worker.unwrap_or_else(find_worker))?;
    let must_stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&must_stop))?;
    }
    let played = match (!options.terminal).then(window::connect).flatten() {
        Some(display) => window::run(display, &mut app, &must_stop),
        None => terminal::run(&mut app, &must_stop),
    };
    played.and(app.close())
}

/// Bad flags and bad files are refused here, before a face takes over the screen.
fn open(options: &Options, worker: PathBuf) -> Result<App> {
    for place in &options.plugins {
        let is_labelled = place.to_string_lossy().contains('=');
        ensure!(
            place.exists() || is_labelled,
            "--plugins {}: there is no such file or folder",
            place.display()
        );
    }
    let (store, choices) = (Store::of_user()?, choices(options));
    let workshop = Workshop::new(worker, &options.plugins, options.seconds);
    let recipe = choices.recipe()?;
    if options.generator.is_some() {
        workshop.check(&recipe)?;
    }
    let mut app = App::new(store.clone(), workshop, choices);
    let Options { topology, preset, size, generator, seed, watch, .. } = options;
    if let Some(path) = &options.load {
        let reading = Reading { kind: options.kind.clone(), ends: options.from.zip(options.to) };
        let (record, warnings) = store.open(path, &reading, options.fog)?;
        app.begin(record, &warnings);
    } else if [topology, preset, generator].into_iter().any(Option::is_some)
        || size.is_some()
        || seed.is_some()
        || *watch
    {
        app.play();
    }
    Ok(app)
}

fn choices(options: &Options) -> Choices {
    let named = |name: &String| Shape::ALL.into_iter().find(|shape| shape.name().eq_ignore_ascii_case(name));
    let usual = if options.size.is_some_and(|size| size.depth > 1) { Shape::ThreeD } else { Shape::Square };
    let mut choices = Choices::new(options.topology.as_ref().and_then(named).unwrap_or(usual));
    if let Some(preset) = &options.preset {
        choices.name_preset(preset);
    }
    Choices {
        size: options.size.map_or(choices.size, |size| size.to_string()),
        generator: options.generator.clone().unwrap_or(choices.generator),
        seed: options.seed.map_or(choices.seed, |seed| seed.to_string()),
        fog: options.fog,
        watch_carving: options.watch,
        ..choices
    }
}

/// Beside this program, or else on the `PATH`.
fn find_worker() -> PathBuf {
    let beside = env::current_exe().map(|own| own.with_file_name("pathlab"));
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).map(|folder| folder.join("pathlab"));
    beside.into_iter().chain(on_path).find(|program| program.is_file()).unwrap_or("pathlab".into())
}
