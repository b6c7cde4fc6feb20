//! Cuts a lesson's Markdown into its sections, without looking at what they mean.

use crate::authoring::{Cause, Flaw, Markdown};
use crate::prose::Prose;

const FENCE: &str = "```";

/// A piece of the file, with the line in which it begins.
#[derive(Clone, Default)]
pub struct Passage {
    pub text: String,
    pub line: usize,
}

/// A `#` or `##` heading and what follows it.
#[derive(Default)]
pub struct Section {
    pub title: Passage,
    /// From `{#name}`; empty for the lesson's own heading.
    pub name: String,
    pub settings: Vec<Setting>,
    pub text: Passage,
    pub parts: Vec<Part>,
}

pub struct Setting {
    pub name: String,
    /// With its computed numbers filled in.
    pub value: String,
    pub is_computed: bool,
    pub line: usize,
}

/// A `###` heading and its text.
pub struct Part {
    /// With its computed numbers filled in.
    pub heading: String,
    pub line: usize,
    pub text: Passage,
}

impl Passage {
    fn new(text: &str, line: usize) -> Self {
        Self { text: text.into(), line }
    }

    pub fn blocks(&self, markdown: &Markdown) -> Result<Prose, Flaw> {
        markdown.blocks(&self.text).map_err(|flaw| flaw.below(self.line))
    }

    pub fn one_line(&self, markdown: &Markdown) -> Result<Prose, Flaw> {
        markdown.line(&self.text).map_err(|flaw| flaw.below(self.line))
    }

    /// The lines of its code block.
    pub fn code(&self) -> Option<String> {
        let is_fence = |line: &&str| line.trim_start().starts_with(FENCE);
        let lines = self.text.lines().skip_while(|it| !is_fence(it)).skip(1);
        let code = Vec::from_iter(lines.take_while(|it| !is_fence(it))).join("\n");
        (!code.trim().is_empty()).then_some(code)
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Its first paragraph, and the rest.
    pub fn split(&self) -> (Self, Self) {
        let lines = Vec::from_iter(self.text.split_inclusive('\n'));
        let start = lines.iter().take_while(|it| it.trim().is_empty()).count();
        let end = start + lines[start..].iter().take_while(|it| !it.trim().is_empty()).count();
        let first = Self::new(&lines[start..end].concat(), self.line + start);
        (first, Self::new(&lines[end..].concat(), self.line + end))
    }
}

impl Part {
    pub fn flaw(&self, cause: Cause) -> Flaw {
        cause.of(format!("### {}", self.heading)).at(self.line)
    }
}

impl Section {
    fn new(title: &str, name: &str, line: usize) -> Self {
        Self {
            title: Passage::new(title.trim(), line),
            name: name.into(),
            text: Passage::new("", line + 1),
            ..Self::default()
        }
    }

    pub fn setting(&self, name: &str) -> Option<&Setting> {
        self.settings.iter().find(|it| it.name == name)
    }

    pub fn allow_settings(&self, names: &[&str]) -> Result<(), Flaw> {
        match self.settings.iter().find(|it| !names.contains(&it.name.as_str())) {
            Some(it) if names.is_empty() => Err(Cause::Misplaced.of(&it.name).at(it.line)),
            Some(it) => Err(Cause::NoSetting.of(&it.name).with(names.join(", ")).at(it.line)),
            None => Ok(()),
        }
    }

    /// All that must be the same in every language, a line for each piece.
    pub fn shape(&self) -> impl Iterator<Item = String> {
        let settings = self.settings.iter().map(|it| format!("{}: {}", it.name, it.value));
        let text = |it: &Passage| if it.is_blank() { "no text" } else { "a text" }.to_owned();
        let parts =
            self.parts.iter().flat_map(move |it| [format!("### {}", it.heading), text(&it.text)]);
        let name = format!("{{#{}}}", self.name);
        [name].into_iter().chain(settings).chain([text(&self.text)]).chain(parts)
    }

    fn add_setting(&mut self, text: &str, line: usize, markdown: &Markdown) -> Result<(), Flaw> {
        let (name, written) = text.split_once(':').ok_or_else(|| Cause::NotASetting.of(text))?;
        let name = name.trim().to_ascii_lowercase();
        if self.setting(&name).is_some() {
            return Err(Cause::SetTwice.of(name));
        }
        let value = markdown.plainly(written.trim()).map_err(|flaw| flaw.below(line))?;
        self.settings.push(Setting { name, value, is_computed: written.contains("{{"), line });
        Ok(())
    }

    fn add_line(&mut self, line: &str) {
        let passage = self.parts.last_mut().map_or(&mut self.text, |it| &mut it.text);
        passage.text.extend([line, "\n"]);
    }
}

/// What a line belongs to.
#[derive(Clone, Copy)]
enum Place<'a> {
    Text,
    /// With the line that opened the block, and its number.
    Settings(&'a str, usize),
    Code(&'a str, usize),
}

/// The lesson's own section, then one for each `##` heading.
pub fn cut(text: &str, markdown: &Markdown) -> Result<Vec<Section>, Flaw> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, it)| it.trim().is_empty());
    let (number, first) = lines.next().unwrap_or((1, ""));
    let title = heading(first, "#").ok_or(Flaw::from(Cause::NoTitle).at(number))?;
    let (mut sections, mut section) = (Vec::new(), Section::new(title, "", number));
    let mut place = Place::Text;
    for (number, line) in lines {
        let here = |flaw: Flaw| flaw.at(number);
        let (trimmed, is_fence) = (line.trim(), line.trim_start().starts_with(FENCE));
        // Lines that aren't text leave blank ones, so that a text keeps its line numbers.
        let mut kept = "";
        match place {
            Place::Settings(..) if is_fence => place = Place::Text,
            Place::Settings(..) if trimmed.is_empty() => {}
            Place::Settings(..) => section.add_setting(line, number, markdown).map_err(here)?,
            Place::Code(..) if is_fence => (place, kept) = (Place::Text, line),
            Place::Code(..) => kept = line,
            Place::Text if matches!(trimmed, "```lesson" | "```step") => {
                place = Place::Settings(trimmed, number);
            }
            Place::Text if is_fence => (place, kept) = (Place::Code(trimmed, number), line),
            Place::Text => {
                if let Some(heading) = heading(line, "##") {
                    sections.push(std::mem::replace(
                        &mut section,
                        begin(heading, number).map_err(here)?,
                    ));
                    continue;
                } else if let Some(heading) = heading(line, "###") {
                    let heading = markdown.plainly(heading).map_err(|flaw| flaw.below(number))?;
                    let text = Passage::new("", number + 1);
                    section.parts.push(Part { heading, line: number, text });
                    continue;
                }
                kept = line;
            }
        }
        section.add_line(kept);
    }
    if let Place::Settings(opening, line) | Place::Code(opening, line) = place {
        return Err(Cause::OpenFence.of(opening).at(line));
    }
    sections.push(section);
    Ok(sections)
}

fn heading<'a>(line: &'a str, marks: &str) -> Option<&'a str> {
    let rest = line.strip_prefix(marks)?;
    rest.starts_with(char::is_whitespace).then(|| rest.trim())
}

fn begin(heading: &str, line: usize) -> Result<Section, Flaw> {
    let named = heading.strip_suffix('}').and_then(|it| it.rsplit_once("{#"));
    let (title, name) = (named.filter(|(_, name)| is_name(name)))
        .ok_or_else(|| Cause::NoName.of(format!("## {heading}")).with("{#name}"))?;
    Ok(Section::new(title, name, line))
}

/// Whether it can name a step or a lesson, in links and in saved answers.
pub fn is_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    !name.is_empty() && name.chars().all(is_plain)
}
