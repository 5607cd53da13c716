INSERT OR IGNORE INTO ff_executions (
    namespace, id, stamp, place, state, lane, kind, priority, attempt, epoch, worker,
    created_at, due_at, updated_at, body, event_1, event_2, event_3, result, spare
) VALUES (
    ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20
)
