use std::collections::BTreeSet;

use parity_activities::{
    model::{
        Named,
        dice::Dice,
        link::{Address, Options, Params, Problem},
    },
    session::{self, Screen, reads_parameter},
    teach::lesson::{Lesson, Origin},
};

use crate::{
    actions::AnyAction,
    support::{jumble, open, refusal, reopen, samples},
};

#[test]
fn released_links_open_whole() {
    for link in samples("links.json").as_array().unwrap() {
        let link = link.as_str().unwrap();
        let page = open(link).unwrap();
        if let Some(lesson) = page.get::<Lesson>()
            && let Origin::Own(set) = &lesson.origin
        {
            // The set is whole, though its notes leave the address.
            assert!(link.contains(&set.pack()));
            assert_eq!(page.activity().link(), link.replace(&set.pack(), &set.for_pupils().pack()));
        } else {
            assert_eq!(page.activity().link(), link);
        }
    }
}

#[test]
fn links_are_read_leniently() {
    for link in [
        "coins=htth&key=2",
        "?utm_source=x&SHOW=Board&amp;coins=1%2C0,0+1&key=2&key=2&",
        "#key=%32&coins=HTTH&reveal=ALL&junk",
    ] {
        assert_eq!(open(link).unwrap().activity().link(), "show=board&coins=HTTH&key=2&reveal=all");
    }
}

#[test]
fn the_fragment_wins() {
    let link = |fragment| {
        session::open(
            Screen::open,
            &Address::parse(&format!("?show=board&coins=HTTH&key=3{fragment}")).params(),
            0,
        )
        .unwrap()
        .activity()
        .link()
    };
    assert_eq!(link(""), "show=board&coins=HTTH&key=3&reveal=all");
    assert_eq!(link("#key=1"), "show=board&coins=HTTH&key=1&reveal=all");
    assert_eq!(link("#show=board&coins=HT"), "show=board&coins=HT&key=0&reveal=all");
}

#[test]
fn a_bad_value_is_named() {
    for (link, name, value) in [
        ("show=chess", "show", "chess"),
        ("coins=HTX", "coins", "HTX"),
        ("coins=", "coins", ""),
        ("coins=HT&key=2", "key", "2"),
        ("key=-1", "key", "-1"),
        ("key=1%", "key", "1%"),
        ("reveal=some", "reveal", "some"),
        ("group=3", "group", "3"),
        ("coins=HT&key=1&flipped=1", "flipped", "1"),
    ] {
        let error = refusal(link);
        assert_eq!((error.name, error.value.as_str()), (name, value));
    }
    assert_eq!(refusal("key=1&key=2").problem, Problem::Repeated);
}

#[test]
fn no_damaged_link_panics_and_whatever_opens_round_trips() {
    let released = samples("links.json");
    let links: Vec<&str> = released.as_array().unwrap().iter().map(|link| link.as_str().unwrap()).collect();
    let damage = ["&", "=", "%", "%FF", "0", "1", "7", "99999999999", "H", "T", "A", ",", "-", ".", "é"];
    let mut dice = Dice::new(4);
    let mut opened = 0;
    for _ in 0..20_000 {
        let link = dice.pick(&links).unwrap();
        let from = dice.below(link.len());
        let to = (from + dice.below(4)).min(link.len());
        let damaged = format!("{}{}{}", &link[..from], jumble(&mut dice, &damage, 3), &link[to..]);
        if let Ok(page) = open(&damaged) {
            assert_eq!(
                open(&page.activity().link()).map(|page| page.activity().link()),
                Ok(page.activity().link()),
                "{damaged}"
            );
            opened += 1;
        }
    }
    assert!(opened > 1000);
}

#[test]
fn the_longest_links_keep_their_stated_bounds() {
    let board = format!(
        "coins={}&key=0&flipped=1023&reveal=checksum&labels=binary&method=xor&click=key&group=512&xored=1024",
        "H".repeat(1024)
    );
    assert!(open(&board).unwrap().activity().link().len() < 1200);
    let moves: String = ('A'..='P').map(|pile| format!("{pile}1,").repeat(1023)).collect();
    let game = format!(
        "piles={}&moves={moves}&rule=last-loses&opponent=perfect&first=computer",
        ["1023"; 16].join(",")
    );
    assert!(open(&game).unwrap().activity().link().len() < 50_000);
}

#[test]
fn a_hosts_own_parameters_are_told_from_ours() {
    for link in samples("links.json").as_array().unwrap() {
        let address = format!("?id=7&{}&embed=yes&embed=1&sig=a%2Fb&raw#x", link.as_str().unwrap());
        assert_eq!(Address::parse(&address).host_query(reads_parameter), "id=7&embed=1&sig=a%2Fb&raw");
    }
    assert!(!Options::of(&Address::parse("?embed=1").params()).is_embedded);
    assert!(Options::of(&Address::parse("?embed=1&embed=yes").params()).is_embedded);
}

#[test]
fn a_shared_link_holds_nothing_of_the_person_who_shares_it() {
    for (link, shared) in [
        (
            "show=practice&seed=7&hints=1&answer=1&round=solved",
            "show=practice&v=1&seed=7&topic=parity&level=1&question=1",
        ),
        ("show=trick&round=12&squares=16", "show=trick&squares=16"),
        ("show=lesson&step=1&played=yes&round=12", "show=lesson&step=1"),
    ] {
        assert_eq!(open(link).unwrap().activity().link_to_share(), shared);
    }
}

fn parameter_names(link: &str) -> impl Iterator<Item = &str> {
    link.split('&').filter_map(|pair| Some(pair.split_once('=')?.0)).filter(|&name| name != "show")
}

/// The parameters of a link that belong to its own screen. A lesson's link ends with those of its position.
fn own_parameters(link: &str) -> Vec<&str> {
    let page = open(link).unwrap_or_else(|error| panic!("{link}: {error:?}"));
    let position = page.get::<Lesson>().map(|lesson| lesson.position.activity().link()).unwrap_or_default();
    parameter_names(link).filter(|&name| parameter_names(&position).all(|other| other != name)).collect()
}

/// What the links that a screen writes during random actions lack: a declaration, or a sample.
fn faults_in_links<A: AnyAction>() -> BTreeSet<String> {
    let mut sampled: Vec<String> = serde_json::from_value(samples("links.json")).unwrap();
    sampled.retain(|link| Screen::of(&Params::parse(link)).unwrap().name() == A::NAME);
    let mut faults = BTreeSet::from_iter(sampled.is_empty().then(|| format!("{} has no sample", A::NAME)));
    for (seed, start) in (0..).zip(sampled.iter().map(String::as_str).chain([""; 10])) {
        let (mut dice, mut activity) = (Dice::new(seed), reopen::<A>(start, seed));
        for _ in 0..60 {
            let (link, shared) = (activity.link(), activity.link_to_share());
            for name in [own_parameters(&link), own_parameters(&shared)].concat() {
                if !A::PARAMETERS.concat().contains(&name) {
                    faults.insert(format!("{} does not declare {name}", A::NAME));
                }
            }
            for name in own_parameters(&link) {
                if !sampled.iter().any(|sample| parameter_names(sample).any(|known| known == name)) {
                    faults.insert(format!("{} has no sample with {name}", A::NAME));
                }
            }
            activity.reduce(activity.any_action(&mut dice));
        }
    }
    faults
}

#[test]
fn every_parameter_that_a_screen_writes_is_declared_and_has_a_sample() {
    let mut faults = BTreeSet::new();
    macro_rules! check_each {
        ($($screen:ident: $activity:ty,)+) => { $(faults.extend(faults_in_links::<$activity>());)+ };
    }
    parity_activities::with_screens!(check_each);
    assert_eq!(faults, BTreeSet::new());
}
