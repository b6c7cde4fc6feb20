//! Reads options one by one. A bad value is noted and gives `None`, so the default applies.

use std::ops::RangeInclusive;

use super::{Keyword, Options};

/// A bad value. `Why` holds the causes that only one widget knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem<Why> {
    pub option: &'static str,
    pub value: String,
    pub accepts: Accepts<Why>,
}

/// What an option would have accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Accepts<Why> {
    Number(RangeInclusive<u64>),
    OneOf(Vec<&'static str>),
    ListOf(Vec<&'static str>),
    Other(Why),
}

pub struct Reader<'a, Why> {
    options: &'a Options,
    problems: Vec<Problem<Why>>,
}

impl<'a, Why> Reader<'a, Why> {
    pub fn new(options: &'a Options) -> Self {
        let problems = Vec::new();
        Self { options, problems }
    }

    pub fn text(&self, option: &str) -> Option<&'a str> {
        self.options.get(option)
    }

    pub fn number(&mut self, option: &'static str, range: RangeInclusive<u64>) -> Option<u64> {
        let number = self.text(option)?.parse().ok();
        let number = number.filter(|number| range.contains(number));
        number.or_else(|| self.note(option, Accepts::Number(range)))
    }

    pub fn keyword<K: Keyword>(&mut self, option: &'static str) -> Option<K> {
        let keyword = K::from_keyword(self.text(option)?);
        keyword.or_else(|| self.note(option, Accepts::OneOf(names::<K>())))
    }

    /// A list separated by commas or spaces. The good entries hold even beside a bad one, so that
    /// a typo in `hide` doesn't reveal the rest.
    pub fn keywords<K: Keyword>(&mut self, option: &'static str) -> Vec<K> {
        let words = self.text(option).unwrap_or_default().split([',', ' ']);
        let read: Vec<_> = words.filter(|word| !word.is_empty()).map(K::from_keyword).collect();
        if read.contains(&None) {
            self.note::<()>(option, Accepts::ListOf(names::<K>()));
        }
        K::all().filter(|key| read.contains(&Some(*key))).collect()
    }

    pub fn parse<T>(
        &mut self,
        option: &'static str,
        parse: impl FnOnce(&'a str) -> Result<T, Why>,
    ) -> Option<T> {
        match parse(self.text(option)?) {
            Ok(value) => Some(value),
            Err(why) => self.note(option, Accepts::Other(why)),
        }
    }

    /// Notes a value that is fine in itself but conflicts with an earlier option.
    pub fn reject(&mut self, option: &'static str, why: Why) {
        self.note::<()>(option, Accepts::Other(why));
    }

    pub fn finish(self) -> Vec<Problem<Why>> {
        self.problems
    }

    fn note<T>(&mut self, option: &'static str, accepts: Accepts<Why>) -> Option<T> {
        let value = self.text(option).unwrap_or_default().into();
        self.problems.push(Problem { option, value, accepts });
        None
    }
}

fn names<K: Keyword>() -> Vec<&'static str> {
    K::NAMES.iter().map(|(name, _)| *name).collect()
}
