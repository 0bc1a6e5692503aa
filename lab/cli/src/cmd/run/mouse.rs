//! `pathlab mouse`: a run of one program for the simulator mms, which needs no manifest.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use pathlab_core::files;
use pathlab_host::{MANIFEST_NAME, Manifest};
use serde_json::json;

use crate::{Exit, common::print};

const MAZES: &str = "Maze files, or folders of them; `mice` is the stock scenario of generated mazes";

/// Score a micromouse that was written for the simulator mms, beside the stock mice
#[derive(clap::Args)]
#[group(skip)]
#[command(mut_arg("inputs", |inputs| inputs.required(false).default_value("mice").value_name("MAZES").help(MAZES)))]
pub struct Args {
    /// The mouse's folder, in which its commands are run
    folder: PathBuf,
    /// The command that starts the mouse, as you would give it to mms, such as "python3 Main.py"
    #[arg(long, value_name = "COMMAND")]
    run: String,
    /// The command that builds it first
    #[arg(long, value_name = "COMMAND")]
    build: Option<String>,
    /// Save these commands as pathlab-plugin.json in the folder, so that --plugins can load the mouse
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    running: super::Args,
}

pub fn run(Args { folder, run, build, save, mut running }: Args) -> Result<Exit> {
    ensure!(folder.is_dir(), "{}: there is no such folder", folder.display());
    let words =
        |command: &str| shlex::split(command).with_context(|| format!("{command:?} has an unclosed quote"));
    let (run, build) = (words(&run)?, words(&build.unwrap_or_default())?);
    // With its name written down, a copy of the folder is the same mouse to `gate`.
    let name = folder.canonicalize()?.file_name().map(|name| name.to_string_lossy().into_owned());
    let text =
        format!("{:#}\n", json!({"format": 1, "name": name, "protocol": "mms", "build": build, "run": run}));
    let (manifest, path) = (Manifest::parse(&text)?, std::path::absolute(folder.join(MANIFEST_NAME))?);
    if save {
        ensure!(!path.exists(), "{} exists already, so it is left as it is", path.display());
        files::replace(&path, text.as_bytes())?;
        print::note(format_args!("wrote {}", path.display()));
        running.plugin_flags.plugins.push(folder);
    } else {
        ensure!(running.slurm.shards.is_none(), "a cluster's jobs need a manifest, so add --save");
        running.plugin_flags.unsaved_manifest = Some(Box::new((path, manifest)));
    }
    running.measuring.reading.0.push(("problem", "mouse".into()));
    super::run(running)
}
