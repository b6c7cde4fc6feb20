//! The model's Markdown compiler as the build runs it: strictly, with links checked against the
//! files, and with its flaws in English.

use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use nimtower_model::authoring::{self, Author, Flaw};
use nimtower_model::lang::Lang;
use nimtower_model::link::Route;
use nimtower_model::options::Keyword;
use nimtower_model::prose::Prose;

use crate::source::{Fault, read_folder};

/// A sentence for the author, about a text that can't be compiled.
pub type Mistake = String;

const FLAWS: &str = include_str!("../../../content/en/messages/flaws.ftl");

/// Compiles texts of one language.
pub struct Markdown(pub(crate) authoring::Markdown);

impl Markdown {
    /// `content` is the folder whose lessons and guide pages may be linked to.
    pub fn new(content: &Path, lang: Lang) -> Result<Self, Fault> {
        let mut pages = Vec::new();
        for page in ["lessons", "guide"] {
            let folder = content.join(Lang::EN.tag()).join(page);
            if folder.exists() {
                pages.extend(read_folder(&folder, "md")?.into_iter().map(|it| (page, it.name)));
            }
        }
        let exists = move |route: &Route| {
            pages.iter().any(|(page, name)| *page == route.page && *name == route.item)
        };
        Ok(Self(authoring::Markdown::new(Author::Project(lang, Box::new(exists)))))
    }

    /// Paragraphs, lists, tables and the like, as HTML.
    pub fn blocks(&self, text: &str) -> Result<String, Mistake> {
        as_html(self.0.blocks(text))
    }

    /// One paragraph without its `<p>`, for a title or a label.
    pub fn line(&self, text: &str) -> Result<String, Mistake> {
        as_html(self.0.line(text))
    }
}

fn as_html(compiled: Result<Prose, Flaw>) -> Result<String, Mistake> {
    compiled.map(|it| it.to_string()).map_err(|flaw| describe(&flaw))
}

/// The sentence that the app would show in English, without the line.
pub fn describe(flaw: &Flaw) -> Mistake {
    let resource = fluent_syntax::parser::parse(FLAWS).unwrap_or_else(|(partial, _)| partial);
    let message = resource.body.iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == "flaw" => message.value.as_ref(),
        _ => None,
    });
    message.map(|it| fill(it, flaw)).unwrap_or_default()
}

fn fill(pattern: &Pattern<&str>, flaw: &Flaw) -> String {
    let element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).into(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            let key = VariantKey::Identifier { name: flaw.cause.keyword() };
            let variant = variants.iter().find(|it| it.key == key);
            variant.map(|it| fill(&it.value, flaw)).unwrap_or_default()
        }
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } if id.name == "subject" => flaw.subject.clone(),
        PatternElement::Placeable { .. } => flaw.detail.clone(),
    };
    pattern.elements.iter().map(element).collect()
}
