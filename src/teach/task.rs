//! A task's widget, and how a task stands.

use nimtower_model::assignment::{Activity, Standing, Work};
use nimtower_model::options::Feature;
use yew::prelude::*;

use super::words;
use crate::frame::{Env, Nested};
use crate::i18n::{Lang, assignment as text};
use crate::lesson::Lessons;
use crate::ui::{Icon, alert};
use crate::widgets::exercise::ExerciseView;

#[derive(Properties, PartialEq)]
pub struct TaskWidgetProps {
    pub env: Env,
    pub activity: Activity,
    /// The widget opens with it. Give the component another `key` to open it anew.
    pub work: Work,
    pub hidden: Vec<Feature>,
    #[prop_or_default]
    pub instruction: Option<AttrValue>,
    #[prop_or_default]
    pub on_work: Callback<Work>,
}

#[component]
pub fn TaskWidget(props: &TaskWidgetProps) -> Html {
    let on_exercise =
        use_callback(props.on_work.clone(), |work, on_work| on_work.emit(Work::Exercise(work)));
    let on_lesson =
        use_callback(props.on_work.clone(), |work, on_work| on_work.emit(Work::Lesson(work)));
    let (env, hidden, task) = (props.env.clone(), props.hidden.clone(), props.instruction.clone());
    match (props.activity.clone(), props.work.clone()) {
        (Activity::Exercise(setup), Work::Exercise(work)) => {
            html! { <ExerciseView {env} {setup} {work} {hidden} {task} on_work={on_exercise} /> }
        }
        (Activity::Lesson(_, Ok(setup)), Work::Lesson(work)) => {
            html! { <Nested<Lessons> {env} {setup} {work} {hidden} {task} on_work={on_lesson} /> }
        }
        _ => alert(text::task_damaged(env.lang)),
    }
}

#[derive(Properties, PartialEq)]
pub struct TaskMarkProps {
    pub lang: Lang,
    pub standing: Standing,
    /// How often a quiz was taken.
    pub tries: u32,
}

/// The score and the status, as a table shows them.
#[component]
pub fn TaskMark(&TaskMarkProps { lang, standing, tries }: &TaskMarkProps) -> Html {
    let status = match standing {
        Standing::Done(_) if tries > 1 => text::DoneAtTry { tries }.text(lang),
        _ => words::standing(lang, standing).into(),
    };
    html! {
        <span class="task-mark">
            if standing.is_done() { { Icon::CHECK.view() } }
            if let Some(mark) = standing.mark() { <b>{ text::Percent { score: mark.score }.text(lang) }</b>{ " " } }
            <span class="note">{ status }</span>
        </span>
    }
}
