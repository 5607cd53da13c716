//! Every statement, by name.

macro_rules! queries {
    ($($name:ident = $file:literal,)+) => {
        /// A statement of the `sql` folder.
        #[derive(Debug, Clone, Copy)]
        pub(crate) enum Query {
            $($name,)+
        }

        impl Query {
            pub(crate) const COUNT: usize = [$($file),+].len();

            pub(crate) fn text(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../sql/", $file, ".sql")),)+
                }
            }
        }
    };
}

queries! {
    CommitsForget = "commits/forget",
    CommitsKnown = "commits/known",
    CommitsRemember = "commits/remember",
    ExecutionsDelete = "executions/delete",
    ExecutionsDeletePayload = "executions/delete_payload",
    ExecutionsIdsFalling = "executions/ids_falling",
    ExecutionsIdsRising = "executions/ids_rising",
    ExecutionsInsert = "executions/insert",
    ExecutionsInsertPayload = "executions/insert_payload",
    ExecutionsLoad = "executions/load",
    ExecutionsMove = "executions/move",
    ExecutionsSome = "executions/some",
    ExecutionsStamp = "executions/stamp",
    ExecutionsTake = "executions/take",
    ExecutionsUpdate = "executions/update",
    FeedAppend = "feed/append",
    FeedBounds = "feed/bounds",
    FeedRead = "feed/read",
    FeedSetTrimmed = "feed/set_trimmed",
    FeedTrim = "feed/trim",
    HistoryDelete = "history/delete",
    HistoryFirst = "history/first",
    HistoryInsert = "history/insert",
    HistoryLater = "history/later",
    LinesCount = "lines/count",
    LinesFalling = "lines/falling",
    LinesRising = "lines/rising",
    LinesVacate = "lines/vacate",
    NamespacesAbandon = "namespaces/abandon",
    NamespacesAbandoned = "namespaces/abandoned",
    NamespacesClearFeed = "namespaces/clear_feed",
    NamespacesClearHistory = "namespaces/clear_history",
    NamespacesClearRecords = "namespaces/clear_records",
    NamespacesCreate = "namespaces/create",
    NamespacesDelete = "namespaces/delete",
    NamespacesFind = "namespaces/find",
    NamespacesList = "namespaces/list",
    NamespacesNextNumber = "namespaces/next_number",
    NamespacesSeal = "namespaces/seal",
    NamespacesSealed = "namespaces/sealed",
    RecordsDelete = "records/delete",
    RecordsLoad = "records/load",
    RecordsPut = "records/put",
    RecordsScan = "records/scan",
    RecordsStamp = "records/stamp",
    StoreBeginEditing = "store/begin_editing",
    StoreEndEditing = "store/end_editing",
    StoreExists = "store/exists",
    StoreFile = "store/file",
    StoreFormat = "store/format",
    StoreGuarded = "store/guarded",
    StoreLastRowid = "store/last_rowid",
    StoreLock = "store/lock",
    StoreSetFormat = "store/set_format",
    StoreSetLastRowid = "store/set_last_rowid",
}
