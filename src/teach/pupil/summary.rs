//! How each task stands, and the total.

use nimtower_model::assignment::player::Action;
use nimtower_model::assignment::{Score, Standing};
use nimtower_model::lang::clock;
use yew::prelude::*;

use crate::i18n::{Lang, assignment as text};
use crate::teach::task::TaskMark;
use crate::teach::words;
use crate::ui::Button;

#[derive(PartialEq)]
pub struct Line {
    pub name: AttrValue,
    pub standing: Standing,
    pub tries: u32,
    pub seconds: u32,
}

#[derive(Properties, PartialEq)]
pub struct SummaryProps {
    pub lang: Lang,
    pub lines: Vec<Line>,
    pub total: Option<Score>,
    pub send: Callback<Action>,
}

#[component]
pub fn Summary(&SummaryProps { lang, ref lines, total, ref send }: &SummaryProps) -> Html {
    let line = |(index, &Line { ref name, standing, tries, seconds }): (usize, &Line)| {
        let time = (standing != Standing::NotOpened).then(|| clock(u64::from(seconds) * 1000));
        html! {
            <li>
                { Button::new(name).class("quiet").on_click(send.reform(move |()| Action::Jump(index))) }
                <TaskMark {lang} {standing} {tries} />
                <span class="note">{ time.unwrap_or_default() }</span>
            </li>
        }
    };
    let done = lines.iter().filter(|it| it.standing.is_done()).count();
    html! {
        <section class="card stack">
            <div class="row apart">
                <h3>{ text::Tally { done, count: lines.len() }.text(lang) }</h3>
                if total.is_some() { <p class="total">{ words::total(lang, total) }</p> }
            </div>
            <ol>{ for lines.iter().enumerate().map(line) }</ol>
        </section>
    }
}
