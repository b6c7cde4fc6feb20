//! Rewrites a program so that it reports each line and each call to `harness.py`.
//!
//! MicroPython has a build with `sys.settrace`, but that one takes a minute for 16 disks.

use super::source::{Source, Statement};

/// A function of the pupil's.
pub struct Function {
    pub name: String,
    pub line: u32,
    pub parameters: Vec<String>,
}

#[derive(Default)]
pub struct Traced {
    pub text: String,
    /// The pupil's line for each of its own.
    pub lines: Vec<u32>,
    pub functions: Vec<Function>,
    /// The level of each `def` whose body is being written, inside a `try`.
    open: Vec<usize>,
}

impl Traced {
    pub fn of(source: &Source) -> Self {
        let (mut traced, mut indents) = (Self::default(), vec![0]);
        for (index, statement) in source.statements.iter().enumerate() {
            indents.retain(|&indent| indent < statement.indent);
            let level = indents.len();
            indents.push(statement.indent);
            traced.close_functions(level);
            // A generator's lines run between those of its caller, and not as one call.
            let is_generator =
                || source.body(index).iter().chain([statement]).any(|it| it.mentions("yield"));
            traced.statement(statement, level, statement.word(0) == "def" && !is_generator());
        }
        traced.close_functions(0);
        traced
    }

    fn statement(&mut self, statement: &Statement, level: usize, is_function: bool) {
        let (line, keyword) = (statement.line, statement.word(0));
        let mark = format!("_nt_at({line})");
        let Some(colon) = statement.colon() else {
            let is_silent =
                matches!(keyword, "@" | "global" | "nonlocal" | "\"" | "'" | "import" | "from");
            if !is_silent {
                self.write(level, line, &mark);
            }
            return self.write(level, line, &statement.text);
        };
        let (header, inline) = statement.text.split_at(colon + 1);
        match keyword {
            "if" | "elif" | "while" => {
                let condition = &header[keyword.len()..colon];
                self.write(level, line, &format!("{keyword} {mark} or ({condition}):"));
            }
            "for" | "with" => {
                self.write(level, line, &mark);
                self.write(level, line, header);
            }
            _ => self.write(level, line, header),
        }
        if is_function {
            self.open_function(statement, level);
        }
        if !inline.trim().is_empty() {
            let line = line + header.matches('\n').count() as u32;
            if !matches!(keyword, "if" | "elif" | "while") {
                self.write(level + 1, line, &mark);
            }
            self.write(level + 1, line, inline.trim());
        }
    }

    fn open_function(&mut self, statement: &Statement, level: usize) {
        let function = Function {
            name: statement.word(1).into(),
            line: statement.line,
            parameters: statement.parameters(),
        };
        let (index, values) = (self.functions.len(), function.parameters.join(", "));
        let report = format!("if _nt_is_traced(): _nt_called({index}, {values})");
        for text in ["_nt_caller = _nt_enter()", &report, "try:"] {
            self.write(level + 1, function.line, text);
        }
        self.open.push(level);
        self.functions.push(function);
    }

    fn close_functions(&mut self, level: usize) {
        while let Some(closed) = self.open.pop_if(|open| *open >= level) {
            let line = self.lines.last().map_or(1, |&line| line);
            self.write(closed + 1, line, "finally: _nt_leave(_nt_caller)");
        }
    }

    fn write(&mut self, level: usize, line: u32, text: &str) {
        self.text += &" ".repeat(level + self.open.len());
        self.text += text;
        self.text.push('\n');
        self.lines.extend((line..).take(1 + text.matches('\n').count()));
    }
}
