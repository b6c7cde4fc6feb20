//! The first two steps of the teacher's page: choosing tasks, and setting one up.

use std::rc::Rc;

use nimtower_model::assignment::{Subject, Task};
use nimtower_model::options::{Feature, Keyword};
use web_sys::{File, InputEvent, MouseEvent};
use yew::{AttrValue, Callback, Html, html};

use super::draft::Draft;
use super::tasks;
use crate::browser::{dom, files};
use crate::i18n::{Lang, teach as text};
use crate::lesson::BuiltIn;
use crate::ui::{Button, Icon, alert, checkbox, file_button, handler, select, text_field};
use nimtower_model::lesson::Library;

type Label = fn(Lang) -> &'static str;

const LEFT: Icon = Icon("M19 12H5m6-6-6 6 6 6");
const RIGHT: Icon = Icon("M5 12h14m-6-6 6 6-6 6");
/// An offline file or a package has its assignment within this many bytes of its start.
const HEAD_BYTES: usize = 200_000;
/// Far more than an offline file or a package has.
const MOST_FILE_BYTES: f64 = 100e6;

#[rustfmt::skip]
const SUBJECTS: [(Subject, Icon, Label, Label); 5] = [
    (Subject::Hanoi, Icon("M12 4v4M9 8h6v4H9zM6 12h12v4H6zM3 16h18v4H3z"), text::hanoi, text::hanoi_use),
    (Subject::Lesson, Icon("M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14"), text::lesson, text::lesson_use),
    (Subject::Nim, Icon("M5 20v-7m7 7V9m7 11V5M5 10V9m7-3V5m7-3v.1"), text::nim, text::nim_use),
    (Subject::Table, Icon("M4 4h16v16H4zM4 9h16M9 4v16M4 14.5h16M14.5 4v16"), text::table, text::table_use),
    (Subject::Calc, Icon("M5 3h14v18H5zM8 7h8M9 12h.1M15 12h.1M9 17h.1M15 17h.1"), text::calc, text::calc_use),
];

/// The features that a teacher may take away.
fn features(subject: Subject) -> &'static [(Feature, Label)] {
    const HINT: (Feature, Label) = (Feature::Hint, text::hints);
    const UNDO: (Feature, Label) = (Feature::Undo, text::undo);
    const EXPLAIN: (Feature, Label) = (Feature::Explain, text::explanations);
    match subject {
        Subject::Hanoi => &[
            HINT,
            (Feature::Solve, text::solve),
            UNDO,
            (Feature::Timer, text::timer),
            (Feature::Views, text::views),
        ],
        Subject::Nim => &[
            HINT,
            UNDO,
            (Feature::Explain, text::analysis),
            (Feature::Views, text::plot),
        ],
        Subject::Table => &[EXPLAIN, (Feature::Views, text::patterns)],
        Subject::Calc => &[EXPLAIN],
        Subject::Lesson => &[HINT, (Feature::Solve, text::show_answer)],
    }
}

pub fn step_heading(number: &'static str, label: &'static str) -> Html {
    html! { <h3 class="teach-step"><span>{ number }</span>{ label }</h3> }
}

/// A large button with a name and a line on what it is for.
pub fn tile(
    name: &'static str,
    icon: Icon,
    texts: [&'static str; 2],
    is_pressed: Option<bool>,
    on_click: Callback<()>,
) -> Html {
    let pressed = is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" });
    html! {
        <button type="button" class="button" data-tile={name} aria-pressed={pressed}
            onclick={on_click.reform(|_: MouseEvent| ())}>
            { icon.view() }<b>{ texts[0] }</b>{ " " }<span class="note">{ texts[1] }</span>
        </button>
    }
}

pub fn view(draft: &Rc<Draft>, lang: Lang) -> Html {
    let task = draft.task();
    let has_tasks = !draft.assignment.borrow().tasks.is_empty();
    let restore = Button::new(text::restore(lang))
        .icon(Icon::UNDO)
        .class("quiet");
    html! {
        <>
            <section class="stack">
                { step_heading("1", text::choose(lang)) }
                if has_tasks { { chain(draft, lang) } }
                if draft.removed.borrow().is_some() {
                    <div>{ restore.action("restore").on_click(handler(draft, |draft, ()| draft.restore())) }</div>
                }
                if task.is_none() { { chooser(draft, lang) } }
                if let Some(why) = draft.refusal.get() { { alert(tasks::bad_code(lang, why)) } }
            </section>
            if let Some(task) = task { { set_up(draft, &task, lang) } }
        </>
    }
}

/// The steps that follow, for a page that has no task yet.
pub fn outlook(lang: Lang) -> Html {
    let step = |number, heading: Label, line: Label| {
        html! {
            <section class="teach-ahead">
                { step_heading(number, heading(lang)) }
                <p>{ line(lang) }</p>
            </section>
        }
    };
    html! {
        <>
            { step("2", text::set_up, text::set_up_ahead) }
            { step("3", text::hand_out, text::hand_out_ahead) }
        </>
    }
}

fn chain(draft: &Rc<Draft>, lang: Lang) -> Html {
    let selected = draft.selected.get();
    let pick = |index| handler(draft, move |draft, ()| draft.select(index));
    let link = |(index, task): (usize, &Task)| {
        let button = Button::new(format!("{}. {}", index + 1, tasks::name(lang, task)));
        button
            .pressed(selected == Some(index))
            .on_click(pick(Some(index)))
    };
    let add = Button::new(text::add(lang))
        .icon(Icon::PLUS)
        .class("quiet")
        .action("add-task");
    let last = draft.assignment.borrow().tasks.len().checked_sub(1);
    let add = add
        .expanded(selected.is_none())
        .on_click(pick(last.filter(|_| selected.is_none())));
    html! {
        <div class="chain row">
            { for draft.assignment.borrow().tasks.iter().enumerate().map(link) }
            { add }
        </div>
    }
}

fn chooser(draft: &Rc<Draft>, lang: Lang) -> Html {
    let offer = |&(subject, icon, name, purpose): &(Subject, Icon, Label, Label)| {
        let add = handler(draft, move |draft, ()| draft.add(subject));
        tile(
            subject.keyword(),
            icon,
            [name(lang), purpose(lang)],
            None,
            add,
        )
    };
    let paste = handler(draft, |draft, text: String| {
        draft.pasted.replace(text.clone());
        draft.paste(&text);
    });
    html! {
        <>
            <div class="teach-tiles">{ for SUBJECTS.iter().map(offer) }</div>
            <div class="row fields teach-line">
                { text_field(text::paste_link(lang), &draft.pasted.borrow(), paste) }
                { file_button(text::open_file(lang), false, handler(draft, open_file)) }
            </div>
        </>
    }
}

/// A package is not compressed, so its assignment can be found as that of an HTML file is.
fn open_file(draft: &Rc<Draft>, chosen: Vec<File>) {
    let Some(file) = chosen.into_iter().next() else {
        return;
    };
    let paste = handler(draft, |draft, text: String| draft.paste(&text));
    wasm_bindgen_futures::spawn_local(async move {
        let bytes = if file.size() <= MOST_FILE_BYTES {
            files::read(&file).await
        } else {
            None
        };
        let head = bytes
            .as_ref()
            .map(|bytes| &bytes[..bytes.len().min(HEAD_BYTES)]);
        let text = String::from_utf8_lossy(head.unwrap_or_default());
        let start = text.find("<nimtower-assignment");
        paste.emit(start.map_or(file.name(), |start| text[start..].into()));
    });
}

fn set_up(draft: &Rc<Draft>, task: &Task, lang: Lang) -> Html {
    let hidden = task.hidden();
    let allow = |&(feature, label): &(Feature, Label)| {
        let change = move |draft: &Rc<Draft>, is_allowed: bool| {
            draft.edit_and_show(&|task| task.set_hidden(feature, !is_allowed));
        };
        checkbox(
            label(lang),
            !hidden.contains(&feature),
            handler(draft, change),
        )
    };
    let oninput = handler(draft, |draft, event: InputEvent| {
        draft.instruct(dom::value_of(&event))
    });
    let value = AttrValue::from(draft.instruction.borrow().clone());
    let onward = Button::new(text::hand_out(lang))
        .icon(Icon::SHARE)
        .class("primary");
    let preview = draft.preview.borrow();
    let preview = preview.as_ref().map(|it| it.view(lang, draft.wire.theme()));
    html! {
        <section class="stack">
            { step_heading("2", text::set_up(lang)) }
            <div class="workbench">
                <div class="card stack">
                    if task.subject == Subject::Lesson { { lesson_choice(draft, task, lang) } }
                    <label class="field">
                        <span class="label">{ text::instruction(lang) }</span>
                        <textarea rows="3" maxlength="2000" {value} {oninput} />
                    </label>
                    <fieldset>
                        <legend class="label">{ text::allowed(lang) }</legend>
                        { for features(task.subject).iter().map(allow) }
                    </fieldset>
                    if !task.is_scored() { <p class="note">{ text::unscored(lang) }</p> }
                    if task.is_hopeless() { { alert(text::hopeless(lang)) } }
                    { order(draft, lang) }
                    { onward.action("hand-out").on_click(handler(draft, |draft, ()| draft.reveal(".handout"))) }
                </div>
                <div class="teach-preview stack" role="group" aria-label={text::preview(lang)}>
                    <p class="note">{ text::PreviewNote { subject: task.subject.keyword() }.text(lang) }</p>
                    if let Some(instruction) = task.options.get("task") { <p class="task">{ instruction }</p> }
                    <div>{ preview.unwrap_or_default() }</div>
                </div>
            </div>
        </section>
    }
}

fn lesson_choice(draft: &Rc<Draft>, task: &Task, lang: Lang) -> Html {
    let lessons: Vec<_> = BuiltIn::course()
        .lessons()
        .iter()
        .map(|it| (it.id.clone(), it.edition(lang).title.clone()))
        .collect();
    let pick = handler(draft, |draft, id: String| {
        draft.edit_and_show(&|task| task.options.set("name", &id));
    });
    select(
        text::lesson(lang),
        &lessons,
        task.options.get("name").unwrap_or_default(),
        pick,
    )
}

fn order(draft: &Rc<Draft>, lang: Lang) -> Html {
    let index = draft.selected.get().unwrap_or_default();
    let count = draft.assignment.borrow().tasks.len();
    let shift = |label: &'static str, icon, action, to: usize| {
        let button = Button::new(label)
            .icon_only(icon)
            .action(action)
            .disabled(to >= count);
        button.on_click(handler(draft, move |draft, ()| draft.swap(to)))
    };
    let remove = Button::new(text::remove(lang))
        .icon(Icon::CLOSE)
        .action("remove-task");
    html! {
        <div class="row">
            if count > 1 {
                { shift(text::earlier(lang), LEFT, "earlier", index.wrapping_sub(1)) }
                { shift(text::later(lang), RIGHT, "later", index + 1) }
            }
            { remove.on_click(handler(draft, move |draft, ()| draft.remove(index))) }
        </div>
    }
}
