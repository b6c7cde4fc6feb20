//! Boards, strips and plots as SVG and TikZ.

use nimtower_core::impartial::{GrundySequence, HeapGame};
use nimtower_model::drawing::{Drawing, Format};
use nimtower_model::nim::{Plot, Strip};

use crate::{GAMES, open, pdflatex};

fn board(query: &str) -> Drawing {
    let tab = open(query);
    let game = tab.model();
    game.board().drawing(game.shows_analysis(), &game.solved_nodes())
}

fn texts(drawing: Drawing) -> Vec<String> {
    let svg = drawing.write(Format::Svg).finish();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|it| it.has_tag_name("text"));
    texts.map(|it| it.text().unwrap().into()).collect()
}

#[test]
fn a_picture_has_only_the_values_that_the_screen_shows() {
    assert_eq!(texts(board("game=chomp&heaps=2,1")), ["1", "2", "1", "2", "×"]);
    assert_eq!(texts(board("game=chomp&heaps=2,1&analysis=1"))[4..], ["×", "1", "1"]);
    assert_eq!(texts(board("game=graph&edges=a-b")), ["a", "b"]);
    assert_eq!(texts(board("game=graph&edges=a-b&analysis=1")), ["a", "1", "b", "0"]);
    let half = Strip::new(&HeapGame::Grundy, 2).drawing(1);
    assert_eq!(texts(half), ["n", "0", "G(n)", "0", "1", "2"]);
}

#[test]
fn every_kind_of_picture_compiles_with_latex() {
    let mut drawings: Vec<_> =
        GAMES.iter().map(|it| board(&format!("game={it}&analysis=1"))).collect();
    drawings.push(board("game=graph&edges=ä_1-3+4/5&tokens=ä_1,ä_1"));
    drawings.push(Strip::new(&HeapGame::kayles(), 30).drawing(25));
    drawings.push(Plot::job(HeapGame::kayles().sequence(200).unwrap().finish()).finish().drawing());
    let pictures: Vec<_> = drawings.into_iter().map(|it| it.write(Format::Tikz).finish()).collect();
    pdflatex::compile(&pictures.join("\n\n"));
}

#[test]
fn the_largest_pictures_stay_within_what_latex_holds() {
    let nim_59 = open("heaps=59").model().board().unfold().unwrap();
    let values = (0..1_000_000).map(|heap| heap % 50 * 2).collect();
    let period = None;
    for drawing in [
        board("game=wythoff&heaps=100,100&analysis=1"),
        board(&format!("heaps={}", "100 ".repeat(12))),
        board(&format!("game=graph&analysis=1&edges={}", nim_59.spell_edges())),
        Plot::job(GrundySequence { values, period }).finish().drawing(),
    ] {
        assert!(drawing.fits(Format::Tikz) && drawing.shapes.len() > 400);
    }
}
