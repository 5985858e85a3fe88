//! A search that is in a program of its own.

use std::fs;
use std::path::PathBuf;
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use shared::cli::{Launcher, quoted};

use super::subject::{Halt, Work};

/// A search that has made no placement for this long past its allowance is taken to hang.
const GRACE: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(2);

#[derive(Clone)]
pub(super) struct Program {
    pub label: String,
    pub path: PathBuf,
    /// What comes before the flags: an exercise's number.
    pub arguments: Vec<String>,
    /// The name that cargo runs it by. A build of another revision has only its path.
    pub cargo_name: Option<String>,
    /// The flags that say what to solve.
    pub flags: Vec<String>,
    /// Its answer to "facts", once it has given one. That says which flags it needs and takes.
    pub facts: Value,
}

impl Program {
    /// The answer comes in a file, because a search that is being debugged may print without end.
    pub fn ask(&self, question: &Value, work: Work) -> Result<Value, Halt> {
        static ASKED: AtomicU64 = AtomicU64::new(0);
        let number = ASKED.fetch_add(1, Ordering::Relaxed);
        let file = self
            .path
            .with_extension(format!("{}-{number}.json", process::id()));
        let label = &self.label;
        let mut child = Command::new(&self.path)
            .args(&self.arguments)
            .args(&self.flags)
            .args(["--inspect", &question.to_string()])
            .arg(&file)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|error| format!("cannot run {label}: {error}"))?;
        let deadline = Instant::now() + Duration::from_secs(work.allowance) + GRACE;
        while let Ok(None) = child.try_wait() {
            if Instant::now() > deadline {
                let _ = child.kill().and_then(|()| child.wait());
                return Err(self.failure("hangs", work));
            }
            thread::sleep(POLL);
        }
        let answer = fs::read(&file)
            .ok()
            .and_then(|text| serde_json::from_slice::<Value>(&text).ok());
        let _ = fs::remove_file(&file);
        match answer {
            Some(answer) if answer["error"].is_string() => {
                Err(format!("{label}: {}", answer["error"].as_str().unwrap_or_default()).into())
            }
            Some(answer) => Ok(answer),
            None => Err(self.failure("stops before it has a result", work)),
        }
    }

    /// Says how it failed, and gives the command that does the same work.
    fn failure(&self, how: &str, work: Work) -> Halt {
        let mut flags: Vec<String> = self.flags.iter().map(|flag| quoted(flag)).collect();
        flags.extend(match work.limit {
            Some(limit) => Some(format!("--limit {limit}")),
            None => self.facts["default_limit"]
                .is_u64()
                .then(|| "--all".to_owned()),
        });
        let seed = work.seed.filter(|_| self.facts["seeds"] == true);
        flags.extend(seed.map(|seed| format!("--seed {seed}")));
        let command = match &self.cargo_name {
            Some(name) => Launcher::Cargo.spell(&[vec![name.clone()], flags].concat().join(" ")),
            None => {
                let path = quoted(&self.path.to_string_lossy());
                [vec![path], self.arguments.clone(), flags]
                    .concat()
                    .join(" ")
            }
        };
        let label = &self.label;
        Halt::wrong(format!("{label} {how}.\nTo see why, run it: {command}"))
    }
}
