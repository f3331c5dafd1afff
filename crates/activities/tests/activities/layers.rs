//! The crate's modules import in one direction only.

use std::{collections::BTreeSet, fs, path::Path};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names in a path, from the crate's root.
type Names = Vec<String>;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// Every path that `tokens` start with. A list in braces, as in `use`, gives several.
fn paths_at(mut names: Names, tokens: &[TokenTree]) -> Vec<Names> {
    match tokens {
        [TokenTree::Ident(name), rest @ ..] => {
            match name.to_string().as_str() {
                "crate" => names.clear(),
                "super" => drop(names.pop()),
                "self" => {}
                name => names.push(name.into()),
            }
            match rest {
                [one, two, rest @ ..] if is(one, ':') && is(two, ':') => paths_at(names, rest),
                _ => vec![names],
            }
        }
        [TokenTree::Group(list), ..] if list.delimiter() == Delimiter::Brace => {
            let items: Vec<TokenTree> = list.stream().into_iter().collect();
            items.split(|token| is(token, ',')).flat_map(|item| paths_at(names.clone(), item)).collect()
        }
        _ => Vec::new(),
    }
}

fn is(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == symbol)
}

/// Every path in `code` that starts with `crate` or `super`, even inside a macro.
fn paths_in(module: &Names, code: TokenStream) -> Vec<Names> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let paths_from = |(index, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => paths_in(module, group.stream()),
        _ if matches!(&tokens[..index], [.., one, two] if is(one, ':') && is(two, ':')) => Vec::new(),
        TokenTree::Ident(name) if name == "crate" || name == "super" => {
            paths_at(module.clone(), &tokens[index..])
        }
        _ => Vec::new(),
    };
    tokens.iter().enumerate().flat_map(paths_from).collect()
}

/// Each module in `folder` and below it, paired with each path that it uses.
fn imports(folder: &Names) -> Vec<(Names, Names)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(SOURCE).join(folder.join("/"))).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut module = folder.clone();
        module.extend(Some(name).filter(|name| name != "mod" && name != "lib"));
        if file.is_dir() {
            found.extend(imports(&module));
        } else {
            let code = fs::read_to_string(&file).unwrap().parse().unwrap();
            found.extend(paths_in(&module, code).into_iter().map(|path| (module.clone(), path)));
        }
    }
    found
}

#[test]
fn nested_and_relative_imports_are_found() {
    let code = "use crate::{a::{self, B}, c}; fn f() { super::super::d::e(); }".parse().unwrap();
    let paths = paths_in(&vec!["x".into(), "y".into(), "z".into()], code);
    assert_eq!(paths.iter().map(|path| path.join("::")).collect::<Vec<_>>(), ["a", "a::B", "c", "x::d::e"]);
}

#[test]
fn a_top_level_module_imports_only_from_those_above_it() {
    let root = fs::read_to_string(format!("{SOURCE}/lib.rs")).unwrap();
    let order: Vec<&str> = root
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    let place =
        |names: &Names| order.iter().position(|module| Some(*module) == names.first().map(String::as_str));
    let mut imports = imports(&Vec::new());
    assert!(
        order.len() > 1
            && imports.iter().any(|(module, path)| place(module) > place(path) && place(path).is_some())
    );
    imports.retain(|(module, path)| place(module) < place(path));
    assert_eq!(imports, []);
}

#[test]
fn no_two_sibling_folders_import_each_other() {
    let siblings = |(module, path): (Names, Names)| {
        let depth = module.iter().zip(&path).position(|(one, other)| one != other)?;
        let pair = (module[..=depth].join("/"), path[..=depth].join("/"));
        [&pair.0, &pair.1].iter().all(|folder| Path::new(SOURCE).join(folder).is_dir()).then_some(pair)
    };
    let pairs: BTreeSet<(String, String)> = imports(&Vec::new()).into_iter().filter_map(siblings).collect();
    assert!(pairs.iter().any(|(folder, _)| folder.contains('/')));
    let mutual: Vec<_> =
        pairs.iter().filter(|(one, other)| pairs.contains(&(other.clone(), one.clone()))).collect();
    assert!(mutual.is_empty(), "{mutual:?}");
}
