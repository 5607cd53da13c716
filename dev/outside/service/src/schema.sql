CREATE TABLE IF NOT EXISTS orders (id bigserial PRIMARY KEY, item text NOT NULL);
CREATE TABLE IF NOT EXISTS invoices (number bigserial PRIMARY KEY, order_id bigint REFERENCES orders);
CREATE TABLE IF NOT EXISTS stock AS SELECT 'tea' AS item, 1 AS units;
