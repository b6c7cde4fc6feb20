//! The sheets of a [`Career`](nimtower_model::career::Career): the map of levels, the calendar of
//! daily puzzles, and one's own figures.

mod calendar;
mod chooser;
mod figures;
mod friend;
mod map;
mod plot;
mod sheet;
mod words;

pub use friend::{ChallengeFriend, beat_in_words};
pub use sheet::CareerSheet;
pub use words::{explain_bad_date, next_label, stop_idea, stop_title};
