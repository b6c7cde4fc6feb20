//! The move list. It draws one page, so that its cost doesn't grow with the game.

use nimtower_core::hanoi::{ListFormat, MAX_LIST_MOVES, Move};
use nimtower_model::hanoi::views::{self, PAGE, page_of};
use nimtower_model::hanoi::{Action, History};
use yew::prelude::*;

use super::drawing::{absent, caption};
use crate::browser::dom;
use crate::i18n::{Lang, hanoi_views as text};
use crate::ui::{Button, Icon};

/// Longer move numbers lose their leading digits, which the whole page has in common.
const LONGEST_NUMBER: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub history: History,
    pub may_seek: bool,
    pub send: Callback<Action>,
}

#[derive(Default)]
pub struct MoveList {
    /// A page that was turned to since the last move.
    turned: Option<u128>,
}

impl Component for MoveList {
    type Message = Option<u128>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, page: Option<u128>) -> bool {
        self.turned = page;
        true
    }

    fn changed(&mut self, context: &Context<Self>, earlier: &Props) -> bool {
        self.turned.take_if(|_| context.props().history != earlier.history);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { lang, ref history, may_seek, ref send } = context.props();
        let (cursor, all) = (history.cursor(), history.len());
        if history.is_empty() {
            return absent(text::no_moves(lang));
        }
        let page = self.turned.unwrap_or(page_of(cursor));
        let entry = |(number, disk, Move { from, to }): (u128, u8, Move)| {
            let digits = number.to_string();
            let short = match digits.len() {
                0..=LONGEST_NUMBER => digits.clone(),
                length => format!("…{}", &digits[length - 4..]),
            };
            html! {
                <button type="button" data-move={digits} class={(number > cursor).then_some("ahead")}
                    aria-current={(number == cursor).then_some("step")}
                    aria-disabled={(!may_seek).then_some("true")}>
                    <span class="unseen">{ text::Entry { number, disk, from, to }.text(lang) }</span>
                    <small aria-hidden="true">{ short }</small><b aria-hidden="true">{ disk }</b>
                    <span aria-hidden="true">{ format!("{from} → {to}") }</span>
                </button>
            }
        };
        let seek = send.filter_reform(|event: MouseEvent| {
            Some(Action::Seek(dom::attribute_at(&event, "data-move")?.parse().ok()?))
        });
        let turn = |label, icon, to: Option<u128>| {
            let button = Button::new(label).icon_only(icon).disabled(to.is_none());
            button.on_click(context.link().callback(move |()| to))
        };
        let save = |label, format: ListFormat| {
            let button = Button::new(label).icon(Icon::DOWNLOAD).class("quiet");
            let button = button.disabled(all > MAX_LIST_MOVES as u128);
            button.on_click(send.reform(move |()| Action::DownloadMoves(format.clone())))
        };
        let (first, last) = (page * PAGE + 1, all.min((page + 1) * PAGE));
        html! {
            <>
                <div class="entries" onclick={move |event| _ = seek.emit(event)}>
                    { for views::page(history, page).map(entry) }
                </div>
                { caption(text::Page { first, last, all }.text(lang)) }
                <div class="row pager">
                    { turn(text::earlier(lang), Icon::BACK, page.checked_sub(1)) }
                    { turn(text::later(lang), Icon::NEXT, (page < page_of(all)).then_some(page + 1)) }
                    { save(text::as_text(lang), ListFormat::Text) }
                    { save("CSV", ListFormat::Csv { header: text::csv_header(lang).into() }) }
                </div>
            </>
        }
    }
}
