//! `pathlab generate`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use pathlab_core::{GenerateRequest, Overlay, Role, limits};
use pathlab_host::FailureKind;
use pathlab_referee::Outcome;

use crate::{
    Exit,
    common::{
        algorithms::Algorithms,
        flags::{CallFlags, DebugFlags, ShapeFlags},
        output,
        paper::Paper,
        print,
    },
};

/// Make a maze, a ship, a treasure map, a grid or terrain
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    shape: ShapeFlags,
    /// The generator [default: a fixed stock one]
    #[arg(long, value_name = "NAME")]
    generator: Option<String>,
    /// Make this many, from consecutive seeds. They go into one file of ships, or a .pdf booklet with answers
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// How many starts and goals to add, if the format can hold them [default: 100 on a changing grid, and
    /// otherwise 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=limits::QUERIES as i64))]
    queries: Option<u32>,
    /// The file to write, in the format of its ending; - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    out: PathBuf,
    /// The size of the pages of a PDF
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
    /// With --param mask=FILE, fill the other part of the mask
    #[arg(long)]
    invert: bool,
    #[command(flatten)]
    call_flags: CallFlags,
    #[command(flatten)]
    debugging: DebugFlags,
}

pub fn run(args: Args) -> Result<Exit> {
    let ((problem, variant), size) = (args.shape.resolve()?, args.shape.size);
    let cells = size.cells() as u64 * u64::from(args.count);
    ensure!(cells <= limits::CELLS, "{cells} cells in all are past the limit of {}", limits::CELLS);
    output::check_ending(&args.out, problem, args.count as usize)?;

    let mut algorithms = Algorithms::open_for(&args.call_flags, args.debugging)?;
    let name = args.generator.as_deref().unwrap_or(problem.generation()?.default_generator());
    let (call, mut params) =
        (algorithms.call(problem, variant, Role::Generator, name)?, args.call_flags.params());
    if args.invert {
        ensure!(
            params.contains_key("mask"),
            "--invert swaps the parts of a mask; give one with --param mask=FILE"
        );
        let was_dark = params.get("mask-cells").is_some_and(|part| part.eq_ignore_ascii_case("dark"));
        params.insert("mask-cells".into(), if was_dark { "light" } else { "dark" }.into());
    }
    let first = GenerateRequest { variant, size, seed: call.seed, params: &params, folder: Path::new("") };
    match problem.generation()?.remark(&first) {
        Some(remark) if remark.is_warning => print::warning(remark.text),
        remark => remark.into_iter().for_each(|remark| print::note(remark.text)),
    }
    let queries = args.queries.map_or(problem.generation()?.default_queries(), |queries| queries as usize);
    let mut instances = Vec::new();
    for index in 0..args.count {
        let seed = call.seed.wrapping_add(index.into());
        let request = GenerateRequest { seed, ..first };
        match algorithms.referee.generate(&call, &request, None)? {
            Ok(mut instance) => {
                instance.add_random_queries(queries, seed);
                instances.push(instance);
            }
            Err(fault) if fault.failure.kind == FailureKind::Unsupported => {
                bail!("{name}: {}", fault.failure)
            }
            Err(fault) => {
                let failed = Outcome::Failed(fault);
                print::unanswered(format_args!("nothing was written: {name}"), &failed);
                return Ok(algorithms.exit(failed.status().is_fault()));
            }
        }
    }
    let exit = algorithms.exit(false);
    // The worker holds a copy of what may be a huge instance.
    drop(algorithms);
    let overlay = Overlay { query: instances[0].queries.first(), ..Overlay::default() };
    output::write(&args.out, problem, &instances, &overlay, args.paper)?;
    Ok(exit)
}
