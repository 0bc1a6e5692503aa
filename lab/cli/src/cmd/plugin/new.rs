//! `pathlab plugin new`

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use pathlab_core::{Role, text};
use pathlab_host::Limits;
use pathlab_kit::{Language, Project};

use crate::{
    Exit,
    common::{catalog, commands, flags, print, project::build_command, stock},
};

/// Create a small working plugin for you to change
#[derive(clap::Args)]
pub struct Args {
    /// The project's folder, which also names the algorithm
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The language to write it in
    #[arg(long, ignore_case = true)]
    lang: Lang,
    /// Whether it solves instances or makes them
    #[arg(long, ignore_case = true, default_value = "solver")]
    role: Job,
    #[arg(long, value_name = "P", default_value = "maze")]
    #[arg(help = format!("The problem that it is for: {}", flags::problem_names()))]
    problem: String,
    /// In Rust, also export the layouts of the ABI's types, for the lab to compare with its own. The first build then
    /// needs the network
    #[arg(long)]
    layouts: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    Rust,
    C,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
}

#[derive(Clone, Copy, ValueEnum)]
enum Job {
    Solver,
    Generator,
}

pub fn run(args: Args) -> Result<Exit> {
    let problem = pathlab_problems::ALL.named(&args.problem)?;
    let folder = std::fs::canonicalize(&args.folder).unwrap_or(args.folder.clone());
    let name = text::slug(&folder.file_name().unwrap_or_default().to_string_lossy());
    // Under a stock algorithm's name, it would replace its rival.
    let is_taken = catalog::at(None, Limits::default())?.algorithms.iter().any(|stock| stock.name == name);
    let project = Project {
        name: match &name[..] {
            "" => "mine".into(),
            _ if is_taken => format!("my-{name}"),
            _ => name,
        },
        language: match args.lang {
            Lang::Rust => Language::Rust,
            Lang::C => Language::C,
            Lang::Cpp => Language::Cpp,
            Lang::Python => Language::Python,
            Lang::Javascript => Language::JavaScript,
        },
        role: match args.role {
            Job::Solver => Role::Solver,
            Job::Generator => Role::Generator,
        },
        problem,
        scenario: stock::scenario_with(problem),
        layouts: args.layouts,
    };
    project.write(&args.folder)?;
    print::line(format_args!(
        "Wrote a {} {} named {}. The algorithm is in {}.",
        problem.name(),
        project.role.name(),
        project.name,
        args.folder.join(project.source()).display()
    ))?;
    let check = commands::pathlab(&["plugin", "check", &commands::path(&args.folder)]);
    match build_command(&args.folder) {
        Some(build) => commands::offer("Next, build it and check it:", &[build, check])?,
        None => commands::offer("Next, check it:", &[check])?,
    }
    Ok(Exit::Done)
}
