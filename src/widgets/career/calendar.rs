//! Today's puzzle, the streak, and a calendar of past days to play.

use nimtower_model::career::{Date, Month, Stars, Stop, Weekday, daily_puzzle};
use nimtower_model::options::Keyword;
use yew::{Callback, Html, classes, component, html, use_state_eq};

use super::chooser::ChooserProps;
use super::words;
use crate::i18n::hanoi_career as text;
use crate::ui::{Button, Icon};
use crate::widgets::tower::{StarRow, Thumbnail};

pub const FLAME: Icon =
    Icon("M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .3 1.5 1 2.3 2 2.5C10 9 10 6 12 3z");

#[component]
pub fn DailyCalendar(props: &ChooserProps) -> Html {
    let (lang, this_month) = (props.lang, props.career.today().month());
    let shown = use_state_eq(|| match props.current {
        Some(Stop::Daily(date)) => date.month().min(this_month),
        _ => this_month,
    });
    let turn = |label, icon, action, to: Option<Month>| {
        let shown = shown.clone();
        let button = Button::new(label).icon_only(icon).action(action).disabled(to.is_none());
        button.on_click(Callback::from(move |()| shown.set(to.unwrap_or(*shown))))
    };
    let later = shown.next().filter(|&next| next <= this_month);
    let blanks = shown.first_day().weekday() as usize;
    html! {
        <div class="daily">
            { today(props) }
            <div class="calendar">
                <header>
                    { turn(text::earlier_month(lang), Icon::BACK, "earlier-month", shown.previous()) }
                    <h3 aria-live="polite">{ words::month(lang, *shown) }</h3>
                    { turn(text::later_month(lang), Icon::NEXT, "later-month", later) }
                </header>
                <div class="days">
                    for weekday in Weekday::ALL {
                        <span class="note" aria-hidden="true">
                            { text::WeekdayShort { weekday: weekday.keyword() }.text(lang) }
                        </span>
                    }
                    { for (0..blanks).map(|_| html! { <span /> }) }
                    { for shown.days().map(|date| day(props, date)) }
                </div>
                <p class="note">{ text::streak_rule(lang) }</p>
            </div>
        </div>
    }
}

fn today(props: &ChooserProps) -> Html {
    let (lang, career) = (props.lang, &props.career);
    let (stop, (puzzle, minimum)) = (Stop::Daily(career.today()), daily_puzzle(career.today()));
    let stars = career.stars(stop);
    let play = match stars {
        Some(_) => Button::new(text::open_today(lang)),
        None => Button::new(text::play_today(lang)).class("primary"),
    };
    html! {
        <div class="today">
            <h3>{ text::todays_puzzle(lang) }</h3>
            <Thumbnail variant={puzzle.variant()} position={puzzle.start()} goal={puzzle.goal()} />
            <p>{ words::stop_idea(lang, stop) }{ " " }{ text::Par { moves: minimum }.text(lang) }</p>
            if let Some(stars) = stars {
                <StarRow {lang} count={stars.count()} is_small=true />
            }
            { play.icon(Icon::PLAY).action("play-today").on_click(props.on_pick.reform(move |()| stop)) }
            if career.streak() > 0 {
                <p class="streak">{ FLAME.view() }{ text::InARow { days: career.streak() }.text(lang) }</p>
            } else {
                <p class="note">{ text::daily_rule(lang) }</p>
            }
        </div>
    }
}

fn day(props: &ChooserProps, date: Date) -> Html {
    let (lang, career, stop) = (props.lang, &props.career, Stop::Daily(date));
    let stars = career.stars(stop).map(Stars::count);
    let class = classes!(
        "day",
        career.is_on_time(date).then_some("on-time"),
        (props.current == Some(stop)).then_some("chosen"),
    );
    html! {
        <button type="button" {class} data-day={date.to_string()} disabled={date > career.today()}
            aria-current={(date == career.today()).then_some("date")}
            onclick={props.on_pick.reform(move |_| stop)}>
            <span aria-hidden="true">{ date.day() }</span>
            <span class="unseen">{ words::date(lang, date) }</span>
            if let Some(count) = stars {
                <StarRow {lang} {count} is_small=true />
            }
            if career.is_on_time(date) {
                <span class="unseen">{ text::on_time(lang) }</span>
            }
        </button>
    }
}
