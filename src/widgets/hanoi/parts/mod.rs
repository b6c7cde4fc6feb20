//! What stands around the board in more than one mode.

mod briefing;
mod controls;
mod heading;
mod message;
mod playback;
mod seat_board;
mod tally;
mod victory;

pub use briefing::briefing;
pub use controls::controls_and_message;
pub use heading::heading;
pub use message::ResumeOffer;
pub use playback::{SolverControls, play_button, speed_slider, timeline};
pub use seat_board::arena;
pub use tally::tally;
pub use victory::victory;
