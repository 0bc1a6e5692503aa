//! `pathlab merge`

use std::path::PathBuf;

use anyhow::Result;
use pathlab_bench::Existing;

use crate::{Exit, common::print};

/// Join the parts of a run that was split with --shard, and write its report
#[derive(clap::Args)]
pub struct Args {
    /// The folders of the shards
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace any results that are already in the --out folder
    #[arg(long)]
    overwrite: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let existing = if args.overwrite { Existing::Overwrite } else { Existing::Refuse };
    let merged = pathlab_bench::merge(&args.folders, &args.out, existing)?;
    merged.warnings.iter().for_each(print::warning);
    Ok(super::report::write(&args.out, &Default::default())?.max(Exit::faulty_if(!merged.finished)))
}
