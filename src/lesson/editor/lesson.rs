//! Picks a built-in lesson or one of its steps, or takes a teacher's own text.

use nimtower_model::authoring::{Cause, Flaw, MOST_BYTES, Material};
use nimtower_model::lesson::{Library, Setup, Step, Work};
use nimtower_model::options::Feature;
use web_sys::File;
use yew::prelude::*;

use super::fields::text_area;
use crate::browser::{clock, files};
use crate::frame::{Env, Nested};
use crate::i18n::lesson_editor as text;
use crate::lesson::{BuiltIn, Lessons, words};
use crate::ui::{Button, Icon, alert, file_button, select};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub material: Material,
    pub on_change: Callback<Material>,
}

#[component]
pub fn LessonEditor(Props { env, material, on_change }: &Props) -> Html {
    let (lang, course) = (env.lang, BuiltIn::course());
    // The whole lesson's steps stay on offer while the chosen one is gone from the text.
    let whole = use_memo(material.with_only(None), |it| it.set_up(&course));
    let replaced_text = use_state(|| None::<String>);
    let unread_file = use_state(|| None::<Flaw>);
    let (name, own_text) = match material {
        Material::File { text, .. } => ("", Some(text.clone())),
        Material::Lesson { name, .. } => (name.as_str(), None),
        Material::Question(_) => ("", None),
    };
    let replace = {
        let (own_text, on_change) = (own_text.clone(), on_change.clone());
        let (replaced_text, unread_file) = (replaced_text.clone(), unread_file.setter());
        Callback::from(move |material| {
            replaced_text.set(own_text.clone().or_else(|| (*replaced_text).clone()));
            unread_file.set(None);
            on_change.emit(material);
        })
    };
    let on_files = {
        let (replace, unread_file) = (replace.clone(), unread_file.setter());
        Callback::from(move |chosen: Vec<File>| {
            let (replace, unread_file) = (replace.clone(), unread_file.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let Some(file) = chosen.first() else { return };
                match read(file).await {
                    Ok(text) => replace.emit(Material::file(text)),
                    Err(flaw) => unread_file.set(Some(flaw)),
                }
            });
        })
    };
    let take_text = |label, action, text: &String| {
        let text = text.clone();
        Button::new(label)
            .action(action)
            .on_click(replace.reform(move |()| Material::file(text.clone())))
    };

    let own = own_text.iter().map(|_| (String::new(), text::own_lesson(lang).into()));
    let lessons = course.lessons().iter().map(|it| (it.id.clone(), it.edition(lang).title.clone()));
    let step = |(number, step): (usize, &Step)| {
        (step.name.clone(), format!("{number}. {}", step.title.plain()))
    };
    let steps = (1..).zip(whole.iter().flat_map(|it| it.steps(lang))).map(step);
    let steps =
        Vec::from_iter([(String::new(), text::all_steps(lang).into())].into_iter().chain(steps));
    let on_step = {
        let material = material.clone();
        on_change
            .reform(move |name: String| material.with_only(Some(name).filter(|it| !it.is_empty())))
    };
    html! {
        <div class="stack lesson-editor">
            <div class="lesson-fields">
                { select(text::lesson(lang), &Vec::from_iter(lessons.chain(own)), name, replace.reform(|id: String| Material::lesson(&id))) }
                { select(text::steps(lang), &steps, material.only().unwrap_or_default(), on_step) }
            </div>
            <div class="row">
                if let Some(lesson) = course.find(name) {
                    { take_text(text::adapt(lang), "adapt-lesson", &lesson.edition(lang).markdown) }
                }
                { file_button(text::open_file(lang), false, on_files) }
                { own_text.clone().map(|it| save_button(it, env)) }
                if let Some(replaced) = replaced_text.as_ref().filter(|it| own_text.as_ref() != Some(it)) {
                    { take_text(text::bring_back(lang), "bring-back-text", replaced) }
                }
            </div>
            { unread_file.as_ref().map(|flaw| alert(words::flaw(flaw, lang))) }
            if let Some(own_text) = &own_text {
                { text_area(text::lesson_text(lang), "lesson", 16, own_text, {
                    let only = material.only().map(String::from);
                    on_change.reform(move |text| Material::File { text, only: only.clone() })
                }) }
            }
            { preview(&whole, material, env) }
        </div>
    }
}

async fn read(file: &File) -> Result<String, Flaw> {
    if file.size() > MOST_BYTES as f64 {
        return Err(Flaw::from(Cause::TooLarge).with(MOST_BYTES / 1000));
    }
    Material::decode(&files::read(file).await.ok_or(Cause::Encoding)?)
}

fn save_button(own_text: String, env: &Env) -> Html {
    let name = text::file_name(env.lang);
    let save =
        Callback::from(move |()| files::download(name, "text/markdown", own_text.as_bytes()));
    Button::new(text::save_file(env.lang)).icon(Icon::DOWNLOAD).action("save-lesson").on_click(save)
}

fn preview(whole: &Result<Setup, Flaw>, material: &Material, env: &Env) -> Html {
    match whole.clone().and_then(|it| material.narrow(it)) {
        Err(flaw) => {
            html! { <p class="alert" role="status" data-check="flawed">{ words::flaw(&flaw, env.lang) }</p> }
        }
        Ok(setup) => html! { <Preview env={env.clone()} {setup} /> },
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    env: Env,
    setup: Setup,
}

/// It opens anew with each change of the lesson, at the step that was on show.
#[component]
fn Preview(PreviewProps { env, setup }: &PreviewProps) -> Html {
    let step = use_state_eq(|| None);
    let key = use_memo(setup.clone(), |_| clock::entropy());
    let work = Work { step: (*step).clone(), ..Default::default() };
    let on_work = Callback::from(move |work: Work| step.set(work.step));
    html! {
        <div class="card">
            <Nested<Lessons> key={*key} env={env.clone()} setup={setup.clone()} {work}
                hidden={vec![Feature::Setup, Feature::Share]} {on_work} />
        </div>
    }
}
