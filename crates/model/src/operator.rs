//! `site.json`, in which whoever runs a copy of the site names themselves.

use miniserde::json::{self, Object, Value};

use crate::lang::Lang;

/// The settings that could be read, and what is wrong with the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Operator {
    pub name: Option<String>,
    pub imprint: Option<String>,
    pub privacy_notice: Option<String>,
    pub source: Option<String>,
    /// Takes the place of the browser's language.
    pub lang: Option<Lang>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotJson,
    UnknownSetting(String),
    NotText(String),
    NotAnAddress(String),
    UnknownLanguage,
}

impl Operator {
    pub fn read(text: &str) -> Self {
        let mut operator = Self::default();
        // Windows editors may begin a file with a byte order mark.
        let Ok(settings) = json::from_str::<Object>(text.trim_start_matches('\u{feff}')) else {
            operator.faults.push(Fault::NotJson);
            return operator;
        };
        for (name, value) in &settings {
            let outcome = match value {
                Value::String(value) => operator.set(name, value.trim()),
                Value::Null => operator.set(name, ""),
                _ => Err(Fault::NotText(name.clone())),
            };
            operator.faults.extend(outcome.err());
        }
        operator
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let text = (!value.is_empty()).then(|| value.to_owned());
        let address = || match is_address(value) {
            true => Ok(text.clone()),
            false => Err(Fault::NotAnAddress(name.into())),
        };
        match name {
            "operator" => self.name = text,
            "imprint" => self.imprint = address()?,
            "privacy" => self.privacy_notice = address()?,
            "source" => self.source = address()?,
            "language" if value.is_empty() => {}
            "language" => self.lang = Some(Lang::find(value).ok_or(Fault::UnknownLanguage)?),
            _ => return Err(Fault::UnknownSetting(name.into())),
        }
        Ok(())
    }
}

/// A browser would take `www.example.org` for a path, and `javascript:` for a program.
fn is_address(text: &str) -> bool {
    let is_path = !text.contains([':', ' ']) && !text.starts_with("www.");
    is_path || text.starts_with("https://") || text.starts_with("http://")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_file_sets_nothing() {
        let shipped = include_str!("../../../static/app/site.json");
        assert_eq!(Operator::read(shipped), Operator::default());
    }

    #[test]
    fn a_faulty_setting_is_named_and_the_others_hold() {
        for (setting, fault) in [
            (r#""impressum": "/i""#, Fault::UnknownSetting("impressum".into())),
            (r#""source": 5"#, Fault::NotText("source".into())),
            (r#""source": "javascript:go()""#, Fault::NotAnAddress("source".into())),
            (r#""privacy": "www.example.org""#, Fault::NotAnAddress("privacy".into())),
            (r#""language": "Deutsch""#, Fault::UnknownLanguage),
        ] {
            let text =
                format!("\u{feff}{{{setting}, \"imprint\": \"/i.html\", \"operator\": \" A \"}}");
            let expected = Operator {
                name: Some("A".into()),
                imprint: Some("/i.html".into()),
                faults: vec![fault],
                ..Operator::default()
            };
            assert_eq!(Operator::read(&text), expected);
        }
        for text in ["", "[]", "<html>", r#"{"operator": "A",}"#] {
            assert_eq!(Operator::read(text).faults, [Fault::NotJson]);
        }
    }
}
