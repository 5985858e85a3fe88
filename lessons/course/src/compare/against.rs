//! `--against`: a search in the working tree, beside the same search at a git revision.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use shared::cli::Console;

use super::Options;
use super::program::Program;
use super::revision::Revision;
use super::subject::{Halt, Search, Subject, Work};
use super::work::Contest;

/// A quicker run is mostly setting up, so the size is raised.
const SHORTEST_RUN_IN_SECONDS: f64 = 1e-3;

/// A search that can be built as a program.
struct Source {
    /// As its stage has it: `lesson05`, `playground` or `exercise 3`.
    name: String,
    package: String,
    /// The learner's code, from the top of the workspace.
    path: String,
    arguments: Vec<String>,
}

impl Source {
    fn named(name: &str) -> Self {
        let exercise = name.strip_prefix("exercise").map(str::trim);
        match exercise {
            Some(number) => Self {
                name: format!("exercise {number}"),
                package: "backtrack-course-exercises".to_owned(),
                path: format!("lessons/exercises/src/exercise{number}.rs"),
                arguments: vec![number.to_owned()],
            },
            None => {
                let name = crate::stage(name).map_or(name, |stage| stage.name);
                Self {
                    name: name.to_owned(),
                    package: name.to_owned(),
                    path: format!("lessons/{name}"),
                    arguments: Vec::new(),
                }
            }
        }
    }
}

/// Builds the search twice, and chooses the work on which to compare the two.
pub(super) fn contest(
    name: &str,
    revision: &str,
    options: &Options,
    console: &mut Console,
) -> Result<Contest, Halt> {
    let source = Source::named(name);
    let (top, target) = workspace()?;
    if !top.join(&source.path).exists() {
        return Err(format!("there is no {name:?} to compare; name a lesson, playground, or an exercise as exercise3").into());
    }
    let folder = target.join("against");
    let tree = folder.join("tree");
    let commit = Revision::find(&top, revision)?;
    if !commit.lay_out(&source.path, &tree)? {
        return Err(format!(
            "{revision} has no {}; commit it, and then edit it",
            source.path
        )
        .into());
    }
    let label = format!("{} at {revision}", source.name);
    console.prompt(&format!("Building {label}, and as it is now."));
    let mut now = build(&source, format!("{} now", source.name), &top, &target)?;
    now.cargo_name = Some(source.name.clone());
    let before = build(&source, label, &tree, &folder.join("target"))?;
    let is_one_program = commit.is_unchanged(&source.path, &tree)?;

    let mut work = options.work();
    let facts = Search::Built(sized(&now, None, options)).ask(work, json!({"ask": "facts"}))?;
    // Only the search for every solution is the same work in any order.
    if options.limit.is_none() && !options.all && facts["finds_some"] == true {
        work.limit = facts["default_limit"].as_u64();
    }
    let size = match (options.size, facts["timing_size"].as_u64()) {
        (None, Some(n)) if options.flags.is_empty() => {
            Some(size_to_time(&now, n as usize, work, options))
        }
        (size, _) => size,
    };
    let subject = |program: &Program| {
        let search = Search::Built(Program {
            facts: facts.clone(),
            ..sized(program, size, options)
        });
        Subject::new(search, &source.name, program.label.clone(), work)
    };
    Ok(Contest {
        work,
        subjects: vec![subject(&before)?, subject(&now)?],
        rivals: vec![None, Some(0)],
        edit: Some(Edit {
            revision: revision.to_owned(),
            is_one_program,
        }),
    })
}

/// What a contest between a search and its earlier self needs to know.
pub(super) struct Edit {
    /// As it was typed.
    pub revision: String,
    /// Whether the two were built from the same code.
    pub is_one_program: bool,
}

fn sized(program: &Program, size: Option<usize>, options: &Options) -> Program {
    let mut program = program.clone();
    if let Some(n) = size {
        program.flags.extend(["-n".to_owned(), n.to_string()]);
    }
    program.flags.extend(options.flags.iter().cloned());
    program
}

/// The first size from `n` that takes long enough to time, or the last that is quick.
fn size_to_time(program: &Program, mut n: usize, work: Work, options: &Options) -> usize {
    let seconds = |n: usize| {
        let search = Search::Built(sized(program, Some(n), options));
        let run = search
            .ask(
                Work {
                    allowance: 1,
                    ..work
                },
                json!({"ask": "check"}),
            )
            .ok()?;
        run["seconds"]
            .as_f64()
            .filter(|_| run["stopped"] != "allowance")
    };
    let mut latest = seconds(n);
    while latest.is_some_and(|seconds| seconds < SHORTEST_RUN_IN_SECONDS) {
        latest = seconds(n + 1);
        n += usize::from(latest.is_some());
    }
    n
}

fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.stdin(Stdio::null());
    cargo
}

/// The top of the workspace that holds this folder, and its `target`.
fn workspace() -> Result<(PathBuf, PathBuf), String> {
    let output = cargo()
        .args(["metadata", "--no-deps", "--format-version=1"])
        .output();
    let output = output
        .map_err(|error| format!("--against builds with cargo, which cannot be run: {error}"))?;
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let folder = |name: &str| metadata[name].as_str().map(PathBuf::from);
    let folders = folder("workspace_root").zip(folder("target_directory"));
    folders.ok_or_else(|| "--against works only in the course's folder".to_owned())
}

fn build(source: &Source, label: String, top: &Path, target: &Path) -> Result<Program, String> {
    let output = cargo()
        .args([
            "build",
            "--release",
            "--quiet",
            "--message-format=json-render-diagnostics",
        ])
        .args(["--package", &source.package, "--target-dir"])
        .arg(target)
        .current_dir(top)
        .output()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    let executable = |line: &str| {
        Some(PathBuf::from(
            serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?,
        ))
    };
    let path = String::from_utf8_lossy(&output.stdout)
        .lines()
        .find_map(executable);
    let Some(path) = path.filter(|_| output.status.success()) else {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(format!(
            "{label} does not build, so there is nothing to compare. Cargo says:\n\n{}",
            errors.trim_end()
        ));
    };
    Ok(Program {
        label,
        path,
        arguments: source.arguments.clone(),
        cargo_name: None,
        flags: Vec::new(),
        facts: Value::Null,
    })
}
