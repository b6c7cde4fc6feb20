//! Turns Fluent files into typed Rust: a module per file, an item per message.
//!
//! A message without variables is a function that gives `&'static str`. One with variables is a
//! struct with a field for each: `{ $x }` is any `Display`, `{ NUMBER($x) }` and plural selectors
//! are counts, and selectors with other keys are strings.

use std::fmt::Write;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use crate::source::{Fault, Source, read_twins};

/// Control characters 1 to 8 mark the places of the arguments in a template.
const MOST_VARIABLES: usize = 8;

pub fn compile(content: &Path) -> Result<String, Fault> {
    let twins = read_twins(content, "messages", "ftl")?;
    let modules = twins.iter().map(|(de, en)| module(de, en));
    modules.collect()
}

/// The text of a message without variables, for pages that are written without the app.
pub fn plain_text(source: &Source, id: &str) -> Result<String, Fault> {
    match find(&parse(source)?, id).map(|pattern| &pattern.elements[..]) {
        Some([PatternElement::TextElement { value }]) => Ok((*value).into()),
        _ => Err(source.fault(format!("`{id}` must be one line without variables"))),
    }
}

fn module(german: &Source, english: &Source) -> Result<String, Fault> {
    let (de, en) = (parse(german)?, parse(english)?);
    if let Some((id, _)) = de.iter().find(|(id, _)| find(&en, id).is_none()) {
        return Err(english.fault(format!("`{id}` is missing")));
    }
    let name = english.name.replace('-', "_");
    let mut code = format!("pub mod {name} {{\n#[allow(unused_imports)]\nuse super::*;\n");
    for (id, pattern) in &en {
        let twin = find(&de, id).ok_or_else(|| german.fault(format!("`{id}` is missing")))?;
        let function = function(id, twin, pattern);
        code += &function.map_err(|why| english.fault(format!("`{id}`: {why}")))?;
    }
    Ok(code + "}\n")
}

type Message<'a> = (&'a str, Pattern<&'a str>);

fn find<'a, 'b>(messages: &'a [Message<'b>], id: &str) -> Option<&'a Pattern<&'b str>> {
    let found = messages.iter().find(|(known, _)| *known == id);
    found.map(|(_, pattern)| pattern)
}

fn parse(source: &Source) -> Result<Vec<Message<'_>>, Fault> {
    let resource = fluent_syntax::parser::parse(source.text.as_str()).map_err(|(_, errors)| {
        let line = source.text[..errors[0].pos.start].lines().count();
        source.fault(format!("near line {line}: {}", errors[0]))
    })?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    });
    Ok(messages.collect())
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Kind {
    Text,
    Count,
    Key,
}

/// The variables of one message, in both languages.
#[derive(Default)]
struct Variables(Vec<(String, Kind)>);

impl Variables {
    /// Notes a use of a variable, and gives its index and its name in Rust.
    fn note(&mut self, name: &str, kind: Kind) -> (usize, String) {
        let name = format!("r#{}", name.replace('-', "_"));
        let known = self.0.iter().position(|(known, _)| *known == name);
        let index = known.unwrap_or_else(|| {
            self.0.push((name.clone(), kind));
            self.0.len() - 1
        });
        if kind > self.0[index].1 {
            self.0[index].1 = kind;
        }
        (index, name)
    }
}

fn function(id: &str, german: &Pattern<&str>, english: &Pattern<&str>) -> Result<String, String> {
    let mut variables = Variables::default();
    let en = template("", &elements(english), &mut variables)?;
    let in_english = variables.0.len();
    let de = template("", &elements(german), &mut variables)?;
    if let Some((name, _)) = variables.0.get(in_english) {
        return Err(format!("only the German text has `${}`", &name[2..]));
    }
    if in_english > MOST_VARIABLES {
        return Err(format!("more than {MOST_VARIABLES} variables"));
    }
    let (name, chosen) = (
        id.replace('-', "_"),
        format!("match lang.index() {{ 1 => {de}, _ => {en} }}"),
    );
    if variables.0.is_empty() {
        return Ok(format!(
            "pub fn r#{name}(lang: Lang) -> &'static str {{ {chosen} }}\n"
        ));
    }
    let capitalized = |word: &str| word[..1].to_uppercase() + &word[1..];
    let name: String = id.split('-').map(capitalized).collect();
    let [mut types, mut bounds, mut fields, mut names, mut values] = [const { String::new() }; 5];
    for (index, (name, kind)) in variables.0.iter().enumerate() {
        let (bound, value) = match kind {
            Kind::Text => ("std::fmt::Display", name.clone()),
            Kind::Count => ("super::Count", format!("lang.count({name}.widen())")),
            Kind::Key => ("AsRef<str>", format!("{name}.as_ref()")),
        };
        _ = write!(types, "T{index}, ");
        _ = write!(bounds, "T{index}: {bound}, ");
        _ = write!(fields, "pub {name}: T{index}, ");
        _ = write!(names, "{name}, ");
        _ = write!(values, "&{value}, ");
    }
    Ok(format!(
        "pub struct {name}<{types}> {{ {fields} }}\n\
         impl<{bounds}> {name}<{types}> {{ pub fn text(self, lang: Lang) -> String {{ \
         let Self {{ {names} }} = self; fill({chosen}, &[{values}]) }} }}\n"
    ))
}

type Element<'a, 'b> = &'a PatternElement<&'b str>;

fn elements<'a, 'b>(pattern: &'a Pattern<&'b str>) -> Vec<Element<'a, 'b>> {
    pattern.elements.iter().collect()
}

/// A Rust expression for the template that starts with `done` and goes on with `rest`. Each
/// variant of a selector becomes a whole template, so that nothing is joined at run time.
fn template(done: &str, rest: &[Element], variables: &mut Variables) -> Result<String, String> {
    let Some((first, rest)) = rest.split_first() else {
        return Ok(format!("{done:?}"));
    };
    let text = match first {
        PatternElement::TextElement { value } => value.replace('\n', " "),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(inline) => placeable(inline, variables)?,
            Expression::Select { selector, variants } => {
                return selection(done, selector, variants, rest, variables);
            }
        },
    };
    template(&format!("{done}{text}"), rest, variables)
}

fn placeable(inline: &InlineExpression<&str>, variables: &mut Variables) -> Result<String, String> {
    let (name, kind) = match inline {
        InlineExpression::StringLiteral { value } => {
            return Ok(fluent_syntax::unicode::unescape_unicode_to_string(value).into());
        }
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
            (variable(arguments.positional.first())?, Kind::Count)
        }
        other => (variable(Some(other))?, Kind::Text),
    };
    let (index, _) = variables.note(name, kind);
    Ok(char::from(index as u8 + 1).into())
}

fn variable<'a>(inline: Option<&InlineExpression<&'a str>>) -> Result<&'a str, String> {
    match inline {
        Some(InlineExpression::VariableReference { id }) => Ok(id.name),
        _ => Err("only variables, strings and NUMBER($variable) are supported".into()),
    }
}

fn selection(
    done: &str,
    selector: &InlineExpression<&str>,
    variants: &[Variant<&str>],
    rest: &[Element],
    variables: &mut Variables,
) -> Result<String, String> {
    let selector = variable(Some(selector))?;
    let (mut branches, mut default) = (String::new(), String::new());
    for variant in variants {
        // German and English share their plural rule: `one` is exactly 1.
        let (kind, test) = match variant.key {
            VariantKey::NumberLiteral { value } => (Kind::Count, format!(".widen() == {value}")),
            VariantKey::Identifier { name: "one" } => (Kind::Count, ".widen() == 1".into()),
            VariantKey::Identifier { name: "other" } => (Kind::Text, String::new()),
            VariantKey::Identifier { name } => (Kind::Key, format!(".as_ref() == {name:?}")),
        };
        let (_, name) = variables.note(selector, kind);
        let whole = [&elements(&variant.value), rest].concat();
        let text = template(done, &whole, variables)?;
        if variant.default {
            default = text;
        } else {
            _ = write!(branches, "if {name}{test} {{ {text} }} else ");
        }
    }
    Ok(format!("{branches}{{ {default} }}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compiled(german: &str, english: &str) -> Result<String, String> {
        let source = |lang: &str, text: &str| Source {
            path: lang.into(),
            name: "ui".into(),
            text: text.into(),
        };
        module(&source("de", german), &source("en", english)).map_err(|fault| fault.to_string())
    }

    #[test]
    fn a_missing_translation_fails() {
        assert_eq!(compiled("", "a = A").unwrap_err(), "de: `a` is missing");
        assert_eq!(compiled("a = A", "").unwrap_err(), "en: `a` is missing");
    }

    #[test]
    fn a_misspelled_variable_fails() {
        let fault = compiled("a = { $dsik }", "a = { $disk }").unwrap_err();
        assert_eq!(fault, "en: `a`: only the German text has `$dsik`");
    }

    #[test]
    fn a_plural_becomes_whole_sentences() {
        let english = "a = { $n ->\n [one] 1 move\n *[other] { $n } moves\n} left";
        let code = compiled("a = noch { $n }", english).unwrap();
        assert!(code.contains("T0: super::Count"));
        assert!(code.contains(r#"== 1 { "1 move left" } else { "\u{1} moves left" }"#));
    }
}
