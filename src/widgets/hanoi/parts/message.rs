//! The line under the board. It shows a refusal first, then a hint, then what the mode has to say.

use nimtower_model::hanoi::{Action, Feedback, Hint, Match, Refused};
use yew::prelude::*;

use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon, alert, progress};
use crate::widgets::hanoi::words;
use crate::widgets::tower::describe_position;

/// A screen reader can't keep up with more moves a second than this.
const FASTEST_SPOKEN: u32 = 2;

pub fn message(play: &Match, send: &Callback<Action>, lang: Lang, otherwise: Html) -> Html {
    let spoken = (play.autoplay().pace() <= FASTEST_SPOKEN).then(|| match play.feedback() {
        Feedback::Lifted { disk, from } => text::Lifted { disk, from }.text(lang),
        Feedback::PutBack => text::put_back(lang).into(),
        Feedback::Moved { disk, step } => words::moved(lang, disk, step),
        Feedback::Rearranged | Feedback::Reset | Feedback::CaughtUp => {
            describe_position(lang, play.setup().puzzle.variant(), play.position())
        }
        Feedback::None | Feedback::Refused(_) => String::new(),
    });
    let refusal = play.refusal();
    let otherwise = if play.feedback() == Feedback::CaughtUp && !play.is_over() {
        html! { <p>{ text::caught_up(lang) }</p> }
    } else if refusal.is_none() || play.is_complete() {
        otherwise
    } else {
        Html::default()
    };
    html! {
        <Message {lang} {send} {refusal} {spoken} hint={play.hint()} search={play.search_progress()}>
            { otherwise }
        </Message>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    refusal: Option<Refused>,
    /// None while moves come too fast to be read out.
    spoken: Option<String>,
    hint: Option<(u8, Hint)>,
    search: Option<f32>,
    send: Callback<Action>,
    children: Html,
}

#[component]
fn Message(props: &Props) -> Html {
    let (lang, cancel) = (props.lang, props.send.reform(|()| Action::CancelSearch));
    html! {
        <div class="message" part="news">
            if let Some(refused) = props.refusal { { alert(words::refusal(lang, refused).message) } }
            <div role="status" aria-live={if props.spoken.is_some() { "polite" } else { "off" }}>
                <span class="unseen">{ props.spoken.clone().unwrap_or_default() }</span>
                if let Some((step, hint)) = props.hint {
                    <p class="hint" data-hint={step.to_string()}>{ words::hint(lang, hint) }</p>
                } else {
                    { props.children.clone() }
                }
            </div>
            if let Some(share) = props.search { { progress(lang, text::searching(lang), share, cancel) } }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OfferProps {
    pub lang: Lang,
    pub send: Callback<Action>,
}

/// Leads back to the game that has made way for a fresh board.
#[component]
pub fn ResumeOffer(OfferProps { lang, send }: &OfferProps) -> Html {
    let resume = Button::new(text::resume(*lang)).icon(Icon::UNDO).action("resume");
    html! {
        <p class="row centred offer">
            { text::earlier_game(*lang) }{ resume.on_click(send.reform(|()| Action::Resume)) }
        </p>
    }
}
