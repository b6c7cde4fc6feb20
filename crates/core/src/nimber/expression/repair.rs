//! Guesses at what a refused expression was meant to be.

use super::suggestion::parse;
use super::{Error, ErrorKind, Function};
use crate::nimber::ArithmeticError;

/// Mistakes that are mended in one expression, one after another.
const MOST_MISTAKES: usize = 12;
const OPERATORS: [char; 11] = ['+', '-', '*', '/', ':', '^', '⊕', '⊗', '×', '·', ','];

/// Each guess for this error, with the further mistakes mended in the same way where that fits,
/// and otherwise in the likeliest.
pub fn repairs(text: &str, error: &Error) -> Vec<String> {
    let mut repairs = Vec::new();
    for (choice, mut guess) in guesses(text, error).into_iter().enumerate() {
        for _ in 0..MOST_MISTAKES {
            let Some(text) = guess else { break };
            let Err(next) = parse(&text) else {
                if !repairs.contains(&text) {
                    repairs.push(text);
                }
                break;
            };
            let skipped = if next.kind == error.kind { choice } else { 0 };
            guess = guesses(&text, &next).into_iter().skip(skipped).flatten().next();
        }
    }
    repairs
}

/// A text, split around the place of its error.
#[derive(Clone, Copy)]
struct Place<'a> {
    before: &'a str,
    marked: &'a str,
    after: &'a str,
}

impl Place<'_> {
    fn with(self, replacement: &str) -> Option<String> {
        Some([self.before, replacement, self.after].concat())
    }

    /// With a sign in the place of the spaces before the mark.
    fn joined_by(self, sign: &str) -> Option<String> {
        Some([self.before.trim_end(), sign, self.marked, self.after].concat())
    }

    fn follows_digit(self) -> bool {
        self.before.trim_end().ends_with(|it: char| it.is_ascii_digit())
    }

    /// Without the mark, if that groups thousands.
    fn ungrouped(self) -> Option<String> {
        self.with("").filter(|_| self.follows_digit() && is_group(self.after))
    }
}

fn is_group(text: &str) -> bool {
    text.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// The likeliest first. A way of mending has the same index for every error of one kind.
fn guesses(text: &str, error: &Error) -> Vec<Option<String>> {
    let place = Place {
        before: &text[..error.span.start],
        marked: &text[error.span.clone()],
        after: &text[error.span.end..],
    };
    let Place { before, marked, after } = place;
    match error.kind {
        ErrorKind::UnknownCharacter => vec![character(place)],
        ErrorKind::UnknownName => {
            let mends = [right_side, number_with_letters, name];
            vec![mends.iter().find_map(|mend| mend(place)).or_else(|| circled_signs(text))]
        }
        ErrorKind::Fraction => fraction(place),
        ErrorKind::MissingOperator => {
            let is_number = marked.starts_with(|it: char| it.is_ascii_digit());
            let is_list = place.follows_digit() && is_number;
            vec![
                place.joined_by("").filter(|_| is_list && is_group(marked)),
                place.joined_by(" + ").filter(|_| is_list),
                circled_signs(text).or_else(|| place.joined_by(" * ")),
            ]
        }
        ErrorKind::StrayComma => vec![
            place.ungrouped(),
            Some([before.trim_end(), " + ", after.trim_start()].concat()),
            Some(format!("mex({})", text.trim().trim_matches(['{', '}', '(', ')']))),
        ],
        ErrorKind::MissingOperand => {
            let earlier = before.trim_end().strip_suffix(OPERATORS);
            let without_earlier = earlier.map(|before| [before.trim_end(), marked, after].concat());
            vec![place.with("").filter(|_| marked.starts_with(OPERATORS)), without_earlier]
        }
        ErrorKind::Unclosed => {
            let close = match marked {
                "[" => "]",
                "{" => "}",
                _ => ")",
            };
            let open = |it| text.trim_end().strip_suffix(it).filter(|_| it != close);
            let mistyped = [")", "]", "}"].into_iter().find_map(open);
            vec![Some([text.trim_end(), close].concat()), mistyped.map(|it| [it, close].concat())]
        }
        ErrorKind::Unopened => {
            let open = if marked == "]" { "[" } else { "(" };
            vec![Some([open, text].concat()), place.with("")]
        }
        ErrorKind::BadCall => vec![call(place)],
        // Square brackets also group, where round ones are in use already.
        ErrorKind::NotOrdinary => vec![Some(text.replace('[', "(").replace(']', ")"))],
        ErrorKind::ChainedPower => {
            let is_xor = text.chars().all(|it| it.is_ascii_digit() || " ^".contains(it));
            let terms: Vec<_> = text.split('^').map(str::trim).collect();
            vec![is_xor.then(|| terms.join(" ⊕ "))]
        }
        ErrorKind::Arithmetic(ArithmeticError::InfiniteExponent) => {
            vec![place.with(&format!("[{}]", marked.replace('[', "(").replace(']', ")")))]
        }
        _ => Vec::new(),
    }
}

fn character(place: Place) -> Option<String> {
    match place.marked {
        "=" | "≡" | "≈" => Some(place.before.trim_end().into()),
        ";" | "." | "?" if place.after.trim().is_empty() => place.with(""),
        ";" => place.with(","),
        "." => place.with("*"),
        // German keyboards have ° on the key for ^.
        "°" | "↑" => place.with("^"),
        "∞" => place.with("w"),
        "∅" | "Ø" => place.with("{}"),
        "⊞" => place.with("⊕"),
        "⊠" | "⊙" => place.with("⊗"),
        "\"" | "`" | "„" | "“" | "”" | "~" | "#" => place.with(""),
        "_" | "'" | "’" => place.ungrouped(),
        _ => None,
    }
}

/// `(+)` and `(x)`, as plain text has them.
fn circled_signs(text: &str) -> Option<String> {
    Some(text.replace("(+)", "⊕").replace("(x)", "⊗")).filter(|mended| parse(mended).is_ok())
}

/// What is assigned to a variable, as in `x = 5 * 7`.
fn right_side(place: Place) -> Option<String> {
    let value = place.after.trim_start().strip_prefix('=')?;
    place.before.trim().is_empty().then(|| value.trim_start().into())
}

/// `1F`, `FFh` and `101b`, as other notations have them.
fn number_with_letters(place: Place) -> Option<String> {
    let is_in_word = |it: char| it.is_ascii_alphanumeric();
    let (before, after) =
        (place.before.trim_end_matches(is_in_word), place.after.trim_start_matches(is_in_word));
    let whole = [place.before, place.marked, place.after].concat();
    let word = &whole[before.len()..whole.len() - after.len()];
    let has_radix =
        |digits: &&str, radix| !digits.is_empty() && digits.chars().all(|it| it.is_digit(radix));
    let number = match word.strip_suffix('b').filter(|digits| has_radix(digits, 2)) {
        Some(digits) => ["0b", digits],
        // A single small letter is more likely a variable.
        None if word.len() == 1 && word != word.to_ascii_uppercase() => return None,
        None => {
            ["0x", Some(word.strip_suffix('h').unwrap_or(word)).filter(|it| has_radix(it, 16))?]
        }
    };
    Some([before, &number.concat(), after].concat())
}

/// The name that differs by one slip, or that begins the same.
fn name(place: Place) -> Option<String> {
    let typed = place.marked.trim_start_matches('\\').to_ascii_lowercase();
    let is_near = |name: &&str| {
        let missing =
            |from: &str, other: &str| from.chars().filter(|&it| !other.contains(it)).count();
        let is_slip =
            missing(name, &typed) + missing(&typed, name) <= 1 + usize::from(name.len() > 3);
        typed.len() > 1 && (is_slip && typed.get(..1) == name.get(..1) || typed.starts_with(name))
    };
    let mut names = Function::ALL.map(Function::name).into_iter().chain(["omega"]);
    match typed.as_str() {
        "root" | "rt" => place.with("sqrt"),
        "emptyset" | "varnothing" => place.with("{}"),
        // The commas of the list are mended next.
        "sum" | "nimsum" | "summe" => place.with(""),
        _ => place.with(names.find(is_near)?),
    }
}

fn fraction(place: Place) -> Vec<Option<String>> {
    let (whole, decimals) = place.marked.split_once('.').unwrap_or_default();
    let is_whole = decimals.bytes().all(|digit| digit == b'0');
    let rest = place.after.trim_start_matches(|it: char| it == '.' || it.is_ascii_digit());
    let groups = [place.marked, &place.after[..place.after.len() - rest.len()]].concat();
    let is_grouped = groups.split('.').skip(1).all(|group| group.len() == 3);
    vec![
        is_grouped.then(|| [place.before, &groups.replace('.', ""), rest].concat()),
        place.with(whole).filter(|_| is_whole && !is_grouped),
        place.with(&[whole, " * ", decimals].concat()).filter(|_| !is_whole),
    ]
}

/// Puts parentheses around what follows a function's name.
fn call(place: Place) -> Option<String> {
    let (rest, is_mex) =
        (place.after.trim_start(), place.marked.to_ascii_lowercase().contains("mex"));
    if place.marked.contains(['(', '{']) {
        return None;
    }
    let (argument, after) = match rest.strip_prefix('[').and_then(|it| it.split_once(']')) {
        Some((list, after)) if is_mex => (list, after),
        Some((_, after)) => rest.split_at(rest.len() - after.len()),
        None => {
            let belongs = |it: char| it.is_alphanumeric() || is_mex && ", ".contains(it);
            let argument = rest[..rest.len() - rest.trim_start_matches(belongs).len()].trim_end();
            rest.split_at(argument.len())
        }
    };
    let values: Vec<_> = argument.split([',', ' ']).filter(|it| !it.is_empty()).collect();
    let argument = if is_mex { &values.join(", ") } else { argument };
    Some(format!("{}{}({argument}){after}", place.before, place.marked))
}
