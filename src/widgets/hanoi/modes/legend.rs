//! The 64 golden disks, at any of their moves.

use nimtower_core::hanoi::TimeSpan;
use nimtower_model::hanoi::{Action, Match, Seat, legend};
use yew::prelude::*;

use crate::frame::Env;
use crate::i18n::{Lang, hanoi_legend as text};
use crate::ui::{Button, Icon, alert, entry, slider};
use crate::widgets::hanoi::parts::{arena, play_button};
use crate::widgets::hanoi::words;

/// From here on, nobody cares about the days.
const MANY_YEARS: u64 = 1000;

pub fn view(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, history) = (env.lang, play.game().history());
    let count = history.cursor().try_into().unwrap_or(u64::MAX);
    let run = Button::new(text::run(lang)).action("solve").class("primary");
    let (gone, on_slide) =
        (time(lang, count), send.reform(|stop| Action::Jump(legend::count_at(stop))));
    let remark = match history.last_move() {
        _ if count == u64::MAX => text::the_end(lang).into(),
        Some((disk, step)) => words::moved(lang, disk, step),
        None => text::tale(lang).into(),
    };
    html! {
        <div class="legend">
            { arena(play, Seat::First, send, lang) }
            <div class="stack">
                <Counter {lang} {count} {send} />
                if play.is_mistyped() { { alert(text::BadNumber { last: u64::MAX }.text(lang)) } }
                { slider(text::eras(lang), legend::stop_of(count), legend::STOPS, gone.clone(), on_slide) }
                <dl class="card times">
                    <dt>{ text::gone(lang) }</dt><dd data-figure="gone">{ gone }</dd>
                    <dt>{ text::left(lang) }</dt><dd data-figure="left">{ time(lang, !count) }</dd>
                </dl>
                { play_button(lang, run.disabled(count == u64::MAX), Action::Watch, play.autoplay().is_running(), send) }
                <p class="note" role="status">{ remark }</p>
                <Milestones {lang} count={legend::since_lucas(play.now())} {send} />
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    /// A number of moves.
    count: u64,
    send: Callback<Action>,
}

#[component]
fn Counter(&Props { lang, count, ref send }: &Props) -> Html {
    let step = |label, icon, target: Option<u64>| {
        let button = Button::new(label).icon_only(icon).disabled(target.is_none());
        button.on_click(send.reform(move |()| Action::Jump(target.unwrap_or(count))))
    };
    html! {
        <div class="row counter" onfocusin={send.reform(|_| Action::Pause)}>
            { step(text::back(lang), Icon::MINUS, count.checked_sub(1)) }
            { entry(text::move_number(lang), lang.count(count.into()), send.reform(Action::JumpToTyped)) }
            { step(text::forward(lang), Icon::PLUS, count.checked_add(1)) }
        </div>
    }
}

/// `count` is the moves made since Lucas told the tale.
#[component]
fn Milestones(&Props { lang, count, ref send }: &Props) -> Html {
    let milestones = [
        (text::start(lang), 0),
        (text::day(lang), 24 * 60 * 60),
        (text::lifetime(lang), legend::LIFETIME),
        (text::since_lucas(lang), count),
        (text::universe(lang), legend::UNIVERSE),
        (text::largest_disk(lang), 1 << 63),
        (text::end(lang), u64::MAX),
    ];
    let button =
        |(label, count)| Button::new(label).on_click(send.reform(move |()| Action::Jump(count)));
    html! { <div class="row centred milestones">{ for milestones.map(button) }</div> }
}

/// How long so many moves take.
fn time(lang: Lang, moves: u64) -> String {
    let TimeSpan { years, days, hours, minutes, seconds } = TimeSpan::new(moves);
    let clock = format!("{hours}:{minutes:02}:{seconds:02}");
    let rest = text::Days { days, clock: &clock }.text(lang);
    match (years, days) {
        (0, 0) => clock,
        (0, _) => rest,
        (..MANY_YEARS, _) => text::YearsAnd { years, rest }.text(lang),
        _ => text::Years { years }.text(lang),
    }
}
