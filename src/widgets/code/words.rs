//! Faults, in the pupil's language.

use nimtower_core::hanoi::{self, ListError, ReadError};
use nimtower_model::code::{
    Cause, Fault, MAX_CHARACTERS, MAX_DEPTH, MAX_MEMORY_BYTES, MAX_MOVES, MAX_OUTPUT_BYTES,
    MAX_SECONDS, Obstacle,
};

use crate::i18n::{Lang, code as text};
use crate::widgets::hanoi::words::illegal;

pub fn fault(lang: Lang, fault: &Fault) -> String {
    let why = cause(lang, &fault.cause);
    match fault.line.filter(|_| fault.cause != Cause::OtherLanguage) {
        Some(line) => text::InLine { line, why }.text(lang),
        None => why,
    }
}

pub fn obstacle(lang: Lang, obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::NotLoaded => text::not_loaded(lang).into(),
        Obstacle::Forbidden => text::forbidden(lang).into(),
        Obstacle::LongFile => cause(lang, &Cause::TooLong),
        Obstacle::NotText => text::not_text(lang).into(),
    }
}

fn cause(lang: Lang, cause: &Cause) -> String {
    match cause {
        Cause::OtherLanguage => text::other_language(lang).into(),
        Cause::MissingColon(keyword) => text::MissingColon { keyword }.text(lang),
        Cause::NeedsIndent => text::needs_indent(lang).into(),
        Cause::OddIndent => text::odd_indent(lang).into(),
        Cause::EmptyBlock => text::empty_block(lang).into(),
        Cause::Unclosed(sign @ ('"' | '\'')) => text::UnclosedQuote { sign }.text(lang),
        Cause::Unclosed(sign) => text::Unclosed { sign }.text(lang),
        Cause::Unopened(sign) => text::Unopened { sign }.text(lang),
        Cause::AssignmentInCondition => text::assignment_in_condition(lang).into(),
        Cause::ElseIf => text::else_if(lang).into(),
        Cause::CallWithoutBrackets(name) => text::CallWithoutBrackets { name }.text(lang),
        Cause::CapitalKeyword(keyword) => text::CapitalKeyword { keyword }.text(lang),
        Cause::Syntax => text::syntax(lang).into(),
        Cause::Gap => text::gap(lang).into(),
        Cause::UnknownName { name, nearest: Some(nearest) } => {
            text::Misspelled { name, nearest }.text(lang)
        }
        Cause::UnknownName { name, .. } => text::UnknownName { name }.text(lang),
        Cause::NotYetDefined(name) => text::NotYetDefined { name }.text(lang),
        Cause::UnquotedPeg(peg) => text::UnquotedPeg { peg }.text(lang),
        Cause::LocalVariable => text::local_variable(lang).into(),
        Cause::NotAPeg(value) => text::NotAPeg { value }.text(lang),
        Cause::NoModule(name) => text::NoModule { name }.text(lang),
        &Cause::ArgumentCount { ref function, takes, given } => {
            text::ArgumentCount { function, takes, given }.text(lang)
        }
        Cause::ComparedNone => text::compared_none(lang).into(),
        Cause::Index => text::index(lang).into(),
        Cause::Types(message) => text::Types { message }.text(lang),
        Cause::Exception(message) => text::Exception { message }.text(lang),
        Cause::Aborted => text::aborted(lang).into(),
        Cause::Unreadable(ReadError::List(ListError::Line { excerpt, .. })) => {
            text::Unreadable { excerpt }.text(lang)
        }
        Cause::Unreadable(ReadError::Unclear(question)) => {
            text::Unclear { excerpt: &question.excerpt }.text(lang)
        }
        Cause::Recursion(Some(function)) => {
            text::NoBaseCase { function, limit: MAX_DEPTH }.text(lang)
        }
        Cause::Recursion(None) => text::TooDeep { limit: MAX_DEPTH }.text(lang),
        &Cause::Illegal { number, step, why } => {
            let why = match why {
                hanoi::Fault::Illegal(why) => illegal(lang, why).message,
                hanoi::Fault::WrongDisk { named, top } => {
                    text::WrongDisk { named, top, peg: step.from }.text(lang)
                }
            };
            text::Illegal { number, from: step.from, to: step.to, why }.text(lang)
        }
        Cause::Timeout => text::Timeout { seconds: MAX_SECONDS }.text(lang),
        Cause::TooLong => text::TooLong { limit: MAX_CHARACTERS }.text(lang),
        Cause::TooManyMoves | Cause::Unreadable(_) => {
            text::TooManyMoves { limit: MAX_MOVES }.text(lang)
        }
        Cause::TooMuchOutput => text::TooMuchOutput { limit: MAX_OUTPUT_BYTES >> 20 }.text(lang),
        Cause::TooMuchMemory => text::TooMuchMemory { limit: MAX_MEMORY_BYTES >> 20 }.text(lang),
    }
}
