//! A lesson on paper: the worksheet, and apart from it the answer key.

use nimtower_model::exercise::Kind;
use nimtower_model::lesson::{Action, Goal, Layout, Player, PlayerAction, Question, Step};
use nimtower_model::options::Feature;
use nimtower_model::prose::Prose;
use yew::prelude::*;

use super::link::Destination;
use super::picture::Picture;
use super::{Lessons, prose, sending, words};
use crate::frame::Env;
use crate::i18n::lessons as text;
use crate::ui::{Button, Icon};

/// So many moves fit a line in a child's handwriting.
const MOVES_TO_A_LINE: usize = 6;
const MOST_LINES: usize = 24;

pub fn view(lessons: &Lessons, player: &Player, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, is_key) = (env.lang, player.layout() == Layout::Key);
    let edition = player.lesson().edition(lang);
    let is_printed = |(number, step): &(usize, &Step)| {
        (!player.is_single() || *number == player.page() + 1)
            && (!is_key || step.question.is_some())
    };
    let steps = Vec::from_iter((1..).zip(&edition.steps).filter(is_printed));
    let sheets = Vec::from_iter(steps.chunk_by(|_, (_, next)| is_key || !next.paper.starts_sheet));
    let count = sheets.len();
    let entry = |&(number, step): &(usize, &Step)| {
        html! {
            <section data-step={step.name.clone()}>
                <h3><span class="lesson-number">{ number }</span><span>{ prose::line(&step.title, env) }</span></h3>
                if is_key {
                    <Solved env={env.clone()} step={step.clone()} />
                } else {
                    <Unsolved env={env.clone()} step={step.clone()} />
                }
            </section>
        }
    };
    let sheet = |(number, steps): (usize, &[(usize, &Step)])| {
        let (kind, line) = match (is_key, count) {
            (true, _) => (text::key(lang).into(), words::facts(edition, lang)),
            (false, 1) => (text::worksheet(lang).into(), text::name_and_date(lang).into()),
            (false, _) => {
                (text::Sheet { number, count }.text(lang), text::name_and_date(lang).into())
            }
        };
        html! {
            <>
                <header>
                    <p class="note">{ kind }</p>
                    <h2 tabindex="-1" data-heading="">{ &edition.title }</h2>
                    <p class="note">{ line }</p>
                </header>
                { for steps.iter().map(entry) }
            </>
        }
    };
    let closing = |heading: &'static str, words: &Prose| {
        html! { <section><h3>{ heading }</h3>{ prose::block(words, "prose", env) }</section> }
    };
    html! {
        <article class="lesson-paper">
            { buttons(lessons, is_key, send, env) }
            if count > 1 { <p class="note screen-only">{ text::sheets_note(lang) }</p> }
            { (1..).zip(sheets).map(sheet).collect::<Html>() }
            if is_key {
                { closing(text::summary(lang), &edition.summary) }
                { closing(text::for_teachers(lang), &edition.notes) }
            }
        </article>
    }
}

fn buttons(lessons: &Lessons, is_key: bool, send: &Callback<Action>, env: &Env) -> Html {
    let to = |layout| Destination::new(lessons, send, PlayerAction::Switch(layout));
    let back = html! { <>{ Icon::BACK.view() }<span>{ text::to_lesson(env.lang) }</span></> };
    let other = match is_key {
        true => to(Layout::Worksheet).link("button", "worksheet", text::worksheet(env.lang).into()),
        false => to(Layout::Key).link("button", "key", text::key(env.lang).into()),
    };
    let print = Button::new(text::print(env.lang)).icon(Icon::PRINT).class("primary");
    html! {
        <div class="row screen-only">
            { to(Layout::Steps).link("button", "back", back) }
            if env.shows(Feature::Solve) { { other } }
            { print.action("print").on_click(sending(send, PlayerAction::Print)) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    env: Env,
    step: Step,
}

#[component]
fn Unsolved(Props { env, step }: &Props) -> Html {
    let picture = step.paper.picture.as_ref().map(|exercise| {
        html! { <Picture env={env.clone()} exercise={exercise.clone()} /> }
    });
    // A program is part of the text. Under the blank, it would pass for the answer.
    let is_program = step.paper.picture.as_ref().is_some_and(|it| it.kind() == Kind::Code);
    let (listing, picture) = if is_program { (picture, None) } else { (None, picture) };
    html! {
        <div class="lesson-sheet">
            <div class="stack">
                { prose::block(step.paper.text.as_ref().unwrap_or(&step.text), "prose", env) }
                { listing.unwrap_or_default() }
                if let Some(question) = &step.question {
                    { prose::block(printed(step, question), "prose lesson-question", env) }
                    { blank(step, question, env) }
                }
            </div>
            { picture.unwrap_or_default() }
        </div>
    }
}

fn printed<'a>(step: &'a Step, question: &'a Question) -> &'a Prose {
    step.paper.question.as_ref().unwrap_or(&question.text)
}

/// Room for the answer. For moves there is a line to spare, so that it gives no count away.
fn blank(step: &Step, question: &Question, env: &Env) -> Html {
    let (label, lines) = match question.goal {
        Goal::Choose(_) => {
            let choice = |it| html! { <li>{ prose::line(it, env) }</li> };
            return html! { <ul class="prose lesson-boxes">{ for question.choices.iter().map(choice) }</ul> };
        }
        Goal::Cell(_) => (text::blank_cell(env.lang), 1),
        Goal::Win | Goal::WinningMove => (text::blank_first_move(env.lang), 1),
        Goal::Solve | Goal::Fewest | Goal::Reach(_) => {
            let moves = step.solution().map_or(0, |letters| letters.len() / 2);
            (text::blank_moves(env.lang), MOST_LINES.min(moves.div_ceil(MOVES_TO_A_LINE) + 1))
        }
        Goal::Text => (text::answer(env.lang), 5),
        Goal::Program => (text::answer(env.lang), 2),
        _ => (text::answer(env.lang), 1),
    };
    let line =
        |index| html! { <p class="lesson-blank">{ if index == 0 { label } else { "" } }</p> };
    html! { <div>{ for (0..lines).map(line) }</div> }
}

#[component]
fn Solved(Props { env, step }: &Props) -> Html {
    let Some(question) = &step.question else {
        return Html::default();
    };
    html! {
        <>
            { prose::block(printed(step, question), "prose note", env) }
            if let Some(solution) = step.solution() {
                <p class="prose lesson-solution" data-solution={solution.to_owned()}>
                    { words::key_label(&question.key, env.lang).map(|label| format!("{label} ")) }
                    { words::key(step, env) }
                </p>
            }
            { prose::block(&question.rule, "prose", env) }
        </>
    }
}
