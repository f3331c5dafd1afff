//! What a translation must share with the English, and the plural forms that it must add.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::{BITS, Fault, File, Language, Message, Piece};

/// Every plural form occurs for some number below this, except the forms for millions.
const COUNTS_TO_TRY: u16 = 200;
const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

impl Language {
    /// What `check` finds in the wording for coins, and then what else it finds in the wording for bits.
    pub(super) fn faults_of_both_wordings(&self, check: impl Fn(&Self) -> Vec<Fault>) -> Vec<Fault> {
        let (mut faults, mut in_bits) = (check(self), check(&self.in_bits()));
        in_bits.retain(|fault| !faults.contains(fault));
        faults.extend(in_bits.iter().map(|fault| format!("{BITS}/{fault}")));
        faults
    }

    /// The translation's faults. Each is a sentence that names its file and message.
    pub(super) fn faults_in(&self, translation: &Self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (file, message) in translation.messages() {
            // A message that others quote may exist only in the translation, such as a noun in another case.
            if !message.is_quoted && self.find(&file.name, &message.id).is_none() {
                faults.push(format!("{}.ftl: {} is not a message of the original", file.name, message.id));
            }
        }
        for (file, original) in self.messages() {
            let fault = match translation.find(&file.name, &original.id) {
                Some((_, message)) => difference(original, message),
                None => Some("is missing".into()),
            };
            faults.extend(fault.map(|fault| format!("{}.ftl: {} {fault}", file.name, original.id)));
        }
        faults
    }

    /// The messages of a translation that count things, and lack one of its language's plural forms.
    pub fn missing_plurals(&self, translation: &Self) -> Vec<Fault> {
        translation.faults_of_both_wordings(|wording| self.missing_plurals_in(wording))
    }

    fn missing_plurals_in(&self, translation: &Self) -> Vec<Fault> {
        let Some(rules) = translation.plain("language", "locale").and_then(|tag| plural_rules(&tag)) else {
            return vec!["language.ftl: locale must be the tag of a known language, such as es".into()];
        };
        let mut faults = Vec::new();
        for (file, original) in self.messages() {
            let Some((_, message)) = translation.find(&file.name, &original.id) else { continue };
            let (english, own) = (selects(&original.pattern), selects(&message.pattern));
            for variable in original.variables().into_iter().filter(|variable| is_a_number(file, variable)) {
                let is_counted = |select: &&Select| select.variable == variable && select.counts();
                let mut counted: Vec<&[&str]> =
                    own.iter().filter(is_counted).map(|select| &select.keys[..]).collect();
                if counted.is_empty() && english.iter().any(|select| is_counted(&select)) {
                    counted.push(&[]);
                }
                let missing: BTreeSet<&str> =
                    counted.iter().flat_map(|keys| uncovered(keys, &rules)).collect();
                if !missing.is_empty() {
                    let forms = Vec::from_iter(missing).join("], [");
                    faults
                        .push(format!("{}.ftl: {} needs [{forms}] for ${variable}", file.name, original.id));
                }
            }
        }
        faults
    }
}

fn difference(original: &Message, translation: &Message) -> Option<Fault> {
    let variables = original.variables();
    if translation.variables() != variables {
        return Some(format!("must use just these variables: {}", variables.join(", ")));
    }
    let (wanted, found) = (named_variants(original), named_variants(translation));
    if let Some((variable, key)) = wanted.difference(&found).next() {
        return Some(format!("needs the variant [{key}] for ${variable}"));
    }
    // A translator may tell [yes] from [no] where the English does not.
    let is_unknown = |(variable, _): &&(&str, &str)| wanted.iter().any(|(known, _)| known == variable);
    if let Some((variable, key)) = found.difference(&wanted).find(is_unknown) {
        return Some(format!("has the variant [{key}], which ${variable} never chooses"));
    }
    (!has_paired_stars(&translation.pattern)).then(|| "has a * with no partner".into())
}

/// The variants such as `[yes]` and `[computer]`, whose keys are never translated.
fn named_variants(message: &Message) -> BTreeSet<(&str, &str)> {
    let is_named = |key: &&str| key.parse::<u32>().is_err() && *key != "other" && !PLURAL_FORMS.contains(key);
    let mut named = BTreeSet::new();
    for Select { variable, keys } in selects(&message.pattern) {
        named.extend(keys.into_iter().filter(is_named).map(|key| (variable, key)));
    }
    named
}

fn has_paired_stars(pattern: &[Piece]) -> bool {
    let mut stars = 0;
    for piece in pattern {
        match piece {
            Piece::Text(text) => stars += text.matches('*').count(),
            Piece::Select(_, variants) if !variants.iter().all(|(_, variant)| has_paired_stars(variant)) => {
                return false;
            }
            Piece::Select(..) | Piece::Variable(_) => {}
        }
    }
    stars % 2 == 0
}

struct Select<'a> {
    variable: &'a str,
    keys: Vec<&'a str>,
}

impl Select<'_> {
    fn counts(&self) -> bool {
        self.keys.iter().any(|key| PLURAL_FORMS.contains(key))
    }
}

fn selects(pattern: &[Piece]) -> Vec<Select<'_>> {
    let mut found = Vec::new();
    for piece in pattern {
        if let Piece::Select(variable, variants) = piece {
            found.push(Select { variable, keys: variants.iter().map(|(key, _)| key.as_str()).collect() });
            found.extend(variants.iter().flat_map(|(_, variant)| selects(variant)));
        }
    }
    found
}

/// A list also chooses by its length, but shows no number for a noun to agree with.
fn is_a_number(file: &File, variable: &str) -> bool {
    file.types.iter().any(|(name, kind)| name == variable && matches!(kind.as_str(), "Number" | "Count"))
}

fn plural_rules(tag: &str) -> Option<PluralRules> {
    let language =
        LanguageIdentifier::from_parts(tag.parse::<LanguageIdentifier>().ok()?.language, None, None, &[]);
    PluralRules::create(language, PluralRuleType::CARDINAL).ok()
}

/// The plural forms of the numbers that none of `keys` is for. There is always a default for "other".
fn uncovered(keys: &[&str], rules: &PluralRules) -> Vec<&'static str> {
    let form = |count: u16| match rules.select(count).ok()? {
        PluralCategory::ZERO => Some("zero"),
        PluralCategory::ONE => Some("one"),
        PluralCategory::TWO => Some("two"),
        PluralCategory::FEW => Some("few"),
        PluralCategory::MANY => Some("many"),
        PluralCategory::OTHER => None,
    };
    let counts = (0..COUNTS_TO_TRY).filter(|count| !keys.contains(&count.to_string().as_str()));
    counts.filter_map(form).filter(|form| !keys.contains(form)).collect()
}
