//! One player and the tower.

use nimtower_model::career::Stop;
use nimtower_model::hanoi::{Action, Match, Remark, Seat};
use yew::{Callback, Html, html};

use crate::frame::Env;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon};
use crate::widgets::career::next_label;
use crate::widgets::hanoi::parts::{
    ResumeOffer, SolverControls, arena, briefing, controls_and_message, heading, tally, timeline,
    victory,
};
use crate::widgets::hanoi::words;

pub fn view(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, autoplay) = (env.lang, play.autoplay());
    let tally = || tally(play, Seat::First, env);
    html! {
        <>
            if play.has_heading() { { heading(play, send, env, tally()) } }
            { briefing(play, lang) }
            { arena(play, Seat::First, send, lang) }
            if !play.has_heading() { { tally() } }
            { controls_and_message(play, send, env, remark(play, send, env)) }
            if autoplay.is_open || play.shows_views() {
                <div class="playback">
                    if autoplay.is_open {
                        <SolverControls env={env.clone()} {send} speed={autoplay.speed()}
                            narration={autoplay.narration} can_step={!play.is_over()} />
                    }
                    { timeline(play, send, lang) }
                </div>
            }
        </>
    }
}

fn remark(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let lang = env.lang;
    if play.is_won(Seat::First) {
        return victory(play, send, env);
    } else if play.offers_resume() {
        return html! { <ResumeOffer {lang} {send} /> };
    }
    let (class, words) = match (play.commentary(), play.remark()) {
        (Some(commentary), _) => (None, words::commentary(lang, commentary)),
        (_, Some(Remark::Errand)) if let Some(stop) = play.stop_to_return_to() => {
            return welcome_back(stop, send, lang);
        }
        (_, Some(Remark::Errand)) => {
            (Some("errand"), words::errand(lang, play.setup().puzzle.goal()))
        }
        (_, Some(Remark::ResetCanBeUndone)) => (None, text::reset_done(lang).into()),
        (_, Some(Remark::StartIsGoal)) => (None, text::start_is_goal(lang).into()),
        (_, Some(Remark::LimitTooLow)) => (None, text::limit_too_low(lang).into()),
        (_, Some(Remark::LimitOutOfReach)) => (Some("hint"), text::limit_out_of_reach(lang).into()),
        (None, None) => return Html::default(),
    };
    html! { <p {class}>{ words }</p> }
}

fn welcome_back(stop: Stop, send: &Callback<Action>, lang: Lang) -> Html {
    let next = Button::new(next_label(lang, stop)).icon(Icon::NEXT).action("next");
    html! {
        <p class="row centred offer">
            { text::welcome_back(lang) }{ next.on_click(send.reform(move |()| Action::GoTo(stop))) }
        </p>
    }
}
