//! Finds what programs need to read: the system's own files, and the installations of compilers and interpreters.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/etc/ssl/openssl.cnf",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
];
/// The entries of `/etc` whose names begin like this are readable. The rest of it may hold passwords.
const IN_ETC: &[&str] = &["ld.so.", "localtime", "java", "python", "perl", "mono", "clang", "ruby"];
/// Programs that are looked for on the `PATH`, since they are often installed outside the system's folders.
const PROGRAMS: &[&str] = &["python3", "node", "cc", "c++", "gcc", "g++", "clang", "make", "cmake", "java"];
/// The parts of an installation that are readable. Its root may be a home folder, so that is not.
const PARTS: &[&str] = &[
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "pyvenv.cfg",
    "x86_64-conda-linux-gnu",
    "aarch64-conda-linux-gnu",
];

pub struct Toolchains {
    pub readable: Vec<PathBuf>,
    /// The folders of the programs that were found, and then the system's.
    pub search_path: Vec<PathBuf>,
    pub python: Option<PathBuf>,
}

/// Version managers such as pyenv and rustup put a launcher on the `PATH`, which needs their settings. So these
/// three tools are asked where they really are, and the sandbox starts them directly.
pub fn find(python: &OsStr) -> Toolchains {
    const WHERE_IS_PYTHON: &str = "import sys, site; print(sys.executable, sys.base_prefix + '/bin/python3', \
        site.getusersitepackages(), sep='\\n')";
    let [python, node, rust] = thread::scope(|scope| {
        let questions: [(&OsStr, &[&str]); 3] = [
            (python, &["-I", "-c", WHERE_IS_PYTHON]),
            ("node".as_ref(), &["-p", "process.execPath"]),
            ("rustc".as_ref(), &["--print", "sysroot"]),
        ];
        let asked = questions.map(|(program, arguments)| scope.spawn(move || ask(program, arguments)));
        asked.map(|answer| answer.join().unwrap_or_default())
    });
    let rust = rust.iter().map(|sysroot| sysroot.join("bin/rustc"));
    let others = PROGRAMS.iter().filter_map(|name| fs::canonicalize(on_path(name)?).ok());
    let programs = python.iter().take(2).chain(&node).cloned().chain(rust).chain(others);

    let mut search_path = Vec::new();
    let system = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
    for folder in programs.filter_map(|program| program.parent().map(Path::to_owned)) {
        // The system's folders come last, so that their Python does not take the place of the user's.
        if !system.contains(&folder) && !search_path.contains(&folder) {
            search_path.push(folder);
        }
    }
    let roots = search_path.iter().filter(|folder| folder.ends_with("bin")).filter_map(|bin| bin.parent());
    let mut readable: Vec<_> = roots.flat_map(|root| PARTS.iter().map(|part| root.join(part))).collect();
    readable.extend(SYSTEM.iter().map(PathBuf::from).chain(settings_in_etc()).chain(python.get(2).cloned()));
    search_path.extend(system);
    Toolchains { readable, search_path, python: python.first().cloned() }
}

/// The paths that a program prints, one on each line. A program that is not installed gives none.
fn ask(program: &OsStr, arguments: &[&str]) -> Vec<PathBuf> {
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output();
    let printed = output.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&printed).lines().map(PathBuf::from).filter(|path| path.is_absolute()).collect()
}

fn on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).find(|path| path.is_file())
}

fn settings_in_etc() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    let is_needed = |name: &str| IN_ETC.iter().any(|start| name.starts_with(start));
    entries.filter(move |entry| is_needed(&entry.file_name().to_string_lossy())).map(|entry| entry.path())
}
