//! Over the board: the puzzle's name, its number of disks, and the switch for sound.

use nimtower_model::hanoi::{Action, Change, Match};
use nimtower_model::options::Feature;
use yew::prelude::*;

use crate::frame::Env;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon, steps};
use crate::widgets::hanoi::words;

const SOUND_ON: Icon = Icon("M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12");
const SOUND_OFF: Icon = Icon("M4 9v6h4l5 4V5L8 9zm13 .5 5 5m0-5-5 5");

/// `figures` stand beside the name where there is room, and else under it.
pub fn heading(play: &Match, send: &Callback<Action>, env: &Env, figures: Html) -> Html {
    let (lang, puzzle) = (env.lang, play.setup().puzzle);
    html! {
        <div class="heading" part="heading">
            <p class="name">{ words::title(lang, play.setup()) }</p>
            if play.may_change_disks() {
                <DiskCount {lang} {send} count={puzzle.disks()} most={puzzle.variant().max_disks()} />
            }
            if env.shows(Feature::Setup) { <SoundSwitch {lang} {send} is_on={play.is_sound_on()} /> }
            { figures }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CountProps {
    lang: Lang,
    count: u8,
    most: u8,
    send: Callback<Action>,
}

#[component]
fn DiskCount(&CountProps { lang, count, most, ref send }: &CountProps) -> Html {
    let fewer = Button::new(text::fewer_disks(lang)).icon_only(Icon::MINUS).action("fewer-disks");
    let more = Button::new(text::more_disks(lang)).icon_only(Icon::PLUS).action("more-disks");
    let on_step = send.reform(|to| Action::Change(Change::Disks(to as u8)));
    let [fewer, more] = steps([fewer, more], count.into(), 1..=most.into(), on_step);
    html! {
        <div class="disk-count screen-only">
            { fewer }
            <span aria-live="polite"><b>{ count }</b>{ " " }<small>{ text::DiskWord { count }.text(lang) }</small></span>
            { more }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SoundProps {
    lang: Lang,
    is_on: bool,
    send: Callback<Action>,
}

#[component]
fn SoundSwitch(&SoundProps { lang, is_on, ref send }: &SoundProps) -> Html {
    html! {
        <label class="button sound screen-only" title={text::sound(lang)}>
            <input type="checkbox" role="switch" data-action="sound" aria-label={text::sound(lang)}
                checked={is_on} onchange={send.reform(move |_| Action::SetSound(!is_on))} />
            { Icon::view(if is_on { SOUND_ON } else { SOUND_OFF }) }
        </label>
    }
}
