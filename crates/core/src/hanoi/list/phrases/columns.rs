//! Tables: a header says which cells of the following rows hold the move.

use crate::hanoi::list::words::{End, Token};

/// No header or row has more tokens.
const MAX_TOKENS: usize = 200;

#[derive(Clone, Copy)]
pub struct Columns {
    /// Otherwise spaces alone separate the cells.
    is_delimited: bool,
    from: usize,
    to: usize,
    disk: Option<usize>,
}

impl Columns {
    /// The columns that `tokens` name, if they are a header.
    pub fn of_header(tokens: &[Token]) -> Option<Self> {
        let is_value =
            |token: &Token| matches!(token, Token::Peg(..) | Token::Pair(..) | Token::Number(..));
        if tokens.len() > MAX_TOKENS || tokens.iter().any(is_value) {
            return None;
        }
        let is_delimited = tokens.contains(&Token::Gap);
        let column = |title| {
            let found = cells(tokens, is_delimited).find(|&(_, token)| token == title);
            found.map(|(column, _)| column)
        };
        let ends = |title: fn(End) -> Token| column(title(End::From)).zip(column(title(End::To)));
        // "source -> target" is a move.
        let has_arrow = tokens.contains(&Token::Arrow(End::To));
        let (from, to) = ends(Token::Marker).or(ends(Token::Place).filter(|_| !has_arrow))?;
        let is_header = from.abs_diff(to) == 1 || (is_delimited && from != to);
        is_header.then(|| Self { is_delimited, from, to, disk: column(Token::Disk) })
    }

    /// A row as the sentence "disk 1 from A to C", unless `tokens` are something else.
    pub fn sentence(self, tokens: &[Token]) -> Option<Vec<Token>> {
        let is_delimited = tokens.len() <= MAX_TOKENS && tokens.contains(&Token::Gap);
        let is_link = |token: &Token| matches!(token, Token::Arrow(_) | Token::Marker(_));
        if tokens.len() > MAX_TOKENS || is_delimited != self.is_delimited {
            return None;
        }
        let cell = |wanted: Option<usize>| {
            let cells = cells(tokens, is_delimited);
            cells.filter_map(move |(column, token)| (Some(column) == wanted).then_some(token))
        };
        let is_peg = |token| matches!(token, Token::Peg(..) | Token::Number(..) | Token::Place(_));
        let pegs = [self.from, self.to].map(|column| cell(Some(column)).any(is_peg));
        let is_footer = cells(tokens, is_delimited).next()?.1 == Token::Word;
        let is_row = match pegs {
            [true, true] => is_delimited || !tokens.iter().any(is_link),
            [false, false] => false,
            _ => is_delimited && !is_footer,
        };
        let mut sentence = Vec::new();
        for (title, column) in [
            (Token::Disk, self.disk),
            (Token::Marker(End::From), Some(self.from)),
            (Token::Marker(End::To), Some(self.to)),
        ] {
            sentence.push(title);
            sentence.extend(cell(column).filter(|&token| token != Token::Disk));
        }
        is_row.then_some(sentence)
    }
}

/// The tokens that say something, each with its column.
fn cells(tokens: &[Token], is_delimited: bool) -> impl Iterator<Item = (usize, Token)> {
    let mut column = 0;
    tokens.iter().filter_map(move |&token| {
        use Token::*;
        let is_content = !matches!(token, Gap | Noun | Dot | Colon | Arrow(_));
        column += usize::from(if is_delimited { token == Gap } else { is_content });
        is_content.then_some((column, token))
    })
}
