//! The few shapes and paragraphs that the views are made of.

use yew::{AttrValue, Html, html};

/// Why a view has nothing to show.
pub fn absent(why: impl Into<AttrValue>) -> Html {
    paragraph("note absent", why.into())
}

pub fn caption(words: impl Into<AttrValue>) -> Html {
    paragraph("note", words.into())
}

fn paragraph(class: &'static str, words: AttrValue) -> Html {
    html! { <p {class}>{ words }</p> }
}

pub fn stroke(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

pub fn label(class: &'static str, (x, y): (i32, i32), words: String) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{ words }</text> }
}

/// What never changes gets a layer of its own, so that it is painted only once.
pub fn layer(view_box: &'static str, parts: Vec<Html>) -> Html {
    html! { <svg viewBox={view_box} aria-hidden="true">{ for parts }</svg> }
}
