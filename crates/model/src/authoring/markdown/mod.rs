//! Markdown with formulas, figures and computed numbers, as [`Prose`]. `docs/writing.md` describes
//! the dialect.

mod figures;
mod formulas;
mod functions;
mod nimber_figures;
mod numbers;
mod options;

use std::ops::Range;

pub(super) use options::{calculate, check_options};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::flaw::line_at;
use super::{Budget, Cause, Flaw};
use crate::lang::Lang;
use crate::link::Route;
use crate::prose::Prose;

const DIALECT: Options = Options::ENABLE_TABLES.union(Options::ENABLE_MATH);
/// A space at which no line breaks.
const TIE: char = '\u{a0}';

/// Who has written a text, which decides how strictly it is read.
pub enum Author {
    /// The project itself, in this language. The function says whether a lesson or a guide page exists.
    Project(Lang, Box<dyn Fn(&Route) -> bool>),
    /// A teacher, in a file.
    File,
    /// A teacher, in a form. What would be a mistake in a file, such as a lone `$`, is text there,
    /// and each line break stays.
    Form,
}

/// Compiles the texts of one author, on one budget.
pub struct Markdown {
    pub(super) author: Author,
    pub(super) budget: Budget,
}

type Located<'a> = (Event<'a>, Range<usize>);

impl Markdown {
    pub fn new(author: Author) -> Self {
        let budget = match author {
            Author::Project(..) => Budget::unlimited(),
            Author::File | Author::Form => Budget::brief(),
        };
        Self { author, budget }
    }

    /// Paragraphs, lists, tables and the like.
    pub fn blocks(&self, text: &str) -> Result<Prose, Flaw> {
        let text = numbers::expand(text, self.lang(), &self.budget)?;
        let events = Parser::new_ext(&text, DIALECT).into_offset_iter();
        let events: Vec<_> = TextMergeWithOffset::new(events).collect();
        let markup = self.render(&events, &text)?;
        markup.parse().map_err(|_| Cause::TooDeep.into())
    }

    /// One paragraph without its `<p>`, for a title or a label.
    pub fn line(&self, text: &str) -> Result<Prose, Flaw> {
        let line = self.blocks(text)?.into_line();
        line.ok_or_else(|| Cause::NotOneLine.of(text))
    }

    /// Expands the calls in an option or an answer: no digit is grouped, and lists have no spaces.
    pub fn plainly(&self, text: &str) -> Result<String, Flaw> {
        numbers::expand_plainly(text, &self.budget)
    }

    /// The drawing at an address such as `board?start=BBA`.
    pub fn figure(&self, address: &str) -> Result<Prose, Flaw> {
        let markup = figures::draw(address, &self.budget)?;
        markup.parse().map_err(|_| Cause::FigureKind.of(address))
    }

    /// A teacher's text doesn't say which language it is in.
    pub(super) fn lang(&self) -> Option<Lang> {
        match self.author {
            Author::Project(lang, _) => Some(lang),
            Author::File | Author::Form => None,
        }
    }

    fn is_form(&self) -> bool {
        matches!(self.author, Author::Form)
    }

    fn render(&self, mut events: &[Located], text: &str) -> Result<String, Flaw> {
        let (mut output, mut is_code) = (Vec::new(), false);
        while let [(first, span), ..] = events {
            is_code = match first {
                Event::Start(Tag::CodeBlock(_)) => true,
                Event::End(TagEnd::CodeBlock) => false,
                _ => is_code,
            };
            let (translated, used) = match is_code {
                true => (vec![first.clone()], 1),
                false => (self.translate(events, text))
                    .map_err(|flaw| flaw.at(line_at(text, span.start)))?,
            };
            output.extend(translated);
            events = &events[used..];
        }
        let mut markup = String::new();
        pulldown_cmark::html::push_html(&mut markup, output.into_iter());
        Ok(tidy(&markup))
    }

    /// What stands for the first few of `events`, and how many those are.
    fn translate<'a>(
        &self,
        events: &[Located<'a>],
        text: &str,
    ) -> Result<(Vec<Event<'a>>, usize), Flaw> {
        let markup = |markup: String| Event::InlineHtml(markup.into());
        let formula = |latex: &str| self.budget.spend().and_then(|()| formulas::inline(latex));
        let single = match (&events[0].0, events.get(1).map(|(next, _)| next)) {
            (Event::Start(Tag::Paragraph), Some(Event::Start(Tag::Image { .. }))) => {
                let end = position_of(events, TagEnd::Paragraph);
                return Ok((vec![markup(self.figures(&events[1..end], text)?)], end + 1));
            }
            // Browsers would let a comma after a formula begin the next line.
            (Event::InlineMath(latex), Some(Event::Text(next)))
                if next.starts_with(is_clinging) =>
            {
                let rest = next.trim_start_matches(is_clinging);
                let marks = &next[..next.len() - rest.len()];
                let joined = format!("<span class=\"joined\">{}{marks}</span>", formula(latex)?);
                return Ok((vec![markup(joined), Event::Text(glue(rest).into())], 2));
            }
            (Event::InlineMath(latex), _) => markup(formula(latex)?),
            (Event::DisplayMath(latex), _) => markup(formulas::block(latex)?),
            (Event::Start(Tag::Image { dest_url, .. }), _) => {
                return Err(Cause::FigureInText.of(dest_url));
            }
            (Event::Start(Tag::HtmlBlock), _) => Event::Start(Tag::Paragraph),
            (Event::End(TagEnd::HtmlBlock), _) => Event::End(TagEnd::Paragraph),
            (Event::Html(tag) | Event::InlineHtml(tag), _) => match self.is_form() {
                true => Event::Text(tag.clone()),
                false => return Err(Cause::Html.of(tag)),
            },
            (link @ Event::Start(Tag::Link { dest_url, .. }), _) => {
                self.check_link(dest_url).map(|()| link.clone())?
            }
            (Event::Text(words), _) if words.contains('$') && !self.is_form() => {
                return Err(Cause::LoneDollar.of(words));
            }
            (Event::Text(words), _) => Event::Text(glue(words).into()),
            (Event::SoftBreak, _) if self.is_form() => Event::HardBreak,
            (Event::SoftBreak, _) => Event::Text(" ".into()),
            (other, _) => other.clone(),
        };
        Ok((vec![single], 1))
    }

    fn check_link(&self, address: &str) -> Result<(), Flaw> {
        if address.starts_with("https://") {
            return Ok(());
        } else if !address.starts_with("#/") {
            return Err(Cause::Address.of(address));
        }
        let route = Route::parse(address);
        match &self.author {
            Author::Project(_, exists) if !route.item.is_empty() && !exists(&route) => {
                Err(Cause::NoPage.of(&route.item).with(&route.page))
            }
            _ => options::check_route(&route, &self.budget),
        }
    }

    /// A paragraph of images, as a row of figures with their captions.
    fn figures(&self, mut events: &[Located], text: &str) -> Result<String, Flaw> {
        let (mut row, mut last) = (String::new(), "");
        while let [(first, _), rest @ ..] = events {
            events = match first {
                Event::SoftBreak => rest,
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let end = position_of(events, TagEnd::Image);
                    let svg = figures::draw(dest_url, &self.budget)?;
                    let caption = self.render(&events[1..end], text)?;
                    if caption.is_empty() {
                        return Err(Cause::NoCaption.of(dest_url));
                    }
                    row += &format!("<figure>{svg}<figcaption>{caption}</figcaption></figure>");
                    last = dest_url;
                    &events[end + 1..]
                }
                _ => return Err(Cause::FigureInText.of(last)),
            }
        }
        Ok(format!("<div class=\"figures\">{row}</div>"))
    }
}

fn position_of(events: &[Located], end: TagEnd) -> usize {
    let found = events.iter().position(|(event, _)| *event == Event::End(end));
    found.unwrap_or(events.len() - 1)
}

fn is_clinging(mark: char) -> bool {
    ".,;:!?)".contains(mark)
}

/// Lets a calculation in running text break only after an `=` that more than a number follows.
fn glue(text: &str) -> String {
    let tie = |text: String, sign| text.replace(&format!(" {sign} "), &format!("{TIE}{sign}{TIE}"));
    let text = "⊕⊗·+".chars().fold(text.into(), tie);
    let mut sides = text.split(" = ");
    let mut glued = sides.next().unwrap_or_default().to_owned();
    for side in sides {
        let rest = side.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_result = rest.len() < side.len() && !rest.starts_with(TIE);
        glued.extend([TIE, '=', if is_result { TIE } else { ' ' }]);
        glued += side;
    }
    glued
}

/// Turns the writer's `style` attributes into classes, lets tables scroll, and drops the line
/// breaks between blocks.
fn tidy(markup: &str) -> String {
    const CHANGES: [(&str, &str); 6] = [
        (" style=\"text-align: left\">", ">"),
        (" style=\"text-align: center\">", " class=\"centre\">"),
        (" style=\"text-align: right\">", " class=\"right\">"),
        ("<table>", "<div class=\"table\" tabindex=\"0\"><table>"),
        ("</table>", "</table></div>"),
        (">\n", ">"),
    ];
    let change = |markup: String, (from, to): &(&str, &str)| markup.replace(from, to);
    CHANGES.iter().fold(markup.into(), change)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_calculation_breaks_only_between_its_sides() {
        let glued = super::glue("so 2 ⊗ 3 = 3 ⊕ 2 = 1, as before");
        assert_eq!(glued.replace(super::TIE, "~"), "so 2~⊗~3~= 3~⊕~2~=~1, as before");
    }
}
