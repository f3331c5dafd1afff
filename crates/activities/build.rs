//! Turns each file in `web/lessons` into a `Script`. The app's build then checks that the steps run.

use std::{env, error::Error, fs, path::Path};

use toml::{Table, Value};

const LESSONS: &str = "../../web/lessons";
const FIELDS: [&str; 8] = ["id", "number", "route", "minutes", "link", "set-up", "reveals", "question"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LESSONS}");
    let mut paths =
        fs::read_dir(LESSONS)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, std::io::Error>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let mut code = String::new();
    for path in paths {
        code += &script(&path).map_err(|fault| format!("{}: {fault}", path.display()))?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.rs"), format!("[{code}]"))?;
    Ok(())
}

fn script(path: &Path) -> Result<String, Box<dyn Error>> {
    let lesson: Table = fs::read_to_string(path)?.parse()?;
    let steps = lesson.get("step").and_then(Value::as_array).ok_or("it has no [[step]]")?;
    let mut code = String::new();
    for (index, fields) in steps.iter().enumerate() {
        for unique in ["id", "number"] {
            if let Some(value) = fields.get(unique)
                && steps[..index].iter().any(|earlier| earlier.get(unique) == Some(value))
            {
                return Err(format!("step {} has the same {unique} as an earlier one", index + 1).into());
            }
        }
        code += &step(fields).map_err(|fault| format!("step {}: {fault}", index + 1))?;
    }
    Ok(format!("Script {{ id: {:?}, steps: &[{code}] }},", path.file_stem().ok_or("it has no name")?))
}

/// A value of the wrong kind, or an unknown route or topic, is left for the compiler to name.
fn step(fields: &Value) -> Result<String, String> {
    let fields = fields.as_table().ok_or("it is not a table")?;
    if let Some(unknown) = fields.keys().find(|name| !FIELDS.contains(&name.as_str())) {
        return Err(format!("{unknown} is not one of {}", FIELDS.join(", ")));
    }
    let required = |name: &str| fields.get(name).ok_or(format!("it has no {name}"));
    let list = |name: &str| fields.get(name).map_or("[]".into(), literal);
    let optional = |code: Option<String>| code.map_or("None".into(), |code| format!("Some({code})"));
    Ok(format!(
        "Step {{ id: {}, number: {}, route: Route::{}, minutes: {}, link: Cow::Borrowed({}), set_up: &{}, reveals: &{}, questions: &[{}] }},\n",
        literal(required("id")?),
        optional(fields.get("number").map(literal)),
        variant(required("route")?),
        literal(required("minutes")?),
        literal(required("link")?),
        list("set-up"),
        list("reveals"),
        fields.get("question").map(questions).transpose()?.unwrap_or_default(),
    ))
}

/// A topic is asked in the first part. A table gives the parts that ask each topic.
fn questions(question: &Value) -> Result<String, String> {
    let asked = |beat: i64, topic: &Value| format!("({beat}, Topic::{}),", variant(topic));
    let Some(table) = question.as_table() else { return Ok(asked(0, question)) };
    let mut code = String::new();
    for (topic, parts) in table {
        let fault = format!("{topic} needs a list of parts, counted from 1");
        for part in parts.as_array().ok_or(&fault)? {
            let part = part.as_integer().filter(|&part| part > 0).ok_or(&fault)?;
            code += &asked(part - 1, &topic.as_str().into());
        }
    }
    Ok(code)
}

fn literal(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text:?}"),
        Value::Integer(number) => number.to_string(),
        Value::Array(values) => format!("[{}]", values.iter().map(literal).collect::<Vec<_>>().join(", ")),
        other => format!("{other:?}"),
    }
}

/// "nim-sum" as `NimSum`.
fn variant(value: &Value) -> String {
    let capitalised = |word: &str| {
        word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>()
    };
    value.as_str().unwrap_or_default().split('-').map(capitalised).collect()
}
