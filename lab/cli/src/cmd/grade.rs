//! `pathlab grade`

use std::{
    fs,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use anyhow::{Context, Result, ensure};
use pathlab_bench::Request;
use pathlab_core::{Claims, text};
use pathlab_grade::{Assignment, Class, Grader, Marks, Options, Student};
use pathlab_host::Sandbox;
use pathlab_read_flags::ReadFlags;
use pathlab_results::Settings;

use crate::{
    Exit,
    common::{
        catalog,
        flags::{self, LimitFlags, PluginFlags},
        print, stock,
    },
};

/// Mark a class's submissions in a sandbox, and write a grade sheet and a page for each student
#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
#[command(mut_arg("plugins", |flag| flag.help("Add a plugin of your own, such as a baseline for speed or a generator")))]
pub struct Args {
    /// A folder in which each file, folder or zip file is one student's work
    #[arg(value_name = "CLASS_DIR")]
    class: PathBuf,
    /// Scenario files, problem files, folders of them, or ship-assignment, treasure-assignment or maze-assignment
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    /// The folder for the marks. Submissions that were marked into it before, and have not changed, are not run again
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Mark just one submission, given in place of CLASS_DIR. Students can check their own work with this
    #[arg(long)]
    single: bool,
    /// A pathlab-plugin.json that describes every submission that has none of its own
    #[arg(long, value_name = "FILE")]
    manifest: Option<PathBuf>,
    /// Require every solver to be optimal or complete, whether or not it claims to be
    #[arg(long, value_name = "CLAIM,...", value_delimiter = ',', value_parser = Claims::named)]
    require: Vec<Claims>,
    /// Show aliases in place of names on the leaderboard
    #[arg(long)]
    anonymous: bool,
    /// Run the students' code without the sandbox, so that it can do anything that you can
    #[arg(long)]
    no_sandbox: bool,
    /// The time limit on building one submission
    #[arg(long, value_name = "S", default_value = "60", value_parser = flags::seconds)]
    build_seconds: f64,
    /// How many submissions to mark at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1024))]
    jobs: Option<u32>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    plugin_flags: PluginFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut teachers = [&args.inputs[..], &args.plugin_flags.plugins, args.manifest.as_slice()].concat();
    teachers.push(args.out.clone());
    let class = list_class(&args, &teachers)?;
    let LimitFlags { seconds, memory_mb } = args.limits;
    let settings = Settings { seconds, memory_mb, ..Settings::default() };
    let request = Request {
        inputs: args.inputs.clone(),
        reading: args.reading.options()?,
        settings,
        stock: stock::SCENARIOS,
        ..Request::default()
    };
    let catalog = catalog::installed(&args.plugin_flags, request.limits())?;
    let claims = args.require.iter().copied().fold(Claims::default(), Claims::and);
    let assignment = Assignment::new(request, &catalog, claims)?;
    assignment.warnings.iter().for_each(print::warning);
    assignment.notes.iter().for_each(print::note);
    fs::create_dir_all(&args.out).with_context(|| format!("cannot make {}", args.out.display()))?;

    teachers.extend(assignment.files().map(Into::into).chain([args.class.clone()]));
    let options = Options {
        sandbox: (!args.no_sandbox).then(|| sandbox(&teachers)).transpose()?,
        out: args.out.clone(),
        manifest: args.manifest.clone(),
        build_seconds: args.build_seconds,
        jobs: args.jobs.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            |jobs| jobs as usize,
        ),
    };
    let submissions = text::count(class.students.len(), "submission");
    print::note(format_args!("marking {submissions} on {}", assignment.size()));
    let marked = AtomicUsize::new(0);
    let all = Grader::new(&assignment, &catalog, &options)?.mark_all(&class.students, &|marks, is_new| {
        marked.fetch_add(is_new.into(), Relaxed);
        // If nobody reads the lines, the marks are still wanted.
        let _ = print::line(summary(marks));
    })?;
    pathlab_grade::write(&args.out, &assignment.title, &all, args.anonymous)?;

    let marked = marked.into_inner();
    if marked < all.len() {
        let were = if marked == 1 { "was" } else { "were" };
        print::note(format_args!(
            "{} {were} marked, and {} had not changed",
            text::count(marked, "submission"),
            all.len() - marked
        ));
    }
    let files = if args.single {
        vec![format!("students/{}.html", all[0].student)]
    } else {
        vec!["grades.csv".into(), "overview.html".into()]
    };
    files.iter().try_for_each(|file| print::line(format_args!("Wrote {}", args.out.join(file).display())))?;
    Ok(Exit::Done)
}

fn list_class(args: &Args, teachers: &[PathBuf]) -> Result<Class> {
    ensure!(args.class.exists(), "{}: there is no such file or folder", args.class.display());
    let is_same = fs::canonicalize(&args.out).ok() == fs::canonicalize(&args.class).ok();
    ensure!(!is_same, "--out must be another folder than that of the submissions");
    if args.single {
        return Ok(Class { students: vec![Student::at(&args.class)], skipped: Vec::new() });
    }
    let class = Class::list(&args.class, teachers)?;
    if !class.skipped.is_empty() {
        print::note(format_args!(
            "these are not submissions, and were skipped: {}",
            class.skipped.join(", ")
        ));
    }
    Ok(class)
}

fn sandbox(private: &[PathBuf]) -> Result<Sandbox> {
    let sandbox = pathlab_host::new_sandbox().map_err(|error| {
        anyhow::anyhow!(
            "{error:#}; --no-sandbox runs the students' code anyway, with full access to your files"
        )
    })?;
    Ok(private
        .iter()
        .chain(&pathlab_referee::cache_folder())
        .fold(sandbox, |sandbox, path| sandbox.hiding(path)))
}

fn summary(marks: &Marks) -> String {
    let ((passed, total), points) = (marks.counts(), marks.points());
    let note = Some(marks.note()).filter(|note| !note.is_empty());
    let note = note.map(|note| format!("; {}", text::shortened(&note, 160))).unwrap_or_default();
    format!(
        "{}: {passed} of {total} passed, {} of {} points{note}",
        marks.student, points.earned, points.possible
    )
}
