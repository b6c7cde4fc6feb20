//! The page about saved data: what there is, and how to export, import and delete it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nimtower_model::backup::{Backup, Entry, Import};
use nimtower_model::file::{self, BadFile, File as _};
use web_sys::File;
use yew::{Html, html};

use crate::browser::task::{self, Task};
use crate::browser::{dom, files, storage};
use crate::frame::{Kind, Widget, Wire};
use crate::i18n::{Lang, privacy as text, ui as ui_text};
use crate::ui::{Button, Icon, alert, file_button, handler};

pub const KINDS: &[Kind] = &[Kind {
    page: "privacy",
    item: None,
    element: None,
    options: &[],
    title: text::title,
    height: 720,
    calls: &[],
    open: |_, wire| {
        Rc::new(Page {
            wire,
            news: RefCell::default(),
            asks_to_delete: Cell::default(),
            importer: RefCell::default(),
        })
    },
}];

struct Page {
    wire: Wire,
    news: RefCell<Option<News>>,
    asks_to_delete: Cell<bool>,
    importer: RefCell<Option<Task>>,
}

/// What the last action came to.
enum News {
    Imported { count: usize, conflicts: Vec<Entry> },
    Refused(String, BadFile),
    StorageFull,
    Deleted,
}

/// Why the file `name` can't be read as an `F`. `unrelated` is the sentence for another sort of file.
pub fn bad_file<F: file::File>(
    lang: Lang,
    name: &str,
    why: BadFile,
    unrelated: fn(Lang) -> &'static str,
) -> String {
    let cause = match why {
        BadFile::TooLarge => text::FileTooLarge {
            megabytes: F::MAX_BYTES / 1_000_000,
        }
        .text(lang),
        BadFile::Archive => text::file_is_archive(lang).into(),
        BadFile::Unrelated => unrelated(lang).into(),
        BadFile::Damaged => text::file_damaged(lang).into(),
        BadFile::Newer => text::file_newer(lang).into(),
    };
    format!("{name}: {cause}")
}

fn export() {
    let entry = |key: String| {
        Some(Entry {
            value: storage::get(&key)?,
            key,
        })
    };
    let entries = storage::keys().into_iter().filter_map(entry).collect();
    let backup = file::write(&Backup { entries });
    files::download(
        "nimtower-backup.json",
        "application/json",
        backup.as_bytes(),
    );
}

async fn import(file: File) -> News {
    let backup = match file.size() > Backup::MAX_BYTES as f64 {
        true => Err(BadFile::TooLarge),
        false => file::read::<Backup>(&files::read(&file).await.unwrap_or_default()),
    };
    match backup {
        Ok(backup) => write(backup.entries, false).await,
        Err(why) => News::Refused(file.name(), why),
    }
}

/// `replaces` lets an entry take the place of a different game.
async fn write(entries: Vec<Entry>, replaces: bool) -> News {
    let (mut count, mut conflicts) = (0, Vec::new());
    for entry in entries {
        task::next_turn().await;
        let value = match entry.import(storage::get(&entry.key).as_deref()) {
            Import::Known => continue,
            Import::Write(value) => value,
            Import::Conflict if replaces => entry.value,
            Import::Conflict => {
                conflicts.push(entry);
                continue;
            }
        };
        if storage::set(&entry.key, &value).is_err() {
            return News::StorageFull;
        }
        count += 1;
    }
    News::Imported { count, conflicts }
}

impl Page {
    fn tell(&self, news: News) {
        self.asks_to_delete.set(false);
        self.news.replace(Some(news));
        self.wire.redraw();
    }

    fn start(self: &Rc<Self>, work: impl Future<Output = News> + 'static) {
        let tell = handler(self, |page, news| page.tell(news));
        self.importer
            .replace(Some(Task::spawn(async move { tell.emit(work.await) })));
    }

    fn delete(&self) {
        self.importer.take();
        storage::keys().iter().for_each(|key| storage::remove(key));
        self.wire.find("[data-action=delete]").inspect(dom::focus);
        self.tell(News::Deleted);
    }

    fn controls(self: &Rc<Self>, lang: Lang) -> Html {
        let (count, asks) = (storage::keys().len(), self.asks_to_delete.get());
        let choose = handler(self, |page, chosen: Vec<File>| {
            chosen.into_iter().for_each(|file| page.start(import(file)));
        });
        let toggle = handler(self, move |page, ()| {
            page.asks_to_delete.set(!asks);
            page.wire.redraw();
        });
        let save = Button::new(text::export(lang))
            .icon(Icon::DOWNLOAD)
            .action("export");
        let label = if asks { ui_text::cancel } else { text::delete };
        let delete = Button::new(label(lang)).icon(Icon::CLOSE).action("delete");
        let confirm = Button::new(text::delete_confirm(lang)).action("confirm-delete");
        html! {
            <section class="card stack">
                <h3>{ text::yours(lang) }</h3>
                <p>{ text::Count { count }.text(lang) }{ " " }{ text::how(lang) }</p>
                <div class="row">
                    { save.disabled(count == 0).on_click((|()| export()).into()) }
                    { file_button(text::import(lang), false, choose) }
                    { delete.disabled(count == 0).on_click(toggle) }
                </div>
                if asks {
                    <div class="alert row apart" role="alert">
                        <p>{ text::delete_warning(lang) }</p>
                        { confirm.on_click(handler(self, |page, ()| page.delete())) }
                    </div>
                }
                <div class="stack" role="status">{ self.news(lang) }</div>
            </section>
        }
    }

    fn news(self: &Rc<Self>, lang: Lang) -> Html {
        let success = |sentence: String| html! { <p class="success">{ sentence }</p> };
        let replace = handler(self, |page, ()| {
            if let Some(News::Imported { conflicts, .. }) = page.news.take() {
                page.start(write(conflicts, true));
            }
        });
        match &*self.news.borrow() {
            None => Html::default(),
            Some(News::Deleted) => success(text::deleted(lang).into()),
            Some(News::StorageFull) => alert(text::storage_full(lang)),
            Some(News::Refused(name, why)) => {
                alert(bad_file::<Backup>(lang, name, *why, text::not_a_backup))
            }
            Some(News::Imported { count, conflicts }) => html! {
                <>
                    { success(text::Imported { count: *count }.text(lang)) }
                    if !conflicts.is_empty() {
                        <div class="task row apart">
                            <p>{ text::Conflicts { count: conflicts.len() }.text(lang) }</p>
                            { Button::new(text::replace(lang)).action("replace").on_click(replace) }
                        </div>
                    }
                </>
            },
        }
    }
}

impl Widget for Page {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        let part = |heading: &'static str, body: &'static str| {
            html! { <section><h3>{ heading }</h3><p>{ body }</p></section> }
        };
        html! {
            <div class="privacy stack">
                <h2>{ text::title(lang) }</h2>
                { part(text::sent_heading(lang), text::sent(lang)) }
                { part(text::stored_heading(lang), text::stored(lang)) }
                { part(text::class_heading(lang), text::class(lang)) }
                { self.controls(lang) }
            </div>
        }
    }
}
