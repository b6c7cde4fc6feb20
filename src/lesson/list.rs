//! The list of lessons, with how far each has come.

use std::rc::Rc;

use nimtower_model::lesson::{Lesson, Progress, Saved, Topic, Why};
use nimtower_model::options::{Common, Problem};
use yew::{AttrValue, Callback, Html, MouseEvent, html};

use super::{KINDS, LESSONS, alerts, prose};
use crate::frame::{Widget, Wire};
use crate::i18n::{Lang, lessons as text};

pub struct List {
    wire: Wire,
    problems: Vec<Problem<Why>>,
    course: Vec<Progress>,
}

impl List {
    pub fn open(problems: Vec<Problem<Why>>, wire: Wire) -> Self {
        let progress = |lesson: &'static Lesson| {
            let load = |saved: Saved| saved.progress(lesson);
            let saved = wire.slot(lesson.id).and_then(|slot| slot.load(load));
            saved.unwrap_or(Progress::new(lesson))
        };
        Self {
            course: LESSONS.iter().map(progress).collect(),
            wire,
            problems,
        }
    }

    fn topic(&self, lang: Lang, topic: Topic, heading: &'static str) -> Html {
        let numbered = (1..).zip(&self.course);
        let cards = numbered.filter(|(_, progress)| progress.lesson.topic == topic);
        html! {
            <section class="stack">
                <h3>{ heading }</h3>
                <ul class="lesson-cards">{ for cards.map(|(number, it)| self.card(lang, number, it)) }</ul>
            </section>
        }
    }

    fn card(&self, lang: Lang, number: usize, progress: &Progress) -> Html {
        let (lesson, (done, all)) = (progress.lesson, progress.count());
        let standing = match done {
            0 => text::Facts {
                age: lesson.age,
                minutes: lesson.minutes,
            }
            .text(lang),
            _ if done < all => text::TasksDone { done, all }.text(lang),
            _ => text::Finished {
                score: progress.outcome().score,
            }
            .text(lang),
        };
        html! {
            <li class="card" data-lesson={lesson.id} data-done={(done == all).then_some("")}>
                <span class="lesson-number" aria-hidden="true">{ number }</span>
                <h4>{ link(&self.wire, Some(lesson), "lesson-link", lesson.title.get(lang).into()) }</h4>
                { prose(&self.wire, "prose", lesson.teaser.get(lang)) }
                <p class="note">{ standing }</p>
            </li>
        }
    }
}

impl Widget for List {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        html! {
            <div class="lesson-root lesson-list">
                { alerts(lang, &self.problems) }
                <header>
                    <h2 tabindex="-1" data-heading="">{ text::list_heading(lang) }</h2>
                    <p>{ text::list_intro(lang) }</p>
                </header>
                { self.topic(lang, Topic::Towers, text::topic_hanoi(lang)) }
                { self.topic(lang, Topic::Nimbers, text::topic_nimbers(lang)) }
            </div>
        }
    }
}

/// The way to a lesson, or to the list: on the site a link, elsewhere a button.
pub fn link(wire: &Wire, lesson: Option<&Lesson>, class: &'static str, label: AttrValue) -> Html {
    let id = lesson.map_or("", |lesson| lesson.id);
    let options = wire.options().without(KINDS[0].options).with("name", id);
    if wire.is_on_site() {
        // The site knows the language and theme better than this widget's options do.
        let route = KINDS[0].route(&options.without(Common::LOOK));
        return html! { <a {class} href={route.to_string()}>{ label }</a> };
    }
    let wire = wire.clone();
    let onclick = Callback::from(move |_: MouseEvent| {
        wire.set_up(options.clone());
        wire.focus_later("[data-heading]");
    });
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}
