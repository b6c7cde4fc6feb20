//! Solving blind: a covered board, and a field for the moves.

mod field;
mod reading;
mod verdict;

use field::ListField;
use nimtower_core::hanoi::{Goal, Puzzle};
use nimtower_model::hanoi::{Action, Match, Seat, Setup};
use nimtower_model::link::Route;
use nimtower_model::widget_id::WidgetId;
use verdict::Findings;
pub use verdict::list_error;
use yew::prelude::*;

use crate::frame::Env;
use crate::i18n::{Lang, hanoi_blind as text};
use crate::ui::{Button, Icon, alert};
use crate::widgets::hanoi::parts::{arena, briefing, play_button, speed_slider, timeline};
use crate::widgets::tower::describe_position;

pub fn view(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, puzzle, autoplay) = (env.lang, play.setup().puzzle, play.autoplay());
    let blind = play.blind().cloned().unwrap_or_default();
    let watch = Button::new(text::watch(lang)).action("watch");
    let cover = Button::new(text::cover_again(lang)).icon(Icon::RESET).action("reset");
    html! {
        <>
            { briefing(play, lang) }
            <div class="blind">
                <div class="stack">
                    if play.is_covered() {
                        <Cover {lang} {puzzle} />
                    } else {
                        { arena(play, Seat::First, send, lang) }
                        { timeline(play, send, lang) }
                        <div class="row fields centred solver">
                            { play_button(lang, watch, Action::Watch, autoplay.is_running(), send) }
                            { speed_slider(lang, autoplay.speed(), send) }
                            { cover.on_click(send.reform(|()| Action::Cover)) }
                        </div>
                    }
                </div>
                <div class="stack">
                    <ListField {lang} {send} text={blind.text.clone()} />
                    if blind.is_program() {
                        { program_notice(&blind.text, puzzle, env) }
                    } else {
                        <Findings {lang} {send} {blind} verdict={play.verdict()}
                            other_disks={play.other_disks()} variant={puzzle.variant()} />
                    }
                </div>
            </div>
        </>
    }
}

/// Leads to the page that runs the program on the same puzzle.
fn program_notice(program: &str, puzzle: Puzzle, env: &Env) -> Html {
    let options = Setup::solo(puzzle).write().with("program", program);
    let href = env.link_to(&Route::to(WidgetId::Code, &options));
    html! {
        <div class="stack verdict" part="result">
            { alert(text::is_program(env.lang)) }
            if let Some(href) = href {
                <a class="button" {href} target={(!env.is_site).then_some("_blank")}>{ text::run_program(env.lang) }</a>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CoverProps {
    lang: Lang,
    puzzle: Puzzle,
}

/// The cloth over the board, with the puzzle written on it.
#[component]
fn Cover(&CoverProps { lang, puzzle }: &CoverProps) -> Html {
    let (start, variant) = (puzzle.start(), puzzle.variant());
    let before = match start.tower_peg() {
        Some(peg) => text::StartTower { disks: puzzle.disks(), peg }.text(lang),
        None => describe_position(lang, variant, start),
    };
    let errand = match puzzle.goal() {
        Goal::AnyTowerExcept(peg) => text::TaskAny { peg }.text(lang),
        Goal::Position(goal) => match goal.tower_peg() {
            Some(peg) => text::TaskTower { peg }.text(lang),
            None => text::task_position(lang).into(),
        },
    };
    html! {
        <div class="cover" part="cover">
            <p class="view-title">{ text::Covered { last: variant.last_peg() }.text(lang) }</p>
            <p>{ before }{ " " }{ errand }</p>
        </div>
    }
}
