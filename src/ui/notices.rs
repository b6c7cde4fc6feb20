//! What the page says about itself: refusals and work in progress.

use yew::{AttrValue, Callback, Html, html};

use super::{Button, Icon};
use crate::i18n::{Lang, ui as text};

pub fn alert(message: impl Into<AttrValue>) -> Html {
    paragraph(message.into())
}

fn paragraph(message: AttrValue) -> Html {
    html! { <p class="alert" part="alert" role="alert">{ message }</p> }
}

/// A bar for a job that is `share` done, from 0 to 1, with a button that cancels it.
pub fn progress(lang: Lang, label: &'static str, share: f32, on_cancel: Callback<()>) -> Html {
    let percent = (share * 100.0) as u32;
    let cancel = Button::new(text::cancel(lang)).icon(Icon::CLOSE);
    html! {
        <div class="progress">
            <label>{ label }<progress max="100" value={percent.to_string()} /></label>
            { cancel.action("cancel").on_click(on_cancel) }
        </div>
    }
}
