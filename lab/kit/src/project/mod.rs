//! A new plugin's project, which needs nothing from outside but a compiler or an interpreter.

mod templates;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pathlab_core::{Problem, Role, files};

use self::templates::{HEADER, SOURCES};

/// The headers that any C or C++ plugin may include.
pub const HEADERS: [(&str, &str); 2] =
    [("pathlab.h", HEADER), ("pathlab.hpp", include_str!("../../templates/cpp/pathlab.hpp"))];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
    JavaScript,
}

pub struct Project {
    /// The algorithm's name, as [`slug`](pathlab_core::text::slug) makes one.
    pub name: String,
    pub language: Language,
    pub role: Role,
    pub problem: &'static dyn Problem,
    /// The stock scenario that the project's README suggests.
    pub scenario: &'static str,
    /// Whether a Rust plugin exports the ABI's layouts, which takes a crate from the network.
    pub layouts: bool,
}

impl Project {
    /// The file that holds the algorithm.
    pub fn source(&self) -> &'static str {
        match self.language {
            Language::Rust => "src/lib.rs",
            Language::C => "plugin.c",
            Language::Cpp => "plugin.cpp",
            Language::Python => "plugin.py",
            Language::JavaScript => "plugin.js",
        }
    }

    /// Overwrites nothing. The folder's own README and .gitignore stay, and any other file in the way is an error.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let is_there = |name: &str| folder.join(name).symlink_metadata().is_ok();
        let mut contents = self.contents()?;
        contents
            .retain(|(name, _)| !(["README.md", ".gitignore"].contains(&name.as_str()) && is_there(name)));
        if let Some((name, _)) = contents.iter().find(|(name, _)| is_there(name)) {
            bail!(
                "{} is there already, so nothing was written; name a new folder",
                folder.join(name).display()
            );
        }
        contents.iter().try_for_each(|(name, text)| files::replace(&folder.join(name), text.as_bytes()))
    }

    fn contents(&self) -> Result<Vec<(String, String)>> {
        let (problem, role) = (self.problem.name(), self.role.name());
        ensure!(!self.layouts || self.language == Language::Rust, "only a Rust plugin can export layouts");
        let chosen = templates::choose(self.language, self.role, problem)
            .with_context(|| format!("there is no template for a {problem} {role} in {:?}", self.language))?;
        let words = self.words();
        let fill = |template: &str| {
            let inserts =
                chosen.inserts.iter().copied().chain(words.iter().map(|(key, word)| (*key, word.as_str())));
            inserts.fold(template.to_owned(), |text, (key, insert)| {
                text.replace(&format!("@{key}@\n"), &format!("{}\n", insert.trim_end()))
                    .replace(&format!("@{key}@"), insert)
            })
        };
        let mut contents = vec![(self.source().to_owned(), fill(chosen.source))];
        contents.extend(chosen.files.iter().map(|(name, template)| ((*name).to_owned(), fill(template))));
        match self.language {
            Language::Rust => {
                contents.extend(
                    SOURCES.iter().map(|(name, text)| (format!("pathlab/{name}"), (*text).to_owned())),
                );
            }
            Language::C | Language::Cpp => contents.push(("pathlab.h".into(), HEADER.into())),
            Language::Python | Language::JavaScript => {}
        }
        Ok(contents)
    }

    /// What each `@KEY@` of a template stands for.
    fn words(&self) -> Vec<(&'static str, String)> {
        // With its ending it is never the name of a keyword, of the SDK or of a system library.
        let prefix = if self.name.starts_with(|letter: char| letter.is_ascii_digit()) { "my-" } else { "" };
        let package = format!("{prefix}{}-plugin", self.name);
        let problem = self.problem.name();
        let for_layouts = |text| if self.layouts { text } else { "" };
        let [build, copied, compiler, flags, standard, header] = match self.language {
            Language::Rust => ["cargo build --release", "The SDK in `pathlab/`", "", "", "", ""],
            Language::C => ["make", "`pathlab.h`", "CC", "CFLAGS", "c11", "pathlab.h"],
            Language::Cpp => ["make", "`pathlab.h`", "CXX", "CXXFLAGS", "c++17", "pathlab.hpp"],
            Language::Python | Language::JavaScript => [""; 6],
        };
        let words = [
            ("NAME", self.name.as_str()),
            ("PACKAGE", &package),
            ("LIBRARY", &format!("lib{}.so", package.replace('-', "_"))),
            ("PROBLEM", problem),
            ("SCENARIO", self.scenario),
            ("TYPE", &(problem[..1].to_uppercase() + &problem[1..])),
            ("ROLE", self.role.name()),
            ("SOURCE", self.source()),
            ("VERSION", env!("CARGO_PKG_VERSION")),
            ("BUILD", build),
            ("COPIED", copied),
            ("COMPILER", compiler),
            ("FLAGS", flags),
            ("STANDARD", standard),
            ("HEADER", header),
            ("SDK_FEATURES", for_layouts(r#""layout""#)),
            ("ABI_FEATURES", for_layouts(r#""dep:abi_stable""#)),
            (
                "ABI_DEPENDENCIES",
                for_layouts(
                    r#"abi_stable = { version = "0.11.3", default-features = false, optional = true }"#,
                ),
            ),
        ];
        words.map(|(key, word)| (key, word.to_owned())).into()
    }
}
