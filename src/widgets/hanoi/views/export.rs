//! Saving the tree and the graph as pictures.

use nimtower_core::hanoi::Graph;
use nimtower_model::hanoi::drawings::{call_tree, position_graph};
use nimtower_model::hanoi::views::Place;
use nimtower_model::hanoi::{Match, View};
use yew::{Callback, Html, html};

use crate::i18n::{Lang, hanoi_views as text};
use crate::widgets::drawing::DrawingExport;
use crate::widgets::hanoi::words;

/// The buttons of a view that has a picture for this game.
pub fn export(play: &Match, view: View, lang: Lang) -> Option<Html> {
    let (history, puzzle) = (play.game().history(), play.setup().puzzle);
    let disks = puzzle.disks();
    let (name, draw) = match view {
        View::Moves | View::Binary => return None,
        View::Recursion => {
            let Place { path, count, .. } = Place::of(history)?;
            let draw = Callback::from(move |()| call_tree(path, count));
            (text::TreeFile { disks }.text(lang), draw)
        }
        View::Graph => {
            let (graph, history) = (Graph::new(puzzle.variant(), disks)?, history.clone());
            let solver = play.solver().filter(|_| play.shows_shortest_path());
            let draw = Callback::from(move |()| position_graph(graph, &history, solver.as_ref()));
            let rules = words::rules_name(lang, puzzle.variant().rules()).to_lowercase();
            (text::GraphFile { disks, rules }.text(lang), draw)
        }
    };
    Some(html! { <DrawingExport {lang} {name} {draw} /> })
}
