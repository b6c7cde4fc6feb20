//! The last step of the teacher's page: six ways for an assignment to reach a class.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nimtower_model::assignment::qr::{MAX_BYTES, Qr};
use nimtower_model::assignment::{Assignment, BadCode, MAX_CODE, SAVE, package};
use nimtower_model::file;
use nimtower_model::link::{element_snippet, iframe_snippet};
use nimtower_model::options::{Common, Options};
use wasm_bindgen_futures::spawn_local;
use yew::{Html, html};

use super::compose::{step_heading, tile};
use super::draft::Draft;
use super::{ASSIGNMENT, tasks};
use crate::browser::{files, script};
use crate::frame::Kind;
use crate::i18n::{Lang, teach as text};
use crate::ui::{Button, Icon, alert, checkbox, copy_field, handler, text_field};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Iframe,
    Link,
    Qr,
    Offline,
    Scorm,
    Element,
}

#[rustfmt::skip]
const WAYS: [(Way, &str, Icon); 6] = [
    (Way::Iframe, "iframe", Icon("M3 4h18v16H3zM3 8h18M7 12h10v5H7z")),
    (Way::Link, "link", Icon("m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1M6 11l-1 1a5 5 0 0 0 7 7l1-1")),
    (Way::Qr, "qr", Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3m-6 0h2m4-6h.1")),
    (Way::Offline, "offline", Icon("M6 3h8l5 5v13H6zM14 3v5h5")),
    (Way::Scorm, "scorm", Icon("m3 8 9-4 9 4v9l-9 4-9-4zl9 4 9-4m-9 4v9")),
    (Way::Element, "element", Icon("m8 7-5 5 5 5m8-10 5 5-5 5M14 4l-4 16")),
];
const FULL_SCREEN: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");

pub struct Handout {
    draft: Rc<Draft>,
    way: Cell<Way>,
    /// A single task can go out as the widget alone.
    has_summary: Cell<bool>,
    /// As typed, where this copy of the app has no address of its own.
    address: RefCell<String>,
    lacks_script: Cell<bool>,
    /// The last link that was drawn, since that is too slow to repeat at every keystroke.
    qr: RefCell<(String, Option<Qr>)>,
}

impl Handout {
    pub fn new(draft: Rc<Draft>) -> Rc<Self> {
        Rc::new(Self {
            draft,
            way: Cell::new(Way::Iframe),
            has_summary: Cell::new(true),
            address: RefCell::default(),
            lacks_script: Cell::default(),
            qr: RefCell::default(),
        })
    }

    pub fn view(self: &Rc<Self>, lang: Lang) -> Html {
        let offer = |&(way, name, icon): &(Way, &'static str, Icon)| {
            let pick = handler(self, move |handout, ()| {
                handout.way.set(way);
                handout.draft.reveal(".handout");
            });
            tile(
                name,
                icon,
                way.texts(lang),
                Some(self.way.get() == way),
                pick,
            )
        };
        let assignment = self.draft.assignment.borrow();
        let retitle = handler(&self.draft, |draft, title| draft.retitle(title));
        let body = match assignment.code().len() {
            ..=MAX_CODE => self.body(&assignment, lang),
            _ => alert(tasks::bad_code(lang, BadCode::TooLong)),
        };
        html! {
            <section class="stack">
                { step_heading("3", text::hand_out(lang)) }
                <div class="row teach-line">{ text_field(text::title_label(lang), &assignment.title, retitle) }</div>
                <div class="teach-tiles ways">{ for WAYS.iter().map(offer) }</div>
                <div class="handout card stack" tabindex="-1" role="group"
                    aria-label={self.way.get().texts(lang)[0]}>{ body }</div>
                <p class="note">{ text::come_back(lang) }</p>
            </section>
        }
    }

    fn body(self: &Rc<Self>, assignment: &Assignment, lang: Lang) -> Html {
        let (way, wire) = (self.way.get(), &self.draft.wire);
        if matches!(way, Way::Offline | Way::Scorm) {
            return self.file_offer(way, lang);
        }
        let typed = Common::read(&Options::default().with("site", self.address.borrow()))
            .0
            .site;
        let site = wire.site().or(typed.as_deref());
        let set_address = handler(self, |handout, address| {
            handout.address.replace(address);
            handout.draft.wire.redraw();
        });
        let set_summary = handler(self, |handout, has_summary| {
            handout.has_summary.set(has_summary);
            handout.draft.wire.redraw();
        });
        html! {
            <>
                if wire.site().is_none() {
                    <p>{ text::needs_address(lang) }</p>
                    { text_field(text::address(lang), &self.address.borrow(), set_address) }
                }
                if let Some(site) = site { { self.linked(assignment, site, lang) } }
                if assignment.tasks.len() == 1 {
                    { checkbox(text::with_summary(lang), self.has_summary.get(), set_summary) }
                }
            </>
        }
    }

    /// The widget that pupils get, and its options.
    fn target(&self, assignment: &Assignment) -> (&'static Kind, Options) {
        if let [task] = &assignment.tasks[..]
            && let Some(kind) = tasks::kind(task.subject).filter(|_| !self.has_summary.get())
        {
            return (kind, task.for_pupil(&Options::default()));
        }
        (
            &ASSIGNMENT,
            Options::default().with("tasks", assignment.code()),
        )
    }

    fn linked(self: &Rc<Self>, assignment: &Assignment, site: &str, lang: Lang) -> Html {
        let (kind, options) = self.target(assignment);
        let options = Options::default().with("lang", lang.tag()).merged(&options);
        let link = format!("{site}{}", kind.route(&options));
        let embedded = Options::default().with("save", SAVE).merged(&options);
        let title = Some(assignment.title.trim()).filter(|title| !title.is_empty());
        let title = title.unwrap_or((kind.title)(lang));
        let field = match self.way.get() {
            Way::Qr => self.qr_code(&link, lang),
            Way::Iframe => {
                let snippet = iframe_snippet(site, &kind.route(&embedded), title, kind.height);
                copy_field(lang, "iframe", text::iframe_how(lang), snippet)
            }
            Way::Element => {
                let snippet =
                    element_snippet(Some(site), kind.element.unwrap_or_default(), &embedded);
                copy_field(lang, "element", text::element_how(lang), snippet)
            }
            _ => copy_field(lang, "link", text::link_how(lang), link.clone()),
        };
        html! {
            <>
                { field }
                <p><a href={link} target="_blank" rel="noopener">{ text::try_it(lang) }</a></p>
            </>
        }
    }

    fn qr_code(self: &Rc<Self>, link: &str, lang: Lang) -> Html {
        if self.qr.borrow().0 != link {
            self.qr.replace((link.into(), Qr::new(link)));
        }
        let (_, Some(Qr { size, path })) = &*self.qr.borrow() else {
            return alert(
                text::QrTooLong {
                    length: link.len(),
                    most: MAX_BYTES,
                }
                .text(lang),
            );
        };
        let enlarge = handler(self, |handout, ()| {
            handout
                .draft
                .wire
                .find(".qr")
                .map(|code| code.request_fullscreen());
        });
        html! {
            <div class="row centred">
                <div class="qr">
                    <svg viewBox={format!("0 0 {size} {size}")} role="img" aria-label={text::qr(lang)}>
                        <path d={path.clone()} />
                    </svg>
                </div>
                { Button::new(text::full_screen(lang)).icon(FULL_SCREEN).action("full-screen").on_click(enlarge) }
            </div>
        }
    }

    fn file_offer(self: &Rc<Self>, way: Way, lang: Lang) -> Html {
        let (how, label) = match way {
            Way::Scorm => (text::scorm_how(lang), text::scorm_save(lang)),
            _ => (text::offline_how(lang), text::offline_save(lang)),
        };
        let save = handler(self, move |handout, script| handout.save(way, script, lang));
        let start = move |()| {
            let save = save.clone();
            spawn_local(async move { save.emit(script::source().await) });
        };
        let button = Button::new(label)
            .icon(Icon::DOWNLOAD)
            .class("primary")
            .action("download");
        html! {
            <>
                <p>{ how }</p>
                <div>{ button.on_click(start.into()) }</div>
                if self.lacks_script.get() { { alert(text::no_script(lang)) } }
            </>
        }
    }

    fn save(&self, way: Way, script: Option<String>, lang: Lang) {
        self.lacks_script.set(script.is_none());
        self.draft.wire.redraw();
        let (Some(script), assignment) = (script, self.draft.assignment.borrow()) else {
            return;
        };
        let name = |extension| file::name(&format!("Nimtower {}", assignment.title), extension);
        if way == Way::Scorm {
            let zip = package::scorm_zip(&assignment, Some(lang), &script);
            files::download(&name("zip"), "application/zip", &zip);
        } else {
            let page = package::offline_page(&assignment, Some(lang), &script);
            files::download(&name("html"), "text/html", page.as_bytes());
        }
    }
}

impl Way {
    /// Its name, and where to use it.
    fn texts(self, lang: Lang) -> [&'static str; 2] {
        match self {
            Self::Iframe => [text::iframe(lang), text::iframe_use(lang)],
            Self::Link => [text::link(lang), text::link_use(lang)],
            Self::Qr => [text::qr(lang), text::qr_use(lang)],
            Self::Offline => [text::offline(lang), text::offline_use(lang)],
            Self::Scorm => [text::scorm(lang), text::scorm_use(lang)],
            Self::Element => [text::element(lang), text::element_use(lang)],
        }
    }
}
