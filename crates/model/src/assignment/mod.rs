//! Assignments: a chain of tasks that lives in its link, a pupil's progress on it, and the files
//! that carry both between teacher, pupil and learning platform.
//!
//! ```
//! use nimtower_model::assignment::{Assignment, Subject, Task};
//! use nimtower_model::options::Options;
//!
//! let tower = Task::new(Subject::Hanoi, Options::from_query("disks=3&hide=solve"));
//! let assignment = Assignment { title: "Monday".into(), tasks: vec![tower] };
//! assert_eq!(Assignment::from_code(&assignment.code()), Ok(assignment));
//! ```

pub mod class;
mod code;
pub mod csv;
mod lzw;
pub mod package;
mod progress;
pub mod qr;
mod result;
pub mod scorm;
pub mod suspend;
mod task;
mod zip;

pub use code::{Assignment, BadCode, MAX_CODE, MAX_TASKS};
pub use progress::{Attempt, MAX_WORK, Progress, Score};
pub use result::{Answer, MAX_NAME, ResultFile};
pub use task::{Subject, Task};

/// The options of `#/assignment`, in the order in which they are read.
pub const OPTIONS: &[&str] = &["tasks", "scorm", "progress"];
pub const ELEMENT: &str = "nimtower-assignment";
/// The `save` name in what teachers hand out, so that a reload doesn't cost a pupil their work.
pub const SAVE: &str = "class";
