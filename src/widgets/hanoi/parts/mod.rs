//! What stands around the board in more than one mode.

mod briefing;
mod controls;
mod message;
mod playback;
mod seat_board;
mod tally;
mod victory;

pub use briefing::Briefing;
pub use controls::controls;
pub use message::{ResumeOffer, message};
pub use playback::{SolverControls, play_button, speed_slider, timeline};
pub use seat_board::{gesture, seat_board};
pub use tally::tally;
pub use victory::victory;
