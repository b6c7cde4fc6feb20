//! The pictures of the tree of calls and of the graph.

#[path = "support/pdflatex.rs"]
mod pdflatex;

use nimtower_core::hanoi::{Graph, Solver, TowerPath};
use nimtower_model::drawing::{Color, Drawing, Format, Point, Shape};
use nimtower_model::hanoi::drawings::{call_tree, position_graph};
use nimtower_model::hanoi::{History, Match};
use nimtower_model::options::Options;
use nimtower_model::state::Model;

fn history(query: &str) -> History {
    Match::read(&Options::from_query(query)).work.history
}

fn tree(disks: u8, count: u64) -> Drawing {
    let history = history(&format!("disks={disks}"));
    call_tree(TowerPath::all(history.puzzle()).next().unwrap(), count)
}

fn graph(query: &str) -> Drawing {
    let history = history(query);
    let puzzle = history.puzzle();
    let graph = Graph::new(puzzle.variant(), puzzle.disks()).unwrap();
    position_graph(graph, &history, Solver::instant(puzzle).as_ref())
}

/// Each label, and whether the shape under it is marked.
fn labels(drawing: &Drawing) -> Vec<(Point, String, bool)> {
    let label = |pair: &[Shape]| match pair {
        [Shape::Rectangle { paint, .. } | Shape::Circle { paint, .. }, Shape::Text(label)] => {
            Some((label.at, label.text.clone(), paint.fill == Some(Color::MARK)))
        }
        _ => None,
    };
    drawing.shapes.windows(2).filter_map(label).collect()
}

#[test]
fn from_left_to_right_the_calls_make_the_moves_of_the_solution() {
    let mut calls = labels(&tree(3, 0));
    calls.sort_by_key(|(at, ..)| at.x);
    let calls: Vec<_> = calls.into_iter().map(|(_, text, _)| text).collect();
    assert_eq!(calls, ["1: A→C", "2: A→B", "1: C→B", "3: A→C", "1: B→A", "2: B→C", "1: A→C"]);
}

#[test]
fn the_lit_calls_are_the_stack() {
    let path = TowerPath::all(history("disks=5").puzzle()).next().unwrap();
    for count in 1..=31 {
        let mut lit = labels(&tree(5, count));
        lit.retain(|(.., is_lit)| *is_lit);
        lit.sort_by_key(|(at, ..)| at.y);
        let spell =
            |call: TowerPath| format!("{}: {}→{}", call.disks(), call.trip().from, call.trip().to);
        assert!(lit.into_iter().map(|(_, text, _)| text).eq(path.call_stack(count).map(spell)));
    }
    assert_eq!(labels(&tree(64, u64::MAX)).len(), 31);
}

#[test]
fn the_graph_names_every_position_and_marks_the_present_one() {
    let labels = labels(&graph("disks=3&moves=AC,AB"));
    let marked: Vec<_> = labels.iter().filter(|it| it.2).map(|it| &*it.1).collect();
    assert_eq!((labels.len(), marked), (27, vec!["CBA"]));
}

#[test]
fn every_picture_stays_inside_its_frame_and_fits_tex() {
    for disks in 1..=7 {
        let graphs = ["classic", "cyclic", "linear"]
            .map(|rules| graph(&format!("disks={disks}&rules={rules}&moves=AB")));
        for drawing in graphs.into_iter().chain([tree(disks, 1)]) {
            let is_inside = |at: &Point| {
                (20..=drawing.width - 20).contains(&at.x)
                    && (20..=drawing.height - 20).contains(&at.y)
            };
            assert!(labels(&drawing).iter().all(|(at, ..)| is_inside(at)));
            assert!(drawing.fits(Format::Tikz), "{disks}");
        }
    }
}

#[test]
fn pdflatex_sets_a_tree_and_a_graph() {
    let pictures = [tree(4, 5), graph("disks=3&moves=AC,AB")];
    pdflatex::compile(&pictures.map(|it| it.write(Format::Tikz).finish()).join("\n"));
}
