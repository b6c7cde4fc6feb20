//! The site's root component: it follows the address and shows its page.

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use nimtower_model::link::Route;
use nimtower_model::operator::Operator;
use nimtower_model::options::{Common, Options};
use nimtower_model::widget_id::WidgetId;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::header::Header;
use super::look::{Choice, Look};
use super::page::Page;
use super::{margins, operator};
use crate::browser::parent::HeightReports;
use crate::browser::{dom, location};
use crate::catalog;
use crate::frame::{Frame, fetch_missing, on_arrival, waiting};
use crate::i18n::{Lang, site as text};
use crate::ui::{alert, draw_without_break};

pub struct Site {
    route: Route,
    look: Look,
    page: Page,
    /// The widget keeps its language until the lessons or the guide have come in the new one.
    widget_lang: Lang,
    operator: Option<Operator>,
    is_menu_open: bool,
    /// The visitor has just come from another page, and the focus has yet to follow.
    has_navigated: bool,
    main: NodeRef,
    height_reports: Option<HeightReports>,
    _listeners: [EventListener; 3],
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The button that had the focus when this build took over from another.
    pub focused_action: Option<String>,
}

pub enum Message {
    Navigated,
    PartArrived,
    /// The widget has changed its own link.
    Relinked(Route),
    Chose(Choice),
    OperatorLoaded(Option<Operator>),
    ShowMenu(bool),
    Escape,
    Present,
    DeclineOffer,
}

impl Component for Site {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (route, mut look) = (location::route(), Look::load());
        look.follow(&route.options);
        let (navigated, keys) = (context.link().clone(), context.link().clone());
        let _listeners = [
            EventListener::new(&window(), "hashchange", move |_| {
                navigated.send_message(Message::Navigated)
            }),
            EventListener::new(&document(), "keydown", move |event| {
                if event.dyn_ref().map(KeyboardEvent::key).as_deref() == Some("Escape") {
                    keys.send_message(Message::Escape);
                }
            }),
            on_arrival(context.link().callback(|()| Message::PartArrived)),
        ];
        let page = Page::open(&route, look.lang, context.link().callback(Message::Relinked));
        if !page.is_embed {
            let loading = async { Message::OperatorLoaded(operator::load().await) };
            context.link().send_future(loading);
        }
        Self {
            page,
            widget_lang: look.lang,
            operator: None,
            route,
            look,
            is_menu_open: false,
            has_navigated: false,
            main: NodeRef::default(),
            height_reports: None,
            _listeners,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        draw_without_break();
        match message {
            Message::Navigated => self.navigate(location::route(), context),
            Message::PartArrived if self.page.instance.is_none() => self.open_page(context),
            Message::PartArrived => {}
            Message::Relinked(mut route) => {
                // The widget knows only the language and theme that it was opened with.
                route.options = route.options.without(Common::LOOK).merged(&self.linked_look());
                let was_presenting = Common::read(&self.route.options).0.present;
                self.route = route;
                location::replace(&self.route);
                return was_presenting != self.page.is_presenting();
            }
            Message::Chose(choice) => {
                self.look.choose(choice);
                // A link that names the other language would undo the choice at the next reload.
                let (name, value) = choice.option();
                if self.route.options.get(name).is_some() {
                    self.route.options.set(name, value);
                    location::replace(&self.route);
                }
            }
            Message::OperatorLoaded(operator) => {
                self.look.default_to(operator.as_ref().and_then(|it| it.lang));
                self.operator = operator;
            }
            Message::ShowMenu(is_open) => self.is_menu_open = is_open,
            Message::Escape if std::mem::take(&mut self.is_menu_open) => {
                dom::find(&document_element(), "[data-action=menu]").inspect(dom::focus);
            }
            Message::Escape => return false,
            Message::Present => self.page.instance.iter().for_each(|it| it.present(true)),
            Message::DeclineOffer => {
                self.page.unfinished = None;
                self.main.cast().inspect(dom::focus);
            }
        }
        if fetch_missing(catalog::prose(self.page.id, self.look.lang).as_slice()) {
            self.widget_lang = self.look.lang;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Look { lang, theme, .. }, page, link) = (self.look, &self.page, context.link());
        let is_framed = !page.is_embed && !page.is_presenting();
        let on_present = page.id.is_presentable().then(|| link.callback(|()| Message::Present));
        // An open menu would cover what has the focus.
        let close_menu = self.is_menu_open.then(|| link.callback(|_| Message::ShowMenu(false)));
        let name = page.instance.as_ref().map(|instance| instance.name(lang));
        html! {
            <>
                if is_framed {
                    <Header {lang} {theme} page={page.id} linked_look={self.linked_look()}
                        is_menu_open={self.is_menu_open} on_menu={link.callback(Message::ShowMenu)}
                        on_choice={link.callback(Message::Chose)} {on_present} />
                }
                <main ref={&self.main} tabindex="-1" onfocusin={close_menu}>
                    <h1 class="unseen">{ name.unwrap_or(text::loading(lang)) }</h1>
                    if page.is_stand_in { { alert(text::NoSuchPage { page: &self.route.page }.text(lang)) } }
                    if let Some(unfinished) = page.unfinished.as_ref().filter(|_| is_framed) {
                        { margins::offer_to_resume(page.id, &unfinished.clone().merged(&self.linked_look()),
                            lang, link.callback(|()| Message::DeclineOffer)) }
                    }
                    if let Some(instance) = &page.instance {
                        <Frame key={instance.key()} instance={instance.clone()} lang={self.widget_lang} {theme} />
                    } else {
                        { waiting(lang) }
                    }
                    if is_framed && page.id == WidgetId::Hanoi { { margins::rules(lang) } }
                </main>
                if is_framed { { margins::footer(page.id, &self.linked_look(), self.operator.as_ref(), lang) } }
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if let Some(action) = context.props().focused_action.as_ref().filter(|_| is_first) {
            dom::find(&document_element(), &format!("[data-action={action}]")).inspect(dom::focus);
        }
        let lang = self.look.lang;
        let title = self.page.instance.as_ref().map(|it| it.title(lang));
        let page = title.unwrap_or_else(|| text::loading(lang).into());
        document().set_title(&text::PageTitle { page }.text(lang));
        _ = document_element().toggle_attribute_with_force("data-embed", self.page.is_embed);
        if self.page.instance.is_some() {
            // install.js waits for this.
            _ = document_element().set_attribute("data-started", "");
        }
        let Some(main) = self.main.cast() else { return };
        if !self.page.is_embed {
            self.height_reports = None;
        } else if self.height_reports.is_none() && self.page.instance.is_some() {
            self.height_reports = Some(HeightReports::start(&main));
        }
        if std::mem::take(&mut self.has_navigated)
            && window().top().ok().flatten() == Some(window())
        {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            dom::focus(&main);
        }
    }
}

impl Site {
    fn navigate(&mut self, route: Route, context: &Context<Self>) {
        self.look.follow(&route.options);
        self.is_menu_open = false;
        let set_up = |route: &Route| Route {
            options: route.options.clone().without(Common::LOOK),
            ..route.clone()
        };
        let is_other = set_up(&route) != set_up(&self.route);
        self.route = route;
        if is_other {
            // The old page saves and stops before the new one reads what is saved.
            self.page.instance.take().inspect(|old| old.close());
            self.open_page(context);
            self.has_navigated = true;
        } else if let Some(instance) = &self.page.instance {
            instance.take_look(&self.route.options);
        }
    }

    fn open_page(&mut self, context: &Context<Self>) {
        let on_link = context.link().callback(Message::Relinked);
        self.page = Page::open(&self.route, self.look.lang, on_link);
    }

    fn linked_look(&self) -> Options {
        self.route.options.clone().only(Common::LOOK)
    }
}
