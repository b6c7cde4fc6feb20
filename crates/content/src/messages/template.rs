//! One message in one language, as a Rust expression that picks its template.

use std::fmt::Write;

use fluent_syntax::ast::{
    Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use super::Locale;

/// Control characters 1 to 8 mark the places of the arguments in a template.
const MOST_VARIABLES: usize = 8;

/// Unicode's marks that keep a value, such as `A → C`, in its own direction.
const ISOLATION: (char, char) = ('\u{2068}', '\u{2069}');

/// What a variable must be. Every kind can be shown as text.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    Count,
    Keyword,
}

pub struct Variable {
    name: String,
    pub kind: Kind,
    keywords: Vec<String>,
}

impl Variable {
    pub fn field(&self) -> String {
        format!("r#{}", self.name.replace('-', "_"))
    }
}

type Element<'a> = &'a PatternElement<&'a str>;

/// The expression for `pattern`. English adds to `variables`; a translation must make do with them.
pub fn compile(
    pattern: &Pattern<&str>,
    locale: &Locale,
    variables: &mut Vec<Variable>,
) -> Result<String, String> {
    let elements: Vec<_> = pattern.elements.iter().collect();
    Compiler { locale, variables }.template("", &elements)
}

struct Compiler<'a> {
    locale: &'a Locale,
    variables: &'a mut Vec<Variable>,
}

impl Compiler<'_> {
    /// The template that starts with `done` and goes on with `rest`. Each variant of a selector
    /// becomes a whole template, so that nothing is joined at run time.
    fn template(&mut self, done: &str, rest: &[Element]) -> Result<String, String> {
        let Some((first, rest)) = rest.split_first() else {
            return Ok(format!("{done:?}"));
        };
        let text = match first {
            PatternElement::TextElement { value } => value.replace('\n', " "),
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => self.placeable(inline)?,
                Expression::Select { selector, variants } => {
                    return self.selection(done, variable(Some(selector))?, variants, rest);
                }
            },
        };
        self.template(&format!("{done}{text}"), rest)
    }

    fn placeable(&mut self, inline: &InlineExpression<&str>) -> Result<String, String> {
        let index = match inline {
            InlineExpression::StringLiteral { value } => {
                return Ok(fluent_syntax::unicode::unescape_unicode_to_string(value).into());
            }
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                self.note(variable(arguments.positional.first())?, Kind::Count)?
            }
            other => self.note(variable(Some(other))?, Kind::Text)?,
        };
        let place = char::from(index as u8 + 1);
        Ok(match self.locale.language.is_right_to_left {
            true => String::from_iter([ISOLATION.0, place, ISOLATION.1]),
            false => place.into(),
        })
    }

    fn selection(
        &mut self,
        done: &str,
        selector: &str,
        variants: &[Variant<&str>],
        rest: &[Element],
    ) -> Result<String, String> {
        let plurals = &self.locale.plurals;
        let is_counted = |variant: &Variant<&str>| match variant.key {
            VariantKey::NumberLiteral { .. } => true,
            VariantKey::Identifier { name } => plurals.form(name).is_some(),
        };
        let kind = if variants.iter().all(is_counted) { Kind::Count } else { Kind::Keyword };
        let index = self.note(selector, kind)?;
        let field = self.variables[index].field();

        // An exact number goes before the plural form that it belongs to.
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|variant| matches!(variant.key, VariantKey::Identifier { .. }));
        let (mut branches, mut default) = (String::new(), String::new());
        for variant in variants {
            let test = match variant.key {
                VariantKey::NumberLiteral { value } if kind == Kind::Count => {
                    format!("{field}.widen() == {value}")
                }
                VariantKey::Identifier { name } if kind == Kind::Count => {
                    let (table, form) =
                        (self.locale.table_name(), plurals.form(name).unwrap_or_default());
                    format!("plural_form({table}, {field}.widen()) == {form}")
                }
                VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => {
                    self.note_keyword(index, name, variant.default)?;
                    format!("{field}.as_ref() == {name:?}")
                }
            };
            let whole: Vec<_> = variant.value.elements.iter().chain(rest.iter().copied()).collect();
            let text = self.template(done, &whole)?;
            if variant.default {
                default = text;
            } else {
                _ = write!(branches, "if {test} {{ {text} }} else ");
            }
        }
        Ok(format!("{branches}{{ {default} }}"))
    }

    /// Notes a use of a variable, and gives its index.
    fn note(&mut self, name: &str, kind: Kind) -> Result<usize, String> {
        let Some(index) = self.variables.iter().position(|known| known.name == name) else {
            if !self.locale.is_english() {
                return Err(format!("the English text has no `${name}`"));
            } else if self.variables.len() == MOST_VARIABLES {
                return Err(format!("more than {MOST_VARIABLES} variables"));
            }
            let (name, keywords) = (name.into(), Vec::new());
            self.variables.push(Variable { name, kind, keywords });
            return Ok(self.variables.len() - 1);
        };
        // The code passes what the complete languages ask for.
        let known = &mut self.variables[index].kind;
        if *known == Kind::Text && self.locale.language.is_complete() {
            *known = kind;
        }
        match (kind, *known) {
            (Kind::Count, Kind::Text | Kind::Keyword) => {
                Err(format!("`${name}` is no count in English"))
            }
            (Kind::Keyword, Kind::Count) => Err(format!(
                "`${name}` is a count, and this language lacks one of these plural forms"
            )),
            (Kind::Keyword, Kind::Text) => Err(format!("`${name}` is no keyword in English")),
            _ => Ok(index),
        }
    }

    /// A misspelled keyword would silently give the default variant.
    fn note_keyword(
        &mut self,
        index: usize,
        keyword: &str,
        is_default: bool,
    ) -> Result<(), String> {
        let Variable { name, keywords, .. } = &mut self.variables[index];
        if self.locale.language.is_complete() {
            keywords.push(keyword.into());
        } else if !is_default && !keywords.iter().any(|known| known == keyword) {
            return Err(format!("`${name}` is never `{keyword}` in English"));
        }
        Ok(())
    }
}

fn variable<'a>(inline: Option<&InlineExpression<&'a str>>) -> Result<&'a str, String> {
    match inline {
        Some(InlineExpression::VariableReference { id }) => Ok(id.name),
        _ => Err("only variables, strings and NUMBER($variable) are supported".into()),
    }
}
