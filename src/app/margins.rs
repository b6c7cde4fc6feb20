//! What the site writes above and below a widget.

use nimtower_model::link::Route;
use nimtower_model::operator::Operator;
use nimtower_model::options::Options;
use nimtower_model::widget_id::WidgetId;
use yew::{Callback, Html, html};

use super::operator;
use crate::catalog;
use crate::i18n::{Lang, site as text};
use crate::ui::{Button, Icon};

pub fn offer_to_resume(
    page: WidgetId,
    link: &Options,
    lang: Lang,
    on_decline: Callback<()>,
) -> Html {
    let what = catalog::describe(page, link, lang).unwrap_or_default();
    let decline = Button::new(text::decline_resume(lang)).icon_only(Icon::CLOSE);
    html! {
        <div class="resume-offer">
            <a href={Route::to(page, link).to_string()} data-action="resume">
                <b>{ text::resume(lang) }</b>{ " " }{ what }
            </a>
            { decline.class("quiet").action("decline-resume").on_click(on_decline) }
        </div>
    }
}

pub fn rules(lang: Lang) -> Html {
    html! {
        <div class="primer">
            <section><h2>{ text::rules_heading(lang) }</h2><p>{ text::rules(lang) }</p></section>
            <section><h2>{ text::controls_heading(lang) }</h2><p>{ text::controls(lang) }</p></section>
        </div>
    }
}

pub fn footer(
    page: WidgetId,
    linked_look: &Options,
    operator: Option<&Operator>,
    lang: Lang,
) -> Html {
    let href = Route::to(WidgetId::Privacy, linked_look).to_string();
    let current = (page == WidgetId::Privacy).then_some("page");
    html! {
        <footer class="colophon">
            <span>{ text::promise(lang) }</span>
            <a {href} aria-current={current}>{ text::privacy(lang) }</a>
            if let Some(operator) = operator { { operator::footer_items(operator, lang) } }
        </footer>
    }
}
