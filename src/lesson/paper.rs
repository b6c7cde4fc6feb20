//! A lesson on paper: the worksheet, and apart from it the answer key.

use std::rc::Rc;

use nimtower_model::lesson::{Action, Goal, State, Step, Task, Text, View};
use nimtower_model::options::{Feature, Keyword};
use yew::{Callback, Html, html};

use super::player::Player;
use super::{open_widget, prose, words};
use crate::frame::{Instance, Wire};
use crate::i18n::{Lang, lessons as text};
use crate::ui::{Button, Icon};

/// Each step's widget as a picture of its set-up. A calculator has none worth printing.
pub fn widgets(state: &State, wire: &Wire) -> Vec<Option<Instance>> {
    let all = Vec::from_iter(Feature::all().map(Feature::keyword)).join(",");
    let picture = |step: &Step| {
        let mut options = step.options().with("hide", &all);
        if step.widget == "hanoi" {
            // Paper has no use for a covered board, or for a list that play would fill.
            let is_list = matches!(options.get("views"), Some("moves" | "binary"));
            options = options.without(&["mode", if is_list { "views" } else { "" }]);
        }
        (step.widget != "calc").then(|| open_widget(step, options, wire, Callback::noop()))?
    };
    state.lesson().steps.iter().map(picture).collect()
}

pub fn view(player: &Rc<Player>, state: &State, lang: Lang) -> Html {
    let (lesson, wire, is_key) = (state.lesson(), &player.wire, state.view == View::Key);
    let entry = |(index, step): (usize, &Step)| {
        let body = match (&step.task, is_key) {
            (Some(task), true) => solved(wire, step, task, lang),
            (None, true) => return Html::default(),
            (_, false) => unsolved(player, index, step, lang),
        };
        html! {
            <section data-step={step.name}>
                <h3>
                    <span class="lesson-number">{ index + 1 }</span>
                    <span>{ wire.prose(lang, step.title.get(lang)) }</span>
                </h3>
                { body }
            </section>
        }
    };
    let (kind, line) = match is_key {
        true => (
            text::key(lang),
            text::Facts {
                age: lesson.age,
                minutes: lesson.minutes,
            }
            .text(lang),
        ),
        false => (text::worksheet(lang), text::name_and_date(lang).into()),
    };
    let closing = |heading: &'static str, words: Text| {
        html! { <section><h3>{ heading }</h3>{ prose(wire, "prose", words.get(lang)) }</section> }
    };
    html! {
        <article class="lesson-paper">
            { buttons(player, is_key, lang) }
            <header>
                <p class="note">{ kind }</p>
                <h2 tabindex="-1" data-heading="">{ lesson.title.get(lang) }</h2>
                <p class="note">{ line }</p>
            </header>
            { lesson.steps.iter().enumerate().map(entry).collect::<Html>() }
            if is_key {
                { closing(text::summary(lang), lesson.summary) }
                { closing(text::for_teachers(lang), lesson.notes) }
            }
        </article>
    }
}

fn buttons(player: &Rc<Player>, is_key: bool, lang: Lang) -> Html {
    let switch = |button: Button, view| button.on_click(player.on(Action::Switch(view)));
    let back = Button::new(text::to_lesson(lang))
        .icon(Icon::BACK)
        .action("back");
    let (label, name, other) = match is_key {
        true => (text::worksheet(lang), "worksheet", View::Worksheet),
        false => (text::key(lang), "key", View::Key),
    };
    let print = Button::new(text::print(lang))
        .icon(Icon::PRINT)
        .class("primary");
    let on_print = Callback::from(|()| _ = gloo::utils::window().print());
    html! {
        <div class="row screen-only">
            { switch(back, View::Steps) }
            { player.wire.if_shown(Feature::Solve, || switch(Button::new(label).action(name), other)) }
            { print.action("print").on_click(on_print) }
        </div>
    }
}

fn unsolved(player: &Player, index: usize, step: &Step, lang: Lang) -> Html {
    let wire = &player.wire;
    let blank = |task: &Task| {
        let choice = |it: &Text| html! { <li>{ wire.prose(lang, it.get(lang)) }</li> };
        let label = match task.goal {
            Goal::Choose(_) => {
                return html! { <ul class="prose lesson-boxes">{ for task.choices.iter().map(choice) }</ul> };
            }
            Goal::Cell(_) => text::blank_cell(lang),
            Goal::Win | Goal::WinningMove => text::blank_first_move(lang),
            goal if goal.is_played() => text::blank_moves(lang),
            _ => text::answer(lang),
        };
        html! { <p class="lesson-blank">{ label }</p> }
    };
    html! {
        <div class="lesson-sheet" data-aside={step.widget}>
            <div class="stack">
                { prose(wire, "prose", step.text.get(lang)) }
                if let Some(task) = &step.task {
                    { prose(wire, "prose lesson-question", task.question.get(lang)) }
                    { blank(task) }
                }
            </div>
            if let Some(picture) = player.widget(index) {
                <div class="lesson-picture" inert=true>{ picture }</div>
            }
        </div>
    }
}

fn solved(wire: &Wire, step: &Step, task: &Task, lang: Lang) -> Html {
    let solution = step.solution().unwrap_or_default();
    html! {
        <>
            { prose(wire, "prose note", task.question.get(lang)) }
            <p class="prose lesson-solution" data-solution={solution.clone()}>
                { words::answer(wire, step, task, &solution) }
            </p>
            { prose(wire, "prose", task.rule.get(lang)) }
        </>
    }
}
