use manifest::{Effect, Quantity, ResourceType, parse_selector, parse_taint, parse_taint_removal};

#[test]
fn selectors() {
    let shown = |text| parse_selector(text).map(|selector| selector.to_string());
    assert_eq!(shown(" b==2 ,a in (y, x),!c,d,e!=,f>3").unwrap(), "a in (x,y),b=2,!c,d,e notin (),f>3");
    assert_eq!(shown("a=1,a=2").unwrap(), "a=1,a in (2)");
    assert!(parse_selector("").unwrap().is_empty());
    for (text, error) in [
        ("a=1,", "found '', expected: identifier after ','"),
        ("a=1 b=2", "found 'b', expected: ',' or 'end of string'"),
        ("=1", "found '=', expected: !, identifier, or 'end of string'"),
        ("a in x", "unable to parse requirement: found 'x' expected: '('"),
        ("a b", "unable to parse requirement: found 'b', expected: in, notin, =, ==, !=, gt, lt"),
    ] {
        assert_eq!(shown(text).unwrap_err(), error);
    }
}

#[test]
fn taints() {
    for text in ["gpu=yes:NoSchedule", "example.com/spot:NoExecute"] {
        assert_eq!(parse_taint(text).unwrap().to_string(), text);
    }
    assert_eq!(
        parse_taint("key=1:NoRun").unwrap_err(),
        "invalid taint effect: NoRun, unsupported taint effect"
    );
    assert_eq!(parse_taint("key").unwrap_err(), "invalid taint spec: key");
    assert_eq!(parse_taint_removal("key"), Ok(("key".into(), None)));
    assert_eq!(parse_taint_removal("key=1:NoExecute"), Ok(("key".into(), Some(Effect::NoExecute))));
}

#[test]
fn quantities_print_in_canonical_form() {
    for (text, canonical) in [
        ("0.5", "500m"),
        ("1000m", "1"),
        ("1.5Gi", "1536Mi"),
        ("1024Mi", "1Gi"),
        ("1000k", "1M"),
        ("1e3", "1e3"),
    ] {
        assert_eq!(Quantity::parse(text).unwrap().to_string(), canonical);
    }
    for text in ["", "lots", "1K", "512MB", "1.2.3", "1 Gi"] {
        assert_eq!(Quantity::parse(text), None, "{text}");
    }
}

#[test]
fn kinds_by_the_names_that_people_type() {
    let kind = |typed| ResourceType::by_name(typed).map(|known| known.kind);
    for typed in ["deploy", "Deployment", "deployments.apps", "deployments.v1.apps"] {
        assert_eq!(kind(typed), Some("Deployment"));
    }
    assert_eq!((kind("pods.apps"), kind("podz")), (None, None));
}
