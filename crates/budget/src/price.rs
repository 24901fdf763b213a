//! What each piece of work costs. A step is about a nanosecond of a native release build.
//!
//! The `bombs` benchmark holds these against the clock: a runaway that takes too long there does something that is
//! missing here, or too cheap.

#[derive(Clone, Copy, Debug)]
pub struct Price(pub u64);

// Text.
pub const COPIED_BYTE: Price = Price(1);
/// A byte that is looked at, by a filter or a printer.
pub const SCANNED_BYTE: Price = Price(8);
pub const PARSED_BYTE: Price = Price(25);
/// A line, a word or a cell that is handled apart from the others.
pub const PIECE: Price = Price(100);
/// Two short things compared, in a search of a list.
pub const COMPARISON: Price = Price(6);
/// One state of a regular expression, at one byte.
pub const PATTERN_STATE: Price = Price(8);

// The shell.
pub const COMMAND: Price = Price(1_000);
pub const KUBECTL: Price = Price(10_000);
/// An object that a verb finds, or fails to.
pub const SELECTED_OBJECT: Price = Price(4_000);

// Documents. A value is a scalar, a list or a map.
pub const COPIED_VALUE: Price = Price(110);
pub const PARSED_VALUE: Price = Price(700);
pub const ADMITTED_VALUE: Price = Price(600);
/// A field found by its path.
pub const LOOKUP: Price = Price(50);
/// Two items of a list compared by a field.
pub const MERGED_PAIR: Price = Price(80);

// The cluster.
/// An entry of an index that is visited or copied.
pub const ENTRY: Price = Price(20);
/// An entry that is put in an index or taken out, and what one names, looked up by its key.
pub const INDEXED_ENTRY: Price = Price(1_200);
pub const FOUND_ENTRY: Price = Price(300);
/// A pod that its controller or its node goes through.
pub const COUNTED_POD: Price = Price(12);
/// A controller's, the scheduler's or a kubelet's turn.
pub const TURN: Price = Price(4_000);
/// An object that its owner looks at.
pub const DEPENDENT: Price = Price(1_000);
pub const POD_WRITE: Price = Price(5_000);
/// A pod's status, a node's status or an event, written out.
pub const RENDERING: Price = Price(10_000);

// The scheduler.
/// All the plugins prepared for a pod, or a pod counted on its node.
pub const PREPARATION: Price = Price(700);
pub const FILTERED_NODE: Price = Price(50);
pub const SCORED_NODE: Price = Price(60);
/// One rule on one node.
pub const RULE: Price = Price(6);
/// All that the scheduler has to say about one node, and about one requirement on it.
pub const TRACED_NODE: Price = Price(8_000);
pub const TRACED_RULE: Price = Price(700);
