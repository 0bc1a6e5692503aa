//! `pathlab plugin list`

use anyhow::Result;
use pathlab_core::Role;
use pathlab_host::{Algorithm, Catalog, Limits, ParamKind, ParamSpec};
use serde_json::{Value, json};

use crate::{
    Exit,
    common::{catalog, flags::PluginFlags, print},
};

/// Show the installed algorithms, with their origins, claims and parameters
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    plugin_flags: PluginFlags,
    /// Print a JSON array with an entry for each algorithm on each problem
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let catalog = if args.json {
        let catalog = catalog::installed(&args.plugin_flags, Limits::default())?;
        let entries: Value = catalog.algorithms.iter().map(|algorithm| entry(algorithm)).collect();
        print::out(format!("{entries:#}\n"))?;
        catalog
    } else {
        let catalog = catalog::installed_quietly(&args.plugin_flags, Limits::default())?;
        table(&catalog)?;
        catalog
    };
    Ok(Exit::faulty_if(!catalog.refused.is_empty()))
}

fn entry(algorithm: &Algorithm) -> Value {
    json!({
        "format": print::JSON_FORMAT,
        "name": algorithm.name,
        "role": algorithm.role.name(),
        "problem": algorithm.problem.name(),
        "about": algorithm.about,
        "optimal": algorithm.claims.optimal,
        "claims": algorithm.claims.names(),
        "variants": algorithm.variant_names(),
        "params": algorithm.params.iter().map(param_entry).collect::<Value>(),
        "file": algorithm.plugin.path().map(|path| path.to_string_lossy()),
        "language": algorithm.plugin.language(),
        "stock": algorithm.is_stock(),
    })
}

fn param_entry(param: &ParamSpec) -> Value {
    let (preset, number) = (&param.preset, param.preset.parse::<f64>().ok());
    let mut entry = match &param.kind {
        ParamKind::Number { least, most } => {
            json!({"kind": "number", "default": number, "min": least, "max": most})
        }
        ParamKind::Integer { least, most } => {
            let (preset, least, most) =
                (number.map(|number| number as i64), least.ceil() as i64, most.floor() as i64);
            json!({"kind": "integer", "default": preset, "min": least, "max": most})
        }
        ParamKind::Choice(words) => json!({"kind": "choice", "default": preset, "choices": words}),
        ParamKind::Text => json!({"kind": "text", "default": preset}),
    };
    entry["name"] = param.name.as_str().into();
    entry["about"] = param.about.as_str().into();
    entry
}

fn table(catalog: &Catalog) -> Result<()> {
    let is_alike = |a: &Algorithm, b: &Algorithm| (a.problem.name(), a.role) == (b.problem.name(), b.role);
    for group in catalog.algorithms.chunk_by(|a, b| is_alike(a, b)) {
        let (problem, role) = (group[0].problem, group[0].role);
        print::line(format_args!("{} {}s", problem.name(), role.name()))?;
        group.iter().try_for_each(|algorithm| describe(algorithm))?;
        for (name, about) in problem.params().iter().filter(|_| role == Role::Generator) {
            print::line(format_args!("  {:<22} {name}: {about}", "(any of them)"))?;
        }
        print::line("")?;
    }
    for refused in &catalog.refused {
        print::line(format_args!("refused {}: {}", refused.path.display(), refused.cause))?;
    }
    Ok(())
}

fn describe(algorithm: &Algorithm) -> Result<()> {
    let mut facts = vec![
        algorithm.variant_names().join(", "),
        algorithm.claims.names().join(", "),
        algorithm.plugin.origin(),
    ];
    facts.retain(|fact| !fact.is_empty());
    print::line(format_args!("  {:<22} {}", algorithm.name, algorithm.about))?;
    print::line(format_args!("{:25}{}", "", facts.join("; ")))?;
    for param @ ParamSpec { name, preset, about, .. } in &algorithm.params {
        print::line(format_args!("{:25}{name}={preset}: {about} ({})", "", param.range()))?;
    }
    Ok(())
}
