//! What a register calls its columns, in the languages of the app and a few of their neighbours.

use super::matching::bare_words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Heading {
    WholeName,
    FirstName,
    /// What a pupil is called in place of their first name.
    Preferred,
    Surname,
    /// A usual column that holds no pupil's name.
    Other,
}

// Each list is in lower case, without accents. A heading's own spaces are dropped before it is looked up.
const WHOLE_NAME: &str = "name names fullname displayname pupil pupils student students learner nombre \
    nombrecompleto alumno alumna alumnoa estudiante піб учень учениця الاسم اسم الاسمالكامل الطالب اسمالطالب \
    姓名 学生 学生姓名 nom";
const FIRST_NAME: &str = "first firstname firstnames forename forenames given givenname givennames nombres імя \
    الاسمالاول 名 名字 vorname prenom";
const PREFERRED: &str = "preferredforename preferredfirstname preferredname chosenname knownas nickname";
const SURNAME: &str = "last lastname surname family familyname apellido apellidos primerapellido прізвище اللقب \
    العايلة اسمالعايلة الاسمالاخير 姓 姓氏 nachname";
const OTHER: &str = "id idnumber number email emailaddress form class group gender upn correo curso grupo клас \
    الصف الرقم 学号 序号 班级";
/// Words that may stand around a heading: "Student's legal surname".
const FILLERS: &str = "pupil pupils student students learner legal of and y del de та і учня";
/// Words that are in a title or a total, and in nobody's name.
const IN_TITLES: &str = "class register roster year grade group period form total pupils students maths math \
    computing science homework printed mr mrs ms miss clase curso grupo lista alumnos клас класу список учнів \
    усього الصف قايمة الطلاب المجموع";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Heading {
    pub(super) fn of(cell: &str) -> Option<Self> {
        let words = bare_words(cell);
        let bare: String = words.iter().filter(|word| !is_in(FILLERS, word)).map(String::as_str).collect();
        Self::named(&words.concat()).or_else(|| Self::named(&bare))
    }

    fn named(name: &str) -> Option<Self> {
        let lists = [
            (WHOLE_NAME, Self::WholeName),
            (FIRST_NAME, Self::FirstName),
            (PREFERRED, Self::Preferred),
            (SURNAME, Self::Surname),
            (OTHER, Self::Other),
        ];
        let alone =
            |name: &str| lists.iter().find(|(list, _)| is_in(list, name)).map(|&(_, heading)| heading);
        // "Surname, First name" heads one column.
        let is_pair = |surname: &str| {
            let rest = name.strip_prefix(surname).or_else(|| name.strip_suffix(surname));
            matches!(rest.and_then(alone), Some(Self::FirstName | Self::WholeName))
        };
        alone(name).or_else(|| SURNAME.split(' ').any(is_pair).then_some(Self::WholeName))
    }
}

pub(super) fn is_title(text: &str) -> bool {
    text.starts_with('#')
        || text.ends_with(':')
        || text.ends_with("名单")
        || bare_words(text).iter().any(|word| is_in(IN_TITLES, word))
}
