//! Lists the sources of the SDK and the ABI, so that the program can carry them into new projects.

use std::{env, fmt::Write, fs, io, path::Path};

fn main() -> io::Result<()> {
    let lab = Path::new(&env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it")).join("..");
    let mut entries = String::new();
    for folder in ["abi/src", "sdk/src"] {
        println!("cargo::rerun-if-changed=../{folder}");
        list(&lab, folder, &mut entries)?;
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("sources.rs"), format!("&[\n{entries}]\n"))
}

fn list(lab: &Path, folder: &str, entries: &mut String) -> io::Result<()> {
    let mut names = fs::read_dir(lab.join(folder))?
        .map(|entry| Ok(entry?.file_name()))
        .collect::<io::Result<Vec<_>>>()?;
    names.sort();
    for name in names {
        let path = format!("{folder}/{}", name.display());
        if lab.join(&path).is_dir() {
            list(lab, &path, entries)?;
        } else if path.ends_with(".rs") {
            let _ = writeln!(
                entries,
                r#"({path:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../", {path:?}))),"#
            );
        }
    }
    Ok(())
}
