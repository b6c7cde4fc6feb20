//! Where a teacher picks a lesson, brings one, or writes a question.

mod choices;
mod fields;
mod lesson;
mod question;
mod widget;

use lesson::LessonEditor;
use nimtower_model::authoring::Material;
use question::QuestionEditor;
use yew::prelude::*;

use crate::frame::Env;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub material: Material,
    pub on_change: Callback<Material>,
}

#[component]
pub fn MaterialEditor(Props { env, material, on_change }: &Props) -> Html {
    let env = env.clone();
    match material {
        Material::Question(question) => {
            let on_change = on_change.reform(|it| Material::Question(Box::new(it)));
            html! { <QuestionEditor {env} question={(**question).clone()} {on_change} /> }
        }
        Material::Lesson { .. } | Material::File { .. } => {
            html! { <LessonEditor {env} material={material.clone()} {on_change} /> }
        }
    }
}
