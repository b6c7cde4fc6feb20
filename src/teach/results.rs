//! Reading a class's result files, one after the other and between frames.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use nimtower_model::assignment::ResultFile;
use nimtower_model::assignment::class::{self, Class, Group, Replayed};
use nimtower_model::file::{BadFile, File as _};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::{Html, html};

use super::draft::Draft;
use super::gradebook::Gradebook;
use crate::browser::task::{self, Task};
use crate::browser::{clock, files};
use crate::i18n::{Lang, results as text};
use crate::lesson::BuiltIn;
use crate::privacy::bad_file;
use crate::ui::{Button, file_button, handler, progress, text_field};
use nimtower_model::lesson::Library;

const REDRAW_MILLIS: u64 = 250;
/// A folder dropped by mistake can hold thousands.
const MOST_NAMED: usize = 100;

pub struct Results {
    pub draft: Rc<Draft>,
    pub class: RefCell<Class>,
    gradebook: Rc<Gradebook>,
    /// The assignment that the teacher asked for in place of the page's own.
    chosen: RefCell<Option<String>>,
    waiting: RefCell<VecDeque<File>>,
    /// How many files have been read since the reader started.
    read: Cell<usize>,
    reader: RefCell<Option<Task>>,
}

impl Results {
    pub fn new(draft: Rc<Draft>) -> Rc<Self> {
        Rc::new(Self {
            gradebook: Gradebook::new(draft.clone()),
            draft,
            class: RefCell::default(),
            chosen: RefCell::default(),
            waiting: RefCell::default(),
            read: Cell::default(),
            reader: RefCell::default(),
        })
    }

    pub fn add(self: &Rc<Self>, files: Vec<File>) {
        self.waiting.borrow_mut().extend(files);
        if self.reader.borrow().is_none() {
            self.read.set(0);
            self.reader
                .replace(Some(Task::spawn(read_all(Rc::downgrade(self)))));
        }
        self.draft.wire.redraw();
    }

    pub fn close(&self) {
        self.stop();
        self.gradebook.close();
    }

    fn stop(&self) {
        self.reader.take();
        self.waiting.take();
        self.draft.wire.redraw();
    }

    fn clear(&self) {
        self.class.take();
        self.chosen.take();
        self.draft.reveal(".drop-zone input");
        self.close();
    }

    fn paste(self: &Rc<Self>, pasted: String) {
        let name = String::from(text::pasted(self.draft.wire.lang()));
        let job = class::replay(name.clone(), pasted.into_bytes(), BuiltIn::course());
        let add = handler(self, move |results, replayed| {
            results.class.borrow_mut().add(name.clone(), replayed);
            results.draft.wire.redraw();
        });
        spawn_local(async move { add.emit(task::run(job, |_| ()).await) });
    }

    pub fn view(self: &Rc<Self>, lang: Lang) -> Html {
        let (class, own) = (self.class.borrow(), self.draft.assignment.borrow());
        let own_id = (!own.tasks.is_empty()).then(|| own.id());
        let group = class.group(self.chosen.borrow().as_deref().or(own_id.as_deref()));
        let (read, waiting) = (self.read.get(), self.waiting.borrow().len());
        let share = read as f32 / (read + waiting + 1) as f32;
        let stop = handler(self, |results, ()| results.stop());
        let clear = Button::new(text::clear(lang))
            .class("quiet")
            .action("clear-results");
        let is_reading = self.reader.borrow().is_some();
        let count = group.filter(|_| !is_reading).map(|it| {
            text::Count {
                count: it.pupils.len(),
            }
            .text(lang)
        });
        html! {
            <>
                <section class="drop-zone stack">
                    <h3>{ text::drop_here(lang) }</h3>
                    <p>{ text::how(lang) }</p>
                    <div class="row fields centred">
                        { file_button(text::choose_files(lang), true, handler(self, Self::add)) }
                        { text_field(text::paste(lang), "", handler(self, Self::paste)) }
                    </div>
                    <p class="note">{ text::practice(lang) }</p>
                </section>
                if is_reading { { progress(lang, text::reading(lang), share, stop) } }
                <p class="unseen" role="status">{ count.unwrap_or_default() }</p>
                if !is_reading {
                    { self.left_out(&class, group, lang) }
                    if let Some(group) = group { { self.gradebook.view(self, group, lang) } }
                    if !class.groups.is_empty() || !class.bad_files.is_empty() {
                        <div>{ clear.on_click(handler(self, |results, ()| results.clear())) }</div>
                    }
                }
            </>
        }
    }

    /// Names each file that is not in the table.
    fn left_out(self: &Rc<Self>, class: &Class, shown: Option<&Group>, lang: Lang) -> Html {
        let others = || {
            class
                .groups
                .iter()
                .filter(|it| shown.is_none_or(|shown| shown.id != it.id))
        };
        let bad = class.bad_files.iter().map(|(name, why)| {
            html! { <li>{ bad_file::<ResultFile>(lang, name, *why, text::not_a_result) }</li> }
        });
        let foreign = others().flat_map(|group| {
            group.pupils.iter().enumerate().map(|(index, pupil)| {
                let id = group.id.clone();
                let choose = handler(self, move |results, ()| {
                    results.chosen.replace(Some(id.clone()));
                    results.gradebook.close();
                    results.draft.reveal(".gradebook");
                });
                let show = Button::new(text::show_other(lang)).action("show-other");
                html! {
                    <li>
                        { text::Foreign { file: &pupil.file_name }.text(lang) }{ " " }
                        if index == 0 { { show.on_click(choose) } }
                    </li>
                }
            })
        });
        let count = class.bad_files.len() + others().map(|it| it.pupils.len()).sum::<usize>();
        html! {
            if count > 0 {
                <div class="alert left-out" role="alert">
                    <b>{ text::LeftOut { count }.text(lang) }</b>
                    <ul>{ for bad.chain(foreign).take(MOST_NAMED) }</ul>
                    if count > MOST_NAMED { <p>{ text::AndMore { count: count - MOST_NAMED }.text(lang) }</p> }
                </div>
            }
        }
    }
}

async fn read_all(results: Weak<Results>) {
    let next = || results.upgrade()?.waiting.borrow_mut().pop_front();
    let mut drawn = clock::now();
    while let Some(file) = next() {
        let replayed = replay(&file).await;
        let Some(results) = results.upgrade() else {
            return;
        };
        results.class.borrow_mut().add(file.name(), replayed);
        results.read.update(|read| read + 1);
        if clock::now().abs_diff(drawn) >= REDRAW_MILLIS {
            drawn = clock::now();
            results.draft.wire.redraw();
        }
    }
    results.upgrade().inspect(|results| results.stop());
}

/// Waiting for the file's bytes gives the page its turn between two files.
async fn replay(file: &File) -> Replayed {
    if file.size() > ResultFile::MAX_BYTES as f64 {
        return Err(BadFile::TooLarge);
    }
    let bytes = files::read(file).await.ok_or(BadFile::Unrelated)?;
    task::run(class::replay(file.name(), bytes, BuiltIn::course()), |_| ()).await
}
