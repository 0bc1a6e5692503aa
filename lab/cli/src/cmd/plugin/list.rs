//! `pathlab plugin list`

use anyhow::Result;
use pathlab_host::{Algorithm, Catalog, Limits};
use serde_json::{Value, json};

use crate::{
    Exit,
    parts::{plugins::Places, say},
};

/// Show the installed algorithms, with their origins, claims and parameters
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    places: Places,
    /// Print an array with an entry for each algorithm on each problem
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let catalog = if args.json {
        let catalog = args.places.catalog(Limits::default())?;
        say::out(format!(
            "{:#}\n",
            catalog.algorithms.iter().map(|algorithm| entry(algorithm)).collect::<Value>()
        ))?;
        catalog
    } else {
        let catalog = args.places.quiet_catalog(Limits::default())?;
        table(&catalog)?;
        catalog
    };
    Ok(Exit::faulty_if(!catalog.refused.is_empty()))
}

fn entry(algorithm: &Algorithm) -> Value {
    let params = algorithm.params.iter().map(
        |param| json!({"name": param.name, "about": param.about, "default": param.preset, "takes": param.range()}),
    );
    json!({
        "name": algorithm.name,
        "role": algorithm.role.name(),
        "problem": algorithm.problem.name(),
        "about": algorithm.about,
        "optimal": algorithm.claims.optimal,
        "claims": algorithm.claims.names(),
        "supports": algorithm.variant_names(),
        "params": params.collect::<Value>(),
        "file": algorithm.library.path().map(|path| path.to_string_lossy()),
        "stock": algorithm.library.stock,
    })
}

fn table(catalog: &Catalog) -> Result<()> {
    let is_alike = |a: &Algorithm, b: &Algorithm| (a.problem.name(), a.role) == (b.problem.name(), b.role);
    for group in catalog.algorithms.chunk_by(|a, b| is_alike(a, b)) {
        let (problem, role) = (group[0].problem, group[0].role);
        say::line(format_args!("{} {}s", problem.name(), role.name()))?;
        for algorithm in group {
            say::line(format_args!("  {:<22} {}", algorithm.name, algorithm.about))?;
            let library = &algorithm.library;
            let origin = match library.path().and_then(|path| path.file_name()).filter(|_| library.stock) {
                Some(name) => format!("stock ({})", name.display()),
                None => library.origin(),
            };
            let facts = [algorithm.variant_names().join(", "), algorithm.claims.names().join(", "), origin];
            let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
            say::line(format_args!("{:25}{}", "", facts.join("; ")))?;
            for param in &algorithm.params {
                say::line(format_args!(
                    "{:25}{}={}: {} ({})",
                    "",
                    param.name,
                    param.preset,
                    param.about,
                    param.range()
                ))?;
            }
        }
        for (name, about) in problem.params().iter().filter(|_| role == pathlab_host::Role::Generator) {
            say::line(format_args!("  {:<22} {name}: {about}", "(any of them)"))?;
        }
        say::line("")?;
    }
    for refused in &catalog.refused {
        say::line(format_args!("refused {}: {}", refused.path.display(), refused.cause))?;
    }
    Ok(())
}
