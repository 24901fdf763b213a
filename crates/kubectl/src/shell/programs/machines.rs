//! What happens to a cluster from outside its API: time passes, and machines are switched off.

use super::Call;
use crate::error::{Error, Result};
use crate::{api, time};

pub(super) async fn sleep(call: &mut Call<'_, '_>) -> Result {
    if call.arguments.is_empty() {
        return Err(call.error("missing operand"));
    }
    let mut total = 0.0;
    for argument in call.arguments {
        let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0), ('d', 86400.0)];
        let suffixed = units.iter().find_map(|(suffix, unit)| Some((argument.strip_suffix(*suffix)?, *unit)));
        let (number, unit) = suffixed.unwrap_or((argument, 1.0));
        let number = time::decimal(number)
            .ok_or_else(|| call.error(&format!("invalid time interval '{argument}'")))?;
        total += number * unit;
    }
    if total > time::LONGEST_WAIT as f64 {
        return Err(Error::limit("sleep is limited to 365 days"));
    }
    call.process.shell.cluster.advance(total.ceil() as u64).await;
    Ok(())
}

pub(super) async fn power(call: &mut Call<'_, '_>) -> Result {
    let nodes = call.options("")?.operands;
    if nodes.is_empty() {
        return Err(call.error("name the node"));
    }
    let (cluster, on) = (&mut call.process.shell.cluster, call.name == "poweron");
    for node in nodes {
        let node = node.strip_prefix("node/").unwrap_or(&node);
        match cluster.set_power(node, on) {
            Ok(()) => call.out.say(&format!("node/{node} powered {}", if on { "on" } else { "off" })),
            Err(error) => api::server_error(&error, "").report(call.out),
        }
    }
    if !call.out.stdout.is_empty() {
        time::after_change(cluster).await;
    }
    Ok(())
}
