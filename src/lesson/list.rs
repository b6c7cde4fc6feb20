//! The list of lessons, with how far each has come.

use nimtower_model::lesson::{Action, Progress, Topic};
use yew::prelude::*;

use super::link::Destination;
use super::{Lessons, prose, words};
use crate::frame::Env;
use crate::i18n::lessons as text;

pub fn view(lessons: &Lessons, course: &[Progress], send: &Callback<Action>, env: &Env) -> Html {
    let card = |(number, progress): (usize, &Progress)| {
        let way = Destination::new(lessons, send, Action::Open(Some(progress.lesson.id.clone())));
        html! { <Card env={env.clone()} {number} progress={progress.clone()} {way} /> }
    };
    let topic = |topic, heading: &'static str| {
        let cards = (1..).zip(course).filter(|(_, it)| it.lesson.original.topic == topic);
        html! {
            <section class="stack">
                <h3>{ heading }</h3>
                <ul class="lesson-cards">{ for cards.map(card) }</ul>
            </section>
        }
    };
    html! {
        <div class="lesson-root lesson-list">
            <header>
                <h2 tabindex="-1" data-heading="">{ text::list_heading(env.lang) }</h2>
                <p>{ text::list_intro(env.lang) }</p>
            </header>
            { topic(Topic::Towers, text::topic_hanoi(env.lang)) }
            { topic(Topic::Nimbers, text::topic_nimbers(env.lang)) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    env: Env,
    number: usize,
    progress: Progress,
    way: Destination,
}

#[component]
fn Card(CardProps { env, number, progress, way }: &CardProps) -> Html {
    let (edition, (done, all)) = (progress.lesson.edition(env.lang), progress.count());
    let standing = match done {
        0 => words::facts(edition, env.lang),
        _ => words::standing(progress, env.lang),
    };
    html! {
        <li class="card" data-lesson={progress.lesson.id.clone()} data-done={(done == all).then_some("")}>
            <div class="lesson-cover prose" aria-hidden="true">
                <figure>{ prose::line(&edition.picture, env) }</figure>
            </div>
            <span class="lesson-number" aria-hidden="true">{ number }</span>
            <h4>{ way.link("lesson-link", "open", edition.title.clone().into()) }</h4>
            { prose::block(&edition.teaser, "prose", env) }
            <p class="note">{ standing }</p>
        </li>
    }
}
