//! Reads options as the widgets do, but lets no mistake pass.

use nimtower_core::hanoi::Puzzle;
use nimtower_core::nimber::expression::evaluate;

use crate::authoring::{Budget, Cause, Flaw};
use crate::exercise::{Kind, without_cause};
use crate::hanoi::Match;
use crate::lesson;
use crate::link::Route;
use crate::options::{Accepts, Common, Keyword, Options, Problem};
use crate::state::Model;
use crate::widget_id::WidgetId;

/// Checks options with the widget's own reader. Unlike the widget, it also refuses a name that it
/// doesn't know.
pub fn check_options(kind: Kind, options: &Options, budget: &Budget) -> Result<(), Flaw> {
    budget.spend()?;
    accept(kind.read(options).refused)?;
    if let Some(expression) = options.get("expr").filter(|_| kind == Kind::Calc) {
        calculate(expression, budget)?;
    }
    check_names(kind.keyword(), kind.options(), options)
}

pub(super) fn check_route(route: &Route, budget: &Budget) -> Result<(), Flaw> {
    let Route { page, options, .. } = route;
    match (Kind::from_keyword(page), WidgetId::from_keyword(page)) {
        (Some(kind), _) => check_options(kind, options, budget),
        (None, Some(WidgetId::Lesson)) => check_names(page, lesson::OPTIONS, options),
        (None, Some(WidgetId::Assignment)) => Ok(()),
        (None, Some(_)) => check_names(page, &[], options),
        (None, None) => Err(Cause::NoWidget.of(page)),
    }
}

fn check_names(page: &str, names: &[&str], options: &Options) -> Result<(), Flaw> {
    let unknown = options.clone().without(names).without(Common::NAMES);
    match unknown.iter().next() {
        Some((name, _)) => Err(Cause::NoOption.of(name).with(page)),
        None => accept(Common::read(options).1),
    }
}

/// The Hanoi set-up that a query describes.
pub(super) fn puzzle(query: &str) -> Result<Puzzle, Flaw> {
    const NAMES: &[&str] = &["rules", "pegs", "start", "disks", "goal", "seed"];
    let is_option = |part: &str| {
        let named = part.split_once('=');
        named.is_some_and(|(name, value)| NAMES.contains(&name) && !value.is_empty())
    };
    if let Some(part) = query.split('&').find(|it| !it.is_empty() && !is_option(it)) {
        return Err(Cause::NoPuzzleOption.of(part).with(NAMES.join(", ")));
    }
    let reading = Match::read(&Options::from_query(query));
    accept(reading.problems).map(|()| reading.setup.puzzle)
}

/// The value of an expression, as the calculator prints it.
pub fn calculate(expression: &str, budget: &Budget) -> Result<String, Flaw> {
    let evaluation = budget.finish(evaluate(expression))?;
    Ok(evaluation.map_err(|_| Cause::Expression.of(expression))?.text)
}

fn accept<Why>(problems: Vec<Problem<Why>>) -> Result<(), Flaw> {
    let Some(bad) = problems.into_iter().next().map(without_cause) else {
        return Ok(());
    };
    let subject = format!("{}={}", bad.option, bad.value);
    let accepted = match bad.accepts {
        Accepts::Number(range) => format!("{}–{}", range.start(), range.end()),
        Accepts::OneOf(names) | Accepts::ListOf(names) => names.join(", "),
        Accepts::Other(()) => return Err(Cause::BadValue.of(subject)),
    };
    Err(Cause::BadValueOf.of(subject).with(accepted))
}
