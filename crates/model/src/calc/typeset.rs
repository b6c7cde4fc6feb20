//! Sets a printed value or a reading as a book would: with ω, raised exponents and spaced sums.
//!
//! Nothing is lost on the way, so typeset text can be copied back into the calculator.

use std::iter::Peekable;
use std::str::Chars;

/// Exponents below this depth stay on their line, where they can still be read.
const MOST_LEVELS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    /// `[` or `]`.
    Bracket(char),
    Exponent {
        pieces: Vec<Piece>,
        /// It was written in parentheses, which raising makes needless.
        is_grouped: bool,
    },
}

/// Takes any text, since a stored or abridged one may break off anywhere.
pub fn pieces(text: &str) -> Vec<Piece> {
    line(&mut text.chars().peekable(), 0)
}

/// At most the first `characters` of the text, and `…` if there are more. It ends after a nearby
/// `+`, since half an exponent would read as another number.
pub fn abridge(text: &str, characters: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(characters) else {
        return text.into();
    };
    let plus = text[..end].rfind('+').filter(|&plus| plus > end / 2);
    [&text[..plus.map_or(end, |plus| plus + 1)], "…"].concat()
}

type Text<'a> = Peekable<Chars<'a>>;

/// Reads to the end of the text. A raised line ends where its first bracket closes, or with its
/// first number or letter.
fn line(text: &mut Text, level: usize) -> Vec<Piece> {
    let (mut pieces, mut open) = (Vec::new(), 0usize);
    while let Some(character) = text.next() {
        match character {
            '^' if level < MOST_LEVELS => pieces.push(exponent(text, level + 1)),
            '[' | ']' => pieces.push(Piece::Bracket(character)),
            'w' => write(&mut pieces, "ω"),
            '*' => write(&mut pieces, "·"),
            '-' => write(&mut pieces, "−"),
            '+' if level == 0 => write(&mut pieces, " + "),
            _ => write(&mut pieces, character.encode_utf8(&mut [0; 4])),
        }
        match character {
            '(' | '[' => open += 1,
            ')' | ']' => open = open.saturating_sub(1),
            _ => {}
        }
        let is_in_word = character.is_ascii_alphanumeric()
            && text.peek().is_some_and(char::is_ascii_alphanumeric);
        if level > 0 && open == 0 && character != '-' && !is_in_word {
            break;
        }
    }
    pieces
}

fn exponent(text: &mut Text, level: usize) -> Piece {
    let is_grouped = text.peek() == Some(&'(');
    let mut pieces = line(text, level);
    if is_grouped {
        if let Some(Piece::Text(first)) = pieces.first_mut() {
            first.remove(0);
        }
        if let Some(Piece::Text(last)) = pieces.last_mut()
            && last.ends_with(')')
        {
            last.pop();
        }
    }
    pieces.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
    Piece::Exponent { pieces, is_grouped }
}

fn write(pieces: &mut Vec<Piece>, text: &str) {
    match pieces.last_mut() {
        Some(Piece::Text(last)) => last.push_str(text),
        _ => pieces.push(Piece::Text(text.into())),
    }
}
