//! Getting a call to the server that holds the namespace. A namespace is one slot, so one connection
//! serves it, and a cluster's redirects say where that should lead.
//!
//! The driver's cluster client sends a command again when its connection is lost, so a refusal of the
//! second sending would hide that the first may have landed. Told not to, it follows no redirect.

use crate::{
    address::{Address, Node, Sentinels},
    errors::{self, Failure},
    library::Library,
    link::{CONNECT_LIMIT, Dialer, Link},
    sentinel::Sentinel,
};
use ff_core::{EngineError, Namespace, Result};
use futures_util::{FutureExt, future::select_ok};
use parking_lot::Mutex;
use redis::{Cmd, FromRedisValue, RedisError, Value};
use std::{
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

/// How long a call follows redirects and waits for a moving slot.
const REDIRECT_LIMIT: Duration = Duration::from_secs(4);

/// How long one node has to answer before the next is tried as well.
const HEAD_START: Duration = Duration::from_millis(150);

/// The most nodes that are remembered beside those of the URL.
const LEARNED_NODES: usize = 12;

/// How often a Sentinel is asked whether the primary has changed.
const SENTINEL_POLL: Duration = Duration::from_millis(250);

pub(crate) struct Router {
    pub(crate) namespace: Namespace,
    pub(crate) library: Library,
    pub(crate) dialer: Dialer,
    routes: Mutex<Routes>,
    /// Lets one caller connect for all.
    connecting: tokio::sync::Mutex<()>,
    closed: watch::Sender<bool>,
}

#[derive(Default)]
struct Routes {
    /// To the slot's owner, as far as is known.
    owner: Option<Arc<Link>>,
    /// To the node that the slot is moving to.
    importer: Option<Arc<Link>>,
    /// Whom to ask, in this order, when the owner is lost.
    nodes: Vec<Node>,
}

impl Router {
    /// Connects on the first call. `extra` is Lua to add to the library.
    pub(crate) fn new(url: &str, namespace: &Namespace, extra: &str) -> Result<Self> {
        namespace.check()?;
        let dialer = Dialer::new(url)?;
        Ok(Self {
            namespace: namespace.clone(),
            library: Library::new(namespace, extra),
            routes: Mutex::new(Routes { nodes: dialer.address.nodes.clone(), ..Routes::default() }),
            dialer,
            connecting: tokio::sync::Mutex::default(),
            closed: watch::Sender::new(false),
        })
    }

    pub(crate) fn address(&self) -> &Address {
        &self.dialer.address
    }

    /// Sends a command whose failure leaves nothing in doubt.
    pub(crate) async fn ask<T: FromRedisValue>(&self, command: &Cmd) -> Result<T> {
        self.send(command).await.map_err(Failure::error)
    }

    /// Calls a function that the library registers as a read.
    pub(crate) async fn read<T: FromRedisValue>(&self, call: &Cmd) -> Result<T> {
        match self.send(call).await {
            Err(Failure::ReadsOnly(_)) => Box::pin(self.ask(&Library::twin(call))).await,
            answer => answer.map_err(Failure::error),
        }
    }

    /// Sends a command, and again only after an answer which says that it did not run.
    pub(crate) async fn send<T: FromRedisValue>(&self, command: &Cmd) -> Result<T, Failure> {
        let mut link = self.owner().await?;
        let (mut asking, mut loads, mut first_refusal) = (false, 0, None);
        loop {
            let reply =
                if asking { link.send_asking(command).await } else { link.send(command).await };
            let error = match reply {
                Ok(value) => return errors::decode(&link.node, value),
                Err(error) => error,
            };
            let waited = first_refusal.get_or_insert_with(Instant::now).elapsed();
            let follow = self.address().cluster && waited < REDIRECT_LIMIT;
            match (error.code(), error.redirect_node()) {
                (Some(code), Some((target, _))) if follow => {
                    // Nodes that disagree send a call back and forth until they have talked.
                    pause(waited / 4).await;
                    asking = code == "ASK";
                    link = self.redirect(&link.node, target, asking).await?;
                }
                (Some("TRYAGAIN"), _) if follow => {
                    pause(waited / 4 + Duration::from_millis(1)).await;
                    (link, asking) = (self.owner().await?, false);
                }
                _ if loads < 3 && errors::is_missing_function(&error) => {
                    loads += 1;
                    if let Err(error) = link.send(&self.library.load()).await {
                        let error = self.fail(&link, &error).error();
                        return Err(error.context("the function library cannot be loaded").into());
                    }
                }
                _ => return Err(self.fail(&link, &error)),
            }
        }
    }

    fn fail(&self, link: &Arc<Link>, error: &RedisError) -> Failure {
        if errors::needs_new_connection(error) {
            let Routes { owner, importer, nodes } = &mut *self.routes.lock();
            importer.take_if(|known| Arc::ptr_eq(known, link));
            if owner.take_if(|known| Arc::ptr_eq(known, link)).is_some() {
                nodes.sort_by_key(|node| *node == link.node);
            }
        }
        errors::call(&self.namespace, self.address(), &link.node, error)
    }

    pub(crate) async fn owner(&self) -> Result<Arc<Link>> {
        self.link(false, None).await
    }

    async fn redirect(&self, speaker: &Node, target: &str, asking: bool) -> Result<Arc<Link>> {
        let node = target
            .rsplit_once(':')
            .filter(|(host, _)| Node::is_known(host))
            .and_then(|(host, port)| Some(Node::named_by(speaker, host, port.parse().ok()?)))
            .ok_or_else(|| {
                EngineError::unavailable(format!(
                    "the server at {speaker} redirects to {target:?}, which is no address; \
                     check cluster-preferred-endpoint-type and cluster-announce-hostname"
                ))
            })?;
        self.link(asking, Some(&node)).await
    }

    /// The node that calls last went to.
    pub(crate) fn current_node(&self) -> Option<Node> {
        self.routes.lock().owner.as_ref().map(|link| link.node.clone())
    }

    /// The connection to the owner or the importer, made anew unless it lives and leads to `node`.
    async fn link(&self, importer: bool, node: Option<&Node>) -> Result<Arc<Link>> {
        let known = || {
            self.check_open()?;
            let routes = self.routes.lock();
            let link = if importer { &routes.importer } else { &routes.owner };
            let fits = |link: &Arc<Link>| !link.is_dead() && node.is_none_or(|n| *n == link.node);
            Ok::<_, EngineError>(link.clone().filter(fits))
        };
        if let Some(link) = known()? {
            return Ok(link);
        }
        let connect = async {
            let _turn = self.connecting.lock().await;
            if let Some(link) = known()? {
                return Ok(link);
            }
            let link = Arc::new(match node {
                Some(node) => self.join(node.clone()).await?,
                None => self.first_to_answer(|node| self.join_through(node)).await?,
            });
            let mut routes = self.routes.lock();
            self.check_open()?;
            if importer {
                routes.importer = Some(link.clone());
            } else {
                (routes.owner, routes.importer) = (Some(link.clone()), None);
            }
            Ok(link)
        };
        Box::pin(self.in_time(connect)).await
    }

    /// Connects to a known node, or if that is a Sentinel, to the primary that it names.
    async fn join_through(&self, node: Node) -> Result<Link> {
        let Some(sentinels) = &self.address().sentinels else { return self.join(node).await };
        let primary = Sentinel::at(&node, &self.dialer, sentinels).await?.primary().await?;
        let link = self.join(primary.clone()).await;
        link.map_err(|error| error.context(format!("the Sentinel at {node} names {primary}")))
    }

    /// Moves to each new primary as soon as a Sentinel names it, until the router is closed. The old one
    /// may go on taking writes for many seconds, and they are all lost.
    pub(crate) async fn follow_sentinels(self: Arc<Self>) {
        let Some(sentinels) = &self.address().sentinels else { return };
        let follow = async {
            loop {
                let Err(error) = self.follow_one(sentinels).await;
                tracing::debug!(%error, "no Sentinel is being followed");
                sleep(SENTINEL_POLL).await;
            }
        };
        tokio::select! {
            () = follow => {}
            () = self.closed() => {}
        }
    }

    /// Keeps to one Sentinel until it fails, since two can disagree for a while.
    async fn follow_one(&self, sentinels: &Sentinels) -> Result<Infallible> {
        let attempt = |node| async move {
            let sentinel = Sentinel::at(&node, &self.dialer, sentinels).await?;
            sentinel.primary().await.map(|_| sentinel)
        };
        let sentinel = self.in_time(self.first_to_answer(attempt)).await?;
        loop {
            sleep(SENTINEL_POLL).await;
            let primary = sentinel.primary().await?;
            let has_moved = self.routes.lock().owner.as_ref().is_some_and(|it| it.node != primary);
            if has_moved && self.link(false, Some(&primary)).await.is_ok() {
                tracing::info!(%primary, "a Sentinel has named a new primary");
            }
        }
    }

    /// Connects to a node, and learns of the others, so that those of the URL may all be replaced.
    async fn join(&self, node: Node) -> Result<Link> {
        let link = self.dialer.link(&node).await?;
        // A Sentinel that has missed a failover names a replica.
        if self.address().sentinels.is_some()
            && link.greeting("role").await.is_some_and(|role| role == "replica")
        {
            return Err(errors::replica(&node));
        }
        if !self.address().cluster {
            return Ok(link);
        }
        match link.send(redis::cmd("CLUSTER").arg("SLOTS")).await {
            Ok(slots) => {
                let mut nodes = self.address().nodes.clone();
                let most = nodes.len() + LEARNED_NODES;
                for learned in nodes_of(&slots, &node, usize::MAX) {
                    if nodes.len() < most && !nodes.contains(&learned) {
                        nodes.push(learned);
                    }
                }
                self.routes.lock().nodes = nodes;
            }
            Err(error) if error.code() == Some("NOPERM") => {}
            Err(error) => {
                return Err(errors::call(&self.namespace, self.address(), &node, &error).error());
            }
        }
        Ok(link)
    }

    /// Tries the known nodes, each a little after the one before, until one attempt succeeds.
    async fn first_to_answer<T, F>(&self, attempt: impl Fn(Node) -> F) -> Result<T>
    where
        F: Future<Output = Result<T>> + Send,
    {
        let nodes = self.routes.lock().nodes.clone();
        let attempts = nodes.into_iter().zip(0..).map(|(node, turn)| {
            let attempt = attempt(node);
            Box::pin(pause(HEAD_START * turn).then(|()| attempt))
        });
        select_ok(attempts).await.map(|(first, _)| first)
    }

    /// Bounds an attempt to connect.
    pub(crate) async fn in_time<T>(&self, connect: impl Future<Output = Result<T>>) -> Result<T> {
        let silent = |_| errors::no_greeting(self.address(), CONNECT_LIMIT);
        timeout(CONNECT_LIMIT, connect).await.map_err(silent)?
    }

    pub(crate) fn check_open(&self) -> Result<()> {
        if *self.closed.borrow() { Err(EngineError::closed()) } else { Ok(()) }
    }

    /// Ends when the router is closed.
    pub(crate) async fn closed(&self) {
        // The sender lives in `self`, so waiting cannot fail.
        let _ = self.closed.subscribe().wait_for(|closed| *closed).await;
    }

    /// Calls in flight keep their connection until they are answered.
    pub(crate) fn close(&self) {
        self.closed.send_replace(true);
        let mut routes = self.routes.lock();
        (routes.owner, routes.importer) = (None, None);
    }
}

/// Sleeps for no time if that is under a millisecond, which a timer would round up.
async fn pause(time: Duration) {
    if time >= Duration::from_millis(1) {
        sleep(time).await;
    }
}

/// The nodes in a reply to `CLUSTER SLOTS`: up to `most` for each range of slots, its primary first.
pub(crate) fn nodes_of<'a>(
    slots: &'a Value,
    speaker: &'a Node,
    most: usize,
) -> impl Iterator<Item = Node> + 'a {
    let items = |value: &'a Value| value.as_sequence().unwrap_or_default();
    let nodes = items(slots).iter().flat_map(move |range| items(range).iter().skip(2).take(most));
    nodes.filter_map(move |node| {
        let [host, port, ..] = items(node) else { return None };
        let host = Option::<String>::from_redis_value_ref(host).ok()?.unwrap_or_default();
        let port = u16::from_redis_value_ref(port).ok()?;
        Node::is_known(&host).then(|| Node::named_by(speaker, &host, port))
    })
}
