//! A step, or the summary, between the lesson's header and its Back and Next.

use nimtower_model::lesson::{
    Action, GoalKind, Layout, Library, Panel, Player, PlayerAction, Status, Step,
};
use nimtower_model::options::{Feature, Keyword};
use yew::prelude::*;

use super::answer::{Entry, Helps};
use super::contents::{self, Contents};
use super::feedback::FeedbackBox;
use super::link::Destination;
use super::navigation::{Header, Navigation, Onward};
use super::notes::Notes;
use super::result::{Restarted, ResultCard};
use super::{BuiltIn, Lessons, prose, words};
use crate::frame::{Env, Share};
use crate::i18n::{frame, lessons as text};
use crate::ui::{Icon, Tool, Toolbox};
use crate::widgets::exercise::ExerciseView;

const CONTENTS: Icon = Icon("M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1");
const NOTES: Icon = Icon("M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14");

pub fn view(lessons: &Lessons, player: &Player, send: &Callback<Action>, env: &Env) -> Html {
    let edition = player.lesson().edition(env.lang);
    let step = edition.steps.get(player.page());
    let (words, aside) = match step {
        Some(step) => (step_text(step, env), widget(player, step, send, env)),
        None => (summary_text(player, env), Some(result(player, send, env))),
    };
    let aside =
        aside.map(|aside| html! { <div key="widget" class="lesson-widget">{ aside }</div> });
    let answer = step.map(|step| answer(player, step, send, env));
    let answer = Some(html! { <div key="answer" class="lesson-answer">{ answer }</div> });
    // On a phone, a question is answered right below it, and a move is judged below its board.
    let goal = step.and_then(Step::goal).map(|goal| goal.kind());
    let in_order = match goal.is_some_and(|it| it.widget().is_none()) {
        true => [answer, aside],
        false => [aside, answer],
    };
    let is_done = player.progress().status(player.page()).is_some_and(|it| it != Status::Open);
    let kind =
        step.map_or("result", |it| it.exercise.as_ref().map_or("", |it| it.kind().keyword()));
    html! {
        <>
            <div class="lesson" data-step={player.page_name().to_owned()} data-aside={kind}
                data-done={is_done.then_some("")} data-single={player.is_single().then_some("")}
                data-played={goal.is_some_and(GoalKind::is_played).then_some("")}>
                if !player.is_single() { { header(player, send, env) } }
                <div class="lesson-text" lang={edition.tag.clone()}>
                    if player.has_just_restarted() { <Restarted lang={env.lang} {send} /> }
                    { words }
                </div>
                { in_order.into_iter().flatten().collect::<Html>() }
                if !player.is_single() { { navigation(lessons, player, send, env) } }
            </div>
            { tools(lessons, player, send, env) }
        </>
    }
}

fn step_text(step: &Step, env: &Env) -> Html {
    let question =
        step.question.as_ref().map(|it| prose::block(&it.text, "prose lesson-question", env));
    html! {
        <>
            if !step.title.is_empty() {
                <h3 tabindex="-1" data-heading="" dir="auto">{ prose::line(&step.title, env) }</h3>
            }
            { prose::block(&step.text, "prose lesson-intro", env) }
            { question }
        </>
    }
}

fn summary_text(player: &Player, env: &Env) -> Html {
    html! {
        <>
            <h3 tabindex="-1" data-heading="" lang={env.lang.tag()}>{ text::summary(env.lang) }</h3>
            { prose::block(&player.lesson().edition(env.lang).summary, "prose", env) }
        </>
    }
}

fn widget(player: &Player, step: &Step, send: &Callback<Action>, env: &Env) -> Option<Html> {
    let (exercise, key) = (step.exercise.clone()?, player.widget_key());
    let on_work = send.reform(move |work| PlayerAction::Widget(key, Box::new(work)).into());
    Some(html! {
        <ExerciseView {key} env={env.clone()} setup={exercise.setup} work={player.widget_work()?}
            hidden={exercise.hidden} {on_work} />
    })
}

fn answer(player: &Player, step: &Step, send: &Callback<Action>, env: &Env) -> Html {
    let Some((question, entry)) = step.question.as_ref().zip(player.entry()) else {
        return Html::default();
    };
    let (goal, status) = (question.goal.kind(), entry.status());
    html! {
        <>
            if status == Status::Open || goal == GoalKind::Text {
                <Entry env={env.clone()} {send} {goal} choices={question.choices.clone()}
                    typed={entry.draft.typed.clone()} is_given={status != Status::Open} />
            }
            <FeedbackBox env={env.clone()} step={step.clone()} {status} answer={entry.answer.clone()}
                typed_length={entry.draft.typed.trim().chars().count()} feedback={player.feedback().cloned()} />
            <Helps lang={env.lang} {send} offers={player.offers()} />
        </>
    }
}

fn header(player: &Player, send: &Callback<Action>, env: &Env) -> Html {
    let statuses = (0..player.lesson().steps().len()).map(|index| player.progress().status(index));
    let is_large = player.layout() == Layout::Presentation;
    html! {
        <Header lang={env.lang} {send} title={player.lesson().edition(env.lang).title.clone()}
            statuses={Vec::from_iter(statuses)} page={player.page()}
            is_large={(env.shows(Feature::Views) && !env.is_presenting).then_some(is_large)} />
    }
}

fn navigation(lessons: &Lessons, player: &Player, send: &Callback<Action>, env: &Env) -> Html {
    let (page, count) = (player.page(), player.lesson().steps().len());
    let to = |id: Option<String>| Destination::new(lessons, send, Action::Open(id));
    let onward = match BuiltIn::course().after(&player.lesson().id) {
        _ if page < count => Onward::Step { is_barred: !player.can_go(page + 1) },
        _ if !player.leads_to_others() => Onward::Nowhere,
        Some(next) => Onward::Lesson(to(Some(next.id.clone()))),
        None => Onward::List(to(None)),
    };
    html! { <Navigation lang={env.lang} {send} {page} {count} {onward} /> }
}

fn result(player: &Player, send: &Callback<Action>, env: &Env) -> Html {
    html! {
        <ResultCard env={env.clone()} {send} score={player.progress().outcome().score}
            standing={words::standing(player.progress(), env.lang)} items={contents::items(player, env.lang)}
            is_asking={player.is_asking_to_restart()} can_bring_back={player.can_bring_back()} />
    }
}

fn tools(lessons: &Lessons, player: &Player, send: &Callback<Action>, env: &Env) -> Html {
    let tool = |panel: Panel| {
        let (icon, label) = match panel {
            Panel::Contents => (CONTENTS, text::contents(env.lang)),
            Panel::Notes => (NOTES, text::for_teachers(env.lang)),
            Panel::Share => (Icon::SHARE, frame::share(env.lang)),
        };
        Tool { name: panel.keyword(), icon, label }
    };
    let to = |layout| Destination::new(lessons, send, PlayerAction::Switch(layout));
    let panel = player.panel().map(|panel| match panel {
        Panel::Contents => html! { <Contents env={env.clone()} {send} items={contents::items(player, env.lang)} /> },
        Panel::Notes => html! {
            <Notes env={env.clone()} lesson={player.lesson()} worksheet={to(Layout::Worksheet)}
                answers={env.shows(Feature::Solve).then(|| to(Layout::Key))} />
        },
        Panel::Share => html! { <Share /> },
    });
    let on_open = send.reform(|name: Option<&str>| {
        PlayerAction::OpenPanel(name.and_then(Panel::from_keyword)).into()
    });
    html! {
        <Toolbox tools={Vec::from_iter(player.panels().into_iter().map(tool))} {on_open}
            open={player.panel().map(Panel::keyword)} may_scroll={env.is_site}>
            { panel.unwrap_or_default() }
        </Toolbox>
    }
}
