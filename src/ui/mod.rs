//! Controls that know no game.

mod bad_file;
mod button;
mod copy_field;
mod fields;
mod icon;
mod notices;
mod qr_code;
mod scheduler;
mod toolbox;

pub use bad_file::bad_file;
pub use button::{Button, guard_double_click};
pub use copy_field::copy_field;
pub use fields::{
    checkbox, choice, entry, file_button, select, slider, stepper, steps, text_field,
};
pub use icon::Icon;
pub use notices::{alert, progress};
pub use qr_code::QrCode;
pub use scheduler::draw_without_break;
pub use toolbox::{Tool, Toolbox};
