//! The sheets of a [`Career`](nimtower_model::career::Career): the map of levels, the calendar of
//! daily puzzles, and one's own figures.

mod calendar;
mod chooser;
mod figures;
mod map;
mod plot;
mod words;

pub use calendar::DailyCalendar;
pub use figures::Figures;
pub use map::LevelMap;
pub use words::{explain_bad_date, stop_idea, stop_title};
