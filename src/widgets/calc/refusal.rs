//! An expression's error in words, with its place marked and the spellings to use.

use std::rc::Rc;

use nimtower_core::nimber::ArithmeticError;
use nimtower_core::nimber::expression::{Error, ErrorKind};
use nimtower_core::nimber::limits::{
    MAX_BITS, MAX_BYTES, MAX_CHARACTERS, MAX_NESTING, MAX_ORDER_BITS, MAX_PLACES, MAX_TERMS,
};
use nimtower_model::calc::typeset::abridge;
use nimtower_model::calc::{
    Action, Correction, EXPRESSION, Excerpt, Origin, corrections, position,
};
use nimtower_model::options::{Accepts, Problem};
use yew::prelude::*;

use super::display::note;
use crate::frame::{Refusal, describe};
use crate::i18n::{Lang, calc as text};
use crate::ui::Button;

const SPELLING_CHARACTERS: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub error: Rc<Error>,
    pub expression: Rc<str>,
    pub origin: Origin,
}

#[component]
pub fn RefusalNotice(props: &Props) -> Html {
    let (lang, error, expression) = (props.lang, &*props.error, &*props.expression);
    let Excerpt { before, marked, after } = Excerpt::new(expression, &error.span);
    let about_option = (props.origin == Origin::Opening).then(|| {
        let problem =
            Problem { option: EXPRESSION, value: expression.into(), accepts: Accepts::Other(()) };
        note(describe(lang, &problem, |()| text::accepts(lang).into()))
    });
    let corrections = corrections(expression, error);
    let respell = |Correction { spelling, expression }| {
        let spelling = abridge(&spelling, SPELLING_CHARACTERS);
        let button = Button::new(text::WriteInstead { spelling }.text(lang)).action("respell");
        button.on_click(props.send.reform(move |()| Action::Enter(expression.clone())))
    };
    html! {
        <div class="calc-refusal" role="alert" part="alert" data-code={error.kind.code()}>
            if error.kind != ErrorKind::Empty {
                <p class="calc-excerpt">
                    { before }<mark class={marked.is_empty().then_some("gap")}>{ marked }</mark>{ after }
                    <span class="unseen">{ place(lang, expression, error) }</span>
                </p>
            }
            <p>{ cause(lang, error.kind) }</p>
            if !corrections.is_empty() {
                <div class="row">{ for corrections.into_iter().map(respell) }</div>
            }
            { about_option.unwrap_or_default() }
        </div>
    }
}

pub fn for_script(lang: Lang, expression: &str, error: &Error) -> Refusal {
    let mut sentences = vec![cause(lang, error.kind), place(lang, expression, error)];
    let spellings: Vec<_> =
        corrections(expression, error).into_iter().map(|it| it.spelling).collect();
    sentences.extend(match &spellings[..] {
        [] => None,
        [spelling] => Some(text::WriteThis { spelling }.text(lang)),
        [others @ .., second] => {
            Some(text::WriteEither { first: others.join(", "), second }.text(lang))
        }
    });
    Refusal::new(error.kind.code(), sentences.join(" "))
}

fn place(lang: Lang, expression: &str, error: &Error) -> String {
    text::Place { position: position(expression, &error.span) }.text(lang)
}

fn cause(lang: Lang, kind: ErrorKind) -> String {
    let sentence = match kind {
        ErrorKind::Arithmetic(error) => return arithmetic(lang, error),
        ErrorKind::TooLong => {
            return text::TooLong { most: MAX_CHARACTERS }.text(lang);
        }
        ErrorKind::TooDeep => return text::TooDeep { most: MAX_NESTING }.text(lang),
        ErrorKind::Empty => text::empty,
        ErrorKind::UnknownCharacter => text::unknown_character,
        ErrorKind::Superscript => text::superscript,
        ErrorKind::UnknownName => text::unknown_name,
        ErrorKind::BadDigits => text::bad_digits,
        ErrorKind::Fraction => text::fraction,
        ErrorKind::MissingOperand => text::missing_operand,
        ErrorKind::MissingOperator => text::missing_operator,
        ErrorKind::Unclosed => text::unclosed,
        ErrorKind::Unopened => text::unopened,
        ErrorKind::StrayComma => text::stray_comma,
        ErrorKind::BadCall => text::bad_call,
        ErrorKind::ChainedPower => text::chained_power,
        ErrorKind::DoubleStar => text::double_star,
        ErrorKind::BadExponent => text::bad_exponent,
        ErrorKind::NotOrdinary => text::not_ordinary,
    };
    sentence(lang).into()
}

fn arithmetic(lang: Lang, error: ArithmeticError) -> String {
    match error {
        ArithmeticError::DivisionByZero => text::division_by_zero(lang).into(),
        ArithmeticError::OrderOfZero => text::order_of_zero(lang).into(),
        ArithmeticError::FiniteOnly => text::finite_only(lang).into(),
        ArithmeticError::InfiniteExponent => text::infinite_exponent(lang).into(),
        ArithmeticError::OrderTooLarge => text::OrderTooLarge { most: MAX_ORDER_BITS }.text(lang),
        ArithmeticError::NumberTooLarge => text::NumberTooLarge { most: MAX_BITS }.text(lang),
        ArithmeticError::OrdinalTooLarge => text::OrdinalTooLarge { places: MAX_PLACES }.text(lang),
        ArithmeticError::TooManyTerms => text::TooManyTerms { most: MAX_TERMS }.text(lang),
        ArithmeticError::TooMuchMemory => text::TooMuchMemory { most: MAX_BYTES >> 20 }.text(lang),
    }
}
