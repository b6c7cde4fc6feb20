//! Trouble with saving. Its place under the widget is mostly out of sight, so on the site it floats
//! over the header until it has been read.

use std::cell::Cell;

use nimtower_model::saving::Notice;
use nimtower_model::stored::Unreadable;
use yew::{Callback, Html, classes, html};

use super::Env;
use crate::i18n::{Lang, frame as text};
use crate::ui::{Button, Icon, alert};

thread_local! {
    /// With a blocked storage, every page of the site would say it again.
    static READ: Cell<Option<Notice>> = const { Cell::new(None) };
}

pub(super) fn view(notice: Notice, env: &Env, redraw: Callback<()>) -> Html {
    let floats = env.is_site && READ.get() != Some(notice);
    let close = Button::new(text::close_notice(env.lang)).icon_only(Icon::CLOSE).class("quiet");
    let on_read = redraw.reform(move |()| READ.set(Some(notice)));
    html! {
        <div class={classes!("save-notice", floats.then_some("floating"))}>
            { alert(words(notice, env.lang)) }
            if floats { { close.action("close-notice").on_click(on_read) } }
        </div>
    }
}

fn words(notice: Notice, lang: Lang) -> &'static str {
    match notice {
        Notice::NotSaved => text::not_saved(lang),
        Notice::MadeRoom => text::made_room(lang),
        Notice::OtherTab => text::other_tab(lang),
        Notice::Deleted => text::save_deleted(lang),
        Notice::Unreadable(Unreadable::Damaged) => text::save_damaged(lang),
        Notice::Unreadable(Unreadable::Newer) => text::save_newer(lang),
    }
}
