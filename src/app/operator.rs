//! What the footer says about this copy of the site and whoever runs it.

use gloo::utils::{document_element, window};
use nimtower_model::operator::{Fault, Operator};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;
use yew::{Html, html};

use crate::i18n::{Lang, operator as text};
use crate::ui::alert;

/// Nothing where the site's other files are out of reach, as in the offline file.
pub async fn load() -> Option<Operator> {
    if !document_element().has_attribute("data-release") || !window().origin().starts_with("http") {
        return None;
    }
    let text = fetch("site.json").await;
    Some(text.as_deref().map(Operator::read).unwrap_or_default())
}

async fn fetch(file: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(file)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

pub fn footer_items(operator: &Operator, lang: Lang) -> Html {
    let tag = lang.tag();
    let links = [
        (Some(format!("guide/{tag}/index.html")), text::plain_guide(lang)),
        (Some(format!("{tag}/host.html")), text::host(lang)),
        (operator.source.clone(), text::source(lang)),
        (operator.imprint.clone(), text::imprint(lang)),
        (operator.privacy_notice.clone(), text::privacy_notice(lang)),
    ];
    let links = links
        .into_iter()
        .filter_map(|(href, label)| href.map(|href| html! { <a {href}>{ label }</a> }));
    let faults = operator.faults.iter().map(|fault| alert(describe(fault, lang)));
    html! {
        <>
            { links.collect::<Html>() }
            if let Some(name) = &operator.name { <span>{ text::RunBy { name }.text(lang) }</span> }
            { faults.collect::<Html>() }
        </>
    }
}

fn describe(fault: &Fault, lang: Lang) -> String {
    match fault {
        Fault::NotJson => text::not_json(lang).into(),
        Fault::UnknownSetting(name) => text::UnknownSetting { name }.text(lang),
        Fault::NotText(name) => text::NotText { name }.text(lang),
        Fault::NotAnAddress(name) => text::NotAnAddress { name }.text(lang),
        Fault::UnknownLanguage => {
            let known = Vec::from_iter(Lang::all().map(Lang::tag)).join(", ");
            text::UnknownLanguage { known }.text(lang)
        }
    }
}
