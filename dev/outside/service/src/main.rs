//! A shop. An order's row commits with its job, and the invoice's row with that job's completion.
//!
//! It takes its database from `DATABASE_URL`, and prints the address that it listens on.

use axum::{
    Json, Router,
    extract::{Path, State},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use fenceflow::{Context, Engine, EngineError, ErrorClass, ExecutionId, Job, JobError, Options};
use serde::{Deserialize, Serialize};
use sqlx::PgPool;

#[derive(Clone)]
struct Shop {
    pool: PgPool,
    engine: Engine,
}

#[derive(Serialize, Deserialize)]
struct Invoice {
    order: i64,
}

impl Job for Invoice {
    const KIND: &'static str = "invoice";
    type Output = i64;

    fn options(&self) -> Options {
        Options::new().key(self.order.to_string())
    }
}

async fn invoice(ctx: Context<PgPool>, job: Invoice) -> Result<i64, JobError> {
    let completion = ctx.completion().await?;
    let mut tx = ctx.state().begin().await?;
    let insert = sqlx::query_scalar("INSERT INTO invoices (order_id) VALUES ($1) RETURNING number");
    let number = insert.bind(job.order).fetch_one(&mut *tx).await?;
    completion.in_tx(&mut tx, &number).await?;
    tx.commit().await?;
    Ok(number)
}

/// Answers with the id of the invoice's job.
async fn order(State(shop): State<Shop>, Path(item): Path<String>) -> Result<String, Refusal> {
    let mut tx = shop.pool.begin().await?;
    let insert = sqlx::query_scalar("INSERT INTO orders (item) VALUES ($1) RETURNING id");
    let order = insert.bind(&item).fetch_one(&mut *tx).await?;
    let job = shop.engine.enqueue(Invoice { order }).tag("item", &item).in_tx(&mut tx).await?;
    let take = sqlx::query("UPDATE stock SET units = units - 1 WHERE item = $1 AND units > 0");
    if take.bind(&item).execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(Refusal(StatusCode::CONFLICT, format!("{} was rolled back", job.id)));
    }
    tx.commit().await?;
    Ok(job.id.to_string())
}

async fn invoice_number(
    State(shop): State<Shop>,
    Path(job): Path<ExecutionId>,
) -> Result<Json<i64>, Refusal> {
    Ok(Json(shop.engine.result(job).await?))
}

struct Refusal(StatusCode, String);

impl From<EngineError> for Refusal {
    fn from(error: EngineError) -> Self {
        let status = match error.class() {
            ErrorClass::Validation => StatusCode::BAD_REQUEST,
            ErrorClass::NotFound => StatusCode::NOT_FOUND,
            _ if error.is_retryable() => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self(status, error.to_string())
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        Self(StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let url = std::env::var("DATABASE_URL")?;
    let (pool, engine) = (PgPool::connect(&url).await?, fenceflow::connect(&url).await?);
    sqlx::raw_sql(include_str!("schema.sql")).execute(&pool).await?;

    let worker = engine.worker(pool.clone()).handle(invoice).run_until(fenceflow::shutdown());
    let routes = Router::new()
        .route("/orders/{item}", post(order))
        .route("/invoices/{job}", get(invoice_number))
        .with_state(Shop { pool, engine });
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?);
    let server = axum::serve(listener, routes).with_graceful_shutdown(fenceflow::shutdown());
    tokio::try_join!(async { anyhow::Ok(worker.await?) }, async { Ok(server.await?) })?;
    Ok(())
}
