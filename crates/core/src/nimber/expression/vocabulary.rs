//! The many ways in which people, word processors and LaTeX write the same sign.

use super::Function;
use super::tokens::Kind;

/// The character that `typed` stands for: most look-alikes have an ASCII form.
pub fn plain(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
        // Five mathematical styles of the ten digits.
        '𝟎'..='𝟿' => char::from(((typed as u32 - '𝟎' as u32) % 10) as u8 + b'0'),
        '−' | '–' | '—' | '‐' | '‑' | '‒' | '﹣' | '➖' => '-',
        '﹢' | '➕' => '+',
        '∗' | '⋆' | '★' | '✱' | '⁎' | '﹡' => '*',
        '·' | '⋅' | '∙' | '•' | '・' | '✕' | '✖' | '⨯' | '⨉' => '×',
        '÷' | '∶' | '∕' | '⁄' | '➗' | '⊘' => '/',
        '⨁' | '⊻' | '🜨' | 'ⴲ' => '⊕',
        '⨂' | 'ⓧ' | 'Ⓧ' | '⦻' => '⊗',
        'ˆ' | '⌃' => '^',
        '𝜔' | '𝛚' | '𝝎' | '𝞈' | '⍵' | 'ѡ' | 'ꞷ' | 'Ω' | '𝑤' => 'ω',
        '、' => ',',
        other => other,
    }
    .to_ascii_lowercase()
}

/// What a [`plain`] character means by itself.
pub fn sign(character: char) -> Option<Kind> {
    Some(match character {
        'ω' => Kind::Omega,
        '+' => Kind::Plus,
        '⊕' => Kind::NimPlus,
        '-' => Kind::Minus,
        '*' => Kind::Star,
        '×' => Kind::Times,
        '⊗' => Kind::NimTimes,
        '/' | ':' => Kind::Slash,
        '^' => Kind::Caret,
        '√' => Kind::Radical,
        ',' => Kind::Comma,
        '(' => Kind::Open,
        ')' => Kind::Close,
        '[' => Kind::OpenBracket,
        ']' => Kind::CloseBracket,
        '{' => Kind::OpenBrace,
        '}' => Kind::CloseBrace,
        _ => return None,
    })
}

/// What a word means, with or without a backslash before it.
pub fn word(word: &str) -> Option<Kind> {
    Some(match word {
        "w" | "omega" | "upomega" => Kind::Omega,
        "plus" => Kind::Plus,
        "xor" | "oplus" | "bigoplus" | "veebar" => Kind::NimPlus,
        "minus" => Kind::Minus,
        "ast" | "star" => Kind::Star,
        "times" | "mal" | "cdot" | "bullet" => Kind::Times,
        "otimes" | "bigotimes" => Kind::NimTimes,
        "div" | "durch" | "oslash" => Kind::Slash,
        "hoch" => Kind::Caret,
        "frac" | "dfrac" | "tfrac" => Kind::Fraction,
        "lbrack" => Kind::OpenBracket,
        "rbrack" => Kind::CloseBracket,
        "lbrace" => Kind::OpenBrace,
        "rbrace" => Kind::CloseBrace,
        "inv" | "inverse" => Kind::Function(Function::Inverse),
        "sqrt" | "wurzel" => Kind::Function(Function::SquareRoot),
        "order" | "ord" | "ordnung" => Kind::Function(Function::Order),
        "mex" => Kind::Function(Function::Mex),
        _ => return None,
    })
}

/// Whether a LaTeX command only sets spaces and sizes, or begins or ends a formula.
pub fn is_layout(command: &str) -> bool {
    let size = command.strip_suffix(['l', 'r']).unwrap_or(command);
    matches!(size, "big" | "bigg")
        || matches!(command, "left" | "right" | "quad" | "qquad" | "displaystyle" | "textstyle")
        || matches!(command, "," | ";" | ":" | "!" | " " | "(" | ")" | "[" | "]" | "\\")
}

/// Whether a LaTeX command only chooses the type of the word or sign in its braces.
pub fn is_font(command: &str) -> bool {
    matches!(
        command,
        "operatorname"
            | "mathrm"
            | "mathop"
            | "mathbin"
            | "mathit"
            | "mathbf"
            | "mathsf"
            | "mathtt"
            | "text"
            | "textrm"
            | "texttt"
            | "mbox"
    )
}

/// Whether a character means nothing here. Copied text brings invisible ones along.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '$' | '\u{ad}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}')
}

/// The [`plain`] characters at the start of `text` that belong together, and their length in bytes.
pub fn run(text: &str, belongs: impl Fn(&char) -> bool) -> (String, usize) {
    let length = text.find(|it| !belongs(&plain(it))).unwrap_or(text.len());
    (text[..length].chars().map(plain).collect(), length)
}
