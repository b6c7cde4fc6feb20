//! Arranging start and goal by hand.

use nimtower_core::hanoi::Variant;
use nimtower_model::hanoi::{Action, Editor, EditorAction, End};
use yew::prelude::*;

use crate::i18n::{Lang, hanoi as text, ui};
use crate::ui::{Button, Icon};
use crate::widgets::tower::{Board, describe_position};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub variant: Variant,
    pub editor: Editor,
    pub send: Callback<Action>,
}

#[component]
pub fn Arranger(&Props { lang, variant, editor, ref send }: &Props) -> Html {
    let send = send.reform(Action::Editor);
    let side = |end: End, hook: &'static str, name: &'static str| {
        let (position, held) = (editor.position(end), editor.held(end));
        let is_other = |&peg: &_| held.is_some_and(|disk| position.peg_of(disk) != peg);
        let targets: Vec<_> = variant.pegs().filter(is_other).collect();
        let on_gesture = send.reform(move |it| EditorAction::Gesture(end, it));
        html! {
            <div class="lane" data-draft={hook}>
                <p class="briefing"><strong>{ name }</strong><code>{ position.to_string() }</code></p>
                <Board {lang} {variant} {position} {name} {held} {targets} {on_gesture} is_loose=true />
            </div>
        }
    };
    let spoken = editor.touched.map(|end| match (editor.held(end), editor.position(end)) {
        (Some(disk), position) => text::Lifted { disk, from: position.peg_of(disk) }.text(lang),
        (None, position) => describe_position(lang, variant, position),
    });
    let play = Button::new(text::play_this(lang)).icon(Icon::CHECK).class("primary");
    html! {
        <div class="play editor">
            <p class="note">{ text::editor_help(lang) }</p>
            <div class="pair">
                { side(End::Start, "start", text::start(lang)) }
                { side(End::Goal, "goal", text::goal(lang)) }
            </div>
            <p class="unseen" role="status">{ spoken.unwrap_or_default() }</p>
            <div class="row centred">
                { play.action("apply").on_click(send.reform(|()| EditorAction::Apply)) }
                { Button::new(ui::cancel(lang)).action("cancel").on_click(send.reform(|()| EditorAction::Cancel)) }
            </div>
        </div>
    }
}
