//! Turns Fluent files into typed Rust: a module per file, an item per message.
//!
//! A message without variables is a function that gives `&'static str`. One with variables is a
//! struct with a field for each: `{ $x }` is any `Display`, `{ NUMBER($x) }` and plural selectors
//! are counts, and selectors with other keys are strings.

mod plurals;
mod template;

use std::fmt::Write;
use std::path::Path;

use fluent_syntax::ast::{Entry, Pattern, PatternElement};
use nimtower_languages::Language;

use crate::source::{Fault, Source, Translated, languages, read_translated};
use plurals::Plurals;
use template::{Kind, Variable};

/// The text of `OUT_DIR/messages.rs`.
pub fn compile(content: &Path) -> Result<String, Fault> {
    let (mut locales, mut code) = (Vec::new(), String::new());
    for language in languages(content)? {
        let folder = content.join(&language.tag);
        let plurals = Plurals::of(&language.tag).map_err(|why| Fault::new(&folder, why))?;
        let locale = Locale { language, plurals };
        let (name, table) = (locale.table_name(), locale.plurals.table());
        _ = writeln!(code, "#[allow(dead_code)]\nstatic {name}: &PluralTable = {table};");
        locales.push(locale);
    }
    for file in read_translated(content, "messages", "ftl")? {
        code += &module(&file, &locales)?;
    }
    Ok(code)
}

/// The text of a message without variables, for pages that are written without the app.
/// `language` is a place in the list of languages.
pub fn plain_text(file: &Translated, language: usize, id: &str) -> Result<String, Fault> {
    let mut source = file.in_language(language);
    if find(&parse(source)?, id).is_none() {
        source = file.english();
    }
    match find(&parse(source)?, id).map(|pattern| &pattern.elements[..]) {
        Some([PatternElement::TextElement { value }]) => Ok((*value).into()),
        _ => Err(source.fault(format!("`{id}` must be one line without variables"))),
    }
}

struct Locale {
    language: Language,
    plurals: Plurals,
}

impl Locale {
    fn is_english(&self) -> bool {
        self.language.tag == nimtower_languages::COMPLETE[0]
    }

    fn table_name(&self) -> String {
        format!("PLURALS_{}", self.language.tag.to_uppercase())
    }
}

fn module(file: &Translated, locales: &[Locale]) -> Result<String, Fault> {
    let english = parse(file.english())?;
    let mut translations = Vec::new();
    for (index, source) in file.translations() {
        let messages = parse(source)?;
        if let Some((id, _)) = messages.iter().find(|(id, _)| find(&english, id).is_none()) {
            return Err(source.fault(format!("English has no `{id}`")));
        }
        translations.push((index, source, messages));
    }
    let name = file.english().name.replace('-', "_");
    let mut code = format!("pub mod {name} {{\n#[allow(unused_imports)]\nuse super::*;\n");
    for (id, pattern) in &english {
        let mut variables = Vec::new();
        let mut compile = |pattern, index: usize, source: &Source| {
            let compiled = template::compile(pattern, &locales[index], &mut variables);
            compiled.map_err(|why| source.fault(format!("`{id}`: {why}")))
        };
        let fallback = compile(pattern, 0, file.english())?;
        let mut arms = String::new();
        for (index, source, messages) in &translations {
            if let Some(pattern) = find(messages, id) {
                _ = write!(arms, "{index} => {}, ", compile(pattern, *index, source)?);
            } else if locales[*index].language.is_complete() {
                return Err(source.fault(format!("`{id}` is missing")));
            }
        }
        let chosen = format!("match lang.index() {{ {arms}_ => {fallback} }}");
        code += &item(id, &chosen, &variables);
    }
    Ok(code + "}\n")
}

/// The function or struct of one message, whose template is the expression `chosen`.
fn item(id: &str, chosen: &str, variables: &[Variable]) -> String {
    if variables.is_empty() {
        let name = id.replace('-', "_");
        return format!("pub fn r#{name}(lang: Lang) -> &'static str {{ {chosen} }}\n");
    }
    let words = id.split(['-', '_']).filter(|word| !word.is_empty());
    let name: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let [mut types, mut bounds, mut fields, mut names, mut values] = [const { String::new() }; 5];
    for (index, variable) in variables.iter().enumerate() {
        let field = variable.field();
        let (bound, value) = match variable.kind {
            Kind::Text => ("std::fmt::Display", field.clone()),
            Kind::Count => ("super::Count", format!("lang.count({field}.widen())")),
            Kind::Keyword => ("AsRef<str>", format!("{field}.as_ref()")),
        };
        _ = write!(types, "T{index}, ");
        _ = write!(bounds, "T{index}: {bound}, ");
        _ = write!(fields, "pub {field}: T{index}, ");
        _ = write!(names, "{field}, ");
        _ = write!(values, "&{value}, ");
    }
    format!(
        "pub struct {name}<{types}> {{ {fields} }}\n\
         impl<{bounds}> {name}<{types}> {{ pub fn text(self, lang: Lang) -> std::string::String {{ \
         let Self {{ {names} }} = self; fill({chosen}, &[{values}]) }} }}\n"
    )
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
