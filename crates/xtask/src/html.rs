//! The page's security policy, and the hashes in it.

use anyhow::Result;
use baghchal_site::page::CONNECT_SOURCES;
use base64::{Engine, prelude::BASE64_STANDARD};
use regex_lite::Regex;
use sha2::{Digest, Sha256};

/// A policy that allows the site's own files, exactly the inline code now in the page, and no more.
pub fn security_policy(page: &str) -> Result<String> {
    let policy = [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", inline_hashes(page, "script")?),
        &format!("style-src 'self'{}", inline_hashes(page, "style")?),
        // Yew positions things with `style` attributes.
        "style-src-attr 'unsafe-inline'",
        "img-src 'self' data:",
        CONNECT_SOURCES,
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; ");
    Ok(format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#))
}

/// A hash in the form that policies and `integrity` options share.
pub fn integrity(content: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}

fn inline_hashes(page: &str, tag: &str) -> Result<String> {
    let elements = Regex::new(&format!("(?s)<{tag}[^>]*>(.*?)</{tag}>"))?;
    let bodies = elements.captures_iter(page).map(|element| element[1].to_owned());
    Ok(bodies
        .filter(|body| !body.is_empty())
        // Browsers hash the text after parsing, which turns CRLF into LF.
        .map(|body| format!(" '{}'", integrity(body.replace("\r\n", "\n").as_bytes())))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_allows_inline_code_by_its_hash_alone() {
        let page = "<script src=a.js></script><script type=module>abc</script>";
        let expected = "script-src 'self' 'wasm-unsafe-eval' \
            'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='; style-src 'self';";
        assert!(security_policy(page).unwrap().contains(expected));
    }
}
