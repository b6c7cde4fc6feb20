//! The name of the open task, and the ways to the others.

use std::rc::Rc;

use nimtower_model::assignment::Assignment;
use nimtower_model::assignment::player::Action;
use nimtower_model::teaching::Subject;
use yew::prelude::*;

use crate::i18n::{Lang, assignment as text};
use crate::teach::words;
use crate::ui::{Button, Icon};

const LIST: Icon = Icon("M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1");

#[derive(Properties, PartialEq)]
pub struct BarProps {
    pub lang: Lang,
    pub assignment: Rc<Assignment>,
    /// The open task, or the number of tasks for the summary.
    pub page: usize,
    /// One for each task.
    pub done: Vec<bool>,
    pub send: Callback<Action>,
}

#[component]
pub fn Bar(props: &BarProps) -> Html {
    let &BarProps { lang, ref assignment, page, ref done, ref send } = props;
    let (task, count) = (assignment.tasks().get(page), done.len());
    let heading = match task {
        None => text::summary(lang).into(),
        // A question is named by its first words, which stand right below.
        Some(task) if Subject::of(task) == Subject::Question => text::question(lang).into(),
        Some(task) => words::task_name(lang, task),
    };
    let place =
        (page < count && count > 1).then(|| text::Place { number: page + 1, count }.text(lang));
    let title = Some(assignment.title().to_owned()).filter(|it| !it.is_empty());
    let above: Vec<_> = title.into_iter().chain(place).collect();
    let step = |label: &'static str, icon, action, class, to: usize| {
        let button = Button::new(label).icon_only(icon).action(action).class(class);
        button.disabled(to == page).on_click(send.reform(move |()| Action::Go(to)))
    };
    let onward = if done.get(page) == Some(&true) { "primary" } else { "quiet" };
    let pip = |(index, is_done): (usize, &bool)| {
        html! { <i class={classes!(is_done.then_some("done"), (index == page).then_some("here"))} /> }
    };
    html! {
        <div class="assignment-bar">
            <div>
                <p class="note">{ above.join(" · ") }</p>
                <h2 class="assignment-heading" tabindex="-1" aria-live="polite">{ heading }</h2>
            </div>
            { step(text::previous(lang), Icon::BACK, "previous-task", "quiet", page.saturating_sub(1)) }
            { step(text::summary(lang), LIST, "summary", "quiet", count) }
            { step(text::next(lang), Icon::NEXT, "next-task", onward, count.min(page + 1)) }
            <div class="pips" aria-hidden="true">{ for done.iter().enumerate().map(pip) }</div>
        </div>
    }
}
