//! After the game: the distance over the moves, the wasted ones, and the log.

use nimtower_core::hanoi::Move;
use nimtower_model::hanoi::review::{Review, Slip};
use nimtower_model::hanoi::{Action, History, Match};
use yew::prelude::*;

use super::log_button;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon};

/// The plot's own units. It is stretched to the panel, and its labels are HTML.
const SIZE: u128 = 1000;

pub fn review(play: &Match, send: &Callback<Action>, lang: Lang) -> Html {
    match play.review() {
        Some(review) => html! {
            <Hindsight {lang} {send} {review} history={play.game().history().clone()}
                may_seek={play.may_seek()} has_log={play.has_log()} />
        },
        None => html! { <p>{ text::searching(lang) }</p> },
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    review: Review,
    history: History,
    may_seek: bool,
    has_log: bool,
    send: Callback<Action>,
}

#[component]
fn Hindsight(props: &Props) -> Html {
    let (lang, review, send) = (props.lang, &props.review, &props.send);
    let slip = |&Slip { after, cost, .. }: &Slip| {
        let (disk, Move { from, to }) = props.history.move_after(after)?;
        let retry = Button::new(text::try_again(lang)).icon(Icon::UNDO).action("retry");
        Some(html! {
            <li>
                <span>{ text::Slip { cost, number: after + 1, disk, from, to }.text(lang) }</span>
                if props.may_seek { { retry.on_click(send.reform(move |()| Action::TryAgainFrom(after))) } }
            </li>
        })
    };
    let summary = match review.excess {
        0 => text::review_flawless(lang).into(),
        moves => text::ReviewExcess { moves }.text(lang),
    };
    html! {
        <>
            <p>{ summary }{ " " }if !review.exact { { text::review_inexact(lang) } }</p>
            { plot(review, lang) }
            if !review.slips.is_empty() {
                <ol class="slips">{ for review.slips.iter().filter_map(slip) }</ol>
            }
            <div class="row">{ log_button(lang, props.has_log, send) }</div>
        </>
    }
}

fn plot(review: &Review, lang: Lang) -> Html {
    let (moves, _) = review.points.last().copied().unwrap_or_default();
    let (_, minimum) = review.points.first().copied().unwrap_or_default();
    let farthest = review.points.iter().map(|&(_, distance)| distance).max().unwrap_or(0);
    let span = moves.max(minimum);
    let place = |(count, distance): (u128, u128)| {
        let (x, y) = (count * SIZE / span.max(1), distance * SIZE / farthest.max(1));
        format!("{x} {} ", SIZE.saturating_sub(y))
    };
    let played: String = review.points.iter().copied().map(place).collect();
    // A slip that costs one move leaves the distance as it was.
    let dot = |it: &Slip| format!("M{}h0", place((it.after + 1, it.distance + it.cost - 1)));
    html! {
        <figure class="distances">
            <figcaption class="note">{ text::plot_caption(lang) }</figcaption>
            <span class="top">{ lang.count(farthest) }</span>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <path class="ideal" d={format!("M{}{}", place((0, minimum)), place((minimum, 0)))} />
                <path class="played" d={format!("M{played}")} />
                <path class="slip" d={review.slips.iter().map(dot).collect::<String>()} />
            </svg>
            <span class="origin">{ 0 }</span>
            <span class="end">{ text::MoveCount { count: span }.text(lang) }</span>
        </figure>
    }
}
