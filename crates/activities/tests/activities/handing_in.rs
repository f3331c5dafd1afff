//! The teacher's form: which links are taken, and how one reaches pupils.

use parity_activities::{
    learn::handout::{Form, FormError, REMEMBERED_FORM},
    model::Activity,
    teach::homework::{Action, Homework, package},
};

use crate::{
    device::Browser,
    support::{open, opened, samples},
};

const FORM: &str = "https://forms.example/f?a=1&entry.7=CODE&class=9b";

fn form(link: &str) -> Form {
    Form::read(link).unwrap()
}

fn homework_with(link: &str) -> Homework {
    let mut tab = Browser::default().new_tab("show=homework&seed=4321&title=Nim+%26+*XOR*");
    tab.session.reduce::<Homework>(Action::UseForm(Some(form(link))));
    tab.page::<Homework>().clone()
}

#[test]
fn only_a_whole_answer_is_replaced() {
    for (pasted, filled) in [
        (" HTTPS://a.example/f?x=CODE\r\n", "https://a.example/f?x=PL4-1"),
        ("https://a.example/f?x=code&amp;y=1", "https://a.example/f?x=PL4-1&y=1"),
        ("https://a.example/f?x=+Code%20&y=a b", "https://a.example/f?x=PL4-1&y=a%20b"),
        ("https://a.example/f?x= ＣＯＤＥ", "https://a.example/f?x=PL4-1"),
        ("https://CODE.example/CODE?CODE=CODE", "https://CODE.example/CODE?CODE=PL4-1"),
        ("https://a.example?id=xCODEx&b=a-CODE&r=CODE", "https://a.example?id=xCODEx&b=a-CODE&r=PL4-1"),
        ("https://a.example/?type=code&x=CODE&y=CODE", "https://a.example/?type=code&x=PL4-1&y=PL4-1"),
        ("https://a.example:8443/#/f?x=CODE", "https://a.example:8443/#/f?x=PL4-1"),
    ] {
        assert_eq!(form(pasted).filled_with("PL4-1"), filled);
        assert_eq!(form(form(pasted).link()), form(pasted));
    }
    assert_eq!(form("https://Forms.Office.com:443/p?r=CODE").site(), "forms.office.com");
}

#[test]
fn a_refusal_names_its_cause() {
    for (pasted, cause) in [
        ("http://a.example/?x=CODE", FormError::NotHttps),
        ("javascript:alert(1)//https://a.example/?x=CODE", FormError::NotHttps),
        ("a.example/?x=CODE", FormError::NotHttps),
        ("https://docs.google.com@a.example/?x=CODE", FormError::UserName),
        ("https:///a.example/?x=CODE", FormError::NoSite),
        ("https://a.example\\.b.example/?x=CODE", FormError::NoSite),
        ("https://a.example:x/?x=CODE", FormError::NoSite),
        ("https://forms.gle/abc?x=CODE", FormError::Shortened),
        ("https://a.example/CODE", FormError::NoCode),
        ("https://a.example/?id=1CODE2&CODE=1", FormError::NoCode),
        (&format!("{FORM}{}", "x".repeat(2024)), FormError::TooLong),
    ] {
        assert_eq!(Form::read(pasted), Err(cause), "{pasted}");
    }
}

#[test]
fn pupils_get_the_title_and_the_form_with_the_same_paper() {
    let homework = homework_with(FORM);
    for ending in ["", ".", ")."] {
        let pupils = opened!(Assignment, &(homework.link_to_share() + ending));
        assert_eq!((pupils.handout.title.as_str(), &pupils.handout.form), ("Nim & *XOR*", &Some(form(FORM))));
        assert_eq!(pupils.paper, opened!(Assignment, "show=assignment&seed=4321").paper);
    }
    let page = package::build_page(
        &homework.paper(),
        &homework.handout,
        "</head><template id=\"app-files\"></html>",
    );
    assert!(page.unwrap().contains(&homework.link_to_share().replace('&', "&amp;")));
}

#[test]
fn a_cut_or_changed_form_is_dropped_and_the_homework_still_opens() {
    let link = homework_with(FORM).link_to_share();
    let (start, named) = (link.find("&form-check").unwrap(), link.find("&title").unwrap());
    for cut in start..link.len() {
        let pupils = opened!(Assignment, &link[..cut]);
        assert_eq!(pupils.handout.form, None, "{}", &link[..cut]);
        assert!(cut < named || opened!(Assignment, &pupils.link()).handout.has_lost_form);
    }
    for changed in [link.replace("forms.example", "farms.example"), format!("{link}&hand-in=x")] {
        let handout = &opened!(Assignment, &changed).handout;
        assert!(handout.form.is_none() && handout.has_lost_form);
    }
    assert!(open("show=assignment&seed=1&hand-in=javascript:CODE").is_ok());
}

#[test]
fn her_form_is_the_default_and_no_link_overwrites_it() {
    let (browser, sample) = (Browser::default(), samples("hand-in.json"));
    let saved = sample["saved"].as_str().unwrap();
    browser.device.set(REMEMBERED_FORM, saved);
    let site =
        |link: &str| browser.new_tab(link).page::<Homework>().handout.form.clone().unwrap().site().to_owned();
    assert_eq!(site(&homework_with(FORM).link()), "forms.example");
    assert_eq!(site("show=homework"), sample["site"]);
    assert_eq!(browser.new_tab("show=assignment&seed=1").homework().handout.form, None);
    assert_eq!(browser.device.get(REMEMBERED_FORM), saved);
}
