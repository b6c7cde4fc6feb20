//! Cuts a lesson's Markdown into its sections, without looking at what they mean.

use crate::markdown::{Mistake, expand_plainly};

const FENCE: &str = "```";

/// A `#` or `##` heading and what follows it.
#[derive(Default)]
pub struct Section {
    pub title: String,
    /// From `{#name}`; empty for the lesson's own heading.
    pub name: String,
    /// With their computed numbers filled in.
    pub settings: Vec<(String, String)>,
    /// The `goal` as it is written.
    pub written_goal: String,
    pub text: String,
    /// Each `###` heading, with its computed numbers filled in, and its text.
    pub parts: Vec<(String, String)>,
}

impl Section {
    pub fn setting(&self, name: &str) -> Option<&str> {
        let found = self.settings.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    pub fn allow_settings(&self, names: &[&str]) -> Result<(), Mistake> {
        match self
            .settings
            .iter()
            .find(|(name, _)| !names.contains(&name.as_str()))
        {
            Some((name, _)) => Err(format!("there is no setting `{name}`")),
            None => Ok(()),
        }
    }

    /// All that must be the same in both languages, a line for each piece.
    fn shape(&self) -> Vec<String> {
        let settings = self
            .settings
            .iter()
            .map(|(name, it)| format!("{name}: {it}"));
        let parts = self
            .parts
            .iter()
            .map(|(heading, _)| format!("### {heading}"));
        let name = format!("{{#{}}}", self.name);
        [name].into_iter().chain(settings).chain(parts).collect()
    }

    fn add_setting(&mut self, line: &str) -> Result<(), Mistake> {
        let unreadable = || format!("the setting `{line}` must read `name: value`");
        let (name, value) = line.split_once(':').ok_or_else(unreadable)?;
        let (name, value) = (name.trim(), value.trim());
        if self.setting(name).is_some() {
            return Err(format!("`{name}` is set twice"));
        } else if name == "goal" {
            self.written_goal = value.into();
        }
        self.settings.push((name.into(), expand_plainly(value)?));
        Ok(())
    }

    fn add_line(&mut self, line: &str) {
        let text = self.parts.last_mut().map_or(&mut self.text, |(_, it)| it);
        text.extend([line, "\n"]);
    }
}

/// The lesson's own section, then one for each `##` heading.
pub fn cut(markdown: &str) -> Result<Vec<Section>, Mistake> {
    let mut lines = markdown.trim_start_matches('\u{feff}').lines();
    let title = lines.next().and_then(|line| line.strip_prefix("# "));
    let mut section = Section {
        title: title.ok_or("a lesson begins with `# Title`")?.trim().into(),
        ..Section::default()
    };
    let (mut sections, mut is_code) = (Vec::new(), false);
    while let Some(line) = lines.next() {
        if is_code {
            is_code = !line.starts_with(FENCE);
            section.add_line(line);
        } else if matches!(line.trim_end(), "```lesson" | "```step") {
            for setting in lines.by_ref().take_while(|line| !line.starts_with(FENCE)) {
                section.add_setting(setting)?;
            }
        } else if let Some(heading) = line.strip_prefix("## ") {
            sections.push(std::mem::replace(&mut section, begin(heading)?));
        } else if let Some(heading) = line.strip_prefix("### ") {
            let heading = expand_plainly(heading.trim())?;
            section.parts.push((heading, String::new()));
        } else {
            is_code = line.starts_with(FENCE);
            section.add_line(line);
        }
    }
    sections.push(section);
    Ok(sections)
}

fn begin(heading: &str) -> Result<Section, Mistake> {
    let named = heading.trim().strip_suffix('}');
    let named = named.and_then(|it| it.rsplit_once("{#"));
    let (title, name) = named.filter(|(_, name)| is_name(name)).ok_or_else(|| {
        format!("`## {heading}` must end in a name of small letters, digits and `-`: {{#name}}")
    })?;
    Ok(Section {
        title: title.trim().into(),
        name: name.into(),
        ..Section::default()
    })
}

pub fn is_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    !name.is_empty() && name.chars().all(is_plain)
}

/// Names the first difference between the languages.
pub fn compare(german: &[Section], english: &[Section]) -> Result<(), Mistake> {
    let shape = |sections: &[Section]| -> Vec<_> {
        let lines = sections.iter().flat_map(Section::shape);
        lines.chain(["the end".into()]).collect()
    };
    let (de, en) = (shape(german), shape(english));
    let Some(index) = de.iter().zip(&en).position(|(de, en)| de != en) else {
        return Ok(());
    };
    let step = en[..index].iter().rfind(|line| line.starts_with("{#"));
    Err(format!(
        "the languages differ after {}: German has `{}`, English `{}`",
        step.map_or("", String::as_str),
        de[index],
        en[index]
    ))
}
