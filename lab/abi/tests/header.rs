//! The committed header is the one that the Rust types give. `UPDATE_HEADER=1 cargo test -p pathlab-abi` rewrites it.

use std::{env, fs, path::Path};

#[test]
fn the_header_is_not_stale() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let mut fresh = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(root.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut fresh);
    let header = root.join("include/pathlab.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&header, &fresh).unwrap();
    }
    assert!(fs::read(header).unwrap() == fresh, "run UPDATE_HEADER=1 cargo test -p pathlab-abi");
}
