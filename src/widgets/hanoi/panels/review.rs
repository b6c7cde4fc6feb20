//! After the game: the distance over the moves, the wasted ones, and the log.

use std::rc::Rc;

use nimtower_model::hanoi::review::{Review, Slip};
use nimtower_model::hanoi::{Action, Mode};
use nimtower_model::options::Feature;
use yew::{Html, html};

use crate::browser::files;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon, handler};
use crate::widgets::hanoi::Session;

/// The plot's own units. It is stretched to the panel, and its labels are HTML.
const SIZE: u128 = 1000;

/// Only after the game, since it gives distances away.
pub fn is_offered(session: &Session) -> bool {
    let has_one_player = matches!(session.setup.mode, Mode::Solo | Mode::Blind);
    has_one_player && session.ending().is_some() && session.wire.shows(Feature::Explain)
}

pub fn view(session: &Rc<Session>, lang: Lang) -> Html {
    let Some(solver) = session.coach.solver() else {
        return html! { <p>{ text::searching(lang) }</p> };
    };
    let game = session.game();
    let review = Review::of(game.history(), &solver);
    let slip = |&Slip { after, cost, .. }: &Slip| {
        let (disk, step) = game.history().move_after(after)?;
        let retry = handler(session, move |session, ()| {
            session.wire.open_tool(None);
            _ = session.act(Action::Seek(after));
            session.wire.focus_later("[data-peg]");
        });
        let button = Button::new(text::try_again(lang))
            .icon(Icon::UNDO)
            .action("retry");
        Some(html! {
            <li>
                <span>{ text::Slip { cost, number: after + 1, disk, from: step.from, to: step.to }.text(lang) }</span>
                if session.may_seek() { { button.on_click(retry) } }
            </li>
        })
    };
    let summary = match review.excess {
        0 => text::review_flawless(lang).into(),
        excess => text::ReviewExcess { moves: excess }.text(lang),
    };
    html! {
        <>
            <p>{ summary }{ " " }if !review.exact { { text::review_inexact(lang) } }</p>
            { plot(&review, lang) }
            if !review.slips.is_empty() {
                <ol class="slips">{ for review.slips.iter().filter_map(slip) }</ol>
            }
            <div class="row">{ log_button(session, lang) }</div>
        </>
    }
}

fn plot(review: &Review, lang: Lang) -> Html {
    let (moves, _) = review.points.last().copied().unwrap_or_default();
    let (_, minimum) = review.points.first().copied().unwrap_or_default();
    let farthest = review
        .points
        .iter()
        .map(|&(_, distance)| distance)
        .max()
        .unwrap_or(0);
    let span = moves.max(minimum);
    let place = |(count, distance): (u128, u128)| {
        let (x, y) = (
            count * SIZE / span.max(1),
            distance * SIZE / farthest.max(1),
        );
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

pub fn log_button(session: &Rc<Session>, lang: Lang) -> Html {
    let download = handler(session, |session, ()| {
        let csv = session.game().log_csv(session.coach.solver().as_ref());
        files::download("nimtower-hanoi-log.csv", "text/csv", csv.as_bytes());
    });
    let button = Button::new(text::download_log(lang))
        .icon(Icon::DOWNLOAD)
        .action("log");
    button
        .disabled(!session.game().has_log())
        .on_click(download)
}
