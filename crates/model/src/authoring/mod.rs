//! Compiles what authors write: Markdown, lessons, and a teacher's own questions.
//!
//! The build runs it on `content/`, and the browser on what a teacher brings. Only the pages that
//! call it have to load it.

mod answer_part;
mod budget;
mod flaw;
mod lesson;
mod markdown;
mod material;
mod question;

pub use answer_part::AnswerPart;
use budget::Budget;
pub use flaw::{Cause, Flaw};
pub use lesson::{MOST_BYTES, compile, is_name, shape};
pub use markdown::{Author, Markdown};
pub use material::Material;
pub use question::OwnQuestion;
