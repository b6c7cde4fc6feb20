//! Values and readings with raised exponents.

use nimtower_model::calc::typeset::{Piece, abridge, pieces};
use yew::{Html, html};

/// The first `characters` of a printed value or a reading.
pub fn typeset(text: &str, characters: usize) -> Html {
    line(pieces(&abridge(text, characters)))
}

fn line(pieces: Vec<Piece>) -> Html {
    pieces.into_iter().map(piece).collect()
}

fn piece(piece: Piece) -> Html {
    match piece {
        Piece::Text(text) => text.into(),
        Piece::Bracket(bracket) => span("calc-bracket", bracket.into()),
        // Raising is lost on screen readers and on the clipboard, so they get the plain signs.
        Piece::Exponent { pieces, is_grouped } => {
            let (open, close) = if is_grouped { ("^(", ")") } else { ("^", "") };
            let plain = |signs: &str| span("calc-plain", signs.into());
            html! { <sup>{ plain(open) }{ line(pieces) }{ plain(close) }</sup> }
        }
    }
}

pub fn span(class: &'static str, text: String) -> Html {
    html! { <span {class}>{ text }</span> }
}
