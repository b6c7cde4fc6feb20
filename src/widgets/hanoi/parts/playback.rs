//! The controls of a game that plays itself, and the timeline.

use nimtower_model::hanoi::{Action, Match, Narration, SPEEDS};
use nimtower_model::options::{Feature, Keyword};
use yew::prelude::*;

use crate::frame::Env;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon, select, slider};

/// A longer history is scrubbed in this many equal parts.
const MOST_NOTCHES: u128 = 1 << 20;

/// One button that is Pause while the game plays itself, so that it keeps the focus.
pub fn play_button(
    lang: Lang,
    play: Button,
    action: Action,
    is_running: bool,
    send: &Callback<Action>,
) -> Html {
    if is_running {
        let pause = Button::new(text::pause(lang)).icon(Icon::PAUSE).action("pause");
        pause.on_click(send.reform(|()| Action::Pause))
    } else {
        play.icon(Icon::PLAY).on_click(send.reform(move |()| action.clone()))
    }
}

pub fn speed_slider(lang: Lang, speed: usize, send: &Callback<Action>) -> Html {
    let spoken = text::MovesASecond { moves: SPEEDS[speed] }.text(lang);
    let on_input = send.reform(|notch: u32| Action::SetSpeed(notch as usize));
    slider(text::speed(lang), speed as u32, SPEEDS.len() as u32 - 1, spoken, on_input)
}

#[derive(Properties, PartialEq)]
pub struct SolverProps {
    pub env: Env,
    pub speed: usize,
    pub narration: Narration,
    pub can_step: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn SolverControls(props: &SolverProps) -> Html {
    let (lang, send) = (props.env.lang, &props.send);
    let step = Button::new(text::step(lang)).icon(Icon::STEP).action("step");
    let entries = [
        (Narration::Off.keyword(), text::narrate_off(lang)),
        (Narration::Recursive.keyword(), text::narrate_recursive(lang)),
        (Narration::Iterative.keyword(), text::narrate_iterative(lang)),
    ];
    let narrate = |name: String| {
        Action::SetNarration(Narration::from_keyword(&name).unwrap_or(Narration::Off))
    };
    html! {
        <div class="row fields centred solver">
            { step.disabled(!props.can_step).on_click(send.reform(|()| Action::Step)) }
            { speed_slider(lang, props.speed, send) }
            if props.env.shows(Feature::Explain) {
                { select(text::narration(lang), &entries, props.narration.keyword(), send.reform(narrate)) }
            }
        </div>
    }
}

pub fn timeline(play: &Match, send: &Callback<Action>, lang: Lang) -> Html {
    let history = play.game().history();
    html! {
        if play.may_seek() { <Timeline {lang} {send} made={history.cursor()} all={history.len()} /> }
    }
}

#[derive(Properties, PartialEq)]
struct TimelineProps {
    lang: Lang,
    made: u128,
    all: u128,
    send: Callback<Action>,
}

#[component]
fn Timeline(&TimelineProps { lang, made, all, ref send }: &TimelineProps) -> Html {
    let notches = all.min(MOST_NOTCHES);
    let on_input =
        send.reform(move |notch: u32| Action::Seek(all * u128::from(notch) / notches.max(1)));
    let notch = (made * notches).div_ceil(all.max(1)) as u32;
    let place = text::MoveOf { made, all }.text(lang);
    html! {
        <div class="timeline">
            { slider(text::timeline(lang), notch, notches as u32, place.clone(), on_input) }
            <span class="note" aria-hidden="true">{ place }</span>
        </div>
    }
}
