//! Assignments: a chain of tasks that lives in its link, the pupils' attempts at it, and the formats
//! that carry both between teacher, pupil and learning platform.
//!
//! ```
//! use nimtower_model::assignment::{Assignment, Code};
//! use nimtower_model::lesson::Course;
//!
//! let code: Code = "1.d1700c0a.VMO8cm1lICYgTmltHmhhbm9pH2Rpc2tzPTIfaGlkZT1zb2x2ZR90YXNrPVNjaGFm\
//!     ZnN0IGR1IDM_Hm5pbR9oZWFwcz0yLDEfc2VlZD0xHmNhbGMfZXhwcj0yKjM".parse().unwrap();
//! let assignment = Assignment::read(code, &Course::default()).unwrap();
//! assert_eq!((assignment.title(), assignment.tasks().len()), ("Türme & Nim", 3));
//! ```

mod attempt;
mod code;
mod lzw;
pub mod package;
mod pasted;
pub mod player;
mod result;
mod result_code;
mod saved;
mod score;
pub mod scorm;
pub mod suspend;
mod task;
mod tasks;
pub(crate) mod zip;

pub use attempt::{Attempt, Mark, Marked, Progress, Standing};
pub use code::{BadCode, Code, Entry, MAX_CODE, MAX_TASKS};
pub use pasted::Pasted;
pub(crate) use pasted::unescape;
pub use player::Player;
pub use result::{Answer, MAX_NAME, ResultFile, Submission};
pub use result_code::{HandIn, RESULT};
pub use saved::SavedAttempts;
pub use score::Score;
pub use task::{Activity, MAX_WORK, Task, Work};
pub use tasks::Assignment;

/// The `save` name in what teachers hand out, so that a reload doesn't cost a pupil their work.
pub const SAVE: &str = "class";
