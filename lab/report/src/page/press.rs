//! Turns templates into HTML. Every value is escaped unless it is one of our own fragments.

use std::fmt::Write;

use anyhow::Result;
use minijinja::{Environment, Value};
use pathlab_core::text;

use crate::draw::{Canvas, Looks, SCALE, escape};

/// The most letters of any one text on a page.
const TEXT_LETTERS: usize = 8000;

macro_rules! templates {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../templates/", $name)))),*] };
}

const TEMPLATES: [(&str, &str); 16] = templates![
    "advice.html",
    "alarm.html",
    "base.html",
    "compare.html",
    "failure.html",
    "figure.html",
    "method.html",
    "page.css",
    "page.js",
    "pick.html",
    "picture.html",
    "player.html",
    "player.js",
    "report.html",
    "table.html",
    "trace.html",
];

pub struct Press(Environment<'static>);

/// The bytes that one kind of content may take, so that a page stays under 10 MB whatever the run.
pub struct Ration {
    bytes: usize,
    /// How many pieces had no room.
    pub refused: usize,
}

impl Ration {
    pub fn of_megabytes(megabytes: f64) -> Self {
        Self { bytes: (megabytes * 1e6) as usize, refused: 0 }
    }
}

impl Press {
    pub fn new(looks: &Looks) -> Result<Self> {
        let mut environment = Environment::new();
        environment.set_trim_blocks(true);
        environment.set_lstrip_blocks(true);
        environment.set_formatter(|out, _, value| {
            Ok(match value.as_str() {
                Some(fragment) if value.is_safe() => out.write_str(fragment),
                Some(words) => out.write_str(&as_text(words)),
                None if value.is_none() || value.is_undefined() => Ok(()),
                None => out.write_str(&as_text(&value.to_string())),
            }?)
        });
        for (name, source) in TEMPLATES {
            environment.add_template(name, source)?;
        }
        environment.add_global("markers", Value::from_safe_string(markers(looks)));
        environment.add_global("version", env!("CARGO_PKG_VERSION"));
        let looks = looks.clone();
        environment.add_filter("marked", move |name: &str| {
            let mark = looks
                .find(name)
                .map(|look| format!("<svg class=\"mark\"><use href=\"#m{}\"/></svg>", look.number()));
            Value::from_safe_string(mark.unwrap_or_default() + &as_text(name).replace('[', "<wbr>["))
        });
        Ok(Self(environment))
    }

    pub fn render(&self, template: &str, values: Value) -> Result<String> {
        Ok(self.0.get_template(template)?.render(values)?)
    }

    /// A fragment, if the ration has room for it.
    pub fn part(&self, template: &str, values: Value, ration: &mut Ration) -> Result<Option<Value>> {
        let html = self.render(template, values)?;
        let Some(left) = ration.bytes.checked_sub(html.len()) else {
            ration.refused += 1;
            return Ok(None);
        };
        ration.bytes = left;
        Ok(Some(Value::from_safe_string(html)))
    }

    pub fn parts(
        &self,
        template: &str,
        all: impl IntoIterator<Item = Value>,
        ration: &mut Ration,
    ) -> Result<Vec<Value>> {
        all.into_iter().filter_map(|values| self.part(template, values, ration).transpose()).collect()
    }
}

fn as_text(words: &str) -> String {
    let lines: Vec<String> = text::shortened(words, TEXT_LETTERS).lines().map(text::printable).collect();
    escape(&lines.join("\n"))
}

/// A symbol for each look.
fn markers(looks: &Looks) -> String {
    let mut symbols = String::new();
    for look in looks.used() {
        let (mut canvas, side) = (Canvas::default(), 14.0 * SCALE);
        look.mark(&mut canvas, (7.0, 7.0), 4.6);
        let _ = write!(
            symbols,
            "<symbol id=\"m{}\" viewBox=\"0 0 {side} {side}\">{}</symbol>",
            look.number(),
            canvas.body
        );
    }
    symbols
}
