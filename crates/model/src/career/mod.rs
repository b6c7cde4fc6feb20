//! Reasons to come back to the Tower of Hanoi: levels, a daily puzzle, stars and streaks. It knows
//! puzzles, but no game in progress: a game holds a [`Career`], and tells it of each win.

mod achievements;
mod daily;
mod date;
mod levels;
mod progress;
mod stars;
mod stop;

pub use achievements::{Achievements, Attempt};
pub use daily::{daily_puzzle, daily_range};
pub use date::{Date, Month, Weekday};
pub use levels::{Chapter, Level};
pub use progress::{Career, PersonalBest, Win};
pub use stars::{Aid, Stars};
pub use stop::{BadDate, Stop};
