use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use intl_pluralrules::{PluralRuleType, PluralRules};
use parity_words::{
    catalogue::{Arguments, fill, patterns},
    compiler::{File, Language, read_all},
};
use unic_langid::LanguageIdentifier;

fn language(source: &str) -> Language {
    Language { files: vec![File::parse("test", source).unwrap()] }
}

/// Every variable has this value, with these plural forms.
struct Everywhere<'a>(&'a str, &'a PluralRules);

impl Arguments for Everywhere<'_> {
    fn write(&self, _: &str, text: &mut String) {
        text.push_str(self.0);
    }

    fn chooses(&self, _: &str, key: &str) -> bool {
        key == self.0
            || self.0.parse::<u8>().is_ok_and(|number| {
                key.eq_ignore_ascii_case(&format!("{:?}", self.1.select(number).unwrap()))
            })
    }
}

fn locales() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/locales")
}

#[test]
fn every_language_has_every_message_with_its_plural_forms() {
    let languages = read_all(&locales()).unwrap();
    let english = &languages[0].1;
    for shipped in ["en", "es", "uk", "ar", "zh-Hans"] {
        assert!(languages.iter().any(|(tag, _)| tag == shipped), "{shipped}");
    }
    for (tag, language) in &languages {
        assert_eq!(english.catalogue_of(language).err(), None, "{tag}");
        assert_eq!(english.missing_plurals(language), [""; 0], "{tag}");
    }
}

#[test]
fn every_message_reads_as_fluents_own_runtime_has_it() {
    let languages = read_all(&locales()).unwrap();
    let english = &languages[0].1;
    for (tag, language) in &languages {
        let catalogue = english.catalogue_of(language).unwrap();
        let patterns = patterns(&catalogue, &english.edition()).unwrap();
        assert!(patterns.len() > 500);
        let locale: LanguageIdentifier = tag[..2].parse().unwrap();
        let rules = PluralRules::create(locale.clone(), PluralRuleType::CARDINAL).unwrap();
        for file in &english.files {
            let source = std::fs::read_to_string(locales().join(format!("{tag}/{}.ftl", file.name))).unwrap();
            let mut bundle = FluentBundle::new(vec![locale.clone()]);
            bundle.set_use_isolating(false);
            bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
            for message in &file.messages {
                let (id, attribute) = message.id.split_once('.').unwrap_or((&message.id, ""));
                let theirs = bundle.get_message(id).unwrap();
                let theirs =
                    theirs.get_attribute(attribute).map(|found| found.value()).or(theirs.value()).unwrap();
                let ours = patterns[english.find(&file.name, &message.id).unwrap().0].coins;
                for value in ["0", "1", "2", "5", "11", "21", "100", "yes", "no", "you", "computer"] {
                    let arguments: FluentArgs = message
                        .variables()
                        .into_iter()
                        .map(|name| (name, FluentValue::try_number(value)))
                        .collect();
                    let expected = bundle.format_pattern(theirs, Some(&arguments), &mut Vec::new());
                    assert_eq!(
                        fill(ours, &Everywhere(value, &rules)),
                        expected,
                        "{tag}/{}: {}",
                        file.name,
                        message.id
                    );
                }
            }
        }
    }
}

#[test]
fn a_missing_plural_form_is_named() {
    let english = language("### $n (Number): how many\n\na = { $n ->\n [one] a coin\n *[other] coins\n}");
    for (locale, message, missing) in [
        ("uk", "{ $n ->\n [one] 1\n *[other] 2\n}", Some("[few], [many]")),
        ("uk", "{ $n ->\n [1] 1\n [few] 2\n *[many] 5\n}", Some("[one]")),
        ("ar", "{ $n ->\n [0] 0\n [1] 1\n [few] 3\n [many] 11\n *[other] 100\n}", Some("[two]")),
        ("es", "{ $n }", Some("[one]")),
        ("zh-Hans", "{ $n }", None),
    ] {
        let mut translation = language(&format!("a = {message}"));
        translation.files.push(File::parse("language", &format!("locale = {locale}")).unwrap());
        let expected = missing.map(|forms| format!("test.ftl: a needs {forms} for $n"));
        assert_eq!(english.missing_plurals(&translation), Vec::from_iter(expected));
    }
}

#[test]
fn a_translation_must_keep_its_variants_and_stars() {
    let english = language("a = { $x ->\n [yes] *Odd*\n *[no] Even\n}");
    for (translation, fault) in [
        ("a = { $x ->\n [si] Impar\n *[no] Par\n}", "test.ftl: a needs the variant [yes] for $x"),
        ("a = { $x ->\n [yes] *Impar\n *[no] Par\n}", "test.ftl: a has a * with no partner"),
    ] {
        assert_eq!(english.catalogue_of(&language(translation)).unwrap_err(), fault);
    }
}

#[test]
fn a_translation_must_have_the_same_messages_and_variables() {
    let english = language("one = { $a } and { $b }\ntwo = Two");
    for (translation, fault) in [
        ("one = { $b }{ $a }", "test.ftl: two is missing"),
        ("one = { $a }\ntwo = 2", "test.ftl: one must use just these variables: a, b"),
        ("one = { $a }{ $b }\ntwo = 2\nthree = 3", "test.ftl: three is not a message of the original"),
    ] {
        assert_eq!(english.catalogue_of(&language(translation)).unwrap_err(), fault);
    }
    let catalogue = english.catalogue_of(&language("two = 2\none = { $b }+{ $a }")).unwrap();
    assert_eq!(patterns(&catalogue, &english.edition()).unwrap()[1].coins, "2");
    assert_eq!(patterns(&catalogue, &language("other = 1").edition()), None);
}

#[test]
fn a_fault_in_a_file_is_named() {
    for (source, fault) in [
        ("a = 1\n\nb = { $x", "line 3"),
        ("a = 1\na = 2", "a stands twice"),
        ("a = { b }", "a quotes b, which is not in this file"),
        ("a = { a }", "in a circle"),
        ("a = { NUMBER($x) }", "a may hold only"),
    ] {
        assert!(File::parse("test", source).unwrap_err().contains(fault), "{source}");
    }
    for (source, fault) in [
        ("a = { $x }", "$x needs a comment"),
        ("### $x (Number): spare\n\na = 1", "no message uses it"),
        ("### $x (Colour): odd\n\na = { $x }", "unknown type Colour"),
    ] {
        assert!(language(source).to_rust().unwrap_err().contains(fault), "{source}");
    }
}

#[test]
fn the_long_test_language_is_40_percent_longer() {
    let sentence = "Turn over the one coin that makes the board spell it";
    let english = language(&format!("a = {sentence}"));
    let catalogue = english.catalogue_of(&english.lengthened()).unwrap();
    let longer = patterns(&catalogue, &english.edition()).unwrap()[0].coins;
    assert_eq!(longer.chars().count(), sentence.len() * 14 / 10);
    assert!(!longer.contains(|symbol: char| symbol.is_ascii_alphabetic()));
}
