//! `pathlab generate`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use pathlab_core::{Axis, Order, Overlay, Size, limits};
use pathlab_host::{FailureKind, Role};

use crate::{
    Exit,
    parts::{answers, output, plugins::Calling, say},
};

/// Make a maze, a ship, a treasure map or a grid
#[derive(clap::Args)]
pub struct Args {
    /// maze, ship, treasure or grid
    problem: String,
    /// WxH, or WxHxD for a 3D maze
    #[arg(long, default_value = "20x20")]
    size: Size,
    /// Of a maze: square, hex, weave or 3d
    #[arg(long, value_name = "T")]
    topology: Option<String>,
    /// On a treasure map: value, time or time-known [default: time]
    #[arg(long, value_name = "T")]
    task: Option<String>,
    /// The generator [default: a fixed stock one]
    #[arg(long, value_name = "NAME")]
    generator: Option<String>,
    /// Make this many, from consecutive seeds, for a format that holds several, as that of ships does
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// The file to write, in the format of its ending; - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    out: PathBuf,
    #[command(flatten)]
    calling: Calling,
}

pub fn run(args: Args) -> Result<Exit> {
    let problem = pathlab_problems::ALL.named(&args.problem)?;
    let mut variant = problem.default_variant(args.size);
    for (axis, name) in [(Axis::Topology, &args.topology), (Axis::Task, &args.task)] {
        variant = name.as_ref().map_or(Ok(variant), |name| problem.variant_named(axis, name))?;
    }
    let cells = args.size.cells() as u64 * u64::from(args.count);
    ensure!(cells <= limits::CELLS, "{cells} cells in all are past the limit of {}", limits::CELLS);
    output::check_ending(&args.out, problem, variant)?;

    let mut lab = args.calling.open()?;
    let name = args.generator.as_deref().unwrap_or(problem.default_generator());
    let (call, params) = (lab.call(problem, variant, Role::Generator, name)?, args.calling.params());
    let mut instances = Vec::new();
    for index in 0..args.count {
        let seed = call.seed.wrapping_add(index.into());
        let order = Order { variant, size: args.size, seed, params: &params, folder: Path::new("") };
        match lab.runner.generate(&call, &order, None) {
            Ok(instance) => instances.push(instance),
            Err(failure) if failure.kind == FailureKind::Lab => bail!(failure),
            Err(failure) if failure.kind == FailureKind::Unsupported => bail!("{name}: {failure}"),
            Err(failure) => {
                say::error(format_args!(
                    "{name}: {}: {failure}; nothing was written",
                    answers::status(&failure)
                ));
                return Ok(lab.exit(answers::is_fault(&failure)));
            }
        }
    }
    let exit = lab.exit(false);
    // The worker holds a copy of what may be a huge instance.
    drop(lab);
    let overlay = Overlay { query: instances[0].queries.first(), ..Overlay::default() };
    output::write(&args.out, problem, &instances, &overlay)?;
    Ok(exit)
}
