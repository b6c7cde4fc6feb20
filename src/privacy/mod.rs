//! The page about saved data.

mod report;
mod saved_item;

use nimtower_model::file::File as _;
use nimtower_model::privacy::{Action, Backup, Cue, Privacy};
use web_sys::File;
use yew::{Callback, Html, html};

use self::report::ReportView;
use self::saved_item::SavedItem;
use crate::browser::files;
use crate::frame::{Env, Store, Surface, View};
use crate::i18n::{Lang, privacy as text, ui as ui_text};
use crate::styles;
use crate::ui::{Button, Icon, file_button};

impl View for Privacy {
    const STYLES: &[&str] = &[styles::PRIVACY];

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn explain(why: &Self::Why, _: Lang) -> String {
        match *why {}
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        let lang = env.lang;
        let part = |heading: &'static str, body: &'static str| {
            html! { <section><h3>{ heading }</h3><p>{ body }</p></section> }
        };
        html! {
            <div class="privacy stack">
                <h2>{ text::title(lang) }</h2>
                { part(text::sent_heading(lang), text::sent(lang)) }
                { part(text::stored_heading(lang), text::stored(lang)) }
                { part(text::class_heading(lang), text::class(lang)) }
                <section class="card stack">
                    <h3>{ text::yours(lang) }</h3>
                    if let Some(count) = self.count() {
                        <p>{ text::Count { count }.text(lang) }{ " " }{ text::how(lang) }</p>
                        { controls(self, send, lang) }
                        <div class="stack" role="status">
                            if let Some(report) = self.report() {
                                <ReportView env={env.clone()} report={report.clone()} {send} />
                            }
                        </div>
                        { list(self, send, env) }
                    }
                </section>
            </div>
        }
    }

    fn perform(cue: Cue, surface: &Surface, _: &Store<Self>) {
        match cue {
            Cue::Download(text) => {
                files::download("nimtower-backup.json", "application/json", text.as_bytes());
            }
            Cue::FocusDelete => surface.focus("[data-action=delete]"),
        }
    }
}

fn controls(page: &Privacy, send: &Callback<Action>, lang: Lang) -> Html {
    let is_empty = page.count() == Some(0);
    let export = Button::new(text::export(lang)).icon(Icon::DOWNLOAD);
    let export = export.action("export").disabled(is_empty);
    let label = match page.is_confirming() {
        true => ui_text::cancel(lang),
        false => text::delete(lang),
    };
    let delete = Button::new(label).icon(Icon::CLOSE).action("delete");
    let confirm = Button::new(text::delete_confirm(lang)).action("confirm-delete");
    html! {
        <>
            <div class="row">
                { export.on_click(send.reform(|()| Action::Export)) }
                { file_button(text::import(lang), false, importer(send.clone())) }
                { delete.disabled(is_empty).on_click(send.reform(|()| Action::ToggleConfirming)) }
            </div>
            if page.is_confirming() {
                <div class="alert row apart" role="alert">
                    <p>{ text::delete_warning(lang) }</p>
                    { confirm.on_click(send.reform(|()| Action::DeleteAll)) }
                </div>
            }
        </>
    }
}

fn importer(send: Callback<Action>) -> Callback<Vec<File>> {
    Callback::from(move |chosen: Vec<File>| {
        let send = send.clone();
        wasm_bindgen_futures::spawn_local(async move {
            for file in chosen {
                let bytes = match file.size() <= Backup::MAX_BYTES as f64 {
                    true => Some(files::read(&file).await.unwrap_or_default()),
                    false => None,
                };
                send.emit(Action::Import(file.name(), bytes));
            }
        });
    })
}

fn list(page: &Privacy, send: &Callback<Action>, env: &Env) -> Html {
    let more = Button::new(text::show_more(env.lang)).action("show-more");
    html! {
        if !page.shown_rows().is_empty() {
            <ul class="saved-items" aria-label={text::items(env.lang)}>
                for row in page.shown_rows() {
                    <SavedItem key={row.item.key.as_str()} env={env.clone()} item={row.item.clone()}
                        is_deleted={row.deleted.is_some()} {send} />
                }
            </ul>
            if page.has_more_rows() {
                <div class="row centred">{ more.on_click(send.reform(|()| Action::ShowMore)) }</div>
            }
        }
    }
}
