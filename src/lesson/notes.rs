//! The teacher's notes, with the way to the worksheet and its key.

use std::rc::Rc;

use nimtower_model::lesson::Lesson;
use yew::prelude::*;

use super::link::Destination;
use super::{prose, words};
use crate::frame::Env;
use crate::i18n::lessons as text;
use crate::ui::Icon;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub lesson: Rc<Lesson>,
    pub worksheet: Destination,
    pub answers: Option<Destination>,
}

#[component]
pub fn Notes(Props { env, lesson, worksheet, answers }: &Props) -> Html {
    let edition = lesson.edition(env.lang);
    let label = |label: &'static str| html! { <>{ Icon::PRINT.view() }<span>{ label }</span></> };
    html! {
        <div class="stack lesson-notes">
            <p class="note">{ words::facts(edition, env.lang) }</p>
            { prose::block(&edition.notes, "prose", env) }
            <div class="row">
                { worksheet.link("button", "worksheet", label(text::worksheet(env.lang))) }
                { answers.as_ref().map(|it| it.link("button", "key", label(text::key(env.lang)))) }
            </div>
        </div>
    }
}
