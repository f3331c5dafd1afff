//! Two made-up languages for the tests. Neither has an English letter, so any on screen was not translated.

use super::{Language, Piece};

const ACCENTED: &str = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž";
const ARABIC: &str = "ابتثجحخدذرزسشصضطظعغفقكلمنه";

impl Language {
    /// With accents, and 40% longer. Its lists are Ukrainian, so that "and" has no English letter either.
    pub fn lengthened(&self) -> Self {
        self.rewritten("uk", "ltr", &|text| {
            let (mut longer, mut owed) = (String::new(), 0);
            for symbol in text.chars() {
                longer.push(letter_of(ACCENTED, symbol));
                owed += 4;
                if symbol.is_ascii_alphabetic() && owed >= 10 {
                    longer.push(letter_of(ACCENTED, symbol));
                    owed -= 10;
                }
            }
            longer
        })
    }

    /// In Arabic letters, from right to left.
    pub fn right_to_left(&self) -> Self {
        self.rewritten("ar", "rtl", &|text| text.chars().map(|symbol| letter_of(ARABIC, symbol)).collect())
    }

    fn rewritten(&self, locale: &str, direction: &str, rewrite: &dyn Fn(&str) -> String) -> Self {
        let mut language = self.clone();
        for file in &mut language.files {
            for message in file.messages.iter_mut().chain(&mut file.in_bits) {
                match (file.name.as_str(), message.id.as_str()) {
                    ("language", "locale") => message.pattern = vec![Piece::Text(locale.into())],
                    ("language", "direction") => message.pattern = vec![Piece::Text(direction.into())],
                    _ => rewrite_texts(&mut message.pattern, rewrite),
                }
            }
        }
        language
    }
}

fn letter_of(alphabet: &str, symbol: char) -> char {
    let place = ('a'..='z').position(|letter| letter.eq_ignore_ascii_case(&symbol));
    place.and_then(|place| alphabet.chars().nth(place)).unwrap_or(symbol)
}

fn rewrite_texts(pattern: &mut [Piece], rewrite: &dyn Fn(&str) -> String) {
    for piece in pattern {
        match piece {
            Piece::Text(text) => *text = rewrite_around_terms(text, rewrite),
            Piece::Variable(_) => {}
            Piece::Select(_, variants) => {
                for (_, pattern) in variants {
                    rewrite_texts(pattern, rewrite);
                }
            }
        }
    }
}

/// Keeps the id in each `[hard word](#id)`.
fn rewrite_around_terms(text: &str, rewrite: &dyn Fn(&str) -> String) -> String {
    match text.split_once("](#").and_then(|(before, rest)| Some((before, rest.split_once(')')?))) {
        Some((before, (id, after))) => {
            format!("{}](#{id}){}", rewrite(before), rewrite_around_terms(after, rewrite))
        }
        None => rewrite(text),
    }
}
