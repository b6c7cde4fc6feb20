//! Reads options as the widgets do, but lets no mistake pass.

use std::fmt::Debug;

use nimtower_core::hanoi::Puzzle;
use nimtower_core::nimber::expression::evaluate;
use nimtower_model::options::{Common, Options, Problem};
use nimtower_model::state::Model;
use nimtower_model::{calc, hanoi, nim, table};

use super::Mistake;

/// Checks options with the reader of the widget at `#/page`. Unlike the widget, it also refuses a
/// name that it doesn't know.
pub fn check_options(page: &str, options: &Options) -> Result<(), Mistake> {
    let names: &[&str] = match page {
        "hanoi" => accepted(hanoi::Setup::read(options)).map(|_| hanoi::OPTIONS)?,
        "table" => accepted(table::Setup::read(options)).map(|_| table::OPTIONS)?,
        "nim" => accepted(((), nim::Game::read(options).problems)).map(|_| nim::Game::OPTIONS)?,
        "calc" => {
            options.get(calc::EXPRESSION).map(calculate).transpose()?;
            calc::OPTIONS
        }
        "lessons" => nimtower_model::lesson::OPTIONS,
        "guide" | "teach" | "privacy" => &[],
        _ => return Err(format!("there is no widget `{page}`")),
    };
    let unknown = options.clone().without(names).without(Common::NAMES);
    if let Some((name, _)) = unknown.iter().next() {
        return Err(format!("`{page}` has no option `{name}`"));
    }
    accepted(Common::read(options)).map(drop)
}

/// The Hanoi set-up that a query describes.
pub fn puzzle(query: &str) -> Result<Puzzle, Mistake> {
    const NAMES: &[&str] = &["rules", "pegs", "start", "disks", "goal", "seed"];
    let options = Options::from_query(query);
    let is_option = |part: &&str| {
        let named = part.split_once('=');
        named.is_some_and(|(name, value)| NAMES.contains(&name) && !value.is_empty())
    };
    match query
        .split('&')
        .find(|part| !part.is_empty() && !is_option(part))
    {
        Some(part) => Err(format!("`{part}` sets none of {}", NAMES.join(", "))),
        None => Ok(accepted(hanoi::Setup::read(&options))?.puzzle),
    }
}

/// The value of an expression, as the calculator prints it.
pub fn calculate(expression: &str) -> Result<String, Mistake> {
    match evaluate(expression).finish() {
        Ok(evaluation) => Ok(evaluation.text),
        Err(error) => Err(format!("the calculator refuses it: {:?}", error.kind)),
    }
}

/// What a model has read, unless it met a bad value.
fn accepted<T>((read, problems): (T, Vec<Problem<impl Debug>>)) -> Result<T, Mistake> {
    let refusal = |bad: &Problem<_>| {
        format!(
            "`{}={}` is refused: {:?}",
            bad.option, bad.value, bad.accepts
        )
    };
    problems.first().map(refusal).map_or(Ok(read), Err)
}
