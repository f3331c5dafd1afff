//! Puts similar functions side by side, since gzip finds repeats only within the last 32 kB.

use std::{
    collections::{BTreeSet, HashMap},
    error::Error,
};

use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Functions are alike if they share phrases of this many bytes.
const PHRASE_BYTES: usize = 6;
/// A phrase that is in more functions than this says little about any of them.
const MOST_USERS: usize = 60;
/// A placed function's pull on the others has halved after this many bytes.
const HALF_LIFE_BYTES: f64 = 2000.0;

/// Names each function by its place, for wasm-opt's `--reorder-functions-by-name`. The module must have no names.
pub fn name_by_place(module: &mut Vec<u8>) -> Result<(), Box<dyn Error>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut names = NameMap::new();
    for (index, place) in (imported..).zip(places(&bodies)) {
        names.append(index, &format!("place{place:06}"));
    }
    let mut section = NameSection::new();
    section.functions(&names);
    section.append_to(module);
    Ok(())
}

/// Each body's place. The next one is always the one most like those just placed.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let phrases: Vec<BTreeSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(PHRASE_BYTES).collect()).collect();
    let mut users: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, phrases) in phrases.iter().enumerate() {
        for phrase in phrases {
            users.entry(phrase).or_default().push(function);
        }
    }

    let mut places = vec![0; bodies.len()];
    let mut pull = vec![0.0; bodies.len()];
    let mut waiting: Vec<usize> = (0..bodies.len()).collect();
    for place in 0..bodies.len() {
        // For its length, or the longest functions would always win.
        let likeness = |function: usize| pull[function] / (phrases[function].len() + PHRASE_BYTES) as f64;
        let next = waiting.iter().copied().max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)));
        let next = next.expect("one function waits for each place");
        waiting.retain(|&function| function != next);
        places[next] = place;

        let fading = 0.5_f64.powf(bodies[next].len() as f64 / HALF_LIFE_BYTES);
        for pull in &mut pull {
            *pull *= fading;
        }
        for sharers in phrases[next].iter().map(|phrase| &users[phrase]).filter(|all| all.len() <= MOST_USERS)
        {
            for &function in sharers {
                pull[function] += 1.0 / sharers.len() as f64;
            }
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::places;

    #[test]
    fn similar_functions_become_neighbours() {
        let bodies: [&[u8]; 5] =
            [b"turn a coin", b"take from one pile", b"", b"turn a coin over", b"take from a pile"];
        let mut places = places(&bodies);
        assert_eq!([places[0].abs_diff(places[3]), places[1].abs_diff(places[4])], [1, 1]);
        places.sort_unstable();
        assert_eq!(places, [0, 1, 2, 3, 4]);
    }
}
