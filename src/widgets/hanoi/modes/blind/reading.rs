//! How a list has been read, to be changed; or a question, where two readings remain.

use nimtower_core::hanoi::{Interpretation, ListForm, Move, Peg, Proposal, Question, Variant};
use nimtower_model::hanoi::{Action, BlindAction};
use yew::prelude::*;

use crate::i18n::{Lang, hanoi_blind as text};
use crate::ui::{Button, checkbox};

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub lang: Lang,
    pub variant: Variant,
    pub interpretation: Interpretation,
    pub first_move: Move,
    pub send: Callback<Action>,
}

#[component]
pub fn ReadingForm(props: &FormProps) -> Html {
    let (lang, now) = (props.lang, &props.interpretation);
    let name = |(name, meant): &(String, Peg)| {
        let button = |peg: Peg| {
            let button = Button::new(peg.to_string()).pressed(peg == *meant);
            button.on_click(read_as(&props.send, now.with_peg(name, peg)))
        };
        html! {
            <div key={name.clone()} class="row" role="group" aria-label={name.clone()}>
                <code aria-hidden="true">{ name }</code>
                <div class="segments">{ for props.variant.pegs().map(button) }</div>
            </div>
        }
    };
    // In an order that a change leaves alone, so that no button moves between two taps.
    let mut names: Vec<_> = now.pegs.iter().collect();
    names.sort();
    let direction = now.reversed().map(|reversed| {
        checkbox(
            text::target_first(lang),
            now.form == ListForm::ToFrom,
            read_as(&props.send, reversed),
        )
    });
    let checking = Interpretation { checks_disks: !now.checks_disks, ..now.clone() };
    html! {
        <div class="reading">
            <p class="note">{ text::ReadAs { reading: describe(lang, now, props.first_move) }.text(lang) }</p>
            <details>
                <summary>{ text::change_reading(lang) }</summary>
                <div class="names" role="group" aria-label={text::names_mean(lang)}>{ for names.into_iter().map(name) }</div>
                { direction.unwrap_or_default() }
                { checkbox(text::check_disks(lang), now.checks_disks, read_as(&props.send, checking)) }
            </details>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChoiceProps {
    pub lang: Lang,
    pub question: Question,
    pub send: Callback<Action>,
}

#[component]
pub fn Choice(ChoiceProps { lang, question, send }: &ChoiceProps) -> Html {
    let (lang, proposals) = (*lang, &question.proposals);
    let forms_differ =
        proposals.windows(2).any(|pair| pair[0].interpretation.form != pair[1].interpretation.form);
    let answer = |Proposal { interpretation, first, .. }: &Proposal| {
        let mut label = describe(lang, interpretation, *first);
        if forms_differ {
            label =
                format!("{}: {label}", text::Form { form: interpretation.form.name() }.text(lang));
        }
        Button::new(label).action("reading").on_click(read_as(send, interpretation.clone()))
    };
    html! {
        <div class="stack question">
            <p class="task" role="alert">{ text::Question { line: question.line, excerpt: &question.excerpt }.text(lang) }</p>
            { for proposals.iter().map(answer) }
        </div>
    }
}

fn read_as<In: 'static>(send: &Callback<Action>, interpretation: Interpretation) -> Callback<In> {
    send.reform(move |_| Action::Blind(BlindAction::ReadAs(interpretation.clone())))
}

/// Such as "L = A, M = B, R = C; first move A → C".
fn describe(lang: Lang, interpretation: &Interpretation, Move { from, to }: Move) -> String {
    let names: Vec<_> =
        interpretation.pegs.iter().map(|(name, peg)| format!("{name} = {peg}")).collect();
    match interpretation.is_plain() {
        true => text::ReadingPlain { from, to }.text(lang),
        false => text::ReadingWithNames { names: names.join(", "), from, to }.text(lang),
    }
}
