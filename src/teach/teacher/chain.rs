//! The first step of making an assignment: its tasks, and the choice of a further one.

use std::rc::Rc;

use nimtower_model::assignment::Task;
use nimtower_model::options::Keyword;
use nimtower_model::teaching::Subject;
use nimtower_model::teaching::draft::{Draft, Edit, Refusal};
use nimtower_model::teaching::page::Action;
use yew::prelude::*;

use super::files;
use super::parts::{StepHeading, Tile};
use crate::i18n::{Lang, teach as text};
use crate::teach::words;
use crate::ui::{Button, Icon, alert, file_button, text_field};

const WARNING: Icon = Icon("M12 3 2 20h20zm0 7v4m0 3v.1");

#[derive(Properties, PartialEq)]
pub struct ChainProps {
    pub lang: Lang,
    pub draft: Draft,
    pub faulty: Vec<usize>,
    /// The title of the assignment that was edited last, if it can be resumed.
    pub earlier: Option<String>,
    pub send: Callback<Action>,
}

#[component]
pub fn Chain(
    &ChainProps { lang, ref draft, ref faulty, ref earlier, ref send }: &ChainProps,
) -> Html {
    let (tasks, selected) = (draft.assignment.tasks(), draft.selected);
    let select = |index| send.reform(move |()| Action::Edit(Edit::Select(index)));
    let link = |(index, task): (usize, &Rc<Task>)| {
        let button = Button::new(words::numbered_name(lang, index, task));
        let button = if faulty.contains(&index) { button.icon(WARNING) } else { button };
        button.pressed(selected == Some(index)).on_click(select(Some(index)))
    };
    let add = Button::new(text::add(lang)).icon(Icon::PLUS).class("quiet").action("add-task");
    let toggle_choice = select(tasks.len().checked_sub(1).filter(|_| selected.is_none()));
    let restore =
        Button::new(text::restore(lang)).icon(Icon::UNDO).class("quiet").action("restore");
    let resume = earlier.as_ref().map(|title| match title.is_empty() {
        true => text::resume(lang).into(),
        false => text::ResumeTitled { title }.text(lang),
    });
    let resume = resume.map(|label| Button::new(label).icon(Icon::PLAY).action("resume-draft"));
    let refusal = draft.refusal.map(|why| match why {
        Refusal::Code(why) => words::bad_code(lang, why),
        Refusal::AlreadyOpen => text::already_open(lang).into(),
    });
    html! {
        <section class="stack">
            <StepHeading number=1 label={text::choose(lang)} />
            if !tasks.is_empty() {
                <div class="chain row">
                    { for tasks.iter().enumerate().map(link) }
                    { add.expanded(selected.is_none()).on_click(toggle_choice) }
                </div>
            }
            if !draft.removed.is_empty() { <div>{ restore.on_click(send.reform(|()| Action::Edit(Edit::Restore))) }</div> }
            if let Some(resume) = resume { <div>{ resume.on_click(send.reform(|()| Action::ResumeDraft)) }</div> }
            if selected.is_none() { <Subjects {lang} pasted={draft.pasted.clone()} {send} /> }
            if let Some(refusal) = refusal { { alert(refusal) } }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct SubjectsProps {
    lang: Lang,
    pasted: AttrValue,
    send: Callback<Action>,
}

#[component]
fn Subjects(&SubjectsProps { lang, ref pasted, ref send }: &SubjectsProps) -> Html {
    let offer = |subject: Subject| {
        let (icon, label, purpose) = describe(subject, lang);
        let on_click = send.reform(move |_| Action::Edit(Edit::Add(subject)));
        html! { <Tile name={subject.keyword()} {icon} {label} {purpose} {on_click} /> }
    };
    let open = send.filter_reform(|chosen| files::uploads(chosen).pop().map(Action::OpenFile));
    html! {
        <>
            <div class="teach-tiles thirds">{ for Subject::all().map(offer) }</div>
            <div class="row fields teach-line">
                { text_field(text::paste_link(lang), pasted, send.reform(|it| Action::Edit(Edit::Paste(it)))) }
                { file_button(text::open_file(lang), false, Callback::from(move |it| _ = open.emit(it))) }
            </div>
        </>
    }
}

#[rustfmt::skip]
fn describe(subject: Subject, lang: Lang) -> (Icon, &'static str, &'static str) {
    match subject {
        Subject::Question => (Icon("M4 4h16v13H9l-5 4zM9.8 8.7a2.3 2.3 0 1 1 2.2 2.8M12 14v.1"), text::question(lang), text::question_use(lang)),
        Subject::Hanoi => (Icon("M12 4v4M9 8h6v4H9zM6 12h12v4H6zM3 16h18v4H3z"), text::hanoi(lang), text::hanoi_use(lang)),
        Subject::Lesson => (Icon("M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14"), text::lesson(lang), text::lesson_use(lang)),
        Subject::Nim => (Icon("M5 20v-7m7 7V9m7 11V5M5 10V9m7-3V5m7-3v.1"), text::nim(lang), text::nim_use(lang)),
        Subject::Table => (Icon("M4 4h16v16H4zM4 9h16M9 4v16M4 14.5h16M14.5 4v16"), text::table(lang), text::table_use(lang)),
        Subject::Calc => (Icon("M5 3h14v18H5zM8 7h8M9 12h.1M15 12h.1M9 17h.1M15 17h.1"), text::calc(lang), text::calc_use(lang)),
        Subject::Code => (Icon("m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14"), text::code(lang), text::code_use(lang)),
    }
}
