//! The place where a task is answered, and what the player says to the answer.

use std::rc::Rc;

use nimtower_model::lesson::{
    Action, Feedback, Finding, Goal, LONGEST_TYPED, State, Status, Step, Task, Text, View,
};
use nimtower_model::options::Feature;
use yew::{Html, InputEvent, KeyboardEvent, MouseEvent, html};

use super::player::Player;
use super::{prose, words};
use crate::browser::dom;
use crate::i18n::{Lang, lessons as text};
use crate::ui::{Button, Icon, handler};

pub fn view(player: &Rc<Player>, state: &State, step: &'static Step, lang: Lang) -> Html {
    let (task, status) = (step.task.as_ref(), state.progress.status(state.page()));
    let open = task.filter(|_| status == Some(Status::Open));
    let (verdict, said) = match task {
        Some(task) if open.is_some() => feedback(player, state, task, lang),
        Some(task) => conclusion(player, state, step, task, lang),
        None => (None, Html::default()),
    };
    // The status region is there from the start, or screen readers would miss its first words.
    html! {
        <>
            { open.map(|task| controls(player, state, task, lang)).unwrap_or_default() }
            <div class="lesson-feedback" role="status" tabindex="-1" data-verdict={verdict}>{ said }</div>
            { open.map(|task| helps(player, state, task, lang)).unwrap_or_default() }
        </>
    }
}

fn controls(player: &Rc<Player>, state: &State, task: &Task, lang: Lang) -> Html {
    let check = Button::new(text::check(lang))
        .class("primary")
        .action("check");
    let check = check.on_click(player.on(Action::Check));
    let (label, mode) = match task.goal {
        Goal::Choose(_) => return choices(player, state, task, lang),
        Goal::Number(_) => (text::your_number(lang), "numeric"),
        Goal::Numbers(_) => (text::your_numbers(lang), "text"),
        Goal::Equation(..) => (text::your_x(lang), "text"),
        goal if goal.is_played() => return Html::default(),
        _ => return html! { <div class="row">{ check }</div> },
    };
    let oninput = handler(player, |player, event: InputEvent| {
        player.act(Action::Draft(dom::value_of(&event)));
    });
    // Not a form: a sandbox may forbid submitting one.
    let onkeydown = handler(player, |player, event: KeyboardEvent| {
        if event.key() == "Enter" {
            player.act(Action::Check);
        }
    });
    html! {
        <div class="lesson-entry">
            <label class="field">
                <span class="label">{ label }</span>
                <input type="text" inputmode={mode} autocomplete="off" autocapitalize="off"
                    enterkeyhint="done" value={state.draft().to_owned()} {oninput} {onkeydown} />
            </label>
            { check }
        </div>
    }
}

fn choices(player: &Rc<Player>, state: &State, task: &Task, lang: Lang) -> Html {
    let choice = |(number, label): (usize, &Text)| {
        let is_refused = state.draft() == number.to_string();
        let onclick = player.on(Action::Choose(number)).reform(|_: MouseEvent| ());
        html! {
            <button type="button" class="button prose" data-choice={number.to_string()} {onclick}
                aria-pressed={if is_refused { "true" } else { "false" }}>
                <span>{ player.wire.prose(lang, label.get(lang)) }</span>
            </button>
        }
    };
    // Numbers and the like stand side by side.
    let is_long = task.choices.iter().any(|it| it.get(lang).len() > 12);
    let class = yew::classes!("lesson-choices", is_long.then_some("long"));
    html! { <div {class}>{ for (1..).zip(task.choices).map(choice) }</div> }
}

/// The name of the verdict, and its words.
type Said = (Option<&'static str>, Html);

fn said(
    player: &Player,
    verdict: &'static str,
    icon: Icon,
    lead: Html,
    more: Option<Text>,
) -> Said {
    let more = more.map(|more| prose(&player.wire, "prose", more.get(player.wire.lang())));
    let words = html! {
        <><p class="lesson-verdict prose">{ icon.view() }<span>{ lead }</span></p>{ more.unwrap_or_default() }</>
    };
    (Some(verdict), words)
}

fn feedback(player: &Player, state: &State, task: &Task, lang: Lang) -> Said {
    let note = |words: String| said(player, "note", Icon::FLAG, words.into(), None);
    let shows_hints = player.wire.shows(Feature::Hint);
    match state.feedback() {
        Some(Feedback::Missed(miss)) if shows_hints || miss.finding != Finding::Astray => {
            let finding = words::finding(lang, &miss.finding).into();
            said(
                player,
                "wrong",
                Icon::CLOSE,
                finding,
                miss.hint.filter(|_| shows_hints),
            )
        }
        Some(Feedback::Hint) => said(
            player,
            "hint",
            Icon::HINT,
            text::hint(lang).into(),
            task.general_hint(),
        ),
        Some(Feedback::TaskFirst) => note(text::task_first(lang).into()),
        Some(Feedback::Unreadable) => note(match task.goal {
            Goal::Cell(_) => text::needs_cell(lang).into(),
            _ if state.draft().chars().count() > LONGEST_TYPED => text::TooLong {
                most: LONGEST_TYPED,
            }
            .text(lang),
            Goal::Numbers(_) => text::needs_numbers(lang).into(),
            Goal::Equation(..) => text::needs_nimber(lang).into(),
            Goal::Evaluate(..) => text::needs_expression(lang).into(),
            _ => text::needs_number(lang).into(),
        }),
        _ => (None, Html::default()),
    }
}

fn conclusion(player: &Player, state: &State, step: &Step, task: &Task, lang: Lang) -> Said {
    let met = state.entry().filter(|entry| entry.status == Status::Met);
    let (verdict, icon, label, answer) = match met {
        Some(_) if task.goal.is_played() => ("met", Icon::CHECK, text::done(lang), None),
        Some(entry) => (
            "met",
            Icon::CHECK,
            text::right(lang),
            Some(entry.answer.clone()),
        ),
        None => ("shown", Icon::HINT, text::answer(lang), step.solution()),
    };
    let answer = answer.map(|answer| words::answer(&player.wire, step, task, &answer));
    let lead = [label.into(), " ".into(), answer.unwrap_or_default()];
    said(
        player,
        verdict,
        icon,
        lead.into_iter().collect(),
        Some(task.rule),
    )
}

fn helps(player: &Rc<Player>, state: &State, task: &Task, lang: Lang) -> Html {
    let wire = &player.wire;
    let has_missed = matches!(state.feedback(), Some(Feedback::Missed(_)));
    let has_hint = has_missed || state.feedback() == Some(&Feedback::Hint);
    let offers_retry = has_missed && task.goal.is_played();
    let offers_hint = wire.shows(Feature::Hint) && task.general_hint().is_some() && !has_hint;
    // With no hint to ask for, a game that never ends in a mistake would leave no way on.
    let is_stuck = !wire.shows(Feature::Hint) && task.goal.is_played();
    let has_tried = state.entry().is_some_and(|entry| entry.mistakes > 0);
    let offers_answer =
        wire.shows(Feature::Solve) && (has_tried || is_stuck || state.view == View::Presentation);
    let button = |is_offered: bool, label, name, class, action| {
        let button = Button::new(label).action(name).class(class);
        html! { if is_offered { { button.on_click(player.on(action)) } } }
    };
    html! {
        <div class="row lesson-helps screen-only">
            { button(offers_retry, text::retry(lang), "retry", "primary", Action::Retry) }
            { button(offers_hint, text::ask_hint(lang), "ask-hint", "quiet", Action::Hint) }
            { button(offers_answer, text::show_answer(lang), "show-answer", "quiet", Action::ShowAnswer) }
        </div>
    }
}
