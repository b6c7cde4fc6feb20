//! The answers on offer, of which one is marked as right.

use nimtower_model::authoring::OwnQuestion;
use yew::prelude::*;

use super::fields::changing;
use crate::browser::dom;
use crate::i18n::{Lang, lesson_editor as text};
use crate::ui::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub question: OwnQuestion,
    pub on_change: Callback<OwnQuestion>,
}

#[component]
pub fn Choices(Props { lang, question, on_change }: &Props) -> Html {
    let (lang, count) = (*lang, question.choices.len());
    let row = |(index, label): (usize, &String)| {
        let number = index + 1;
        let mark = Button::new(text::IsRight { number }.text(lang))
            .icon_only(Icon::CHECK)
            .action("mark-right");
        let remove = Button::new(text::RemoveChoice { number }.text(lang))
            .icon_only(Icon::CLOSE)
            .class("quiet")
            .counts_once();
        let oninput = changing(question, on_change, move |it, event: InputEvent| {
            it.choices[index] = dom::value_of(&event)
        });
        html! {
            <li>
                { mark.pressed(question.answer == number.to_string())
                    .on_click(changing(question, on_change, move |it, ()| it.answer = number.to_string())) }
                <input type="text" autocomplete="off" dir="auto" aria-label={text::Choice { number }.text(lang)}
                    value={label.clone()} {oninput} />
                { remove.disabled(count <= 2).on_click(changing(question, on_change, move |it, ()| it.remove_choice(index))) }
            </li>
        }
    };
    let add = Button::new(text::add_choice(lang)).icon(Icon::PLUS).action("add-choice");
    html! {
        <>
            <ol class="lesson-options">{ for question.choices.iter().enumerate().map(row) }</ol>
            <div>
                { add.disabled(count >= OwnQuestion::MOST_CHOICES)
                    .on_click(changing(question, on_change, |it, ()| it.choices.push(String::new()))) }
            </div>
        </>
    }
}
