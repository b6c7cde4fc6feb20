//! Numbers, choices, equations and expressions.

use nimtower_core::nimber::expression::Evaluation;

use super::{Finding, Ruling};
use crate::calc::quick_value;
use crate::lesson::{Goal, Mistake, Task};

/// The most characters of a typed answer. All answers of the course must fit a SCORM record.
pub const LONGEST_TYPED: usize = 40;
/// The solution of an equation is sought among the nimbers below this, and ω.
const SOUGHT: u32 = 256;

pub(super) fn rule<'a>(task: &Task, answer: &str) -> Ruling<'a> {
    let is_short = answer.chars().count() <= LONGEST_TYPED;
    let ruling = is_short.then(|| match task.goal {
        Goal::Number(right) => rule_number(right, answer),
        Goal::Numbers(right) => rule_numbers(right, answer),
        Goal::Choose(right) => {
            let chosen = answer.parse().ok();
            let chosen = chosen.filter(|number| (1..=task.choices.len()).contains(number))?;
            Some(ruled(
                chosen.to_string(),
                (chosen != right).then_some(Finding::Wrong),
            ))
        }
        Goal::Equation(left, right) => rule_equation(left, right, answer),
        Goal::Evaluate(value, words) => rule_expression(value, words, answer),
        _ => None,
    });
    ruling.flatten().unwrap_or(Ruling::Open)
}

pub(super) fn solve(goal: Goal) -> Option<String> {
    let candidates = || (0..SOUGHT).map(|x| x.to_string()).chain(["w".into()]);
    let is_met = |ruling| matches!(ruling, Some(Ruling::Met));
    match goal {
        Goal::Number(right) => Some(right.to_string()),
        Goal::Numbers(right) => Some(right.into()),
        Goal::Choose(right) => Some(right.to_string()),
        Goal::Equation(left, right) => candidates().find(|x| is_met(rule_equation(left, right, x))),
        // The words in their order make an expression, but for a last operand or an exponent.
        Goal::Evaluate(value, words) => {
            let endings = candidates().flat_map(|last| [format!("^{last}"), last]);
            let endings = [String::new()].into_iter().chain(endings);
            let mut expressions = endings.map(|ending| words.replace(' ', "") + &ending);
            expressions.find(|it| is_met(rule_expression(value, words, it)))
        }
        _ => None,
    }
}

/// `spelled` is the answer as an author names it in a mistake.
fn ruled<'a>(spelled: String, finding: Option<Finding>) -> Ruling<'a> {
    let fits = move |mistake| matches!(mistake, Mistake::Answer(named) if named == spelled);
    finding.map_or(Ruling::Met, |it| Ruling::Missed(it, Box::new(fits)))
}

fn rule_number<'a>(right: u128, answer: &str) -> Option<Ruling<'a>> {
    let given = read_count(answer)?;
    let fits = move |mistake| match mistake {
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

/// A whole number, whose thousands may be grouped in any language's way. `1.5` is none.
fn read_count(text: &str) -> Option<u128> {
    let is_mark = |mark: char| ",.'’".contains(mark) || mark.is_whitespace();
    let is_grouped = text.split(is_mark).skip(1).all(|group| group.len() == 3);
    is_grouped.then(|| text.replace(is_mark, "").parse().ok())?
}

fn read_list(text: &str) -> Option<Vec<u128>> {
    let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

fn rule_numbers<'a>(right: &str, answer: &str) -> Option<Ruling<'a>> {
    let (right, given) = (read_list(right)?, read_list(answer)?);
    let finding = match right.iter().zip(&given).position(|(a, b)| a != b) {
        _ if right.len() != given.len() => Finding::Length(right.len()),
        Some(index) => Finding::WrongAt(index + 1),
        None => return Some(Ruling::Met),
    };
    let fits = move |mistake| match mistake {
        Mistake::Answer(named) => read_list(named).is_some_and(|named| given.starts_with(&named)),
        _ => false,
    };
    Some(Ruling::Missed(finding, Box::new(fits)))
}

fn rule_equation<'a>(left: &str, right: &str, answer: &str) -> Option<Ruling<'a>> {
    let x = quick_value(answer)?.text;
    let side = |side: &str| quick_value(&side.replace('x', &format!("({x})"))).map(|it| it.text);
    let finding = match (side(left), side(right)) {
        (Some(left), Some(right)) if left == right => None,
        (Some(left), Some(_)) => Some(Finding::Gives(left)),
        _ => Some(Finding::Wrong),
    };
    Some(ruled(x, finding))
}

fn rule_expression<'a>(value: &str, words: &'static str, answer: &str) -> Option<Ruling<'a>> {
    let Evaluation { text, reading, .. } = quick_value(answer)?;
    let reading = reading.replace('⊕', "+").replace('⊗', "*");
    let has = |word: &&str| match word.starts_with(char::is_alphanumeric) {
        true => reading
            .split(|c: char| !c.is_alphanumeric())
            .any(|it| it == *word),
        false => reading.contains(word),
    };
    let finding = match words.split(' ').find(|word| !has(word)) {
        _ if text != value => Some(Finding::Gives(text.clone())),
        lacking => lacking.map(Finding::Lacks),
    };
    Some(ruled(text, finding))
}
