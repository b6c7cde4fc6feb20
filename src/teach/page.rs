//! The teacher's page: an assignment is made on one tab, and its results are read on the other.

use std::cell::Cell;
use std::rc::Rc;

use nimtower_model::options::Options;
use web_sys::DragEvent;
use yew::{Html, html};

use super::compose;
use super::draft::Draft;
use super::handout::Handout;
use super::results::Results;
use crate::browser::{dom, files};
use crate::frame::{Widget, Wire};
use crate::i18n::{Lang, teach as text};
use crate::ui::{Button, handler};

struct Page {
    wire: Wire,
    draft: Rc<Draft>,
    handout: Rc<Handout>,
    results: Rc<Results>,
    shows_results: Cell<bool>,
}

pub fn open(options: &Options, wire: Wire) -> Rc<dyn Widget> {
    let draft = Draft::open(options, wire.clone());
    Rc::new(Page {
        handout: Handout::new(draft.clone()),
        results: Results::new(draft.clone()),
        draft,
        wire,
        shows_results: Cell::default(),
    })
}

impl Page {
    fn tab(
        self: &Rc<Self>,
        label: &'static str,
        action: &'static str,
        shows_results: bool,
    ) -> Html {
        let button = Button::new(label).action(action);
        let button = button.pressed(self.shows_results.get() == shows_results);
        button.on_click(handler(self, move |page, ()| {
            page.shows_results.set(shows_results);
            page.wire.redraw();
        }))
    }

    /// Files may land anywhere on the page: a near miss would otherwise replace it with the file.
    fn drop_files(self: &Rc<Self>, event: DragEvent) {
        let dropped = files::list(event.data_transfer().and_then(|transfer| transfer.files()));
        if !dropped.is_empty() {
            event.prevent_default();
            self.shows_results.set(true);
            self.results.add(dropped);
        }
    }
}

impl Widget for Page {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        let has_tasks = !self.draft.assignment.borrow().tasks.is_empty();
        let ondragover = |event: DragEvent| event.prevent_default();
        html! {
            <div class="teach" {ondragover} ondrop={handler(&self, Self::drop_files)}>
                <div class="row apart">
                    <div>
                        <h2>{ text::heading(lang) }</h2>
                        <p class="note">{ text::promise(lang) }</p>
                    </div>
                    <div class="segments">
                        { self.tab(text::make(lang), "make", false) }
                        { self.tab(text::read_results(lang), "results", true) }
                    </div>
                </div>
                if self.shows_results.get() {
                    { self.results.view(lang) }
                } else {
                    { compose::view(&self.draft, lang) }
                    if has_tasks { { self.handout.view(lang) } } else { { compose::outlook(lang) } }
                }
            </div>
        }
    }

    fn rendered(self: Rc<Self>) {
        if let Some(wanted) = self.draft.focus.take().and_then(|it| self.wire.find(it)) {
            dom::focus_and_scroll(&wanted);
        }
    }

    fn close(&self) {
        self.draft.close();
        self.results.close();
    }
}
