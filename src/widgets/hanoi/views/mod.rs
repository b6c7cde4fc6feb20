//! The four views that follow a game's timeline.

mod binary;
mod graph;
mod moves;
mod recursion;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use nimtower_core::hanoi::{Position, TowerPath};
use nimtower_model::hanoi::View;
use nimtower_model::hanoi::views::Trail;
use nimtower_model::options::Keyword;
use yew::{AttrValue, Html, html};

use super::Session;
use super::session::Part;
use crate::browser::task::Task;
use crate::i18n::{Lang, hanoi_views as text};
use crate::ui::{Button, handler};

/// What the views keep from one drawing to the next.
#[derive(Default)]
pub struct Memory {
    /// A page of the move list that was turned to, and the cursor then.
    turned: Cell<Option<(u128, u128)>>,
    export: Cell<Option<Task>>,
    /// The graph's node under the pointer or the arrow keys.
    pointed: Cell<Option<Position>>,
    trail: RefCell<Trail>,
    /// The shortest path last drawn. It serves for as long as the game stays on it.
    shortest: RefCell<Vec<Position>>,
    /// The drawings that never change.
    tree: OnceCell<Html>,
    triangle: OnceCell<Html>,
}

/// The open views.
pub fn view(session: &Rc<Session>, lang: Lang) -> Html {
    let card = |(index, &view): (usize, &View)| {
        let body = || match view {
            View::Moves => moves::view(session, lang),
            View::Recursion => on_path(session, lang, |path, count| {
                recursion::view(&session.view_memory, lang, path, count)
            }),
            View::Binary => on_path(session, lang, |path, count| {
                binary::view(&session.wire, lang, path, count)
            }),
            View::Graph => graph::view(session, lang),
        };
        html! {
            <div key={view.keyword()} class="card view" part="view" role="group"
                aria-label={title(lang, view)} data-view={view.keyword()}>
                <p class="view-title" aria-hidden="true">{ title(lang, view) }</p>
                { session.part(Part::View(index), body) }
            </div>
        }
    };
    html! { <div class="views">{ for session.views.borrow().iter().enumerate().map(card) }</div> }
}

/// The panel that opens and closes them.
pub fn panel(session: &Rc<Session>, lang: Lang) -> Html {
    let switch = |view: View| {
        let button = Button::new(title(lang, view)).action(view.keyword());
        let button = button.pressed(session.views.borrow().contains(&view));
        button.on_click(handler(session, move |session, ()| toggle(session, view)))
    };
    html! { <div class="row centred">{ for View::all().map(switch) }</div> }
}

fn toggle(session: &Session, toggled: View) {
    let is_open = |view: &View| session.views.borrow().contains(view) != (*view == toggled);
    let open: Vec<_> = View::all().filter(is_open).collect();
    let names: Vec<_> = open.iter().map(|view| view.keyword()).collect();
    session.views.replace(open);
    let wire = &session.wire;
    wire.relink(wire.options().with("views", names.join(",")));
    wire.redraw();
}

fn title(lang: Lang, view: View) -> &'static str {
    match view {
        View::Moves => text::moves(lang),
        View::Recursion => text::recursion(lang),
        View::Binary => text::binary(lang),
        View::Graph => text::graph(lang),
    }
}

/// A view of the classic solution, or the reason why the game is not at any point of it.
fn on_path(session: &Session, lang: Lang, view: impl FnOnce(TowerPath, u64) -> Html) -> Html {
    let puzzle = &session.setup.puzzle;
    match TowerPath::through(puzzle, session.position()) {
        Some((path, count)) => view(path, count),
        None if TowerPath::all(puzzle).next().is_some() => absent(text::off_path(lang)),
        None => absent(text::needs_tower(lang)),
    }
}

fn absent(why: impl Into<AttrValue>) -> Html {
    paragraph("note absent", why.into())
}

fn caption(words: impl Into<AttrValue>) -> Html {
    paragraph("note", words.into())
}

fn paragraph(class: &'static str, words: AttrValue) -> Html {
    html! { <p {class}>{ words }</p> }
}

/// A line of a drawing.
fn stroke(class: &'static str, d: impl Into<AttrValue>) -> Html {
    let d: AttrValue = d.into();
    html! { <path {class} {d} /> }
}

/// Text in a drawing.
fn label(class: &'static str, (x, y): (i32, i32), words: String) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{ words }</text> }
}

/// One layer of a drawing. What never changes gets its own, so that it is painted only once.
fn layer(view_box: &'static str, parts: Vec<Html>) -> Html {
    html! { <svg viewBox={view_box} aria-hidden="true">{ for parts }</svg> }
}
