//! What each section of the page is made of.

use nimtower_model::teaching::page::{Action, Collect, Section};
use yew::prelude::*;

use super::chain::Chain;
use super::collect::DropZone;
use super::comparison::Inspection;
use super::discussion::{DiscussionBar, Findings};
use super::gradebook::Table;
use super::handout::HandoutStep;
use super::left_out::{Groups, LeftOut, left_out};
use super::parts::StepHeading;
use super::workbench::Workbench;
use crate::frame::Env;
use crate::i18n::{Lang, results, teach as text};
use crate::teach::Page;
use crate::ui::{Button, Icon, alert, progress};

pub fn make(page: &Page, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, draft) = (env.lang, &page.draft);
    let (faulty, earlier) = (page.faulty.clone(), page.earlier_draft().map(|code| code.title));
    let is_faulty = draft.selected.is_some_and(|index| faulty.contains(&index));
    html! {
        <>
            <Chain {lang} draft={draft.clone()} faulty={faulty.clone()} {earlier} {send} />
            if draft.selected.is_some() { <Workbench env={env.clone()} draft={draft.clone()} {is_faulty} {send} /> }
            if draft.assignment.tasks().is_empty() {
                { ahead(2, text::set_up(lang), text::set_up_ahead(lang)) }
                { ahead(3, text::hand_out(lang), text::hand_out_ahead(lang)) }
            } else {
                <HandoutStep env={env.clone()} assignment={&draft.assignment} title={draft.title.clone()}
                    handout={page.handout.clone()} {faulty} {send} />
            }
        </>
    }
}

/// A step that follows, on a page that has no task yet.
fn ahead(number: u8, label: &'static str, line: &'static str) -> Html {
    html! { <section class="teach-ahead"><StepHeading {number} {label} /><p>{ line }</p></section> }
}

pub fn results(page: &Page, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, all) = (env.lang, &page.results);
    let collect = |action: fn() -> Collect| send.reform(move |()| Action::Collect(action()));
    let (groups, shown) = (all.groups(), page.gradebook.as_ref().map(|it| it.assignment.id()));
    let lines = left_out(all, &groups, shown, lang).filter(|_| page.progress().is_none());
    let count =
        page.gradebook.as_ref().map(|it| it.pupils.len()).filter(|_| page.progress().is_none());
    let clear = Button::new(results::clear(lang)).class("quiet").action("clear-results");
    let bring_back = Button::new(results::bring_back(lang)).icon(Icon::UNDO).action("bring-back");
    let on_stop = collect(|| Collect::Stop);
    html! {
        <>
            <DropZone {lang} pasted={page.pasted.clone()} camera={page.camera} is_compact={all.count() > 0}
                receipt={all.receipt().cloned()} hides_names={all.hides_names()} count={all.count()} {send} />
            if all.can_bring_back() { <div>{ bring_back.on_click(collect(|| Collect::BringBack)) }</div> }
            <p class="unseen" role="status">{ count.map(|count| results::Count { count }.text(lang)).unwrap_or_default() }</p>
            if let Some(share) = page.progress() { { progress(lang, results::reading(lang), share, on_stop) } }
            if let Some(lines) = lines { <LeftOut {lang} {lines} {send} /> }
            if all.unsaved() > 0 { { alert(results::Unsaved { count: all.unsaved() }.text(lang)) } }
            <Groups {lang} {groups} shown={shown.map(String::from)} {send} />
            if let Some(gradebook) = &page.gradebook {
                <Table {lang} {gradebook} paging={page.paging(gradebook)} {send} />
                if let Some(comparison) = page.comparison.clone() {
                    <Inspection env={env.clone()} {gradebook} {comparison} can_pick=false {send} />
                }
            }
            if all.count() > 0 || !all.left_out().is_empty() { <div>{ clear.on_click(collect(|| Collect::Clear)) }</div> }
        </>
    }
}

pub fn discussion(page: &Page, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, (task, discussion)) = (env.lang, &page.discussed);
    let Some(gradebook) = &page.gradebook else {
        return nothing_to_discuss(lang, send);
    };
    html! {
        <>
            <DiscussionBar {lang} {gradebook} task={*task} {send} />
            if let Some(discussion) = discussion { <Findings env={env.clone()} {gradebook} {discussion} /> }
            if let Some(comparison) = page.comparison.clone() {
                <Inspection env={env.clone()} {gradebook} {comparison} can_pick=true {send} />
            }
        </>
    }
}

fn nothing_to_discuss(lang: Lang, send: &Callback<Action>) -> Html {
    let to_results = send.reform(|()| Action::Show(Section::Results));
    html! {
        <section class="drop-zone stack">
            <h3>{ results::nothing_to_discuss(lang) }</h3>
            <p>{ results::discussion_ahead(lang) }</p>
            { Button::new(results::collect(lang)).class("primary").on_click(to_results) }
        </section>
    }
}
