//! Named tokens. Only hashes of them are stored.

use crate::{
    format::{self, Event, StoredToken, Tail, Tokens, keys},
    input::{self, applied_if, paging},
    lifecycle::Cause,
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, ErrorClass,
    contracts::*,
    internal::{TokenKind, check_name, quoted},
    make,
};

const TOKEN: TokenKind = TokenKind { prefix: "ffa", what: "token" };
/// With the longest names, their record is then still smaller than a payload may be.
const MOST_TOKENS: usize = 1000;

/// Whether a text has the form of a named token. No other is worth a look at the store.
pub fn is_well_formed(token: &str) -> bool {
    TOKEN.decode::<[u8; 32]>(token).is_ok()
}

/// The hash of a token or of a session's secret, as [`get_token_hashes`] gives it. Both hold 256 random bits, so a
/// salt or a slow hash would add nothing.
pub fn hash(secret: &str) -> String {
    format::hex(&format::digest::<32>(secret.as_bytes()))
}

/// What a browser keeps in place of a token. The token does not follow from it, nor it from what is stored.
pub fn session_secret(token: &str) -> String {
    hash(&format!("fenceflow session of {token}"))
}

fn place(tokens: &[StoredToken], name: &str) -> Result<usize, usize> {
    tokens.binary_search_by(|token| token.name.as_str().cmp(name))
}

fn announce(tx: &mut Txn, name: &str, now_is: &str, cause: Cause) {
    let event = Event::new(tx, EventType::Operator, EventAction::Configured, cause);
    Event { name: Some(format!("token.{name}={now_is}").into()), ..event }.emit(tx);
}

/// Makes a token under a name that no other has.
pub fn create_token(
    tx: &mut Txn,
    TokenArgs { name, role, audit, .. }: &TokenArgs,
) -> Step<TokenOutcome> {
    check_name("token name", name)?;
    let cause = Cause::operator(tx, audit)?;
    let Tokens(mut tokens) = tx.get(&keys::TOKENS)?.unwrap_or_default();
    let Err(at) = place(&tokens, name) else {
        let message =
            format!("there is already a token {}; revoke it, or choose another name", quoted(name));
        return Err(EngineError::new(ErrorClass::Conflict, message).into());
    };
    if tokens.len() >= MOST_TOKENS {
        let message = format!("the namespace has {MOST_TOKENS} tokens, its limit; revoke one");
        return Err(EngineError::state(message).into());
    }
    let token = TOKEN.encode(&tx.secret());
    let stored = StoredToken {
        name: name.clone(),
        role: *role,
        hash: format::digest(token.as_bytes()),
        session_hash: format::digest(session_secret(&token).as_bytes()),
        created_at: tx.now,
        created_by: audit.actor.clone(),
        tail: Tail::default(),
    };
    tokens.insert(at, stored);
    tx.put(keys::TOKENS, &Tokens(tokens));
    announce(tx, name, role.as_str(), cause);
    Ok(make!(TokenOutcome { name: name.clone(), role: *role, token: token.into() }))
}

/// Revokes a token, which frees its name.
pub fn revoke_token(
    tx: &mut Txn,
    RevokeTokenArgs { name, audit, .. }: &RevokeTokenArgs,
) -> Step<ChangeOutcome> {
    check_name("token name", name)?;
    let cause = Cause::operator(tx, audit)?;
    let Tokens(mut tokens) = tx.get(&keys::TOKENS)?.unwrap_or_default();
    let Ok(at) = place(&tokens, name) else { return Ok(applied_if(false)) };
    tokens.remove(at);
    tx.put(keys::TOKENS, &Tokens(tokens));
    announce(tx, name, "revoked", cause);
    Ok(applied_if(true))
}

/// A token as it is stored, for other partitions to [`adopt`].
pub(crate) fn stored(tx: &mut Txn, name: &str) -> Step<Option<Vec<u8>>> {
    let Tokens(tokens) = tx.get(&keys::TOKENS)?.unwrap_or_default();
    Ok(place(&tokens, name).ok().map(|at| format::encode(&tokens[at])))
}

/// Has a name stand for this token, or for none.
pub(crate) fn adopt(tx: &mut Txn, name: &str, token: Option<&[u8]>) -> Step {
    let stored = tx.get(&keys::TOKENS)?;
    let Some(Tokens(mut tokens)) = stored.or(token.map(|_| Tokens::default())) else {
        return Ok(());
    };
    tokens.retain(|other| other.name != name);
    tokens.extend(token.map(|token| format::decode(&keys::TOKENS, token)).transpose()?);
    tokens.sort_by(|a, b| a.name.cmp(&b.name));
    tx.put(keys::TOKENS, &Tokens(tokens));
    Ok(())
}

/// Lists the tokens, by name.
pub fn list_tokens(tx: &mut Txn, args: &PageArgs) -> Step<Page<TokenView>> {
    let limit = input::page(args.limit)?;
    let after: Option<String> = paging::resume(tx, &keys::TOKENS, args.cursor.as_ref())?;
    let Tokens(mut tokens) = tx.peek(&keys::TOKENS)?.unwrap_or_default();
    tokens.retain(|token| after.as_ref().is_none_or(|after| *after < token.name));
    let more = tokens.len() > limit;
    tokens.truncate(limit);
    let last = tokens.last().filter(|_| more);
    let next = last.map(|token| paging::cursor(tx, &keys::TOKENS, &token.name));
    let views =
        tokens.into_iter().map(|StoredToken { name, role, created_at, created_by, .. }| {
            make!(TokenView { name, role, created_at, created_by })
        });
    Ok(Page::new(views.collect(), next))
}

/// Reads what a server checks requests against.
pub fn get_token_hashes(tx: &mut Txn, _: &NoArgs) -> Step<TokenHashes> {
    let stored = tx.peek::<Tokens>(&keys::TOKENS)?;
    let required = stored.is_some();
    let tokens = stored.unwrap_or_default().0.into_iter().map(|token| {
        let (hash, session_hash) = (format::hex(&token.hash), format::hex(&token.session_hash));
        make!(TokenHash { name: token.name, role: token.role, hash, session_hash })
    });
    Ok(make!(TokenHashes { required, tokens: tokens.collect() }))
}
