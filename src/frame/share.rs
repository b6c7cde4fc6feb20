//! The Share panel: the widget's link and its snippets.

use nimtower_model::link::{element_snippet, iframe_snippet};
use nimtower_model::options::Common;
use yew::{Callback, Html};

use super::Wire;
use crate::i18n::frame as text;
use crate::ui::{checkbox, copy_field};

pub fn view(wire: &Wire) -> Html {
    let (lang, kind, site) = (wire.lang(), wire.0.kind, wire.site());
    let work = wire.opened().map(|opened| opened.widget().work());
    let work = work.unwrap_or_default();
    let mut options = wire.options().only(&[kind.options, Common::NAMES].concat());
    options = options.without(&["embed", "site", "save"]);

    let mut fields = Vec::new();
    if options.clone().merged(&work) != options {
        let (shares_work, wire) = (wire.0.shares_work.get(), wire.clone());
        let toggle = Callback::from(move |shares_work| {
            wire.0.shares_work.set(shares_work);
            wire.redraw();
        });
        fields.push(checkbox(text::share_work(lang), shares_work, toggle));
        if shares_work {
            options = options.merged(&work);
        }
    }
    if let Some(site) = site {
        let route = kind.route(&options);
        let iframe = iframe_snippet(site, &route, (kind.title)(lang), kind.height);
        fields.push(copy_field(
            lang,
            "link",
            text::link(lang),
            format!("{site}{route}"),
        ));
        fields.push(copy_field(lang, "iframe", text::iframe(lang), iframe));
    }
    if let Some(element) = kind.element {
        let snippet = element_snippet(site, element, &options);
        fields.push(copy_field(lang, "element", text::element(lang), snippet));
    }
    fields.into_iter().collect()
}
