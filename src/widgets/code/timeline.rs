//! Going through a run, line by line.

use nimtower_model::code::{Action, Playback};
use yew::prelude::*;

use crate::i18n::{Lang, code as text};
use crate::ui::{Button, Icon, slider};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub playback: Option<Playback>,
    pub send: Callback<Action>,
}

#[component]
pub fn Timeline(Props { lang, playback, send }: &Props) -> Html {
    let (lang, playback) = (*lang, playback.as_ref());
    let (step, last) = playback.map_or((0, 0), |it| (it.step(), it.last_step()));
    let (made, moves) = playback.map_or((0, 0), |it| (it.move_count(), it.trace().moves.len()));
    let button = |label, icon, name, is_possible: bool, action: fn() -> Action| {
        let button = Button::new(label).icon_only(icon).action(name).disabled(!is_possible);
        button.on_click(send.reform(move |()| action()))
    };
    let play = match playback.is_some_and(Playback::is_playing) {
        true => button(text::pause(lang), Icon::PAUSE, "pause", true, || Action::Pause),
        false => button(text::play(lang), Icon::PLAY, "play", moves > 0, || Action::Play),
    };
    let count = text::MoveOf { made, moves }.text(lang);
    let line = playback.and_then(Playback::line).map(|line| text::AtLine { line }.text(lang));
    let spoken = line.map_or(count.clone(), |line| format!("{line}, {count}"));
    let is_stepping = playback.is_some_and(|it| !it.is_playing());
    html! {
        <div class="code-timeline" part="timeline">
            { button(text::step_back(lang), Icon::BACK, "step-back", step > 0, || Action::Step(-1)) }
            { play }
            { button(text::step_on(lang), Icon::NEXT, "step-on", step < last, || Action::Step(1)) }
            { slider(text::timeline(lang), step as u32, last as u32, spoken.clone(), send.reform(|step| Action::Seek(step as usize))) }
            <span class="note" aria-hidden="true">{ count }</span>
            <span class="unseen" aria-live="polite">{ if is_stepping { spoken } else { String::new() } }</span>
        </div>
    }
}
