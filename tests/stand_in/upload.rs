//! A request's body: JSON alone, or JSON with files as a multipart form.

use axum::body::Bytes;
use serde_json::Value;

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

#[derive(Default)]
pub(super) struct Upload {
    pub body: Value,
    pub files: Vec<File>,
}

impl Upload {
    /// `None` if the bytes are not what their content type says.
    pub fn read(content_type: &str, bytes: Bytes) -> Option<Upload> {
        if bytes.is_empty() {
            return Some(Upload::default());
        }
        if content_type.starts_with("application/json") {
            return Some(Upload { body: serde_json::from_slice(&bytes).ok()?, files: Vec::new() });
        }
        let boundary = content_type.strip_prefix("multipart/form-data; boundary=")?;
        let (_, mut rest) = cut(&bytes, &format!("--{boundary}"))?;
        let mut upload = Upload::default();
        while let Some((part, after)) = cut(&rest, &format!("\r\n--{boundary}")) {
            let (headers, bytes) = cut(&part, "\r\n\r\n")?;
            let headers = std::str::from_utf8(&headers).ok()?;
            if headers.contains("name=\"payload_json\"") {
                upload.body = serde_json::from_slice(&bytes).ok()?;
            } else {
                let (name, _) = headers.split_once("filename=\"")?.1.split_once('"')?;
                upload.files.push(File { name: name.into(), bytes });
            }
            rest = after;
        }
        rest.starts_with(b"--").then_some(upload)
    }
}

/// What comes before the marker, and what comes after.
fn cut(bytes: &Bytes, marker: &str) -> Option<(Bytes, Bytes)> {
    let at = bytes.windows(marker.len()).position(|window| window == marker.as_bytes())?;
    Some((bytes.slice(..at), bytes.slice(at + marker.len()..)))
}
