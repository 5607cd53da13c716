//! Drives headless Chromium through its debugging protocol, over a pipe.

use crate::kit::{PATIENCE, until};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use std::process::Stdio;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    process::{Child, ChildStdin, ChildStdout, Command},
};

const FLAGS: [&str; 11] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--hide-scrollbars",
    "--no-proxy-server",
    // One name leads to loopback, as after DNS rebinding, and no other leads anywhere.
    "--host-resolver-rules=MAP rebound.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub(crate) struct Browser {
    to: ChildStdin,
    from: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    /// Exceptions, console errors and breaches of the content security policy.
    pub(crate) problems: Vec<String>,
    /// Every URL that a page asked for.
    pub(crate) requests: Vec<String>,
    _process: Child,
    _profile: tempfile::TempDir,
}

fn program() -> std::path::PathBuf {
    if let Some(chosen) = std::env::var_os("FF_TEST_CHROMIUM") {
        return chosen.into();
    }
    let path = std::env::var_os("PATH").unwrap_or_default();
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let found = std::env::split_paths(&path).flat_map(|dir| names.map(|name| dir.join(name)));
    found.into_iter().find(|file| file.is_file()).expect("install Chromium, and put it on PATH")
}

impl Browser {
    pub(crate) async fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        // Chromium reads the protocol on descriptor 3, and writes it on 4.
        let mut process = Command::new("sh")
            .args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#])
            .arg(program())
            .args(FLAGS)
            .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let mut browser = Self {
            to: process.stdin.take().unwrap(),
            from: BufReader::new(process.stdout.take().unwrap()),
            session: None,
            calls: 0,
            problems: Vec::new(),
            requests: Vec::new(),
            _process: process,
            _profile: profile,
        };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"})).await;
        let attach = json!({"targetId": tab["targetId"], "flatten": true});
        browser.session =
            Some(browser.call("Target.attachToTarget", attach).await["sessionId"].take());
        for domain in ["Log", "Runtime", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({})).await;
        }
        browser.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true})).await;
        browser.resize(1280, 800).await;
        browser
    }

    /// The whole answer, which may be an error.
    async fn exchange(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        self.to.write_all(format!("{message}\0").as_bytes()).await.unwrap();
        loop {
            let mut bytes = Vec::new();
            let read = tokio::time::timeout(PATIENCE, self.from.read_until(0, &mut bytes)).await;
            read.expect("Chromium answers").unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium has ended");
            let answer: Value = serde_json::from_slice(&bytes).unwrap();
            let params = &answer["params"];
            match answer["method"].as_str() {
                None if answer["id"] == self.calls => return answer,
                Some("Runtime.exceptionThrown") => self.problems.push(params.to_string()),
                Some("Log.entryAdded") if params["entry"]["level"] == "error" => {
                    self.problems.push(params["entry"].to_string());
                }
                Some("Network.requestWillBeSent") => {
                    self.requests.push(params["request"]["url"].as_str().unwrap().into());
                }
                _ => {}
            }
        }
    }

    async fn call(&mut self, method: &str, params: Value) -> Value {
        let mut answer = self.exchange(method, params).await;
        assert!(answer["error"].is_null(), "{method}: {answer}");
        answer["result"].take()
    }

    /// The value of an expression in the page. It is null if that throws, or if the page is replaced.
    pub(crate) async fn eval(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        self.exchange("Runtime.evaluate", params).await["result"]["result"]["value"].take()
    }

    pub(crate) async fn wait_for(&mut self, condition: &str) {
        let loaded = format!("document.readyState == 'complete' && Boolean({condition})");
        println!("waiting for {condition}");
        until(async || self.eval(&loaded).await == true).await;
    }

    pub(crate) async fn wait_for_text(&mut self, text: &str) {
        self.wait_for(&format!("document.body.innerText.includes({})", json!(text))).await;
    }

    pub(crate) async fn open(&mut self, url: &str) {
        self.eval("window.left = true").await;
        let begun = self.call("Page.navigate", json!({"url": url})).await;
        assert!(begun["errorText"].is_null(), "{url}: {begun}");
        self.wait_for("!window.left").await;
    }

    /// Presses `Tab`, `Enter`, `Escape` or the key of one character.
    pub(crate) async fn press(&mut self, key: &str) {
        let (code, text) = match key {
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            "Escape" => (27, ""),
            " " => (32, key),
            _ => (0, key),
        };
        for (phase, text) in [("keyDown", text), ("keyUp", "")] {
            let event =
                json!({"type": phase, "key": key, "text": text, "windowsVirtualKeyCode": code});
            self.call("Input.dispatchKeyEvent", event).await;
        }
    }

    pub(crate) async fn write(&mut self, text: &str) {
        self.call("Input.insertText", json!({"text": text})).await;
    }

    /// Presses Tab until the focus is on the control with this label.
    pub(crate) async fn tab_to(&mut self, label: &str) {
        let focused = "(e => e.ariaLabel ?? e.textContent)(document.activeElement).trim()";
        for _ in 0..100 {
            if self.eval(focused).await == label {
                return;
            }
            self.press("Tab").await;
        }
        panic!("the keyboard does not reach {label:?}");
    }

    pub(crate) async fn resize(&mut self, width: u64, height: u64) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", size).await;
    }

    /// Sets the system's scheme: `light` or `dark`.
    pub(crate) async fn prefer(&mut self, scheme: &str) {
        let features = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
        self.call("Emulation.setEmulatedMedia", features).await;
    }

    /// Saves the whole page in the folder that `FF_SCREENSHOTS` names, for a person to look at.
    pub(crate) async fn picture(&mut self, name: &str) {
        let Some(folder) = std::env::var_os("FF_SCREENSHOTS") else { return };
        let whole = "({x: 0, y: 0, scale: 1, width: innerWidth, height: Math.max(600, document.body.scrollHeight)})";
        let params = json!({"clip": self.eval(whole).await, "captureBeyondViewport": true});
        let shot = self.call("Page.captureScreenshot", params).await;
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        std::fs::write(std::path::Path::new(&folder).join(format!("{name}.png")), png).unwrap();
    }

    /// Chromium ends when its pipe closes.
    pub(crate) async fn close(mut self) {
        drop(self.to);
        tokio::time::timeout(PATIENCE, self._process.wait()).await.unwrap().unwrap();
    }
}
