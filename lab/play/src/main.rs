//! The program `pathlab-play`.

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
    rules::Topology,
    store::{Reading, Store},
    workshop::Workshop,
};
use pathlab_play_flags::Flags;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// Steer a mouse out of a maze, in a window or a terminal
#[derive(Parser)]
#[command(version)]
struct Command {
    #[command(flatten)]
    flags: Flags,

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

fn run(Command { flags, worker }: Command) -> Result<()> {
    let mut app = open(&flags, worker.unwrap_or_else(find_worker))?;
    let must_stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&must_stop))?;
    }
    let played = match (!flags.terminal).then(window::connect).flatten() {
        Some(display) => window::run(display, &mut app, &must_stop),
        None => terminal::run(&mut app, &must_stop),
    };
    played.and(app.close())
}

/// Bad flags and bad files are refused here, before a face takes over the screen.
fn open(flags: &Flags, worker: PathBuf) -> Result<App> {
    for place in &flags.plugins {
        let is_labelled = place.to_string_lossy().contains('=');
        ensure!(
            place.exists() || is_labelled,
            "--plugins {}: there is no such file or folder",
            place.display()
        );
    }
    let (store, choices) = (Store::of_user()?, choices(flags));
    let workshop = Workshop::new(worker, &flags.plugins, flags.seconds);
    let recipe = choices.recipe()?;
    if flags.generator.is_some() {
        workshop.check(&recipe)?;
    }
    let mut app = App::new(store.clone(), workshop, choices);
    if let Some(path) = &flags.load {
        let reading = Reading { kind: flags.kind.clone(), ends: flags.from.zip(flags.to) };
        let (record, warnings) = store.open(path, &reading, flags.fog)?;
        app.begin(record, &warnings);
    } else if flags.describe_a_maze() {
        app.play();
    }
    Ok(app)
}

fn choices(flags: &Flags) -> Choices {
    let named =
        |name: &String| Topology::ALL.into_iter().find(|topology| topology.name().eq_ignore_ascii_case(name));
    let usual =
        if flags.size.is_some_and(|size| size.depth > 1) { Topology::ThreeD } else { Topology::Square };
    let mut choices = Choices::new(flags.topology.as_ref().and_then(named).unwrap_or(usual));
    if let Some(preset) = &flags.preset {
        choices.name_preset(preset);
    }
    Choices {
        size: flags.size.map_or(choices.size, |size| size.to_string()),
        generator: flags.generator.clone().unwrap_or(choices.generator),
        seed: flags.seed.map_or(choices.seed, |seed| seed.to_string()),
        fog: flags.fog,
        watch_carving: flags.watch,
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
