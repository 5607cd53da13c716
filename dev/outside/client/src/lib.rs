//! A library that enqueues through whatever engine its application gives it, and reads handles and errors.

use ff_core::{ExecutionId, Operations, Result, Span, contracts::EnqueueArgs, contracts::Options};
use std::sync::Arc;

/// Sends reminders.
pub struct Reminders(pub Arc<dyn Operations>);

impl Reminders {
    /// Reminds a user in an hour, once however often it is called.
    pub async fn remind(&self, user: u64) -> Result<ExecutionId> {
        let options = Options::new().delay(Span::from_hours(1)).key(user.to_string());
        let payload = serde_json::json!({ "user": user }).to_string();
        Ok(self.0.enqueue(EnqueueArgs::new("remind").options(options).payload(payload)).await?.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ff_core::{EngineError, ErrorClass, Handle, Request, Response, async_trait};
    use serde_json::{from_value, json, to_value};
    use std::task::{Context, Poll, Waker};

    const ID: &str = "019b54a1-7c00-7000-8000-000000000001";

    /// Answers as a server would, in JSON.
    struct Canned;

    #[async_trait]
    impl Operations for Canned {
        async fn call(&self, request: Request) -> Result<Response> {
            let Request::Enqueue(args) = request else { return Err(EngineError::closed()) };
            let sent =
                json!({ "kind": "remind", "delay": "1h", "key": "7", "payload": { "user": 7 } });
            assert_eq!(to_value(args).unwrap(), sent);
            let answer = json!({ "id": ID, "created": true, "payload_differs": false });
            Ok(Response::Enqueue(from_value(answer).unwrap()))
        }
    }

    #[test]
    fn a_call_needs_no_runtime() {
        let reminders = Reminders(Arc::new(Canned));
        let answer =
            std::pin::pin!(reminders.remind(7)).poll(&mut Context::from_waker(Waker::noop()));
        assert_eq!(answer, Poll::Ready(ID.parse()));
    }

    #[test]
    fn handles_and_errors_are_read_from_their_text() {
        let text = include_str!("handle.txt").trim();
        let handle: Handle = text.parse().unwrap();
        assert_eq!((handle.namespace().as_str(), handle.attempt()), ("default", 1));
        let damaged = text[..text.len() - 1].parse::<Handle>().unwrap_err();
        let error: EngineError = from_value(to_value(damaged).unwrap()).unwrap();
        assert_eq!((error.class(), error.is_retryable()), (ErrorClass::Validation, false));
    }
}
