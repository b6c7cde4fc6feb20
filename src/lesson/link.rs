//! The way to a lesson, to its worksheet or to the list: on the site a link, elsewhere a button.

use nimtower_model::lesson::Action;
use yew::prelude::*;

use super::{Lessons, sending};

#[derive(Clone, PartialEq)]
pub struct Destination {
    action: Action,
    address: Option<String>,
    send: Callback<Action>,
}

impl Destination {
    pub fn new(lessons: &Lessons, send: &Callback<Action>, action: impl Into<Action>) -> Self {
        let action = action.into();
        let address = lessons.route(&action).map(|route| route.to_string());
        Self { action, address, send: send.clone() }
    }

    /// `name` is its `data-action`.
    pub fn link(&self, class: &'static str, name: &'static str, label: Html) -> Html {
        match self.address.clone() {
            Some(href) => html! { <a {class} data-action={name} {href}>{ label }</a> },
            None => {
                let onclick = sending::<MouseEvent>(&self.send, self.action.clone());
                html! { <button type="button" {class} data-action={name} {onclick}>{ label }</button> }
            }
        }
    }
}
