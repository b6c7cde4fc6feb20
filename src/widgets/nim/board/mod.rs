//! The boards. They only draw; the desk takes their input, by `data-spot`.

mod chocolate;
mod graph;
mod queen;
mod scene;
mod tray;

use std::rc::Rc;

use nimtower_deferred::deferred;
use nimtower_model::nim::{Board, Spot};
pub use scene::Scene;
use yew::prelude::*;

use crate::browser::dom;
use crate::i18n::{Lang, nim as text};

/// Where pointer and keys are.
#[derive(Clone, PartialEq)]
pub struct Pointing {
    /// The board's one tab stop.
    pub cursor: Option<Spot>,
    /// What the move under the pointer would touch.
    pub aimed: Vec<Spot>,
    /// From a first pick, or the start of a drag, to the pointer.
    pub line: Option<(Spot, Spot)>,
}

#[derive(Properties, PartialEq)]
struct BoardProps {
    scene: Rc<Scene>,
    pointing: Pointing,
}

deferred! {
    /// Must be loaded before any board but a tray is drawn.
    pub static ALL_BOARDS in nim_more: fn(&Rc<Scene>, Pointing) -> Html = any_board;
}

pub fn view(scene: &Rc<Scene>, pointing: Pointing) -> Html {
    match ALL_BOARDS.get() {
        Some(any_board) => any_board(scene, pointing),
        None => html! { <tray::TrayBoard {scene} {pointing} /> },
    }
}

fn any_board(scene: &Rc<Scene>, pointing: Pointing) -> Html {
    match scene.board {
        Board::Tray(_) => html! { <tray::TrayBoard {scene} {pointing} /> },
        Board::Wythoff(_) => html! { <queen::QueenBoard {scene} {pointing} /> },
        Board::Chomp(_) => html! { <chocolate::ChocolateBar {scene} {pointing} /> },
        Board::Graph(_) => html! { <graph::GraphBoard {scene} {pointing} /> },
    }
}

pub fn spot_name(Spot { row, column }: Spot) -> String {
    format!("{row},{column}")
}

impl BoardProps {
    fn marks(&self, spot: Spot) -> Classes {
        classes!(
            self.scene.targets.contains(&spot).then_some("target"),
            self.pointing.aimed.contains(&spot).then_some("aimed"),
            self.scene.hinted.contains(&spot).then_some("hinted"),
            self.scene.changed.contains(&spot).then_some("changed"),
        )
    }

    fn tab_index(&self, spot: Spot) -> &'static str {
        if self.pointing.cursor == Some(spot) { "0" } else { "-1" }
    }

    fn pressed(&self, spot: Spot) -> Option<&'static str> {
        (self.scene.anchor() == Some(spot)).then_some("true")
    }
}

#[derive(Properties, PartialEq)]
struct FeltProps {
    lang: Lang,
    class: Classes,
    is_won: bool,
    /// How many pieces have to fit.
    rows: u32,
    columns: u32,
    children: Html,
}

/// The tray that every board lies in.
#[component]
fn Felt(props: &FeltProps) -> Html {
    let root = use_node_ref();
    use_effect_with((root.clone(), props.rows, props.columns), |(root, rows, columns)| {
        if let Some(root) = root.cast() {
            dom::set_style(&root, "--rows", &rows.to_string());
            dom::set_style(&root, "--columns", &columns.to_string());
        }
    });
    html! {
        <div ref={root} class={classes!("nim-board", props.class.clone(), props.is_won.then_some("won"))}
            part="board" role="group" aria-label={text::board(props.lang)} tabindex="-1" data-ground="felt">
            { props.children.clone() }
        </div>
    }
}

/// A row of pieces, after its number.
fn row(number: u32, piece: &'static str, pieces: impl Iterator<Item = Html>) -> Html {
    html! {
        <div class="nim-row">
            <span class="nim-number" aria-hidden="true">{ number }</span>
            <div class="nim-pieces" data-piece={piece}>{ for pieces }</div>
        </div>
    }
}

fn column_numbers(numbers: impl Iterator<Item = u32>) -> Html {
    html! {
        <div class="nim-columns" aria-hidden="true">
            { for numbers.map(|number| html! { <span>{ number }</span> }) }
        </div>
    }
}
