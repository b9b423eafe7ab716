//! `senet health`, for containers that have no curl.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use super::failure::Failure;
use super::settings::Settings;

const PATIENCE: Duration = Duration::from_secs(5);

pub(super) async fn probe(settings: Settings) -> Result<(), Failure> {
    let unset = || Failure::other("SENET_HTTP_ADDR is not set, so there is no bot to ask");
    let mut address = settings.http_address()?.ok_or_else(unset)?;
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let ask = async {
        let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
        let response = client.get(format!("http://{address}/healthz")).send().await?;
        reqwest::Result::Ok((response.status(), response.text().await?))
    };
    match ask.await {
        Ok((status, _)) if status.is_success() => {}
        Ok((_, cause)) => return Err(Failure::other(format!("unhealthy: {}", cause.trim()))),
        Err(_) => return Err(Failure::other(format!("unhealthy: no bot answers at {address}"))),
    }
    // The exit status is the answer, whether or not anyone reads this.
    writeln!(io::stdout(), "ok").ok();
    Ok(())
}
