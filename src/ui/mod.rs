//! Controls that know no game.

mod bad_file;
mod button;
mod copy_field;
mod double_tap;
mod fields;
mod icon;
mod notices;
mod qr_code;
mod scheduler;
mod toolbox;

pub use bad_file::bad_file;
pub use button::Button;
pub use copy_field::copy_field;
pub use double_tap::{ends_double_tap, guard_double_click};
pub use fields::{
    checkbox, choice, entry, file_button, select, slider, stepper, steps, text_field,
};
pub use icon::Icon;
pub use notices::{alert, progress};
pub use qr_code::QrCode;
pub use scheduler::draw_without_break;
pub use toolbox::{Tool, Toolbox};
