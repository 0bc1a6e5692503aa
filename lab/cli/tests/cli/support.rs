//! A scratch folder with a home of its own, in which to run the program.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;

pub const PATHLAB: &str = env!("CARGO_BIN_EXE_pathlab");

/// The POSIX back end does not, and its rows must then have no such figure.
pub const MEASURES_MEMORY: bool = !cfg!(feature = "posix");

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub struct TestDir(tempfile::TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl TestDir {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// A new folder with a copy of all that one folder of fixtures holds.
    pub fn with_fixtures(name: &str) -> Self {
        let (dir, fixtures) = (Self::new(), project("lab/cli/tests/fixtures").join(name).join("."));
        assert!(Command::new("cp").arg("-r").args([fixtures, dir.path("")]).status().unwrap().success());
        dir
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, with arguments that are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PATHLAB);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.path(""))
            .env("HOME", self.path("home"));
        for name in ["PATHLAB_PLUGINS", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.run_on(arguments, "")
    }

    /// With this on standard input.
    pub fn run_on(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut command = self.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let ended = child.wait_with_output().unwrap();
        let [out, err] =
            [ended.stdout, ended.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ran { code: ended.status.code().unwrap_or(-1), out, err }
    }

    /// Writes `scenario.json` with these cases.
    pub fn scenario(&self, cases: Value) {
        self.write("scenario.json", serde_json::json!({"format": 1, "cases": cases}).to_string());
    }

    pub fn rows(&self, folder: &str) -> Vec<Value> {
        json_lines(&self.read(&format!("{folder}/results.jsonl")))
    }

    /// How many processes have this folder as their working one, as a run's workers do.
    pub fn processes(&self) -> usize {
        let own = fs::canonicalize(self.path("")).unwrap();
        let processes = fs::read_dir("/proc").unwrap().flatten();
        processes
            .filter(|process| fs::read_link(process.path().join("cwd")).is_ok_and(|folder| folder == own))
            .count()
    }

    /// Copies a Rust plugin that is built as an example into `plugins`.
    pub fn add_rust_plugin(&self, name: &str) {
        let built = fs::read(Path::new(PATHLAB).with_file_name(format!("examples/lib{name}.so")));
        self.write(&format!("plugins/lib{name}.so"), built.expect("scripts/test.sh builds the test plugins"));
    }

    /// Builds a plugin from a C file of the checkout, with more flags for the compiler.
    pub fn compile(&self, source: &str, library: &str, flags: &[&str]) {
        fs::create_dir_all(self.path(library).parent().unwrap()).unwrap();
        let mut compiler = Command::new("cc");
        compiler
            .args(["-O1", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-I"])
            .arg(project("lab/abi/include"));
        let status = compiler.args(flags).arg(project(source)).arg("-o").arg(self.path(library)).status();
        assert!(status.unwrap().success(), "{source} does not compile");
    }
}

impl Ran {
    /// Checks the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "standard output:\n{}\nstandard error:\n{}", self.out, self.err);
        self
    }

    /// Checks that standard error holds this.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.err.contains(words), "{words:?} is not in:\n{}", self.err);
        self
    }

    /// Checks that standard output holds this.
    #[track_caller]
    pub fn prints(self, words: &str) -> Self {
        assert!(self.out.contains(words), "{words:?} is not in:\n{}", self.out);
        self
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn peak_mb(row: &Value) -> Option<u64> {
    row["peak_bytes"].as_u64().map(|bytes| bytes >> 20)
}

/// Polls, and fails only after far longer than anything should take.
#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !is_so() {
        assert!(began.elapsed().as_secs() < 120, "gave up waiting until {what}");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
