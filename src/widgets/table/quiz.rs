//! The panel of a quiz: the score, the question, and what went wrong.

use nimtower_model::options::Keyword;
use nimtower_model::table::{
    Action, BadEntry, Base, Blank, Change, Mistake, Quiz, QuizAction, Setup,
};
use yew::prelude::*;

use super::explanation::{card, equation, steps};
use super::markup::{block, paragraph};
use crate::browser::dom;
use crate::i18n::{Lang, table as text};
use crate::ui::{Button, Icon, alert};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub setup: Setup,
    pub quiz: Quiz,
    /// The one that is selected.
    pub blank: Option<Blank>,
    pub typed: AttrValue,
    pub bad_entry: Option<BadEntry>,
    pub explains: bool,
    pub can_undo: bool,
    pub may_set_up: bool,
    pub is_picking: bool,
}

impl Props {
    fn on(&self, action: QuizAction) -> Callback<()> {
        self.send.reform(move |()| Action::Quiz(action.clone()))
    }
}

#[component]
pub fn QuizPanel(props: &Props) -> Html {
    let (lang, quiz) = (props.lang, &props.quiz);
    if props.is_picking {
        return card(vec![paragraph("", text::how_to_pick(lang))], None, lang);
    }
    let asked = props.blank.filter(|blank| quiz.is_open(blank));
    let marked = props.blank.filter(|_| asked.is_none());
    let head = vec![equation(&props.setup, asked.is_some()), tally(quiz, lang)];
    let verdict = marked.map(|blank| verdict(props, blank)).unwrap_or_default();
    let action = match asked {
        Some(blank) => question(props, blank),
        None if quiz.is_complete() => result(quiz, lang),
        None => {
            let next = Button::new(text::next_blank(lang)).icon(Icon::NEXT);
            let next = next.class("primary").action("next");
            block("row table-onward", vec![next.on_click(props.on(QuizAction::NextBlank))])
        }
    };
    let mut parts = vec![
        block("table-head", head),
        html! { <div class="table-notices" role="status">{ verdict }</div> },
        html! { <div onkeydown={dom::ignore_held_enter}>{ action }</div> },
    ];
    if let Some(cell) = props.setup.cell.filter(|_| marked.is_some() && props.explains) {
        parts.extend(steps(&props.setup, cell, lang));
    }
    parts.push(block("row table-onward", afterwards(props)));
    card(parts, None, lang)
}

fn tally(quiz: &Quiz, lang: Lang) -> Html {
    let (answered, blanks, right) = (quiz.answered(), quiz.blanks.len(), quiz.right());
    let mut tally = match quiz.is_marked() {
        true => text::Tally { answered, blanks, right }.text(lang),
        false => text::TallyHeldBack { answered, blanks }.text(lang),
    };
    if quiz.retries > 0 {
        let number = quiz.retries + 1;
        tally = [tally, text::Attempt { number }.text(lang)].join(" · ");
    }
    paragraph("aside", tally)
}

/// Not a form, since a sandbox would block its submission.
fn question(props: &Props, blank: Blank) -> Html {
    let (lang, notation, check) = (props.lang, props.setup.notation(), props.on(QuizAction::Check));
    let (label, inputmode) = match notation.base {
        Base::Decimal => (text::your_answer(lang), "numeric"),
        Base::Binary => (text::your_binary_answer(lang), "numeric"),
        Base::Hexadecimal => (text::your_hex_answer(lang), "text"),
    };
    let on_enter = check.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.repeat() {
            // The same key press would go on to click the button that gets the focus.
            event.prevent_default();
            on_enter.emit(());
        }
    });
    let edit = |event: InputEvent| Action::Quiz(QuizAction::Edit(dom::value_of(&event)));
    let field = html! {
        <label class="field">
            { label }
            <input type="text" autocomplete="off" value={props.typed.clone()} {inputmode} {onkeydown}
                placeholder={blank.answer.map(|answer| notation.spell(answer))}
                oninput={props.send.reform(edit)} />
        </label>
    };
    let is_last = blank.answer.is_none() && props.quiz.answered() + 1 == props.quiz.blanks.len();
    let button = Button::new(match props.quiz.is_marked() {
        true => text::check(lang),
        false if is_last => text::finish(lang),
        false => text::keep_answer(lang),
    });
    let button = button.icon(Icon::CHECK).class("primary").action("check");
    let mut parts = vec![field, button.on_click(check)];
    if props.bad_entry == Some(BadEntry::Answer) {
        let most = notation.spell(u8::MAX);
        parts.push(alert(text::UnreadableAnswer { most }.text(lang)));
    } else if !props.quiz.is_marked() {
        parts.push(paragraph("aside", text::held_back(lang)));
    }
    block("row table-answer", parts)
}

fn verdict(props: &Props, blank: Blank) -> Html {
    let (lang, op) = (props.lang, blank.place.operation.keyword());
    let why = match blank.mistake() {
        None => return paragraph("success", text::right(lang)),
        Some(_) if !props.explains => String::new(),
        Some(Mistake::Ordinary) => text::MistakeOrdinary { op }.text(lang),
        Some(Mistake::OtherOperation) => text::MistakeOtherOperation { op }.text(lang),
        Some(Mistake::Carried) => text::mistake_carried(lang).into(),
        Some(Mistake::Digit(weight)) => text::MistakeDigit { op, weight }.text(lang),
    };
    let answer = props.setup.notation().spell(blank.answer.unwrap_or_default());
    paragraph("alert", text::Wrong { answer, why }.text(lang))
}

fn result(quiz: &Quiz, lang: Lang) -> Html {
    let result =
        text::Result { right: quiz.right(), blanks: quiz.blanks.len(), score: quiz.score() };
    html! { <p class="task table-result" tabindex="-1">{ result.text(lang) }</p> }
}

/// These come last, away from the finger that has just pressed Check.
fn afterwards(props: &Props) -> Vec<Html> {
    let (lang, mut buttons) = (props.lang, Vec::new());
    if props.quiz.is_complete() {
        let again = Button::new(text::try_again(lang)).icon(Icon::RESET);
        buttons.push(again.action("reset").on_click(props.on(QuizAction::TryAgain)));
        buttons.extend(props.may_set_up.then(|| new_quiz(&props.send, lang)));
    } else if props.can_undo {
        let undo = Button::new(text::undo_retry(lang)).icon(Icon::UNDO);
        buttons.push(undo.class("quiet").action("undo").on_click(props.on(QuizAction::Undo)));
    }
    buttons
}

pub fn new_quiz(send: &Callback<Action>, lang: Lang) -> Html {
    let button = Button::new(text::new_quiz(lang)).action("new-quiz");
    button.on_click(send.reform(|()| Action::SetUp(Change::NewQuiz)))
}
