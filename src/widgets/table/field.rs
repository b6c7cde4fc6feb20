//! One element's card: what it is in its field.

use nimtower_core::nimber::Nimber;
use nimtower_core::nimber::field::{Field, conjugates, minimal_polynomial, raised};
use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_model::table::{Action, Choice, Notation, Setup};
use yew::prelude::*;

use super::markup::{block, paragraph};
use super::wheel;
use crate::browser::dom;
use crate::i18n::{Lang, table as text};

pub fn view(send: &Callback<Action>, setup: &Setup, lang: Lang) -> Vec<Html> {
    let (field, element) = (setup.field(), setup.element());
    // Sums stay in a table of any size, but the card is about the field around it.
    let notation = Notation { bits: field.size().ilog2(), ..setup.notation() };
    let on_element = send.reform(|it| Action::Show(Choice::Inspect(it)));
    let on_generator = send.reform(|it| Action::Show(Choice::Generator(it)));
    let elements = (0..=setup.last_element()).collect();
    let generators = Field::all(field.size()).map(|it| it.generator()).collect();
    let pickers = vec![
        picker(text::field_element(lang), elements, element, notation, &on_element),
        picker(text::generator(lang), generators, field.generator(), notation, &on_generator),
    ];
    let factors =
        setup.selection().filter(|it| it.operation == Operation::Mul && it.value() == element);
    let angles = factors.and_then(|it| logarithms(&field, it.cell));
    let facts = facts(&field, element, notation, lang).map(|(name, value)| {
        html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> }
    });
    let figure = vec![
        wheel::view(&field, element, angles, notation, &on_element, lang),
        paragraph("aside", caption(&field, angles, lang)),
    ];
    let card = vec![block("row", pickers), html! { <dl>{ for facts }</dl> }];
    let parts = vec![block("table-facts", card), block("table-figure", figure)];
    vec![block("table-field", parts)]
}

fn picker(
    label: &'static str,
    values: Vec<u8>,
    chosen: u8,
    notation: Notation,
    on_pick: &Callback<u8>,
) -> Html {
    let onchange =
        on_pick.reform(move |event: Event| dom::value_of(&event).parse().unwrap_or(chosen));
    // Browsers ignore `selected` on an option that was picked by hand, so a new key replaces it.
    let option = |value: u8| {
        let selected = value == chosen;
        html! {
            <option key={2 * u16::from(value) + u16::from(selected)} value={value.to_string()} {selected}>
                { notation.spell(value) }
            </option>
        }
    };
    html! {
        <label class="field">{ label }<select {onchange}>{ for values.into_iter().map(option) }</select></label>
    }
}

fn logarithms(field: &Field, Cell { row, column }: Cell) -> Option<[u8; 2]> {
    Some([field.logarithm(row)?, field.logarithm(column)?])
}

fn facts(
    field: &Field,
    element: u8,
    notation: Notation,
    lang: Lang,
) -> [(&'static str, String); 8] {
    let (nimber, conjugates) = (Nimber(element.into()), conjugates(element));
    let spell = |nimber: Nimber| notation.spell(nimber.0 as u8);
    let or_none = |value: Option<String>| value.unwrap_or_else(|| text::has_none(lang).into());
    let list: Vec<_> = conjugates.iter().map(|&it| notation.spell(it)).collect();
    let logarithm = field.logarithm(element).map(|it| it.to_string());
    [
        (text::order(lang), or_none(nimber.order().map(|it| it.to_string()))),
        (text::inverse(lang), or_none(nimber.inverse().map(spell))),
        (text::root(lang), spell(nimber.sqrt())),
        (text::smallest_field(lang), format!("GF({})", 1 << conjugates.len())),
        (text::conjugates(lang), list.join(", ")),
        (text::minimal_polynomial(lang), minimal_polynomial(element).spell("x")),
        (text::logarithm(lang), or_none(logarithm)),
        (text::polynomial(lang), or_none(field.polynomial(element).map(|it| it.spell("g")))),
    ]
}

fn caption(field: &Field, angles: Option<[u8; 2]>, lang: Lang) -> String {
    let turn = field.powers().len() as u32;
    let Some([first, second]) = angles.map(|both| both.map(u32::from)) else {
        return text::WheelNote { turn }.text(lang);
    };
    let [a, b, sum, rest] = [first, second, first + second, (first + second) % turn].map(raised);
    let mut equation = format!("g{a}\u{a0}⊗\u{a0}g{b} =\u{a0}g{sum}");
    if sum != rest {
        equation.extend([" =\u{a0}g", &rest]);
    }
    text::WheelProduct { equation }.text(lang)
}
