//! Finds the cause behind "invalid syntax" and "isn't defined", which is all that the interpreter says.

use super::source::{Source, Statement};
use super::{Cause, Fault};
use crate::hanoi::blind::defines_python_function;

/// What a program may use without defining it, the likeliest first.
const KNOWN_NAMES: &str = "move ziehe top oben solved fertig n print range len input int str list \
    True False None return while else elif break abs min max sum enumerate reversed sorted";
/// Beginnings of lines in other languages.
const FOREIGN: [&str; 16] = [
    "public ",
    "private ",
    "static ",
    "void ",
    "int ",
    "#include",
    "using ",
    "function ",
    "const ",
    "let ",
    "var ",
    "System.out",
    "console.log",
    "procedure ",
    "(def",
    "<?php",
];
/// What lines of Haskell, R, Prolog and Ruby have within them.
const FOREIGN_SIGNS: [&str; 6] = [" :: ", " ++ ", " _ _ ", " <- ", ":-", "#{"];

impl Source {
    /// Why the interpreter has stopped reading at `line`.
    pub fn explain_syntax(&self, text: &str, line: u32) -> Fault {
        if is_other_language(text) {
            return Fault::at(line, Cause::OtherLanguage);
        }
        let mut indents = vec![0];
        let mut previous = None;
        let slip = self.statements.iter().find_map(|statement| {
            let cause = indentation(previous.replace(statement), statement, &mut indents);
            Some(Fault::at(statement.line, cause.or_else(|| slip(statement))?))
        });
        let unfinished = self.statements.last().filter(|last| awaits_block(last));
        let unfinished = unfinished.map(|last| Fault::at(last.line, Cause::EmptyBlock));
        // A wrong indentation is reported at the statement before it.
        let next = self.statements.iter().map(|it| it.line).find(|&next| next > line);
        let is_near = |fault: &Fault| fault.line <= next.or(Some(line));
        let found = [self.unmatched.clone(), slip, unfinished].into_iter().flatten();
        let first = found.filter(is_near).min_by_key(|fault| fault.line);
        first.unwrap_or(Fault::at(line, Cause::Syntax))
    }

    pub fn explain_name(&self, name: &str) -> Cause {
        let own = self.statements.iter().flat_map(defined_names);
        let known: Vec<_> = own.chain(KNOWN_NAMES.split_whitespace().map(String::from)).collect();
        let limit = if name.chars().count() > 4 { 2 } else { usize::from(name.len() > 2) };
        let rated = known.iter().map(|other| (distance(name, other), other));
        let nearest = rated.filter(|&(distance, _)| distance <= limit).min_by_key(|it| it.0);
        match nearest.map(|(_, nearest)| nearest.clone()) {
            _ if name.bytes().all(|byte| byte == b'_') => Cause::Gap,
            _ if known.iter().any(|known| known == name) => Cause::NotYetDefined(name.into()),
            _ if matches!(name.as_bytes(), [b'A'..=b'H']) => Cause::UnquotedPeg(name.into()),
            nearest => Cause::UnknownName { name: name.into(), nearest },
        }
    }

    /// The last function that nothing outside of it mentions. Its name alone on a line does nothing.
    pub fn uncalled(&self) -> Option<&Statement> {
        let is_uncalled = |&(index, function): &(usize, &Statement)| {
            let own = index..=index + self.body(index).len();
            let mut others = self.statements.iter().enumerate().filter(|it| !own.contains(&it.0));
            !others.any(|(_, other)| other.tokens.len() > 1 && other.mentions(function.word(1)))
        };
        let statements = self.statements.iter().enumerate();
        let mut functions = statements.filter(|(_, it)| it.word(0) == "def" && it.indent == 0);
        functions.rfind(is_uncalled).map(|(_, function)| function)
    }
}

fn is_other_language(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_foreign = |line: &&str| {
        line.ends_with(['{', ';'])
            || *line == "end"
            || FOREIGN.iter().any(|it| line.starts_with(it))
            || FOREIGN_SIGNS.iter().any(|it| line.contains(it))
    };
    !defines_python_function(text) && lines().filter(is_foreign).count() >= 2
}

fn awaits_block(statement: &Statement) -> bool {
    statement.colon().is_some_and(|colon| statement.text[colon + 1..].trim().is_empty())
}

fn indentation(
    previous: Option<&Statement>,
    statement: &Statement,
    indents: &mut Vec<usize>,
) -> Option<Cause> {
    let is_deeper = statement.indent > previous.map_or(0, |previous| previous.indent);
    indents.retain(|&indent| indent <= statement.indent);
    match (previous.is_some_and(awaits_block), is_deeper) {
        (true, true) => {
            indents.push(statement.indent);
            None
        }
        (true, false) => Some(Cause::NeedsIndent),
        (false, _) => (!indents.contains(&statement.indent)).then_some(Cause::OddIndent),
    }
}

fn slip(statement: &Statement) -> Option<Cause> {
    let keyword = statement.word(0);
    let header = statement.tokens.iter().take_while(|it| Some(it.at) < statement.colon());
    let assigns = header.filter(|token| token.depth == 0).any(|token| token.text == "=");
    let follows_name = statement
        .tokens
        .get(1)
        .is_some_and(|next| next.is_name() || next.text.starts_with(['"', '\'']));
    match keyword {
        "else" if statement.word(1) == "if" => Some(Cause::ElseIf),
        _ if statement.is_header() && statement.colon().is_none() => {
            Some(Cause::MissingColon(keyword.into()))
        }
        "if" | "elif" | "while" if assigns => Some(Cause::AssignmentInCondition),
        "print" | "move" | "ziehe" if follows_name => {
            Some(Cause::CallWithoutBrackets(keyword.into()))
        }
        "Def" | "If" | "Elif" | "Else" | "While" | "For" | "Return" => {
            Some(Cause::CapitalKeyword(keyword.to_ascii_lowercase()))
        }
        _ => None,
    }
}

fn defined_names(statement: &Statement) -> Vec<String> {
    let until = |end: &str| {
        let length =
            statement.tokens.iter().position(|token| token.text == end && token.depth == 0);
        let names = statement.tokens[..length.unwrap_or(0)].iter().filter(|token| token.is_name());
        names.map(|token| token.text.clone()).collect()
    };
    match statement.word(0) {
        "def" => [vec![statement.word(1).into()], statement.parameters()].concat(),
        "class" | "import" => vec![statement.word(1).into()],
        "for" => until("in"),
        _ => until("="),
    }
}

/// Letters to add, drop, change or swap. Their case doesn't count.
fn distance(first: &str, second: &str) -> usize {
    let letters = |name: &str| -> Vec<_> {
        name.chars().take(40).map(|it| it.to_ascii_lowercase()).collect()
    };
    let (first, second) = (letters(first), letters(second));
    let mut rows = vec![(0..=second.len()).collect::<Vec<_>>()];
    for (i, &a) in first.iter().enumerate() {
        let mut row = vec![i + 1];
        for (j, &b) in second.iter().enumerate() {
            let mut least = (rows[i][j] + usize::from(a != b)).min(rows[i][j + 1].min(row[j]) + 1);
            if i > 0 && j > 0 && (a, first[i - 1]) == (second[j - 1], b) {
                least = least.min(rows[i - 1][j - 1] + 1);
            }
            row.push(least);
        }
        rows.push(row);
    }
    rows[first.len()][second.len()]
}
