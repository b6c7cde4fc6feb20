//! The ladder of challenges, with those ticked that the player has met.

use std::rc::Rc;

use nimtower_model::hanoi::{CHALLENGES, Challenge, OPTIONS};
use nimtower_model::options::Options;
use yew::{Html, html};

use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon, handler};
use crate::widgets::hanoi::Session;
use crate::widgets::hanoi::session::Saving;

pub fn view(session: &Rc<Session>, lang: Lang) -> Html {
    let rung = |challenge: &'static Challenge| {
        let best = Saving::best_for(&session.wire, &challenge.setup().puzzle);
        let is_met = best.is_some_and(|best| challenge.is_met_by(best));
        let button = Button::new(
            text::ChallengeTitle {
                name: challenge.name,
            }
            .text(lang),
        );
        let button = if is_met {
            button.icon(Icon::CHECK)
        } else {
            button
        };
        let take = handler(session, |session, ()| session.take_on(&challenge.options()));
        html! {
            <li data-challenge={challenge.name}>
                { button.pressed(challenge.is(&session.setup)).on_click(take) }
                <span class="note">
                    { text::ChallengeTask { name: challenge.name }.text(lang) }
                    if is_met { { " " }<strong>{ text::challenge_met(lang) }</strong> }
                </span>
            </li>
        }
    };
    html! { <ol class="ladder">{ for CHALLENGES.iter().map(rung) }</ol> }
}

impl Session {
    /// Swaps the puzzle for another, and keeps the views and the common options.
    pub fn take_on(&self, puzzle: &Options) {
        let options = self.wire.options();
        let kept = options
            .clone()
            .without(OPTIONS)
            .merged(&options.only(&["views"]));
        self.wire.open_tool(None);
        self.switch_to(puzzle.clone().merged(&kept));
        self.wire.focus_later("[data-peg]");
    }
}
