//! One line of `exhibits.jsonl`: something to look at. A run keeps a bounded number of them.
//!
//! Each picture is a whole SVG document. A run's folder may come from anyone, so a page shows one only as an image.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Exhibit {
    /// An instance of a case, with a best answer.
    Sample { subject: Subject, picture: String },
    /// A small piece of a generator's work.
    Gallery { subject: Subject, generator: String, picture: String },
    /// A wrong answer or a crash. An instance that is too large has no pictures.
    Failure {
        subject: Subject,
        algorithm: String,
        cause: String,
        /// The plugin's answer, with its first bad move marked.
        given: Option<String>,
        right: Option<String>,
        /// The shell command that repeats it.
        command: String,
    },
    /// Algorithms at work on one small instance.
    Player { subject: Subject, stage: Stage, replays: Vec<Replay> },
    /// Solvers that sense their way, on one instance.
    Race { subject: Subject, stage: Stage, attempts: Vec<RecordedAttempt> },
    /// A kind that a later release wrote.
    #[serde(other)]
    Unknown,
}

impl Exhibit {
    /// The exhibit as it is stored, with the format's version first.
    pub fn to_json(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Line<'a> {
            format: u32,
            #[serde(flatten)]
            exhibit: &'a Exhibit,
        }
        serde_json::to_string(&Line { format: crate::FORMAT, exhibit: self })
    }
}

/// The instance that an exhibit shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub problem: String,
    /// The topology or the task.
    pub variant: Option<String>,
    pub instance: String,
}

/// The picture on which replays are played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub picture: String,
    pub width: f32,
    pub height: f32,
    /// The distance between the middles of two neighbouring cells.
    pub pitch: f32,
    /// The middle of each place, by its number; `None` where there is no such place.
    pub centres: Vec<Option<[f32; 2]>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub algorithm: String,
    /// Each is a `PATHLAB_EVENT_*` kind, a place and another place. On a board that changes, the lab adds four kinds:
    /// 16, a place closes; 17, it opens; 18, a query from one place to the other begins; 19, a segment of its path.
    pub events: Vec<[u32; 3]>,
    /// Whether there were more events than were kept.
    pub cut_short: bool,
    /// The checked path, or nothing.
    pub path: Vec<u32>,
    /// How it ended, in a few words: "cost 42", "no path", "gave up".
    pub outcome: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecordedAttempt {
    pub algorithm: String,
    /// How it ended: its score, or its status and the cause.
    pub outcome: String,
    pub recording: pathlab_core::Recording,
}
