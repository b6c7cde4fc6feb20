//! The open task's widget, and the way on once it is done.

use std::rc::Rc;

use nimtower_model::assignment::player::Action;
use nimtower_model::assignment::{Standing, Task, Work};
use yew::prelude::*;

use crate::frame::Env;
use crate::i18n::assignment as text;
use crate::teach::task::TaskWidget;
use crate::ui::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct OpenTaskProps {
    pub env: Env,
    pub task: Rc<Task>,
    pub index: usize,
    pub is_last: bool,
    pub showing: u32,
    pub work: Work,
    pub standing: Standing,
    pub send: Callback<Action>,
}

#[component]
pub fn OpenTask(props: &OpenTaskProps) -> Html {
    let &OpenTaskProps { ref env, ref task, index, showing, ref send, .. } = props;
    let lang = env.lang;
    let on_work = use_callback((send.clone(), showing), |work, (send, showing)| {
        send.emit(Action::Work(*showing, Box::new(work)));
    });
    let praise = match props.standing {
        Standing::Done(mark) => Some(text::TaskDone { score: mark.score }.text(lang)),
        Standing::Opened => Some(text::take_your_time(lang).into()),
        Standing::Unscored { is_answered: true } => Some(text::answer_kept(lang).into()),
        _ => None,
    };
    let label = if props.is_last { text::to_summary(lang) } else { text::next(lang) };
    let onward = Button::new(label).icon(Icon::NEXT).class("primary").action("continue");
    let instruction = task.instruction().map(|it| AttrValue::from(it.to_owned()));
    html! {
        <div class="stack">
            <div>
                <TaskWidget key={showing} env={env.clone()} activity={task.activity().clone()} work={props.work.clone()}
                    hidden={task.hidden_from_pupils()} {instruction} {on_work} />
            </div>
            <div role="status">
                if let Some(praise) = praise {
                    <div class="success row apart">
                        <p>{ praise }</p>
                        { onward.on_click(send.reform(move |()| Action::Jump(index + 1))) }
                    </div>
                }
            </div>
        </div>
    }
}
