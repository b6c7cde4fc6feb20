//! Labelled inputs. Each label wraps its input, so that none needs an ID.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};
use yew::{AttrValue, Callback, Event, Html, InputEvent, html};

use super::{Button, Icon};
use crate::browser::{dom, files};
use crate::i18n::{Lang, ui as text};

fn labelled(label: &'static str, input: Html) -> Html {
    html! { <label class="field"><span class="label">{ label }</span>{ input }</label> }
}

fn group(label: &'static str, class: &'static str, controls: Vec<Html>) -> Html {
    html! {
        <div class="field" role="group" aria-label={label}>
            <span class="label" aria-hidden="true">{ label }</span>
            <div {class}>{ for controls }</div>
        </div>
    }
}

/// A few buttons side by side, of which one is pressed. Each entry is a value and its label.
pub fn choice(
    label: &'static str,
    entries: &[(&'static str, &'static str)],
    chosen: &str,
    on_pick: Callback<&'static str>,
) -> Html {
    let button = |&(value, label): &(&'static str, &'static str)| {
        let button = Button::new(label).pressed(value == chosen);
        button.on_click(on_pick.reform(move |()| value))
    };
    group(label, "segments", entries.iter().map(button).collect())
}

/// A drop-down list, for more entries than [`choice`] has room for.
pub fn select<Text: AsRef<str>>(
    label: &'static str,
    entries: &[(Text, Text)],
    chosen: &str,
    on_pick: Callback<String>,
) -> Html {
    let onchange = on_pick.reform(|event: Event| dom::value_of(&event));
    // Once a user has picked an option, browsers ignore its `selected` attribute. A new key
    // replaces it with one that they haven't touched.
    let option = |(value, label): &(Text, Text)| {
        let (value, label) = (value.as_ref().to_owned(), label.as_ref());
        let (selected, key) = (value == chosen, format!("{value} {}", value == chosen));
        html! { <option {key} {value} {selected}>{ label }</option> }
    };
    labelled(label, html! { <select {onchange}>{ for entries.iter().map(option) }</select> })
}

pub fn checkbox(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change.reform(move |_: Event| !checked);
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// One line of text, reported at every keystroke.
pub fn text_field(label: &'static str, value: &str, on_input: Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| dom::value_of(&event));
    let value = AttrValue::from(value.to_owned());
    labelled(label, html! { <input type="text" autocomplete="off" {value} {oninput} /> })
}

/// One line of text, reported when the user presses Enter or leaves it.
pub fn entry(label: &'static str, value: String, on_change: Callback<String>) -> Html {
    let onchange = on_change.reform(|event: Event| dom::value_of(&event));
    labelled(label, holding(value, html! { <input type="text" autocomplete="off" {onchange} /> }))
}

/// Gives an input a value that is written only when it changes. Yew writes its own `value` at every
/// drawing, so a ticking clock would wipe what is being typed.
fn holding(value: String, mut input: Html) -> Html {
    if let Html::VTag(tag) = &mut input {
        Rc::make_mut(tag).add_property("value", value);
    }
    input
}

/// Makes buttons step a number down and up. They count among themselves until they are drawn
/// again, since taps can outrun the drawing.
pub fn steps(
    buttons: [Button; 2],
    value: u64,
    range: RangeInclusive<u64>,
    on_step: Callback<u64>,
) -> [Html; 2] {
    let (current, [less, more]) = (Rc::new(Cell::new(value)), buttons);
    [(less, -1), (more, 1)].map(|(button, step)| {
        let (current, range, on_step) = (current.clone(), range.clone(), on_step.clone());
        let next = move |from: u64| from.checked_add_signed(step).filter(|to| range.contains(to));
        button.disabled(next(value).is_none()).on_click(Callback::from(move |()| {
            if let Some(to) = next(current.get()) {
                current.set(to);
                on_step.emit(to);
            }
        }))
    })
}

/// A number to type, or to step with − and +. What is typed goes to `on_change` unchecked, so
/// that the option reader can name what it accepts.
pub fn stepper(
    lang: Lang,
    label: &'static str,
    value: u64,
    range: RangeInclusive<u64>,
    on_change: Callback<String>,
) -> Html {
    let onchange = on_change.reform(|event: Event| dom::value_of(&event));
    let input = html! {
        <input type="text" inputmode="numeric" aria-label={label} {onchange} />
    };
    let input = holding(value.to_string(), input);
    let less = Button::new(text::Less { what: label }.text(lang)).icon_only(Icon::MINUS);
    let more = Button::new(text::More { what: label }.text(lang)).icon_only(Icon::PLUS);
    let [less, more] =
        steps([less, more], value, range, on_change.reform(|to: u64| to.to_string()));
    group(label, "segments stepper", vec![less, input, more])
}

/// A slider from 0 to `most`. A screen reader hears `spoken` in place of the number.
pub fn slider(
    label: &'static str,
    value: u32,
    most: u32,
    spoken: String,
    on_input: Callback<u32>,
) -> Html {
    let oninput = on_input.filter_reform(|event: InputEvent| dom::value_of(&event).parse().ok());
    let oninput = Callback::from(move |event| _ = oninput.emit(event));
    let input = html! {
        <input type="range" max={most.to_string()} value={value.to_string()}
            aria-valuetext={spoken} {oninput} />
    };
    labelled(label, input)
}

/// A button that opens the file dialog.
pub fn file_button(label: &'static str, multiple: bool, on_files: Callback<Vec<File>>) -> Html {
    let onchange = Callback::from(move |event: Event| {
        if let Some(input) = dom::origin(&event) {
            let input: HtmlInputElement = input.unchecked_into();
            on_files.emit(files::list(input.files()));
            // The same file may be chosen again, once it is mended.
            input.set_value("");
        }
    });
    html! {
        <label class="button">
            { Icon::OPEN.view() }<span>{ label }</span>
            <input type="file" class="unseen" {multiple} {onchange} />
        </label>
    }
}
