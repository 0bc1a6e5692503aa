//! What a reader does with the pages, in any browser and at any width.

use std::{fs, path::PathBuf};

use pathlab_report::Changes;
use pathlab_results::{AlgorithmRecord, Exhibit, Manifest, Row, Status};
use serde_json::json;

use super::Browser;
use crate::runs::{PICTURE, Run, failed, many_rows, replays, row, subject};

const LONG_NAME: &str = "bidirectional-search-with-landmarks[landmarks=16]";
const FAILURES: usize = 11;

pub struct Pages {
    report: PathBuf,
    comparison: PathBuf,
    _run: Run,
}

impl Pages {
    /// `rough` is the fastest, with longer answers. `broken` is wrong on every instance of a problem of its own.
    pub fn new() -> Self {
        let mut rows = many_rows(&["rough", "alpha", "beta", LONG_NAME]);
        rows.iter_mut().for_each(|row| row.excess = Some(if row.algorithm == "rough" { 0.25 } else { 0.0 }));
        let wrong = |number: usize| Row { problem: "other".into(), ..row("broken", &number.to_string(), 0) };
        rows.extend(
            (0..FAILURES).map(|number| failed(wrong(number), Status::Wrong, "move 3 goes through a wall")),
        );
        rows.push(failed(Row { algorithm: "late".into(), ..wrong(0) }, Status::Timeout, "over 1 s"));

        let names: Vec<String> = (2..22).map(|number| format!("traced-{number}")).collect();
        let (mut stage, replays) =
            replays(&Vec::from_iter(["alpha", "beta"].into_iter().chain(names.iter().map(String::as_str))));
        stage.height = 80.0;
        let mut exhibits = vec![Exhibit::Player { subject: subject("small"), stage, replays }];
        exhibits.extend(["alpha", "beta"].map(|name| Exhibit::Gallery {
            subject: subject("g"),
            generator: name.into(),
            picture: PICTURE.into(),
        }));
        exhibits.extend((0..FAILURES).map(|number| Exhibit::Failure {
            subject: subject(&number.to_string()),
            algorithm: "broken".into(),
            cause: "move 3 goes through a wall".into(),
            given: Some(PICTURE.into()),
            right: Some(PICTURE.into()),
            command: format!("pathlab solve 'a <b>.maze' --seed {number}"),
        }));
        let optimal = |name: &str| AlgorithmRecord {
            name: name.into(),
            problem: "puzzle".into(),
            claims: vec!["optimal".into()],
            stock: name == "alpha",
            ..AlgorithmRecord::default()
        };
        let manifest = Manifest { algorithms: ["alpha", "beta"].map(optimal).into(), ..Manifest::default() };
        let run = Run::of(&rows).with_exhibits(&exhibits).with_manifest(manifest);
        let comparison = Changes::between(&run.folder(), &run.folder(), &[], None).unwrap().page().unwrap();
        fs::write(run.path("compare.html"), comparison).unwrap();
        Self { report: run.report().page, comparison: run.path("compare.html"), _run: run }
    }
}

pub fn main_checks(browser: &mut dyn Browser, pages: &Pages, width: u32) {
    browser.open(&pages.report, width);
    every_number_can_be_read(browser);
    the_player_keeps_its_controls_and_draws_only_what_is_in_view(browser);
    the_filter_narrows_everything_and_keeps_the_place(browser);
    browser.open(&pages.report, width);
    the_address_holds_the_view(browser, pages, width);
}

pub fn further_checks(browser: &mut dyn Browser, pages: &Pages, width: u32) {
    browser.open(&pages.report, width);
    the_pick_states_its_lead_and_the_others_are_set_apart(browser);
    each_failure_has_a_picture_and_a_command(browser);

    browser.open(&pages.comparison, width);
    browser.expect("$('.banner').innerText.includes('Both have the same 12 failures') && !$('.banner.good')");
    assert_eq!(
        browser.ask("shown('#same-failures td.name').map((cell) => cell.textContent)"),
        json!(["broken", "late"])
    );
}

fn every_number_can_be_read(browser: &mut dyn Browser) {
    // At some position of the table, both ends of a cell must be what is on top.
    let covered = "shown('#group-0 table tr:last-child td.number').filter((cell) => ['start', 'end'].every((inline) => {
        cell.scrollIntoView({block: 'center', inline});
        const {left, right, top, bottom} = cell.getBoundingClientRect();
        return [left + 4, right - 4].some((x) => document.elementFromPoint(x, (top + bottom) / 2) !== cell);
    })).map((cell) => cell.textContent)";
    assert_eq!(browser.ask(covered), json!([]));
    browser.ask("$('#group-0 .scroll').scrollTo(0, 0)");
    browser.expect("box('#group-0 td.name').width < 0.36 * innerWidth && box('#group-0 td:nth-child(5)').right < innerWidth");
    browser.expect("document.documentElement.scrollWidth <= innerWidth");
}

fn the_pick_states_its_lead_and_the_others_are_set_apart(browser: &mut dyn Browser) {
    let pick = browser.ask("$('.picks .pick[data-name=alpha]').innerText").to_string();
    assert!(pick.contains("% faster than beta (95% interval 1."), "{pick}");
    let rows = "shown('#group-0 tbody tr').map((row) => (row.querySelector('.name') ?? row).textContent)";
    assert_eq!(
        browser.ask(rows),
        json!(["alpha", "beta", "Optimal here, but not claimed to be", LONG_NAME, "Longer answers", "rough"])
    );
    browser.expect("$('#group-0 tr[data-name=alpha]').textContent.includes('optimal')");
    browser.expect("$('#group-0 tr[data-name=rough]').textContent.includes('25.0% longer')");
}

fn the_filter_narrows_everything_and_keeps_the_place(browser: &mut dyn Browser) {
    browser.ask("$('#group-0 .figures').scrollIntoView({block: 'start'})");
    let place = "box('#group-0 .figures').top";
    let before = browser.ask(place).as_f64().unwrap();
    browser.click("#filter");
    browser.type_text("beta");
    browser.expect(&format!("Math.abs({place} - {before}) < 3"));

    let names = "[...new Set(shown('[data-name]:not(g)').map((item) => item.dataset.name))]";
    assert_eq!(browser.ask(names), json!(["beta"]));
    let left = "['.user-ranks li', '.screens figure', '.pictures figure', '.failure', '#unfinished details', '.pick[data-name]']
        .map((selector) => shown(selector).length)";
    assert_eq!(browser.ask(left), json!([2, 1, 1, 0, 0, 0]));
    browser.expect("getComputedStyle($('#failures'), '::after').content.includes('matches the filter')");

    let strong = "$$('#group-0 .card:first-child .chart g[data-name]').filter((one) => getComputedStyle(one).opacity === '1')
        .map((one) => one.dataset.name).join()";
    browser.expect(&format!("{strong} === 'beta'"));
    browser.point_at("#group-0 .chart g[data-name=alpha] text", false);
    browser.expect(&format!("{strong} === 'alpha'"));

    browser.click("#filter");
    browser.type_text("zz");
    browser.expect("shown('#filter-status')[0].value.startsWith('No algorithm matches')");
}

fn the_address_holds_the_view(browser: &mut dyn Browser, pages: &Pages, width: u32) {
    let view = "[shown('article.panel')[0].id, $('.tabs a[aria-current=true]').hash, $('#filter').value,
        shown('article.panel')[0].querySelectorAll('table')[0].querySelectorAll('tr[data-name]:not(.filtered-out)').length,
        getComputedStyle(document.documentElement).colorScheme].join()";
    let is = |expected: &str| format!("{view} === '{expected}'");
    let (first, second) = (is("group-0,#group-0,,4,light dark"), is("group-1,#group-1,alp,1,dark"));
    browser.expect(&first);
    browser.click(".tabs a[href='#group-1']");
    browser.click("#theme");
    browser.click("#filter");
    browser.type_text("alp");
    browser.expect(&second);
    let link = browser.ask("location.href");

    browser.navigate(&format!("file://{}", pages.comparison.display()));
    browser.back();
    browser.expect(&second);
    browser.back();
    browser.expect(&first);

    browser.go(link.as_str().unwrap(), width);
    browser.expect(&second);
}

fn the_player_keeps_its_controls_and_draws_only_what_is_in_view(browser: &mut dyn Browser) {
    let drawn = "$$('canvas').filter((canvas) => canvas.width > 0).length";
    browser.ask("scrollTo(0, 0)");
    browser.expect(&format!("{drawn} === 0"));
    browser.ask("$('.screens figure:last-child').scrollIntoView({block: 'end'})");
    browser.expect("$('.screens figure:last-child canvas').width > 0 && $('.screens canvas').width === 0");
    browser.expect("$$('canvas').reduce((bytes, {width, height}) => bytes + 4 * width * height, 0) < 10e6");
    browser.expect("document.elementFromPoint(box('.controls button').x + 9, box('.controls button').y + 9) === $('.controls button')");
    assert_eq!(
        browser.ask("shown('.legend li').map((item) => item.className)"),
        json!(["visited", "start", "goal", "path"])
    );
}

fn each_failure_has_a_picture_and_a_command(browser: &mut dyn Browser) {
    browser.click(".failure summary");
    assert_eq!(
        browser.ask("[shown('.case img').length / 2, shown('.case .command button').length]"),
        json!([FAILURES, FAILURES])
    );
    browser.click(".case .enlarge");
    browser
        .expect("box('#viewer img').width > 0.8 * innerWidth && $('#viewer img').src === $('.case img').src");
    browser.click("#viewer img");
    browser.expect("box('#viewer img').width > 3 * innerWidth");
    browser.click("#viewer button");

    browser.click(".case .command button");
    browser.expect("$('.case .command button').textContent === 'Copied'");
    assert_eq!(browser.ask("navigator.clipboard.readText()"), "pathlab solve 'a <b>.maze' --seed 0");
}
