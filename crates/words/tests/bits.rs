//! The wording for `faces=bits`.

use std::path::Path;

use parity_words::{
    catalogue::{Patterns, patterns},
    compiler::{File, Language, read_all},
};

/// These are about coins with letters, whatever the screen draws. So is all of `language.ftl`.
const ABOUT_REAL_COINS: [(&str, &str); 3] =
    [("shell", "show-coins"), ("sheets", "kit-help"), ("lesson-circle", "step-turtles.part-1")];

/// The forms of each language's words for heads and tails. Chinese has no spaces, so its words are found anywhere.
const FACES: [(&str, &str); 5] = [
    ("en", "head heads tail tails"),
    ("es", "cara caras cruz cruces"),
    ("uk", "герб герба гербом герби гербів гербами решка решки решку решкою решок решками"),
    // The word for tails also means "writing", so only its plural is listed.
    ("ar", "صورة الصورة والصورة بصورة للصورة صورتان بصورتين صور الصور للصور صورها الكتابات"),
    ("zh-Hans", "正面 反面"),
];

fn language(source: &str, overrides: &str) -> Language {
    let mut file = File::parse("test", source).unwrap();
    file.override_for_bits(source, overrides).unwrap();
    Language { files: vec![file] }
}

/// The words of a compiled pattern, without the names of its variables and variants.
fn words(pattern: &str) -> Vec<&str> {
    let texts = pattern.split_inclusive(char::is_control).filter(|part| !part.ends_with('\u{2}'));
    texts.flat_map(|text| text.split(|symbol: char| !symbol.is_alphabetic())).collect()
}

#[test]
fn no_message_speaks_of_heads_or_tails() {
    let languages = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/locales")).unwrap();
    let english = &languages[0].1;
    let mut left = Vec::new();
    for (tag, faces) in FACES {
        let (_, language) = languages.iter().find(|(known, _)| known == tag).unwrap();
        let marks = ["heads-mark", "tails-mark"].map(|id| language.plain("language", id).unwrap()).concat();
        let is_a_face = |word: &str| {
            let word = word.to_lowercase();
            faces.split(' ').any(|face| if tag == "zh-Hans" { word.contains(face) } else { word == face })
        };
        let is_in_marks = |word: &str| !word.is_empty() && word.chars().all(|letter| marks.contains(letter));
        let catalogue = english.catalogue_of(language).unwrap();
        let mut about_coins = 0;
        for ((file, message), Patterns { coins, bits }) in
            english.messages().zip(patterns(&catalogue, &english.edition()).unwrap())
        {
            if file.name == "language" || ABOUT_REAL_COINS.contains(&(&file.name, &message.id)) {
                continue;
            }
            about_coins += usize::from(words(coins).into_iter().any(is_a_face));
            // Spanish marks heads with C, which also names Nim's third pile, and tails with X, which is also a check digit.
            let is_about_isbns =
                ["check", "digits"].contains(&file.name.as_str()) || message.id.starts_with("step-isbn");
            let other_use = if is_about_isbns { "X" } else { "C" };
            let is_no_mark = |word: &str| tag == "es" && word == other_use;
            if words(bits).into_iter().any(|word| is_a_face(word) || is_in_marks(word) && !is_no_mark(word)) {
                left.push(format!("{tag}/bits/{}.ftl: {}", file.name, message.id));
            }
        }
        assert!(about_coins > 50, "{tag}");
    }
    assert_eq!(left, [""; 0]);
}

#[test]
fn an_override_reaches_the_messages_that_quote_it_and_no_others() {
    let english = language(
        "a = heads\nb = All { a }\n    .about = Tails\nc = Key",
        "a = ones\nb =\n    .about = Zeros",
    );
    let catalogue = english.catalogue_of(&english).unwrap();
    let expected = [("heads", "ones"), ("All heads", "All ones"), ("Tails", "Zeros"), ("Key", "Key")];
    assert_eq!(
        patterns(&catalogue, &english.edition()).unwrap(),
        expected.map(|(coins, bits)| Patterns { coins, bits })
    );
    assert_eq!(catalogue.matches("Key").count(), 1);
}

#[test]
fn an_override_is_checked_as_a_translation_is() {
    let source = "### $n (Number): how many\n\na = { $n ->\n [one] a head\n *[other] heads\n}";
    let english = language(source, "");
    for (overrides, fault) in [
        ("b = ones", "bits/test.ftl: b is not a message of the original"),
        ("a = { $m } ones", "bits/test.ftl: a must use just these variables: n"),
        ("a = { $n } *ones", "bits/test.ftl: a has a * with no partner"),
    ] {
        assert_eq!(english.catalogue_of(&language(source, overrides)).unwrap_err(), fault);
    }
    let mut spanish = language(source, "a = { $n } unos");
    spanish.files.push(File::parse("language", "locale = es").unwrap());
    assert_eq!(english.missing_plurals(&spanish), ["bits/test.ftl: a needs [one] for $n"]);
}
