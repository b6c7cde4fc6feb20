//! The panel of a quiz: the score, the question, and what went wrong.

use std::rc::Rc;

use nimtower_model::options::{Feature, Keyword};
use nimtower_model::table::{Action, Base, Blank, Mistake, Notation, Quiz, State, write_cell};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::{Html, KeyboardEvent, html};

use super::input::{ANSWER, NEXT};
use super::view::{block, paragraph};
use super::{Tables, explanation};
use crate::i18n::{Lang, table as text};
use crate::ui::{Button, Icon, alert, handler};

pub fn panel(this: &Rc<Tables>, state: &State, lang: Lang) -> Html {
    let Some(quiz) = &state.quiz else {
        return Html::default();
    };
    let (notation, blank) = (state.setup.notation(), state.blank());
    let explains = this.wire.shows(Feature::Explain);
    let mut notices = Vec::new();
    let mut steps = Vec::new();
    if let Some(blank) = blank.filter(|blank| blank.answer.is_some()) {
        notices.push(verdict(blank, notation, explains, lang));
        if let Some(cell) = state.setup.cell.filter(|_| explains) {
            steps = explanation::steps(&state.setup, cell, lang);
        }
    }
    if quiz.is_complete() {
        let result = text::Result {
            right: quiz.right(),
            blanks: quiz.blanks.len(),
            score: quiz.score(),
        }
        .text(lang);
        notices.push(paragraph("task", result.into()));
    }
    let action = match blank {
        Some(blank) if blank.answer.is_none() => question(this, blank, notation, lang),
        _ => onward(this, quiz, lang),
    };
    let mut parts = vec![
        block(
            "table-head",
            vec![explanation::equation(state), tally(quiz, lang)],
        ),
        html! { <div class="table-notices" role="status">{ for notices }</div> },
        action,
    ];
    parts.append(&mut steps);
    explanation::card(parts, lang)
}

fn tally(quiz: &Quiz, lang: Lang) -> Html {
    let tally = text::Tally {
        answered: quiz.answered(),
        blanks: quiz.blanks.len(),
        right: quiz.right(),
    }
    .text(lang);
    paragraph("aside", tally.into())
}

/// Not a form, since a sandbox would block its submission.
fn question(this: &Rc<Tables>, blank: Blank, notation: Notation, lang: Lang) -> Html {
    let (label, inputmode) = match notation.base {
        Base::Decimal => (text::your_answer(lang), "numeric"),
        Base::Binary => (text::your_binary_answer(lang), "numeric"),
        Base::Hexadecimal => (text::your_hex_answer(lang), "text"),
    };
    let onkeydown = handler(this, |this, event: KeyboardEvent| {
        if event.key() == "Enter" {
            // The same key press would go on to click the button that gets the focus.
            event.prevent_default();
            this.check();
        }
    });
    // The key empties the field for each new question.
    let key = write_cell(blank.cell) + blank.operation.keyword();
    let field = html! {
        <label class="field" {key}>
            { label }
            <input type="text" autocomplete="off" {inputmode} {onkeydown} />
        </label>
    };
    let check = Button::new(text::check(lang))
        .icon(Icon::CHECK)
        .class("primary");
    let check = check
        .action("check")
        .on_click(handler(this, |this, ()| this.check()));
    let mut parts = vec![field, check];
    if this.is_answer_unreadable.get() {
        parts.push(alert(
            text::UnreadableAnswer {
                most: notation.spell(u8::MAX),
            }
            .text(lang),
        ));
    }
    block("row table-answer", parts)
}

fn verdict(blank: Blank, notation: Notation, explains: bool, lang: Lang) -> Html {
    let Some(mistake) = blank.mistake() else {
        return paragraph("success", text::right(lang).into());
    };
    let op = blank.operation.keyword();
    let why = match mistake {
        _ if !explains => String::new(),
        Mistake::Ordinary => text::MistakeOrdinary { op }.text(lang),
        Mistake::OtherOperation => text::MistakeOtherOperation { op }.text(lang),
        Mistake::Carried => text::mistake_carried(lang).into(),
        Mistake::Digit(weight) => text::MistakeDigit { op, weight }.text(lang),
    };
    let answer = notation.spell(blank.answer.unwrap_or_default());
    paragraph("alert", text::Wrong { answer, why }.text(lang).into())
}

fn onward(this: &Rc<Tables>, quiz: &Quiz, lang: Lang) -> Html {
    let is_complete = quiz.is_complete();
    let button = if is_complete {
        Button::new(text::try_again(lang))
            .icon(Icon::RESET)
            .action("reset")
    } else {
        Button::new(text::next_blank(lang))
            .icon(Icon::NEXT)
            .action("next")
    };
    let mut buttons = vec![
        button
            .class("primary")
            .on_click(handler(this, move |this, ()| {
                if is_complete {
                    this.act(Action::ClearAnswers);
                }
                this.focus.set(Some(ANSWER));
                this.act(Action::NextBlank);
            })),
    ];
    if is_complete && this.wire.shows(Feature::Setup) {
        buttons.push(new_quiz(this, lang));
    }
    block("row table-quiz", buttons)
}

pub fn new_quiz(this: &Rc<Tables>, lang: Lang) -> Html {
    let button = Button::new(text::new_quiz(lang)).action("new-quiz");
    button.on_click(handler(this, |this, ()| {
        this.progress.forget_seed();
        let link = this.state.borrow().link_with("seed", "");
        this.wire.set_up(link);
    }))
}

impl Tables {
    fn check(&self) {
        let Some(field) = self.wire.find(ANSWER) else {
            return;
        };
        let typed = field.unchecked_into::<HtmlInputElement>().value();
        let answer = self.state.borrow().setup.notation().read(&typed);
        self.focus.set(Some(answer.map_or(ANSWER, |_| NEXT)));
        match answer {
            Some(answer) => self.act(Action::Answer(answer)),
            None => {
                self.is_answer_unreadable.set(true);
                self.wire.redraw();
            }
        }
    }
}
