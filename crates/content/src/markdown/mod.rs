//! Markdown with formulas, figures and computed numbers, as HTML that needs no script and no
//! `style` attribute. `docs/writing.md` describes the dialect.

mod figures;
mod formulas;
mod functions;
mod links;
mod numbers;
mod options;

use std::path::Path;

use nimtower_model::lang::Lang;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeStream};

use crate::source::Fault;
use links::Links;
pub use numbers::expand_plainly;
pub use options::check_options;

/// A sentence for the author, about a text that can't be compiled.
pub type Mistake = String;

const DIALECT: Options = Options::ENABLE_TABLES.union(Options::ENABLE_MATH);

/// Compiles texts of one language.
pub struct Markdown {
    lang: Lang,
    links: Links,
}

impl Markdown {
    /// `content` is the folder whose lessons and guide pages may be linked to.
    pub fn new(content: &Path, lang: Lang) -> Result<Self, Fault> {
        let links = Links::find(&content.join(lang.tag()))?;
        Ok(Self { lang, links })
    }

    /// Paragraphs, lists, tables and the like.
    pub fn blocks(&self, text: &str) -> Result<String, Mistake> {
        let text = numbers::expand(text, self.lang)?;
        let events: Vec<_> = TextMergeStream::new(Parser::new_ext(&text, DIALECT)).collect();
        self.render(&events)
    }

    /// One paragraph without its `<p>`, for a title or a label.
    pub fn line(&self, text: &str) -> Result<String, Mistake> {
        let html = self.blocks(text)?;
        let inner = html
            .strip_prefix("<p>")
            .and_then(|it| it.strip_suffix("</p>"));
        let inner = inner.filter(|inner| !inner.contains("<p>"));
        let mistake = || format!("`{text}` must be one line of running text");
        inner.map(String::from).ok_or_else(mistake)
    }

    fn render(&self, mut events: &[Event]) -> Result<String, Mistake> {
        let mut output = Vec::new();
        while !events.is_empty() {
            let (translated, used) = self.translate(events)?;
            output.extend(translated);
            events = &events[used..];
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, output.into_iter());
        Ok(tidy(&html))
    }

    /// What stands for the first few of `events`, and how many those are.
    fn translate<'a>(&self, events: &[Event<'a>]) -> Result<(Vec<Event<'a>>, usize), Mistake> {
        let html = |html: String| Event::InlineHtml(html.into());
        Ok(match events {
            [
                Event::Start(Tag::Paragraph),
                Event::Start(Tag::Image { .. }),
                ..,
            ] => {
                let end = position_of(events, TagEnd::Paragraph);
                (vec![html(self.figures(&events[1..end])?)], end + 1)
            }
            [Event::Start(Tag::Image { dest_url, .. }), ..] => {
                return Err(format!("the figure `{dest_url}` needs its own paragraph"));
            }
            [Event::Html(tag) | Event::InlineHtml(tag), ..] => {
                return Err(format!("HTML is not allowed: `{}`", tag.trim()));
            }
            // Browsers would let a comma after a formula begin the next line.
            [Event::InlineMath(latex), Event::Text(text), ..] if text.starts_with(is_clinging) => {
                let (marks, rest) =
                    text.split_at(text.find(|c| !is_clinging(c)).unwrap_or(text.len()));
                let joined = format!(
                    "<span class=\"joined\">{}{marks}</span>",
                    formulas::inline(latex)?
                );
                (vec![html(joined), Event::Text(rest.to_owned().into())], 2)
            }
            [Event::InlineMath(latex), ..] => (vec![html(formulas::inline(latex)?)], 1),
            [Event::DisplayMath(latex), ..] => (vec![html(formulas::block(latex)?)], 1),
            [link @ Event::Start(Tag::Link { dest_url, .. }), ..] => {
                let checked = self.links.check(dest_url);
                checked.map_err(|mistake| format!("in the link `{dest_url}`: {mistake}"))?;
                (vec![link.clone()], 1)
            }
            [Event::Text(text), ..] if text.contains('$') => {
                return Err(format!("a `$` begins no formula in `{text}`"));
            }
            [Event::SoftBreak, ..] => (vec![Event::Text(" ".into())], 1),
            _ => (events[..1].to_vec(), 1),
        })
    }

    /// A paragraph of images, as a row of figures with their captions.
    fn figures(&self, mut events: &[Event]) -> Result<String, Mistake> {
        let mut row = String::new();
        loop {
            events = match events {
                [] => return Ok(format!("<div class=\"figures\">{row}</div>")),
                [Event::SoftBreak, rest @ ..] => rest,
                [Event::Start(Tag::Image { dest_url, .. }), ..] => {
                    let end = position_of(events, TagEnd::Image);
                    let drawn = figures::draw(dest_url);
                    let svg = drawn.map_err(|why| format!("in the figure `{dest_url}`: {why}"))?;
                    let caption = self.render(&events[1..end])?;
                    if caption.is_empty() {
                        return Err(format!("the figure `{dest_url}` needs a caption"));
                    }
                    row += &format!("<figure>{svg}<figcaption>{caption}</figcaption></figure>");
                    &events[end + 1..]
                }
                _ => return Err("a paragraph of figures holds one per line, and no text".into()),
            }
        }
    }
}

fn position_of(events: &[Event], end: TagEnd) -> usize {
    let found = events.iter().position(|event| *event == Event::End(end));
    found.unwrap_or(events.len() - 1)
}

fn is_clinging(mark: char) -> bool {
    ".,;:!?)".contains(mark)
}

/// Turns the writer's `style` attributes into classes, lets tables scroll, and drops the line
/// breaks between blocks.
fn tidy(html: &str) -> String {
    const CHANGES: [(&str, &str); 6] = [
        (" style=\"text-align: left\"", ""),
        (" style=\"text-align: center\"", " class=\"centre\""),
        (" style=\"text-align: right\"", " class=\"right\""),
        ("<table>", "<div class=\"table\" tabindex=\"0\"><table>"),
        ("</table>", "</table></div>"),
        (">\n", ">"),
    ];
    let change = |html: String, (from, to): &(&str, &str)| html.replace(from, to);
    CHANGES.iter().fold(html.into(), change)
}
