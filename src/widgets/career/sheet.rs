//! The map, the calendar and the figures, one at a time.

use nimtower_model::career::Stop;
use yew::{Callback, Html, NodeRef, component, html, use_effect_with, use_node_ref, use_state_eq};

use super::calendar::DailyCalendar;
use super::chooser::ChooserProps;
use super::figures::Figures;
use super::map::LevelMap;
use crate::browser::dom;
use crate::i18n::hanoi_career as text;
use crate::ui::Button;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Levels,
    Daily,
    Figures,
}

#[component]
pub fn CareerSheet(props: &ChooserProps) -> Html {
    let lang = props.lang;
    let shown = use_state_eq(|| match props.current {
        Some(Stop::Daily(_)) => Page::Daily,
        _ => Page::Levels,
    });
    let root = use_node_ref();
    use_effect_with((*shown, root.clone()), |(_, root)| _ = scroll_to_place(root));
    let tab = |page: Page, label: &'static str, action| {
        let button = Button::new(label).action(action).pressed(*shown == page);
        let shown = shown.setter();
        button.on_click(Callback::from(move |()| shown.set(page)))
    };
    let page = match *shown {
        Page::Levels => html! { <LevelMap ..props.clone() /> },
        Page::Daily => html! { <DailyCalendar ..props.clone() /> },
        Page::Figures => html! { <Figures {lang} career={props.career.clone()} /> },
    };
    html! {
        <div ref={root} class="career stack">
            <div class="career-pages">
                { tab(Page::Levels, text::levels(lang), "show-levels") }
                { tab(Page::Daily, text::daily(lang), "show-daily") }
                { tab(Page::Figures, text::figures(lang), "show-figures") }
            </div>
            { page }
        </div>
    }
}

/// Scrolls the panel, and never the page: to the level on the board or the next, or else to the top.
fn scroll_to_place(root: &NodeRef) -> Option<()> {
    let root = root.cast::<web_sys::Element>()?;
    let level =
        dom::find(&root, ".level[aria-current]").or_else(|| dom::find(&root, ".level.next"));
    let panel = root.closest(".panel").ok()??;
    panel.set_scroll_top(0);
    let (level, area) = (level?.get_bounding_client_rect(), panel.get_bounding_client_rect());
    if level.bottom() > area.bottom() {
        panel.set_scroll_top(
            (level.top() - area.top() - (area.height() - level.height()) / 2.0) as i32,
        );
    }
    Some(())
}
