//! Copies a submission, or unpacks it, into a folder of the lab's own. Links are never followed.

use std::{
    fs::{self, File},
    io::{self, Read},
    os::unix::fs::{OpenOptionsExt, PermissionsExt},
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use pathlab_core::files;

const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;
/// What editors, archivers and builds leave in a project.
const LEFT_OUT: &[&str] = &["__MACOSX", ".DS_Store", ".git", "__pycache__", ".venv", "venv"];
const OTHER_ARCHIVES: &[&str] = &["tar", "gz", "tgz", "bz2", "xz", "7z", "rar"];

pub struct Unpacked {
    folder: PathBuf,
    /// Each file's path in the folder.
    pub files: Vec<PathBuf>,
    bytes: u64,
    /// What was left out that the student may have meant to hand in.
    pub remarks: Vec<String>,
}

impl Unpacked {
    pub fn new(submission: &Path, folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let mut unpacked = Self { folder: folder.into(), files: Vec::new(), bytes: 0, remarks: Vec::new() };
        if submission.is_dir() {
            unpacked.add_folder(submission, Path::new(""))?;
        } else {
            ensure!(submission.is_file(), "it is not a file or a folder");
            unpacked
                .add_file(submission.file_name().unwrap_or_default().as_ref(), File::open(submission)?)?;
        }
        // Course websites give each student a folder with their zip file in it, and some zip that again.
        for _ in 0..2 {
            let [only] = &unpacked.files[..] else { break };
            let ending = only.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            ensure!(
                !OTHER_ARCHIVES.contains(&&*ending),
                "{} is not a zip file; hand in a zip",
                only.display()
            );
            if ending == "zip" {
                let archive = File::open(folder.join(only))?;
                fs::remove_dir_all(folder).and_then(|()| fs::create_dir(folder))?;
                (unpacked.files, unpacked.bytes) = (Vec::new(), 0);
                unpacked.add_archive(archive)?;
            }
        }
        ensure!(
            !unpacked.files.is_empty(),
            "it is empty{}",
            String::from_iter(unpacked.remarks.iter().flat_map(|remark| ["; ", remark]))
        );
        unpacked.files.sort();
        unpacked.files.dedup();
        Ok(unpacked)
    }

    /// It changes whenever a file's name or content does.
    pub fn hash(&self) -> Result<String> {
        let line = |file: &PathBuf| Ok(format!("{file:?} {}\n", files::hash_file(&self.folder.join(file))?));
        Ok(files::hash_bytes(self.files.iter().map(line).collect::<Result<String>>()?.as_bytes()))
    }

    fn add_folder(&mut self, root: &Path, within: &Path) -> Result<()> {
        let cannot_read = |path: &Path| format!("cannot read {}", Path::new(".").join(path).display());
        for entry in fs::read_dir(root.join(within)).with_context(|| cannot_read(within))? {
            let (entry, path) = entry.map(|entry| (entry.file_type(), within.join(entry.file_name())))?;
            match entry? {
                _ if is_left_out(&path) => {}
                kind if kind.is_dir() => self.add_folder(root, &path)?,
                kind if kind.is_file() => {
                    self.add_file(&path, File::open(root.join(&path)).with_context(|| cannot_read(&path))?)?;
                }
                _ => self.leave_out_link(&path),
            }
        }
        Ok(())
    }

    fn add_archive(&mut self, file: File) -> Result<()> {
        let mut archive =
            zip::ZipArchive::new(io::BufReader::new(file)).context("its zip file is damaged")?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).context("its zip file cannot be unpacked")?;
            // Some Windows programs write backslashes.
            let name = entry.name().replace('\\', "/");
            let path: PathBuf =
                Path::new(&name).components().filter(|part| *part != Component::CurDir).collect();
            if !path.components().all(|part| matches!(part, Component::Normal(_))) {
                bail!("its zip file has the path {name:?}, which leads out of the archive");
            } else if name.ends_with('/') || is_left_out(&path) {
                continue;
            } else if entry.is_symlink() {
                self.leave_out_link(&path);
            } else {
                // The size that the archive states may be false, so the bytes are counted as well.
                check_size(self.bytes.saturating_add(entry.size()))?;
                self.add_file(&path, entry)?;
            }
        }
        Ok(())
    }

    /// Every file becomes executable, since a zip file from Windows cannot say which ones are programs.
    fn add_file(&mut self, path: &Path, content: impl Read) -> Result<()> {
        ensure!(self.files.len() < MOST_FILES, "it is too large: the limit is {MOST_FILES} files");
        let copy = || -> io::Result<u64> {
            let target = self.folder.join(path);
            fs::create_dir_all(target.parent().unwrap_or(&self.folder))?;
            let mut file =
                File::options().write(true).create(true).truncate(true).mode(0o755).open(target)?;
            io::copy(&mut content.take(MOST_BYTES - self.bytes + 1), &mut file)
        };
        self.bytes += copy().with_context(|| format!("cannot unpack {}", path.display()))?;
        check_size(self.bytes)?;
        self.files.push(path.into());
        Ok(())
    }

    fn leave_out_link(&mut self, path: &Path) {
        if self.remarks.len() < 10 {
            self.remarks.push(format!("{} is a link or a special file, so it was left out", path.display()));
        }
    }
}

fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MOST_BYTES, "it is too large: the limit is {} MiB unpacked", MOST_BYTES >> 20);
    Ok(())
}

fn is_left_out(path: &Path) -> bool {
    let is_junk = |name: &str| LEFT_OUT.contains(&name) || name.starts_with("._");
    path.iter().any(|name| is_junk(&name.to_string_lossy()))
        || path
            .ancestors()
            .any(|folder| folder.ends_with("target/debug") || folder.ends_with("target/release"))
}

/// Removes what a build may have made to mislead the lab, which reads this folder from outside the sandbox: links that
/// lead elsewhere, and pipes, on which it would wait for ever.
pub fn remove_special_files(root: &Path, folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, fs::Permissions::from_mode(0o755))?;
    for entry in fs::read_dir(folder)? {
        let (kind, path) = entry.map(|entry| (entry.file_type(), entry.path()))?;
        if kind?.is_dir() {
            remove_special_files(root, &path)?;
        } else if !path.is_file() || !fs::canonicalize(&path)?.starts_with(root) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
