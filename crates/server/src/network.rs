//! This computer's addresses on its networks.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::{Context, Result};

/// The one that a phone is likeliest to reach comes first.
pub fn network_addresses() -> Result<Vec<Ipv4Addr>> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs().context("cannot list the network's addresses")? {
        if let IpAddr::V4(address) = interface.ip() {
            addresses.push(address);
        }
    }
    Ok(likeliest_first(addresses))
}

fn likeliest_first(mut addresses: Vec<Ipv4Addr>) -> Vec<Ipv4Addr> {
    addresses.retain(|address| !address.is_loopback());
    addresses.sort_by_key(|&address| unlikeliness(address));
    addresses
}

/// Routers and hotspots mostly give out the first two ranges. Containers take theirs from 172.
fn unlikeliness(address: Ipv4Addr) -> u8 {
    match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [169, 254, ..] => 3,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_routers_address_comes_before_a_containers_and_loopback_is_left_out() {
        let container = Ipv4Addr::new(172, 17, 0, 1);
        let router = Ipv4Addr::new(192, 168, 1, 5);
        assert_eq!(
            likeliest_first(vec![Ipv4Addr::LOCALHOST, container, router]),
            [router, container]
        );
    }
}
