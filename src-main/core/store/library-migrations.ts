// Append only: a released entry is never edited. Times are milliseconds since 1970, UTC.

/** The version that the first entry gives, which is that of the first release. */
export const FIRST_LIBRARY_VERSION = 6;

export const LIBRARY_MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE platforms (
    dataset_id       INTEGER PRIMARY KEY,
    org_platform_id  TEXT NOT NULL,
    name             TEXT NOT NULL,
    type             TEXT NOT NULL,
    event            TEXT NOT NULL,
    lake             TEXT,
    latitude         REAL NOT NULL,
    longitude        REAL NOT NULL,
    is_listed        INTEGER NOT NULL,
    platform_id      INTEGER,
    external_id_type TEXT,
    message          TEXT,
    standard_names   TEXT,
    organization_id  INTEGER,
    webcam_url       TEXT,
    partners         TEXT NOT NULL DEFAULT '[]',
    created_at       INTEGER
  ) STRICT;
  CREATE INDEX platforms_by_platform_id ON platforms (platform_id);

  CREATE TABLE parameter_configurations (
    standard_name  TEXT PRIMARY KEY,
    title          TEXT,
    description    TEXT,
    canonical_unit TEXT,
    metric_unit    TEXT,
    imperial_unit  TEXT,
    unit_symbols   TEXT NOT NULL,
    alert_min      REAL,
    alert_max      REAL
  ) STRICT;

  CREATE TABLE series (
    series_id      INTEGER PRIMARY KEY,
    dataset_id     INTEGER NOT NULL REFERENCES platforms,
    name           TEXT NOT NULL,
    parameter_id   INTEGER,
    standard_name  TEXT,
    depth          REAL,
    is_profiling   INTEGER NOT NULL,
    is_hidden      INTEGER NOT NULL,
    archive_column TEXT,
    archive_title  TEXT,
    archive_unit   TEXT,
    archive_depth  TEXT,
    vocabulary     TEXT,
    UNIQUE (dataset_id, name)
  ) STRICT;

  CREATE TABLE latest_readings (
    dataset_id   INTEGER NOT NULL,
    parameter_id INTEGER NOT NULL,
    time         INTEGER NOT NULL,
    value        REAL NOT NULL,
    depth        REAL,
    qartod       INTEGER NOT NULL,
    PRIMARY KEY (dataset_id, parameter_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE blocks (
    series_id  INTEGER NOT NULL REFERENCES series,
    first_time INTEGER NOT NULL,
    last_time  INTEGER NOT NULL,
    count      INTEGER NOT NULL,
    columns    BLOB NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX blocks_by_time ON blocks (series_id, last_time, first_time, count);

  CREATE TABLE held_ranges (
    series_id  INTEGER NOT NULL REFERENCES series,
    start_time INTEGER NOT NULL,
    end_time   INTEGER NOT NULL CHECK (end_time > start_time),
    source     TEXT NOT NULL,
    is_empty   INTEGER NOT NULL,
    fetched_at INTEGER NOT NULL,
    PRIMARY KEY (series_id, start_time)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE archives (
    dataset_id   INTEGER PRIMARY KEY,
    first_time   INTEGER,
    last_time    INTEGER,
    institution  TEXT,
    license      TEXT,
    text_columns TEXT NOT NULL,
    checked_at   INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE archive_ban (message TEXT NOT NULL) STRICT;

  CREATE TABLE sync_times (
    subject   TEXT PRIMARY KEY,
    synced_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE organizations (
    organization_id INTEGER PRIMARY KEY,
    name            TEXT NOT NULL
  ) STRICT;

  CREATE TABLE trajectories (
    dataset_id INTEGER PRIMARY KEY,
    lines      TEXT NOT NULL
  ) STRICT;

  CREATE TABLE omics_values (
    dataset_id    INTEGER NOT NULL,
    time          INTEGER NOT NULL,
    standard_name TEXT NOT NULL,
    value         REAL NOT NULL,
    PRIMARY KEY (dataset_id, time, standard_name)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE kept_replies (
    subject    TEXT PRIMARY KEY,
    content    TEXT NOT NULL,
    fetched_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE search_entries (
    entry_id   INTEGER PRIMARY KEY,
    kind       TEXT NOT NULL,
    id         TEXT NOT NULL,
    title      TEXT NOT NULL,
    text       TEXT NOT NULL,
    code       TEXT NOT NULL,
    prominence INTEGER NOT NULL,
    title_key  TEXT NOT NULL,
    code_key   TEXT NOT NULL,
    UNIQUE (kind, id)
  ) STRICT;

  -- Words arrive already folded, so the tokenizer has only to split them at spaces.
  CREATE VIRTUAL TABLE search_terms USING fts5 (
    name, text, content = '', contentless_delete = 1, tokenize = 'ascii'
  );
  CREATE TRIGGER search_entry_removed AFTER DELETE ON search_entries BEGIN
    DELETE FROM search_terms WHERE rowid = old.entry_id;
  END;

  CREATE TABLE catalog_revision (revision INTEGER NOT NULL) STRICT;
  INSERT INTO catalog_revision VALUES (1);
  `,
];
