//! Starts a command under a supervisor. Every program and every build starts here.

use std::{
    env,
    ffi::OsString,
    io::{self, BufRead, BufReader, PipeReader, PipeWriter},
    net::Shutdown,
    os::unix::{net::UnixStream, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::Duration,
};

use crate::{
    Failure, FailureKind, Launcher,
    os::{
        self, pipes,
        program_supervisor::{self, Order, Report},
    },
};

#[derive(Clone)]
pub(crate) struct Launch {
    pub words: Vec<OsString>,
    pub folder: PathBuf,
    /// What is added to the lab's own environment.
    pub env: Vec<(&'static str, OsString)>,
    pub channel: Channel,
}

/// Where a program reads the lab's bytes and writes its replies. All else that it writes counts as printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Channel {
    /// The descriptors 3 and 4.
    Extra,
    /// Standard input and output.
    Standard,
    /// It has no input, and gives no replies.
    Unused,
}

/// The host's ends of a program's pipes.
pub(super) struct Pipes {
    pub input: Option<PipeWriter>,
    pub replies: PipeReader,
    pub printed: PipeReader,
    /// These keep the readers from ever showing as closed, which would end every wait at once.
    _writers: [PipeWriter; 2],
}

pub(super) struct Supervisor {
    child: Child,
    pub socket: BufReader<UnixStream>,
}

impl Launch {
    /// The command, for a message.
    pub(crate) fn shown(&self) -> String {
        Vec::from_iter(self.words.iter().map(|word| word.to_string_lossy())).join(" ")
    }

    /// Also returns the program's process id.
    pub(super) fn start(&self, launcher: &Launcher) -> Result<(Supervisor, Pipes, i32), Failure> {
        let (mut supervisor, pipes) =
            self.spawn(launcher).map_err(|error| Failure::lab(format!("cannot start a process: {error}")))?;
        let error = match supervisor.report() {
            Some(Report::Started { pid }) => return Ok((supervisor, pipes, pid)),
            Some(Report::NotStarted { os_error }) => io::Error::from_raw_os_error(os_error),
            _ => return Err(Failure::new(FailureKind::Crashed, "its supervisor ended before it started")),
        };
        Err(self.not_started(&error))
    }

    /// Finds a command that cannot start, for a program that is not started until it has work.
    pub(crate) fn check_command(&self) -> Result<(), Failure> {
        let (name, path) = (Path::new(&self.words[0]), env::var_os("PATH").unwrap_or_default());
        let is_bare = !name.as_os_str().as_encoded_bytes().contains(&b'/');
        let places = if is_bare { env::split_paths(&path).collect() } else { vec![PathBuf::new()] };
        match places.iter().any(|place| self.folder.join(place).join(name).is_file()) {
            true => Ok(()),
            false => Err(self.not_started(&io::ErrorKind::NotFound.into())),
        }
    }

    fn not_started(&self, error: &io::Error) -> Failure {
        let name = self.words[0].to_string_lossy();
        let cause = match error.kind() {
            io::ErrorKind::NotFound if name.contains('/') && self.folder.join(&*name).is_file() => {
                "the interpreter that its first line names is missing, or that line ends in CRLF".into()
            }
            io::ErrorKind::NotFound if name.contains('/') => "there is no such file".into(),
            io::ErrorKind::NotFound if self.folder.join(&*name).is_file() => {
                format!("it is not on the PATH; write ./{name} for the file in the folder")
            }
            io::ErrorKind::NotFound => "it is not installed, or not on the PATH".into(),
            _ => error.to_string(),
        };
        Failure::new(FailureKind::Crashed, format!("cannot start {name}: {cause}"))
    }

    fn spawn(&self, launcher: &Launcher) -> io::Result<(Supervisor, Pipes)> {
        let _lock = os::lock_descriptors();
        let (socket, far_socket) = UnixStream::pair()?;
        socket.set_read_timeout(Some(Duration::from_secs(60)))?;
        let ((far_input, input), (replies, far_replies)) = (io::pipe()?, io::pipe()?);
        let (printed, far_printed) = io::pipe()?;
        let mut command = match launcher {
            Launcher::Program(program) | Launcher::Sandboxed(program, _) => {
                let mut command = Command::new(program);
                // A group of its own, so that Ctrl-C reaches only the host.
                command.process_group(0).stdin(Stdio::null());
                command.stdout(far_printed.try_clone()?).stderr(far_printed.try_clone()?);
                command
            }
            // The program shares the user's terminal, where a debugger can ask for commands.
            Launcher::InProcess(_) => {
                let mut command = Command::new(env::current_exe()?);
                command.env("PATHLAB_DEBUG", "1");
                command
            }
        };
        command.arg0("pathlab").arg("worker").envs(self.env.iter().cloned());
        let mut extra = Vec::new();
        match self.channel {
            Channel::Extra => extra = vec![far_input.into(), far_replies.try_clone()?.into()],
            Channel::Standard => _ = command.stdin(far_input).stdout(far_replies.try_clone()?),
            Channel::Unused => {}
        }
        let own_group = !matches!(launcher, Launcher::InProcess(_));
        let order = Order { words: self.words.clone(), folder: self.folder.clone().into(), own_group };
        program_supervisor::configure(&mut command, &order, &far_socket, &extra)?;
        launcher.confine(&mut command)?;
        pipes::never_block(&input)?;
        let supervisor = Supervisor { child: command.spawn()?, socket: BufReader::new(socket) };
        Ok((supervisor, Pipes { input: Some(input), replies, printed, _writers: [far_replies, far_printed] }))
    }
}

impl Supervisor {
    pub(super) fn pid(&self) -> u32 {
        self.child.id()
    }

    /// The next report, or `None` if the supervisor has gone.
    pub(super) fn report(&mut self) -> Option<Report> {
        let mut line = String::new();
        self.socket.read_line(&mut line).ok()?;
        serde_json::from_str(&line).ok()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // This tells it to kill everything beneath it. Its last report comes when it has.
        let _ = self.socket.get_ref().shutdown(Shutdown::Write);
        let _ = self.socket.get_ref().set_read_timeout(Some(Duration::from_secs(5)));
        self.report();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
