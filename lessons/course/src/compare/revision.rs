//! The workspace as it was at a git revision, in a folder under `target`.
//!
//! Git is only ever asked to read, so the working tree, the index and the stash stay as they are.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A revision with this file can answer `compare` itself.
const INSPECTOR: &str = "shared/src/inspect/mod.rs";

/// Each file's path from the top of the workspace, and its contents.
type Files = BTreeMap<String, Vec<u8>>;

pub(super) struct Revision {
    top: PathBuf,
    commit: String,
}

impl Revision {
    /// The revision with this name, in the repository that holds the workspace at `top`.
    pub fn find(top: &Path, name: &str) -> Result<Self, String> {
        git(top, &["rev-parse", "--git-dir"], Stdio::null())?.ok_or(
            "--against needs a git repository, and this folder is not in one. \
             Make one before your next edit: git init, git add ., git commit -m start",
        )?;
        let spec = format!("{name}^{{commit}}");
        let commit = git(
            top,
            &["rev-parse", "--verify", "--end-of-options", &spec],
            Stdio::null(),
        )?
        .ok_or(format!(
            "git knows no revision called {name:?}; `git log --oneline` lists them"
        ))?;
        Ok(Self {
            top: top.to_owned(),
            commit: String::from_utf8_lossy(&commit).trim().to_owned(),
        })
    }

    /// Makes `folder` hold the revision, and says whether it has anything at the path `own`.
    ///
    /// A revision too old to answer `compare` gives only what is at `own`, and the rest is today's.
    pub fn lay_out(&self, own: &str, folder: &Path) -> Result<bool, String> {
        let cannot_copy =
            |error: io::Error| format!("cannot copy the revision to {}: {error}", folder.display());
        fs::create_dir_all(folder).map_err(cannot_copy)?;
        let mut files = self.files(&folder.with_extension("objects"))?;
        let is_own = |path: &str| Path::new(path).starts_with(own);
        if !files.keys().any(|path| is_own(path)) {
            return Ok(false);
        }
        if !files.contains_key(INSPECTOR) {
            files.retain(|path, _| is_own(path));
            let listed = self.list(&[
                "ls-files",
                "-z",
                "--cached",
                "--others",
                "--exclude-standard",
            ])?;
            for path in listed.into_iter().filter(|path| !is_own(path)) {
                files.extend(self.working_file(&path).map(|contents| (path, contents)));
            }
        }
        remove_others(folder, folder, &files)
            .and_then(|()| write_changed(folder, &files))
            .map_err(cannot_copy)?;
        Ok(true)
    }

    /// Whether the working tree has the same code as `folder` for the package that holds `own`.
    pub fn is_unchanged(&self, own: &str, folder: &Path) -> Result<bool, String> {
        let package: PathBuf = Path::new(own).components().take(2).collect();
        let paths = [
            "Cargo.toml",
            "Cargo.lock",
            "shared",
            &package.to_string_lossy(),
        ]
        .map(str::to_owned);
        let mut arguments = vec!["ls-files", "-z", "--"];
        arguments.extend(paths.iter().map(String::as_str));
        let is_same = |path: &String| self.working_file(path) == fs::read(folder.join(path)).ok();
        Ok(self
            .list(&arguments)?
            .iter()
            .filter(|path| !path.ends_with(".snap"))
            .all(is_same))
    }

    /// A file of the working tree, as git would hold it: a link is the name of its target.
    fn working_file(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.top.join(path);
        match fs::read_link(&path) {
            Ok(target) => Some(target.into_os_string().into_encoded_bytes()),
            Err(_) => fs::read(path).ok(),
        }
    }

    /// `scratch` is a file in which to pass git the list of what is wanted.
    fn files(&self, scratch: &Path) -> Result<Files, String> {
        // Each entry is `MODE TYPE OBJECT`, a tab, and the path.
        let entries = self.list(&["ls-tree", "-r", "-z", &self.commit])?;
        let blobs = entries
            .iter()
            .filter_map(|entry| entry.split_once(" blob ")?.1.split_once('\t'));
        let (objects, paths): (Vec<&str>, Vec<&str>) = blobs.unzip();
        let wanted = fs::write(scratch, objects.join("\n")).and_then(|()| fs::File::open(scratch));
        let wanted =
            wanted.map_err(|error| format!("cannot write {}: {error}", scratch.display()))?;
        let batch = git(
            &self.top,
            &["cat-file", "--batch=%(objectsize)"],
            wanted.into(),
        )?;
        let mut rest = batch.as_deref().unwrap_or_default();
        let file = |path: &str| {
            let size = rest.split_off(..rest.iter().position(|&byte| byte == b'\n')? + 1)?;
            let contents = rest.split_off(..str::from_utf8(size).ok()?.trim().parse().ok()?)?;
            rest.split_off_first();
            Some((path.to_owned(), contents.to_vec()))
        };
        let files: Option<Files> = paths.into_iter().map(file).collect();
        files.ok_or_else(|| format!("git cannot read the files of {}", self.commit))
    }

    fn list(&self, arguments: &[&str]) -> Result<Vec<String>, String> {
        let listing = git(&self.top, arguments, Stdio::null())?.unwrap_or_default();
        let listing = String::from_utf8_lossy(&listing);
        Ok(listing.split_terminator('\0').map(str::to_owned).collect())
    }
}

/// What git prints, or `None` if it says no.
fn git(folder: &Path, arguments: &[&str], input: Stdio) -> Result<Option<Vec<u8>>, String> {
    match Command::new("git")
        .args(arguments)
        .current_dir(folder)
        .stdin(input)
        .output()
    {
        Ok(output) => Ok(output.status.success().then_some(output.stdout)),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err("--against needs git, which is not installed".to_owned())
        }
        Err(error) => Err(format!("cannot run git: {error}")),
    }
}

/// An unchanged file keeps its date, so that cargo does not build it again.
fn write_changed(folder: &Path, files: &Files) -> io::Result<()> {
    for (path, contents) in files {
        let path = folder.join(path);
        if fs::read(&path).ok().as_ref() != Some(contents) {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, contents)?;
        }
    }
    Ok(())
}

/// Removes what another revision left behind.
fn remove_others(top: &Path, folder: &Path, files: &Files) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_wanted = files.keys().any(|file| top.join(file).starts_with(&path));
        match (is_wanted, path.is_dir()) {
            (true, true) => remove_others(top, &path, files)?,
            (true, false) => {}
            (false, true) => fs::remove_dir_all(path)?,
            (false, false) => fs::remove_file(path)?,
        }
    }
    Ok(())
}
