//! Controls that know no game.

mod button;
mod copy_field;
mod fields;
mod icon;
mod notices;
mod qr_code;
mod toolbox;

use std::rc::Rc;

pub use button::Button;
pub use copy_field::copy_field;
pub use fields::{checkbox, choice, entry, file_button, select, slider, stepper, text_field};
pub use icon::Icon;
pub use notices::{alert, progress};
pub use qr_code::QrCode;
pub use toolbox::{Tool, Toolbox};
use yew::Callback;

/// A callback into `owner` that doesn't keep it alive.
pub fn handler<T: 'static, In>(
    owner: &Rc<T>,
    handle: impl Fn(&Rc<T>, In) + 'static,
) -> Callback<In> {
    let owner = Rc::downgrade(owner);
    Callback::from(move |input| {
        if let Some(owner) = owner.upgrade() {
            handle(&owner, input);
        }
    })
}
