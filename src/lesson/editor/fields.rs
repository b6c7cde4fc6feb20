//! What the editor's forms share.

use nimtower_model::authoring::OwnQuestion;
use yew::prelude::*;

use crate::browser::dom;

/// Several lines of Markdown. `name` is its `data-field`.
pub fn text_area(
    label: &'static str,
    name: &'static str,
    rows: u8,
    value: &str,
    on_input: Callback<String>,
) -> Html {
    let oninput = on_input.reform(|event: InputEvent| dom::value_of(&event));
    html! {
        <label class="field">
            <span class="label">{ label }</span>
            <textarea data-field={name} rows={rows.to_string()} dir="auto" value={value.to_owned()} {oninput} />
        </label>
    }
}

/// A callback that reports the question with one change made.
pub fn changing<In: 'static>(
    question: &OwnQuestion,
    on_change: &Callback<OwnQuestion>,
    change: impl Fn(&mut OwnQuestion, In) + 'static,
) -> Callback<In> {
    let question = question.clone();
    on_change.reform(move |input| {
        let mut changed = question.clone();
        change(&mut changed, input);
        changed
    })
}
