//! The buttons under the board.

use nimtower_model::hanoi::{Action, Match, Mode, Seat};
use nimtower_model::options::Feature;
use yew::prelude::*;

use super::message::message;
use super::play_button;
use crate::frame::Env;
use crate::i18n::{Lang, hanoi as text, ui};
use crate::ui::{Button, Icon};

/// The buttons must stay where they are, however long the message. Where the game fills a window,
/// they are under it and the board gives way; elsewhere the widget grows downwards.
pub fn controls_and_message(
    play: &Match,
    send: &Callback<Action>,
    env: &Env,
    otherwise: Html,
) -> Html {
    let (controls, message) =
        (controls(play, send, env.lang), message(play, send, env.lang, otherwise));
    match env.is_site || env.is_presenting {
        true => html! { <>{ message }{ controls }</> },
        false => html! { <>{ controls }{ message }</> },
    }
}

fn controls(play: &Match, send: &Callback<Action>, lang: Lang) -> Html {
    let mode = play.setup().mode;
    let has_undo = mode != Mode::Race && play.shows(Feature::Undo);
    let has_redo = has_undo && (mode == Mode::Solo || play.game().would_redo_reset());
    let has_solver = mode == Mode::Solo && play.shows(Feature::Solve);
    html! {
        <Controls {lang} {send}
            undo={has_undo.then(|| play.can_undo(Seat::First))}
            redo={has_redo.then(|| play.game().can_redo(play.now()))}
            hint={play.has_hints().then(|| play.can_hint())}
            solve={has_solver.then(|| !play.is_over())}
            is_running={play.autoplay().is_running()} />
    }
}

/// For each button whether it can be used, or none if there is no such button.
#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    undo: Option<bool>,
    redo: Option<bool>,
    hint: Option<bool>,
    solve: Option<bool>,
    is_running: bool,
    send: Callback<Action>,
}

#[component]
fn Controls(props: &Props) -> Html {
    let (lang, send) = (props.lang, &props.send);
    let button = |state: Option<bool>, name, label, icon, action: Action| {
        let button = Button::new(label).icon(icon).action(name).disabled(state == Some(false));
        state.map(|_| button.on_click(send.reform(move |()| action.clone())))
    };
    let solve = props.solve.map(|can_solve| {
        let button = Button::new(text::solve(lang)).action("solve").disabled(!can_solve);
        play_button(lang, button, Action::Solve, props.is_running, send)
    });
    let buttons = [
        button(props.undo, "undo", ui::undo(lang), Icon::UNDO, Action::Undo(Seat::First)),
        button(props.redo, "redo", ui::redo(lang), Icon::REDO, Action::Redo),
        button(Some(true), "reset", ui::reset(lang), Icon::RESET, Action::Reset),
        button(props.hint, "hint", ui::hint(lang), Icon::HINT, Action::Hint),
        solve,
    ];
    html! {
        <div class="row centred actions" part="controls">
            { for buttons.map(Option::unwrap_or_default) }
        </div>
    }
}
