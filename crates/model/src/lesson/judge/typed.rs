//! Numbers, choices, equations, expressions and free text.

use nimtower_core::nimber::expression::{Evaluation, evaluate};
use nimtower_core::work::Pace;

use super::{Finding, MOST_LISTED, Ruling};
use crate::calc::quick_value;
use crate::lesson::goal::spell_numbers;
use crate::lesson::{Goal, Key, Mistake, Question};

/// The most characters of a typed answer. All answers of the course must fit a SCORM record.
pub const LONGEST_TYPED: usize = 40;
pub const LONGEST_TEXT: usize = 2000;
/// Solutions are sought among the nimbers below this, and ω.
const SOUGHT: u32 = 256;
/// What reading and working out a small expression costs, in the units of a [`Pace`].
const EVALUATION_COST: u64 = 1000;

pub(super) fn rule<'a>(question: &Question, answer: &str) -> Ruling<'a> {
    let length = answer.chars().count();
    let ruling = match &question.goal {
        Goal::Text => (length <= LONGEST_TEXT).then_some(Ruling::Met),
        _ if length > LONGEST_TYPED => None,
        Goal::Number(right) => rule_number(*right, answer),
        Goal::Numbers(right) => rule_numbers(right, answer),
        Goal::Choose(right) => rule_choice(*right, question.choices.len(), answer),
        Goal::Equation { left, right } => rule_equation(left, right, without_name(answer)),
        Goal::Evaluate { value, words } => {
            quick_value(answer).map(|it| rule_value(value, words, it))
        }
        _ => None,
    };
    ruling.unwrap_or(Ruling::Open)
}

/// The answer in one spelling, so that a teacher sees equal answers as equal.
pub(super) fn tidy(goal: &Goal, answer: &str) -> String {
    let tidied = match goal {
        Goal::Number(_) => read_count(answer).map(|it| it.to_string()),
        Goal::Numbers(_) => read_list(answer).map(|it| spell_numbers(&it)),
        Goal::Equation { .. } => Some(without_name(answer).into()),
        _ => None,
    };
    tidied.unwrap_or_else(|| answer.into())
}

pub(super) async fn solve(goal: &Goal, pace: &Pace) -> Key {
    match goal {
        Goal::Number(right) => Key::of([right.to_string()]),
        Goal::Numbers(right) => Key::of([spell_numbers(right)]),
        Goal::Choose(right) => Key::of([right.to_string()]),
        Goal::Equation { left, right } => solve_equation(left, right, pace).await,
        Goal::Evaluate { value, words } => {
            let example = find_expression(value, words, pace).await;
            Key { answers: Vec::from_iter(example), has_more: true }
        }
        _ => Key::default(),
    }
}

fn candidates() -> impl Iterator<Item = String> {
    (0..SOUGHT).map(|x| x.to_string()).chain(["w".into()])
}

async fn value_of(expression: &str, pace: &Pace) -> Option<Evaluation> {
    pace.spend(EVALUATION_COST).await;
    pace.run(evaluate(expression)).await.ok()
}

async fn solve_equation(left: &str, right: &str, pace: &Pace) -> Key {
    // Both sides are equal where their nim-sum is 0.
    let gap = |x: &str| format!("(({})+({}))", put_in(left, x), put_in(right, x));
    // The solution of a*x + b = 0, and that of a*x^2 + b = 0, may be any size.
    let root = format!("{}/({}+{})", gap("0"), gap("1"), gap("0"));
    let mut candidates = Vec::from_iter(candidates());
    for expression in [format!("sqrt({root})"), root] {
        let x = value_of(&expression, pace).await.map(|it| it.text);
        candidates.extend(x.filter(|x| x != "[w]" && !candidates.contains(x)));
    }
    let mut key = Key::default();
    for x in candidates {
        if key.answers.len() > MOST_LISTED {
            break;
        } else if value_of(&gap(&x), pace).await.is_some_and(|it| it.text == "0") {
            key.answers.push(x);
        }
    }
    key
}

/// The words in their order make an expression, but for an operand, an exponent or an argument.
async fn find_expression(value: &str, words: &str, pace: &Pace) -> Option<String> {
    let stem = words.replace(' ', "");
    let stem = match stem.starts_with(['+', '*', '/', '^']) {
        true => format!("2{stem}"),
        false => stem,
    };
    let endings =
        candidates().flat_map(|last| [format!("^{last}"), last.clone(), format!("({last})")]);
    for ending in [String::new()].into_iter().chain(endings) {
        let expression = stem.clone() + &ending;
        let found = value_of(&expression, pace).await;
        if found.is_some_and(|it| matches!(rule_value(value, words, it), Ruling::Met)) {
            return Some(expression);
        }
    }
    None
}

/// `spelled` is the answer as an author names it in a mistake.
fn ruled<'a>(spelled: String, finding: Option<Finding>) -> Ruling<'a> {
    let fits = move |it: &Mistake| matches!(it, Mistake::Answer(named) if *named == spelled);
    finding.map_or(Ruling::Met, |it| Ruling::Missed(it, Box::new(fits)))
}

fn rule_choice<'a>(right: usize, count: usize, answer: &str) -> Option<Ruling<'a>> {
    let chosen = answer.parse().ok().filter(|it| (1..=count).contains(it))?;
    Some(ruled(chosen.to_string(), (chosen != right).then_some(Finding::Wrong)))
}

fn rule_number<'a>(right: u128, answer: &str) -> Option<Ruling<'a>> {
    let given = read_count(answer)?;
    let fits = move |mistake: &Mistake| match mistake {
        Mistake::Answer(named) => named.parse() == Ok(given),
        Mistake::Less => given < right,
        Mistake::More => given > right,
        _ => false,
    };
    Some(match given == right {
        true => Ruling::Met,
        false => Ruling::Missed(Finding::Wrong, Box::new(fits)),
    })
}

/// `11` for `x = 11` and for `= 11`.
fn without_name(answer: &str) -> &str {
    match answer.split_once('=') {
        Some((name, value)) if name.trim().chars().all(char::is_alphabetic) => value.trim(),
        _ => answer,
    }
}

fn is_word(text: &str) -> bool {
    text.chars().all(|it| it.is_alphabetic() || it == '&')
}

/// A whole number, whose thousands may be grouped in any language's way, and which words may
/// surround: `disk 3`, `1,023 moves.` But `1.5` is none.
fn read_count(text: &str) -> Option<u128> {
    let mut words = Vec::from_iter(without_name(text).trim_end_matches('.').split_whitespace());
    let count =
        words.iter().position(|it| !is_word(it))?..=words.iter().rposition(|it| !is_word(it))?;
    let number = Vec::from_iter(words.drain(count)).join(" ");
    let is_mark = |mark: char| ",.'’ ".contains(mark);
    let is_grouped = number.split(is_mark).skip(1).all(|group| group.len() == 3);
    is_grouped.then(|| number.replace(is_mark, "").parse().ok())?
}

/// Whole numbers, with commas, spaces or words between them: `31 and 63`.
fn read_list(text: &str) -> Option<Vec<u128>> {
    let text = without_name(text).trim_matches(['(', ')', '[', ']', '{', '}', '.']);
    let words = text.split(|it: char| it.is_whitespace() || ",;".contains(it));
    let numbers = words.filter(|it| !is_word(it)).map(|it| it.parse().ok());
    numbers.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
}

fn rule_numbers<'a>(right: &[u128], answer: &str) -> Option<Ruling<'a>> {
    let given = read_list(answer)?;
    let finding = match right.iter().zip(&given).position(|(a, b)| a != b) {
        _ if right.len() != given.len() => Finding::Length(right.len()),
        Some(index) => Finding::WrongAt(index + 1),
        None => return Some(Ruling::Met),
    };
    let fits = move |mistake: &Mistake| match mistake {
        Mistake::Answer(named) => read_list(named).is_some_and(|named| given.starts_with(&named)),
        _ => false,
    };
    Some(Ruling::Missed(finding, Box::new(fits)))
}

/// Leaves alone the x in `mex` and in `0x1f`.
fn put_in(side: &str, x: &str) -> String {
    let is_joint = |it: char| !it.is_alphanumeric();
    let replace = |piece: &str| match piece.trim_end_matches(is_joint) {
        "x" | "X" => format!("({x}){}", &piece[1..]),
        _ => piece.into(),
    };
    side.split_inclusive(is_joint).map(replace).collect()
}

fn rule_equation<'a>(left: &str, right: &str, answer: &str) -> Option<Ruling<'a>> {
    let x = quick_value(answer)?.text;
    let side = |side: &str| quick_value(&put_in(side, &x)).map(|it| it.text);
    let finding = match (side(left), side(right)) {
        (Some(left), Some(right)) if left == right => None,
        (Some(left), Some(_)) => Some(Finding::Gives(left)),
        _ => Some(Finding::Wrong),
    };
    Some(ruled(x, finding))
}

fn rule_value<'a>(value: &str, words: &str, found: Evaluation) -> Ruling<'a> {
    let plain = |text: &str| text.replace('⊕', "+").replace(['⊗', '×', '·'], "*").replace('ω', "w");
    let reading = plain(&found.reading);
    let has = |word: &&str| match word.starts_with(char::is_alphanumeric) {
        true => reading.split(|c: char| !c.is_alphanumeric()).any(|it| it == plain(word)),
        false => reading.contains(&plain(word)),
    };
    let finding = match words.split_whitespace().find(|word| !has(word)) {
        _ if found.text != value => Some(Finding::Gives(found.text.clone())),
        lacking => lacking.map(|word| Finding::Lacks(word.into())),
    };
    ruled(found.text, finding)
}
