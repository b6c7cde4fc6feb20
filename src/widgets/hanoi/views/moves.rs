//! The move list. It draws one page, so that its cost doesn't grow with the game.

use std::rc::Rc;

use nimtower_core::hanoi::{ListFormat, MAX_LIST_MOVES, Move};
use nimtower_model::hanoi::views::{self, PAGE, page_of};
use nimtower_model::hanoi::{Action, History};
use yew::{Html, MouseEvent, html};

use super::{Session, absent, caption};
use crate::browser::task::{self, Task};
use crate::browser::{dom, files};
use crate::i18n::{Lang, hanoi_views as text};
use crate::ui::{Button, Icon, handler};

/// Longer move numbers lose their leading digits, which the whole page has in common.
const LONGEST_NUMBER: usize = 6;

pub fn view(session: &Rc<Session>, lang: Lang) -> Html {
    let (game, memory) = (session.game(), &session.view_memory);
    let history = game.history();
    let (cursor, last_page) = (history.cursor(), page_of(history.len()));
    if history.is_empty() {
        return absent(text::no_moves(lang));
    }
    let turned = memory.turned.get().filter(|&(_, then)| then == cursor);
    memory.turned.set(turned);
    let page = turned.map_or(page_of(cursor), |(page, _)| page.min(last_page));

    let entry = |(number, disk, step): (u128, u8, Move)| {
        let digits = number.to_string();
        let short = match digits.len() {
            0..=LONGEST_NUMBER => digits.clone(),
            length => format!("…{}", &digits[length - 4..]),
        };
        let Move { from, to } = step;
        html! {
            <button type="button" data-move={digits} class={(number > cursor).then_some("ahead")}
                aria-label={text::Entry { number, disk, from, to }.text(lang)}
                aria-current={(number == cursor).then_some("step")}
                aria-disabled={(!session.may_seek()).then_some("true")}>
                <small>{ short }</small><b>{ disk }</b>{ format!("{from} → {to}") }
            </button>
        }
    };
    let onclick = handler(session, |session, event: MouseEvent| {
        let number = dom::attribute_at(&event, "data-move").filter(|_| session.may_seek());
        if let Some(number) = number.and_then(|number| number.parse().ok()) {
            _ = session.act(Action::Seek(number));
        }
    });
    let turn = |label, icon, to: Option<u128>| {
        let button = Button::new(label).icon_only(icon).disabled(to.is_none());
        button.on_click(handler(session, move |session, ()| {
            session.view_memory.turned.set(to.map(|to| (to, cursor)));
            session.wire.redraw();
        }))
    };
    let save = |label, is_csv| {
        let button = Button::new(label).icon(Icon::DOWNLOAD).class("quiet");
        let on_click = handler(session, move |session, ()| {
            let task = export(session.game().history().clone(), lang, is_csv);
            session.view_memory.export.set(Some(task));
        });
        button
            .disabled(history.len() > MAX_LIST_MOVES as u128)
            .on_click(on_click)
    };
    let last = history.len().min((page + 1) * PAGE);
    html! {
        <>
            <div class="entries" {onclick}>{ for views::page(history, page).map(entry) }</div>
            { caption(text::Page { first: page * PAGE + 1, last, all: history.len() }.text(lang)) }
            <div class="row">
                { turn(text::earlier(lang), Icon::BACK, page.checked_sub(1)) }
                { turn(text::later(lang), Icon::NEXT, (page < last_page).then_some(page + 1)) }
                { save(text::as_text(lang), false) }
                { save("CSV", true) }
            </div>
        </>
    }
}

/// Writes all moves of `history` to a file.
fn export(history: History, lang: Lang, is_csv: bool) -> Task {
    let header = text::csv_header(lang).into();
    let (format, extension, media_type) = match is_csv {
        true => (ListFormat::Csv { header }, "csv", "text/csv"),
        false => (ListFormat::Text, "txt", "text/plain"),
    };
    let start = history.puzzle().start();
    let moves = (0..history.len()).map_while(move |count| Some(history.move_after(count)?.1));
    Task::spawn(async move {
        let list = task::run(format.write(start, moves), |_| ()).await;
        files::download(
            &text::FileName { extension }.text(lang),
            media_type,
            list.as_bytes(),
        );
    })
}
