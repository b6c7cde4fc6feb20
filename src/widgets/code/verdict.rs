//! What has come of a run.

use nimtower_model::code::{Action, Cause, Playback, Trace, Verdict};
use nimtower_model::hanoi::{self, Change, Mode};
use nimtower_model::link::Route;
use nimtower_model::widget_id::WidgetId;
use yew::prelude::*;

use super::words;
use crate::frame::Env;
use crate::i18n::code as text;
use crate::ui::{Button, alert};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub playback: Option<Playback>,
    pub may_set_up: bool,
    pub is_untested: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn VerdictView(props: &Props) -> Html {
    let (lang, trace) = (props.env.lang, props.playback.as_ref().map(Playback::trace));
    let fault = trace.and_then(Trace::fault);
    let remark = trace.and_then(|trace| {
        let moves = trace.moves.len();
        Some(match &trace.verdict {
            Verdict::Solved => ("success", text::Solved { moves }.text(lang)),
            Verdict::Unfinished => ("task", text::Unfinished { moves }.text(lang)),
            Verdict::NoMoves => ("task", text::no_moves(lang).into()),
            Verdict::Uncalled { function, line } => {
                ("task", text::Uncalled { function, line }.text(lang))
            }
            Verdict::Stopped => ("task", text::stopped(lang).into()),
            Verdict::Failed(_) => return None,
        })
    });
    let is_solved = trace.is_some_and(|trace| trace.verdict == Verdict::Solved);
    let other_disks = trace.and_then(|trace| trace.other_disks);
    let use_count = other_disks.filter(|_| props.may_set_up).map(|disks| {
        let button = Button::new(text::UseDisks { disks }.text(lang)).action("use-disks");
        button.on_click(props.send.reform(move |()| Action::Change(Change::Disks(disks))))
    });
    let is_foreign = fault.is_some_and(|fault| fault.cause == Cause::OtherLanguage);
    let blind_mode = trace.filter(|_| is_foreign).and_then(|trace| blind_link(trace, &props.env));
    html! {
        <div class="code-verdict">
            { fault.map(|fault| alert(words::fault(lang, fault))).unwrap_or_default() }
            <div role="status">
                if let Some((class, words)) = remark { <p {class}>{ words }</p> }
                if is_solved && props.is_untested { <p class="note">{ text::try_test(lang) }</p> }
                if let Some(disks) = other_disks { <p class="note">{ text::OtherDisks { disks }.text(lang) }</p> }
            </div>
            { use_count.unwrap_or_default() }
            if let Some(href) = blind_mode {
                <a class="button" {href} target={(!props.env.is_site).then_some("_blank")}>{ text::open_blind(lang) }</a>
            }
        </div>
    }
}

fn blind_link(trace: &Trace, env: &Env) -> Option<String> {
    let setup = hanoi::Setup { mode: Mode::Blind, ..hanoi::Setup::solo(trace.puzzle) };
    env.link_to(&Route::to(WidgetId::Hanoi, &setup.write()))
}
