//! The Share panel: a link to send or to scan, the projector, and snippets for other pages.

use nimtower_deferred::deferred;
use nimtower_model::link::{Route, element_snippet, iframe_snippet};
use nimtower_model::options::Options;
use yew::context::ContextHandle;
use yew::prelude::*;

use super::{Env, Instance, Place, when_loaded};
use crate::browser::sharing;
use crate::i18n::frame as text;
use crate::ui::{Button, Icon, QrCode, checkbox, copy_field};

/// The widget that a panel stands in.
#[derive(Clone)]
pub(super) struct Sharing {
    pub instance: Instance,
    pub env: Env,
}

/// Each drawing of the frame may come with other work to share.
impl PartialEq for Sharing {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

deferred! {
    static PANEL in share: fn() -> Html = || html! { <SharePanel /> };
}

#[component]
pub fn Share() -> Html {
    let lang = use_context::<Sharing>().map(|sharing| sharing.env.lang);
    when_loaded(&PANEL, lang.unwrap_or_default(), |panel| panel())
}

struct SharePanel {
    sharing: Option<(Sharing, ContextHandle<Sharing>)>,
    /// None until the user has chosen.
    includes_work: Option<bool>,
}

impl Component for SharePanel {
    /// Whether to include the work, if that has been chosen anew.
    type Message = Option<bool>;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        Self { sharing: subscribe(context), includes_work: None }
    }

    fn update(&mut self, context: &Context<Self>, includes_work: Option<bool>) -> bool {
        self.includes_work = includes_work.or(self.includes_work);
        self.sharing = subscribe(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some((sharing, _)) = &self.sharing else {
            return Html::default();
        };
        let (lang, links) = (sharing.env.lang, sharing.instance.share_links());
        let has_work = links.with_work != links.without_work;
        let includes_work = self.includes_work.unwrap_or(links.prefers_work);
        let options = if includes_work { links.with_work } else { links.without_work };
        let route = Route::to(sharing.instance.id(), &options);
        let link = sharing.env.site.as_ref().map(|site| format!("{site}{route}"));
        html! {
            <div class="share">
                <div class="stack">
                    if has_work {
                        { checkbox(text::share_work(lang), includes_work, context.link().callback(Some)) }
                    }
                    if let Some(link) = link.clone() { { copy_field(lang, "link", text::link(lang), link) } }
                    { sharing.buttons(link.clone()) }
                    { sharing.snippets(&route, &options) }
                </div>
                if let Some(link) = link {
                    <QrCode {link} label={text::qr_code(lang)} too_long={text::too_long_for_qr(lang)} />
                }
            </div>
        }
    }
}

fn subscribe(context: &Context<SharePanel>) -> Option<(Sharing, ContextHandle<Sharing>)> {
    context.link().context(context.link().callback(|_| None))
}

/// Presents the widget that a component stands in, where that is possible.
#[hook]
pub fn use_presentation() -> Option<Callback<()>> {
    use_context::<Sharing>()?.begin_presentation()
}

impl Sharing {
    fn begin_presentation(&self) -> Option<Callback<()>> {
        let instance = self.instance.clone();
        let is_possible = !self.env.is_presenting && instance.host().place != Place::Nested;
        is_possible.then(|| Callback::from(move |()| instance.present(true)))
    }

    fn buttons(&self, link: Option<String>) -> Html {
        let lang = self.env.lang;
        let title = self.instance.title(lang);
        let send = link.filter(|_| sharing::has_share_sheet()).map(|link| {
            Callback::from(move |()| {
                let (title, link) = (title.clone(), link.clone());
                wasm_bindgen_futures::spawn_local(async move {
                    sharing::share_link(&title, &link).await;
                });
            })
        });
        let present = Button::new(text::present(lang)).icon(Icon::PRESENT).action("present");
        html! {
            <div class="row">
                if let Some(send) = send {
                    { Button::new(text::send(lang)).icon(Icon::SHARE).class("primary").action("send").on_click(send) }
                }
                if let Some(begin) = self.begin_presentation() { { present.on_click(begin) } }
            </div>
        }
    }

    fn snippets(&self, route: &Route, options: &Options) -> Html {
        let (lang, site, id) = (self.env.lang, self.env.site.as_deref(), self.instance.id());
        let iframe =
            site.map(|site| iframe_snippet(site, route, self.instance.name(lang), id.height()));
        let element = id.element().map(|tag| element_snippet(site, tag, options));
        html! {
            <details class="fold" open={site.is_none()}>
                <summary data-action="embed">{ text::embed(lang) }</summary>
                <div class="stack">
                    if let Some(iframe) = iframe { { copy_field(lang, "iframe", text::iframe(lang), iframe) } }
                    if let Some(element) = element { { copy_field(lang, "element", text::element(lang), element) } }
                </div>
            </details>
        }
    }
}
