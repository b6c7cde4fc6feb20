//! The 64 golden disks, at any of their moves.

use std::cell::Cell;
use std::rc::Rc;

use nimtower_core::hanoi::{Peg, TimeSpan};
use nimtower_model::hanoi::legend;
use web_sys::HtmlInputElement;
use yew::{Event, Html, NodeRef, html};

use super::beside_views;
use crate::browser::{clock, dom};
use crate::i18n::{Lang, hanoi as game_text, hanoi_legend as text};
use crate::ui::{Button, Icon, alert, handler, slider};
use crate::widgets::hanoi::{Session, Stage};

/// From here on, nobody cares about the days.
const MANY_YEARS: u64 = 1000;

#[derive(Default)]
pub struct Legend {
    /// What was typed last is no move's number.
    is_mistyped: Cell<bool>,
    field: NodeRef,
    /// The language in which the field shows the current move, if it does.
    shown: Cell<Option<Lang>>,
}

impl Stage for Legend {
    fn view(self: Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
        let count = made(session);
        let start = handler(session, |session, ()| {
            jump(session, made(session));
            session.autoplay.speed.set(0);
            session.run_history_soon();
        });
        let run = Button::new(text::run(lang))
            .action("solve")
            .class("primary");
        let gone = time(lang, count);
        let on_slide = handler(session, jump).reform(legend::count_at);
        let stop = legend::stop_of(count);
        let remark = match session.game().history().last_move() {
            _ if count == u64::MAX => text::the_end(lang).into(),
            Some((disk, step)) => game_text::Moved {
                disk,
                from: step.from,
                to: step.to,
            }
            .text(lang),
            None => text::tale(lang).into(),
        };
        let board = session.board(0, lang, |scene| {
            (scene.is_golden, scene.is_still) = (true, true)
        });
        let play = html! {
            <div class="legend">
                { board }
                <div class="stack">
                    { self.counter(session, lang) }
                    if self.is_mistyped.get() { { alert(text::BadNumber { last: u64::MAX }.text(lang)) } }
                    { slider(text::eras(lang), stop, legend::STOPS, gone.clone(), on_slide) }
                    <dl class="card times">
                        <dt>{ text::gone(lang) }</dt><dd data-figure="gone">{ gone }</dd>
                        <dt>{ text::left(lang) }</dt><dd data-figure="left">{ time(lang, !count) }</dd>
                    </dl>
                    { session.play_button(lang, run.disabled(count == u64::MAX), start) }
                    <p class="note" role="status">{ remark }</p>
                    <div class="row centred milestones">{ milestones(session, lang) }</div>
                </div>
            </div>
        };
        beside_views(session, lang, play)
    }

    fn peg_key(&self, _: &Session, _: &str) -> Option<(usize, Peg)> {
        None
    }

    fn follow(self: Rc<Self>, _: &Rc<Session>) {
        self.is_mistyped.set(false);
        self.shown.take();
    }

    /// The field is filled only when the move or the language changes, so that typing survives.
    fn rendered(self: Rc<Self>, session: &Rc<Session>) {
        let lang = session.wire.lang();
        if let Some(field) = self.field.cast::<HtmlInputElement>()
            && self.shown.replace(Some(lang)) != Some(lang)
        {
            field.set_value(&lang.count(made(session).into()));
        }
    }
}

impl Legend {
    fn counter(self: &Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
        let count = made(session);
        let step = |label, icon, target: Option<u64>| {
            let button = Button::new(label)
                .icon_only(icon)
                .disabled(target.is_none());
            jump_button(session, button, target.unwrap_or(count))
        };
        let stage = self.clone();
        let onchange = handler(session, move |session, event: Event| {
            match legend::read_count(&dom::value_of(&event)) {
                Some(count) => jump(session, count),
                None => stage.is_mistyped.set(true),
            }
            session.pause();
        });
        let onfocus = handler(session, |session, _| session.pause());
        html! {
            <div class="row counter">
                { step(text::back(lang), Icon::MINUS, count.checked_sub(1)) }
                <label class="field">
                    <span class="label">{ text::move_number(lang) }</span>
                    <input ref={&self.field} type="text" autocomplete="off" {onfocus} {onchange} />
                </label>
                { step(text::forward(lang), Icon::PLUS, count.checked_add(1)) }
            </div>
        }
    }
}

fn milestones(session: &Rc<Session>, lang: Lang) -> Html {
    let milestones = [
        (text::start(lang), 0),
        (text::day(lang), 24 * 60 * 60),
        (text::lifetime(lang), legend::LIFETIME),
        (text::since_lucas(lang), legend::since_lucas(clock::now())),
        (text::universe(lang), legend::UNIVERSE),
        (text::largest_disk(lang), 1 << 63),
        (text::end(lang), u64::MAX),
    ];
    let button = |(label, count)| jump_button(session, Button::new(label), count);
    milestones.into_iter().map(button).collect()
}

fn jump_button(session: &Rc<Session>, button: Button, count: u64) -> Html {
    button.on_click(handler(session, move |session, ()| jump(session, count)))
}

fn made(session: &Session) -> u64 {
    session
        .game()
        .history()
        .cursor()
        .try_into()
        .unwrap_or(u64::MAX)
}

fn jump(session: &Rc<Session>, count: u64) {
    let action = legend::jump(session.game().history(), count);
    _ = session.act(action);
}

/// How long so many moves take.
fn time(lang: Lang, moves: u64) -> String {
    let TimeSpan {
        years,
        days,
        hours,
        minutes,
        seconds,
    } = TimeSpan::new(moves);
    let clock = format!("{hours}:{minutes:02}:{seconds:02}");
    match (years, days) {
        (0, 0) => clock,
        (0, _) => text::Days { days, clock }.text(lang),
        (..MANY_YEARS, _) => text::YearsAnd {
            years,
            rest: text::Days { days, clock }.text(lang),
        }
        .text(lang),
        _ => text::Years { years }.text(lang),
    }
}
