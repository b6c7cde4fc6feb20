//! The buttons under the board, the solver's controls and the timeline.

use std::rc::Rc;

use nimtower_model::hanoi::Action;
use nimtower_model::options::Feature;
use yew::{Callback, Html, html};

use super::session::{Narration, SPEEDS, Session};
use crate::browser::clock;
use crate::i18n::{Lang, hanoi as text, ui};
use crate::ui::{Button, Icon, handler, select, slider};

/// A longer history is scrubbed in this many equal parts.
const MOST_NOTCHES: u128 = 1 << 20;

impl Session {
    pub fn undo_button(self: &Rc<Self>, lang: Lang, is_possible: bool) -> Html {
        let button = Button::new(ui::undo(lang)).icon(Icon::UNDO).class("minor");
        let undo = handler(self, |session, ()| session.stage.undo(session));
        let button = button.action("undo").disabled(!is_possible);
        self.wire.if_shown(Feature::Undo, || button.on_click(undo))
    }

    pub fn redo_button(self: &Rc<Self>, lang: Lang) -> Html {
        let button = Button::new(ui::redo(lang))
            .icon_only(Icon::REDO)
            .action("redo");
        let button = button.disabled(!self.game().can_redo(clock::now()));
        self.wire.if_shown(Feature::Undo, || {
            button.on_click(self.on(|()| Action::Redo))
        })
    }

    pub fn reset_button(self: &Rc<Self>, lang: Lang) -> Html {
        let button = Button::new(ui::reset(lang))
            .icon(Icon::RESET)
            .class("minor");
        let reset = handler(self, |session, ()| session.stage.reset(session));
        button.action("reset").on_click(reset)
    }

    pub fn hint_button(self: &Rc<Self>, lang: Lang, is_over: bool) -> Html {
        let button = Button::new(ui::hint(lang)).icon(Icon::HINT).action("hint");
        let hint = handler(self, |session, ()| session.hint());
        self.wire
            .if_shown(Feature::Hint, || button.disabled(is_over).on_click(hint))
    }

    /// One button that is Pause while the game plays itself, so that it keeps the focus.
    pub fn play_button(self: &Rc<Self>, lang: Lang, play: Button, on_play: Callback<()>) -> Html {
        if self.autoplay.is_running() {
            let pause = Button::new(text::pause(lang))
                .icon(Icon::PAUSE)
                .action("pause");
            pause.on_click(handler(self, |session, ()| session.pause()))
        } else {
            play.icon(Icon::PLAY).on_click(on_play)
        }
    }

    pub fn speed_slider(self: &Rc<Self>, lang: Lang) -> Html {
        let on_input = handler(self, |session, notch: u32| {
            session.autoplay.speed.set(notch as usize);
            session.wire.redraw();
        });
        let (notch, last) = (self.autoplay.speed.get() as u32, SPEEDS.len() as u32 - 1);
        let spoken = text::MovesASecond {
            moves: self.autoplay.moves_a_second(),
        }
        .text(lang);
        slider(text::speed(lang), notch, last, spoken, on_input)
    }

    /// Step, speed and narration.
    pub fn solver_controls(self: &Rc<Self>, lang: Lang) -> Html {
        let step = Button::new(text::step(lang))
            .icon(Icon::STEP)
            .action("step");
        let step = step.disabled(self.ending().is_some());
        let entries = [
            ("off", text::narrate_off(lang)),
            ("recursive", text::narrate_recursive(lang)),
            ("iterative", text::narrate_iterative(lang)),
        ];
        let on_pick = handler(self, |session, name: String| {
            session.autoplay.narration.set(match name.as_str() {
                "recursive" => Narration::Recursive,
                "iterative" => Narration::Iterative,
                _ => Narration::Off,
            });
            session.wire.redraw();
        });
        let (chosen, _) = entries[self.autoplay.narration.get() as usize];
        let narration = || select(text::narration(lang), &entries, chosen, on_pick);
        html! {
            <div class="row fields centred solver">
                { step.on_click(handler(self, |session, ()| session.solve_one())) }
                { self.speed_slider(lang) }
                { self.wire.if_shown(Feature::Explain, narration) }
            </div>
        }
    }

    /// Whether the user may walk along the history.
    pub fn may_seek(&self) -> bool {
        self.wire.shows(Feature::Undo)
    }

    pub fn timeline(self: &Rc<Self>, lang: Lang) -> Html {
        let (made, all) = (self.game().history().cursor(), self.game().history().len());
        let notches = all.min(MOST_NOTCHES);
        let on_input = handler(self, move |session, notch: u32| {
            _ = session.act(Action::Seek(all * u128::from(notch) / notches.max(1)));
        });
        let notch = (made * notches).div_ceil(all.max(1)) as u32;
        let place = text::MoveOf { made, all }.text(lang);
        html! {
            if self.may_seek() {
                <div class="timeline">
                    { slider(text::timeline(lang), notch, notches as u32, place.clone(), on_input) }
                    <span class="note" aria-hidden="true">{ place }</span>
                </div>
            }
        }
    }
}
