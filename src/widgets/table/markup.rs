//! Plain elements. Each `html!` is code of its own, so sharing these keeps the script small.

use nimtower_model::options::Keyword;
use yew::{AttrValue, Callback, Html, html};

use crate::ui::choice;

#[inline(never)]
pub fn block(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ for children }</div> }
}

pub fn paragraph(class: &'static str, text: impl Into<AttrValue>) -> Html {
    #[inline(never)]
    fn element(class: &'static str, text: AttrValue) -> Html {
        html! { <p {class}>{ text }</p> }
    }
    element(class, text.into())
}

/// A [`choice`] among the values of an enum, each with its label.
pub fn keyword_choice<K: Keyword + Default>(
    label: &'static str,
    entries: &[(K, &'static str)],
    chosen: K,
    on_pick: Callback<K>,
) -> Html {
    let entries: Vec<_> = entries.iter().map(|(it, label)| (it.keyword(), *label)).collect();
    let on_pick = on_pick.reform(|name| K::from_keyword(name).unwrap_or_default());
    choice(label, &entries, chosen.keyword(), on_pick)
}
