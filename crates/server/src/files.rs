//! Answers requests for the site's files. tower-http chooses the copy, and handles ranges and tags.

use std::{
    future::{Ready, ready},
    io::{self, Cursor, SeekFrom},
    path::{Path, PathBuf},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::SystemTime,
};

use baghchal_site::names::has_hash;
use bytes::Bytes;
use hyper::{
    Request, Response, StatusCode,
    body::Incoming,
    header::{self, HeaderValue},
};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata, ServeDir, ServeFileSystemResponseBody};
use tower_service::Service;

use crate::site::Site;

#[derive(Clone)]
pub struct Files {
    site: Arc<Site>,
    /// Every file's date. A start may bring another release, and nothing else changes a file.
    started: SystemTime,
}

impl Files {
    pub fn new(site: Site) -> Self {
        Self { site: Arc::new(site), started: SystemTime::now() }
    }

    pub async fn answer(
        &self,
        request: Request<Incoming>,
    ) -> Response<ServeFileSystemResponseBody> {
        let never_changes = has_hash(request.uri().path());
        let mut service =
            ServeDir::with_backend("", self.clone()).precompressed_br().precompressed_gzip();
        let Ok(mut response) = service.call(request).await;

        // On plain HTTP a phone has no offline store, and would fetch Master's data again and
        // again.
        let is_found =
            response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
        let caching =
            if is_found && never_changes { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = response.headers_mut();
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response
    }

    /// The site has one folder, and tower-http begins each path with a dot.
    fn find(&self, path: &Path) -> io::Result<Entry> {
        let name = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
        let is_folder = name.is_empty();
        let content = match self.site.files().get(&*name) {
            Some(content) => content.clone(),
            None if is_folder => Bytes::new(),
            None => return Err(io::ErrorKind::NotFound.into()),
        };
        Ok(Entry { content: Cursor::new(content), is_folder, date: self.started })
    }
}

impl Backend for Files {
    type File = Entry;
    type Metadata = Entry;
    type OpenFuture = Ready<io::Result<Entry>>;
    type MetadataFuture = Ready<io::Result<Entry>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.find(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.find(&path))
    }
}

#[derive(Clone)]
pub struct Entry {
    content: Cursor<Bytes>,
    is_folder: bool,
    date: SystemTime,
}

impl Metadata for Entry {
    fn is_dir(&self) -> bool {
        self.is_folder
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.date)
    }

    fn len(&self) -> u64 {
        self.content.get_ref().len() as u64
    }
}

impl File for Entry {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Entry {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.content).poll_read(context, buffer)
    }
}

impl AsyncSeek for Entry {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.content).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.content).poll_complete(context)
    }
}
