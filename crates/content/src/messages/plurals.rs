//! A language's plural rule from CLDR, as a table that is small enough to ship.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// The app's `plural_form` gives an index into this list.
const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

const MILLION: u64 = 1_000_000;

/// The form of each number below 200, and then that of a million.
pub struct Plurals(Vec<u8>);

impl Plurals {
    pub fn of(tag: &str) -> Result<Self, String> {
        let unknown = || format!("CLDR has no plural rule for `{tag}`");
        let language: LanguageIdentifier = tag.parse().map_err(|_| unknown())?;
        let rules =
            PluralRules::create(language, PluralRuleType::CARDINAL).map_err(|_| unknown())?;
        let form = |number: u64| match rules.select(number) {
            Ok(PluralCategory::ZERO) => 0,
            Ok(PluralCategory::ONE) => 1,
            Ok(PluralCategory::TWO) => 2,
            Ok(PluralCategory::FEW) => 3,
            Ok(PluralCategory::MANY) => 4,
            Ok(PluralCategory::OTHER) | Err(_) => 5,
        };
        Ok(Self((0..200).chain([MILLION]).map(form).collect()))
    }

    /// The number of the form with this name, if the language has it.
    pub fn form(&self, name: &str) -> Option<u8> {
        let form = FORMS.iter().position(|known| *known == name)? as u8;
        // Where only fractions take `other`, as in Polish, it is still the usual default.
        (name == "other" || self.0.contains(&form)).then_some(form)
    }

    /// The table as a Rust expression.
    pub fn table(&self) -> String {
        format!("b\"{}\"", self.0.escape_ascii())
    }
}
