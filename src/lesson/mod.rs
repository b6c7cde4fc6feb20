//! The lessons: their list, the player, and the worksheet.

mod change;
mod contents;
mod keys;
mod list;
mod page;
mod paper;
mod player;
mod task;
mod words;

use std::rc::Rc;

use nimtower_model::lesson::{Lesson, OPTIONS, Setup, Step, Why};
use nimtower_model::options::{Options, Problem};
use yew::{Callback, Html, html};

use crate::frame::{Host, Instance, Kind, Signal, Widget, Wire, describe};
use crate::i18n::{Lang, frame, lessons as text};
use crate::ui::alert;
use crate::widgets::{calc, hanoi, nim, table};

/// The course, in order.
pub static LESSONS: &[Lesson] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

pub const KINDS: &[Kind] = &[Kind {
    page: "lessons",
    item: Some("name"),
    element: Some("nimtower-lesson"),
    options: OPTIONS,
    title: text::title,
    height: 760,
    calls: &[],
    open,
}];

fn open(options: &Options, wire: Wire) -> Rc<dyn Widget> {
    match Setup::read(LESSONS, options) {
        (Some(setup), problems) => player::Player::open(setup, problems, wire),
        (None, problems) => Rc::new(list::List::open(problems, wire)),
    }
}

/// The widget of a step, if it has one. The lesson saves its work for it.
fn open_widget(
    step: &Step,
    options: Options,
    wire: &Wire,
    on_signal: Callback<Signal>,
) -> Option<Instance> {
    let kinds = [hanoi::KINDS, table::KINDS, nim::KINDS, calc::KINDS];
    let kind = (kinds.into_iter().flatten()).find(|kind| kind.page == step.widget)?;
    let host = Host {
        is_site: false,
        site: wire.site().map(String::from),
        on_signal,
    };
    Some(Instance::open(kind, options, wire.lang(), host))
}

fn alerts(lang: Lang, problems: &[Problem<Why>]) -> Html {
    let explain = |why: &Why| match why {
        Why::NotAmong(names) => frame::AcceptsOneOf {
            names: names.join(", "),
        }
        .text(lang),
        Why::UnreadableAnswers => text::accepts_answers(lang).into(),
    };
    let alerts = problems.iter().map(|it| alert(describe(lang, it, explain)));
    alerts.collect()
}

/// Compiled text in a block of this class.
fn prose(wire: &Wire, class: &'static str, html: &str) -> Html {
    html! { <div {class}>{ wire.prose(wire.lang(), html) }</div> }
}
