use manifest::limits;
use scenario::{Assumption, ImportError, LineFault};

use crate::{cluster, import, nodes, refused};

const SHEET: &str = "name,zone,gpu,rack\nnode1,east,yes,07\nnode2,west,,1.10\n";

#[test]
fn however_it_was_saved() {
    for text in [
        SHEET.to_owned(),
        format!("\u{feff}{}", SHEET.replace('\n', "\r\n")),
        SHEET.replace('\n', "\r"),
        SHEET.replace(',', "\t").replace("name", "Node"),
        format!("sep=;\n{}", SHEET.replace(',', ";")),
        format!("Node,,,\n生产集群,,,\n,,,\n{}", SHEET.replace("name", "节点").replace('\n', ",,\n\n")),
        format!("# 注释\n{}", SHEET.replace(',', " ,\u{a0}")),
        "zone, \"name\", gpu, rack\n\"east\", \"node1\", yes, 07\nwest,node2,\"\",1.10".into(),
        "| name | zone | gpu | rack |\n|---|:-:|---|---|\n| node1 | east | yes | 07 |\n| node2 | west | | 1.10 |".into(),
    ] {
        assert_eq!(nodes(&text), ["node1 gpu=yes rack=07 zone=east", "node2 rack=1.10 zone=west"], "{text}");
    }
}

#[test]
fn bracketed_headings_are_settings_and_the_rest_are_labels() {
    let text =
        "name,cpu,ssd,(CPU),(taints),(cordoned)\nnode1,16,TRUE,500m,a=b:NoSchedule c:PreferNoSchedule,yes";
    assert_eq!(nodes(text), ["node1 cpu=16 ssd=TRUE a=b:NoSchedule c:PreferNoSchedule cordoned"]);
    assert_eq!(cluster(text).snapshot().nodes()[0].node.allocatable["cpu"].millis(), 500);
    assert!(!import(text).unwrap().assumptions.contains(&Assumption::NoTaints));
}

#[test]
fn what_a_spreadsheet_may_have_changed_is_kept_and_pointed_out() {
    let text =
        "name,Zone,cores,cpu,disk,gpu,role,version\na,east,64.0,16,SSD,TRUE,(empty),1.0\nb,,,,ssd,,,1.1";
    assert_eq!(nodes(text)[0], "a Zone=east cores=64.0 cpu=16 disk=SSD gpu=TRUE role= version=1.0");
    let doubts = import(text).unwrap().assumptions.into_iter().filter_map(|assumption| match assumption {
        Assumption::AsWritten { column, doubt, .. } => Some(format!("{column} {doubt:?}")),
        _ => None,
    });
    let expected =
        ["Zone CapitalHeading", "cores DecimalPoint", "cpu Capacity", "disk MixedCase", "gpu CapitalBoolean"];
    assert_eq!(doubts.collect::<Vec<_>>(), expected);
    refused("name,serial\na,1.2E+11", 2, LineFault::Scientific("1.2E+11".into()));
}

#[test]
fn a_memory_without_its_unit_is_kept_and_pointed_out() {
    let slip = |cell: &str| {
        import(&format!("name,(memory)\na,{cell}")).unwrap().assumptions.into_iter().find_map(|assumption| {
            match assumption {
                Assumption::MissingUnit(slip) => Some(format!("{} {}", slip.bytes, slip.meant)),
                _ => None,
            }
        })
    };
    let said = ["16", "100", "7.5", "16384", "16000", "512m"].map(|cell| slip(cell).unwrap());
    assert_eq!(said, ["16 16Gi", "100 100Gi", "7.5 7.5Gi", "16384 16384Mi", "16000 16000Mi", "0.512 512Mi"]);
    assert_eq!(["16Gi", "16G", "512Ki", "17179869184", "0"].map(slip), [const { None }; 5]);
    let in_words = LineFault::CapacityAsLabel { key: "memory".into(), value: "16 GB".into() };
    refused("name,memory\na,16 GB", 2, in_words);
    refused("name,(memory)\na,-1", 2, LineFault::Negative("-1".into()));
}

#[test]
fn a_bad_cell_is_named_with_its_line() {
    let with = |row: &str| format!("title\r\n\r\n{SHEET}\n{row}");
    refused(&with("Total,2"), 7, LineFault::Name("Total".into()));
    refused(&with("node1"), 7, LineFault::RepeatedNode("node1".into()));
    refused(&with("node3,N/A"), 7, LineFault::LabelValue { key: "zone".into(), value: "N/A".into() });
    refused(&with("node3,east,no,1,5"), 7, LineFault::StrayCell("5".into()));
    refused("name,disk type\na,b", 1, LineFault::UnknownColumn("disk type".into()));
    refused("name,zone,zone\na,b,c", 1, LineFault::RepeatedColumn("zone".into()));
    refused("name,(memory)\na,8GB", 2, LineFault::Quantity("8GB".into()));
    refused("name,(taints)\na,gpu", 2, LineFault::Taint("gpu".into()));
}

#[test]
fn what_holds_no_node_or_too_many_is_refused() {
    assert_eq!(import(" \n"), Err(ImportError::Empty));
    assert_eq!(import("name,zone\n"), Err(ImportError::NoNodes));
    assert_eq!(import("machine,zone\na,b"), Err(ImportError::Unrecognised));
    let names: String = (0..=limits::NODES).map(|number| format!("n{number}\n")).collect();
    assert_eq!(import(&format!("name\n{names}")), Err(ImportError::TooManyNodes));
}
