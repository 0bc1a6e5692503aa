//! The code that holds some algorithms: a file, or a part of the worker program.

use std::{
    fs::{self, File, Metadata},
    io,
    os::{fd::AsRawFd, unix::fs::MetadataExt},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use pathlab_core::files;

use crate::{Failure, FailureKind, Launcher, Limits, protocol::Code};

pub struct Library {
    code: Code,
    /// Whether it came with pathlab.
    pub stock: bool,
    /// The file as it was when it was listed, held open.
    listed: Option<(File, Metadata)>,
    hash: OnceLock<String>,
}

impl Library {
    pub(super) fn carried(code: Code) -> Self {
        Self { code, stock: true, listed: None, hash: OnceLock::new() }
    }

    pub(super) fn open(path: &Path, stock: bool) -> io::Result<Self> {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        Ok(Self {
            code: Code::File(std::path::absolute(path)?),
            stock,
            listed: Some((file, metadata)),
            hash: OnceLock::new(),
        })
    }

    /// `None` if it is built in.
    pub fn path(&self) -> Option<&Path> {
        if let Code::File(path) = &self.code { Some(path) } else { None }
    }

    /// Where it is, in words.
    pub fn origin(&self) -> String {
        self.path().map_or("built in".into(), |path| path.display().to_string())
    }

    pub(super) fn is_reference(&self) -> bool {
        self.code == Code::Reference
    }

    /// The hash of its file, or of the program that it is built into.
    pub fn hash(&self, launcher: &Launcher) -> &str {
        self.hash.get_or_init(|| {
            let path = match (self.code(), launcher) {
                (Ok(Code::File(path)), _) => path,
                (_, Launcher::Program(program)) => program.clone(),
                (_, Launcher::InProcess(_)) => std::env::current_exe().unwrap_or_default(),
            };
            files::hash_file(&path).unwrap_or_default()
        })
    }

    /// What a worker is to load. A library that is rebuilt during a run goes on being measured as it was.
    pub(crate) fn code(&self) -> Result<Code, Failure> {
        let (Code::File(path), Some((file, listed))) = (&self.code, &self.listed) else {
            return Ok(self.code.clone());
        };
        let identity = |file: &Metadata| (file.ino(), file.len(), file.modified().ok());
        let is_unchanged =
            |now: io::Result<Metadata>| now.is_ok_and(|now| identity(&now) == identity(listed));
        if is_unchanged(fs::metadata(path)) {
            Ok(self.code.clone())
        } else if is_unchanged(file.metadata()) {
            Ok(Code::File(PathBuf::from(format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd()))))
        } else {
            Err(Failure::new(
                FailureKind::Crashed,
                format!("{} was overwritten while it was in use", path.display()),
            ))
        }
    }

    /// Loading is no call of an algorithm, so tight limits on those do not apply to it in full.
    pub(crate) fn load_limits(&self, limits: Limits) -> Limits {
        let seconds = if self.stock { 60.0 } else { limits.seconds.clamp(3.0, 60.0) };
        Limits { seconds, memory_mb: limits.memory_mb.max(256) }
    }
}
