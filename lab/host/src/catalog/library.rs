//! Algorithms that a worker loads: a shared library, or a part of the worker program.

use std::{
    fs::{self, File, Metadata},
    io,
    os::unix::fs::MetadataExt,
    path::Path,
    sync::{Arc, OnceLock, atomic::AtomicBool},
};

use pathlab_core::files;

use crate::{
    Backend, Failure, FailureKind, Launcher, Limits,
    backend::Description,
    library::{Code, Worker},
    os,
};

pub(super) struct Library {
    code: Code,
    /// The file as it was when it was listed, held open.
    listed: Option<(File, Metadata)>,
    hash: OnceLock<Option<String>>,
}

impl Library {
    pub(super) fn built_in(code: Code) -> Self {
        Self { code, listed: None, hash: OnceLock::new() }
    }

    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        Ok(Self {
            code: Code::File(std::path::absolute(path)?),
            listed: Some((file, metadata)),
            hash: OnceLock::new(),
        })
    }

    pub(super) fn start(
        &self,
        launcher: &Launcher,
        limits: Limits,
        cancel: Arc<AtomicBool>,
    ) -> Result<Box<dyn Backend>, Failure> {
        Ok(Box::new(self.load(launcher, limits, cancel)?.0))
    }

    pub(super) fn describe(&self, launcher: &Launcher, limits: Limits) -> Result<Vec<Description>, Failure> {
        Ok(self.load(launcher, limits, Arc::default())?.1)
    }

    fn load(
        &self,
        launcher: &Launcher,
        limits: Limits,
        cancel: Arc<AtomicBool>,
    ) -> Result<(Worker, Vec<Description>), Failure> {
        // Loading is not a call of an algorithm, so tight limits on those do not apply to it in full.
        let seconds = if self.path().is_none() { 60.0 } else { limits.seconds.clamp(3.0, 60.0) };
        Worker::start(
            launcher,
            self.code()?,
            Limits { seconds, memory_mb: limits.memory_mb.max(256) },
            cancel,
        )
    }

    /// `None` if it is built in.
    pub(super) fn path(&self) -> Option<&Path> {
        if let Code::File(path) = &self.code { Some(path) } else { None }
    }

    pub(super) fn is_reference(&self) -> bool {
        self.code == Code::Reference
    }

    /// The hash of its file, or of the program that it is built into, if that can be read.
    pub(super) fn hash(&self, launcher: &Launcher) -> Option<&str> {
        let hash = || match self.code().ok()? {
            Code::File(path) => files::hash_file(&path).ok(),
            _ => launcher.program_hash().map(str::to_owned),
        };
        self.hash.get_or_init(hash).as_deref()
    }

    /// What a worker is to load. A plugin that is rebuilt during a run goes on being measured as it was,
    /// or fails if the system cannot reach the old file.
    fn code(&self) -> Result<Code, Failure> {
        let (Code::File(path), Some((file, listed))) = (&self.code, &self.listed) else {
            return Ok(self.code.clone());
        };
        let identity = |file: &Metadata| (file.ino(), file.len(), file.modified().ok());
        let is_unchanged =
            |now: io::Result<Metadata>| now.is_ok_and(|now| identity(&now) == identity(listed));
        if is_unchanged(fs::metadata(path)) {
            Ok(self.code.clone())
        } else if let Some(held) = os::path_of_open_file(file).filter(|_| is_unchanged(file.metadata())) {
            Ok(Code::File(held))
        } else {
            Err(Failure::new(
                FailureKind::Crashed,
                format!("{} was overwritten while it was in use", path.display()),
            ))
        }
    }
}
