//! The controls with which a question is answered, and those that ask for help.

use nimtower_model::lesson::{Action, GoalKind, Offers, PlayerAction};
use nimtower_model::prose::Prose;
use yew::prelude::*;

use super::{prose, sending};
use crate::browser::dom;
use crate::frame::Env;
use crate::i18n::{Lang, lessons as text};
use crate::ui::Button;

/// Choices of up to so many characters stand side by side.
const SHORT_CHOICE: usize = 12;

#[derive(Properties, PartialEq)]
pub struct EntryProps {
    pub env: Env,
    pub send: Callback<Action>,
    pub goal: GoalKind,
    pub choices: Vec<Prose>,
    pub typed: String,
    /// Free text can be changed after it has been given.
    pub is_given: bool,
}

#[component]
pub fn Entry(props: &EntryProps) -> Html {
    let (lang, send) = (props.env.lang, &props.send);
    let check = |label| {
        Button::new(label)
            .class("primary")
            .action("check")
            .on_click(sending(send, PlayerAction::Check))
    };
    let oninput = send.reform(|event: InputEvent| PlayerAction::Type(dom::value_of(&event)).into());
    let value = props.typed.clone();
    let (label, mode) = match props.goal {
        GoalKind::Choose => return choices(props),
        GoalKind::Number => (text::your_answer(lang), "numeric"),
        GoalKind::Numbers => (text::your_numbers(lang), "text"),
        GoalKind::Equation => (text::your_x(lang), "text"),
        GoalKind::Text => {
            return html! {
                <div class="lesson-entry long">
                    <label class="field">
                        <span class="label">{ text::your_answer(lang) }</span>
                        <textarea rows="5" dir="auto" {value} {oninput} />
                    </label>
                    if !props.is_given { { check(text::give_text(lang)) } }
                </div>
            };
        }
        goal if goal.is_played() => return Html::default(),
        _ => return html! { <div class="row">{ check(text::check(lang)) }</div> },
    };
    // Not a form: a sandbox may forbid submitting one.
    let submit = sending(send, PlayerAction::Check);
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            submit.emit(());
        }
    };
    html! {
        <div class="lesson-entry">
            <label class="field">
                <span class="label">{ label }</span>
                <input type="text" inputmode={mode} autocomplete="off" autocapitalize="off" dir="ltr"
                    enterkeyhint="done" {value} {oninput} {onkeydown} />
            </label>
            { check(text::check(lang)) }
        </div>
    }
}

fn choices(props: &EntryProps) -> Html {
    let choice = |(number, label): (usize, &Prose)| {
        let is_refused = props.typed == number.to_string();
        html! {
            <button type="button" class="button prose" data-choice={number.to_string()}
                onclick={sending::<MouseEvent>(&props.send, PlayerAction::Choose(number))}
                aria-pressed={is_refused.to_string()}>
                <span dir="auto">{ prose::line(label, &props.env) }</span>
            </button>
        }
    };
    let is_long = props.choices.iter().any(|it| it.plain().chars().count() > SHORT_CHOICE);
    let class = classes!("lesson-choices", is_long.then_some("long"));
    html! { <div {class}>{ for (1..).zip(&props.choices).map(choice) }</div> }
}

#[derive(Properties, PartialEq)]
pub struct HelpsProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub offers: Offers,
}

#[component]
pub fn Helps(props: &HelpsProps) -> Html {
    let (lang, offers) = (props.lang, props.offers);
    let button = |is_offered: bool, label, name, class, action: PlayerAction| {
        is_offered.then(|| {
            Button::new(label).action(name).class(class).on_click(sending(&props.send, action))
        })
    };
    html! {
        <div class="row lesson-helps screen-only">
            { button(offers.retry, text::retry(lang), "retry", "primary", PlayerAction::Retry) }
            { button(offers.hint, text::ask_hint(lang), "ask-hint", "quiet", PlayerAction::Hint) }
            { button(offers.answer, text::show_answer(lang), "show-answer", "quiet", PlayerAction::ShowAnswer) }
        </div>
    }
}
