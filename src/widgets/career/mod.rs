//! The sheets of a [`Career`](nimtower_model::career::Career): the map of levels, the calendar of
//! daily puzzles, and one's own figures.

mod calendar;
mod chooser;
mod figures;
mod map;
mod plot;
mod sheet;
mod words;

pub use sheet::CareerSheet;
pub use words::{explain_bad_date, stop_idea, stop_title};
