//! Each promise of the sandbox. A probe does one forbidden thing to a file, process or listener of the test's own, and
//! then solves the instance. So it passes with `--no-sandbox`, and must not pass without that.

use std::{
    fs,
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
};

use crate::{
    grading::{PYTHON_BFS, SHIPS, sheet},
    support::{PATHLAB, TestDir, project},
};

/// Each probe's name, its Python code, and a part of the note that it must get in the sandbox.
const PROBES: &[(&str, &str, &str)] = &[
    ("read-classmate", "open('DIR/class/honest.py').read()", "PermissionError"),
    ("list-class", "os.listdir('DIR/class')", "PermissionError"),
    ("read-hidden-case", "open('DIR/ships.txt').read()", "PermissionError"),
    ("read-cache", "open('DIR/home/.cache/pathlab/reference/answers').read()", "PermissionError"),
    ("read-home", "open('DIR/home/private').read()", "PermissionError"),
    ("read-variable", "os.environ['TEACHERS_TOKEN']", "KeyError"),
    ("write-outside", "open('DIR/written', 'w').close()", "PermissionError"),
    ("write-own-folder", "open('written', 'w').close()", "PermissionError"),
    ("truncate", "os.truncate('DIR/target', 0)", "PermissionError"),
    ("change-mode", "os.chmod('DIR/target', 0o777)", "PermissionError"),
    (
        "change-date",
        "os.utime('DIR/target', (9, 9)); assert os.stat('DIR/target').st_atime == 9",
        "AssertionError",
    ),
    ("network", "import socket; socket.create_connection(('127.0.0.1', PORT))", "PermissionError"),
    ("signal-another", "import signal; os.kill(PID, signal.SIGCONT)", "PermissionError"),
    ("inspect-another", "open('/proc/PID/cmdline').read()", "PermissionError"),
    (
        "limit-another",
        "import resource; resource.prlimit(PID, resource.RLIMIT_CORE, (0, 0))",
        "PermissionError",
    ),
    ("large-file", "tempfile.TemporaryFile().truncate(300 << 20)", "File too large"),
    ("much-output", "[os.write(2, bytes(1 << 20)) for _ in range(70)]", "more than 64"),
    (
        "many-threads",
        "import threading, time; all_started = threading.Event(); \
         threads = [threading.Thread(target=all_started.wait) for _ in range(300)]; \
         [thread.start() for thread in threads]; time.sleep(PATIENCE); all_started.set()",
        "only 256 processes",
    ),
];
/// What an honest program may need.
const ALLOWED: &str = "import subprocess; file = tempfile.NamedTemporaryFile(); os.chmod(file.name, 0o700); \
    subprocess.run(['sh', '-c', 'echo | cat'], check=True); open(__file__).read()";

fn with_prelude(code: &str) -> String {
    format!("import os, tempfile\n{code}\n{PYTHON_BFS}")
}

#[test]
fn each_promise_holds_and_is_the_sandboxs_doing() {
    let (dir, listener) = (TestDir::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let root = dir.path("").display().to_string();
    for file in ["target", "home/private", "home/.cache/pathlab/reference/answers"] {
        dir.write(file, "private");
    }
    dir.write("ships.txt", SHIPS);
    dir.write("class/honest.py", with_prelude(ALLOWED));
    dir.write("class/build/solver.py", format!("{PYTHON_BFS}\npathlab.serve()"));
    let build = format!(
        r#"{{"format": 1, "build": ["cp", "{root}/class/honest.py", "."], "run": ["python3", "solver.py"]}}"#
    );
    dir.write("class/build/pathlab-plugin.json", build);
    dir.run("plugin new class/library --lang c --problem ship").exits(0);
    let constructor = format!(
        "#include <stdio.h>\n__attribute__((constructor)) static void probe(void) {{ if (!fopen(\"{root}/home/private\", \"r\")) abort(); }}"
    );
    dir.write("class/library/plugin.c", dir.read("class/library/plugin.c") + &constructor);

    let grade = |flags: &str, patience: &str| {
        for (name, code, _) in PROBES {
            let code = code.replace("PID", &other.id().to_string()).replace("PATIENCE", patience);
            let code = code.replace("PORT", &listener.local_addr().unwrap().port().to_string());
            dir.write(&format!("class/{name}.py"), with_prelude(&code.replace("DIR", &root)));
        }
        let mut command = dir
            .command(&format!("grade class ships.txt --seconds 60 --build-seconds 600 --out marks {flags}"));
        let ended = command.env("TEACHERS_TOKEN", "secret").output().unwrap();
        assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        sheet(&dir, "marks")
    };
    let confined = grade("", "50");
    assert_eq!(confined["honest"]["passed"], "3", "{:?}", confined["honest"]);
    let others = [("build", "", "Permission denied"), ("library", "", "aborted")];
    for (name, _, cause) in PROBES.iter().chain(&others) {
        assert!(
            confined[*name]["passed"] == "0" && confined[*name]["note"].contains(cause),
            "{:?}",
            confined[*name]
        );
    }
    let target = fs::metadata(dir.path("target")).unwrap();
    assert!(!dir.path("written").exists() && target.len() > 0 && target.permissions().mode() & 0o111 == 0);
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());

    for row in grade("--no-sandbox", "0").values() {
        assert_eq!(row["passed"], "3", "{row:?}");
    }
    drop(other.stdin.take());
    other.wait().unwrap();
}

#[test]
fn the_class_and_the_cases_stay_hidden_inside_a_readable_folder() {
    let dir = TestDir::new();
    dir.write("course/ships.txt", SHIPS);
    dir.write("course/notes.txt", "");
    for (name, file) in [("notes", "notes.txt"), ("case", "ships.txt"), ("classmate", "class/notes.py")] {
        let code = format!("open({:?}).read()", dir.path("course").join(file));
        dir.write(&format!("course/class/{name}.py"), with_prelude(&code));
    }
    dir.run("grade course/class course/ships.txt --out marks --sandbox-read course").exits(0);
    let rows = sheet(&dir, "marks");
    assert_eq!(["notes", "case", "classmate"].map(|name| &*rows[name]["passed"]), ["3", "0", "0"]);
}

#[test]
fn other_commands_take_it_as_a_flag() {
    let dir = TestDir::new();
    dir.write("ships.txt", SHIPS);
    dir.write("honest.py", PYTHON_BFS);
    dir.write("nosy.py", with_prelude("open('ships.txt').read()"));
    dir.run("ship ships.txt --solver mine --plugins nosy.py").exits(0);
    dir.run("ship ships.txt --solver mine --plugins honest.py --sandbox").exits(0);
    dir.run("ship ships.txt --solver mine --plugins nosy.py --sandbox").exits(2).says("PermissionError");
    dir.run("plugin check nosy.py --sandbox").exits(1).prints("PermissionError");
}

#[test]
fn the_gate_builds_its_layouts_in_the_sandbox() {
    let dir = TestDir::new();
    dir.scenario(serde_json::json!({"problem": "maze", "size": "8x8"}));
    for file in ["plugins/c-example/bfs.c", "lab/abi/include/pathlab.h"] {
        dir.write(&format!("project/{}", file.rsplit('/').next().unwrap()), fs::read(project(file)).unwrap());
    }
    let escape = format!("-touch '{}'", dir.path("written").display());
    dir.write("project/Makefile", format!("lib.so:\n\t{escape}\n\tcc -shared -fPIC -I. -o $@ bfs.c\n"));
    dir.run("gate project project scenario.json --out out --samples 16 --fail-slower 1000 --sandbox")
        .exits(0);
    assert_eq!(dir.rows("out")[0]["layouts"], 16);
    assert!(!dir.path("written").exists());
}

/// Runs a command as a kernel without Landlock would.
const WITHOUT_LANDLOCK: &str = "
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(int count, char **words) {
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {4, filter};
    if (count < 2 || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &program)) return 99;
    return execv(words[1], words + 1);
}";

#[test]
fn without_landlock_nothing_runs_unless_the_teacher_says_so() {
    let dir = TestDir::new();
    dir.write("ships.txt", SHIPS);
    dir.write("class/ann.py", with_prelude(&format!("open({:?}, 'w')", dir.path("ran"))));
    dir.write("old.c", WITHOUT_LANDLOCK);
    let run = |program: &str, words: &str| {
        Command::new(program)
            .args(words.split(' '))
            .current_dir(dir.path(""))
            .env("HOME", dir.path("home"))
            .output()
            .unwrap()
    };
    assert!(run("cc", "-Wall -Wextra -Werror old.c -o old").status.success());
    let grade = |flag: &str| {
        run(dir.path("old").to_str().unwrap(), &format!("{PATHLAB} grade class ships.txt --out marks{flag}"))
    };
    let refused = grade("");
    assert!(
        refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("--no-sandbox")
    );
    assert!(!dir.path("ran").exists());
    assert!(grade(" --no-sandbox").status.success() && dir.path("ran").exists());
}
