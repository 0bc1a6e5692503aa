//! Writes instances in the format that a file's ending names.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use pathlab_core::{Instance, Overlay, Problem, files};

use super::{
    paper::{self, Paper},
    print,
};

/// `-`, and a name with no ending, get the problem's own format.
pub fn write(
    path: &Path,
    problem: &dyn Problem,
    instances: &[Instance],
    overlay: &Overlay,
    paper: Paper,
) -> Result<()> {
    let bytes = match ending(path, problem).as_str() {
        "pdf" => paper::pdf(problem, instances, overlay, paper),
        _ => encode(path, problem, instances, overlay),
    };
    let bytes = bytes.with_context(|| path.display().to_string())?;
    if path == Path::new("-") { Ok(print::out(bytes)?) } else { files::replace(path, &bytes) }
}

/// Refuses an ending in which the problem cannot write `count` instances, before any work is done.
pub fn check_ending(path: &Path, problem: &dyn Problem, count: usize) -> Result<()> {
    let most = paper::MOST_PAGES;
    ensure!(
        count <= most || ending(path, problem) != "pdf",
        "a booklet of {count} is past the limit of {most}"
    );
    let (ending, known) =
        (ending(path, problem), [problem.saving()?.endings(), &["svg", "png", "pdf"]].concat());
    ensure!(
        known.contains(&ending.as_str()),
        "{}: a {} cannot be written as .{ending}; choose from .{}",
        path.display(),
        problem.name(),
        known.join(", .")
    );
    Ok(())
}

fn ending(path: &Path, problem: &dyn Problem) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    match name.rsplit_once('.') {
        _ if name.ends_with(".graph.json") => "graph.json".into(),
        Some((_, ending)) => ending.into(),
        None => problem.saving().map_or("svg", |saving| saving.own_ending()).into(),
    }
}

/// Gives the file's bytes, and writes the other files that it names.
fn encode(path: &Path, problem: &dyn Problem, instances: &[Instance], overlay: &Overlay) -> Result<Vec<u8>> {
    let ending = &ending(path, problem);
    if let Some(written) = problem.saving()?.write(instances, ending, overlay)? {
        written.warnings.iter().for_each(print::warning);
        for (name, bytes) in &written.companions {
            files::replace(&path.with_file_name(name), bytes)?;
        }
        return Ok(written.bytes);
    }
    if instances.len() > 1 {
        print::warning(format_args!(
            "a picture shows only the first of the {}; --instance chooses another",
            instances.len()
        ));
    }
    let picture = pathlab_draw::drawing(&*instances.first().context("there is nothing to draw")?.board)?
        .draw(overlay)?;
    if ending == "png" { picture.png() } else { Ok(picture.svg().into_bytes()) }
}
