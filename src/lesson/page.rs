//! A step, or the summary, between the lesson's header and its Back and Next.

use std::rc::Rc;

use nimtower_model::lesson::{Action, State, Status, Step, View};
use nimtower_model::options::Feature;
use yew::{Html, html};

use super::player::Player;
use super::{LESSONS, contents, list, prose, task, words};
use crate::frame::Tool;
use crate::i18n::{Lang, lessons as text};
use crate::ui::{Button, Icon, handler};

const CONTENTS: Icon = Icon("M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1");
const NOTES: Icon = Icon("M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14");
const SCREEN: Icon = Icon("M3 4h18v12H3zm9 12v3m-4 2 4-2 4 2");

pub fn view(player: &Rc<Player>, state: &State, lang: Lang) -> Html {
    let (parts, aside) = match state.step() {
        Some(step) => (step_parts(player, state, step, lang), player.widget(0)),
        None => (
            summary_parts(player, state, lang),
            Some(result(player, state, lang)),
        ),
    };
    let [title, body, answer] = parts;
    let aside = aside.map(|aside| html! { <div class="lesson-widget">{ aside }</div> });
    let answer = Some(html! { <div class="lesson-answer">{ answer }</div> });
    // On a phone, a question is answered right below it, and a move is judged below its board.
    let task = state.step().and_then(|step| step.task.as_ref());
    let in_order = match task.is_some_and(|task| task.goal.widget().is_none()) {
        true => [answer, aside],
        false => [aside, answer],
    };
    let is_done = (state.progress.status(state.page())).is_some_and(|it| it != Status::Open);
    html! {
        <>
            <div class="lesson" data-step={state.page_name()} data-done={is_done.then_some("")}
                data-aside={state.step().map_or("result", |step| step.widget)}>
                { header(player, state, lang) }
                <div class="lesson-text"><h3 tabindex="-1" data-heading="">{ title }</h3>{ body }</div>
                { in_order.into_iter().flatten().collect::<Html>() }
                { navigation(player, state, lang) }
            </div>
            { tools(player, state, lang) }
        </>
    }
}

/// The title, the text, and the place to answer.
fn step_parts(player: &Rc<Player>, state: &State, step: &'static Step, lang: Lang) -> [Html; 3] {
    let wire = &player.wire;
    let question = step.task.as_ref().map(|task| task.question.get(lang));
    let body = [
        Some(prose(wire, "prose lesson-intro", step.text.get(lang))),
        question.map(|question| prose(wire, "prose lesson-question", question)),
    ];
    [
        wire.prose(lang, step.title.get(lang)),
        body.into_iter().flatten().collect(),
        task::view(player, state, step, lang),
    ]
}

fn summary_parts(player: &Rc<Player>, state: &State, lang: Lang) -> [Html; 3] {
    let summary = prose(&player.wire, "prose", state.lesson().summary.get(lang));
    [text::summary(lang).into(), summary, Html::default()]
}

fn header(player: &Rc<Player>, state: &State, lang: Lang) -> Html {
    let (lesson, wire) = (state.lesson(), &player.wire);
    let mark = |index| {
        let status = words::status_name(state.progress.status(index));
        html! { <span data-status={status} class={(index == state.page()).then_some("current")} /> }
    };
    let is_presenting = state.view == View::Presentation;
    let other = if is_presenting {
        View::Steps
    } else {
        View::Presentation
    };
    let present = Button::new(text::present(lang))
        .icon_only(SCREEN)
        .class("quiet");
    let present = present.action("present").pressed(is_presenting);
    html! {
        <header class="lesson-header">
            <h2>{ lesson.title.get(lang) }</h2>
            { wire.if_shown(Feature::Views, || present.on_click(player.on(Action::Switch(other)))) }
            <div class="lesson-marks" aria-hidden="true">{ for (0..lesson.steps.len()).map(mark) }</div>
        </header>
    }
}

fn navigation(player: &Rc<Player>, state: &State, lang: Lang) -> Html {
    let (page, count) = (state.page(), state.lesson().steps.len());
    let back = Button::new(text::back(lang))
        .icon(Icon::BACK)
        .action("back");
    let (place, forward) = if page < count {
        // It stays alive while the task is open, to say why it doesn't lead on.
        let class = if state.can_go(page + 1) {
            "primary"
        } else {
            "barred"
        };
        let next = Button::new(text::next(lang)).icon(Icon::NEXT).class(class);
        let next = next.action("next").on_click(player.on(Action::Next));
        (
            text::Place {
                step: page + 1,
                count,
            }
            .text(lang),
            next,
        )
    } else {
        let mut later = LESSONS.iter().skip_while(|it| it.id != state.lesson().id);
        let next = later.nth(1);
        let label = next.map_or(text::all_lessons(lang), |_| text::next_lesson(lang));
        let link = || list::link(&player.wire, next, "button primary", label.into());
        (String::new(), player.wire.if_shown(Feature::Setup, link))
    };
    html! {
        <div class="lesson-navigation screen-only" role="group" aria-label={text::contents(lang)}>
            { back.disabled(page == 0).on_click(player.on(Action::Back)) }
            <span class="note">{ place }</span>
            { forward }
        </div>
    }
}

fn result(player: &Rc<Player>, state: &State, lang: Lang) -> Html {
    let (outcome, (done, all)) = (state.progress.outcome(), state.progress.count());
    let standing = match outcome.complete {
        true => text::Finished {
            score: outcome.score,
        }
        .text(lang),
        false => text::TasksDone { done, all }.text(lang),
    };
    let is_confirming = player.is_confirming.get();
    let label = if is_confirming {
        text::restart_confirm
    } else {
        text::restart
    };
    let restart = handler(player, move |player, ()| {
        if is_confirming {
            player.act(Action::Restart);
        } else {
            player.is_confirming.set(true);
            player.wire.redraw();
        }
    });
    let button = Button::new(label(lang)).icon(Icon::RESET).action("restart");
    html! {
        <div class="card stack lesson-result">
            <h4 data-score={outcome.score.to_string()}>{ standing }</h4>
            { contents::view(player, state, lang) }
            <p class="note">{ text::scoring(lang) }</p>
            <div>{ player.wire.if_shown(Feature::Undo, || button.on_click(restart)) }</div>
        </div>
    }
}

fn tools(player: &Rc<Player>, state: &State, lang: Lang) -> Html {
    let contents = Tool {
        name: "contents",
        icon: CONTENTS,
        label: text::contents(lang),
        panel: &|| contents::view(player, state, lang),
    };
    // Its name lets `hide=views` take it away.
    let notes = Tool {
        name: "views",
        icon: NOTES,
        label: text::for_teachers(lang),
        panel: &|| notes(player, state, lang),
    };
    player.wire.toolbox(&[contents, notes])
}

fn notes(player: &Rc<Player>, state: &State, lang: Lang) -> Html {
    let (lesson, wire) = (state.lesson(), &player.wire);
    let switch = |label, action, view| {
        let button = Button::new(label).icon(Icon::PRINT).action(action);
        button.on_click(player.on(Action::Switch(view)))
    };
    html! {
        <div class="stack lesson-notes">
            <p class="note">{ text::Facts { age: lesson.age, minutes: lesson.minutes }.text(lang) }</p>
            { prose(wire, "prose", lesson.notes.get(lang)) }
            <div class="row">
                { switch(text::worksheet(lang), "worksheet", View::Worksheet) }
                { wire.if_shown(Feature::Solve, || switch(text::key(lang), "key", View::Key)) }
            </div>
        </div>
    }
}
