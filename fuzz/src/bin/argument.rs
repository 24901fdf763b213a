//! The small languages of a command's arguments. The first line names one, and the rest is written in it. Any text can
//! be given to each, a quoted text arrives whole, and a value prints as something that reads back the same.
#![no_main]

use futures_lite::future::block_on;
use kubectl::{Files, Shell, quote};
use manifest::{Quantity, parse_selector, parse_taint, parse_taint_removal};
use podplace_fuzz::CLUSTER;

const TABLE: &str = "NAME   READY  AGE\nweb-1  1/1    5m\n\n数据库  0/1    -2.5e3\na,b:c\td\n";

/// The quoted argument takes the place of `ARG`.
const COMMANDS: [(&str, &str); 19] = [
    ("awk", "awk ARG table"),
    ("sed", "sed ARG table; sed -E ARG table"),
    ("grep", "grep -o ARG table; grep -Eiw ARG table"),
    ("cut", "cut -d' ' -f ARG table; cut -c ARG table"),
    ("tr", "tr ARG x-z < table; tr -s a-z ARG < table"),
    ("sort", "sort -k ARG table"),
    ("printf", "printf ARG 1 数 -2.5; echo -e ARG"),
    ("jsonpath", "kubectl get pods -o jsonpath=ARG"),
    ("columns", "kubectl get nodes -o custom-columns=ARG"),
    ("sort-by", "kubectl get nodes --sort-by=ARG"),
    ("template", "kubectl get nodes -o go-template=ARG; kubectl get nodes -o json | jq ARG"),
    ("fields", "kubectl get pods --field-selector=ARG"),
    ("patch", "kubectl patch deployment web -p ARG"),
    ("merge-patch", "kubectl patch node node1 --type=merge -p ARG"),
    ("json-patch", "kubectl patch deployment web --type=json -p ARG"),
    ("wait", "kubectl wait deployment/web --timeout=1s --for=ARG"),
    ("duration", "kubectl wait deployment/web --for=delete --timeout=ARG; sleep ARG"),
    ("resources", "kubectl set resources deployment web --requests=ARG"),
    ("explain", "kubectl explain ARG"),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| podplace_fuzz::run(bytes, check));

fn check(input: &str) {
    let Some((language, text)) = input.split_once('\n') else { return };
    match language {
        "quantity" => quantity(text),
        "selector" => selector(text),
        "taint" => taint(text),
        // The shell takes a carriage return for the end of a line.
        "word" if !text.contains('\r') => assert_eq!(output("printf %s ARG", text), text),
        _ => COMMANDS.iter().filter(|it| it.0 == language).for_each(|it| drop(output(it.1, text))),
    }
}

fn output(command: &str, argument: &str) -> String {
    let mut shell = Shell::new(CLUSTER.clone(), Files::from([("table".into(), TABLE.into())]));
    block_on(shell.run(&command.replace("ARG", &quote(argument)))).stdout
}

fn quantity(text: &str) {
    let Some(amount) = Quantity::parse(text) else { return };
    assert_eq!(Quantity::parse(&amount.to_string()), Some(amount));
    assert!(amount.millis().unsigned_abs() >= amount.value().unsigned_abs());
    assert_eq!((amount + amount).is_negative(), amount.is_negative());
}

fn selector(text: &str) {
    if let Ok(selector) = parse_selector(text) {
        let printed = selector.to_string();
        assert_eq!(parse_selector(&printed).map(|again| again.to_string()), Ok(printed));
    }
    for case in whatif::Nodes::parse(text).iter().flat_map(|nodes| nodes.cases(&CLUSTER, Some("zone"))) {
        let again = whatif::Nodes::parse(&case.selector).expect("our own selector").cases(&CLUSTER, None);
        assert_eq!(Vec::from_iter(again.into_iter().map(|it| it.nodes)), [case.nodes]);
    }
}

fn taint(text: &str) {
    let _ = parse_taint_removal(text);
    if let Ok(taint) = parse_taint(text) {
        assert_eq!(parse_taint(&taint.to_string()), Ok(taint));
    }
}
