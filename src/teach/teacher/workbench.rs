//! The second step: one task's instruction and rules, beside its live preview.

use std::rc::Rc;

use nimtower_model::assignment::{Activity, Task, Work};
use nimtower_model::exercise::Setup;
use nimtower_model::options::{Feature, Keyword};
use nimtower_model::teaching::Subject;
use nimtower_model::teaching::draft::{Draft, Edit};
use nimtower_model::teaching::page::Action;
use yew::prelude::*;

use super::parts::StepHeading;
use crate::browser::dom;
use crate::frame::Env;
use crate::i18n::{Lang, teach as text};
use crate::lesson::MaterialEditor;
use crate::ui::{Button, Icon, alert, checkbox};
use crate::widgets::exercise::ExerciseView;

const LEFT: Icon = Icon("M19 12H5m6-6-6 6 6 6");
const RIGHT: Icon = Icon("M5 12h14m-6-6 6 6-6 6");

#[derive(Properties, PartialEq)]
pub struct WorkbenchProps {
    pub env: Env,
    pub draft: Draft,
    pub is_faulty: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn Workbench(
    &WorkbenchProps { ref env, ref draft, is_faulty, ref send }: &WorkbenchProps,
) -> Html {
    let (lang, Some(index), Some(task)) = (env.lang, draft.selected, draft.task()) else {
        return Html::default();
    };
    let subject = Subject::of(task);
    let allow = |&feature: &Feature| {
        let on_change =
            send.reform(move |is_allowed| Action::Edit(Edit::Allow(feature, is_allowed)));
        checkbox(feature_name(subject, feature, lang), !task.hidden().contains(&feature), on_change)
    };
    let oninput =
        send.reform(|event: InputEvent| Action::Edit(Edit::Instruction(dom::value_of(&event))));
    let onward =
        Button::new(text::hand_out(lang)).icon(Icon::SHARE).class("primary").action("hand-out");
    let refused = Vec::from_iter(task.refused().iter().map(|it| it.option)).join(", ");
    let is_exercise = matches!(task.activity(), Activity::Exercise(_));
    html! {
        <section class="stack">
            <StepHeading number=2 label={text::set_up(lang)} />
            <div class="workbench">
                <div class="card stack">
                    if subject != Subject::Question {
                        <label class="field">
                            <span class="label">{ text::instruction(lang) }</span>
                            <textarea rows="3" maxlength="2000" value={draft.instruction.clone()} {oninput} />
                        </label>
                    }
                    <fieldset>
                        <legend class="label">{ text::allowed(lang) }</legend>
                        { for subject.features().iter().map(allow) }
                    </fieldset>
                    if task.is_open_ended() && is_exercise { <p class="note">{ text::unscored(lang) }</p> }
                    if is_faulty && is_exercise { { alert(text::Hopeless { subject: subject.keyword() }.text(lang)) } }
                    if !refused.is_empty() { { alert(text::RefusedOptions { options: refused }.text(lang)) } }
                    if let Some(button) = start_here(draft, task, lang) {
                        { button.on_click(send.reform(|()| Action::Edit(Edit::StartAtSelection))) }
                    }
                    <Order {lang} {index} count={draft.assignment.tasks().len()} {send} />
                    { onward.on_click(send.reform(|()| Action::GoToHandout)) }
                </div>
                <div class="teach-preview stack" role="group" aria-label={text::preview(lang)}>
                    <Preview key={draft.showing} env={env.clone()} {task} {send} />
                </div>
            </div>
        </section>
    }
}

/// For a table to explore, whose preview has another cell selected than pupils start with.
fn start_here(draft: &Draft, task: &Task, lang: Lang) -> Option<Button> {
    let Activity::Exercise(Setup::Table(setup)) = task.activity() else {
        return None;
    };
    let button = Button::new(text::start_at_cell(lang)).icon(Icon::FLAG).action("start-at-cell");
    let is_other = draft.selection.is_some() && draft.selection != setup.selection();
    setup.quiz.is_none().then(|| button.disabled(!is_other))
}

fn feature_name(subject: Subject, feature: Feature, lang: Lang) -> &'static str {
    match (feature, subject) {
        (Feature::Hint, Subject::Code) => text::starters(lang),
        (Feature::Views, Subject::Code) => text::calls(lang),
        (Feature::Hint, _) => text::hints(lang),
        (Feature::Solve, Subject::Hanoi) => text::solve(lang),
        (Feature::Solve, _) => text::show_answer(lang),
        (Feature::Undo, _) => text::undo(lang),
        (Feature::Timer, _) => text::timer(lang),
        (Feature::Minimum, _) => text::minimum(lang),
        (Feature::Views, Subject::Nim) => text::plot(lang),
        (Feature::Views, Subject::Table) => text::patterns(lang),
        (Feature::Views, _) => text::views(lang),
        (Feature::Explain, Subject::Nim) => text::analysis(lang),
        _ => text::explanations(lang),
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    env: Env,
    task: Rc<Task>,
    send: Callback<Action>,
}

/// The teacher keeps the set-up that pupils won't have.
#[component]
fn Preview(PreviewProps { env, task, send }: &PreviewProps) -> Html {
    let on_setup = use_callback(send.clone(), |it, send| send.emit(Action::Edit(Edit::SetUp(it))));
    let on_work = use_callback(send.clone(), |it, send| send.emit(Action::Edit(Edit::Try(it))));
    let on_change =
        use_callback(send.clone(), |it, send| send.emit(Action::Edit(Edit::Material(it))));
    let (env, mut hidden) = (env.clone(), task.hidden_from_pupils());
    hidden.retain(|feature| *feature != Feature::Setup);
    let note = text::PreviewNote { subject: Subject::of(task).keyword() }.text(env.lang);
    match (task.activity().clone(), task.start()) {
        (Activity::Exercise(setup), Work::Exercise(work)) => html! {
            <>
                <p class="note">{ note }</p>
                if let Some(instruction) = task.instruction() { <p class="task">{ instruction }</p> }
                <div><ExerciseView {env} {setup} {work} {hidden} starts_in_setup=true {on_setup} {on_work} /></div>
            </>
        },
        (Activity::Lesson(material, _), _) => {
            html! { <MaterialEditor {env} {material} {on_change} /> }
        }
        (Activity::Exercise(_), Work::Lesson(_)) => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct OrderProps {
    lang: Lang,
    index: usize,
    count: usize,
    send: Callback<Action>,
}

#[component]
fn Order(&OrderProps { lang, index, count, ref send }: &OrderProps) -> Html {
    let shift = |label: &'static str, icon, action, to: usize| {
        let button = Button::new(label).icon_only(icon).action(action).disabled(to >= count);
        button.on_click(send.reform(move |()| Action::Edit(Edit::Swap(to))))
    };
    let remove = Button::new(text::remove(lang)).icon(Icon::CLOSE).action("remove-task");
    html! {
        <div class="row">
            if count > 1 {
                { shift(text::earlier(lang), LEFT, "earlier", index.wrapping_sub(1)) }
                { shift(text::later(lang), RIGHT, "later", index + 1) }
            }
            { remove.counts_once().on_click(send.reform(|()| Action::Edit(Edit::Remove))) }
        </div>
    }
}
